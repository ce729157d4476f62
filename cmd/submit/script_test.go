package main

import (
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"submit": main}) }

var gitEnv = []string{
	"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull,
	"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
}

func TestScripts(t *testing.T) {
	testenv.Program(t, "git")
	examples := testenv.Repo(t, "examples")
	forbidden := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		t.Error("a server outside the allow list was contacted")
		w.WriteHeader(http.StatusNotFound)
	}))
	t.Cleanup(forbidden.Close)
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, gitEnv...)
			env.Setenv("FORBIDDEN", forbidden.Listener.Addr().String())
			env.Setenv("EXAMPLES", examples)
			env.Setenv("STACKFERRY_CACHE_DIR", filepath.Join(env.WorkDir, ".cache"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "nowhere": nowhere, "capture": capture},
		// [has:PROGRAM] is false for a missing program, unless CI is set, where the script must run.
		Condition: func(condition string) (bool, error) {
			program, ok := strings.CutPrefix(condition, "has:")
			if !ok {
				return false, errors.New("unknown condition " + condition)
			}
			_, err := exec.LookPath(program)
			return err == nil || os.Getenv("CI") != "", nil
		},
	})
}

// exits runs a program that must end with a given status: exits STATUS PROGRAM ARG...
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// nowhere fails if the last program's output, or a file under a folder, holds a text: nowhere TEXT DIR
func nowhere(ts *testscript.TestScript, _ bool, args []string) {
	if strings.Contains(ts.ReadFile("stdout")+ts.ReadFile("stderr"), args[0]) {
		ts.Fatalf("the output holds %s", args[0])
	}
	ts.Check(filepath.WalkDir(ts.MkAbs(args[1]), func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.Contains(ts.ReadFile(name), args[0]) {
			ts.Fatalf("%s holds %s", name, args[0])
		}
		return err
	}))
}

// capture sets a variable to the last program's output: capture NAME
func capture(ts *testscript.TestScript, _ bool, args []string) {
	ts.Setenv(args[0], strings.TrimSpace(ts.ReadFile("stdout")))
}
