package lang

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// shortened is shortened(document, key, reference, starts). Under each entry with that key, text that
// starts with the reference and then with a key of starts gets that key's value in place of both.
// A key that ends in "$" must be all the rest of the text.
func shortened(_ *Context, args []*value.Value) *value.Value {
	s := shortening{key: args[1].Text, reference: args[2], starts: args[3]}
	if s.reference.Kind != value.Ref {
		return args[0]
	}
	return s.within(args[0], false)
}

type shortening struct {
	key       string
	reference *value.Value
	starts    *value.Value
}

func (s shortening) within(v *value.Value, underKey bool) *value.Value {
	switch {
	case v.Kind == value.Map:
		return v.MapItems(func(i int, item *value.Value) *value.Value { return s.within(item, v.Keys[i] == s.key) })
	case v.Kind == value.List:
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return s.within(item, underKey) })
	case v.Kind == value.Concat && underKey:
		return s.text(v)
	}
	return v
}

func (s shortening) text(v *value.Value) *value.Value {
	if len(v.Items) < 2 || !value.Same(v.Items[0], s.reference) || v.Items[1].Kind != value.String {
		return v
	}
	for start, short := range s.starts.All() {
		start, toEnd := strings.CutSuffix(start, "$")
		rest, found := strings.CutPrefix(v.Items[1].Text, start)
		atEnd := rest == "" && len(v.Items) == 2
		if found && (atEnd || !toEnd) {
			return v.WithItems(slices.Concat([]*value.Value{short, value.Str(rest)}, v.Items[2:]))
		}
	}
	return v
}
