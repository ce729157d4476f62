package eval

import (
	"path"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// checkoutMark stands, in a path that is given to rootFiles, for the folder above all
// those whose names are known. No expression ever sees it.
const checkoutMark = "/stackferry-checkout"

const absoluteReason = "it holds an absolute path of the machine that runs Terraform"

// checkout hands out absolute paths, as path.cwd and abspath() give them. Such a path is
// text with an Opaque start, so whatever needs all of it is Opaque too. Only the
// functions in paths.go know better.
type checkout struct {
	files *rootFiles
	// base is the start that checkoutMark stands for, and above that of a path which leads out of it.
	base, above *value.Value
	// handedOut is set once any value may hold such a path.
	handedOut bool
}

func newCheckout(files *rootFiles) *checkout {
	// Copies of a value keep its Origin and what is computed from it does not, so that tells a start.
	start := func() *value.Value {
		return value.NewOpaque(absoluteReason).Typed(cty.String).With(value.NotNull).At(&value.Origin{})
	}
	return &checkout{files: files, base: start(), above: start()}
}

// absolutePath is an absolute path taken apart.
type absolutePath struct {
	start *value.Value
	// rest is empty, or starts with a slash.
	rest string
}

// parse takes apart a value that is one absolute path, all known but for its start.
func (c *checkout) parse(e *expr.Evaluator, v *value.Value) (absolutePath, bool) {
	parts := []*value.Value{v}
	if v.Kind == value.Concat {
		parts = v.Items
	}
	start := parts[0]
	if !c.isStart(start) {
		return absolutePath{}, false
	}
	rest, known := e.Known(value.NewConcat(parts[1:]...))
	return absolutePath{start: start, rest: rest.Text}, known && (rest.Text == "" || rest.Text[0] == '/')
}

func (c *checkout) isStart(v *value.Value) bool {
	return v.Kind == value.Opaque && (v.Origin == c.base.Origin || v.Origin == c.above.Origin)
}

// join returns the cleaned path of a name below a start.
func (c *checkout) join(start *value.Value, name string) *value.Value {
	name = strings.TrimLeft(name, "/")
	if cleaned := path.Clean(name); cleaned == ".." || strings.HasPrefix(cleaned, "../") {
		start = c.above
	}
	rest := strings.TrimSuffix(path.Clean("/"+name), "/")
	return value.NewConcat(start, value.Str(rest))
}

// abspath is Terraform's function of that name.
func (c *checkout) abspath(e *expr.Evaluator, args []*value.Value) *value.Value {
	if len(args) != 1 {
		return value.NewInvalid("abspath() takes one argument")
	}
	if p, ok := c.parse(e, args[0]); ok {
		return c.join(p.start, p.rest).DerivedFrom(args...)
	}
	name := e.Shape(args[0])
	switch {
	case !name.Scalar():
		return expr.Unknown("abspath()", args...)
	case path.IsAbs(name.Text):
		return value.Str(path.Clean(name.Text)).At(&value.Origin{From: args}).DerivedFrom(args...)
	}
	if !c.handedOut {
		c.handedOut = true
		c.addPathFunctions(e)
	}
	return c.join(c.base, c.files.belowMark(name.Text)).DerivedFrom(args...)
}

// forFiles returns an absolute path as rootFiles takes it, and any other value as it is.
// The result may only be used to find a file.
func (c *checkout) forFiles(e *expr.Evaluator, v *value.Value) *value.Value {
	if p, ok := c.parse(e, v); ok && p.start.Origin == c.base.Origin {
		return value.Str(checkoutMark + p.rest).DerivedFrom(v)
	}
	return v
}

// fromFiles undoes forFiles in all that a value holds.
func (c *checkout) fromFiles(v *value.Value) *value.Value {
	if !c.handedOut {
		return v
	}
	if rest, ok := strings.CutPrefix(v.Text, checkoutMark); ok && v.Kind == value.String {
		return value.NewConcat(c.base, value.Str(rest)).DerivedFrom(v)
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return c.fromFiles(item) })
}

// keepOut makes all of a text Opaque if it holds an absolute path, so that no rule takes it apart.
func (c *checkout) keepOut(v *value.Value) *value.Value {
	if !c.handedOut || v.Known() {
		return v
	}
	if !v.Pending() {
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return c.keepOut(item) })
	}
	if found := v.Find(value.Opaque); found != nil && c.isStart(found) {
		return value.NewOpaque(absoluteReason, v).Typed(v.TypeOf())
	}
	return v
}
