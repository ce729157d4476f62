package edit

import (
	"cmp"
	"strings"

	"github.com/stackferry/stackferry/internal/edit/constraints"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/stack"
)

// reference is what text such as aws_sqs_queue.jobs#Arn means in a constraint's value.
type reference struct {
	// name is the resource as the text gives it, and node that resource, or nil if
	// there is not exactly one.
	name      string
	node      *stack.Node
	attribute string
}

// referenceIn reads text as NODE#ATTRIBUTE or as a bare address. It reports false for
// text that names no resource, unless that can only have been meant as one.
func (w *workspace) referenceIn(v *value.Value) (reference, bool) {
	if v.Kind != value.String {
		return reference{}, false
	}
	written, attribute, _ := strings.Cut(v.Text, "#")
	name, klothoSpelling := constraints.Address(written)
	if attribute == "" && !looksLikeAddress(name) {
		return reference{}, false
	}
	if found := w.find(written); len(found) == 1 {
		return reference{name: name, node: found[0], attribute: attribute}, true
	}
	return reference{name: name}, klothoSpelling && attribute != "" || hasKnownType(name)
}

// hasKnownType tells a misspelt address from other text with a dot, such as a host's name.
func hasKnownType(name string) bool {
	resourceType := addr.ParseInstance(name).Type()
	return looksLikeAddress(name) && schema.Open(addr.ProviderOfType(resourceType)).Type(resourceType) != nil
}

// reader is the resource or output that a constraint's value is written to.
type reader struct {
	stack   *stack.Stack
	address string
	// entry is nil for an output.
	entry *stack.Entry
}

// resolve replaces the references in a constraint's value. One that leads nowhere
// gives an Opaque value, which validation reports.
func (k *constrainer) resolve(c constraints.Constraint, v *value.Value, by reader) *value.Value {
	ref, isReference := k.referenceIn(v)
	if !isReference {
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return k.resolve(c, item, by) })
	}
	var resolved *value.Value
	var fault string
	switch n := ref.node; {
	case n == nil:
		fault = "the reference " + v.Text + " names no single resource" + k.nearName(ref.name)
	case n.Imported != nil:
		resolved = k.imports().value(n, by.stack, value.Nil, cmp.Or(ref.attribute, idAttribute))
	case !n.Present() || n.Stack != by.stack:
		fault = n.Address.String() + " is not in this template"
	default:
		resolved, fault = read(n.Main(), ref.attribute, by)
	}
	if resolved == nil {
		return value.NewOpaque(fault).Noted(&value.Note{Place: diag.Place{Address: by.address, Pos: c.Pos}, Code: diag.NoMatch})
	}
	return resolved
}

// read returns an attribute of a resource, or else a copy of the property of that
// name, or else nil and why there is neither.
func read(e *stack.Entry, attribute string, by reader) (v *value.Value, fault string) {
	t := e.Schema()
	switch {
	case attribute != "" && (t == nil || t.HasAttribute(attribute)):
		return value.NewNative(e.ID, attribute), ""
	case attribute == "" || attribute == idAttribute:
		return value.NewNative(e.ID), ""
	}
	v = propertyAt(e.Properties, attribute)
	if v == nil {
		near := diag.DidYouMean(attribute, sortedKeys(t.Attributes))
		return nil, e.Type + " has no attribute " + attribute + near + ", and no such property is set"
	}
	// The copy does not refer to the resource, so the order has to be written out.
	if by.entry != nil && by.entry != e {
		by.entry.AddDependency(e.ID)
	}
	return v, ""
}

// propertyAt returns what properties hold at a path, or nil.
func propertyAt(properties *value.Value, text string) *value.Value {
	path, err := constraints.ParsePath(text)
	if err != nil {
		return nil
	}
	var found *value.Value
	// The edit changes nothing, and a path that does not fit leaves found nil.
	_, _ = path.Edit(properties, func(old *value.Value) (*value.Value, error) {
		found = old
		return old, nil
	})
	return found
}
