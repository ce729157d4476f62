package outfolder

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/stackferry/stackferry/internal/report"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// resultOf returns a result with a stack for each root, whose template holds text.
func resultOf(t *testing.T, text string, roots ...string) Result {
	result := Result{Report: &report.Report{}, Files: map[string][]byte{report.PageName: []byte(text)}}
	for _, root := range roots {
		stack := report.Stack{Repo: text, Root: root, Status: report.Complete, Template: path.Join(root, "template.yaml")}
		result.Report.Stacks = append(result.Report.Stacks, stack)
		result.Files[stack.Template] = []byte(text)
	}
	return encoded(t, result)
}

func encoded(t *testing.T, result Result) Result {
	data, err := result.Report.Encode()
	must(t, err)
	result.Files[report.FileName] = data
	return result
}

// write returns the notices.
func write(t *testing.T, dir string, result Result) string {
	t.Helper()
	var notices []string
	must(t, Write(t.Context(), dir, result, func(notice string) { notices = append(notices, notice) }))
	return strings.Join(notices, "\n")
}

func put(t *testing.T, dir, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
}

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	}))
	return files
}

func textsOf(result Result) map[string]string {
	files := map[string]string{}
	for name, data := range result.Files {
		files[name] = string(data)
	}
	return files
}

func wantContents(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	if diff := cmp.Diff(want, contents(t, dir)); diff != "" {
		t.Error(diff)
	}
}

func TestUsersFilesAreNeverReplaced(t *testing.T) {
	for file, named := range map[string]string{
		"a/template.yaml":       "template.yaml",
		"a/template.yaml/notes": "template.yaml",
		"a":                     "a;",
		"report.json":           "report.json",
		"report.html":           "report.html",
	} {
		dir := t.TempDir()
		put(t, dir, file, `{"format": 1}`)
		err := Write(t.Context(), dir, resultOf(t, "new", "a", "b"), nil)
		if err == nil || !strings.Contains(err.Error(), named) {
			t.Errorf("%s: got %v", file, err)
		}
		wantContents(t, dir, map[string]string{file: `{"format": 1}`})
	}
}

func TestTheSameContentIsNoObstacle(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "a/template.yaml", "new")
	result := resultOf(t, "new", "a")
	write(t, dir, result)
	wantContents(t, dir, textsOf(result))
}

func TestARunThatStopsHalfwayBlocksNothing(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, resultOf(t, "first", "a"))
	// The second run moves b into place, and then cannot make a folder where it has put a file.
	second := resultOf(t, "second", "b", "b/template.yaml")
	if Write(t.Context(), dir, second, nil) == nil || contents(t, dir)["b/template.yaml"] != "second" {
		t.Fatal("the second run did not stop halfway")
	}
	third := resultOf(t, "third", "c")
	write(t, dir, third)
	wantContents(t, dir, textsOf(third))
}

func TestRunsAtOnceDoNotMix(t *testing.T) {
	dir := t.TempDir()
	results := map[string]Result{}
	var group errgroup.Group
	for i := range 4 {
		name := fmt.Sprint("run", i)
		result := resultOf(t, name, "a", "b", "c", name)
		results[name] = result
		group.Go(func() error { return Write(t.Context(), dir, result, func(string) {}) })
	}
	must(t, group.Wait())
	wantContents(t, dir, textsOf(results[contents(t, dir)[report.PageName]]))
}

// heldFolder names a folder that the test program is to lock until it is killed.
const heldFolder = "OUTFOLDER_TEST_HOLD"

func TestMain(m *testing.M) {
	dir := os.Getenv(heldFolder)
	if dir == "" {
		os.Exit(m.Run())
	}
	held, err := tryLock(dir)
	fmt.Println(err)
	_, _ = io.Copy(io.Discard, os.Stdin)
	_ = held.Close()
}

func TestALockEndsWithItsProcess(t *testing.T) {
	dir := t.TempDir()
	holder := exec.CommandContext(t.Context(), os.Args[0])
	holder.Env = append(os.Environ(), heldFolder+"="+dir)
	_, err := holder.StdinPipe()
	must(t, err)
	said, err := holder.StdoutPipe()
	must(t, err)
	must(t, holder.Start())
	if line, _ := bufio.NewReader(said).ReadString('\n'); line != "<nil>\n" {
		t.Fatalf("the holder says %q", line)
	}
	result := resultOf(t, "new", "a")

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	if err := Write(ctx, dir, result, func(string) { interrupt() }); !errors.Is(err, errLocked) {
		t.Fatalf("while the folder is held: %v", err)
	}
	must(t, Write(t.Context(), dir, result, func(string) { must(t, holder.Process.Kill()) }))
	_ = holder.Wait() // it was killed
	wantContents(t, dir, textsOf(result))
}

