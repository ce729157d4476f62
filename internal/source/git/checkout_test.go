package git

import (
	"errors"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
)

// fixture is a repository whose main.tf says "one" at tag v1 and branch old,
// and "two" on main.
type fixture struct {
	t             *testing.T
	dir           string
	first, second string
}

func newFixture(t *testing.T, initArgs ...string) *fixture {
	testenv.Program(t, "git")
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(t.TempDir(), "config"))
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("no_proxy", "*")
	f := &fixture{t: t, dir: filepath.Join(t.TempDir(), "repo.git")}
	must(t, os.Mkdir(f.dir, 0o755))
	f.git(append([]string{"init", "-b", "main"}, initArgs...)...)
	f.first = f.commit("main.tf", "one")
	f.git("tag", "-a", "-m", "v1", "v1")
	f.git("branch", "old")
	f.second = f.commit("main.tf", "two")
	return f
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f *fixture) git(args ...string) string {
	f.t.Helper()
	out, err := exec.Command("git", append([]string{"-C", f.dir, "-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...).CombinedOutput()
	if err != nil {
		f.t.Fatalf("git %v: %v: %s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (f *fixture) commit(name, content string) string {
	path := filepath.Join(f.dir, name)
	must(f.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(f.t, os.WriteFile(path, []byte(content), 0o644))
	f.git("add", ".")
	f.git("commit", "-m", "change")
	return f.git("rev-parse", "HEAD")
}

// backend serves the repository as /repo.git.
func (f *fixture) backend() http.Handler {
	return &cgi.Handler{
		Path: testenv.Program(f.t, "git"), Args: []string{"http-backend"}, Stderr: f.t.Output(),
		Env: []string{"GIT_PROJECT_ROOT=" + filepath.Dir(f.dir), "GIT_HTTP_EXPORT_ALL=1"},
	}
}

func serve(t *testing.T, h http.HandlerFunc) string {
	s := httptest.NewServer(h)
	t.Cleanup(s.Close)
	return s.URL
}

func clone(t *testing.T, url, ref string, opts Options) (dir, commit string, err error) {
	t.Helper()
	dir = t.TempDir()
	commit, err = Checkout(t.Context(), mustParse(t, url), ref, dir, opts)
	if left, _ := os.ReadDir(dir); err != nil && len(left) > 0 {
		t.Errorf("a failed checkout left %v", left)
	}
	return dir, commit, err
}

func wantFile(t *testing.T, dir, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(filepath.Join(dir, name)); string(got) != want {
		t.Errorf("%s = %q, %v; want %q", name, got, err, want)
	}
}

func wantError(t *testing.T, err, kind error, text string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), text) || errors.Is(err, ErrTransient) != errors.Is(kind, ErrTransient) {
		t.Errorf("got %v; want %q with %q", err, kind, text)
	}
}

func TestRefs(t *testing.T) {
	f := newFixture(t)
	f.git("branch", "feature/x", f.commit("main.tf", "three"))
	third := f.git("rev-parse", "HEAD")
	f.git("update-server-info")
	for name, url := range map[string]string{
		"file": "file://" + f.dir,
		"http": serve(t, f.backend().ServeHTTP) + "/repo.git",
		"http without fetch by id": serve(t, func(w http.ResponseWriter, r *http.Request) {
			r.Header.Del("Git-Protocol")
			f.backend().ServeHTTP(w, r)
		}) + "/repo.git",
	} {
		t.Run(name, func(t *testing.T) {
			content := map[string]string{f.first: "one", f.second: "two", third: "three"}
			for ref, want := range map[string]string{
				"": third, "feature/x": third, "refs/heads/main": third, "v1": f.first, f.second: f.second, f.second[:8]: f.second,
			} {
				dir, commit, err := clone(t, url, ref, Options{})
				if err != nil || commit != want {
					t.Fatalf("ref %q: %s, %v", ref, commit, err)
				}
				wantFile(t, dir, "main.tf", content[want])
				if left, _ := os.ReadDir(dir); len(left) != 1 {
					t.Errorf("the checkout holds %v", left)
				}
			}
			for _, ref := range []string{"nope", "abcdef12", strings.Repeat("1", 40)} {
				_, _, err := clone(t, url, ref, Options{})
				wantError(t, err, ErrNotFound, ref)
			}
			_, _, err := clone(t, url+"-timeout-certificate", "", Options{})
			wantError(t, err, ErrNotFound, "repository not found")
		})
	}
	for _, ref := range []string{"--depth=2", "a:b", "+main", "main~1", "refs/*"} {
		if _, _, err := clone(t, "file://"+f.dir, ref, Options{}); err == nil || !strings.Contains(err.Error(), "is not the name") {
			t.Errorf("ref %q: %v", ref, err)
		}
	}
	_, commit, err := clone(t, serve(t, http.FileServer(http.Dir(f.dir)).ServeHTTP)+"/.git", "v1", Options{})
	if err != nil || commit != f.first {
		t.Errorf("from a server of plain files: %s, %v", commit, err)
	}
}

func TestSHA256Repository(t *testing.T) {
	f := newFixture(t, "--object-format=sha256")
	if _, commit, err := clone(t, serve(t, f.backend().ServeHTTP)+"/repo.git", "", Options{}); commit != f.second {
		t.Errorf("got %s, %v", commit, err)
	}
}

func TestFilesAreAsCommitted(t *testing.T) {
	f := newFixture(t)
	const text = "$Id$\nline\n"
	f.commit("a b/run.sh", text)
	must(t, os.Chmod(filepath.Join(f.dir, "a b/run.sh"), 0o755))
	must(t, os.Symlink("a b/run.sh", filepath.Join(f.dir, "link")))
	f.commit(".gitattributes", "*.sh text eol=crlf ident filter=fail export-ignore\n")
	f.git("update-index", "--add", "--cacheinfo", "160000,"+f.first+",sub")
	f.git("commit", "-m", "submodule")
	f.git("config", "--global", "filter.fail.smudge", "false")
	f.git("config", "--global", "filter.fail.required", "true")
	t.Setenv("GIT_DIR", t.TempDir())

	dir, _, err := clone(t, "file://"+f.dir, "", Options{})
	must(t, err)
	wantFile(t, dir, "link", text)
	if info, err := os.Stat(filepath.Join(dir, "a b/run.sh")); err != nil || info.Mode()&0o100 == 0 {
		t.Errorf("not executable: %v", err)
	}
	if target, err := os.Readlink(filepath.Join(dir, "sub")); target != SubmoduleTarget {
		t.Errorf("submodule: %v, %v", target, err)
	}
	_, _, err = clone(t, "file://"+f.dir+"/a%20b", "", Options{})
	wantError(t, err, ErrNotFound, "top folder")
	if _, err := Checkout(t.Context(), mustParse(t, "file://"+f.dir), "", dir, Options{}); err == nil {
		t.Error("wrote into a folder that was in use")
	}
	wantFile(t, dir, "main.tf", "two")
}

func TestAbsentBlob(t *testing.T) {
	f := newFixture(t)
	f.commit("big.zip", "large")
	id := f.git("rev-parse", "HEAD:big.zip")
	must(t, os.Remove(filepath.Join(f.dir, ".git/objects", id[:2], id[2:])))
	dir, _, err := clone(t, "file://"+f.dir+"/.git", "", Options{})
	must(t, err)
	wantFile(t, dir, "main.tf", "two")
	if target, err := os.Readlink(filepath.Join(dir, "big.zip")); target != AbsentTarget {
		t.Errorf("got %q, %v", target, err)
	}
}

func TestPathInsideDotGit(t *testing.T) {
	f := newFixture(t)
	cmd := exec.Command("git", "-C", f.dir, "mktree")
	cmd.Stdin = strings.NewReader("040000 tree " + f.git("rev-parse", "HEAD^{tree}") + "\t.git\n")
	tree, err := cmd.Output()
	must(t, err)
	commit := f.git("commit-tree", "-m", "bad", strings.TrimSpace(string(tree)))
	if _, _, err := clone(t, "file://"+f.dir, commit, Options{}); err == nil || !strings.Contains(err.Error(), `".git"`) {
		t.Errorf("got %v", err)
	}
}

func TestSizeLimitCountsUnpackedFiles(t *testing.T) {
	f := newFixture(t)
	f.commit("zeros", strings.Repeat("0", 1<<20))
	_, _, err := clone(t, serve(t, f.backend().ServeHTTP)+"/repo.git", "", Options{MaxBytes: 100_000})
	wantError(t, err, ErrLimit, "MAX_CLONE_BYTES=100000")
}
