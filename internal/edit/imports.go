package edit

import (
	"cmp"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
)

// idAttribute is what constraints call the value that a plain reference gives.
const idAttribute = "Id"

// Imports reads the resources that an `import` constraint says exist already. A value
// of one is what an `equals` constraint gives it, and otherwise a parameter.
type Imports struct {
	*workspace
	// constraints is how many there are, which bounds a chain of references among them.
	constraints int
}

// Attribute reads a Terraform attribute of an imported instance for a stack. The user
// may have given it under its own name or under the target's. like is the value that it replaces.
func (im Imports) Attribute(n *stack.Node, s *stack.Stack, like *value.Value, attribute string) *value.Value {
	names := []string{attribute}
	if v := n.Converted.Exports.Get(attribute); v != nil && v.Kind == value.Native {
		names = append(names, attributeOf(v))
	}
	if like.Is(value.ReadBack) && len(n.Converted.Parts) > 0 {
		// The rule wrote the argument to a property, such as name to QueueName.
		for property, v := range n.Converted.Parts[0].Properties.All() {
			if value.Same(v, like) && strings.HasSuffix(strings.ToLower(property), withoutUnderscores(attribute)) {
				names = append(names, property)
			}
		}
	}
	return im.value(n, s, like, names...)
}

// attributeOf returns the attribute that a Native reads.
func attributeOf(native *value.Value) string {
	if len(native.Keys) == 0 {
		return idAttribute
	}
	return native.Keys[0]
}

// value returns what an imported resource was given under one of some names, or else a
// parameter. What it was given may refer to another imported resource, and is then followed.
func (im Imports) value(n *stack.Node, s *stack.Stack, like *value.Value, names ...string) *value.Value {
	given := n.Imported
	for hops := 0; hops <= im.constraints; hops++ {
		key, v := lookUp(given, names)
		if v == nil {
			break
		}
		to, _ := im.referenceIn(v)
		if to.node == nil || to.node.Imported == nil || to.node == n && hops == 0 {
			return v.With(value.Verbatim)
		}
		// Two resources that take a value from each other must not go round for ever.
		n = to.node
		given = n.Imported.Set(key, nil)
		names = []string{cmp.Or(to.attribute, idAttribute)}
	}
	address := n.Address.String() + "." + names[0]
	s.Descriptions[address] = "The " + names[0] + " of " + n.Address.String() + ", which exists already"
	return value.NewParam(address, like.Type, nil).With(stack.Secrecy(names[0]))
}

// lookUp returns the entry for the first of some names that a Map has, in either spelling.
func lookUp(given *value.Value, names []string) (string, *value.Value) {
	for _, name := range names {
		for key, v := range given.All() {
			if strings.EqualFold(key, withoutUnderscores(name)) {
				return key, v
			}
		}
	}
	return "", nil
}

// Reread replaces what was read back from an imported instance's configuration, where
// `equals` gives it another value. A configured argument is no Ref, so resolving misses it.
func (im Imports) Reread(v *value.Value, s *stack.Stack) *value.Value {
	if im.constraints == 0 {
		return v
	}
	if v.Is(value.ReadBack) && v.Kind != value.Ref {
		if n := im.root.Instance(v.Owner()); n != nil && n.Imported != nil {
			if given := im.Attribute(n, s, v, v.Uses[0].Attribute); given.Known() {
				return given
			}
		}
	}
	if v.Kind != value.List && v.Kind != value.Map {
		return v
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return im.Reread(item, s) })
}

// replaceReferences deals with what overlays wrote about imported resources by logical id.
func (im Imports) replaceReferences() {
	for _, n := range im.root.All() {
		if n.Imported == nil {
			continue
		}
		id := n.LogicalID("")
		n.Stack.Rewrite(func(leaf *value.Value) *value.Value {
			if leaf.Kind != value.Native || leaf.Text != id {
				return leaf
			}
			return im.value(n, n.Stack, leaf, attributeOf(leaf))
		})
	}
}
