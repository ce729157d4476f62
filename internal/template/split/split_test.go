package split

import (
	"fmt"
	"math/rand/v2"
	"slices"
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
