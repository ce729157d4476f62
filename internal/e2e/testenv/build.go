package testenv

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// Build compiles commands of this module, such as "submit", into dir.
//
// The test cache cannot see what a child process reads, so it would answer
// "ok (cached)" however the commands had changed. Build therefore opens their
// sources itself. Call it from a test and not from TestMain: go test records
// only what is opened once m.Run has started.
func Build(tb testing.TB, dir string, commands ...string) {
	tb.Helper()
	var packages []string
	for _, name := range commands {
		packages = append(packages, "./cmd/"+name)
	}
	for _, path := range sources(tb, packages) {
		file, err := os.Open(path)
		if err != nil {
			tb.Fatal(err)
		}
		file.Close()
	}
	flags := []string{"build", "-buildvcs=false", "-ldflags=-s -w", "-o", dir + string(filepath.Separator)}
	runGo(tb, slices.Concat(flags, packages)...)
}

// sources lists the files and folders of this module that decide what some packages
// compile to. For a folder, the cache notes the name, size and time of each entry,
// so it also notices a file that is added. Other modules are pinned by go.sum.
func sources(tb testing.TB, packages []string) []string {
	tb.Helper()
	paths := []string{Repo(tb, "go.mod"), Repo(tb, "go.sum")}
	listing := runGo(tb, slices.Concat([]string{"list", "-buildvcs=false", "-deps", "-json=Dir,Module,EmbedFiles"}, packages)...)
	decoder := json.NewDecoder(bytes.NewReader(listing))
	for decoder.More() {
		var listed struct {
			Dir        string
			Module     struct{ Main bool }
			EmbedFiles []string
		}
		if err := decoder.Decode(&listed); err != nil {
			tb.Fatal(err)
		}
		if !listed.Module.Main {
			continue
		}
		paths = append(paths, listed.Dir)
		for _, name := range listed.EmbedFiles {
			for folder := filepath.Dir(name); folder != "."; folder = filepath.Dir(folder) {
				paths = append(paths, filepath.Join(listed.Dir, folder))
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// runGo runs the go command at the top of the checkout, and returns what it prints.
func runGo(tb testing.TB, args ...string) []byte {
	tb.Helper()
	var complaints bytes.Buffer
	cmd := exec.Command(Program(tb, "go"), args...)
	cmd.Dir = Repo(tb)
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err != nil {
		tb.Fatalf("%s: %v\n%s", cmd, err, &complaints)
	}
	return output
}
