// Package template writes, reads and reshapes the templates of the stack
// services. It knows no Terraform.
package template

import (
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Template is a template in no dialect yet. Its values are known, or else
// Native, Pseudo, Concat or Call. A Native names one of its resources or parameters.
type Template struct {
	Description string
	Parameters  map[string]*Parameter
	Resources   map[string]*Resource
	Outputs     map[string]*Output
	// Sections is a known Map of further sections in the dialect's spelling, or nil.
	Sections *value.Value
}

// New returns an empty template.
func New() *Template {
	return &Template{Parameters: map[string]*Parameter{}, Resources: map[string]*Resource{}, Outputs: map[string]*Output{}}
}

// Values returns the places that hold the template's values, in a fixed order.
func (t *Template) Values() []**value.Value {
	var places []**value.Value
	for _, id := range slices.Sorted(maps.Keys(t.Resources)) {
		r := t.Resources[id]
		if places = append(places, &r.Properties); r.Attributes != nil {
			places = append(places, &r.Attributes)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(t.Outputs)) {
		places = append(places, &t.Outputs[name].Value)
	}
	return places
}

// ParameterKind is the shape of a parameter's value.
type ParameterKind uint8

// The kinds that every service has.
const (
	Text ParameterKind = iota
	Number
	Bool
	TextList
	NumberList
)

// Parameter is an input of a template.
type Parameter struct {
	Kind ParameterKind
	// Type, if set, says in the dialect's own terms what the value, or each element, names.
	Type        string
	Default     *value.Value // nil if there is none
	Description string
	Allowed     []string
	Secret      bool
	// Quoted restricts the value to text that needs no escaping inside JSON quotes.
	Quoted bool
	// Written, if set, is a hand-written declaration, which Document prefers to the other fields.
	Written *value.Value
}

// Resource is one resource of a template.
type Resource struct {
	Type       string
	Properties *value.Value // a Map
	DependsOn  []string     // sorted
	// Retain keeps the resource when the stack lets go of it or replaces it.
	Retain bool
	// Attributes is a Map of further keys in the dialect's spelling, or nil.
	Attributes *value.Value
}

// Output is a value that a stack gives out. It may be a list or a map.
type Output struct {
	Value       *value.Value
	Description string
	// Written, if set, is a hand-written declaration less its value, which Document prefers to Description.
	Written *value.Value
}

// Quotas are a service's limits on one template. Zero means that there is none.
type Quotas struct {
	Resources, Bytes, Parameters, Outputs int
	// TreeResources bounds a stack together with all that is nested in it.
	TreeResources int
}

// Dialect is what differs from one stack service to another.
type Dialect interface {
	// Name is the target's name in reports, in the rules and among the schemas.
	Name() string
	// Provider is the Terraform provider whose resources go to this service.
	Provider() string
	Quotas() Quotas
	Nesting() Nesting
	// Expresses returns "" if the dialect can write a Pseudo, a Call, known text or
	// the value of an output, with all that it holds, and otherwise the reason why not.
	Expresses(v *value.Value) string
	// ExactValues reports whether the schema's lists of values and ranges are
	// those that the service's validator enforces.
	ExactValues() bool
	// Document writes a template in the dialect, as a wholly known value. It
	// panics on a value for which the dialect has no spelling, so ask Expresses first.
	Document(t *Template) *value.Value
	// Read is the inverse of Document for a hand-written template. A reference
	// becomes a Native, whether or not the template declares its name, and Fn::Sub a
	// Concat, in which a pseudo parameter is a Pseudo named as it is spelled. Any
	// other call stays a Map over its operands, as does a reference whose path a
	// Native cannot hold. The error joins every fault, and names no file.
	Read(doc *value.Value) (*Template, error)
	// IsCall reports whether v is a Map that calls one of the dialect's functions.
	IsCall(v *value.Value) bool
}

// IsList reports whether a value of the kind is a list.
func (k ParameterKind) IsList() bool { return k == TextList || k == NumberList }

// Leaves lists the parts of a resource's values that are not known.
func (r *Resource) Leaves() []*value.Value {
	return slices.AppendSeq(slices.Collect(r.Properties.Leaves()), r.Attributes.Leaves())
}
