package merge

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

// input is a template with its includes expanded.
type input struct {
	origin
	doc *value.Value
}

// origin says where a template and its parts came from.
type origin struct {
	// path is as it was typed.
	path string
	// included holds the resources that came by FileInclude, which take no role.
	included map[string]bool
}

// folder is a tree that includes may read.
type folder struct {
	files fs.FS
	// label goes before its paths in messages.
	label string
}

// file is a file in a folder.
type file struct {
	folder
	name string
}

func (f file) String() string { return path.Join(f.label, f.name) }

// readInputs reads the templates that the command line names. The error joins that of each.
func readInputs(paths []string, o Options) (inputs []input, err error) {
	opened := openFolders{}
	defer func() { err = errors.Join(err, opened.close()) }()
	working, err := opened.open(".")
	if err != nil {
		return nil, err
	}
	included, err := opened.open(o.IncludeDir)
	if err != nil {
		return nil, fmt.Errorf("--included-template-dir: %w", err)
	}
	ld := newLoader(o.Limits, working, included)
	var errs []error
	for _, path := range paths {
		in, err := readInput(path, ld, opened)
		inputs = append(inputs, in)
		errs = append(errs, err)
	}
	return inputs, errors.Join(errs...)
}

// readInput reads a template from anywhere, as the user has named it. Only includes are confined.
func readInput(path string, ld *loader, opened openFolders) (input, error) {
	r, err := os.Open(path)
	if err != nil {
		return input{}, err
	}
	doc, err := parseAndClose(r, path, ld.limits)
	if err != nil {
		return input{}, err
	}
	f, err := opened.locate(path)
	if err != nil {
		return input{}, err
	}
	doc, included, err := ld.expand(doc, f)
	if err != nil {
		return input{}, err
	}
	return input{origin: origin{path: path, included: included}, doc: doc}, nil
}

func parseAndClose(r io.ReadCloser, name string, l limits.Limits) (*value.Value, error) {
	// One byte more than the limit lets Parse see that the file is over it.
	data, readErr := io.ReadAll(io.LimitReader(r, int64(l.FileBytes)+1))
	if err := errors.Join(readErr, r.Close()); err != nil {
		return nil, err
	}
	return Parse(data, name, l)
}

// openFolders holds folders of the disk by path, each opened so that no read can leave it.
type openFolders map[string]*os.Root

func (o openFolders) open(dir string) (folder, error) {
	dir = filepath.Clean(dir)
	if o[dir] == nil {
		root, err := os.OpenRoot(dir)
		if err != nil {
			return folder{}, err
		}
		o[dir] = root
	}
	return folder{files: o[dir].FS(), label: filepath.ToSlash(dir)}, nil
}

// locate returns a path as a file of the working folder if it is below that, and otherwise of its own.
func (o openFolders) locate(path string) (file, error) {
	if filepath.IsLocal(path) {
		working, err := o.open(".")
		return file{folder: working, name: filepath.ToSlash(filepath.Clean(path))}, err
	}
	own, err := o.open(filepath.Dir(path))
	return file{folder: own, name: filepath.Base(path)}, err
}

func (o openFolders) close() error {
	var errs []error
	for _, root := range inOrder(o) {
		errs = append(errs, root.Close())
	}
	return errors.Join(errs...)
}
