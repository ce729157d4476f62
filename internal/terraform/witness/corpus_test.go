package witness

import (
	"os"
	"slices"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/plantest"
)

func corpus(t *testing.T) plantest.Corpus { return plantest.Corpus(testenv.Shared(t, "corpus")) }

func TestStoredRootsAgreeWithTheirPlans(t *testing.T) { agree(t, corpus(t).StoredRoots(t)) }
func TestPublicRootsAgreeWithTheirPlans(t *testing.T) { agree(t, corpus(t).PublicRoots(t)) }

func agree(t *testing.T, roots []plantest.Root) {
	values, instances, planted := 0, 0, 0
	for _, r := range roots {
		p := plantest.ReadFile(t, r.Plan)
		g := plantest.Evaluate(t, os.DirFS(r.Top), r.Dir, p)
		Compare(p, g)
		for _, d := range plantest.WithCode(g, diag.PlanDifference) {
			t.Errorf("%s: %s %s (%s:%d): %s", r.Plan, d.Address, d.Attribute, d.File, d.Line, d.Message)
		}
		v, n := plantest.Compared(t, g)
		if values, instances = values+v, instances+n; n != len(p.Instances) || n != len(g.Resources) {
			t.Errorf("%s: %d instances are planned, %d evaluated and %d compared: %v", r.Plan, len(p.Instances), len(g.Resources), n, plantest.WithCode(g, diag.UnknownInstances))
		}
		if at, ok := plant(g, p); ok {
			g.Diagnostics = nil
			Compare(p, g)
			if planted++; !slices.ContainsFunc(plantest.WithCode(g, diag.PlanDifference), func(d diag.Diagnostic) bool { return d.Address == at.Address && d.Attribute == at.Attribute }) {
				t.Errorf("%s: a planted difference in %s.%s is not caught", r.Plan, at.Address, at.Attribute)
			}
		}
	}
	if t.Logf("%d plans, %d instances, %d values compared, %d planted differences", len(roots), instances, values, planted); values == 0 || planted == 0 {
		t.Fail()
	}
}

// plant changes the first text in the graph that the plan has too.
func plant(g *graph.Graph, p *plan.Plan) (diag.Place, bool) {
	for _, r := range g.Resources {
		i := slices.IndexFunc(p.Instances, func(in *plan.Instance) bool { return in.Address == r.Address })
		for name, v := range r.Args.All() {
			if v = v.Defaults(); i >= 0 && v.Kind == value.String && v.Text != "" && len(r.Ignored) == 0 && p.Instances[i].Value().TextAt(name) == v.Text {
				r.Args = r.Args.Set(name, value.Str(v.Text+"x"))
				return r.At(name), true
			}
		}
	}
	return diag.Place{}, false
}
