package expr

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

func base64encode(e *Evaluator, args []*value.Value) *value.Value {
	if !args[0].MaybeScalar() {
		return nil
	}
	return value.NewCall(value.OpBase64, e.Concat(args[0]))
}

func base64decode(_ *Evaluator, args []*value.Value) *value.Value {
	if v := args[0]; v.Kind == value.Call && v.Text == value.OpBase64 {
		return v.Items[0].ShapedBy(v)
	}
	return nil
}

// document prepares a value for JSON or YAML. A parameter is text in a template,
// so one of another type is folded; so is text that would need escaping.
func (e *Evaluator) document(v *value.Value, function string) *value.Value {
	switch {
	case v.Known():
		return v
	case v.Is(value.Unordered):
		return Unknown(function, v).Typed(cty.List(cty.String))
	case v.Kind == value.List || v.Kind == value.Map:
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return e.document(item, function) })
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

func jsonencode(e *Evaluator, args []*value.Value) *value.Value {
	doc := e.document(e.Concrete(args[0]), "jsonencode()")
	if failed := failure(doc); failed != nil {
		return failed
	}
	if doc.Known() {
		return e.Call("jsonencode", doc)
	}
	return value.NewCall(value.OpJSON, doc)
}

// holes stands marks in for text that is not known, while a JSON or YAML codec
// runs. Those codecs copy letters and digits inside a string unchanged, so unlike
// other functions they cannot compute anything from a mark.
type holes []*value.Value

const holeMark = "Zq7HoleQz"

var holePattern = regexp.MustCompile(holeMark + `(\d+)` + holeMark)

func (h *holes) mark(v *value.Value) string {
	*h = append(*h, v)
	return holeMark + strconv.Itoa(len(*h)-1) + holeMark
}

func (h holes) fill(text *value.Value) *value.Value {
	var out []*value.Value
	at := 0
	for _, m := range holePattern.FindAllStringSubmatchIndex(text.Text, -1) {
		i, _ := strconv.Atoi(text.Text[m[2]:m[3]])
		if m[0] == 0 && m[1] == len(text.Text) {
			return h[i]
		}
		out, at = append(out, piece(text, text.Text[at:m[0]]), h[i]), m[1]
	}
	if out == nil {
		return text
	}
	return value.NewConcat(append(out, piece(text, text.Text[at:]))...)
}

func yamlencode(e *Evaluator, args []*value.Value) *value.Value {
	doc := e.document(e.Concrete(args[0]), "yamlencode()")
	if strings.Contains(doc.String(), holeMark) {
		return nil
	}
	var h holes
	var hide func(v *value.Value) *value.Value
	hide = func(v *value.Value) *value.Value {
		switch {
		case v.Known():
			return v
		case v.Kind == value.Call && v.Text == value.OpJSON:
			return hide(value.JSONText(v.Items[0]))
		case v.Kind == value.List || v.Kind == value.Map || v.Kind == value.Concat:
			return v.MapItems(func(_ int, item *value.Value) *value.Value { return hide(item) })
		case v.Type == cty.String:
			return value.Str(h.mark(value.InQuotes(v)))
		}
		return v
	}
	if hidden := hide(doc); hidden.Known() {
		return h.fill(e.Call("yamlencode", hidden)).DerivedFrom(doc)
	}
	return nil
}

func jsondecode(e *Evaluator, args []*value.Value) *value.Value {
	v := args[0]
	if v.Kind == value.Call && v.Text == value.OpJSON {
		return untyped(v.Items[0]).ShapedBy(v)
	}
	if v.Kind != value.Concat || strings.Contains(v.String(), holeMark) {
		return nil
	}
	var h holes
	var source strings.Builder
	quoted, escaped := false, false
	for _, part := range v.Items {
		if part.Is(value.NeedsEscape) || !quoted && part.Kind != value.Call {
			part = e.Shape(part)
		}
		switch isJSON := part.Kind == value.Call && part.Text == value.OpJSON; {
		case part.Scalar():
			source.WriteString(part.Text)
			for _, c := range []byte(part.Text) {
				quoted, escaped = quoted != (c == '"' && !escaped), quoted && c == '\\' && !escaped
			}
		case quoted && !escaped && !isJSON:
			source.WriteString(h.mark(value.NewConcat(value.InQuotes(part))))
		case !quoted && isJSON:
			source.WriteString(`"` + h.mark(untyped(part.Items[0])) + `"`)
		case !quoted && (part.Type == cty.Number || part.Type == cty.Bool):
			source.WriteString(`"` + h.mark(part) + `"`)
		default:
			return nil
		}
	}
	doc := e.Call("jsondecode", value.Str(source.String()))
	if !doc.Known() {
		return nil
	}
	var restore func(v *value.Value) *value.Value
	restore = func(v *value.Value) *value.Value {
		if v.Kind == value.String {
			return h.fill(v)
		}
		if holePattern.MatchString(strings.Join(v.Keys, " ")) {
			return Unknown("a JSON key", h...).Typed(cty.Map(cty.DynamicPseudoType))
		}
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return restore(item) })
	}
	return restore(doc).ShapedBy(v)
}

// untyped returns a value as JSON would give it back: in tuples and objects.
func untyped(v *value.Value) *value.Value {
	if v.Kind != value.List && v.Kind != value.Map {
		return v
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return untyped(item) }).Typed(cty.NilType)
}
