// Package jsonvalue turns the JSON in a plan into values. Numbers stay exact, the
// last of two entries with one key wins, and text need not be valid UTF-8.
package jsonvalue

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Lenient is the options under which the library accepts all that this package does.
var Lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// Valid reports whether a text is one JSON value.
func Valid(text []byte) bool { return jsontext.Value(text).IsValid(Lenient) }

// parsers spares the many small texts of a configuration a decoder each.
var parsers = sync.Pool{New: func() any { return new(Parser) }}

// Parse converts JSON that is known to be valid. No text at all is null.
func Parse(text []byte) *value.Value {
	p := parsers.Get().(*Parser)
	defer parsers.Put(p)
	return p.Parse(text)
}

// Parser converts one text after another. It is not safe for concurrent use.
type Parser struct {
	input   bytes.Buffer
	decoder jsontext.Decoder
	failed  bool
	// keys and items hold the members of the collections that are open.
	keys  []string
	items []*value.Value
	// sharedKeys holds each key that has been read, by its quoted form. It may be nil.
	sharedKeys map[string]string
	// sharedTexts does the same for recent texts. It is nil if sharedKeys is.
	sharedTexts map[string]*value.Value
}

// Only short texts are likely to recur, and most never do, so sharedTexts is kept small.
const (
	longestShared = 64
	mostShared    = 1024
)

// NewParser returns a parser whose values share their keys and common texts. That saves
// memory where thousands of instances have the same attributes, region and tags.
func NewParser() *Parser {
	return &Parser{sharedKeys: map[string]string{}, sharedTexts: map[string]*value.Value{}}
}

// Parse converts JSON that is known to be valid. No text at all is null.
func (p *Parser) Parse(text []byte) *value.Value {
	if len(text) == 0 {
		return value.Nil
	}
	// The decoder reads a bytes.Buffer in place, and any other reader through a copy.
	p.input = *bytes.NewBuffer(text)
	p.decoder.Reset(&p.input, Lenient)
	p.failed = false
	return p.value()
}

func (p *Parser) value() *value.Value {
	switch p.decoder.PeekKind() {
	case '{':
		return p.object()
	case '[':
		return p.list()
	}
	word := p.scalar()
	switch word.Kind() {
	case '"':
		return p.text(word)
	case '0':
		return number(string(word))
	case 't':
		return value.True
	case 'f':
		return value.False
	}
	return value.Nil
}

// scalar returns the next key or scalar as it is written.
func (p *Parser) scalar() jsontext.Value {
	word, err := p.decoder.ReadValue()
	p.failed = p.failed || err != nil
	return word
}

func (p *Parser) skipBracket() {
	if p.failed { // each further error would cost as much as the text is deep
		return
	}
	_, err := p.decoder.ReadToken()
	p.failed = err != nil
}

// before reports whether a member comes before the closing bracket. After a fault
// none does, so that even invalid text comes to an end.
func (p *Parser) before(closing jsontext.Kind) bool {
	return !p.failed && p.decoder.PeekKind() != closing
}

func (p *Parser) list() *value.Value {
	first := len(p.items)
	p.skipBracket()
	for p.before(']') {
		item := p.value()
		p.items = append(p.items, item)
	}
	p.skipBracket()
	return value.NewList(pop(&p.items, first)...)
}

func (p *Parser) object() *value.Value {
	firstKey := len(p.keys)
	firstItem := len(p.items)
	p.skipBracket()
	for p.before('}') {
		p.keys = append(p.keys, p.key())
		item := p.value()
		p.items = append(p.items, item)
	}
	p.skipBracket()
	return newObject(pop(&p.keys, firstKey), pop(&p.items, firstItem))
}

// pop moves the top of a stack, from first on, into a slice of its own.
func pop[T any](stack *[]T, first int) []T {
	top := slices.Clone((*stack)[first:])
	*stack = (*stack)[:first]
	return top
}

func (p *Parser) key() string {
	quoted := p.scalar()
	if quoted.Kind() != '"' {
		return ""
	}
	if key, ok := p.sharedKeys[string(quoted)]; ok {
		return key
	}
	key := unquote(quoted)
	if p.sharedKeys != nil {
		p.sharedKeys[string(quoted)] = key
	}
	return key
}

func (p *Parser) text(quoted []byte) *value.Value {
	if p.sharedTexts == nil || len(quoted) > longestShared {
		return value.Str(unquote(quoted))
	}
	if v, ok := p.sharedTexts[string(quoted)]; ok {
		return v
	}
	if len(p.sharedTexts) == mostShared {
		clear(p.sharedTexts)
	}
	v := value.Str(unquote(quoted))
	p.sharedTexts[string(quoted)] = v
	return v
}

func newObject(keys []string, items []*value.Value) *value.Value {
	if ascending(keys) { // as Terraform writes them
		return value.SortedMap(keys, items)
	}
	entries := make(map[string]*value.Value, len(keys))
	for i, key := range keys {
		entries[key] = items[i]
	}
	return value.NewMap(entries)
}

func ascending(keys []string) bool {
	for i := 1; i < len(keys); i++ {
		if keys[i-1] >= keys[i] {
			return false
		}
	}
	return true
}

// unquote keeps the bytes of a text with no escapes. In any other, what is not
// valid UTF-8 becomes U+FFFD, and so does half a surrogate pair.
func unquote(quoted []byte) string {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1 : len(quoted)-1])
	}
	text, _ := jsontext.AppendUnquote(nil, quoted) // the error only tells of such a replacement
	return string(text)
}

// longestExponent bounds the exponents that are written out, counted with their "e" and sign.
const longestExponent = len("e+308")

// number returns a number in decimal form. One whose exponent would make that
// form huge keeps its text.
func number(text string) *value.Value {
	rewrite := strings.Contains(text, ".")
	if exponent := strings.IndexAny(text, "eE"); exponent >= 0 {
		rewrite = len(text)-exponent <= longestExponent
	}
	if rewrite {
		if n, err := cty.ParseNumberVal(text); err == nil {
			return value.FromCty(n)
		}
	}
	return &value.Value{Kind: value.Number, Text: text}
}
