package template

import (
	"strings"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Dialects returns every dialect, always in the same order.
func Dialects() []Dialect { return []Dialect{ros{}, cloudFormation{}, heat{}} }

// ForProvider returns the dialect that takes a Terraform provider's resources, or nil.
func ForProvider(provider string) Dialect {
	for _, d := range Dialects() {
		if d.Provider() == provider {
			return d
		}
	}
	return nil
}

// quotablePattern matches the text that graph.Quotable accepts.
const quotablePattern = `^[^"\\\x00-\x1f]*$`

// refusal returns the first reason why a part of v cannot be written. own gives
// the dialect's verdict on one part, without regard to what that part holds.
func refusal(v *value.Value, own func(part *value.Value) string) string {
	switch {
	case v.Kind == value.Opaque:
		return v.Text
	case v.Kind == value.Lazy:
		return "a template cannot use a whole resource or module as a value; name one of its attributes"
	case v.Kind == value.Call && v.Text == value.OpJSON:
		return refusal(value.JSONText(v.Items[0]), own)
	}
	if reason := own(v); reason != "" || v.Kind == value.Param || v.Kind == value.Pseudo {
		return reason
	}
	for _, item := range v.Items {
		if reason := refusal(item, own); reason != "" {
			return reason
		}
	}
	return ""
}

// pseudos holds a dialect's spelling of each Pseudo value that it has.
type pseudos map[string]*value.Value

// lookup falls back on the value that the configuration fixes, and then on nil.
func (p pseudos) lookup(v *value.Value) *value.Value {
	if spelling := p[v.Text]; spelling != nil {
		return spelling
	}
	if spelledPseudo(v.Text) {
		return ref(v.Text)
	}
	return v.Default()
}

func (p pseudos) refuses(service string, v *value.Value) string {
	if v.Kind == value.Pseudo && p.lookup(v) == nil {
		return service + " has no pseudo parameter for the " + strings.ReplaceAll(v.Text, "_", " ") + "; pass it in as a variable"
	}
	return ""
}

// unwritable is the message of the panic for a value that breaks Document's
// contract. Anything written in its place would be silently wrong.
func unwritable(v *value.Value) string {
	return "template: the value " + v.String() + " was not linked, or Expresses refuses it"
}

// scope is what lowering needs to know of the template around a value.
type scope struct {
	*Template
	// inJSON holds the parameters that lowering has put between JSON quotes.
	inJSON map[string]bool
}

func newScope(t *Template) scope { return scope{Template: t, inJSON: map[string]bool{}} }

func (s scope) declares(name string) bool {
	return s.Parameters[name] != nil || s.Resources[name] != nil
}

// parameter returns the parameter that v is, or nil.
func (s scope) parameter(v *value.Value) *Parameter {
	if v.Kind != value.Native || len(v.Keys) > 0 {
		return nil
	}
	return s.Parameters[v.Text]
}

// typeOf is the type of v. A Native that has none takes its parameter's.
func (s scope) typeOf(v *value.Value) cty.Type {
	if p := s.parameter(v); p != nil && v.TypeOf() == cty.DynamicPseudoType {
		return [...]cty.Type{
			Text: cty.String, Number: cty.Number, Bool: cty.Bool,
			TextList: cty.List(cty.String), NumberList: cty.List(cty.Number),
		}[p.Kind]
	}
	return v.TypeOf()
}

// jsonText writes v as JSON, and notes the parameters that must need no escaping for it.
func (s scope) jsonText(v *value.Value) *value.Value {
	text := value.JSONText(v.Substitute(func(leaf *value.Value) *value.Value {
		if ty := s.typeOf(leaf); ty.IsPrimitiveType() {
			return leaf.Typed(ty)
		}
		return leaf
	}))
	s.noteInJSON(text)
	return text
}

func (s scope) noteInJSON(v *value.Value) {
	if s.parameter(v) != nil {
		s.inJSON[v.Text] = true
	}
	if v.Kind != value.Call || v.Text != value.OpBase64 {
		for _, item := range v.Items {
			s.noteInJSON(item)
		}
	}
}

// quoted has its answer once the resources and outputs are lowered.
func (s scope) quoted(name string) bool { return s.Parameters[name].Quoted || s.inJSON[name] }

// fields is a map under construction.
type fields map[string]*value.Value

// put sets an entry unless it is nil or empty.
func (f fields) put(key string, v *value.Value) {
	if v != nil && !v.Empty() {
		f[key] = v
	}
}

func section[T any](entries map[string]*T, write func(name string, entry *T) fields) *value.Value {
	out := make(fields, len(entries))
	for name, entry := range entries {
		out[name] = value.NewMap(write(name, entry))
	}
	return value.NewMap(out)
}

// lowerItems rebuilds a List or Map over its lowered items, without the marks
// that would keep it from being known.
func lowerItems(v *value.Value, lower func(i int, item *value.Value) *value.Value) *value.Value {
	if v.Known() {
		return v.MapItems(lower)
	}
	items := make([]*value.Value, len(v.Items))
	for i, item := range v.Items {
		items[i] = lower(i, item)
	}
	if v.Kind == value.Map {
		return value.SortedMap(v.Keys, items)
	}
	return value.NewList(items...)
}

func function(name string, args ...*value.Value) *value.Value {
	return value.Pair(name, value.NewList(args...))
}

// cut shortens text to a number of bytes, between characters.
func cut(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	end := limit - len("...")
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "..."
}

// scalar returns text as a value of the parameter's kind. The items of a list are text.
func (p *Parameter) scalar(text string) *value.Value {
	switch {
	case p.Kind == Number && jsonNumber.MatchString(text):
		return &value.Value{Kind: value.Number, Text: text}
	case p.Kind == Bool:
		return value.Boolean(text == "true")
	}
	return value.Str(text)
}

func (p *Parameter) allowed() *value.Value {
	items := make([]*value.Value, len(p.Allowed))
	for i, text := range p.Allowed {
		items[i] = p.scalar(text)
	}
	return value.NewList(items...)
}

// typedDefault returns the default as a value of the parameter's kind, or nil.
func (p *Parameter) typedDefault() *value.Value {
	switch {
	case p.Default == nil || p.Default.Kind == value.Null:
		return nil
	case p.Default.Kind == value.List:
		return value.Strings(texts(p.Default))
	case p.Default.Scalar():
		return p.scalar(p.Default.Text)
	}
	return p.Default
}

func texts(list *value.Value) []string {
	out := make([]string, len(list.Items))
	for i, item := range list.Items {
		out[i] = item.Text
	}
	return out
}
