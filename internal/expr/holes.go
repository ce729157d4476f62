package expr

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// holes stands marks in for text that is not known, while a JSON or YAML codec
// runs. Those codecs copy letters and digits inside a string unchanged, so unlike
// other functions they cannot compute anything from a mark.
//
// A mark is the index of its value here, with holeMark on either side.
type holes []*value.Value

const holeMark = "Zq7HoleQz"

var holePattern = regexp.MustCompile(holeMark + `(\d+)` + holeMark)

// looksMarked reports whether a value holds text that could be taken for a mark.
func looksMarked(v *value.Value) bool { return strings.Contains(v.String(), holeMark) }

// mark returns the text that stands in for a value.
func (h *holes) mark(v *value.Value) string {
	index := len(*h)
	*h = append(*h, v)
	return holeMark + strconv.Itoa(index) + holeMark
}

// hide returns a document with a mark in place of all text that is not known. What is no text stays.
func (h *holes) hide(v *value.Value) *value.Value {
	switch {
	case v.Known():
		return v
	case v.IsCall(value.OpJSON):
		return h.hide(value.JSONText(v.Operand()))
	case v.IsCollection() || v.Kind == value.Concat:
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return h.hide(item) })
	case v.Type == cty.String:
		return value.Str(h.mark(value.InQuotes(v)))
	}
	return v
}

// fill returns known text with each mark replaced by its value. Text that is just one
// mark becomes that value, which need not be text.
func (h holes) fill(text *value.Value) *value.Value {
	var parts []*value.Value
	done := 0
	for _, match := range holePattern.FindAllStringSubmatchIndex(text.Text, -1) {
		start, end := match[0], match[1]
		index, _ := strconv.Atoi(text.Text[match[2]:match[3]])
		if start == 0 && end == len(text.Text) {
			return h[index]
		}
		parts = append(parts, piece(text, text.Text[done:start]), h[index])
		done = end
	}
	if parts == nil {
		return text
	}
	return value.NewConcat(append(parts, piece(text, text.Text[done:]))...)
}

// restore fills all text in a decoded document, keys included.
func (h holes) restore(v *value.Value) *value.Value {
	if v.Kind == value.String {
		return h.fill(v)
	}
	if holePattern.MatchString(strings.Join(v.Keys, " ")) {
		return h.restoreKeys(v)
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return h.restore(item) })
}

// restoreKeys is restore for a Map with a mark in a key.
func (h holes) restoreKeys(v *value.Value) *value.Value {
	entries := v.ObjectEntries()
	seen := map[string]bool{}
	for i, entry := range entries {
		key := h.fill(entry.Key)
		// Two marks may stand for one value, and the decoder has forgotten which came last.
		repeated := seen[key.String()]
		if repeated || key.TypeOf() != cty.String || key.Is(value.Secret) {
			return Unknown("a JSON key", h...).Typed(anyMap)
		}
		seen[key.String()] = true
		entries[i] = value.Entry{Key: key, Value: h.restore(entry.Value)}
	}
	return value.NewObject(entries...)
}
