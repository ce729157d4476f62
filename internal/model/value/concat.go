package value

import (
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// NewConcat joins scalars into text, which is known if they all are. The result has
// the fewest parts that it can: neighbours that are known become one, and a Concat
// among the parts is taken apart.
func NewConcat(parts ...*Value) *Value {
	var j joiner
	for _, part := range parts {
		j.add(part)
	}
	j.endRun()

	if len(j.items) == 0 {
		return Str("").Using(j.uses...)
	}
	if len(j.items) == 1 && j.items[0].TypeOf() == cty.String {
		return j.items[0].Using(j.uses...)
	}
	v := &Value{
		Kind:  Concat,
		Flags: NotNull,
		Items: j.items,
		Type:  cty.String,
		Uses:  dedupe(j.uses),
	}
	for _, item := range j.items {
		if item.Kind == String || item.Is(NotEmpty) {
			v.Flags |= NotEmpty
		}
	}
	return seal(v)
}

// joiner gathers the items of a Concat.
type joiner struct {
	items []*Value
	// run holds the known parts since the last one that is not known.
	run []*Value
	// uses are those of the parts that do not become items themselves.
	uses []Use
}

func (j *joiner) add(part *Value) {
	switch {
	case part.Scalar():
		j.uses = append(j.uses, part.Uses...)
		j.run = append(j.run, part)
	case part.Kind == Concat:
		j.uses = append(j.uses, part.Uses...)
		for _, inner := range part.Items {
			j.add(inner)
		}
	default:
		j.endRun()
		if !part.Pending() {
			part = NewOpaque("a null or a collection cannot be part of a string", part).Typed(cty.String)
		}
		j.items = append(j.items, part)
	}
}

// endRun makes one item of the known parts in hand, unless they are all empty.
func (j *joiner) endRun() {
	var text strings.Builder
	for _, part := range j.run {
		text.WriteString(part.Text)
	}
	if text.Len() > 0 {
		j.items = append(j.items, &Value{Kind: String, Text: text.String(), Origin: &Origin{From: j.run}})
	}
	j.run = nil
}

// Parts returns the pieces of a text: the items of a Concat, or else the text itself.
func (v *Value) Parts() []*Value {
	if v.Kind == Concat {
		return v.Items
	}
	return []*Value{v}
}
