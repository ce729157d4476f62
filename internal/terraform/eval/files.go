package eval

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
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
		return fmt.Errorf("%s %s: it lies outside the repository; copy it in", name, expr.Unreadable)
	}
	err := do(located)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s %s: %w", name, expr.Unreadable, err)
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

// maxWalked bounds a walk, which links between folders can make endless.
const maxWalked = 2_000_000

func (f rootFiles) Walk(dir string, want func(funcs.Entry) bool) (names []string, err error) {
	walked := 0
	var walk func(top, below string) error
	walk = func(top, below string) error {
		entries, err := fs.ReadDir(f.files, path.Join(top, below))
		if walked += 1 + len(entries); err != nil {
			return err
		} else if walked > maxWalked {
			return limits.Fixed("the folder", "2,000,000 entries")
		}
		for _, entry := range entries {
			e := funcs.Entry{Name: path.Join(below, entry.Name()), Folder: entry.IsDir(), Link: entry.Type()&fs.ModeSymlink != 0}
			if e.Link {
				info, err := fs.Stat(f.files, path.Join(top, e.Name))
				switch missing := errors.Is(err, fs.ErrNotExist); {
				case err == nil:
					e.Folder = info.IsDir()
				case missing && want(e):
					return fmt.Errorf("the link %s leads nowhere; mend or remove it", e.Name)
				case !missing && (want(e) || want(funcs.Entry{Name: e.Name, Folder: true, Link: true})):
					return err
				}
			}
			if !want(e) {
				continue
			} else if !e.Folder {
				names = append(names, e.Name)
			} else if err := walk(top, e.Name); err != nil {
				return err
			}
		}
		return nil
	}
	err = f.within(dir, func(located string) error { return walk(located, "") })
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
func (r *run) abspath(e *expr.Evaluator, args []*value.Value) *value.Value {
	if len(args) != 1 || !e.Shape(args[0]).Scalar() {
		return expr.Unknown("abspath()", args...)
	}
	r.absoluteSeen = true
	return value.Str(r.files.absolute(e.Shape(args[0]).Text)).DerivedFrom(args...)
}

// withoutCheckout makes text opaque that holds the made-up path.
func (r *run) withoutCheckout(v *value.Value) *value.Value {
	if !r.absoluteSeen {
		return v
	}
	if v.Kind == value.String && strings.Contains(v.Text, checkoutMark) {
		return value.NewOpaque("it holds an absolute path of the machine that runs Terraform", v).Typed(v.TypeOf())
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return r.withoutCheckout(item) })
}
