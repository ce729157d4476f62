package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/template/merge"
)

// TestMergeCorpus holds the command to what merge.py printed for the same arguments.
func TestMergeCorpus(t *testing.T) {
	corpus := testenv.Shared(t, "corpus", "merge")
	read := func(t *testing.T, name string) []byte {
		t.Helper()
		data, err := os.ReadFile(filepath.Join(corpus, name))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	parse := func(t *testing.T, data []byte) *value.Value {
		t.Helper()
		doc, err := merge.Parse(data, "template", limits.Default())
		if err != nil {
			t.Fatal(err)
		}
		return doc
	}
	var cases []struct {
		Name, Cwd, Expected string
		Args, Names         []string
	}
	if err := json.Unmarshal(read(t, "cases.json"), &cases); err != nil || len(cases) == 0 {
		t.Fatalf("%d cases: %v", len(cases), err)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			t.Chdir(filepath.Join(corpus, c.Cwd))
			var stdout, stderr bytes.Buffer
			cmd := mergeCommand()
			cmd.SilenceErrors, cmd.SilenceUsage = true, true
			cmd.SetOut(&stdout)
			cmd.SetErr(&stderr)
			cmd.SetArgs(c.Args)
			err := cmd.Execute()
			if c.Expected == "error" {
				if err == nil || stdout.Len() > 0 {
					t.Fatalf("error %v, and %d bytes of output", err, stdout.Len())
				}
				var errorLines string
				for line := range strings.Lines(stderr.String()) {
					if strings.HasPrefix(line, "error:") {
						errorLines += line
					}
				}
				for _, name := range c.Names {
					if !strings.Contains(errorLines, name) {
						t.Errorf("%s is not named in:\n%s", name, errorLines)
					}
				}
				return
			}
			if err != nil {
				t.Fatalf("%v\n%s", err, &stderr)
			}
			lines := func(data []byte) []string {
				return strings.Split(string(template.Render(parse(t, data), template.JSON)), "\n")
			}
			if diff := cmp.Diff(lines(read(t, c.Expected)), lines(stdout.Bytes())); diff != "" {
				t.Error(diff)
			}
		})
	}
}
