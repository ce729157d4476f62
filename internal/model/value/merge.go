package value

import "slices"

// Merge combines two values for one property: maps merge, lists join, and a
// configured value wins over a default. If they cannot be combined, ok is false
// and clash is the path at which they differ.
func Merge(a, b *Value) (merged *Value, clash []string, ok bool) {
	switch {
	case a == nil || a.Is(Defaulted) && !b.Is(Defaulted) && (a.Kind != Map || b.Kind != Map):
		return b, nil, true
	case b.Is(Defaulted) && (a.Kind != Map || b.Kind != Map) || Same(a, b):
		return a, nil, true
	case a.Kind != b.Kind || a.Is(Verbatim) || b.Is(Verbatim):
		return a, nil, false
	case a.Kind == List:
		items := slices.Clone(a.Items)
		for _, item := range b.Items {
			if !slices.ContainsFunc(a.Items, func(old *Value) bool { return Same(old, item) }) {
				items = append(items, item)
			}
		}
		return NewList(items...), nil, true
	case a.Kind == Map:
		merged = a
		for key, item := range b.All() {
			both, clash, ok := Merge(a.Get(key), item)
			if !ok {
				return a, append([]string{key}, clash...), false
			}
			merged = merged.Set(key, both)
		}
		return merged, nil, true
	}
	return a, nil, false
}
