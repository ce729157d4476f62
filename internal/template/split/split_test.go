package split

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/template"
)

// waitsForItself returns a resource of the template that is on a cycle, or "".
func waitsForItself(t *template.Template) string {
	done := map[string]bool{}
	var visit func(id string, trail []string) string
	visit = func(id string, trail []string) string {
		r := t.Resources[id]
		if slices.Contains(trail, id) {
			return id
		} else if r == nil || done[id] {
			return ""
		}
		needs := slices.Clone(r.DependsOn)
		for _, leaf := range r.Leaves() {
			needs = append(needs, leaf.Text)
		}
		for _, need := range needs {
			if found := visit(need, append(trail, id)); found != "" {
				return found
			}
		}
		done[id] = true
		return ""
	}
	for id := range t.Resources {
		if found := visit(id, nil); found != "" {
			return found
		}
	}
	return ""
}

func TestASplitMakesNoCycleWhateverIsFixed(t *testing.T) {
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		whole, ids := template.New(), random.Perm(10+random.IntN(30))
		l := Layout{Dialect: target.ForProvider("aws"), Format: template.JSON, Quotas: template.Quotas{Resources: 4 + random.IntN(6)}, Groups: map[string]string{}, Fixed: map[string]string{}}
		for i, n := range ids {
			id, needs := fmt.Sprint("R", n), []*value.Value{}
			for range min(i, random.IntN(3)) {
				needs = append(needs, value.NewNative(fmt.Sprint("R", ids[random.IntN(i)])))
			}
			whole.Resources[id] = &template.Resource{Type: "AWS::SNS::Topic", Properties: value.Pair("Needs", value.NewList(needs...))}
			l.Groups[id] = fmt.Sprint(random.IntN(len(ids) / 2))
			if home := []string{Top, Top, "stack-1", "stack-2"}; random.IntN(6) == 0 {
				l.Fixed[id] = home[random.IntN(2+int(seed%3))]
			}
		}
		written := l.Write(whole)
		for name, part := range written.Templates {
			if id := waitsForItself(part); id != "" {
				t.Fatalf("seed %d: in %s, %s waits for itself", seed, name, id)
			}
		}
		for id := range whole.Resources {
			if home := written.Homes[id]; home == "" || l.Fixed[id] == Top && home != Top {
				t.Fatalf("seed %d: %s is in %q", seed, id, home)
			}
		}
	}
}

// wideGate has n resources, a gate for them that is too long for any child, and n more that wait for the gate.
func wideGate(n int) *template.Template {
	whole := template.New()
	gate := &template.Resource{Type: "AWS::CloudFormation::WaitConditionHandle", Properties: value.NewMap(nil)}
	whole.Resources["Gate"] = gate
	for i := range n {
		first := fmt.Sprint("First", i)
		gate.DependsOn = append(gate.DependsOn, first)
		whole.Resources[first] = &template.Resource{Type: "AWS::SNS::Topic", Properties: value.NewMap(nil)}
		whole.Resources[fmt.Sprint("Later", i)] = &template.Resource{Type: "AWS::SNS::Topic", Properties: value.NewMap(nil), DependsOn: []string{"Gate"}}
	}
	return whole
}

func TestWhatStaysInTheTopEndsOneChildAndNoMore(t *testing.T) {
	w := newWiring(wideGate(100), nil, target.ForProvider("aws").Nesting())
	p := newPlacer(w, template.Quotas{Resources: 20, Bytes: 5000}, "stack-")
	p.place(nil)
	if home := p.homes()["Gate"]; home != "" {
		t.Fatalf("the gate is in %s", home)
	}
	if p.outOfOrder || p.overtaken {
		t.Error("each further resource is still searched for a cycle")
	}
	for _, b := range p.bins {
		if b.onCycle() {
			t.Errorf("%s waits for itself", b.name)
		}
	}
}

func TestSkippedSearchesChangeNoPlace(t *testing.T) {
	nesting := target.ForProvider("aws").Nesting()
	quotas := template.Quotas{Resources: 6, Bytes: 5000}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		whole := template.New()
		groups := map[string]string{}
		for i := range 30 {
			r := &template.Resource{Properties: value.NewMap(nil)}
			if random.IntN(6) == 0 { // no child can hold it
				r.Properties = value.Pair("Text", value.Str(strings.Repeat("x", quotas.Bytes)))
			}
			for range min(i, random.IntN(3)) {
				r.DependsOn = append(r.DependsOn, fmt.Sprint("R", i-1-random.IntN(min(i, 5))))
			}
			whole.Resources[fmt.Sprint("R", i)] = r
			groups[fmt.Sprint("R", i)] = fmt.Sprint(random.IntN(20))
		}
		quick := newPlacer(newWiring(whole, groups, nesting), quotas, "stack-")
		quick.place(nil)

		thorough := newPlacer(newWiring(whole, groups, nesting), quotas, "stack-")
		thorough.current = thorough.freshBin()
		thorough.outOfOrder = true
		for _, unit := range thorough.units() {
			thorough.placeUnit(unit)
		}
		if !maps.Equal(quick.homes(), thorough.homes()) {
			t.Fatalf("seed %d:\n got %v\nwant %v", seed, quick.homes(), thorough.homes())
		}
	}
}
