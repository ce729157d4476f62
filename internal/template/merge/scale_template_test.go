package merge_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/template/merge"
)

// cluster has a node with a port, a balancer over all nodes, and an output for each node.
func cluster() *template.Template {
	t := template.New()
	t.Parameters["Node0Size"] = &template.Parameter{}
	t.Resources["Node0"] = &template.Resource{
		Type:       "Node0Type",
		Properties: value.Pair("Name", value.NewConcat(value.Str("Node0-"), value.NewNative("Node0Port", "Ip"))),
		DependsOn:  []string{"Node0Port"},
		Retain:     true,
	}
	t.Resources["Node0Port"] = &template.Resource{Type: "Port", Attributes: value.Pair("Note", value.Str("Node0"))}
	t.Resources["Balancer"] = &template.Resource{
		Type:       "Balancer",
		Properties: value.Pair("Members", value.NewList(value.NewNative("Node0"))),
		DependsOn:  []string{"Node0Port", "Node1"},
	}
	t.Outputs["Node0Id"] = &template.Output{Value: value.NewNative("Node0"), Description: "Node0"}
	return t
}

func describe(t *template.Template) []string {
	var lines []string
	for _, id := range slices.Sorted(maps.Keys(t.Resources)) {
		r := t.Resources[id]
		lines = append(lines, fmt.Sprintln(id, r.Type, r.Properties, r.Attributes, r.DependsOn, r.Retain))
	}
	for _, name := range slices.Sorted(maps.Keys(t.Outputs)) {
		lines = append(lines, fmt.Sprintln(name, t.Outputs[name].Value, t.Outputs[name].Description))
	}
	return append(lines, slices.Sorted(maps.Keys(t.Parameters))...)
}

func TestScaleTemplate(t *testing.T) {
	original := cluster()
	scaled, err := merge.ScaleTemplate(original, merge.Scaling{Prefix: "Node", Count: 3, Skip: []int{1}}, limits.Default())
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		`Balancer Balancer {"Members" = [Node0, Node2]} <nil> [Node0Port Node1 Node2Port] false` + "\n",
		`Node0 Node0Type {"Name" = concat("Node0-", Node0Port.Ip)} <nil> [Node0Port] true` + "\n",
		`Node0Port Port <nil> {"Note" = "Node0"} [] false` + "\n",
		`Node2 Node0Type {"Name" = concat("Node2-", Node2Port.Ip)} <nil> [Node2Port] true` + "\n",
		`Node2Port Port <nil> {"Note" = "Node2"} [] false` + "\n",
		"Node0Id Node0 Node0\n",
		"Node2Id Node2 Node0\n",
		"Node0Size",
	}
	if got := describe(scaled.Template); !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	const origins = "map[Balancer:Balancer Node0:Node0 Node0Port:Node0Port Node2:Node0 Node2Port:Node0Port] " +
		"map[Node0Id:Node0Id Node2Id:Node0Id]"
	if got := fmt.Sprint(scaled.ResourceOrigins, scaled.OutputOrigins); got != origins {
		t.Errorf("the origins are %s", got)
	}
	if got := describe(original); !slices.Equal(got, describe(cluster())) {
		t.Errorf("the original has become %s", got)
	}
}

func TestScaleTemplateReportsEveryFault(t *testing.T) {
	faulty := cluster()
	faulty.Outputs["Leader"] = &template.Output{Value: value.NewNative("Node0")}
	faulty.Resources["Node1"] = &template.Resource{Attributes: value.Pair("Peer", value.Str("Node0"))}
	_, err := merge.ScaleTemplate(faulty, merge.Scaling{Prefix: "Node", Count: 2}, limits.Default())
	const many = `"Node0" stands for 2 copies where exactly one fits; move it under a key that starts with Node0, or list the copies with Merge::Map`
	const want = "Outputs.Leader.Value: " + many + "\nResources.Node1.Beside.Peer: " + many +
		"\nResources: a scaled copy is named Node1, and so is another key; rename that key, or skip the copy's index"
	if err == nil || err.Error() != want {
		t.Errorf("the error is %v", err)
	}
}
