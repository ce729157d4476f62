package dialect

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// LiftCall reads a Map of one entry as a call of the function of that name. It returns nil
// if the Map is to stay one, with its operands lifted.
type LiftCall func(r *Reader, name string, args *value.Value) *value.Value

// Reader is the state of reading one hand-written template.
type Reader struct {
	// Known lists the spellings of all services.
	Known    Spellings
	keys     Keys
	liftCall LiftCall
	doc      *value.Value
	// at names the section or declaration that is being read.
	at   string
	errs []error
}

// Read does the work of template.Dialect's Read for the service that has this spelling.
func (s Spelling) Read(doc *value.Value, known Spellings, liftCall LiftCall) (*template.Template, error) {
	if doc.Kind != value.Map {
		return nil, fmt.Errorf("a template must be a mapping of sections such as %s", s.Resources)
	}
	if err := known.checkService(doc, s); err != nil {
		return nil, err
	}
	if err := s.checkCase(doc); err != nil {
		return nil, err
	}
	r := &Reader{Known: known, keys: s.Keys, liftCall: liftCall, doc: doc}
	t := &template.Template{
		Description: doc.TextAt(s.Description),
		Parameters:  readSection(r, s.Parameters, r.parameter),
		Resources:   readSection(r, s.Resources, r.resource),
		Outputs:     readSection(r, s.Outputs, r.output),
		Sections:    without(doc, s.VersionKey, s.Description, s.Parameters, s.Resources, s.Outputs),
	}
	if len(r.errs) > 0 {
		return nil, errors.Join(r.errs...)
	}
	return t, nil
}

// Failf notes a fault in the declaration that is being read. Reading goes on.
func (r *Reader) Failf(format string, args ...any) {
	r.errs = append(r.errs, fmt.Errorf("%s: %s", r.at, fmt.Sprintf(format, args...)))
}

// IsParameter reports whether the template declares a parameter of a name.
func (r *Reader) IsParameter(name string) bool { return r.doc.Get(r.keys.Parameters).Get(name) != nil }

// lift turns the references in a value into Natives.
func (r *Reader) lift(v *value.Value) *value.Value {
	if v.Kind == value.Map && len(v.Keys) == 1 {
		if lifted := r.liftCall(r, v.Keys[0], v.Items[0]); lifted != nil {
			return lifted
		}
	}
	if v.Kind != value.Map && v.Kind != value.List {
		return v
	}
	return r.LiftItems(v)
}

// LiftItems lifts each item of a List or Map, and does not take v itself for a call.
func (r *Reader) LiftItems(v *value.Value) *value.Value {
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return r.lift(item) })
}

// without returns a Map less some keys, or nil if none is left.
func without(v *value.Value, keys ...string) *value.Value {
	for _, key := range keys {
		v = v.Set(key, nil)
	}
	if v.Empty() {
		return nil
	}
	return v
}

// mapOrNothing reports whether v is a Map, null or absent.
func mapOrNothing(v *value.Value) bool {
	return v == nil || v.Kind == value.Map || v.Kind == value.Null
}

func readSection[T any](r *Reader, key string, read func(*value.Value) *T) map[string]*T {
	section := r.doc.Get(key)
	r.at = key
	if !mapOrNothing(section) {
		r.Failf("the section must be a mapping of names to declarations")
	}
	declarations := map[string]*T{}
	for name, v := range section.All() {
		r.at = key + "." + name
		if v.Kind != value.Map {
			r.Failf("a declaration must be a mapping; write out any loop or macro that stands here")
			continue
		}
		declarations[name] = read(v)
	}
	return declarations
}

func (r *Reader) parameter(v *value.Value) *template.Parameter {
	typeName := v.TextAt(r.keys.Type)
	if typeName == "" {
		r.Failf("a parameter needs a %s", r.keys.Type)
	}
	p := &template.Parameter{
		Kind:        parameterKind(typeName),
		Default:     v.Get(r.keys.Default),
		Description: v.TextAt(r.keys.Description),
		Secret:      strings.EqualFold(v.TextAt(r.keys.Secret), "true"),
		Written:     v,
	}
	if p.Kind.IsList() && p.Default != nil && p.Default.Scalar() {
		p.Default = value.Strings(strings.Split(p.Default.Text, ","))
	}
	return p
}

// parameterKind takes any service's word for a kind, and all else for text.
func parameterKind(typeName string) template.ParameterKind {
	switch {
	case strings.EqualFold(typeName, "Number"):
		return template.Number
	case strings.EqualFold(typeName, "Boolean"):
		return template.Bool
	case typeName == "List<Number>":
		return template.NumberList
	case strings.Contains(typeName, "List<"), strings.Contains(typeName, "CommaDelimitedList"), typeName == "comma_delimited_list":
		return template.TextList
	}
	return template.Text
}

// resource leaves the type empty if there is none, as an overlay may amend a resource.
// Whatever has no field of its own goes into Attributes.
func (r *Reader) resource(v *value.Value) *template.Resource {
	resource := &template.Resource{
		Type:       v.TextAt(r.keys.Type),
		Properties: r.properties(v.Get(r.keys.Properties)),
		Retain:     strings.EqualFold(v.TextAt(r.keys.DeletionPolicy), Retain),
	}
	taken := []string{r.keys.Type, r.keys.Properties}
	if names, ok := dependencies(v.Get(r.keys.DependsOn)); ok {
		resource.DependsOn = names
		taken = append(taken, r.keys.DependsOn)
	}
	if resource.Retain {
		taken = append(taken, r.keys.DeletionPolicy)
	}
	if rest := without(v, taken...); rest != nil {
		resource.Attributes = r.LiftItems(rest)
	}
	return resource
}

func (r *Reader) properties(v *value.Value) *value.Value {
	if !mapOrNothing(v) {
		r.Failf("%s must be a mapping", r.keys.Properties)
	}
	if v == nil || v.Kind != value.Map {
		return value.NewMap(nil)
	}
	return r.LiftItems(v)
}

// dependencies returns, sorted, the names that a resource waits for. It reports false if
// there is no such entry, or if a function gives them.
func dependencies(v *value.Value) ([]string, bool) {
	if v == nil || v.Kind == value.Map || !AllText(v.Items) {
		return nil, false
	}
	if v.Kind == value.String {
		return []string{v.Text}, true
	}
	return slices.Compact(slices.Sorted(slices.Values(Texts(v.Items)))), true
}

func (r *Reader) output(v *value.Value) *template.Output {
	given := v.Get(r.keys.Value)
	if given == nil {
		r.Failf("an output needs a %s", r.keys.Value)
		return nil
	}
	return &template.Output{
		Value:       r.lift(given),
		Description: v.TextAt(r.keys.Description),
		Written:     v.Set(r.keys.Value, nil),
	}
}
