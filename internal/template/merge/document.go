package merge

import (
	"iter"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/target/intrinsic"
	"github.com/stackferry/stackferry/internal/template"
)

// layout says where a format has the parts of a template.Template, so that a hand-written
// document can be read into one and written from it without loss.
//
// A Dialect's Read would not do: it refuses old functions, and Document respells what it
// has read. Here each declaration is kept whole in its Written field, and all else, the
// version line and the description too, in Sections.
type layout struct {
	parameters section[template.Parameter]
	resources  section[template.Resource]
	outputs    section[template.Output]
}

// section is one of the sections for which the model has a map of its own.
type section[T any] struct {
	key string
	// declare holds a hand-written declaration in the model, and written gives it back.
	declare func(written *value.Value) *T
	written func(declaration *T) *value.Value
}

func layoutOf(keys dialect.Keys) layout {
	return layout{
		parameters: section[template.Parameter]{
			key:     keys.Parameters,
			declare: func(v *value.Value) *template.Parameter { return &template.Parameter{Written: v} },
			written: func(p *template.Parameter) *value.Value { return p.Written },
		},
		resources: section[template.Resource]{
			key: keys.Resources,
			declare: func(v *value.Value) *template.Resource {
				return &template.Resource{Type: v.TextAt(keys.Type), Written: v}
			},
			written: func(r *template.Resource) *value.Value { return r.Written },
		},
		outputs: section[template.Output]{
			key:     keys.Outputs,
			declare: func(v *value.Value) *template.Output { return &template.Output{Written: v} },
			written: func(o *template.Output) *value.Value { return o.Written },
		},
	}
}

// read takes any Map. A section that holds no declarations stays in Sections as it is.
func (l layout) read(doc *value.Value) *template.Template {
	t := template.New()
	t.Sections = doc
	l.parameters.take(t, t.Parameters)
	l.resources.take(t, t.Resources)
	l.outputs.take(t, t.Outputs)
	return t
}

// take moves the section's declarations out of t.Sections.
func (s section[T]) take(t *template.Template, into map[string]*T) {
	for name, v := range t.Sections.Get(s.key).All() {
		into[name] = s.declare(v)
	}
	if len(into) > 0 {
		t.Sections = t.Sections.Set(s.key, nil)
	}
}

// write is the inverse of read.
func (l layout) write(t *template.Template) *value.Value {
	doc := l.parameters.addTo(t.Sections, t.Parameters)
	doc = l.resources.addTo(doc, t.Resources)
	return l.outputs.addTo(doc, t.Outputs)
}

// addTo returns doc with the section, unless that has no declarations.
func (s section[T]) addTo(doc *value.Value, declarations map[string]*T) *value.Value {
	if len(declarations) == 0 {
		return doc
	}
	names := sortedNames(declarations)
	items := make([]*value.Value, len(names))
	for i, name := range names {
		items[i] = s.written(declarations[name])
	}
	return doc.Set(s.key, value.SortedMap(names, items))
}

// keys lists the sections that t has, in order.
func (l layout) keys(t *template.Template) []string {
	keys := slices.Clone(t.Sections.Keys)
	if len(t.Parameters) > 0 {
		keys = append(keys, l.parameters.key)
	}
	if len(t.Resources) > 0 {
		keys = append(keys, l.resources.key)
	}
	if len(t.Outputs) > 0 {
		keys = append(keys, l.outputs.key)
	}
	slices.Sort(keys)
	return keys
}

// rewrite replaces each declaration and each other section by what f makes of it.
func (l layout) rewrite(t *template.Template, f func(name string, written *value.Value) *value.Value) {
	l.parameters.rewrite(t.Parameters, f)
	l.resources.rewrite(t.Resources, f)
	l.outputs.rewrite(t.Outputs, f)
	others := t.Sections
	t.Sections = others.MapItems(func(i int, v *value.Value) *value.Value { return f(others.Keys[i], v) })
}

func (s section[T]) rewrite(declarations map[string]*T, f func(name string, written *value.Value) *value.Value) {
	for name, declaration := range declarations {
		declarations[name] = s.declare(f(name, s.written(declaration)))
	}
}

// setAsideCalls moves to Sections each section that is no set of declarations after all,
// but a call such as {Merge::Map: ...}.
func (l layout) setAsideCalls(t *template.Template) {
	l.parameters.setAsideCall(t, t.Parameters)
	l.resources.setAsideCall(t, t.Resources)
	l.outputs.setAsideCall(t, t.Outputs)
}

func (s section[T]) setAsideCall(t *template.Template, declarations map[string]*T) {
	isSub := len(declarations) == 1 && declarations[intrinsic.SubKey] != nil
	if isSub || declarations[mapKey] != nil {
		t.Sections = s.addTo(t.Sections, declarations)
		clear(declarations)
	}
}

func sortedNames[T any](entries map[string]T) []string {
	names := slices.AppendSeq(make([]string, 0, len(entries)), maps.Keys(entries))
	slices.Sort(names)
	return names
}

// inOrder yields the entries of a map by name.
func inOrder[T any](entries map[string]T) iter.Seq2[string, T] {
	return func(yield func(string, T) bool) {
		for _, name := range sortedNames(entries) {
			if !yield(name, entries[name]) {
				return
			}
		}
	}
}
