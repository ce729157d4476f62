// Package textset looks for many texts at once inside other text. A search costs
// a few look-ups for each byte, however many texts there are.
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
	// hasShort says, for each length under MinLength, whether a text has it.
	hasShort [MinLength]bool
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
		s.hasShort[len(text)] = true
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

// Find returns the first match, and the longest of those that start there.
func (s *Set[T]) Find(text string) (Match[T], bool) {
	anywhere := func(string, int) bool { return true }
	return s.find(text, anywhere, anywhere)
}

// FindWord is Find for a match that is not part of a longer word. So vpc-0123abcd is
// found in "vpc-0123abcd/*", and not in "vpc-0123abcdef".
func (s *Set[T]) FindWord(text string) (Match[T], bool) {
	return s.find(text, startsWord, endsWord)
}

func (s *Set[T]) find(text string, mayStart, mayEnd func(text string, offset int) bool) (Match[T], bool) {
	if len(s.lengths) == 0 {
		return Match[T]{}, false
	}
	for start := 0; start+MinLength <= len(text); start++ {
		if !mayStart(text, start) {
			continue
		}
		for _, length := range slices.Backward(s.lengths[text[start:start+MinLength]]) {
			end := start + length
			if end > len(text) || !mayEnd(text, end) {
				continue
			}
			if item, ok := s.items[text[start:end]]; ok {
				return Match[T]{Start: start, End: end, Item: item}, true
			}
		}
	}
	return Match[T]{}, false
}

func startsWord(text string, offset int) bool {
	// The letter of an escape such as \n, in JSON, belongs to no word.
	afterEscape := offset >= 2 && text[offset-2] == '\\'
	return offset == 0 || !isWordByte(text[offset-1]) || afterEscape
}

func endsWord(text string, offset int) bool {
	return offset == len(text) || !isWordByte(text[offset])
}

func isWordByte(c byte) bool {
	isDigit := '0' <= c && c <= '9'
	isLower := 'a' <= c && c <= 'z'
	isUpper := 'A' <= c && c <= 'Z'
	return isDigit || isLower || isUpper
}

// AnyIn reports whether any of the texts, however short, stands inside text.
func (s *Set[T]) AnyIn(text string) bool {
	for length, present := range s.hasShort {
		for start := 0; present && start+length <= len(text); start++ {
			if _, ok := s.items[text[start:start+length]]; ok {
				return true
			}
		}
	}
	_, ok := s.Find(text)
	return ok
}
