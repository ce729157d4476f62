package value

import (
	"iter"
	"slices"
)

// WithItems returns the same kind of value over other items. A Concat or Call
// is computed as far as the new items allow.
func (v *Value) WithItems(items []*Value) *Value {
	switch v.Kind {
	case Concat:
		return NewConcat(items...).inPlaceOf(v)
	case Call:
		result := NewCall(v.Text, items...)
		if v.IsDeferred() {
			result = result.With(v.Flags & Quoted).Without(NotNull &^ v.Flags)
		}
		if v.Origin != nil && v.Origin.spelling != "" {
			result = result.Spelled(v.Origin.spelling)
		}
		return result.inPlaceOf(v)
	}
	changed := *v
	changed.Items = items
	changed.Flags &^= Secret // seal sets it again if a new item is secret
	return seal(&changed)
}

// inPlaceOf returns the value with the Uses of one that it replaces.
func (v *Value) inPlaceOf(old *Value) *Value {
	if old.Is(ReadBack) {
		return v.ReadFrom(old.Uses[0])
	}
	return v.Using(old.Uses...)
}

// MapItems applies f to each item, and returns v itself if none changes.
func (v *Value) MapItems(f func(i int, item *Value) *Value) *Value {
	var items []*Value // stays nil until one changes
	for i, item := range v.Items {
		changed := f(i, item)
		if changed != item && items == nil {
			items = slices.Clone(v.Items)
		}
		if items != nil {
			items[i] = changed
		}
	}
	if items == nil {
		return v
	}
	return v.WithItems(items)
}

// Substitute replaces each leaf that is not known by what f makes of it. A leaf is any
// value but a List, a Map, a Concat or a Call.
func (v *Value) Substitute(f func(leaf *Value) *Value) *Value {
	switch {
	case v.Known():
		return v
	case v.isLeaf():
		return f(v)
	}
	return v.MapItems(func(_ int, item *Value) *Value { return item.Substitute(f) })
}

// Leaves yields each leaf that is not known.
func (v *Value) Leaves() iter.Seq[*Value] {
	return func(yield func(*Value) bool) { v.leaves(yield) }
}

func (v *Value) leaves(yield func(*Value) bool) bool {
	switch {
	case v == nil || v.Known():
		return true
	case v.isLeaf():
		return yield(v)
	}
	for _, item := range v.Items {
		if !item.leaves(yield) {
			return false
		}
	}
	return true
}

// isLeaf reports whether a walk stops at the value. It does not go into the default of a Param.
func (v *Value) isLeaf() bool {
	return v.Kind != List && v.Kind != Map && v.Kind != Concat && v.Kind != Call
}

// Find returns the first leaf of a kind, among those that are not known, or nil.
func (v *Value) Find(kind Kind) *Value {
	for leaf := range v.Leaves() {
		if leaf.Kind == kind {
			return leaf
		}
	}
	return nil
}

// Defaults returns the value with defaults in place of its parameters. Unlike the
// evaluator's Known, it does not record that they were inlined.
func (v *Value) Defaults() *Value {
	return v.Substitute(func(leaf *Value) *Value {
		if def := leaf.Default(); def != nil {
			return def
		}
		return leaf
	})
}
