package plan

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/graph"
)

// unknown stands for what a plan calls "known after apply".
var unknown = graph.NewOpaque("it is known only after apply")

// value returns the planned value, with unknown in place of what is not known,
// and what is under the sensitive mask flagged graph.Secret.
func (c change) value() *graph.Value {
	v := parseJSON(c.After)
	if bytes.Contains(c.Unknown, []byte("true")) {
		v = masked(v, parseJSON(c.Unknown), func(*graph.Value) *graph.Value { return unknown })
	}
	if bytes.Contains(c.Sensitive, []byte("true")) {
		v = masked(v, parseJSON(c.Sensitive), allSecret)
	}
	return v
}

// masked applies f where mask is true. An entry that v lacks is null to f.
func masked(v, mask *graph.Value, f func(*graph.Value) *graph.Value) *graph.Value {
	switch {
	case mask.Truth():
		return f(v)
	case mask.Kind == graph.List && v.Kind == graph.List:
		return v.MapItems(func(i int, item *graph.Value) *graph.Value {
			if i < len(mask.Items) {
				return masked(item, mask.Items[i], f)
			}
			return item
		})
	case mask.Kind == graph.Map && v.Kind == graph.Map:
		keys, items := slices.Grow(slices.Clone(v.Keys), len(mask.Keys)), slices.Grow(slices.Clone(v.Items), len(mask.Keys))
		for key, inner := range mask.All() {
			if i, found := slices.BinarySearch(keys, key); found {
				items[i] = masked(items[i], inner, f)
			} else if item := masked(graph.Nil, inner, f); item.Kind != graph.Null {
				keys, items = slices.Insert(keys, i, key), slices.Insert(items, i, item)
			}
		}
		return graph.SortedMap(keys, items)
	}
	return v
}

func allSecret(v *graph.Value) *graph.Value {
	if v.Kind == graph.Null {
		return v
	}
	return v.MapItems(func(_ int, item *graph.Value) *graph.Value { return allSecret(item) }).With(graph.Secret)
}

// parseJSON converts JSON that is known to be valid. Numbers stay exact, and no
// text at all is null. Going through encoding/json would take three times as long.
func parseJSON(raw []byte) *graph.Value {
	if len(raw) == 0 {
		return graph.Nil
	}
	p := jsonParser{rest: raw}
	return p.value()
}

type jsonParser struct {
	rest []byte
	// keys and items hold the members of the collections that are open.
	keys  []string
	items []*graph.Value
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

func (p *jsonParser) value() *graph.Value {
	switch c := p.next(); c {
	case '"':
		return graph.Str(p.text())
	case '[', '{':
		return p.collection(c == '{')
	}
	end := bytes.IndexAny(p.rest, ",]} \t\r\n")
	if end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	p.rest = p.rest[end:]
	switch word[0] {
	case 'n':
		return graph.Nil
	case 't', 'f':
		return graph.Boolean(word[0] == 't')
	}
	return number(string(word))
}

func (p *jsonParser) collection(object bool) *graph.Value {
	firstKey, firstItem := len(p.keys), len(p.items)
	for p.rest = p.rest[1:]; p.next() != ']' && p.next() != '}'; {
		if object {
			p.keys = append(p.keys, p.text())
		}
		item := p.value()
		p.items = append(p.items, item)
	}
	keys, items := slices.Clone(p.keys[firstKey:]), slices.Clone(p.items[firstItem:])
	p.rest, p.keys, p.items = p.rest[1:], p.keys[:firstKey], p.items[:firstItem]
	if !object {
		return graph.NewList(items...)
	}
	for i := 1; i < len(keys); i++ {
		if keys[i-1] >= keys[i] {
			entries := make(map[string]*graph.Value, len(keys))
			for i, key := range keys {
				entries[key] = items[i]
			}
			return graph.NewMap(entries)
		}
	}
	return graph.SortedMap(keys, items)
}

func (p *jsonParser) text() string {
	end, escaped := 1, false
	for ; p.rest[end] != '"'; end++ {
		if p.rest[end] == '\\' {
			end, escaped = end+1, true
		}
	}
	quoted := p.rest[:end+1]
	p.rest = p.rest[end+1:]
	if !escaped {
		return string(quoted[1:end])
	}
	var s string
	_ = json.Unmarshal(quoted, &s) // it is valid
	return s
}

// number returns a number in decimal form. One whose exponent would make that
// form huge keeps its text.
func number(text string) *graph.Value {
	if i := strings.IndexAny(text, "eE"); i >= 0 && len(text)-i <= 5 || i < 0 && strings.Contains(text, ".") {
		if n, err := cty.ParseNumberVal(text); err == nil {
			return graph.FromCty(n)
		}
	}
	return &graph.Value{Kind: graph.Number, Text: text}
}

// keySuffix returns an instance key as an address spells it.
func keySuffix(key *graph.Value) string {
	switch key.Kind {
	case graph.Number:
		return "[" + key.Text + "]"
	case graph.String:
		return "[" + graph.QuoteKey(key.Text) + "]"
	}
	return ""
}

func indexed(path string, i int) string { return path + "[" + strconv.Itoa(i) + "]" }

// eachScalar visits the known texts and numbers in v, which may be nil, with their paths after base.
func eachScalar(v *graph.Value, base string, visit func(path string, v *graph.Value)) {
	switch {
	case v == nil:
	case v.Scalar():
		visit(base, v)
	case v.Kind == graph.List || v.Kind == graph.Map:
		for i, item := range v.Items {
			if !item.Empty() && item.Kind != graph.Bool {
				eachScalar(item, graph.ItemPath(base, v, i), visit)
			}
		}
	}
}
