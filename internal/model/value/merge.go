package value

import "slices"

// Merge combines two values for one property: maps merge, lists join, and a
// configured value wins over a default. a may be nil. If they cannot be combined,
// ok is false and clash is the path at which they differ.
func Merge(a, b *Value) (merged *Value, clash []string, ok bool) {
	if a == nil {
		return b, nil, true
	}
	// A map of defaults does not give way whole, as the other may set only some of its keys.
	bothMaps := a.Kind == Map && b.Kind == Map
	switch {
	case !bothMaps && b.Is(Defaulted):
		return a, nil, true
	case !bothMaps && a.Is(Defaulted):
		return b, nil, true
	case Same(a, b):
		return a, nil, true
	case a.Is(Verbatim) || b.Is(Verbatim):
		return a, nil, false
	case bothMaps:
		return mergeMaps(a, b)
	case a.Kind == List && b.Kind == List:
		return mergeLists(a, b), nil, true
	}
	return a, nil, false
}

func mergeMaps(a, b *Value) (merged *Value, clash []string, ok bool) {
	merged = a
	for key, item := range b.All() {
		both, within, ok := Merge(a.Get(key), item)
		if !ok {
			return a, append([]string{key}, within...), false
		}
		merged = merged.Set(key, both)
	}
	return merged, nil, true
}

// mergeLists returns the items of a, and then those of b that a lacks.
func mergeLists(a, b *Value) *Value {
	items := slices.Clone(a.Items)
	for _, item := range b.Items {
		present := slices.ContainsFunc(a.Items, func(old *Value) bool { return Same(old, item) })
		if !present {
			items = append(items, item)
		}
	}
	return NewList(items...)
}
