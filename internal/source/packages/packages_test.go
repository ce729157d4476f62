package packages

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/source/fetch"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/storage"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func folder(t *testing.T, name, text string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{name: {Data: []byte(text)}}); err != nil {
		t.Fatal(err)
	}
	return dir
}

// published commits one file to a new repository, and returns its folder and the commit.
func published(t *testing.T, name, text string) (dir, commit string) {
	t.Helper()
	dir = folder(t, name, text)
	for _, args := range []string{"init -q", "add .", "-c user.name=test -c user.email=test@example.com commit -qm Start", "rev-parse HEAD"} {
		cmd := exec.Command("git", strings.Fields(args)...)
		cmd.Dir = dir
		cmd.Env = []string{"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull}
		commit = strings.TrimSpace(string(must(cmd.Output())))
	}
	return dir, commit
}

func call(source string) string { return fmt.Sprintf("module \"m\" {\n  source = %q\n}\n", source) }

type pins map[string]string

func (p pins) Get(_ context.Context, repo, ref string) (string, error) { return p[repo+ref], nil }

func (p pins) Put(_ context.Context, repo, ref, id string) error {
	p[repo+ref] = id
	return nil
}

func TestResolve(t *testing.T) {
	ctx := t.Context()
	leafDir, leafCommit := published(t, "sub/main.tf", "# leaf")
	leaf := Source{Address: "git::file://" + leafDir + "//sub?ref=" + leafCommit}
	middleDir, _ := published(t, "main.tf", call(leaf.Address))
	middle := Source{Address: "git::file://" + middleDir}

	client := fetch.Client{Store: must(storage.NewDir(t.TempDir())), Limits: limits.Default(), Policy: git.Policy{AllowFile: true}}
	tree := snapshot.Open(ctx, client.Store, must(client.Upload(ctx, folder(t, "main.tf", call(middle.Address)))))
	known := pins{}
	resolve := func(repo string) map[Source]Module {
		return must(NewResolver(ctx, client, known, repo, tree).Resolve(ctx, "."))
	}

	found := resolve("estate")
	files := NewFiles(ctx, client.Store, tree)
	if _, err := fs.Stat(files, found[leaf].Dir); err == nil {
		t.Error("a package that was not added can be read")
	}
	files.Add(found[leaf])
	if text, err := fs.ReadFile(files, found[leaf].Dir+"/main.tf"); string(text) != "# leaf" || len(found) != 2 {
		t.Fatalf("found %v, and read %q (%v)", found, text, err)
	}

	if err := os.RemoveAll(leafDir); err != nil {
		t.Fatal(err)
	}
	if again := resolve("estate"); again[leaf] != found[leaf] || len(known) != 1 {
		t.Errorf("got %v with the pins %v; only the commit must be pinned", again, known)
	}

	foreign := resolve("https://git.example.com/estate.git")
	if len(foreign) != 1 || foreign[middle].Dir != "" || !strings.Contains(foreign[middle].Problem, "STACKFERRY_ALLOW_REPOS") {
		t.Errorf("a repository from elsewhere got %v", foreign)
	}
}