const parametersFile = "a/parameters.json"

// kitResult returns a result whose file of parameters holds generated, and whose template declares some names.
func kitResult(t *testing.T, generated string, declared ...string) Result {
	result := resultOf(t, "Parameters: {"+strings.Join(declared, ": {}, ")+": {}}", "a")
	result.Report.Stacks[0].Import = &report.Import{Parameters: parametersFile}
	result.Files[parametersFile] = []byte(generated)
	return encoded(t, result)
}

// forms spell NAME=VALUE pairs as each kind of file does.
var forms = map[string]func(pairs ...string) string{
	"list": func(pairs ...string) string {
		return "[" + spell(`{"ParameterKey": %q, "ParameterValue": %q}`, pairs) + "]"
	},
	"section": func(pairs ...string) string { return `{"parameters": {` + spell("%q: %q", pairs) + "}}" },
}

func spell(format string, pairs []string) string {
	var entries []string
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		entries = append(entries, fmt.Sprintf(format, name, value))
	}
	return strings.Join(entries, ", ")
}

func TestTypedValues(t *testing.T) {
	for name, form := range forms {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			step := func(result Result, wantNotice string, wantPairs ...string) {
				t.Helper()
				notices := write(t, dir, result)
				if !strings.Contains(notices, wantNotice) || strings.Contains(notices, "s3<ret") {
					t.Errorf("want a notice with %q and no value, got %q", wantNotice, notices)
				}
				got := contents(t, dir)[parametersFile]
				if want := form(wantPairs...); strings.Join(strings.Fields(got), "") != strings.ReplaceAll(want, " ", "") {
					t.Fatalf("got %s, want %s", got, want)
				}
			}
			step(kitResult(t, form("Env=<a>", "Size=1"), "Env", "Key", "Size"), "", "Env=<a>", "Size=1")
			put(t, dir, parametersFile, "\ufeff"+form("Env=<a>", "Key=s3<ret", "Size=9")+"\r\n")

			// Generated values follow the conversion, and typed ones stay.
			changed := kitResult(t, form("Env=b", "Size=1"), "Env", "Key", "Size")
			step(changed, "for Size, although", "Env=b", "Key=s3<ret", "Size=9")
			// They outlast runs without their stack.
			step(resultOf(t, "other", "b"), "is left for the values", "Env=b", "Key=s3<ret", "Size=9")
			step(resultOf(t, "other", "a"), "is left for the values", "Env=b", "Key=s3<ret", "Size=9")
			step(changed, "typed for Key", "Env=b", "Key=s3<ret", "Size=9")
			// The value of a renamed parameter goes to a copy, which no later run touches.
			put(t, dir, "a/parameters.saved-1.json", "taken")
			step(kitResult(t, form("Env=b"), "Env", "NewKey"), "parameters.saved-2.json", "Env=b")
			other := resultOf(t, "other", "b")
			write(t, dir, other)
			left := contents(t, dir)
			maps.DeleteFunc(left, func(name, _ string) bool { return other.Files[name] != nil })
			if len(left) != 2 || left["a/parameters.saved-1.json"] != "taken" || !strings.Contains(left["a/parameters.saved-2.json"], "s3<ret") {
				t.Errorf("left: %v", left)
			}
		})
	}
}

func TestValuesWithoutARecordCountAsTyped(t *testing.T) {
	dir := t.TempDir()
	list := forms["list"]
	for name, text := range textsOf(kitResult(t, list("Env=typed", "Key=typed"), "Env", "Key")) {
		put(t, dir, name, text)
	}
	write(t, dir, kitResult(t, list("Env=new"), "Env", "Key"))
	if got := contents(t, dir)[parametersFile]; got != list("Env=typed", "Key=typed") {
		t.Errorf("got %s", got)
	}
}

func TestValuesThatCannotBeMergedAreCopied(t *testing.T) {
	list := forms["list"]
	for _, typed := range []string{
		`[{"ParameterKey": "Key", "ParameterValue": "x"},]`,
		list("Key=x", "Key=y"),
		`[{"ParameterKey": "Key", "ParameterValue": "caf` + "\xe9" + `"}]`,
		`["Key=x"]`,
		`{"Key": "x"}`,
		forms["section"]("Key=x"),
	} {
		dir := t.TempDir()
		write(t, dir, kitResult(t, list(), "Key"))
		put(t, dir, parametersFile, typed)
		notices := write(t, dir, kitResult(t, list(), "Key"))
		if got := contents(t, dir); got["a/parameters.saved-1.json"] != typed || !strings.Contains(notices, "saved-1") {
			t.Errorf("%s: got %v and %q", typed, got, notices)
		}
	}
}
