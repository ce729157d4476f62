// Package repofs shows a repository's files as the conversion may see them.
package repofs

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// maxPointerBytes is the size below which Git LFS takes a file for a pointer.
const maxPointerBytes = 1024

var errPointer = errors.New("it is a Git LFS pointer, not the file's content; run `git lfs pull` in a clone and give --repo that folder")

// View returns files in which the skipped folders are absent, and a Git LFS pointer
// cannot be read: its text would pass for the file's content.
func View(files fs.FS, skip []string) fs.FS {
	return repository{files: files, skip: skip}
}

// repository is the fs.FS that View returns.
type repository struct {
	files fs.FS
	skip  []string
}

func (r repository) skipped(name string) bool {
	return slices.ContainsFunc(r.skip, func(dir string) bool { return name == dir || strings.HasPrefix(name, dir+"/") })
}

func absent(name string) error { return &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist} }

func (r repository) Open(name string) (fs.File, error) {
	info, err := r.Stat(name)
	if err != nil {
		return nil, err
	}
	// Only its content shows that a file is a pointer.
	if !info.IsDir() {
		if _, err := r.ReadFile(name); err != nil {
			return nil, err
		}
	}
	return r.files.Open(name)
}

func (r repository) Stat(name string) (fs.FileInfo, error) {
	if r.skipped(name) {
		return nil, absent(name)
	}
	return fs.Stat(r.files, name)
}

func (r repository) ReadDir(name string) ([]fs.DirEntry, error) {
	if r.skipped(name) {
		return nil, absent(name)
	}
	entries, err := fs.ReadDir(r.files, name)
	skipped := func(entry fs.DirEntry) bool { return r.skipped(path.Join(name, entry.Name())) }
	return slices.DeleteFunc(slices.Clone(entries), skipped), err
}

func (r repository) ReadFile(name string) ([]byte, error) {
	if r.skipped(name) {
		return nil, absent(name)
	}
	data, err := fs.ReadFile(r.files, name)
	if isPointer(data) {
		return nil, &fs.PathError{Op: "read", Path: name, Err: errPointer}
	}
	return data, err
}

func isPointer(data []byte) bool {
	return len(data) < maxPointerBytes &&
		bytes.HasPrefix(data, []byte("version https://git-lfs.github.com/spec/")) &&
		bytes.Contains(data, []byte("\noid "))
}
