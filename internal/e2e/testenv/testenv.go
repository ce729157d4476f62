// Package testenv builds the commands for tests, and finds what some tests need from outside the repository.
// Where a thing is missing the test is skipped, or fails if CI is set.
package testenv

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Missing ends a test that cannot run here.
func Missing(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatalf("CI is set, but this test needs %s", what)
	}
	tb.Skipf("needs %s", what)
}

// Program returns the path of a program on PATH.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(tb, name+" on PATH")
	}
	return path
}

// Python returns the interpreter that is meant to have moto and boto3. It is Missing unless it has the modules.
func Python(tb testing.TB, modules ...string) string {
	tb.Helper()
	python := Program(tb, cmp.Or(os.Getenv("STACKFERRY_TEST_PYTHON"), "python3"))
	for _, module := range modules {
		if exec.CommandContext(tb.Context(), python, "-c", "import "+module).Run() != nil {
			Missing(tb, "a Python with "+module)
		}
	}
	return python
}

// Repo returns a path inside the checkout.
func Repo(tb testing.TB, parts ...string) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return filepath.Join(append([]string{dir}, parts...)...)
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			tb.Fatal("no go.mod above the working directory")
		}
		dir = parent
	}
}

// Shared returns a path inside the folder of corpora and outside judges that
// lies beside the checkout.
func Shared(tb testing.TB, parts ...string) string {
	tb.Helper()
	path := Repo(tb, append([]string{"..", "shared"}, parts...)...)
	if _, err := os.Stat(path); err != nil {
		Missing(tb, filepath.Join(append([]string{"..", "shared"}, parts...)...))
	}
	return path
}
