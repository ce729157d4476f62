// Package dag walks directed graphs, and finds the cycles of those that should have none.
//
// A graph is given as a function, next, that lists where the edges of a node lead. The
// list may have repeats, and is never changed. Each function here calls next at most once
// for a node, and its result depends only on the order of the lists that it is given.
package dag

import (
	"iter"
	"slices"
)

// BreadthFirst yields the starts and then all that they lead to, each node once and the
// nearest first. A node is yielded before next is called for it.
func BreadthFirst[N comparable](starts []N, next func(N) []N) iter.Seq[N] {
	return func(yield func(N) bool) {
		seen := map[N]bool{}
		var queue []N
		enqueue := func(nodes []N) {
			for _, n := range nodes {
				if !seen[n] {
					seen[n] = true
					queue = append(queue, n)
				}
			}
		}
		enqueue(starts)
		for i := 0; i < len(queue); i++ {
			if !yield(queue[i]) {
				return
			}
			enqueue(next(queue[i]))
		}
	}
}

// Reaches reports whether a path of one edge or more leads from one node to another.
// So a node reaches itself only if it is on a cycle. It is done with each list before it
// asks for another, so next may reuse one.
func Reaches[N comparable](from, to N, next func(N) []N) bool {
	found := false
	look := func(n N) []N {
		targets := next(n)
		found = slices.Contains(targets, to)
		return targets
	}
	for range BreadthFirst([]N{from}, look) {
		if found {
			break
		}
	}
	return found
}

// PostOrder lists the starts and all that they lead to, each node once and after those
// that it leads to. Of the nodes on a cycle, the one that is met first comes last.
func PostOrder[N comparable](starts []N, next func(N) []N) []N {
	order := make([]N, 0, len(starts))
	seen := make(map[N]bool, len(starts))
	var visit func(nodes []N)
	visit = func(nodes []N) {
		for _, n := range nodes {
			if !seen[n] {
				seen[n] = true
				visit(next(n))
				order = append(order, n)
			}
		}
	}
	visit(starts)
	return order
}
