package secret

import (
	"iter"
	"strings"
	"unicode"

	"github.com/stackferry/stackferry/internal/model/textset"
)

// Hidden stands for a secret in a message or an excerpt.
const Hidden = "(hidden)"

// MinLength is the least length of a secret that is looked for inside other text.
const MinLength = textset.MinLength

// Index holds the texts that are secret in one root, and finds them inside other
// text. Each has an item, such as the parameter that stands for it. The zero value is empty.
type Index[T any] struct{ texts textset.Set[entry[T]] }

type entry[T any] struct {
	item T
	// distinctive is false for a plain word such as "postgres", which other text may hold by chance.
	distinctive bool
}

// Add records a secret, and reports whether it is new. The first item for a text stays.
func (x *Index[T]) Add(text string, item T) bool {
	if _, known := x.texts.Get(text); known {
		return false
	}
	notLower := func(r rune) bool { return !unicode.IsLower(r) }
	x.texts.Put(text, entry[T]{item: item, distinctive: strings.ContainsFunc(text, notLower)})
	return true
}

// Get returns the item of a text that is a secret as a whole, however short or plain.
func (x *Index[T]) Get(text string) (item T, ok bool) {
	found, ok := x.texts.Get(text)
	return found.item, ok
}

// Len returns the number of secrets.
func (x *Index[T]) Len() int { return x.texts.Len() }

// All yields the secrets in no fixed order.
func (x *Index[T]) All() iter.Seq[string] { return x.texts.All() }

// Find returns the first secret inside a text, and the longest of those that start
// there. It passes over short secrets and plain words.
func (x *Index[T]) Find(text string) (textset.Match[T], bool) {
	match, ok := x.texts.Find(text, func(m textset.Match[entry[T]]) bool { return m.Item.distinctive })
	return textset.Match[T]{Start: match.Start, End: match.End, Item: match.Item.item}, ok
}

// Mentions is Find for where a false alarm costs nothing, such as a line of source
// that might be quoted. It finds plain words too.
func (x *Index[T]) Mentions(text string) bool {
	_, ok := x.texts.Find(text, nil)
	return ok
}

// Redact replaces each secret that Find finds by Hidden.
func (x *Index[T]) Redact(text string) string {
	var done strings.Builder
	for {
		match, ok := x.Find(text)
		if !ok {
			return done.String() + text
		}
		done.WriteString(text[:match.Start] + Hidden)
		text = text[match.End:]
	}
}
