package eval

import (
	"strings"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// checkoutMark starts the made-up absolute path of the repository, which
// path.cwd and abspath() give. It serves basename() and the file functions, and
// may not reach a template.
const checkoutMark = "/stackferry-checkout"

// checkout hands out absolute paths, and keeps them out of templates.
type checkout struct {
	files *rootFiles
	// handedOut is set once any value may hold such a path.
	handedOut bool
}

// abspath is Terraform's function of that name, within the made-up checkout.
func (c *checkout) abspath(e *expr.Evaluator, args []*value.Value) *value.Value {
	if len(args) != 1 || !e.Shape(args[0]).Scalar() {
		return expr.Unknown("abspath()", args...)
	}
	c.handedOut = true
	return value.Str(c.files.absolute(e.Shape(args[0]).Text)).DerivedFrom(args...)
}

// keepOut makes text opaque that holds the made-up path.
func (c *checkout) keepOut(v *value.Value) *value.Value {
	if !c.handedOut {
		return v
	}
	if v.Kind == value.String && strings.Contains(v.Text, checkoutMark) {
		return value.NewOpaque("it holds an absolute path of the machine that runs Terraform", v).Typed(v.TypeOf())
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return c.keepOut(item) })
}
