package expr

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// The rules here say what they can with a template's own split and join.

// maxIndent bounds the spaces that indent() puts into text that is not known.
const maxIndent = 1024

// pendingText reports whether a value is text that stays unknown whatever is inlined.
func pendingText(v *value.Value) bool {
	return !v.Inlinable() && v.MaybeScalar() && v.Kind != value.Opaque
}

// isToken reports whether a value is an id, a region or the like: never empty, on
// one line, with no space at either end and nothing that needs escaping.
func isToken(v *value.Value) bool {
	identifier := v.Kind == value.Ref && v.Is(value.NotEmpty)
	return identifier || v.Kind == value.Pseudo
}

func join(e *Evaluator, args []*value.Value) *value.Value { return joinList(e, args[0], args[1]) }

func joinList(e *Evaluator, separator, list *value.Value) *value.Value {
	if list.Pending() && list.Kind != value.Opaque && !list.IsSet() && !list.Type.IsPrimitiveType() {
		separator = e.Shape(separator)
		// A list of text can stay a parameter. Any other is inlined if it can be.
		staysPending := list.Type.Equals(textList) || !list.Inlinable()
		if separator.Scalar() && staysPending {
			return value.NewCall(value.OpJoin, separator, list)
		}
	}
	list = e.Shape(list)
	if list.Kind != value.List || list.Is(value.Unordered) {
		return e.unknown("join()", list, separator).Typed(cty.String)
	}
	return e.Concat(value.Separated(separator, list.Items)...).ShapedBy(list)
}

func split(e *Evaluator, args []*value.Value) *value.Value {
	separator := e.Shape(args[0])
	if separator.Kind != value.String || separator.Text == "" || !pendingText(args[1]) {
		return nil
	}
	return value.NewCall(value.OpSplit, separator, e.Concat(args[1]))
}

// lower leaves the facts about a deployment as they are, since none has a capital letter.
func lower(e *Evaluator, args []*value.Value) *value.Value {
	isOther := func(part *value.Value) bool { return !part.Inlinable() && part.Kind != value.Pseudo }
	if !pendingText(args[0]) || slices.ContainsFunc(args[0].Parts(), isOther) {
		return nil
	}
	parts := slices.Clone(args[0].Parts())
	for i, part := range parts {
		if part.Inlinable() {
			parts[i] = e.Call("lower", part)
		}
	}
	return e.Concat(parts...).ShapedBy(args...)
}

func indent(e *Evaluator, args []*value.Value) *value.Value {
	spaces, ok := e.Shape(args[0]).AsInt()
	if !ok || spaces < 0 || spaces > maxIndent || !pendingText(args[1]) {
		return nil
	}
	newline := "\n" + strings.Repeat(" ", spaces)
	parts := slices.Clone(args[1].Parts())
	size := 0
	for i, part := range parts {
		part = e.Shape(part)
		switch {
		case part.Scalar():
			size += len(part.Text) + strings.Count(part.Text, "\n")*spaces
			e.CheckSize(size)
			parts[i] = piece(part, strings.ReplaceAll(part.Text, "\n", newline))
		case !isToken(part):
			parts[i] = replaced(part, value.Str("\n"), value.Str(newline))
		}
	}
	e.hold(size)
	return value.NewConcat(parts...).ShapedBy(args...)
}
