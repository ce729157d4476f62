package rules

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/link"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/terraform/eval"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// inlineCode matches the helper function's code in a YAML template, which has tests of its own.
var inlineCode = regexp.MustCompile(`(?m)ZipFile: \|\n(?:(?: {10}.*)?\n)+`)

// sample is a folder of Terraform, converted. One named helpers-* is converted with helpers.
type sample struct {
	graph     *graph.Graph
	fragments []*graph.Fragment
}

func loadSample(t *testing.T, set *Set, dir string) sample {
	t.Helper()
	helpers := strings.HasPrefix(filepath.Base(dir), "helpers-")
	g, err := eval.Evaluate(eval.Request{Files: os.DirFS(dir), Root: ".", Helpers: helpers, Hints: set.Hints, Limits: limits.Default()})
	if err != nil {
		t.Fatal(err)
	}
	g.Finish(set.Hints)
	target.Survey(g, nil)
	shard, err := graph.DecodeShard(graph.EncodeShard(g.All()))
	if err != nil {
		t.Fatal(err)
	}
	f, err := set.Transform(shard, limits.Default())
	if err != nil {
		t.Fatal(err)
	}
	if f, err = graph.DecodeFragment(f.Encode()); err != nil {
		t.Fatal(err)
	}
	return sample{g, []*graph.Fragment{f}}
}

func (s sample) link(t *testing.T, format template.Format) (report.Stack, []byte) {
	t.Helper()
	res, err := link.Link(link.Input{Graph: s.graph, Fragments: s.fragments, Root: ".", Format: format})
	if err != nil {
		t.Fatal(err)
	}
	return res.Stacks[0], res.Files[res.Stacks[0].Template]
}

func golden(t *testing.T, path string, got []byte) {
	t.Helper()
	if *update {
		if err := os.Remove(path); err != nil && !os.IsNotExist(err) {
			t.Fatal(err)
		}
		if len(got) > 0 {
			if err := os.WriteFile(path, got, 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	if want, _ := os.ReadFile(path); string(want) != string(got) { // a missing file stands for no text
		t.Errorf("%s differs; run the test with -update and read the diff", path)
	}
}

// mapped lists the paths of the arguments that a layout gives a To.
func mapped(l *rule.Layout, prefix string) []string {
	var paths []string
	for name, a := range l.Arguments {
		if a.To != nil {
			paths = append(paths, prefix+name)
		}
		if a.Inner != nil {
			paths = append(paths, mapped(a.Inner, prefix+name+".")...)
		}
	}
	return paths
}

func configured(v *value.Value, prefix string, into map[string]bool) {
	for name, item := range v.All() {
		into[prefix+name] = true
		for _, block := range item.Elements() {
			configured(block, prefix+name+".", into)
		}
	}
}

// exercised returns each type that a sample converts, with the arguments that it sets on it.
func (s sample) exercised(stack report.Stack, into map[string]map[string]bool) {
	for _, r := range s.graph.All() {
		isListed := func(listed report.Resource) bool {
			return listed.Address == r.Address.String() && listed.LogicalID != ""
		}
		isSupplier := r.Role != graph.Managed && len(r.Wanted) > 0
		if !isSupplier && !slices.ContainsFunc(stack.Resources, isListed) {
			continue
		}
		if into[r.RuleName()] == nil {
			into[r.RuleName()] = map[string]bool{}
		}
		configured(r.Args, "", into[r.RuleName()])
	}
}

func unexercised(r *rule.Rule, set map[string]bool) []string {
	var missing []string
	for _, v := range r.Variants() {
		missing = append(missing, slices.DeleteFunc(mapped(&v.Layout, ""), func(path string) bool { return set[path] })...)
	}
	slices.Sort(missing)
	return slices.Compact(missing)
}

// TestSamples converts each service's sample, compares the result with its golden
// files, and hands it to the target's own validator.
func TestSamples(t *testing.T) {
	set, _ := Load(nil)
	for _, d := range target.All() {
		t.Run(d.Name(), func(t *testing.T) {
			dirs, _ := filepath.Glob(filepath.Join("testdata", d.Name(), "*"))
			out := t.TempDir()
			var templates []string
			used := map[string]map[string]bool{}
			for _, dir := range dirs {
				t.Run(filepath.Base(dir), func(t *testing.T) {
					s := loadSample(t, set, dir)
					stack, text := s.link(t, template.YAML)
					golden(t, filepath.Join(dir, "want.yaml"), inlineCode.ReplaceAll(text, []byte("ZipFile: (code)\n")))
					var findings []byte
					for _, d := range stack.Diagnostics {
						if d.Severity != diag.Info {
							findings = fmt.Appendf(findings, "%s %s %s %s: %s\n", d.Severity, d.Code, d.Address, d.Attribute, d.Message)
						}
					}
					golden(t, filepath.Join(dir, "want.txt"), findings)
					s.exercised(stack, used)
					_, text = s.link(t, template.JSON)
					templates = append(templates, filepath.Join(out, filepath.Base(dir)+".json"))
					if err := os.WriteFile(templates[len(templates)-1], text, 0o644); err != nil {
						t.Fatal(err)
					}
				})
			}
			all := len(templates) == len(dirs)
			for _, name := range set.Types() {
				provider, _ := graph.RuleSubject(name)
				if provider != d.Provider() || used[name] == nil && !all {
					continue
				}
				for _, fault := range set.Check(name) {
					t.Error(fault)
				}
				r, _ := set.engine().Rule(name)
				if r == nil || r.Draft || r.Like != "" || len(r.Variants()) == 0 || r.IsForData() && r.Base.Attributes == nil {
					continue
				}
				if missing := unexercised(r, used[name]); used[name] == nil {
					t.Errorf("no sample converts a %s", name)
				} else if len(missing) > 0 && all {
					t.Errorf("no sample sets %s on a %s", strings.Join(missing, ", "), name)
				} else if len(missing) > 0 {
					fmt.Printf("these samples do not set %s on a %s\n", strings.Join(missing, ", "), name)
				}
			}
			if len(templates) > 0 {
				testenv.Validate(t, d.Name(), templates...)
			}
		})
	}
}
