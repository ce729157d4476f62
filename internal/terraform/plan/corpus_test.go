package plan

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	found := must(filepath.Glob(filepath.Join(testenv.Shared(t, "corpus"), pattern)))(t)
	if len(found) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return found
}

func pair(a, b string) [2]string { return [2]string{min(a, b), max(a, b)} }

func TestRealPlansAlone(t *testing.T) {
	found, undisputed := 0, 0
	for _, file := range glob(t, "plans/*/plan.json.gz") {
		dir := filepath.Dir(file)
		name := filepath.Base(dir)
		p, err := Read(must(os.ReadFile(file))(t), name, limits.Default())
		if name == "test_child_modules" {
			if err == nil || !strings.Contains(err.Error(), "state file") {
				t.Errorf("%s: got %v, want it refused as a state", name, err)
			}
			continue
		}
		g := alone(t, must(p, err)(t))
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
				must(0, json.Unmarshal(data, into))(t)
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

// root is a root module within a folder, with a plan of it.
type root struct{ top, dir, plan string }

func storedRoots(t *testing.T) (roots []root) {
	for _, pattern := range []string{"language/*/plan.json", "language/*/applied.json", "rostran/*/plan.json", "openstack/cluster/plan.json", "aws/webshop/*.json"} {
		for _, file := range glob(t, pattern) {
			roots = append(roots, root{filepath.Join(filepath.Dir(file), "src"), ".", file})
		}
	}
	return roots
}

func publicRoots(t *testing.T) (roots []root) {
	checkouts := os.Getenv("STACKFERRY_CORPUS")
	if checkouts == "" {
		t.Skip("STACKFERRY_CORPUS names no folder of public repositories, laid out as owner+name")
	}
	add := func(repo, dir, pattern string) {
		for _, file := range glob(t, pattern) {
			roots = append(roots, root{filepath.Join(checkouts, strings.Replace(repo, "/", "+", 1)), dir, file})
		}
	}
	for line := range strings.Lines(string(must(os.ReadFile(glob(t, "alicloud/repos.tsv")[0]))(t))) {
		if fields := strings.Split(strings.TrimSpace(line), "\t"); len(fields) > 5 && strings.HasSuffix(fields[5], ".gz") {
			add(fields[0], fields[2], "alicloud/plans/"+fields[5])
		}
	}
	const modules = "terraform-aws-modules/terraform-aws-"
	add(modules+"vpc", "examples/simple", "aws/vpc-simple/*.gz")
	add(modules+"vpc", "examples/complete", "aws/vpc-complete/*.gz")
	add(modules+"security-group", "examples/http", "aws/sg-http/*.gz")
	add(modules+"iam", "examples/iam-role", "aws/iam-role/*.gz")
	add(modules+"s3-bucket", "examples/complete", "aws/s3-complete/*.gz")
	add("aws-samples/serverless-patterns", "sns-sqs-fanout-tf", "aws/sns-sqs-fanout/*.gz")
	add("brikis98/terraform-up-and-running-code", "code/terraform/02-intro-to-terraform-syntax/webserver-cluster", "aws/webserver-cluster/*.gz")
	return roots
}

func TestStoredRootsAgreeWithTheirPlans(t *testing.T) { agree(t, storedRoots(t)) }
func TestPublicRootsAgreeWithTheirPlans(t *testing.T) { agree(t, publicRoots(t)) }

func agree(t *testing.T, roots []root) {
	values, instances, planted := 0, 0, 0
	for _, r := range roots {
		p := readFile(t, r.plan)
		g := evaluate(t, os.DirFS(r.top), r.dir, p)
		p.Witness(g)
		for _, d := range withCode(g, diag.PlanDifference) {
			t.Errorf("%s: %s %s (%s:%d): %s", r.plan, d.Address, d.Attribute, d.File, d.Line, d.Message)
		}
		v, n := compared(t, g)
		if values, instances = values+v, instances+n; n != len(p.managed) || n != len(g.Resources) {
			t.Errorf("%s: %d instances are planned, %d evaluated and %d compared: %v", r.plan, len(p.managed), len(g.Resources), n, withCode(g, diag.UnknownInstances))
		}
		if at, ok := plant(g, p); ok {
			g.Diagnostics = nil
			p.Witness(g)
			if planted++; !slices.ContainsFunc(withCode(g, diag.PlanDifference), func(d diag.Diagnostic) bool { return d.Address == at.Address && d.Attribute == at.Attribute }) {
				t.Errorf("%s: a planted difference in %s.%s is not caught", r.plan, at.Address, at.Attribute)
			}
		}
	}
	if t.Logf("%d plans, %d instances, %d values compared, %d planted differences", len(roots), instances, values, planted); values == 0 || planted == 0 {
		t.Fail()
	}
}

// plant changes the first text in the graph that the plan has too.
func plant(g *graph.Graph, p *Plan) (diag.Place, bool) {
	for _, r := range g.Resources {
		i := slices.IndexFunc(p.managed, func(in *planned) bool { return in.address == r.Address })
		for name, v := range r.Args.All() {
			if v = v.Defaults(); i >= 0 && v.Kind == value.String && v.Text != "" && len(r.Ignored) == 0 && p.managed[i].value().TextAt(name) == v.Text {
				r.Args = r.Args.Set(name, value.Str(v.Text+"x"))
				return r.At(name), true
			}
		}
	}
	return diag.Place{}, false
}

func TestStoredPlansAloneAgreeWithSource(t *testing.T) { agreeAlone(t, storedRoots(t)) }
func TestPublicPlansAloneAgreeWithSource(t *testing.T) { agreeAlone(t, publicRoots(t)) }

// agreeAlone takes the source as the truth: a reference in it must come out of the
// plan alone as the same reference, or be declared.
func agreeAlone(t *testing.T, roots []root) {
	exact, right, wrong, opaque := 0, 0, 0, 0
	for _, r := range roots {
		p := readFile(t, r.plan)
		truth, g := evaluate(t, os.DirFS(r.top), r.dir, p), alone(t, p)
		w := &witness{plan: p, byAddress: map[string]*planned{}, read: map[string]*value.Value{}}
		for _, in := range p.managed {
			w.byAddress[in.address.String()] = in
		}
		assumed, mounted := map[[2]string]bool{}, map[string]*value.Value{}
		for _, d := range withCode(g, diag.AssumedReference) {
			assumed[[2]string{d.Address, place{path: d.Attribute}.top()}] = true
		}
		for _, r := range g.Resources {
			mounted[r.Address.String()] = r.Args
		}
		for _, resource := range truth.Resources {
			for name, want := range resource.Args.All() {
				got := mounted[resource.Address.String()].Get(name)
				if got == nil {
					if !zero(want.Defaults()) && want.Inlinable() && !assumed[[2]string{resource.Address.String(), name}] && !dropsUnused(resource.Type) {
						t.Errorf("%s: %s.%s is dropped; want %s", r.plan, resource.Address, name, want)
					}
					continue
				}
				switch same := slices.Equal(refs(want, w), refs(got, w)); {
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
					t.Errorf("%s: %s.%s is %.200s; want %.200s", r.plan, resource.Address, name, got, want)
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
func refs(v *value.Value, w *witness) (found []string) {
	for leaf := range v.Leaves() {
		if leaf.Kind != value.Ref {
			continue
		}
		if known := w.attribute(leaf); !known.Known() {
			found = append(found, leaf.String())
		} else if known.Text == "" || known.Text != w.read[leaf.Text].TextAt("bucket") {
			found = append(found, leaf.Text)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
