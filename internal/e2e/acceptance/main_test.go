package acceptance

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

const cacheSetting = "STACKFERRY_CACHE_DIR"

var (
	binDir    string
	buildOnce sync.Once
)

func TestMain(m *testing.M) {
	var err error
	binDir, err = os.MkdirTemp("", "acceptance")
	if err != nil {
		panic(err)
	}
	code := m.Run()
	os.RemoveAll(binDir)
	os.Exit(code)
}

// submit returns the path of the program, which the first test that needs it builds.
func submit(t *testing.T) string {
	t.Helper()
	buildOnce.Do(func() { testenv.Build(t, binDir, "submit") })
	return filepath.Join(binDir, "submit")
}

// result is what one run of submit published. Its Stack is the first.
type result struct {
	t *testing.T
	report.Stack
	stacks   []report.Stack
	out      string
	terminal string
}

// run converts to JSON templates. The exit status must be 0 or 3, and agree with the report.
func run(t *testing.T, args ...string) *result {
	t.Helper()
	r := &result{t: t, out: filepath.Join(t.TempDir(), "out")}
	cmd := exec.CommandContext(t.Context(), submit(t), append(args, "--format", "json", "--out", r.out)...)
	cmd.Env = append(os.Environ(), cacheSetting+"="+cmp.Or(os.Getenv(cacheSetting), t.TempDir()))
	terminal, err := cmd.CombinedOutput()
	var exit *exec.ExitError
	if r.terminal = string(terminal); err != nil && (!errors.As(err, &exit) || exit.ExitCode() != 3) {
		t.Fatalf("submit %q: %v\n%s", args, err, terminal)
	}
	var whole report.Report
	readJSON(t, filepath.Join(r.out, "report.json"), &whole)
	r.Stack, r.stacks = whole.Stacks[0], whole.Stacks
	if incomplete := slices.ContainsFunc(r.stacks, func(s report.Stack) bool { return s.Status != report.Complete }); incomplete != (err != nil) {
		t.Errorf("the exit status (%v) and the report disagree", err)
	}
	return r
}

// tree writes source text to a folder. A line "-- NAME --" starts another file than main.tf.
func tree(t *testing.T, source string) string {
	t.Helper()
	dir, name, files := filepath.Join(t.TempDir(), "estate"), "main.tf", map[string][]byte{}
	for line := range strings.Lines(source) {
		if next, ok := strings.CutPrefix(strings.TrimSpace(line), "-- "); ok {
			name = strings.TrimSuffix(next, " --")
		} else {
			files[name] = append(files[name], line...)
		}
	}
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, text, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// convert runs submit on the tree of source text.
func convert(t *testing.T, source string, args ...string) *result {
	t.Helper()
	dir := tree(t, source)
	args = slices.Clone(args)
	for i, arg := range args {
		args[i] = strings.ReplaceAll(arg, "$DIR", dir)
	}
	return run(t, append([]string{"--repo", dir}, args...)...)
}

func readJSON(t *testing.T, path string, into any) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err == nil {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		err = decoder.Decode(into)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func (r *result) path() string { return filepath.Join(r.out, r.Template) }

func (r *result) resource(address string) report.Resource {
	r.t.Helper()
	for _, s := range r.stacks {
		if i := slices.IndexFunc(s.Resources, func(listed report.Resource) bool { return listed.Address == address }); i >= 0 {
			return s.Resources[i]
		}
	}
	r.t.Fatalf("the report does not list %s\n%s", address, r.terminal)
	return report.Resource{}
}

// at returns what a template holds at a path, as JSON in which logical ids are
// replaced by addresses and quotes are single. It gives "" if there is nothing.
func (r *result) at(file string, path ...string) string {
	r.t.Helper()
	var v any
	readJSON(r.t, filepath.Join(r.out, file), &v)
	for _, step := range path {
		entries, _ := v.(map[string]any)
		if v = entries[step]; v == nil {
			return ""
		}
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		r.t.Fatal(err)
	}
	out := strings.TrimSpace(text.String())
	for _, s := range r.stacks {
		for _, listed := range s.Resources {
			if listed.LogicalID != "" && listed.Status != report.Folded {
				out = strings.ReplaceAll(out, listed.LogicalID, listed.Address)
			}
		}
	}
	return strings.ReplaceAll(out, `"`, "'")
}

// has checks what a resource holds at a dotted path, such as Properties.VpcId.
func (r *result) has(address, path, want string) {
	r.t.Helper()
	listed := r.resource(address)
	if listed.LogicalID == "" {
		r.t.Fatalf("%s is %s\n%s", address, listed.Status, r.terminal)
	}
	section := "Resources"
	if r.Target == "heat" {
		section = "resources"
	}
	if got := r.at(listed.Template, append([]string{section, listed.LogicalID}, strings.Split(path, ".")...)...); got != want {
		r.t.Errorf("%s %s\n got %s\nwant %s", address, path, got, want)
	}
}

func (r *result) complete() *result {
	r.t.Helper()
	for _, s := range r.stacks {
		if s.Status != report.Complete {
			r.t.Errorf("%s is %s\n%s", s.Template, s.Status, r.terminal)
		}
	}
	return r
}

// reports checks that there is an error with a place for an attribute, and that it holds some text.
func (r *result) reports(address, attribute, text string) {
	r.t.Helper()
	for _, s := range r.stacks {
		for _, d := range s.Diagnostics {
			if d.Severity == diag.Error && d.Address == address && d.Attribute == attribute && d.File != "" && d.Line > 0 && strings.Contains(d.Message, text) {
				return
			}
		}
	}
	r.t.Errorf("no error about %s %s says %q\n%s", address, attribute, text, r.terminal)
}

// hides checks that no text shows in the terminal or in any published file.
func (r *result) hides(secrets ...string) {
	r.t.Helper()
	all := r.terminal
	err := filepath.WalkDir(r.out, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = os.ReadFile(path)
			all += string(data)
		}
		return err
	})
	if err != nil {
		r.t.Fatal(err)
	}
	for _, secret := range secrets {
		if i := strings.Index(all, secret); i >= 0 {
			r.t.Errorf("%q shows in: %s", secret, all[max(i-200, 0):i+len(secret)])
		}
	}
}
