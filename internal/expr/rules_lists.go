package expr

import (
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/internal/model/value"
)

// The rules here measure lists, and make lists of the elements of others.

// ordered returns a value as a List whose positions are known, or nil.
func ordered(e *Evaluator, v *value.Value) *value.Value {
	v = e.Shape(v)
	if v.Kind != value.List || v.Is(value.Unordered) || v.IsSet() {
		return nil
	}
	return v
}

// listLike returns items that were taken from a collection: as a list if that has
// one type for its elements, and otherwise as a tuple.
func listLike(collection *value.Value, items []*value.Value) *value.Value {
	list := keepOrder(value.NewList(items...), collection).ShapedBy(collection)
	if collection.Type.IsCollectionType() {
		return list.Typed(cty.List(collection.Type.ElementType()))
	}
	return list
}

// listOf is list(), which Terraform 0.15 removed.
func listOf(e *Evaluator, args []*value.Value) *value.Value {
	return e.Convert(value.NewList(args...), anyList)
}

func length(e *Evaluator, args []*value.Value) *value.Value {
	v := e.Expand(args[0])
	if !v.IsCollection() {
		return nil
	}
	if v.Is(value.Unordered) && !allDistinct(v.Items) {
		return nil
	}
	return value.Int(len(v.Items)).ShapedBy(v)
}

// contains is true if any element is sure to match, and false only if all are sure not to.
func contains(e *Evaluator, args []*value.Value) *value.Value {
	list := e.Shape(args[0])
	if list.Kind != value.List {
		return nil
	}
	result := value.False
	for _, item := range list.Items[e.skipUnequal(list, args[1]):] {
		equal := e.Equal(item, args[1])
		if equal.Truth() {
			return equal.ShapedBy(list)
		}
		if equal.Kind == value.Opaque {
			result = equal
		}
	}
	return e.foundIn(result, args[0], args[1])
}

func reverse(e *Evaluator, args []*value.Value) *value.Value {
	list := e.Shape(args[0])
	if list.Kind != value.List {
		return nil
	}
	items := slices.Clone(list.Items)
	slices.Reverse(items)
	return listLike(list, items)
}

func chunklist(e *Evaluator, args []*value.Value) *value.Value {
	list := ordered(e, args[0])
	size, ok := e.Shape(args[1]).AsInt()
	if list == nil || !ok || size < 1 {
		return nil
	}
	var chunks []*value.Value
	for chunk := range slices.Chunk(list.Items, size) {
		chunks = append(chunks, value.NewList(chunk...))
	}
	return e.Convert(value.NewList(chunks...), cty.List(anyList)).ShapedBy(list, args[1])
}

func concat(e *Evaluator, args []*value.Value) *value.Value {
	var items, pending []*value.Value
	var types []cty.Type
	lists := make([]*value.Value, len(args))
	for i, arg := range args {
		list := e.Shape(arg)
		switch {
		case list.PendingList():
			pending = append(pending, list)
		case list.Kind != value.List || list.IsSet():
			return nil
		default:
			items = append(items, list.Items...)
		}
		lists[i] = list
		if list.Type.IsListType() {
			types = append(types, list.Type)
		}
	}
	joined := gathered(items, lists, pending)
	if len(pending) > 0 || len(types) < len(args) {
		return joined
	}
	// Lists, unlike tuples, give a list if they have a type in common.
	common, _ := convert.UnifyUnsafe(types)
	if common == cty.NilType {
		return joined
	}
	return e.Convert(joined, common)
}

func flatten(e *Evaluator, args []*value.Value) *value.Value {
	var f flattening
	if !f.add(e, args[0]) {
		return nil
	}
	if len(f.lists) == 0 && len(f.pending) == 0 { // the argument is no list
		return nil
	}
	return gathered(f.items, f.lists, f.pending)
}

// flattening collects the arguments of gathered.
type flattening struct{ items, lists, pending []*value.Value }

// add takes the elements of a list, at every depth, or else the value itself.
// It reports false if something that is not known may turn out to hold lists.
func (f *flattening) add(e *Evaluator, v *value.Value) bool {
	if v.PendingList() {
		v = e.Shape(v)
	}
	switch {
	case v.Kind == value.List:
		f.lists = append(f.lists, v)
		for _, item := range v.Items {
			if !f.add(e, item) {
				return false
			}
		}
		return true
	case v.PendingList():
		f.pending = append(f.pending, v)
		return v.Type.IsCollectionType() && v.Type.ElementType().IsPrimitiveType()
	}
	f.items = append(f.items, v)
	return !v.Pending() || v.TypeOf() != cty.DynamicPseudoType
}

// gathered returns one list of the items that were found in several lists, or nil. pending are
// the lists whose elements are not known. Nothing can be joined to one, so it must be all there is.
func gathered(items, lists, pending []*value.Value) *value.Value {
	switch {
	case len(pending) == 0:
		return keepOrder(value.NewList(items...), lists...).ShapedBy(lists...)
	case len(pending) == 1 && len(items) == 0:
		return pending[0].ShapedBy(lists...)
	}
	return nil
}
