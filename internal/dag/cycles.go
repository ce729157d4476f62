package dag

import (
	"iter"
	"math"
	"slices"
)

// Cycles yields a cycle for each edge by which a depth-first search from the starts comes
// back to its own trail, in the order found. The cycle is the trail from the repeated node
// on: for a → b → c → b it is [b c]. An edge that is listed twice yields its cycle twice.
//
// The slice is part of the trail, so the caller must copy it in order to keep it.
func Cycles[N comparable](starts []N, next func(N) []N) iter.Seq[[]N] {
	return func(yield func([]N) bool) {
		const finished = -1
		var trail []N
		position := make(map[N]int, len(starts)) // on the trail, or finished

		// visit reports whether the search is to go on.
		var visit func(nodes []N) bool
		visit = func(nodes []N) bool {
			for _, n := range nodes {
				at, seen := position[n]
				if seen {
					if at != finished && !yield(slices.Clip(trail[at:])) {
						return false
					}
					continue
				}
				position[n] = len(trail)
				trail = append(trail, n)
				if !visit(next(n)) {
					return false
				}
				trail = trail[:len(trail)-1]
				position[n] = finished
			}
			return true
		}
		visit(starts)
	}
}

// Components returns the strong components among the starts and all that they lead to:
// the largest sets in which every node leads to every other. A component comes after those
// that it leads to, and lists its nodes in the order in which a depth-first search meets them.
func Components[N comparable](starts []N, next func(N) []N) [][]N {
	search := componentSearch[N]{next: next, position: map[N]int{}}
	for _, n := range starts {
		search.visit(n)
	}
	return search.components
}

// componentSearch is the state of Tarjan's algorithm.
type componentSearch[N comparable] struct {
	next func(N) []N
	// open holds the nodes that have been met and are in no component yet.
	open []N
	// position is a node's index in open, or closed.
	position   map[N]int
	components [][]N
}

// closed is the position of a node whose component is complete. It is after any real one.
const closed = math.MaxInt

// visit returns the earliest position in open that n is known to lead to.
func (s *componentSearch[N]) visit(n N) int {
	if at, seen := s.position[n]; seen {
		return at
	}
	own := len(s.open)
	s.position[n] = own
	s.open = append(s.open, n)

	earliest := own
	for _, target := range s.next(n) {
		earliest = min(earliest, s.visit(target))
	}
	if earliest < own {
		return earliest
	}

	// Nothing from n on leads further back, so those nodes are a component.
	component := slices.Clone(s.open[own:])
	for _, member := range component {
		s.position[member] = closed
	}
	s.open = s.open[:own]
	s.components = append(s.components, component)
	return closed
}
