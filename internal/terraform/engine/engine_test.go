package engine

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hashicorp/terraform-exec/tfexec"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/plantest"
	"github.com/stackferry/stackferry/internal/terraform/witness"
)

// sampleRoot writes a root that calls a module above it, and returns its folder.
func sampleRoot(t *testing.T) string {
	top := t.TempDir()
	plantest.Must(0, os.CopyFS(top, fstest.MapFS{
		"shared/main.tf":       {Data: []byte("variable \"v\" {}\nresource \"terraform_data\" \"x\" {\n  input = [var.v, path.module]\n}\n")},
		"envs/a/other.tfstate": {Data: []byte(`{"version":4,"serial":1,"lineage":"x","outputs":{"keys":{"value":["p","q"],"type":["list","string"]}}}`)},
		"envs/a/main.tf": {Data: []byte(`
variable "a" { default = "default" }
variable "b" { default = "default" }
variable "n" { type = list(number) }
data "terraform_remote_state" "s" {
  backend = "local"
  config  = { path = "other.tfstate" }
}
module "m" {
  source   = "../../shared"
  for_each = toset(data.terraform_remote_state.s.outputs.keys)
  v        = { a = var.a, b = var.b, n = var.n, workspace = terraform.workspace }
}`)},
	}))(t)
	return filepath.Join(top, "envs/a")
}

const sampleNumbers = "[9007199254740993, -300, 0.1, 1.5]"

func checkSample(t *testing.T, p *plan.Plan, g *graph.Graph) {
	t.Helper()
	witness.Compare(p, g)
	if values, instances := plantest.Compared(t, g); instances != 2 || values != 16 || g.Diagnostics.HasErrors() {
		t.Errorf("got %v", g.Diagnostics)
	}
	if got := p.Variables["n"].String() + p.Variables["a"].Text; got != sampleNumbers+"given" {
		t.Errorf("the variables are %s", got)
	}
}

func eachEngine(t *testing.T, test func(t *testing.T, engine, program string)) {
	for _, engine := range []string{"terraform", "tofu"} {
		t.Run(engine, func(t *testing.T) { test(t, engine, testenv.Program(t, engine)) })
	}
}

func run(t *testing.T, program, dir string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Env = dir, []string{"CHECKPOINT_DISABLE=1", "HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH")}
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}

func TestSavedPlanHoldsItsSourceAndValues(t *testing.T) {
	eachEngine(t, func(t *testing.T, _, program string) {
		dir := sampleRoot(t)
		run(t, program, dir, "init")
		run(t, program, dir, "workspace", "new", "blue")
		run(t, program, dir, "plan", "-out=tfplan", "-var=a=given", "-var=n="+sampleNumbers)
		p := plantest.ReadFile(t, filepath.Join(dir, "tfplan"))
		checkSample(t, p, plantest.Evaluate(t, p.Source, p.Root, p))
	})
}

func TestMake(t *testing.T) {
	// The engine would refuse this file, so the plan succeeds only if it does not see the variable.
	broken := filepath.Join(t.TempDir(), "broken.tfrc")
	plantest.Must(0, os.WriteFile(broken, []byte("{"), 0o600))(t)
	t.Setenv("TF_DATA_DIR", broken)
	eachEngine(t, func(t *testing.T, engine, _ string) {
		dir := sampleRoot(t)
		data := plantest.Must(Make(t.Context(), engine, dir, []config.Assignment{
			{Name: "a", Value: []byte("first")},
			{File: "x.tfvars", Value: []byte("a = \"given\"\nb = \"first\"\nn = " + sampleNumbers)},
			{Name: "b", Value: []byte("last")},
		}, "", limits.Default()))(t)
		p := plantest.ReadText(t, string(data))
		checkSample(t, p, plantest.Evaluate(t, os.DirFS(filepath.Join(dir, "../..")), "envs/a", p))
		if p.Variables["b"].Text != "last" || data[0] != '{' || strings.Count(string(data), "\n") > 1 {
			t.Errorf("b is %s in %.100s", p.Variables["b"], data)
		}

		_, err := Make(t.Context(), engine, dir, []config.Assignment{{File: "x.tfvars", Value: []byte(`n = "S3cret"`)}}, "", limits.Default())
		if err == nil || !strings.Contains(err.Error(), "Invalid value for input variable") || strings.Contains(err.Error(), "S3cret") {
			t.Errorf("got %v, want the heading of the error alone", err)
		}
		l := limits.Default()
		l.PlanTime = time.Nanosecond
		var tooMuch *limits.Error
		if _, err := Make(t.Context(), engine, dir, nil, "", l); !errors.As(err, &tooMuch) {
			t.Errorf("got %v, want a limit", err)
		}
	})
}

func TestEngineSeesOnlyWhatIsPassed(t *testing.T) {
	t.Setenv("AWS_SECRET_ACCESS_KEY", "the worker's")
	t.Setenv(envPrefix+"AWS_PROFILE", "a=b")
	if env := engineEnv("home"); env["AWS_SECRET_ACCESS_KEY"] != "" || env["AWS_PROFILE"] != "a=b" || env["HOME"] != "home" || env["AWS_EC2_METADATA_DISABLED"] != "true" {
		t.Errorf("got %v", env)
	}
}

func TestSummaryQuotesNoDetails(t *testing.T) {
	for output, want := range map[string]string{
		"exit status 1\n\nError: Invalid value\n\n  on main.tf line 3, in locals:\n   3: a = \"S3cret\"\nError: Other": "Invalid value (main.tf line 3); Other",
		"exit status 1\nWorkspace \"blue\" doesn't exist.\n":                                                           `Workspace "blue" doesn't exist`,
		"signal: killed\nS3cret": "signal: killed",
	} {
		if got := summarise(output); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLastAssignmentWins(t *testing.T) {
	home := t.TempDir()
	got := plantest.Must(variableOptions([]config.Assignment{
		{Name: "a", Value: []byte("overridden")},
		{File: "x.tfvars.json", Value: []byte(`{"a": 1, "b": 2}`)},
		{Name: "b", Value: []byte("last")},
	}, home, limits.Default()))(t)
	want := []tfexec.PlanOption{tfexec.VarFile(filepath.Join(home, "1.tfvars.json")), tfexec.Var("b=last")}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMakeRunsOnlyAnEngine(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for engine, want := range map[string]string{"other": `there is no engine "other"`, "tofu": "tofu is not on the worker's PATH"} {
		if _, err := Make(t.Context(), engine, t.TempDir(), nil, "", limits.Default()); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
