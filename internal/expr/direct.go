package expr

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/model/value"
)

// A call through cty copies its arguments, checks their types and computes with big numbers.
// Most calls only count, or compare names, so those are answered directly.

// largestDirect keeps the product of two operands within an int on every platform.
const largestDirect = 1<<15 - 1

// direct returns what cty would for known arguments, or nil if that is not plain to see.
type direct func(args []*value.Value) *value.Value

var directly = map[function.Function]direct{
	hclsyntax.OpAdd.Impl:                onCounts(func(a, b int) *value.Value { return value.Int(a + b) }),
	hclsyntax.OpSubtract.Impl:           onCounts(func(a, b int) *value.Value { return value.Int(a - b) }),
	hclsyntax.OpMultiply.Impl:           onCounts(func(a, b int) *value.Value { return value.Int(a * b) }),
	hclsyntax.OpModulo.Impl:             onCounts(remainderOf),
	hclsyntax.OpLessThan.Impl:           onCounts(func(a, b int) *value.Value { return value.Boolean(a < b) }),
	hclsyntax.OpLessThanOrEqual.Impl:    onCounts(func(a, b int) *value.Value { return value.Boolean(a <= b) }),
	hclsyntax.OpGreaterThan.Impl:        onCounts(func(a, b int) *value.Value { return value.Boolean(a > b) }),
	hclsyntax.OpGreaterThanOrEqual.Impl: onCounts(func(a, b int) *value.Value { return value.Boolean(a >= b) }),
	hclsyntax.OpEqual.Impl:              equalScalars,
	hclsyntax.OpLogicalNot.Impl:         negated,
	funcs.Contains:                      containsText,
}

// onCounts takes small whole numbers that are not negative. With a negative one, cty may give -0.
func onCounts(compute func(a, b int) *value.Value) direct {
	return func(args []*value.Value) *value.Value {
		a, aIsCount := asCount(args[0])
		b, bIsCount := asCount(args[1])
		if !aIsCount || !bIsCount {
			return nil
		}
		return compute(a, b)
	}
}

func asCount(v *value.Value) (int, bool) {
	n, whole := v.AsInt()
	return n, whole && v.Kind == value.Number && v.Text[0] != '-' && n <= largestDirect
}

func remainderOf(a, b int) *value.Value {
	if b == 0 {
		return nil
	}
	return value.Int(a % b)
}

var equalCounts = onCounts(func(a, b int) *value.Value { return value.Boolean(a == b) })

func equalScalars(args []*value.Value) *value.Value {
	a := args[0]
	b := args[1]
	switch {
	case a.Kind == value.String && b.Kind == value.String:
		return value.Boolean(sameText(a, b))
	case a.Kind == value.Bool && b.Kind == value.Bool:
		return value.Boolean(a.Truth() == b.Truth())
	}
	return equalCounts(args)
}

// sameText compares as cty does, for which an accent may be a letter's own or follow it.
func sameText(a, b *value.Value) bool {
	return cty.NormalizeString(a.Text) == cty.NormalizeString(b.Text)
}

func negated(args []*value.Value) *value.Value {
	if args[0].Kind != value.Bool {
		return nil
	}
	return value.Boolean(!args[0].Truth())
}

func containsText(args []*value.Value) *value.Value {
	if len(args) != 2 {
		return nil
	}
	list := args[0]
	wanted := args[1]
	isOther := func(v *value.Value) bool { return v.Kind != value.String }
	if list.Kind != value.List || isOther(wanted) || slices.ContainsFunc(list.Items, isOther) {
		return nil
	}
	return value.Boolean(slices.ContainsFunc(list.Items, func(item *value.Value) bool { return sameText(item, wanted) }))
}
