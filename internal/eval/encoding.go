package eval

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/graph"
)

func base64encode(e *Evaluator, args []*graph.Value) *graph.Value {
	if !args[0].MaybeScalar() {
		return nil
	}
	return graph.NewCall(graph.OpBase64, e.Concat(args[0]))
}

func base64decode(_ *Evaluator, args []*graph.Value) *graph.Value {
	if v := args[0]; v.Kind == graph.Call && v.Text == graph.OpBase64 {
		return v.Items[0].ShapedBy(v)
	}
	return nil
}

// document prepares a value for JSON or YAML. A parameter is text in a template,
// so one of another type is folded; so is text that would need escaping.
func (e *Evaluator) document(v *graph.Value, function string) *graph.Value {
	switch {
	case v.Known():
		return v
	case v.Is(graph.Unordered):
		return Unknown(function, v).Typed(cty.List(cty.String))
	case v.Kind == graph.List || v.Kind == graph.Map:
		return v.MapItems(func(_ int, item *graph.Value) *graph.Value { return e.document(item, function) })
	case v.Type != cty.String:
		return e.Shape(v)
	}
	return v.Substitute(func(leaf *graph.Value) *graph.Value {
		if leaf.Is(graph.NeedsEscape) {
			return e.Shape(leaf)
		}
		return leaf
	})
}

func jsonencode(e *Evaluator, args []*graph.Value) *graph.Value {
	doc := e.document(e.Concrete(args[0]), "jsonencode()")
	if failed := failure(doc); failed != nil {
		return failed
	}
	if doc.Known() {
		return e.Call("jsonencode", doc)
	}
	return graph.NewCall(graph.OpJSON, doc)
}

// holes stands marks in for text that is not known, while a JSON or YAML codec
// runs. Those codecs copy letters and digits inside a string unchanged, so unlike
// other functions they cannot compute anything from a mark.
type holes []*graph.Value

const holeMark = "Zq7HoleQz"

var holePattern = regexp.MustCompile(holeMark + `(\d+)` + holeMark)

func (h *holes) mark(v *graph.Value) string {
	*h = append(*h, v)
	return holeMark + strconv.Itoa(len(*h)-1) + holeMark
}

func (h holes) fill(text *graph.Value) *graph.Value {
	var out []*graph.Value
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
	return graph.NewConcat(append(out, piece(text, text.Text[at:]))...)
}

func yamlencode(e *Evaluator, args []*graph.Value) *graph.Value {
	doc := e.document(e.Concrete(args[0]), "yamlencode()")
	if strings.Contains(doc.String(), holeMark) {
		return nil
	}
	var h holes
	var hide func(v *graph.Value) *graph.Value
	hide = func(v *graph.Value) *graph.Value {
		switch {
		case v.Known():
			return v
		case v.Kind == graph.Call && v.Text == graph.OpJSON:
			return hide(graph.JSONText(v.Items[0]))
		case v.Kind == graph.List || v.Kind == graph.Map || v.Kind == graph.Concat:
			return v.MapItems(func(_ int, item *graph.Value) *graph.Value { return hide(item) })
		case v.Type == cty.String:
			return graph.Str(h.mark(graph.InQuotes(v)))
		}
		return v
	}
	if hidden := hide(doc); hidden.Known() {
		return h.fill(e.Call("yamlencode", hidden)).DerivedFrom(doc)
	}
	return nil
}

func jsondecode(e *Evaluator, args []*graph.Value) *graph.Value {
	v := args[0]
	if v.Kind == graph.Call && v.Text == graph.OpJSON {
		return untyped(v.Items[0]).ShapedBy(v)
	}
	if v.Kind != graph.Concat || strings.Contains(v.String(), holeMark) {
		return nil
	}
	var h holes
	var source strings.Builder
	quoted, escaped := false, false
	for _, part := range v.Items {
		if part.Is(graph.NeedsEscape) || !quoted && part.Kind != graph.Call {
			part = e.Shape(part)
		}
		switch isJSON := part.Kind == graph.Call && part.Text == graph.OpJSON; {
		case part.Scalar():
			source.WriteString(part.Text)
			for _, c := range []byte(part.Text) {
				quoted, escaped = quoted != (c == '"' && !escaped), quoted && c == '\\' && !escaped
			}
		case quoted && !escaped && !isJSON:
			source.WriteString(h.mark(graph.NewConcat(graph.InQuotes(part))))
		case !quoted && isJSON:
			source.WriteString(`"` + h.mark(untyped(part.Items[0])) + `"`)
		case !quoted && (part.Type == cty.Number || part.Type == cty.Bool):
			source.WriteString(`"` + h.mark(part) + `"`)
		default:
			return nil
		}
	}
	doc := e.Call("jsondecode", graph.Str(source.String()))
	if !doc.Known() {
		return nil
	}
	var restore func(v *graph.Value) *graph.Value
	restore = func(v *graph.Value) *graph.Value {
		if v.Kind == graph.String {
			return h.fill(v)
		}
		if holePattern.MatchString(strings.Join(v.Keys, " ")) {
			return Unknown("a JSON key", h...).Typed(cty.Map(cty.DynamicPseudoType))
		}
		return v.MapItems(func(_ int, item *graph.Value) *graph.Value { return restore(item) })
	}
	return restore(doc).ShapedBy(v)
}

// untyped returns a value as JSON would give it back: in tuples and objects.
func untyped(v *graph.Value) *graph.Value {
	if v.Kind != graph.List && v.Kind != graph.Map {
		return v
	}
	return v.MapItems(func(_ int, item *graph.Value) *graph.Value { return untyped(item) }).Typed(cty.NilType)
}
