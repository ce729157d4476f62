package parallel

import (
	"maps"
	"slices"
	"strings"
)

// leastSplit is the shortest list for which a second core is worth starting.
const leastSplit = 4096

// Sort sorts a long list as two halves side by side. Items that compare alike must be interchangeable.
func Sort[T any](items []T, compare func(a, b T) int) {
	if len(items) < leastSplit {
		slices.SortFunc(items, compare)
		return
	}
	first := slices.Clone(items[:len(items)/2])
	second := items[len(items)/2:]
	Do(
		func() { slices.SortFunc(first, compare) },
		func() { slices.SortFunc(second, compare) },
	)
	// Writing never overtakes the second half, and what is left of that is in its place.
	for i := 0; len(first) > 0; i++ {
		if len(second) > 0 && compare(second[0], first[0]) < 0 {
			items[i] = second[0]
			second = second[1:]
		} else {
			items[i] = first[0]
			first = first[1:]
		}
	}
}

// SortedKeys returns the keys of a map, in order.
func SortedKeys[T any](m map[string]T) []string {
	keys := slices.AppendSeq(make([]string, 0, len(m)), maps.Keys(m))
	Sort(keys, strings.Compare)
	return keys
}
