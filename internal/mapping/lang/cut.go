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

// mentions reports whether the known parts of a text hold a word. Unlike a comparison, it
// has an answer for a reference, and inlines a variable only if the answer is yes.
func mentions(c *Context, args []*value.Value) *value.Value {
	pieces := cut(c, args)
	if pieces.Kind != value.List {
		return pieces.Typed(cty.Bool)
	}
	return value.Boolean(len(pieces.Items) > 1)
}

// trimmed takes the spaces off the ends of a text. A variable without spaces stays a parameter.
func trimmed(c *Context, args []*value.Value) *value.Value {
	text := args[0]
	space := value.Str(" ")
	if !mentions(c, []*value.Value{text, space}).Truth() {
		return text
	}
	return c.Call("trim", text, space)
}
