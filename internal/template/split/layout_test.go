package split_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/dialect/dialecttest"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/template/split"
)

// chain returns resources that each refer to the one before.
func chain(ids ...string) *template.Template {
	t := template.New()
	properties := value.NewMap(nil)
	for _, id := range ids {
		t.Resources[id] = &template.Resource{Type: "T", Properties: properties}
		properties = value.Pair("After", value.NewNative(id))
	}
	return t
}

func TestHomes(t *testing.T) {
	for _, c := range []struct {
		name   string
		quota  int
		groups map[string]string
		fixed  map[string]string
		want   string
	}{
		{name: "within the quota", quota: 5, want: "template template template template template"},
		{name: "in the order of need, with headroom", quota: 4, want: "stack-2 stack-2 stack-1 stack-1 stack-1"},
		{
			name: "a group stays together", quota: 4, groups: map[string]string{"C": "g", "B": "g"},
			want: "stack-2 stack-2 stack-2 stack-1 stack-1",
		},
		{
			name: "a group joins its fixed member", quota: 5, groups: map[string]string{"A": "g", "B": "g"},
			fixed: map[string]string{"A": "stack-7", "E": split.Top},
			want:  "stack-7 stack-7 stack-1 stack-1 template",
		},
		{
			name: "a cycle is not followed", quota: 5, fixed: map[string]string{"A": "stack-7", "B": "stack-8", "C": "stack-7"},
			want: "stack-2 stack-1 stack-1 stack-1 stack-1",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			l := split.Layout{
				Dialect: target.ForProvider("aws"),
				Format:  template.YAML,
				Quotas:  template.Quotas{Resources: c.quota},
				Groups:  c.groups,
				Fixed:   c.fixed,
			}
			homes := l.Write(chain("E", "D", "C", "B", "A")).Homes
			if got := fmt.Sprintln(homes["A"], homes["B"], homes["C"], homes["D"], homes["E"]); got != c.want+"\n" {
				t.Errorf("A to E are in %swant %s", got, c.want)
			}
		})
	}
}

func TestValuesCrossAsText(t *testing.T) {
	ids := value.NewNative("A", "Ids").Typed(cty.List(cty.String))
	whole := chain("A")
	whole.Parameters["Env"] = &template.Parameter{Default: value.Str("dev")}
	whole.Resources["B"] = &template.Resource{Type: "T", Properties: value.Pair("Ids", ids).Set("Name", value.NewNative("Env"))}
	whole.Resources["C"] = &template.Resource{Type: "T", Properties: value.NewMap(nil), DependsOn: []string{"B"}}
	l := split.Layout{
		Dialect:   target.ForProvider("aws"),
		Format:    template.YAML,
		Quotas:    template.Quotas{TreeResources: 4},
		Fixed:     map[string]string{"A": "stack-1", "B": "stack-2", "C": split.Top},
		URLPrefix: "s3/",
	}
	written := l.Write(whole)
	for name, want := range map[string]string{
		split.Top: `
Parameters: {Env: {Type: String, Default: dev}}
Resources:
  C: {Type: T, DependsOn: [NestedStack2]}
  NestedStack1: {Type: "AWS::CloudFormation::Stack", Properties: {TemplateURL: s3/stack-1.yaml}}
  NestedStack2:
    Type: AWS::CloudFormation::Stack
    Properties:
      TemplateURL: s3/stack-2.yaml
      Parameters: {AIds: {"Fn::GetAtt": [NestedStack1, Outputs.AIds]}, Env: {Ref: Env}}`,
		"stack-1": `
Resources: {A: {Type: T}}
Outputs: {AIds: {Value: {"Fn::Join": [",", "Fn::GetAtt": [A, Ids]]}}}`,
		"stack-2": `
Parameters: {AIds: {Type: String}, Env: {Type: String}}
Resources: {B: {Type: T, Properties: {Ids: {"Fn::Split": [",", Ref: AIds]}, Name: {Ref: Env}}}}`,
	} {
		dialecttest.Expect(t, dialecttest.Parse(t, string(written.Texts[name])), `AWSTemplateFormatVersion: "2010-09-09"`+want)
	}
	want := []string{"the stack with all that is nested in it has 5 resources, and the service's quota is 4"}
	if !slices.Equal(written.Unlifted, want) {
		t.Errorf("the quotas passed are %q", written.Unlifted)
	}
}
