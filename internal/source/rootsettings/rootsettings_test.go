package rootsettings

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/yamldoc"
)

// read takes every key of a mapping for a setting.
func read(t *testing.T, source Source, text string) (Settings, []Fault) {
	t.Helper()
	top, err := yamldoc.Parse([]byte(text), yamldoc.Options{Validate: source == Manifest})
	if err != nil {
		t.Fatal(err)
	}
	var s Settings
	r := Reader{Source: source, Limits: limits.Default()}
	for entry := range r.Entries(top, "the test") {
		r.Fields(&s, Key(entry.Key))[entry.Key](entry)
	}
	return s, r.Faults
}

func TestBothFilesKeepWhatWasWritten(t *testing.T) {
	for written, want := range map[string]string{
		"[1.10, 1.0, 007, 1e3, 0x10, 0o7, 1_000, +1, .5, .inf]": `["1.10","1.0","007","1e3","0x10","0o7","1_000","+1",".5",".inf"]`,
		"[0, -3, 1.5, 9007199254740993]":                        `[0,-3,1.5,9007199254740993]`,
		"[2024-01-02, 2024-01-02T03:04:05Z, 22:22]":             `["2024-01-02","2024-01-02T03:04:05Z","22:22"]`,
		"[true, True, FALSE, yes, off, null, ~]":                `[true,true,false,"yes","off",null,null]`,
		`["1", 'true', !!str 2, ""]`:                            `["1","true","2",""]`,
		"{a: {1.10: [&n 1.10, *n], b: {}}}":                     `{"a":{"1.10":["1.10","1.10"],"b":{}}}`,
	} {
		for _, source := range []Source{RepoConfig, Manifest} {
			s, faults := read(t, source, "vars: {v: "+written+"}")
			if got := string(s.Vars["v"]); got != want || faults != nil {
				t.Errorf("source %d, %s: got %s, %v; want %s", source, written, got, faults, want)
			}
		}
	}
}

func TestAManifestsVariablesAreArguments(t *testing.T) {
	s, faults := read(t, Manifest, `vars: {a: 1.10, b: True, c: '["${x}"]', d: ["${x}", "%{y}"], e: {<<: {f: !mine 1}}}`)
	want := map[string]string{"a": "1.10", "b": "True", "c": `["${x}"]`, "d": `["$${x}","%%{y}"]`, "e": `{"f":1}`}
	if diff := cmp.Diff(want, s.VarArguments()); diff != "" || faults != nil {
		t.Error(faults, diff)
	}
}

func TestEverySetting(t *testing.T) {
	got, faults := read(t, RepoConfig, `var_files: ./a.tfvars
plan: b/../plan.json
overlays: [c, d]
constraints: e
scale: Web=2
import: false
workspace: prod
max_stack_resources: 9
template_url_prefix: https://example.com/
vars: {top: True}
data: {data.a.b: {id: 007}}
`)
	want := Settings{
		VarFiles:          []Path{{"a.tfvars", 1}},
		Plan:              &Path{"plan.json", 2},
		Overlays:          []Path{{"c", 3}, {"d", 3}},
		Constraints:       []Path{{"e", 4}},
		Scale:             []string{"Web=2"},
		Import:            new(false),
		Workspace:         "prod",
		MaxStackResources: 9,
		TemplateURLPrefix: "https://example.com/",
		Vars:              map[string]json.RawMessage{"top": []byte("true")},
		Data:              map[string]json.RawMessage{"data.a.b": []byte(`{"id":"007"}`)},
	}
	if diff := cmp.Diff(want, got); diff != "" || faults != nil {
		t.Error(faults, diff)
	}
}

func TestWhereTheFilesDiffer(t *testing.T) {
	// An empty message means that the text is accepted.
	for _, c := range []struct{ text, repoConfig, manifest string }{
		{"var_files: ../a", "../a is not inside the repository; give a path from its top, with forward slashes", ""},
		{"var_files: [a, ~]", "each item of var_files must be text", ""},
		{"var_files: [[a]]", "each item of var_files must be text", "`var_files` takes a list"},
		{"plan:", "plan must be the path of a file", ""},
		{"plan: [a]", "plan must be the path of a file", "`plan` takes one value"},
		{"import: yes", "import must be true or false", ""},
		{"import: 1", "import must be true or false", "`import` takes true or false"},
		{"vars: s3cret", "vars must be a mapping of keys to values", "`vars` takes a mapping"},
		{"vars: {a: [!s3cret ]}", "tags are not supported; quote a value that starts with !", ""},
		{"vars: {a: {'': 1}}", "a key of a value must be text", ""},
		{"vars: {a: }", "", `the variable a has no value; write "" for empty text, or set null in a file of variables`},
	} {
		for source, message := range map[Source]string{RepoConfig: c.repoConfig, Manifest: c.manifest} {
			want := "[]"
			if message != "" {
				want = "[line 1: " + message + "]"
			}
			if _, faults := read(t, source, c.text); fmt.Sprint(faults) != want {
				t.Errorf("source %d, %q: got %v, want %s", source, c.text, faults, want)
			}
		}
	}
}
