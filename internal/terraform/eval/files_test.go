package eval_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
)

func TestFiles(t *testing.T) {
	inFolder := func(r *eval.Request) {
		r.Root = "envs/prod"
		r.Name = "infra"
	}
	evaltest.Run(t, []evaltest.Case{{
		Name: "paths are seen from the root's folder",
		Source: `
			-- envs/prod/main.tf --
			module "m" { source = "../../m" }
			output "o" { value = [module.m.o, basename(abspath("../..")), trimspace(file("${path.cwd}/../../m/a.txt"))] }
			-- m/main.tf --
			output "o" { value = [path.module, fileset(path.module, "**/*.txt"), fileexists("${path.module}/c.txt")] }
			-- m/a.txt --
			A
			-- m/sub/b.txt --
			B`,
		With: inFolder,
		Want: `output o = [["../../m", ["a.txt", "sub/b.txt"], false], "infra", "A"]`,
	}, {
		Name:   "an absolute path reaches no template",
		Source: `resource "x_a" "a" { dir = "${path.cwd}/x" }`,
		Want:   `x_a.a {"dir" = opaque(it holds an absolute path of the machine that runs Terraform)}`,
	}})
}

func TestTryPassesOverAMissingFileOnly(t *testing.T) {
	for name, reachable := range map[string]bool{"missing": true, "../above": false, "/absolute": false, "~/home": false} {
		g := evaltest.Evaluate(t, evaltest.Request(fmt.Sprintf(`output "o" { value = try(file(%q), "fallback") }`, name)))
		got := evaltest.Text(g.Outputs[0].Value)
		if reachable && got != `"fallback"` {
			t.Errorf("%s gives %s", name, got)
		}
		if !reachable && !strings.Contains(got, name+" is out of reach: it lies outside the repository") {
			t.Errorf("%s gives %s", name, got)
		}
	}
}

func TestAWalkFollowsLinks(t *testing.T) {
	req := evaltest.Request(`
		output "linked" { value = fileset("a", "**/*.txt") }
		output "nowhere" { value = fileset("a", "*.md") }
		-- b/x.txt --
		x`)
	files := req.Files.(fstest.MapFS)
	files["a/to-b"] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("../b")}
	files["a/broken.md"] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("gone")}
	outputs := evaltest.Evaluate(t, req).Outputs
	if got := evaltest.Text(outputs[0].Value); got != `["to-b/x.txt"]` {
		t.Errorf("through a link: %s", got)
	}
	if got := evaltest.Text(outputs[1].Value); !strings.Contains(got, "the link broken.md leads nowhere") {
		t.Errorf("with a broken link: %s", got)
	}
}

func TestAssetsAreNamedByContent(t *testing.T) {
	req := evaltest.Request(`
		resource "x_a" "a" { code = "code.zip" }
		resource "x_a" "b" { code = "./code.zip" }
		resource "x_a" "c" { code = "gone.zip" }
		-- code.zip --
		abc`)
	hints(graph.Hints{Assets: []string{"code"}})(&req)
	g := evaltest.Evaluate(t, req)
	const name = "assets/ba7816bf8f01cfea4141.zip"
	if diff := cmp.Diff([]graph.Asset{{Name: name, Data: []byte("abc")}}, g.Assets); diff != "" {
		t.Error(diff)
	}
	for _, r := range g.Resources[:2] {
		if code := r.Args.Get("code"); code.Text != name || !code.Is(value.Packaged) {
			t.Errorf("%s has %s", r.Address, code)
		}
	}
	if got := evaltest.Text(g.Resources[2].Args.Get("code")); !strings.HasPrefix(got, "opaque(the file gone.zip cannot be packaged") {
		t.Errorf("a missing file gives %s", got)
	}
}
