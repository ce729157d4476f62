package secret

import (
	"encoding/base64"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stackferry/stackferry/internal/model/textset"
)

// Hidden stands for a secret in a message or an excerpt.
const Hidden = "(hidden)"

// MinLength is the least length of a secret that is looked for inside other text.
const MinLength = textset.MinLength

// Index holds the texts that are secret in one root, and finds them inside other
// text. Each has an item, such as the parameter that stands for it. The zero value is empty.
type Index[T any] struct {
	texts textset.Set[T]
	// sought holds what Find looks for: the distinctive secrets and their other spellings.
	sought textset.Set[T]
}

// Add records a secret, and reports whether it is new. The first item for a text stays.
func (x *Index[T]) Add(text string, item T) bool {
	if _, known := x.texts.Get(text); known {
		return false
	}
	x.texts.Put(text, item)
	if isDistinctive(text) {
		x.sought.Put(text, item)
	}
	return true
}

// AddSpelling records another way to write a secret, such as its escaped form in
// JSON. Only Find and Redact know of it.
func (x *Index[T]) AddSpelling(spelling string, item T) { x.sought.Put(spelling, item) }

// isDistinctive is false for a plain word such as "postgres", which other text may hold by chance.
func isDistinctive(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLower(r) })
}

// Get returns the item of a text that is a secret as a whole, however short or plain.
func (x *Index[T]) Get(text string) (item T, ok bool) { return x.texts.Get(text) }

// Len returns the number of secrets.
func (x *Index[T]) Len() int { return x.texts.Len() }

// All yields the secrets in no fixed order.
func (x *Index[T]) All() iter.Seq[string] { return x.texts.All() }

// Find returns the first secret inside a text, and the longest of those that start
// there. It passes over short secrets and plain words.
func (x *Index[T]) Find(text string) (textset.Match[T], bool) { return x.sought.Find(text) }

// Mentions is Find for where a false alarm costs little, such as a line of source
// that might be quoted. It finds plain words too.
func (x *Index[T]) Mentions(text string) bool {
	_, ok := x.texts.Find(text)
	return ok
}

// AnyIn is the most wary search. It finds every secret, even one of a single byte.
func (x *Index[T]) AnyIn(text string) bool { return x.texts.AnyIn(text) }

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

// FromBase64 returns the text that encodes to exactly this, or "". A secret may
// hide there, as it does in the script that a server starts with.
func FromBase64(encoded string) string {
	const groupLength = 4
	// Most text is told from base64 by these bytes, without the cost of decoding it.
	if len(encoded) < MinLength || len(encoded)%groupLength != 0 || strings.ContainsAny(encoded, "-_ .:\r\n") {
		return ""
	}
	data, err := base64.StdEncoding.Strict().DecodeString(encoded)
	if err != nil || !utf8.Valid(data) {
		return ""
	}
	return string(data)
}
