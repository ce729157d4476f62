package expr

import (
	"cmp"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// operation returns what a message calls an operation that the source would call name.
func (e *Evaluator) operation(name string) string { return cmp.Or(e.Purpose, name) }

// unknown is Unknown for an operation of the language.
func (e *Evaluator) unknown(name string, operands ...*value.Value) *value.Value {
	return Unknown(e.operation(name), operands...)
}

// CallFor is Call for a function that the source does not call. Messages name the purpose instead.
func (e *Evaluator) CallFor(purpose, name string, args ...*value.Value) *value.Value {
	outer := e.Purpose
	e.Purpose = purpose
	defer func() { e.Purpose = outer }()
	return e.Call(name, args...)
}

// maxTrials bounds the operands of one call that are each tried as the culprit.
const maxTrials = 8

// blameSuppliable names another operand in the result of a call that failed, if the user can
// supply that one and the call would then succeed. concat([a.id], data.b.ids) has no need of a.id.
func (e *Evaluator) blameSuppliable(failed *value.Value, name string, args []*value.Value) *value.Value {
	all := value.NewList(args...)
	_, hasRule := rules[name]
	if !hasRule || failed.Is(value.Invalid) || all.Find(value.Opaque) != nil {
		return failed
	}
	var suspects []*value.Value
	leaves := 0
	for leaf := range all.Leaves() {
		leaves++
		if leaf.Kind == value.Param && !leaf.Inlinable() && !leaf.Is(value.Secret) {
			suspects = append(suspects, leaf)
		}
	}
	if len(suspects) == 0 || leaves == 1 {
		return failed
	}
	// A collection is the likelier culprit, as most rules need only the shape of their operands.
	scalarsLast := func(a, b *value.Value) int { return cmp.Compare(scalarRank(a), scalarRank(b)) }
	slices.SortStableFunc(suspects, scalarsLast)
	var trials [][]*value.Value
	for i := range min(len(suspects), maxTrials) {
		trials = append(trials, suspects[i:i+1])
	}
	for _, supplied := range append(trials, suspects) {
		if e.succeedsWith(supplied, name, all) {
			return failed.Renamed(e.unknown(name+"()", supplied[0]).Text)
		}
	}
	return failed
}

func scalarRank(v *value.Value) int {
	if v.TypeOf().IsPrimitiveType() {
		return 1
	}
	return 0
}

// succeedsWith reports whether a function's rule has an answer once some parameters have values.
func (e *Evaluator) succeedsWith(supplied []*value.Value, name string, args *value.Value) bool {
	given := map[string]bool{}
	for _, param := range supplied {
		given[param.Text] = true
	}
	for _, untyped := range []cty.Type{textList, anyMap, cty.String} {
		tried := args.Substitute(func(leaf *value.Value) *value.Value {
			if leaf.Kind != value.Param || !given[leaf.Text] {
				return leaf
			}
			if leaf.TypeOf() == cty.DynamicPseudoType {
				return example(untyped)
			}
			return example(leaf.Type)
		})
		result := e.Muted(func() *value.Value { return e.callRule(name, tried.Items) })
		if result != nil && result.Kind != value.Opaque {
			return true
		}
	}
	return false
}

// example returns a known value that has the shape of a type.
func example(ty cty.Type) *value.Value {
	switch {
	case ty == cty.Number:
		return value.Int(1)
	case ty == cty.Bool:
		return value.True
	case ty.IsPrimitiveType():
		return value.Str("1")
	case ty.IsMapType() || ty.IsObjectType():
		return value.Pair("1", value.Str("1"))
	}
	return value.NewList(value.Str("1"))
}
