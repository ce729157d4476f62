package lambdapack_test

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
)

// repository has a module of the shape that is recognised, and some code to pack.
const repository = `
	-- fn/main.tf --
	variable "code" {}
	variable "runtime" {}
	data "external" "ask" {
		program = ["python3", "${path.module}/package.py", "prepare"]
		query   = { artifacts_dir = "out", runtime = var.runtime, source_path = try(tostring(var.code), jsonencode(var.code)) }
	}
	resource "local_file" "order" {
		filename = data.external.ask.result.build_plan_filename
		content  = data.external.ask.result.build_plan
	}
	resource "null_resource" "zip" {
		triggers = { name = data.external.ask.result.filename }
		provisioner "local-exec" { command = data.external.ask.result.build_plan_filename }
	}
	resource "x_function" "f" { code = data.external.ask.result.filename }
	-- src/a.py --
	code
	-- src/lib/b.py --
	code
	-- src/lib/b.txt --
	code
	-- bare/requirements.txt --
	# none yet
	-- bare/package.json --
	{"type": "module", "scripts": {"test": "node --test"}}
	-- deps/requirements.txt --
	requests
	-- deps/package.json --
	{"dependencies": {"left-pad": "1"}}
	-- poetry/pyproject.toml --
	[build-system]
	build-backend = "poetry.core.masonry.api"
`

func request(code, runtime, more string) eval.Request {
	req := evaltest.Request(`
		module "fn" {
			source  = "./fn"
			runtime = "` + runtime + `"
			code    = ` + code + `
		}
		` + more + repository)
	req.Hints = func(string) graph.Hints { return graph.Hints{Assets: []string{"code"}} }
	return req
}

func packed(t *testing.T, g *graph.Graph) string {
	t.Helper()
	if len(g.Assets) != 1 {
		t.Fatalf("%d assets:\n%s", len(g.Assets), strings.Join(evaltest.Describe(g), "\n"))
	}
	archive, err := zip.NewReader(bytes.NewReader(g.Assets[0].Data), int64(len(g.Assets[0].Data)))
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, file := range archive.File {
		names = append(names, file.Name)
	}
	return strings.Join(names, " ")
}

func managed(g *graph.Graph) []string {
	var types []string
	for _, r := range g.Resources {
		if r.Role == graph.Managed {
			types = append(types, r.Type)
		}
	}
	return types
}

func TestWhatNeedsNoBuildIsPacked(t *testing.T) {
	for _, c := range []struct{ code, runtime, want string }{
		{`"src"`, "python3.13", "a.py lib/b.py lib/b.txt"},
		{`"${path.cwd}/src/lib"`, "python3.13", "b.py b.txt"},
		{`jsonencode("src/lib/b.py")`, "python3.13", "b.py"},
		{`["src/a.py", { path = "src/lib", prefix_in_zip = "python", pip_requirements = false }]`, "python3.13", "a.py python/b.py python/b.txt"},
		{`{ path = "src", patterns = ["!lib/.*", ".*\\.py"] }`, "python3.13", "a.py lib/b.py"},
		{`[{ path = "src", prefix_in_zip = "x", patterns = " !x/lib/.*\n\n" }]`, "python3.13", "x/a.py"},
		{`"bare"`, "python3.13", "package.json requirements.txt"},
		{`"bare"`, "nodejs22.x", "package.json requirements.txt"},
		{`"deps"`, "ruby3.4", "package.json requirements.txt"},
		{`[{ path = "deps" }]`, "python3.13", "package.json requirements.txt"},
	} {
		t.Run(c.code, func(t *testing.T) {
			g := evaltest.Evaluate(t, request(c.code, c.runtime, ""))
			if got := packed(t, g); got != c.want {
				t.Errorf("packed %s, want %s", got, c.want)
			}
			if got := managed(g); !slices.Equal(got, []string{"x_function"}) {
				t.Errorf("left to convert: %v", got)
			}
		})
	}
}

func TestABuildStepIsRefusedWithTheWayOut(t *testing.T) {
	for _, c := range []struct{ code, runtime, want string }{
		{`"deps"`, "python3.13", "deps/requirements.txt needs pip"},
		{`"deps"`, "nodejs22.x", "deps/package.json needs npm"},
		{`"poetry"`, "python3.13", "needs poetry"},
		{`[{ path = "src", commands = ["make", ":zip"] }]`, "go1.x", "has commands"},
		{`[{ pip_requirements = "deps/requirements.txt" }]`, "python3.13", "asks for dependencies"},
		{`[{ path = "src", patterns = ["(?!a).*"] }]`, "python3.13", "not a regular expression"},
		{`"missing"`, "python3.13", "cannot be read"},
		{`"../outside"`, "python3.13", "outside the repository"},
	} {
		t.Run(c.want, func(t *testing.T) {
			g := evaltest.Evaluate(t, request(c.code, c.runtime, ""))
			function := g.Resources[slices.IndexFunc(g.Resources, func(r *graph.Resource) bool { return r.Type == "x_function" })]
			code := function.Args.Get("code")
			if code.Kind != value.Opaque || !strings.Contains(code.Text, c.want) || !strings.Contains(code.Text, "local_existing_package") {
				t.Errorf("the code is %s: %s", code, code.Text)
			}
		})
	}
}

func TestOtherProvisionersAndFilesAreStillReported(t *testing.T) {
	g := evaltest.Evaluate(t, request(`"src"`, "python3.13", `
		module "later" { source = "./later" }
		-- later/main.tf --
		resource "local_file" "note" { filename = "note.txt" }
		resource "null_resource" "greet" {
			provisioner "local-exec" { command = "echo hello" }
		}`))
	reported := slices.ContainsFunc(g.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == diag.Provisioner })
	if got := managed(g); len(got) != 3 || !reported {
		t.Errorf("left to convert: %v; findings: %v", got, g.Diagnostics)
	}
}

func TestAPlanNamesTheArchive(t *testing.T) {
	req := request(`"src"`, "python3.13", "")
	req.PlanData = evaltest.Answers(`{"module.fn.data.external.ask": {"result":
		{"filename": "out/1.zip", "build_plan_filename": "out/1.json", "build_plan": "[]"}}}`)
	g := evaltest.Evaluate(t, req)
	if described := strings.Join(evaltest.Describe(g), "\n"); packed(t, g) == "" || !strings.Contains(described, "out/1.zip") {
		t.Error(described)
	}
}
