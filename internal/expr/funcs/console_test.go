package funcs

import (
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
)

var (
	update    = flag.Bool("update", false, "record the results in testdata/cases from the real consoles")
	pluginDir = flag.String("plugin-dir", "", "a provider mirror that holds hashicorp/aws, to check aws.tsv too")
)

// releases are the ones that the results were recorded from.
var releases = map[string]string{"terraform": "1.15.", "tofu": "1.11."}

type console struct{ program, dir string }

func newConsole(t *testing.T, name string) console {
	t.Helper()
	c := console{testenv.Program(t, name), t.TempDir()}
	if version := c.run(t, "", "version"); !strings.Contains(version, " v"+releases[name]) {
		testenv.Missing(t, name+" "+releases[name]+"x first on PATH")
	}
	return c
}

func (c console) run(t *testing.T, input string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), c.program, args...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = c.dir, strings.NewReader(input), &stderr
	cmd.Env = []string{"CHECKPOINT_DISABLE=1", "AWS_EC2_METADATA_DISABLED=true", "HOME=" + c.dir, "PATH=" + os.Getenv("PATH")}
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s%s", c.program, args, err, out, stderr.String())
	}
	return string(out)
}

// configure writes the local values that outcomes reads.
func (c console) configure(t *testing.T, providers string, cases []testCase) {
	t.Helper()
	var values, encoded strings.Builder
	for _, tc := range cases {
		fmt.Fprintf(&values, "try(%s, false),\n", tc.expr)
		fmt.Fprintf(&encoded, "try(base64encode(jsonencode(%s)), \"error\"),\n", tc.expr)
	}
	config := fmt.Sprintf("terraform {\nrequired_providers {\n%s\n}\n}\nlocals {\nvalues = [\n%s]\nencoded = [\n%s]\n}\n",
		providers, values.String(), encoded.String())
	if err := os.WriteFile(filepath.Join(c.dir, "main.tf"), []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(filepath.Join(c.dir, "files"), os.DirFS("testdata/files")); err != nil {
		t.Fatal(err)
	}
}

// elements splits the tuple, or tuple type, that the console prints for expr.
// It drops their line breaks, indentation and trailing commas.
func (c console) elements(t *testing.T, expr string, count int) []string {
	t.Helper()
	lines := strings.Split(strings.TrimSpace(c.run(t, expr+"\n", "console")), "\n")
	if len(lines) < 3 {
		t.Fatalf("%s gave %q", expr, lines)
	}
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
	tidy := strings.NewReplacer(",]", "]", ",}", "}", ",)", ")", ": ", ":")
	var elements []string
	var pending string
	for _, line := range lines[1 : len(lines)-1] {
		pending += strings.TrimSpace(line)
		if whole, ok := strings.CutSuffix(pending, ","); ok && indent(line) == indent(lines[1]) {
			elements, pending = append(elements, tidy.Replace(whole)), ""
		}
	}
	if len(elements) != count {
		t.Fatalf("%s gave %d elements, want %d:\n%s", expr, len(elements), count, strings.Join(lines, "\n"))
	}
	return elements
}

// outcomes takes two runs, as the console's type function must stand alone.
func (c console) outcomes(t *testing.T, count int) []string {
	t.Helper()
	results, types := c.elements(t, "local.encoded", count), c.elements(t, "type(local.values)", count)
	for i, result := range results {
		switch result {
		case `"error"`:
			results[i] = "error"
		case "(known after apply)":
			results[i] = "unknown"
		default:
			text, err := base64.StdEncoding.DecodeString(strings.Trim(result, `"`))
			if err != nil {
				t.Fatalf("result %d is %s: %v", i, result, err)
			}
			results[i] = string(text) + "\t" + types[i]
		}
	}
	return results
}

func TestStoredResultsAgainstConsole(t *testing.T) {
	for _, suite := range []struct{ name, program, providers string }{
		{"terraform", "terraform", `terraform = { source = "terraform.io/builtin/terraform" }`},
		{"evaluator", "terraform", ""},
		{"impure", "terraform", ""},
		{"aws", "terraform", `aws = { source = "hashicorp/aws" }`},
		{"tofu", "tofu", ""},
	} {
		if suite.name == "aws" && *pluginDir == "" {
			continue
		}
		t.Run(suite.name, func(t *testing.T) {
			c := newConsole(t, suite.program)
			recorded, cases := readCases(t, suite.name)
			c.configure(t, suite.providers, cases)
			if suite.name == "aws" {
				c.run(t, "", "init", "-plugin-dir="+*pluginDir)
			}
			for i, got := range c.outcomes(t, len(cases)) {
				recorded += cases[i].expr + "\t" + got + "\n"
				if got != cases[i].want && !*update {
					t.Errorf("%s\nconsole %s\n stored %s", cases[i].expr, got, cases[i].want)
				}
			}
			if *update {
				if err := os.WriteFile(casePath(suite.name), []byte(recorded), 0o600); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestNamesAgainstMetadata(t *testing.T) {
	names := Names()
	for program := range releases {
		t.Run(program, func(t *testing.T) {
			var metadata struct {
				Signatures map[string]json.RawMessage `json:"function_signatures"`
			}
			out := newConsole(t, program).run(t, "", "metadata", "functions", "-json")
			if err := json.Unmarshal([]byte(out), &metadata); err != nil || len(metadata.Signatures) == 0 {
				t.Fatalf("no functions in %q: %v", out, err)
			}
			for name := range metadata.Signatures {
				if !slices.Contains(names, bareName(name)) {
					t.Errorf("Names lacks %s", name)
				}
			}
		})
	}
}
