package link

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/template"
)

// builder makes the linker's input by hand, with no evaluator and no rules. Instances
// have one-letter names: "a" is aws_thing.a.
type builder struct {
	t     *testing.T
	graph graph.Graph
	units []*graph.Unit
}

func thing(name string) addr.Instance { return addr.ParseInstance("aws_thing." + name) }

func ref(name, attribute string) *value.Value {
	return value.NewRef(thing(name), []string{attribute}, cty.String)
}

// absent adds an instance for which no rule made anything.
func (b *builder) absent(name string, needs ...string) *graph.Unit {
	r := &graph.Resource{Address: thing(name), Type: "aws_thing", Placement: graph.Placement{Provider: "aws"}}
	for _, other := range needs {
		r.DependsOn = append(r.DependsOn, thing(other))
	}
	b.graph.Resources = append(b.graph.Resources, r)
	b.units = append(b.units, &graph.Unit{Address: r.Address})
	return b.units[len(b.units)-1]
}

// resource adds an instance that becomes a resource of a type with no schema. It exports
// id and arn, and can spell out its arn.
func (b *builder) resource(name string, properties *value.Value, needs ...string) *graph.Unit {
	u := b.absent(name, needs...)
	self := thing(name).String()
	u.Parts = []graph.Part{{Type: "Custom::Thing", Properties: properties}}
	u.Exports = value.Pair("id", value.NewNative(self).Typed(cty.String)).Set("arn", value.NewNative(self, "Arn").Typed(cty.String))
	u.Detached = value.Pair("arn", value.Str("arn-of-"+name))
	for leaf := range properties.Leaves() {
		if leaf.Kind == value.Ref {
			b.graph.Edges = append(b.graph.Edges, graph.Edge{From: thing(name), To: leaf.Instance(), ToAttribute: leaf.Keys[0]})
		}
	}
	return u
}

// guest adds an instance that is folded into a host.
func (b *builder) guest(name, host string, properties *value.Value, needs ...string) {
	u := b.absent(name, needs...)
	u.Patches = []graph.Patch{{Hosts: []graph.Host{{Type: "aws_thing", Address: thing(host), Identity: value.Str(host), Properties: properties}}}}
}

// moveLast puts the instance that was added last into another stack.
func (b *builder) moveLast(alias string) {
	b.graph.Resources[len(b.graph.Resources)-1].Placement.Alias = alias
}

type linked struct {
	*Result
	t *testing.T
}

func (b *builder) link() linked {
	b.t.Helper()
	fragment := &graph.Fragment{}
	for _, u := range b.units {
		fragment.Units = append(fragment.Units, *u)
	}
	result, err := Link(Input{Graph: &b.graph, Fragments: []*graph.Fragment{fragment}, Root: ".", Format: template.JSON})
	if err != nil {
		b.t.Fatal(err)
	}
	return linked{result, b.t}
}

// has checks a key of a resource, as JSON with single quotes, and with names in place of logical ids.
func (l linked) has(name, key, want string) {
	l.t.Helper()
	listed := l.listed(name)
	var doc struct{ Resources map[string]map[string]any }
	if err := json.Unmarshal(l.Files[listed.Template], &doc); err != nil {
		l.t.Fatalf("%s is %s: %v", name, listed.Status, err)
	}
	text, _ := json.Marshal(doc.Resources[listed.LogicalID][key])
	got := strings.ReplaceAll(string(text), `"`, "'")
	for letter := 'a'; letter <= 'z'; letter++ {
		got = strings.ReplaceAll(got, template.LogicalID(thing(string(letter)).String(), ""), string(letter))
	}
	if got != want {
		l.t.Errorf("%s %s\n got %s\nwant %s", name, key, got, want)
	}
}

func (l linked) listed(name string) report.Resource {
	for _, s := range l.Stacks {
		for _, r := range s.Resources {
			if r.Address == thing(name).String() {
				return r
			}
		}
	}
	return report.Resource{}
}

// codes checks the codes of all diagnostics, but for the one that every Custom::Thing has.
func (l linked) codes(want ...diag.Code) {
	l.t.Helper()
	var got []diag.Code
	for _, s := range l.Stacks {
		for _, d := range s.Diagnostics {
			if d.Code != diag.Unchecked {
				got = append(got, d.Code)
			}
		}
	}
	if !slices.Equal(got, want) {
		l.t.Errorf("the codes are %v, want %v: %+v", got, want, l.Stacks)
	}
}

func (l linked) status(name string, want report.ResourceStatus) {
	l.t.Helper()
	if got := l.listed(name).Status; got != want {
		l.t.Errorf("%s is %s, want %s", name, got, want)
	}
}
