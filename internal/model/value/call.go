package value

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// The operations of a Call, with their items. Every target can express them.
const (
	OpBase64 = "base64" // text
	OpJSON   = "json"   // any value
	OpSplit  = "split"  // known separator, text
	OpJoin   = "join"   // known separator, list
	OpSelect = "select" // known index, list
)

// NewConcat joins scalars into text, which is known if they all are.
func NewConcat(parts ...*Value) *Value {
	var items []*Value
	var uses []Use
	var run []*Value
	flush := func() {
		var text strings.Builder
		for _, p := range run {
			text.WriteString(p.Text)
		}
		if text.Len() > 0 {
			items = append(items, &Value{Kind: String, Text: text.String(), Origin: &Origin{From: run}})
		}
		run = nil
	}
	var add func(p *Value)
	add = func(p *Value) {
		switch {
		case p.Scalar():
			uses = append(uses, p.Uses...)
			run = append(run, p)
		case p.Kind == Concat:
			uses = append(uses, p.Uses...)
			for _, inner := range p.Items {
				add(inner)
			}
		default:
			flush()
			if !p.Pending() {
				p = NewOpaque("a null or a collection cannot be part of a string", p).Typed(cty.String)
			}
			items = append(items, p)
		}
	}
	for _, p := range parts {
		add(p)
	}
	flush()
	switch {
	case len(items) == 0:
		return Str("").Using(uses...)
	case len(items) == 1 && items[0].TypeOf() == cty.String:
		return items[0].Using(uses...)
	}
	v := &Value{Kind: Concat, Items: items, Type: cty.String, Flags: NotNull, Uses: dedupe(uses)}
	for _, item := range items {
		if item.Kind == String || item.Is(NotEmpty) {
			v.Flags |= NotEmpty
		}
	}
	return seal(v)
}

// NewCall applies an operation, at once if enough of its items is known.
func NewCall(op string, items ...*Value) *Value {
	last := items[len(items)-1]
	computed := func(v *Value) *Value { return v.At(&Origin{From: items}).DerivedFrom(items...) }
	v := &Value{Kind: Call, Text: op, Items: items, Type: cty.String, Flags: NotNull}
	switch op {
	case OpBase64:
		if last.Scalar() {
			return computed(Str(base64.StdEncoding.EncodeToString([]byte(last.Text))))
		}
		v.Flags |= last.Flags & NotEmpty
	case OpJSON:
		if last.Known() {
			return computed(Str(JSONText(last).Text))
		}
		v.Flags |= NotEmpty
	case OpSplit:
		v.Type = cty.List(cty.String)
		if last.Scalar() {
			return computed(Strings(strings.Split(last.Text, items[0].Text)).Typed(v.Type))
		}
	case OpJoin:
		if last.Kind == List {
			parts := make([]*Value, 0, 2*len(last.Items))
			for i, item := range last.Items {
				if i > 0 {
					parts = append(parts, items[0])
				}
				parts = append(parts, item)
			}
			return NewConcat(parts...).ShapedBy(items...)
		}
	case OpSelect:
		if i, _ := items[0].AsInt(); last.Kind == List {
			if i < 0 || i >= len(last.Items) {
				return NewInvalid(fmt.Sprintf("index %d is outside a list of %d", i, len(last.Items)))
			}
			return last.Items[i].ShapedBy(items...)
		}
		if ty := last.TypeOf(); ty.IsListType() {
			v.Type = ty.ElementType()
		}
	}
	// The Size of an encoding is what it may grow to, so that a chain of them meets its limit before it is written.
	if seal(v); op == OpBase64 {
		v.size += min(v.size/3, math.MaxUint32-v.size)
	} else if op == OpJSON && last.holdsJSON() {
		v.size += min(v.size, math.MaxUint32-v.size)
	}
	return v
}

func (v *Value) holdsJSON() bool {
	return v.Kind == Call && v.Text == OpJSON || !v.Known() && slices.ContainsFunc(v.Items, (*Value).holdsJSON)
}

// Spelled returns JSON text with the exact spelling that it has once its
// parameters are folded in. That spelling does not outlive evaluation.
func (v *Value) Spelled(text string) *Value {
	if v.Known() {
		return v.Renamed(text)
	}
	return v.At(&Origin{spelling: text})
}

// JSONText writes a value as jsonencode does. What is not known yet goes between
// the quotes unescaped, so parameters come out marked Quoted.
func JSONText(v *Value) *Value {
	var w jsonWriter
	w.value(v)
	return NewConcat(append(w.parts, Str(w.text.String()))...)
}

type jsonWriter struct {
	parts []*Value
	text  strings.Builder
}

func (w *jsonWriter) pending(v *Value) {
	w.parts = append(w.parts, Str(w.text.String()), v)
	w.text.Reset()
}

func (w *jsonWriter) value(v *Value) {
	ty := v.Type
	switch {
	case v.Kind == Null:
		w.text.WriteString("null")
	case v.Kind == Bool || v.Kind == Number:
		w.text.WriteString(v.Text)
	case v.Kind == List || v.Kind == Map:
		brackets := "[]"
		if v.Kind == Map {
			brackets = "{}"
		}
		w.text.WriteByte(brackets[0])
		for i, item := range v.Items {
			if i > 0 {
				w.text.WriteByte(',')
			}
			if v.Kind == Map {
				w.value(Str(v.Keys[i]))
				w.text.WriteByte(':')
			}
			w.value(item)
		}
		w.text.WriteByte(brackets[1])
	case v.Pending() && (ty == cty.Number || ty == cty.Bool):
		w.pending(v)
	case v.Kind == Lazy || v.Pending() && !v.MaybeScalar():
		w.pending(NewOpaque("a template cannot write "+v.String()+", a collection that is not known yet, as JSON text", v).Noted(v.Note).Typed(cty.String))
	default:
		w.text.WriteByte('"')
		w.escaped(v)
		w.text.WriteByte('"')
	}
}

func (w *jsonWriter) escaped(v *Value) {
	switch {
	case v.Scalar():
		quoted, _ := json.Marshal(v.Text) // text always encodes
		w.text.Write(quoted[1 : len(quoted)-1])
	case v.Kind == Concat:
		for _, part := range v.Items {
			w.escaped(part)
		}
	case v.Kind == Call && v.Text == OpJSON:
		w.escaped(JSONText(v.Items[0]))
	default:
		w.pending(InQuotes(v))
	}
}

// InQuotes returns text that is not known yet as it may stand, unescaped, inside
// JSON or YAML quotes. Names and ids from a cloud need no escaping; a parameter
// is constrained to need none.
func InQuotes(v *Value) *Value {
	switch {
	case v.Kind == Call && v.Text == OpBase64:
		return v
	case v.Kind == Call || v.Kind == Concat || v.Kind == List:
		return v.MapItems(func(_ int, item *Value) *Value { return InQuotes(item) })
	case v.Is(NeedsEscape) || v.Kind == String && !Quotable(v.Text):
		return NewOpaque("the text needs escaping inside JSON or YAML, which a template cannot do", v).Typed(cty.String)
	case v.Kind == Param:
		return v.With(Quoted)
	}
	return v
}

// Quotable reports whether text means itself between JSON or YAML quotes.
func Quotable(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r == '"' || r == '\\' })
}
