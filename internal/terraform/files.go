package terraform

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/stackferry/stackferry/internal/eval"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
)

// checkoutMark starts the made-up absolute path of the repository, which
// path.cwd and abspath() give. It serves basename() and the file functions, and
// may not reach a template.
const checkoutMark = "/stackferry-checkout"

// rootFiles is the repository as the file functions see it from a root's folder.
type rootFiles struct {
	files fs.FS
	root  string
	// top is the made-up absolute path of the repository.
	top      string
	maxBytes int
}

// Locate returns a path relative to the repository. It may lead outside.
func (f rootFiles) Locate(name string) string {
	if rest, ok := strings.CutPrefix(path.Clean(name)+"/", f.top+"/"); ok {
		return path.Clean(rest)
	}
	if path.IsAbs(name) || strings.HasPrefix(name, "~") {
		return "../" + name
	}
	return path.Join(f.root, name)
}

func (f rootFiles) within(name string, do func(located string) error) error {
	located := f.Locate(name)
	if !fs.ValidPath(located) {
		return fmt.Errorf("%s %s: it lies outside the repository; copy it in", name, eval.Unreadable)
	}
	err := do(located)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s %s: %w", name, eval.Unreadable, err)
	}
	return err
}

func (f rootFiles) ReadFile(name string) (data []byte, err error) {
	err = f.within(name, func(located string) (err error) {
		if data, err = fs.ReadFile(f.files, located); len(data) > f.maxBytes {
			return limits.Exceeded(limits.FileBytes, f.maxBytes, located)
		}
		return err
	})
	return data, err
}

func (f rootFiles) Stat(name string) (isDir bool, err error) {
	err = f.within(name, func(located string) error {
		info, err := fs.Stat(f.files, located)
		isDir = err == nil && info.IsDir()
		return err
	})
	return isDir, err
}

func (f rootFiles) Walk(dir string) (names []string, err error) {
	err = f.within(dir, func(located string) error {
		return fs.WalkDir(f.files, located, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			if entry.Type()&fs.ModeSymlink != 0 {
				if info, err := fs.Stat(f.files, name); err != nil || info.IsDir() {
					return err
				}
			}
			names = append(names, strings.TrimPrefix(name, located+"/"))
			return nil
		})
	})
	return names, err
}

func (f rootFiles) absolute(name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(f.top, f.root, name)
}

// relative returns the way from the root's folder to another, as path.module gives it.
func (f rootFiles) relative(dir string) string {
	up := ""
	for from := f.root; ; from, up = path.Dir(from), up+"../" {
		if rest, ok := strings.CutPrefix(dir+"/", from+"/"); ok {
			return path.Clean(up + rest)
		} else if from == "." {
			return path.Clean(up + dir)
		}
	}
}

// abspath is Terraform's function of that name, within the made-up checkout.
func (r *run) abspath(e *eval.Evaluator, args []*graph.Value) *graph.Value {
	if len(args) != 1 || !e.Shape(args[0]).Scalar() {
		return eval.Unknown("abspath()", args...)
	}
	r.absoluteSeen = true
	return graph.Str(r.files.absolute(e.Shape(args[0]).Text)).DerivedFrom(args...)
}

// withoutCheckout makes text opaque that holds the made-up path.
func (r *run) withoutCheckout(v *graph.Value) *graph.Value {
	if !r.absoluteSeen {
		return v
	}
	if v.Kind == graph.String && strings.Contains(v.Text, checkoutMark) {
		return graph.NewOpaque("it holds an absolute path of the machine that runs Terraform", v).Typed(v.TypeOf())
	}
	return v.MapItems(func(_ int, item *graph.Value) *graph.Value { return r.withoutCheckout(item) })
}
