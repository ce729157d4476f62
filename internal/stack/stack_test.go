package stack

import (
	"maps"
	"slices"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

func TestNames(t *testing.T) {
	want := map[string]string{
		"var.db_size":                            "DbSize",
		"var.aws_region":                         "AwsRegion",
		"output.vpc_id":                          "VpcId",
		"module.net.data.aws_ami.base.id":        "NetAmiBaseId",
		"data.aws_subnets.all.ids[3 mod length]": "SubnetsAllIds3",
		"data.google_project.this.number":        "GoogleProjectThisNumber",
		"var.a_b":                                template.LogicalID("var.a_b", ""),
		"var.a-b":                                template.LogicalID("var.a-b", ""),
		"var.taken":                              template.LogicalID("var.taken", ""),
		"var._1st":                               template.LogicalID("var._1st", ""),
		"var.名":                                  template.LogicalID("var.名", ""),
	}
	got := Names(slices.Collect(maps.Keys(want)), map[string]bool{"Taken": true})
	for address := range want {
		if got[address] != want[address] {
			t.Errorf("%s is named %s, want %s", address, got[address], want[address])
		}
	}
}

func TestFollow(t *testing.T) {
	zone := func(name string) *value.Value { return value.Pair("zone", value.Str(name)) }
	zones := value.NewList(zone("a"), zone("b"))
	for _, c := range []struct {
		from *value.Value
		path []string
		want string
	}{
		{zones, []string{"1", "zone"}, `"b"`},
		{zones, []string{"*", "zone"}, `["a", "b"]`},
		{zones, []string{"2"}, "(untranslatable)"},
		{zones, []string{"0", "region"}, "(untranslatable)"},
		{value.NewNative("Vpc", "Cidrs"), []string{"0"}, "select(0, Vpc.Cidrs)"},
		{value.NewNative("Vpc", "Id").Typed(cty.String), []string{"0"}, "(untranslatable)"},
	} {
		if got := Follow(c.from, c.path).String(); got != c.want {
			t.Errorf("%s at %v is %s, want %s", c.from, c.path, got, c.want)
		}
	}
}

func TestTheTemplateFollowsTheEntries(t *testing.T) {
	root := NewRoot(&graph.Graph{}, nil, NewDecisions())
	s := New(nil)
	kept := root.AddResource(s, "Kept", "T", diag.Pos{})
	root.AddResource(s, "Gone", "T", diag.Pos{})
	s.Remove("Gone")
	kept.Type = "Changed"
	s.AddOutput("output.url", value.Str("x"), diag.Pos{})
	s.AddOutput("Url", value.Str("y"), diag.Pos{}).Name = "Url"
	s.NameOutputs()

	if len(s.Template.Resources) != 1 || s.Template.Resources["Kept"].Type != "Changed" {
		t.Errorf("the template has %v", s.Template.Resources)
	}
	want := []string{template.LogicalID("output.url", ""), "Url"}
	if got := slices.Sorted(maps.Keys(s.Template.Outputs)); !slices.Equal(got, want) {
		t.Errorf("the outputs are %v, want %v", got, want)
	}
}

func TestLogicalID(t *testing.T) {
	node := func() *Node { return newNode(&graph.Resource{Address: addr.ParseInstance("aws_vpc.a")}, nil) }
	plain, moved, named := node(), node(), node()
	moved.ChosenAddress = "aws_vpc.b"
	named.ChosenID = "Network"
	for _, c := range []struct{ got, want string }{
		{plain.LogicalID("rule"), template.LogicalID("aws_vpc.a", "rule")},
		{moved.LogicalID(""), template.LogicalID("aws_vpc.b", "")},
		{named.LogicalID(""), "Network"},
		{named.LogicalID("rule"), template.LogicalID("Network", "rule")},
	} {
		if c.got != c.want {
			t.Errorf("got %s, want %s", c.got, c.want)
		}
	}
}

func TestReadsSecret(t *testing.T) {
	for attribute, want := range map[string]bool{"SecretAccessKey": true, "private_key": true, "Password": true, "SecretArn": false, "Arn": false} {
		if got := ReadsSecret(value.NewNative("R", attribute)); got != want {
			t.Errorf("%s: got %v", attribute, got)
		}
	}
}
