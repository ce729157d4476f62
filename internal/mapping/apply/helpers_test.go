package apply

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// example is a rule, a resource, and what the one makes of the other.
type example struct {
	name string
	// rule is the file. It is given a header that makes a Thing, unless it has a Version.
	rule string
	// args is the body of an object. It may use id, a reference, and env, a variable.
	args string
	// adjust may change the resource, which is an aws_thing, a type that no schema has.
	adjust func(*graph.Resource)
	want   []string
}

// oneRule gives the same rule for every type.
type oneRule struct {
	rule *rule.Rule
	err  error
}

func (o oneRule) Rule(string) (*rule.Rule, error) { return o.rule, o.err }

func object(body string) *value.Value {
	x, faults := hclsyntax.ParseExpression([]byte("{"+body+"}"), "main.tf", hcl.InitialPos)
	if faults.HasErrors() {
		panic(faults)
	}
	names := map[string]*value.Value{
		"id":  value.NewRef(addr.ParseInstance("aws_host.h"), []string{"id"}, cty.String),
		"env": value.NewParam("var.env", cty.String, value.Str("dev")),
	}
	return expr.New(limits.Default()).Eval(x, expr.NewScope(func(name string) *value.Value { return names[name] }))
}

func thing(args string) *graph.Resource {
	return &graph.Resource{
		Address:   addr.ParseInstance("aws_thing.a"),
		Type:      "aws_thing",
		Placement: graph.Placement{Provider: "aws"},
		Args:      object(args),
	}
}

func parse(t *testing.T, text string) oneRule {
	t.Helper()
	if !strings.Contains(text, "Version:") {
		text = "Version: 1\nResourceType: {From: aws_thing, To: Thing}\n" + text
	}
	r, err := rule.Parse(rule.File{Name: "f.yaml", Data: []byte(text)}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return oneRule{rule: r}
}

func run(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			resource := thing(e.args)
			if e.adjust != nil {
				e.adjust(resource)
			}
			expectUnit(t, resource, parse(t, e.rule), e.want)
		})
	}
}

func expectUnit(t *testing.T, resource *graph.Resource, rules Rules, want []string) {
	t.Helper()
	fragment, err := Shard([]*graph.Resource{resource}, rules, limits.Default())
	if err != nil {
		t.Fatal(err)
	}
	got := describe(fragment.Units[0])
	for _, variable := range fragment.Inlined {
		got = append(got, "inlined "+variable)
	}
	if !cmp.Equal(want, got) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// description has a line for each thing that a unit holds.
type description []string

// add also gives the reason for each untranslatable part of the value. A nil value has no line.
func (d *description) add(label string, v *value.Value) {
	if v == nil {
		return
	}
	*d = append(*d, label+" "+strings.ReplaceAll(v.String(), "\x00", "/"))
	for leaf := range v.Leaves() {
		if leaf.Kind == value.Opaque {
			*d = append(*d, fmt.Sprintf("opaque %s: %s", leaf.Note.Attribute, leaf.Text))
		}
	}
}

func describe(unit graph.Unit) []string {
	var d description
	for _, part := range unit.Parts {
		d.add(strings.TrimSpace(part.Name+" "+part.Type), part.Properties)
		d.add("beside", part.Attributes)
		d.add("identifier", part.Identifier)
		if part.After != nil {
			d = append(d, "after "+strings.Join(part.After, ", "))
		}
	}
	for i, patch := range unit.Patches {
		for _, host := range patch.Hosts {
			d.add(fmt.Sprintf("patch %d of %s %q or %s:", i, host.Type, host.Address, host.Identity), host.Properties)
		}
	}
	d.add("identity", unit.Identity)
	d.add("exports", unit.Exports)
	d.add("detached", unit.Detached)
	for _, finding := range unit.Diagnostics {
		message := strings.TrimSuffix(finding.Message, ". "+wayOut)
		d = append(d, fmt.Sprintf("%s %s %s: %s", finding.Severity, finding.Code, finding.Attribute, message))
	}
	return d
}
