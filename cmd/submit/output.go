package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/textfile"
)

const (
	defaultOut = "out"
	// partialSuffix ends the name of a file while it is written.
	partialSuffix = ".partial"
	// regularFile is the type of a file that is no folder, link or device.
	regularFile fs.FileMode = 0
)

var errOutWithoutWait = usagef("--no-wait writes no files; give --out to `submit download JOB`")

// checkOut refuses, before any work is done, an --out that cannot be a folder.
func checkOut(out string) error {
	info, err := os.Stat(out)
	isFile := err == nil && !info.IsDir()
	if out == "" || isFile {
		return usagef("--out %q is not a folder", out)
	}
	return nil
}

// resolve returns the real path of a file that need not exist yet.
func resolve(name string) string {
	if abs, err := filepath.Abs(name); err == nil {
		name = abs
	}
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(resolve(parent), filepath.Base(name))
	}
	return name
}

// within returns dir's path in a local repository, if it lies there.
func within(repo, dir string) (string, bool) {
	if repo == "" || dir == "" || git.IsURL(repo) {
		return "", false
	}
	rel, err := filepath.Rel(resolve(repo), resolve(dir))
	return filepath.ToSlash(rel), err == nil && filepath.IsLocal(rel)
}

// skipOutput returns the output folder as one that the job must not read, if it
// lies in the repository. A folder of source is refused: skipping it would lose roots.
func skipOutput(repo, out string) ([]string, error) {
	rel, inside := within(repo, out)
	if !inside {
		return nil, nil
	}
	if rel == "." || holdsSource(out) {
		return nil, usagef("--out %s holds the repository's Terraform files; give the output a folder of its own", out)
	}
	return []string{rel}, nil
}

// holdsSource reports whether a folder has Terraform files that no run put there.
func holdsSource(out string) bool {
	files := os.DirFS(out)
	published := previousFiles(files)
	found := false
	_ = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
		if textfile.IsSource(name) && !slices.Contains(published, name) {
			found = true
			return fs.SkipAll
		}
		return nil
	})
	return found
}

// previousFiles lists what an earlier run wrote, by its report, which comes last.
func previousFiles(out fs.FS) []string {
	data, err := fs.ReadFile(out, report.FileName)
	if err != nil {
		return nil
	}
	previous, err := report.Decode(data)
	if err != nil {
		return nil
	}
	return append(previous.Files(), report.FileName)
}

// writeOutput replaces an earlier run's files in dir, and touches no others. No
// path or link leads outside dir. The report goes last.
func writeOutput(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range previousFiles(root.FS()) {
		if _, current := files[name]; current {
			continue
		}
		if err := removeStale(root, name); err != nil {
			return err
		}
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if name != report.FileName {
			group.Go(func() error { return replace(root, name, files[name]) })
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if data, ok := files[report.FileName]; ok {
		return replace(root, report.FileName, data)
	}
	return nil
}

// removeStale removes a file, and the folders that this leaves empty. It leaves links alone.
func removeStale(root *os.Root, name string) error {
	if !hasType(root, name, regularFile) {
		return nil
	}
	err := root.Remove(name)
	for dir := path.Dir(name); dir != "." && hasType(root, dir, fs.ModeDir); dir = path.Dir(dir) {
		_ = root.Remove(dir) // it stays if it holds anything
	}
	return err
}

// hasType reports whether a path exists and is of a type, without following a link.
func hasType(root *os.Root, name string, want fs.FileMode) bool {
	info, err := root.Lstat(name)
	return err == nil && info.Mode().Type() == want
}

// replace writes a file so that a reader sees the old content or the new.
func replace(root *os.Root, name string, data []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	temp := name + partialSuffix
	err := root.WriteFile(temp, data, 0o644)
	if err == nil {
		err = root.Rename(temp, name)
	}
	if err == nil {
		return nil
	}
	if removeErr := root.Remove(temp); !errors.Is(removeErr, fs.ErrNotExist) {
		return errors.Join(err, removeErr)
	}
	return err
}
