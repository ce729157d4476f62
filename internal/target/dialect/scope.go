package dialect

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

var parameterTypes = [...]cty.Type{
	template.Text:       cty.String,
	template.Number:     cty.Number,
	template.Bool:       cty.Bool,
	template.TextList:   cty.List(cty.String),
	template.NumberList: cty.List(cty.Number),
}

// Scope is what lowering needs to know of the template around a value.
type Scope struct {
	template *template.Template
	// inJSON holds the parameters that lowering has put between JSON quotes.
	inJSON map[string]bool
}

// NewScope starts the lowering of a template.
func NewScope(t *template.Template) Scope { return Scope{template: t, inJSON: map[string]bool{}} }

// IsParameter reports whether the template has a parameter of a name.
func (s Scope) IsParameter(name string) bool { return s.template.Parameters[name] != nil }

// Declares reports whether the template has a parameter or a resource of a name.
func (s Scope) Declares(name string) bool {
	return s.IsParameter(name) || s.template.Resources[name] != nil
}

// Condition returns the condition of the resource with a name, or nil.
func (s Scope) Condition(name string) *value.Value {
	if r := s.template.Resources[name]; r != nil {
		return r.Condition()
	}
	return nil
}

// HasSectionEntry reports whether a hand-written section of the template has a name.
func (s Scope) HasSectionEntry(section, name string) bool {
	return s.template.Sections.Get(section).Get(name) != nil
}

// parameter returns the parameter that v is, or nil.
func (s Scope) parameter(v *value.Value) *template.Parameter {
	if v.Kind != value.Native || len(v.Keys) > 0 {
		return nil
	}
	return s.template.Parameters[v.Text]
}

// TypeOf is the type of v. A Native that has none takes its parameter's.
func (s Scope) TypeOf(v *value.Value) cty.Type {
	if p := s.parameter(v); p != nil && v.TypeOf() == cty.DynamicPseudoType {
		return parameterTypes[p.Kind]
	}
	return v.TypeOf()
}

// JSONText writes v as JSON, and notes the parameters that must need no escaping for it.
func (s Scope) JSONText(v *value.Value) *value.Value {
	// A number or a bool goes without quotes, so each leaf must say what it is.
	typed := v.Substitute(func(leaf *value.Value) *value.Value {
		if ty := s.TypeOf(leaf); ty.IsPrimitiveType() {
			return leaf.Typed(ty)
		}
		return leaf
	})
	text := value.JSONText(typed)
	s.noteInJSON(text)
	return text
}

func (s Scope) noteInJSON(v *value.Value) {
	if s.parameter(v) != nil {
		s.inJSON[v.Text] = true
	}
	if v.Kind == value.Call && v.Text == value.OpBase64 {
		return // base64 needs no escaping, whatever it encodes
	}
	for _, item := range v.Items {
		s.noteInJSON(item)
	}
}

// Quoted reports whether a parameter must be held to QuotablePattern. Ask only once the
// resources and outputs are lowered.
func (s Scope) Quoted(name string) bool { return s.template.Parameters[name].Quoted || s.inJSON[name] }
