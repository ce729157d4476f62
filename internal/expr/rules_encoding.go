package expr

import (
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

func base64encode(e *Evaluator, args []*value.Value) *value.Value {
	if !args[0].MaybeScalar() {
		return nil
	}
	return value.NewCall(value.OpBase64, e.Concat(args[0]))
}

// base64decode can only undo base64encode.
func base64decode(_ *Evaluator, args []*value.Value) *value.Value {
	encoded := args[0]
	if !encoded.IsCall(value.OpBase64) {
		return nil
	}
	return encoded.Operand().ShapedBy(encoded)
}

func jsonencode(e *Evaluator, args []*value.Value) *value.Value {
	doc := document(e, e.Concrete(args[0]), "jsonencode()")
	if fault := failure(doc); fault != nil {
		return fault
	}
	if doc.Known() {
		return e.Call("jsonencode", doc)
	}
	return value.NewCall(value.OpJSON, doc)
}

func yamlencode(e *Evaluator, args []*value.Value) *value.Value {
	doc := document(e, e.Concrete(args[0]), "yamlencode()")
	if looksMarked(doc) {
		return nil
	}
	var h holes
	hidden := h.hide(doc)
	if !hidden.Known() {
		return nil
	}
	return h.fill(e.Call("yamlencode", hidden)).DerivedFrom(doc)
}

// document prepares a value for JSON or YAML. A parameter is text in a template,
// so one of another type is inlined; so is text that would need escaping.
func document(e *Evaluator, v *value.Value, function string) *value.Value {
	switch {
	case v.Known():
		return v
	case v.Is(value.Unordered):
		return e.unknown(function, v).Typed(textList)
	case v.IsCollection(), v.IsCall(value.OpObject):
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return document(e, item, function) })
	case v.Type != cty.String:
		return e.Shape(v)
	}
	return v.Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Is(value.NeedsEscape) {
			return e.Shape(leaf)
		}
		return leaf
	})
}

// jsondecode undoes jsonencode, and reads JSON that a string template wrote, such as {"id": "${a.id}"}.
func jsondecode(e *Evaluator, args []*value.Value) *value.Value {
	text := args[0]
	if text.IsCall(value.OpJSON) {
		return untyped(text.Operand()).ShapedBy(text)
	}
	if members := storedMembers(text); members != nil {
		return members
	}
	if text.Kind != value.Concat || looksMarked(text) {
		return nil
	}
	var source jsonSource
	for _, part := range text.Items {
		if !source.add(e, part) {
			return nil
		}
	}
	doc := e.Call("jsondecode", value.Str(source.text.String()))
	if !doc.Known() {
		return nil
	}
	return source.holes.restore(doc).ShapedBy(text)
}

// storedMembers returns the object in a secret that a data source reads or a resource
// stores, or nil for any other text. A service may be able to read one member of such a secret.
func storedMembers(text *value.Value) *value.Value {
	if text.Kind != value.Param || !text.Is(value.Secret) {
		return nil
	}
	members := cty.Map(cty.DynamicPseudoType)
	switch {
	case addr.ParseInstance(addr.Parent(text.Text)).Mode() == addr.Data:
		return text.Typed(members)
	case text.Is(value.ReadBack):
		holder := text.Uses[0]
		return value.NewRef(holder.Address, []string{holder.Attribute}, members).With(value.Secret).Using(holder)
	}
	return nil
}

// jsonSource is JSON text with marks in place of what is not known.
type jsonSource struct {
	text  strings.Builder
	holes holes
	// quoted says that the text so far ends inside a string, and escaped that it ends with an escape's backslash.
	quoted  bool
	escaped bool
}

// add appends a part of a Concat. It reports false if the part could change the document's structure.
func (s *jsonSource) add(e *Evaluator, part *value.Value) bool {
	bare := !s.quoted && part.Kind != value.Call
	if bare || part.Is(value.NeedsEscape) {
		part = e.Shape(part)
	}
	isJSON := part.IsCall(value.OpJSON)
	switch {
	case part.Scalar():
		s.addKnown(part.Text)
	case s.quoted && (s.escaped || isJSON):
		return false
	case s.quoted:
		s.text.WriteString(s.holes.mark(value.NewConcat(value.InQuotes(part))))
	case isJSON:
		s.addValue(untyped(part.Operand()))
	case part.Type == cty.Number || part.Type == cty.Bool:
		s.addValue(part)
	default:
		return false
	}
	return true
}

func (s *jsonSource) addKnown(text string) {
	s.text.WriteString(text)
	for _, c := range []byte(text) {
		switch {
		case s.escaped:
			s.escaped = false
		case c == '"':
			s.quoted = !s.quoted
		case c == '\\':
			s.escaped = s.quoted
		}
	}
}

// addValue writes a whole value as a string that is just one mark.
func (s *jsonSource) addValue(v *value.Value) {
	s.text.WriteString(`"` + s.holes.mark(v) + `"`)
}

// untyped returns a value as JSON would give it back: in tuples and objects.
func untyped(v *value.Value) *value.Value {
	if !v.IsCollection() {
		return v
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return untyped(item) }).Typed(cty.NilType)
}
