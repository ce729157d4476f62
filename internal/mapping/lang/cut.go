package lang

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// cut gives the text before and after the first separator in the known parts of a
// text, or else the text alone. A variable is inlined only if its value holds the separator.
func cut(c *Context, args []*value.Value) *value.Value {
	text := args[0]
	separator := c.Shape(args[1])
	if separator.Pending() {
		return expr.Unknown("cutting text", separator).Typed(cty.List(cty.String))
	}
	if !separator.Scalar() || separator.Empty() || text.IsCollection() {
		return value.NewInvalid("cut() takes a text and a separator")
	}
	parts := []*value.Value{text}
	if text.Kind == value.Concat {
		parts = text.Items
	}
	for i, part := range parts {
		known := part.Defaults()
		before, after, found := strings.Cut(known.Text, separator.Text)
		if !known.Scalar() || !found {
			continue
		}
		c.Known(part)
		head := append(slices.Clone(parts[:i]), value.Str(before))
		tail := append([]*value.Value{value.Str(after)}, parts[i+1:]...)
		return value.NewList(value.NewConcat(head...), value.NewConcat(tail...))
	}
	return value.NewList(text)
}
