package expr

import (
	"slices"

	"github.com/stackferry/stackferry/internal/model/value"
)

// The rules here sort elements or drop repeats. Where that depends on values
// that are not known, the result is Unordered.

// maxProductRows bounds a product of lists that are not known.
const maxProductRows = 100_000

// allDistinct reports whether no two items can turn out equal: they are the
// same identifier of different instances of one type, or objects that differ in a known field.
func allDistinct(items []*value.Value) bool {
	if len(items) > 0 && items[0].Kind == value.Map {
		return slices.ContainsFunc(items[0].Keys, func(key string) bool { return differIn(items, key) })
	}
	seen := map[string]bool{}
	for _, item := range items {
		if !identifiesLike(item, items[0]) || seen[item.Text] {
			return false
		}
		seen[item.Text] = true
	}
	return true
}

// differIn reports whether each of some objects has a text of its own under a key.
func differIn(objects []*value.Value, key string) bool {
	seen := map[string]bool{}
	for _, object := range objects {
		field := object.Get(key)
		if field == nil || field.Kind != value.String || seen[field.Text] {
			return false
		}
		seen[field.Text] = true
	}
	return true
}

func identifiesLike(item, first *value.Value) bool {
	if item.Kind != value.Ref || first.Kind != value.Ref || !item.Is(value.NotEmpty) {
		return false
	}
	return slices.Equal(item.Keys, first.Keys) && item.Instance().Type() == first.Instance().Type()
}

// settledByInlining reports whether a list has items to compare, and inlining would tell how they do.
func settledByInlining(list *value.Value) bool { return list.Inlinable() && len(list.Items) > 1 }

func distinct(e *Evaluator, args []*value.Value) *value.Value {
	list := e.Shape(args[0])
	if list.Kind != value.List {
		return nil
	}
	longAndKnown := list.Known() && len(list.Items) > manyItems
	if settledByInlining(list) && !longAndKnown {
		return nil
	}
	list = e.Convert(list, anyList)
	items := withoutRepeats(list.Items, map[string]*value.Value{})
	if len(items) > 1 && !list.Known() && !allDistinct(items) {
		return listLike(list, items).Disordered()
	}
	return listLike(list, items)
}

// sorted is sort().
func sorted(e *Evaluator, args []*value.Value) *value.Value {
	list := e.Convert(e.Shape(args[0]), textList)
	switch {
	case list.Kind != value.List || settledByInlining(list):
		return nil
	case len(list.Items) > 1:
		return list.Disordered()
	}
	return list
}

func setunion(e *Evaluator, args []*value.Value) *value.Value {
	var items []*value.Value
	for _, arg := range args {
		list := e.Shape(arg)
		if list.Kind != value.List {
			return nil
		}
		items = append(items, list.Items...)
	}
	return e.Convert(value.NewList(items...), anySet).ShapedBy(args...)
}

// setproduct gives a set if any argument is one, and otherwise a list.
func setproduct(e *Evaluator, args []*value.Value) *value.Value {
	rows := [][]*value.Value{nil}
	givesSet := false
	for _, arg := range args {
		list := e.Shape(arg)
		if list.Kind != value.List || len(rows)*len(list.Items) > maxProductRows {
			return nil
		}
		if list.IsSet() {
			givesSet = true
		}
		list = e.Convert(list, anyList)
		cells := len(rows) * len(list.Items) * len(args)
		e.Spend(cells / partsPerStep)
		e.CheckSize(cells * value.BaseSize)
		rows = extendRows(rows, list.Items)
	}
	tuples := make([]*value.Value, len(rows))
	for i, row := range rows {
		tuples[i] = value.NewList(row...)
	}
	if givesSet {
		return e.Convert(value.NewList(tuples...), anySet).ShapedBy(args...)
	}
	return keepOrder(listOf(e, tuples), args...).ShapedBy(args...)
}

// extendRows returns each row followed by each of the items.
func extendRows(rows [][]*value.Value, items []*value.Value) [][]*value.Value {
	var longer [][]*value.Value
	for _, row := range rows {
		for _, item := range items {
			longer = append(longer, append(slices.Clip(row), item))
		}
	}
	return longer
}
