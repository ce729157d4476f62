// Package template is the one model of a stack service's template, with the names that its
// parts are given and its rendering as a file. It knows no Terraform, and leaves what
// differs from one service to another to a Dialect.
package template

import (
	"iter"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/model/constraint"
	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Template is a template in no dialect yet. Its values are known, or else Native, Pseudo,
// Concat or Call. A Native names one of its resources or parameters.
//
// What was written by hand, and has no field here, is kept in the author's own spelling:
// in Sections, and in the Written field of each declaration. Package merge must not respell
// anything, so it keeps resources and outputs whole in Written. It writes such a template
// itself; a Dialect's Document takes only resources and outputs that have their fields.
type Template struct {
	Description string
	Parameters  map[string]*Parameter
	Resources   map[string]*Resource
	Outputs     map[string]*Output
	// Refused is the condition on switches under which the template must not be deployed, or nil.
	Refused *value.Value
	// Sections is a known Map of further sections in the dialect's spelling, or nil.
	Sections *value.Value
}

// New returns an empty template.
func New() *Template {
	return &Template{
		Parameters: map[string]*Parameter{},
		Resources:  map[string]*Resource{},
		Outputs:    map[string]*Output{},
	}
}

// Values returns the places that hold the template's values, in a fixed order.
func (t *Template) Values() []**value.Value {
	var places []**value.Value
	for _, id := range parallel.SortedKeys(t.Resources) {
		r := t.Resources[id]
		places = append(places, &r.Properties)
		if r.Attributes != nil {
			places = append(places, &r.Attributes)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(t.Outputs)) {
		places = append(places, &t.Outputs[name].Value)
	}
	if t.Refused != nil {
		places = append(places, &t.Refused)
	}
	return places
}

// ValuesInAnyOrder yields what the places of Values hold, without the cost of sorting. Some may be nil.
func (t *Template) ValuesInAnyOrder() iter.Seq[*value.Value] {
	return func(yield func(*value.Value) bool) {
		for _, r := range t.Resources {
			if !yield(r.Properties) || !yield(r.Attributes) {
				return
			}
		}
		for _, o := range t.Outputs {
			if !yield(o.Value) {
				return
			}
		}
		yield(t.Refused)
	}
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

// IsList reports whether a value of the kind is a list.
func (k ParameterKind) IsList() bool { return k == TextList || k == NumberList }

// Parameter is an input of a template.
type Parameter struct {
	Kind ParameterKind
	// Type, if set, says in the dialect's own terms what the value, or each element, names.
	Type string
	// Default is nil if there is none.
	Default     *value.Value
	Description string
	Allowed     []string
	Secret      bool
	// Constraints has at most one of each kind. One that lists values only describes Allowed.
	Constraints []constraint.Constraint
	// Switch is set if conditions count on its being one of Allowed, in a nested template too.
	Switch bool
	// Quoted restricts the value to text that needs no escaping inside JSON quotes.
	Quoted bool
	// Keys is a known Map of further keys in the dialect's spelling, or nil. They win over the fields above.
	Keys *value.Value
	// Written, if set, is a hand-written declaration, which Document prefers to the other fields.
	Written *value.Value
}

// Resource is one resource of a template.
type Resource struct {
	Type string
	// Properties is a Map.
	Properties *value.Value
	// DependsOn is sorted.
	DependsOn []string
	// Retain keeps the resource when the stack lets go of it or replaces it.
	Retain bool
	// Attributes is a Map of further keys in the dialect's spelling, or nil.
	Attributes *value.Value
	// Written, if set, is the whole of a hand-written declaration, and no other field but Type is.
	Written *value.Value
}

// ConditionKey is the key of Attributes that says when a resource is made.
const ConditionKey = "Condition"

// Condition returns the call of value.OpAnyEmpty under which the resource is made, or nil.
func (r *Resource) Condition() *value.Value {
	if condition := r.Attributes.Get(ConditionKey); condition != nil && condition.IsCall(value.OpAnyEmpty) {
		return condition
	}
	return nil
}

// SetCondition makes the resource conditional.
func (r *Resource) SetCondition(anyEmpty *value.Value) {
	r.Attributes = r.Attributes.Set(ConditionKey, anyEmpty)
}

// Leaves lists the parts of a resource's values that are not known.
func (r *Resource) Leaves() []*value.Value {
	return slices.AppendSeq(slices.Collect(r.Properties.Leaves()), r.Attributes.Leaves())
}

// Output is a value that a stack gives out.
type Output struct {
	// Value may be a list or a map. It is nil if Written is the whole declaration.
	Value       *value.Value
	Description string
	// Secret has the service mask the value.
	Secret bool
	// Written, if set, is what a hand-written declaration has beside Value. Document prefers it to Description.
	Written *value.Value
}
