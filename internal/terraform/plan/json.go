package plan

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// parseJSON converts JSON that is known to be valid. Numbers stay exact, and no
// text at all is null. Going through encoding/json would take three times as long.
func parseJSON(raw []byte) *value.Value { return new(jsonParser).parse(raw) }

func (p *jsonParser) parse(raw []byte) *value.Value {
	if p.rest = raw; len(raw) == 0 {
		return value.Nil
	}
	return p.value()
}

type jsonParser struct {
	rest []byte
	// keys and items hold the members of the collections that are open.
	keys  []string
	items []*value.Value
	// names and masks, if not nil, keep what one instance after another repeats.
	names map[string]string
	masks map[string]*value.Value
}

// next passes over spaces and separators, and returns the byte after them.
func (p *jsonParser) next() byte {
	for {
		if c := p.rest[0]; c > ' ' && c != ',' && c != ':' {
			return c
		}
		p.rest = p.rest[1:]
	}
}

func (p *jsonParser) value() *value.Value {
	switch c := p.next(); c {
	case '"':
		return value.Str(unquote(p.quoted()))
	case '[', '{':
		return p.collection(c == '{')
	}
	end := slices.IndexFunc(p.rest, func(c byte) bool { return c <= ' ' || c == ',' || c == ']' || c == '}' })
	if end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	p.rest = p.rest[end:]
	switch word[0] {
	case 'n':
		return value.Nil
	case 't', 'f':
		return value.Boolean(word[0] == 't')
	}
	return number(string(word))
}

func (p *jsonParser) collection(object bool) *value.Value {
	firstKey, firstItem := len(p.keys), len(p.items)
	for p.rest = p.rest[1:]; p.next() != ']' && p.next() != '}'; {
		if object {
			p.keys = append(p.keys, p.key())
		}
		item := p.value()
		p.items = append(p.items, item)
	}
	keys, items := slices.Clone(p.keys[firstKey:]), slices.Clone(p.items[firstItem:])
	p.rest, p.keys, p.items = p.rest[1:], p.keys[:firstKey], p.items[:firstItem]
	if !object {
		return value.NewList(items...)
	}
	for i := 1; i < len(keys); i++ {
		if keys[i-1] >= keys[i] {
			entries := make(map[string]*value.Value, len(keys))
			for i, key := range keys {
				entries[key] = items[i]
			}
			return value.NewMap(entries)
		}
	}
	return value.SortedMap(keys, items)
}

func (p *jsonParser) key() string {
	quoted := p.quoted()
	name, ok := p.names[string(quoted)]
	if !ok {
		if name = unquote(quoted); p.names != nil {
			p.names[string(quoted)] = name
		}
	}
	return name
}

// quoted passes over a string, and returns it with its quotes.
func (p *jsonParser) quoted() []byte {
	end := 1
	for ; p.rest[end] != '"'; end++ {
		if p.rest[end] == '\\' {
			end++
		}
	}
	quoted := p.rest[:end+1]
	p.rest = p.rest[end+1:]
	return quoted
}

func unquote(quoted []byte) (s string) {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1 : len(quoted)-1])
	}
	_ = json.Unmarshal(quoted, &s) // it is valid
	return s
}

// number returns a number in decimal form. One whose exponent would make that
// form huge keeps its text.
func number(text string) *value.Value {
	if i := strings.IndexAny(text, "eE"); i >= 0 && len(text)-i <= 5 || i < 0 && strings.Contains(text, ".") {
		if n, err := cty.ParseNumberVal(text); err == nil {
			return value.FromCty(n)
		}
	}
	return &value.Value{Kind: value.Number, Text: text}
}
