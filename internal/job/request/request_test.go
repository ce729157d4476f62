package request

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/job/artifact"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/source/fetch"
	"github.com/stackferry/stackferry/internal/source/packages"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/storage"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// located returns the request for a new folder of files.
func located(t *testing.T, files map[string]string) (Request, fetch.Client) {
	t.Helper()
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := filepath.Join(t.TempDir(), "estate")
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	client := fetch.Client{Store: must(storage.NewDir(t.TempDir())), Limits: limits.Default()}
	client.Store = client.ReadingFolders()
	var r Request
	if err := r.Locate(t.Context(), client, dir); err != nil {
		t.Fatal(err)
	}
	return r, client
}

// TestStoredNames reads a request that sets every field of the first release, and writes it back.
func TestStoredNames(t *testing.T) {
	const stored = `{"Repo":"r","Commit":"c","Clone":true,"Ref":"v1","Snapshot":"s","Dirs":["d"],"Engine":"tofu","Options":{
		"Name":"n","Skip":["out"],"Workspace":"w","Variables":[{"name":"v","value":"MQ=="},{"file":"f","value":"MQ=="}],"Data":{"data.a.b":{}},
		"Plan":"p","PlanName":"pn","Rules":"rk","Format":"json","ShardSize":2,
		"Edits":{"Overlays":[{"Name":"o","Data":"MQ=="}],"Scale":["A=2"],"Constraints":[{"Name":"k","Data":"MQ=="}]},
		"Nesting":{"Resources":3,"URLPrefix":"u"},"Previous":"pk","Import":true,"Modules":{"h":{"Dir":"md","Problem":"mp"}}},
		"Previous":null,"Disk":{"Host":"h","Path":"/p"},"Problem":null,"Push":{"Repo":"r","Branch":"b","Commit":"c","DefaultBranch":"m"}}`
	var r Request
	var want bytes.Buffer
	if json.Unmarshal([]byte(stored), &r) != nil || json.Compact(&want, []byte(stored)) != nil {
		t.Fatal("the request cannot be read")
	}
	if diff := cmp.Diff(want.String(), string(must(json.Marshal(r)))); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestLocate(t *testing.T) {
	for url, name := range map[string]string{
		"https://git.example.com/team/estate.git/": "estate",
		"git@git.example.com:estate":               "estate",
		"https://git.example.com/estate/.git":      "estate",
	} {
		var r Request
		if err := r.Locate(t.Context(), fetch.Client{}, url); err != nil || !r.Clone || r.Repo != url || r.Options.Name != name {
			t.Errorf("%s gave %+v, %v", url, r, err)
		}
	}
	var missing Request
	err := missing.Locate(t.Context(), fetch.Client{}, filepath.Join(t.TempDir(), "missing"))
	if err != nil || len(missing.Problem) != 1 || missing.Problem[0].Code != diag.Fetch {
		t.Errorf("a missing folder gave %v, %v", missing.Problem, err)
	}
}

func TestRereadOnlyOnTheSameHost(t *testing.T) {
	r, _ := located(t, map[string]string{"main.tf": ""})
	first := r.Snapshot
	if err := os.WriteFile(filepath.Join(r.Disk.Path, "more.tf"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	elsewhere := r
	elsewhere.Disk.Host += "-other"
	elsewhere.Reread()
	r.Reread()
	if elsewhere.Snapshot != first || r.Snapshot == first {
		t.Errorf("%s became %s elsewhere, and %s here", first, elsewhere.Snapshot, r.Snapshot)
	}
}

func TestFlagsLieOverTheFile(t *testing.T) {
	r, client := located(t, map[string]string{"a/main.tf": "", "all.tfvars": "x = 1", "stackferry.yaml": `
version: 1
format: json
workspace: shared
max_stack_resources: 9
var_files: [all.tfvars]
data: {data.a.b: {from: shared}, data.a.c: {from: shared}}
roots:
  a: {workspace: own, vars: {y: 2}, scale: [A=2], max_stack_resources: 8}
  b: {var_files: [lost.tfvars], constraints: [lost.yaml]}
`})
	project := must(OpenProject(t.Context(), client.Store, r, client.Limits))
	if diff := cmp.Diff([]string{"a", "b"}, must(project.Roots())); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}

	flag := config.Assignment{Name: "y", Value: []byte("3")}
	root := Root{Dir: "a", Options: Options{
		Variables: []config.Assignment{flag},
		Data:      map[string]json.RawMessage{"data.a.b": []byte(`{"from":"flag"}`)},
		Nesting:   convert.Nesting{Resources: 7},
	}}
	if err := project.Configure(t.Context(), &root); err != nil {
		t.Fatal(err)
	}
	want := Options{
		Workspace:     "own",
		WorkspaceFrom: "stackferry.yaml",
		Format:        "json",
		Variables: []config.Assignment{
			{Name: "y", Value: []byte("null")},
			{File: "all.tfvars", Value: []byte("x = 1")},
			{File: "stackferry.yaml#vars.json", Value: []byte(`{"y":2}`)},
			flag,
		},
		Data:    map[string]json.RawMessage{"data.a.b": []byte(`{"from":"flag"}`), "data.a.c": []byte(`{"from":"shared"}`)},
		Edits:   convert.Edits{Scale: []string{"A=2"}},
		Nesting: convert.Nesting{Resources: 7},
	}
	if diff := cmp.Diff(want, root.Options); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}

	problems := convert.Reasons(project.Configure(t.Context(), &Root{Dir: "b"}))
	if len(problems) != 2 || !strings.HasPrefix(problems[0].Message, "lost.tfvars") || !strings.HasPrefix(problems[1].Message, "lost.yaml") {
		t.Errorf("got %+v, want both missing files", problems)
	}
}

func TestModulesAreStoredWithoutTheirSources(t *testing.T) {
	const address = "git::https://me:s3cret@git.example.com/m.git"
	var root Root
	root.Options.SetModules(map[packages.Source]packages.Module{{Address: address}: {Dir: "there"}, {Address: "lost"}: {Problem: "gone"}})
	if bytes.Contains(artifact.Encode(root, nil), []byte("s3cret")) {
		t.Error("a source is stored")
	}
	remote := root.Input().Remote
	if dir, err := remote(config.Source{Address: address}); dir != "there" || err != nil {
		t.Errorf("got %q, %v", dir, err)
	}
	if _, err := remote(config.Source{Address: "lost"}); err == nil || err.Error() != "gone" {
		t.Errorf("got %v, want the module's problem", err)
	}
}
