package planonly

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	json "github.com/go-json-experiment/json/v1"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
	"github.com/stackferry/stackferry/internal/terraform/plan/plantest"
)

func corpus(t *testing.T) plantest.Corpus { return plantest.Corpus(testenv.Shared(t, "corpus")) }

func pair(a, b string) [2]string { return [2]string{min(a, b), max(a, b)} }

func TestRealPlansAlone(t *testing.T) {
	found, undisputed := 0, 0
	for _, file := range corpus(t).Glob(t, "plans/*/plan.json.gz") {
		dir := filepath.Dir(file)
		name := filepath.Base(dir)
		p, err := plan.Read(plantest.Must(os.ReadFile(file))(t), name, limits.Default())
		if name == "test_child_modules" {
			if err == nil || !strings.Contains(err.Error(), "state file") {
				t.Errorf("%s: got %v, want it refused as a state", name, err)
			}
			continue
		}
		g := alone(t, plantest.Must(p, err)(t))
		ours, managed := map[[2]string]bool{}, map[string]bool{}
		for _, e := range g.Edges {
			ours[pair(e.From.String(), e.To.String())] = true
		}
		for _, r := range g.Resources {
			managed[r.Address.String()] = true
		}
		var peer [][2]string
		var doubts struct{ Wrong, Ambiguous [][2]string }
		for file, into := range map[string]any{"peer-edges.json": &peer, "peer-doubts.json": &doubts} {
			if data, err := os.ReadFile(filepath.Join(dir, file)); err == nil {
				plantest.Must(0, json.Unmarshal(data, into))(t)
			}
		}
		for _, e := range doubts.Wrong {
			if ours[pair(e[0], e[1])] {
				t.Errorf("%s: wrong pair %v", name, e)
			}
		}
		for _, e := range peer {
			if !managed[e[0]] || !managed[e[1]] || slices.Contains(doubts.Wrong, e) || slices.Contains(doubts.Ambiguous, e) {
				continue
			}
			if undisputed++; ours[pair(e[0], e[1])] {
				found++
			} else {
				t.Logf("%s: missed %v", name, e)
			}
		}
	}
	if t.Logf("found %d of %d undisputed pairs", found, undisputed); found*100 < undisputed*98 || found == 0 {
		t.Fail()
	}
}

func TestStoredPlansAloneAgreeWithSource(t *testing.T) { agreeAlone(t, corpus(t).StoredRoots(t)) }
func TestPublicPlansAloneAgreeWithSource(t *testing.T) { agreeAlone(t, corpus(t).PublicRoots(t)) }

// agreeAlone takes the source as the truth: a reference in it must come out of the
// plan alone as the same reference, or be declared.
func agreeAlone(t *testing.T, roots []plantest.Root) {
	exact, right, wrong, opaque := 0, 0, 0, 0
	for _, r := range roots {
		p := plantest.ReadFile(t, r.Plan)
		truth, g := plantest.Evaluate(t, os.DirFS(r.Top), r.Dir, p), alone(t, p)
		planned := map[addr.Instance]*value.Value{}
		for _, in := range p.Instances {
			planned[in.Address] = in.Value()
		}
		assumed, mounted := map[[2]string]bool{}, map[string]*value.Value{}
		for _, d := range plantest.WithCode(g, diag.AssumedReference) {
			assumed[[2]string{d.Address, compare.Place{Path: d.Attribute}.Top()}] = true
		}
		for _, r := range g.Resources {
			mounted[r.Address.String()] = r.Args
		}
		for _, resource := range truth.Resources {
			for name, want := range resource.Args.All() {
				got := mounted[resource.Address.String()].Get(name)
				if got == nil {
					if !compare.Zero(want.Defaults()) && want.Inlinable() && !assumed[[2]string{resource.Address.String(), name}] && !target.DropsNeedless(resource.Type) {
						t.Errorf("%s: %s.%s is dropped; want %s", r.Plan, resource.Address, name, want)
					}
					continue
				}
				switch same := slices.Equal(refs(want, planned), refs(got, planned)); {
				case want.Find(value.Ref) == nil && got.Find(value.Ref) == nil || want.Find(value.Opaque) != nil:
				case got.Find(value.Opaque) != nil || got.Is(value.Secret):
					opaque++
				case assumed[[2]string{resource.Address.String(), name}] && same:
					right++
				case assumed[[2]string{resource.Address.String(), name}]:
					wrong++
				case same:
					exact++
				default:
					t.Errorf("%s: %s.%s is %.200s; want %.200s", r.Plan, resource.Address, name, got, want)
				}
			}
		}
	}
	if t.Logf("arguments with references: %d exact, %d assumed rightly, %d assumed wrongly, %d opaque", exact, right, wrong, opaque); exact == 0 {
		t.Fail()
	}
}

// refs lists the references in v. Of those that the plan has a value for, only the
// instance counts, and one that is just a configured name does not count at all.
func refs(v *value.Value, planned map[addr.Instance]*value.Value) (found []string) {
	for leaf := range v.Leaves() {
		if leaf.Kind != value.Ref {
			continue
		}
		if known := plan.At(planned[leaf.Instance()], leaf.Keys); known == nil || !known.Known() {
			found = append(found, leaf.String())
		} else if known.Text == "" || known.Text != planned[leaf.Instance()].TextAt("bucket") {
			found = append(found, leaf.Text)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
