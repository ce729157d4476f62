package helpers

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/rules"
)

// lacksLibraries is the exit code of a harness that cannot import what it needs.
const lacksLibraries = 77

const pluginsSetting = "STACKFERRY_TEST_PLUGINS"

// TestCases converts each folder of testdata/cases, and then runs all their tests
// in one process, as Python takes seconds to load moto.
func TestCases(t *testing.T) {
	python := testenv.Python(t)
	cases := filepath.Join("testdata", "cases")
	folders, err := os.ReadDir(cases)
	if err != nil {
		t.Fatal(err)
	}
	out := t.TempDir()
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			if folder.Name() == "terraform" {
				needProvider(t)
			}
			convertCase(t, filepath.Join(cases, folder.Name()), filepath.Join(out, folder.Name()))
		})
	}
	if t.Failed() {
		return
	}
	harness := filepath.Join("testdata", "harness")
	readAll(t, harness) // so that the test cache sees a change to it
	cmd := exec.CommandContext(t.Context(), python, filepath.Join(harness, "run.py"), cases, out)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "PYTHONDONTWRITEBYTECODE=1",
		"AWS_ACCESS_KEY_ID=test", "AWS_SECRET_ACCESS_KEY=test", "AWS_EC2_METADATA_DISABLED=true",
		pluginsSetting + "=" + os.Getenv(pluginsSetting),
		"AWS_REGION=us-east-1", "AWS_DEFAULT_REGION=us-east-1",
	}
	output, err := cmd.CombinedOutput()
	var exit *exec.ExitError
	if errors.As(err, &exit) && exit.ExitCode() == lacksLibraries {
		testenv.Missing(t, "a Python with moto and cfn-lint, as python3 or in STACKFERRY_TEST_PYTHON")
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	t.Logf("%s", output)
}

// needProvider ends the case that compares with real Terraform, if that cannot run here.
func needProvider(t *testing.T) {
	t.Helper()
	testenv.Program(t, "terraform")
	if os.Getenv(pluginsSetting) == "" {
		testenv.Missing(t, pluginsSetting+", a plugin folder that holds the aws provider")
	}
}

// convertCase converts each NAME.tf of a case as a root of its own, into the folder NAME.
// With a NAME.plan.json, it is converted once more for an import, into NAME-imported.
func convertCase(t *testing.T, dir, out string) {
	t.Helper()
	sources := map[string]string{}
	beside := fstest.MapFS{}
	var ruleFiles []rules.File
	for name, data := range readAll(t, dir) {
		switch {
		case path.Dir(name) == "rules":
			ruleFiles = append(ruleFiles, rules.File{Name: name, Data: data})
		case path.Dir(name) == "." && path.Ext(name) == ".tf":
			sources[strings.TrimSuffix(name, ".tf")] = string(data)
		default:
			beside[name] = &fstest.MapFile{Data: data}
		}
	}
	set, err := rules.Load(ruleFiles)
	if err != nil {
		t.Fatal(err)
	}
	for name, source := range sources {
		beside["main.tf"] = &fstest.MapFile{Data: []byte(source)}
		root := converttest.Root(t, source)
		root.Files = beside
		root.Rules = set
		root.Helpers = true
		convertInto(t, root, filepath.Join(out, name))
		if plan := beside[name+".plan.json"]; plan != nil {
			root.Plan = &convert.File{Data: plan.Data}
			root.Import = true
			convertInto(t, root, filepath.Join(out, name+"-imported"))
		}
	}
}

func convertInto(t *testing.T, root convert.Root, out string) {
	t.Helper()
	got := converttest.Run(t, root)
	got.Complete()
	report, err := json.Marshal(got.Stack)
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"report.json": {Data: report}}
	for file, data := range got.Result.Files {
		files[file] = &fstest.MapFile{Data: data}
	}
	if err := os.CopyFS(out, files); err != nil {
		t.Fatal(err)
	}
}

// readAll returns the files below a folder, by their paths in it.
func readAll(t *testing.T, dir string) map[string][]byte {
	t.Helper()
	files := map[string][]byte{}
	folder := os.DirFS(dir)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		files[name], err = fs.ReadFile(folder, name)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
