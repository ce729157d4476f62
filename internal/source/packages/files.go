// Package packages fetches the remote modules that a root calls, and shows them
// among the repository's files. A package is what one source leads to, a clone or
// an archive; a module is a folder in it.
package packages

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/storage"
)

// mountPoint is where packages appear among a repository's files, each under its snapshot's id.
const mountPoint = ".stackferry/modules/"

// Module is the folder of a fetched module in Files, or the Problem for which there is none. It is stored.
type Module struct {
	Dir     string
	Problem string
}

// Files is a repository's files together with the packages that were added. It is safe for concurrent use.
type Files struct {
	own  fs.FS
	open func(id string) *snapshot.Tree
	// trees holds the *snapshot.Tree of each package, by its id.
	trees sync.Map
}

// NewFiles returns a repository's own files, with no package yet.
func NewFiles(ctx context.Context, store storage.Store, own fs.FS) *Files {
	open := func(id string) *snapshot.Tree { return snapshot.Open(ctx, store, id) }
	return &Files{own: own, open: open}
}

// Add makes the package that holds a module readable.
func (f *Files) Add(module Module) {
	if id, _, ok := splitPackage(module.Dir); ok {
		f.trees.LoadOrStore(id, f.open(id))
	}
}

// Err returns the faults of the store that were met while reading packages.
func (f *Files) Err() error {
	var faults []error
	for _, tree := range f.trees.Range {
		faults = append(faults, tree.(*snapshot.Tree).Err())
	}
	return errors.Join(faults...)
}

// splitPackage returns the package that a path lies in, and the path within it.
func splitPackage(name string) (id, within string, ok bool) {
	name, ok = strings.CutPrefix(name, mountPoint)
	if !ok {
		return "", "", false
	}
	id, within, _ = strings.Cut(name, "/")
	return id, path.Join(".", within), true
}

// route returns the files that hold a path, and its name there.
func (f *Files) route(name string) (fs.FS, string) {
	if id, within, ok := splitPackage(name); ok {
		if tree, added := f.trees.Load(id); added {
			return tree.(*snapshot.Tree), within
		}
	}
	return f.own, name
}

// Open implements fs.FS.
func (f *Files) Open(name string) (fs.File, error) {
	files, name := f.route(name)
	return files.Open(name)
}

// Stat implements fs.StatFS.
func (f *Files) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.route(name)) }

// ReadDir implements fs.ReadDirFS.
func (f *Files) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(f.route(name)) }

// ReadFile implements fs.ReadFileFS.
func (f *Files) ReadFile(name string) ([]byte, error) { return fs.ReadFile(f.route(name)) }
