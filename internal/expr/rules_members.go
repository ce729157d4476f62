package expr

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// The rules here pick elements by comparing them with others. They answer if each
// comparison that matters has an answer.

// maxComparisons bounds the pairs that one call compares.
const maxComparisons = 100_000

// matches is Equal, which also knows that two instances have different identifiers.
func (e *Evaluator) matches(a, b *value.Value) *value.Value {
	if allDistinct([]*value.Value{a, b}) {
		return value.False.DerivedFrom(a, b)
	}
	return e.Equal(a, b)
}

// among reports whether a value equals one of a list's elements, and whether that is known.
func (e *Evaluator) among(v, list *value.Value) (found, decided bool) {
	decided = true
	for _, other := range list.Items[e.skipUnequal(list, v):] {
		equal := e.matches(v, other)
		if equal.Truth() {
			return true, true
		}
		decided = decided && equal.Kind == value.Bool
	}
	return false, decided
}

// texts returns a List with its elements as text, if they can all be compared as that, and otherwise nil.
func texts(e *Evaluator, v *value.Value) *value.Value {
	list := e.Shape(v)
	isOther := func(item *value.Value) bool { return item.TypeOf() != cty.String || item.Kind == value.Null }
	if list.Kind != value.List || slices.ContainsFunc(list.Items, isOther) {
		return nil
	}
	return list
}

// matchkeys keeps the values whose keys are in a search set.
func matchkeys(e *Evaluator, args []*value.Value) *value.Value {
	values := ordered(e, args[0])
	keys := ordered(e, args[1])
	if values == nil || keys == nil || len(values.Items) != len(keys.Items) {
		return nil
	}
	positions := matchingPositions(e, keys, args[2])
	values = e.Convert(values, anyList)
	if positions == nil || values.Kind != value.List {
		return nil
	}
	var found []*value.Value
	for _, position := range positions.Items {
		i, _ := position.AsInt()
		found = append(found, values.Items[i])
	}
	return listLike(values, found).DerivedFrom(args[1:]...)
}

// matchingPositions lists the positions of the keys that are wanted, or returns nil.
func matchingPositions(e *Evaluator, keys, wanted *value.Value) *value.Value {
	var positions []*value.Value
	if keys.Inlinable() && wanted.Inlinable() { // the function itself knows how to compare all types
		for i := range keys.Items {
			positions = append(positions, value.Int(i))
		}
		known, _ := e.Known(value.NewList(keys, wanted))
		found := e.Call("matchkeys", value.NewList(positions...), known.Items[0], known.Items[1])
		if !found.Known() {
			return nil
		}
		return found
	}
	wanted = texts(e, wanted)
	if wanted == nil || texts(e, keys) == nil || len(keys.Items)*len(wanted.Items) > maxComparisons {
		return nil
	}
	for i, key := range keys.Items {
		found, decided := e.among(key, wanted)
		if !decided {
			return nil
		}
		if found {
			positions = append(positions, value.Int(i))
		}
	}
	return value.NewList(positions...)
}

// indexOf is index(). An earlier element must be sure to differ.
func indexOf(e *Evaluator, args []*value.Value) *value.Value {
	list := ordered(e, args[0])
	if list == nil {
		return nil
	}
	for i := e.skipUnequal(list, args[1]); i < len(list.Items); i++ {
		equal := e.matches(list.Items[i], args[1])
		if equal.Truth() {
			return e.foundIn(value.Int(i), args[0], args[1])
		}
		if equal.Kind != value.Bool {
			return nil
		}
	}
	return nil
}

func setintersection(e *Evaluator, args []*value.Value) *value.Value { return sifted(e, args, true) }
func setsubtract(e *Evaluator, args []*value.Value) *value.Value     { return sifted(e, args, false) }

// sifted returns the set of those elements of the first list that are in all the others, or in none.
func sifted(e *Evaluator, lists []*value.Value, keepsShared bool) *value.Value {
	first := texts(e, lists[0])
	if first == nil {
		return nil
	}
	kept := first.Items
	for _, list := range lists[1:] {
		other := texts(e, list)
		if other == nil || len(kept)*len(other.Items) > maxComparisons {
			return nil
		}
		var left []*value.Value
		for _, item := range kept {
			found, decided := e.among(item, other)
			if !decided {
				return nil
			}
			if found == keepsShared {
				left = append(left, item)
			}
		}
		kept = left
	}
	return e.Convert(value.NewList(kept...), cty.Set(cty.String)).DerivedFrom(lists...)
}

// decidedBy gives alltrue() and anytrue(), which one element can decide whatever the others are.
func decidedBy(decisive bool) Func {
	return func(e *Evaluator, args []*value.Value) *value.Value {
		list := e.Shape(args[0])
		if list.Inlinable() || failure(list) != nil {
			return nil
		}
		for _, item := range list.Elements() {
			if item.Kind == value.Bool && item.Truth() == decisive {
				return item.DerivedFrom(list)
			}
		}
		return nil
	}
}

// strcontains is true if a known part of the text holds what is looked for.
func strcontains(e *Evaluator, args []*value.Value) *value.Value {
	if !pendingText(args[0]) {
		return nil
	}
	wanted := e.Shape(args[1])
	holds := func(part *value.Value) bool { return part.Scalar() && strings.Contains(part.Text, wanted.Text) }
	if !wanted.Scalar() || !slices.ContainsFunc(args[0].Parts(), holds) {
		return nil
	}
	return value.True.DerivedFrom(args...)
}

// mapOf is map(), which Terraform 0.15 removed. It takes keys and values in turn.
func mapOf(e *Evaluator, args []*value.Value) *value.Value {
	if len(args)%2 != 0 {
		return nil
	}
	entries := map[string]*value.Value{}
	for pair := range slices.Chunk(args, 2) {
		key := e.Shape(pair[0])
		if key.Kind != value.String || entries[key.Text] != nil {
			return nil
		}
		entries[key.Text] = pair[1].ShapedBy(key)
	}
	return e.Convert(value.NewMap(entries), anyMap)
}
