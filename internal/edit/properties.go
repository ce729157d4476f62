package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/edit/constraints"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/stack"
)

// setProperty applies a constraint of the resource scope.
func (k *constrainer) setProperty(c constraints.Constraint) {
	for _, n := range k.match(c, c.Node) {
		switch {
		case n.Present():
			k.editProperties(c, n)
		case n.Imported == nil && !k.root.IsDropped(n.Address):
			k.refuse(c, diag.Constraint, "%s is not in the template, so it has no property to set", n.Address)
		}
	}
}

func (k *constrainer) editProperties(c constraints.Constraint, n *stack.Node) {
	e := n.Main()
	given := k.resolve(c, c.Value, reader{stack: e.Owner.Stack, address: e.Owner.Address.String(), entry: e})
	edited, err := c.Property.Edit(withListFor(c, e), func(old *value.Value) (*value.Value, error) {
		// Adding to a variable's list needs its value, which the next pass has.
		if c.Operator != constraints.Equals && old != nil && old.Kind == value.Param && old.Inlinable() {
			k.root.Inlined[old.Text] = true
		}
		return constraints.Apply(c.Operator, old, given)
	})
	if err != nil {
		k.refuse(c, diag.Constraint, "the constraint does not fit %s: %v", n.Address, err)
		return
	}
	e.Properties = edited
	for _, step := range c.Property {
		k.mend(e, step.Text)
	}
}

// withListFor returns a resource's properties, with an empty list where a constraint
// reaches into a list that is not set. Only the schema says that it is one.
func withListFor(c constraints.Constraint, e *stack.Entry) *value.Value {
	name := c.Property[0].Text
	node := e.Schema().Property(name)
	reachesInside := len(c.Property) > 1 || c.Operator == constraints.Add
	if reachesInside && e.Properties.Get(name) == nil && node != nil && node.Kind == schema.List {
		return e.Properties.Set(name, value.NewList())
	}
	return e.Properties
}

// addOutput applies a constraint of the output scope.
func (k *constrainer) addOutput(c constraints.Constraint) {
	s := k.root.Stacks[0]
	v := c.Value
	if c.Ref != "" {
		name, attribute, _ := strings.Cut(c.Ref, "#")
		found := k.match(c, name)
		if found == nil {
			return
		}
		s = found[0].Stack
		v = value.Str(name + "#" + cmp.Or(attribute, idAttribute))
	}
	address := addr.Output(c.Name)
	converted := func(o *stack.Output) bool { return o.Address == address && !lacking(o.Value) }
	if s.Target == nil || slices.ContainsFunc(s.Outputs, converted) {
		k.refuse(c, diag.Constraint, "the output %s exists already, or no template could hold it; give it another name", c.Name)
		return
	}
	s.Outputs = slices.DeleteFunc(s.Outputs, func(o *stack.Output) bool { return o.Address == address })
	output := s.AddOutput(address, k.resolve(c, v, reader{stack: s, address: address}), c.Pos)
	output.ByHand = true
}
