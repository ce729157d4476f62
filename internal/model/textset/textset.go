// Package textset looks for many texts at once inside other text. A search costs
// one look-up for each byte, however many texts there are.
package textset

import (
	"iter"
	"maps"
	"slices"
)

// MinLength is the least length of a text that Find looks for. A shorter one would
// be found by chance.
const MinLength = 8

// Set holds texts, each with an item. The zero value is empty.
type Set[T any] struct {
	items map[string]T
	// lengths lists the lengths of the texts that start with the same MinLength bytes, shortest first.
	lengths map[string][]int
}

// Match is where one of the texts stands inside another.
type Match[T any] struct {
	Start, End int
	Item       T
}

// Put adds a text, or replaces its item.
func (s *Set[T]) Put(text string, item T) {
	if s.items == nil {
		s.items = map[string]T{}
		s.lengths = map[string][]int{}
	}
	s.items[text] = item
	if len(text) < MinLength {
		return
	}
	head := text[:MinLength]
	if i, found := slices.BinarySearch(s.lengths[head], len(text)); !found {
		s.lengths[head] = slices.Insert(s.lengths[head], i, len(text))
	}
}

// Get returns the item of a whole text, however short.
func (s *Set[T]) Get(text string) (item T, ok bool) {
	item, ok = s.items[text]
	return item, ok
}

// Len returns the number of texts.
func (s *Set[T]) Len() int { return len(s.items) }

// All yields the texts in no fixed order.
func (s *Set[T]) All() iter.Seq[string] { return maps.Keys(s.items) }

// Find returns the first match that accept agrees to, and the longest of those that
// start there. A nil accept agrees to all.
func (s *Set[T]) Find(text string, accept func(Match[T]) bool) (Match[T], bool) {
	if len(s.lengths) == 0 {
		return Match[T]{}, false
	}
	for start := 0; start+MinLength <= len(text); start++ {
		for _, length := range slices.Backward(s.lengths[text[start:start+MinLength]]) {
			end := start + length
			if end > len(text) {
				continue
			}
			item, ok := s.items[text[start:end]]
			match := Match[T]{Start: start, End: end, Item: item}
			if ok && (accept == nil || accept(match)) {
				return match, true
			}
		}
	}
	return Match[T]{}, false
}
