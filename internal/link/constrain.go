package link

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/edit/constraints"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/template"
)

func (p *pass) refuse(c constraints.Constraint, code diag.Code, format string, args ...any) {
	p.diags.Add(diag.Error, code, diag.Place{Address: c.Node, Pos: c.Pos}, format, args...)
}

func (p *pass) nearName(name string) string {
	var names []string
	for _, n := range slices.Concat(p.order, p.added) {
		if names = append(names, n.Address); !strings.Contains(name, ".") {
			names = append(names, n.logicalID(""))
		}
	}
	return diag.DidYouMean(name, names)
}

// find returns the resources that a node names: one, all of a block, or all of a type.
func (p *pass) find(name string) []*node {
	address, _ := constraints.Address(name)
	if n := cmp.Or(p.renamed[address], p.lookup(address)); n != nil {
		return []*node{n}
	}
	var found []*node
	for _, n := range slices.Concat(p.order, p.added) {
		if n.id == address || n.Address == address || n.Type == address || addr.WithoutKeys(n.Address) == address {
			found = append(found, n)
		}
	}
	return found
}

// match is find for a constraint, to which finding nothing is an error.
func (p *pass) match(c constraints.Constraint, name string) []*node {
	found := p.find(name)
	if address, _ := constraints.Address(name); found == nil && p.dropped[address] == nil {
		p.refuse(c, diag.NoMatch, "the constraint matches nothing: there is no %s%s. Correct or remove it", address, p.nearName(address))
	}
	return found
}

func (p *pass) inScope(scope string, operators ...string) []constraints.Constraint {
	return slices.DeleteFunc(slices.Clone(p.Constraints), func(c constraints.Constraint) bool {
		return c.Scope != scope || operators != nil && !slices.Contains(operators, c.Operator)
	})
}

// constrainInstances imports, removes and renames Terraform instances, which must
// happen before anything refers to them. It returns the constraints that are left.
func (p *pass) constrainInstances() (left []constraints.Constraint) {
	for _, c := range p.inScope(constraints.Application) {
		found := p.find(c.Node)
		if found == nil || c.Operator == constraints.Add || c.Operator == constraints.MustExist {
			left = append(left, c)
			continue
		}
		p.applyToNodes(c, found)
	}
	p.gatherImported()
	return left
}

func (p *pass) applyToNodes(c constraints.Constraint, found []*node) {
	for _, n := range found {
		switch c.Operator {
		case constraints.Import:
			p.withdraw(n, "it is imported: it exists already, and the template only refers to it")
			n.imported = value.NewMap(nil)
		case constraints.Replace:
			p.rename(c, n, len(found))
		case constraints.MustNotExist:
			if n.imported != nil {
				continue
			}
			fallthrough
		default:
			p.withdraw(n, "a constraint removes it")
			n.imported = nil
		}
	}
}

func (p *pass) rename(c constraints.Constraint, n *node, matches int) {
	name, _ := constraints.Address(c.Other)
	old := n.logicalID("")
	switch {
	case matches > 1 || p.find(name) != nil:
		p.refuse(c, diag.Constraint, "replace needs one resource and a name that is free")
		return
	case strings.Contains(name, ".") && n.Type != "" && addr.ParseInstance(name).Type() != n.Type:
		p.refuse(c, diag.Constraint, "replace only renames, and %s is of another type; remove one and add the other", name)
		return
	case strings.Contains(name, "."):
		n.id, n.alias = "", name
	case template.Name(name) == name:
		n.id = name
	default:
		p.refuse(c, diag.Constraint, "%q is neither an address nor a logical id of letters and digits", name)
		return
	}
	p.renamed[name], p.renamed[n.logicalID("")] = n, n
	if s := n.stack; s.entries[old] != nil { // it came from an overlay or from scaling
		e := s.entries[old]
		delete(s.entries, old)
		e.id, s.entries[n.logicalID("")] = n.logicalID(""), e
		s.rewrite(func(leaf *value.Value) *value.Value {
			if leaf.Kind == value.Native && leaf.Text == old {
				return leaf.Renamed(e.id)
			}
			return leaf
		})
		for _, other := range s.entries {
			if i := slices.Index(other.DependsOn, old); i >= 0 {
				other.DependsOn = slices.Delete(slices.Clone(other.DependsOn), i, i+1)
				other.addDependency(e.id)
			}
		}
	}
}

// rewrite substitutes the leaves of every value of the stack.
func (s *stack) rewrite(f func(leaf *value.Value) *value.Value) {
	for _, e := range s.entries {
		if e.Properties = e.Properties.Substitute(f); e.Attributes != nil {
			e.Attributes = e.Attributes.Substitute(f)
		}
	}
	for _, o := range s.outputs {
		o.value = o.value.Substitute(f)
	}
}

// gatherImported collects what `equals` says of the imported resources.
func (p *pass) gatherImported() {
	for _, c := range p.inScope(constraints.Resource, constraints.Equals) {
		for _, n := range p.find(c.Node) {
			if n.imported == nil {
				continue
			}
			// Nothing else of it is written anywhere, so a path that does not fit is of no account.
			if edited, err := c.Property.Edit(n.imported, func(*value.Value) (*value.Value, error) { return c.Value, nil }); err == nil {
				n.imported = edited
			}
		}
	}
}

// importedValue returns what an imported resource was given under one of some
// names, or else a parameter.
func (p *pass) importedValue(n *node, s *stack, like *value.Value, names ...string) *value.Value {
	for _, name := range names {
		for key, v := range n.imported.All() {
			if strings.EqualFold(key, strings.ReplaceAll(name, "_", "")) {
				if other, attribute, _ := p.referenceIn(v); other != nil && other.imported != nil && other != n {
					return p.importedValue(&node{Resource: other.Resource, Address: other.Address, imported: other.imported.Set(key, nil)}, s, like, cmp.Or(attribute, "Id"))
				}
				return v.With(value.Verbatim)
			}
		}
	}
	address := n.Address + "." + names[0]
	s.describe(address, "The "+names[0]+" of "+n.Address+", which exists already")
	return value.NewParam(address, like.Type, nil).With(secrecy(names[:1]))
}

// importedAttribute reads a Terraform attribute of an imported instance, by its
// own name or by the target's.
func (p *pass) importedAttribute(n *node, s *stack, like *value.Value, attribute string) *value.Value {
	names := []string{attribute}
	if unit := p.units[n.Address]; unit != nil {
		if v := unit.Exports.Get(attribute); v != nil && v.Kind == value.Native {
			names = append(names, append(slices.Clip(v.Keys), "Id")[0])
		}
		for _, part := range unit.Parts[:min(len(unit.Parts), 1)] {
			for property, v := range part.Properties.All() {
				if like.Is(value.ReadBack) && value.Same(v, like) && strings.HasSuffix(strings.ToLower(property), strings.ReplaceAll(attribute, "_", "")) {
					names = append(names, property)
				}
			}
		}
	}
	return p.importedValue(n, s, like, names...)
}

// rereadImports replaces what was read back from an imported instance's
// configuration, where `equals` gives it another value.
func (p *pass) rereadImports(v *value.Value, s *stack) *value.Value {
	if n := p.nodes[v.Owner().String()]; v.Is(value.ReadBack) && n != nil && n.imported != nil && v.Kind != value.Ref {
		if given := p.importedAttribute(n, s, v, v.Uses[0].Attribute); given.Known() {
			return given
		}
	}
	if v.Kind != value.List && v.Kind != value.Map {
		return v
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return p.rereadImports(item, s) })
}

// constrain applies the constraints that are left, scope by scope.
func (p *pass) constrain(left []constraints.Constraint) {
	for _, c := range left {
		found := p.find(c.Node)
		switch {
		case c.Operator == constraints.Add:
			p.add(c, found)
		case c.Operator == constraints.MustExist:
		case c.Operator != constraints.MustNotExist || found != nil:
			p.applyToNodes(c, p.match(c, c.Node))
		}
	}
	p.gatherImported()
	for _, c := range p.inScope(constraints.Application, constraints.MustExist) {
		if slices.ContainsFunc(p.match(c, c.Node), func(n *node) bool { return !n.present() && n.imported == nil }) {
			p.refuse(c, diag.Constraint, "it must exist, but is not in the template; see its own diagnostics")
		}
	}
	for _, operators := range [][]string{{constraints.Equals}, {constraints.Add, constraints.Remove}} {
		for _, c := range p.inScope(constraints.Resource, operators...) {
			p.setProperty(c)
		}
	}
	p.constrainEdges()
	for _, c := range p.inScope(constraints.Output) {
		p.addOutput(c)
	}
	for _, n := range slices.Concat(p.order, p.added) {
		if id := n.logicalID(""); n.imported != nil && n.stack.entries != nil {
			n.stack.rewrite(func(leaf *value.Value) *value.Value {
				if leaf.Kind != value.Native || leaf.Text != id {
					return leaf
				}
				return p.importedValue(n, n.stack, leaf, append(slices.Clip(leaf.Keys), "Id")[0])
			})
		}
	}
}

func (p *pass) add(c constraints.Constraint, found []*node) {
	address, _ := constraints.Address(c.Node)
	resourceType := addr.ParseInstance(address).Type()
	i := slices.IndexFunc(p.stacks, func(s *stack) bool { return s.placement.Provider == addr.ProviderOfType(resourceType) })
	switch id := template.LogicalID(address, ""); {
	case found != nil:
		p.refuse(c, diag.Constraint, "it cannot be added, as it exists already; use must_exist")
	case i < 0 || !strings.Contains(address, ".") || p.TargetType(resourceType) == "":
		p.refuse(c, diag.Constraint, "add needs an address whose type has a rule, and a provider that the root uses; or write the resource in an overlay")
	case p.dropped[address] == nil:
		n := p.addEntry(p.stacks[i], id, p.TargetType(resourceType), c.Pos).owner
		n.Address, n.Resource.Address, n.Type = address, addr.ParseInstance(address), resourceType
	}
}

// referenceIn reads text as node#Attribute or as a bare node. With no such node,
// meant says whether it can only have been meant as one.
func (p *pass) referenceIn(v *value.Value) (n *node, attribute string, meant bool) {
	name, attribute, _ := strings.Cut(v.Text, "#")
	address, klotho := constraints.Address(name)
	if v.Kind != value.String || attribute == "" && !strings.Contains(address, ".") {
		return nil, "", false
	}
	if found := p.find(name); len(found) == 1 {
		return found[0], attribute, true
	}
	resourceType := addr.ParseInstance(address).Type()
	return nil, "", klotho && attribute != "" || schema.Open(addr.ProviderOfType(resourceType)).Type(resourceType) != nil && strings.Contains(address, ".")
}

// constraintValue resolves the references in a constraint's value, for a resource or output of user's.
func (p *pass) constraintValue(c constraints.Constraint, v *value.Value, user *node) *value.Value {
	n, attribute, meant := p.referenceIn(v)
	fail := func(reason string) *value.Value {
		return value.NewOpaque(reason).Noted(&value.Note{Place: diag.Place{Address: user.Address, Pos: c.Pos}, Code: diag.NoMatch})
	}
	switch {
	case !meant:
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return p.constraintValue(c, item, user) })
	case n == nil:
		name, _, _ := strings.Cut(v.Text, "#")
		address, _ := constraints.Address(name)
		return fail("the reference " + v.Text + " names no single resource" + p.nearName(address))
	case n.imported != nil:
		return p.importedValue(n, user.stack, value.Nil, cmp.Or(attribute, "Id"))
	case !n.present() || n.stack != user.stack:
		return fail(n.Address + " is not in this template")
	}
	e := n.user().entries[0]
	t := n.stack.schemas.Type(e.Type)
	switch {
	case attribute != "" && (t == nil || t.HasAttribute(attribute)):
		return value.NewNative(e.id, attribute)
	case attribute == "" || attribute == "Id":
		return value.NewNative(e.id)
	}
	var found *value.Value
	if path, err := constraints.ParsePath(attribute); err == nil {
		_, _ = path.Edit(e.Properties, func(old *value.Value) (*value.Value, error) { // only reads
			found = old
			return old, nil
		})
	}
	if found == nil {
		return fail(e.Type + " has no attribute " + attribute + diag.DidYouMean(attribute, sortedKeys(t.Attributes)) + ", and no such property is set")
	}
	if user.entries != nil && user != n.user() {
		user.entries[0].addDependency(e.id)
	}
	return found
}

func (p *pass) setProperty(c constraints.Constraint) {
	for _, n := range p.match(c, c.Node) {
		if !n.present() {
			if n.imported == nil && p.dropped[n.Address] == nil {
				p.refuse(c, diag.Constraint, "%s is not in the template, so it has no property to set", n.Address)
			}
			continue
		}
		e := n.user().entries[0]
		val, properties := p.constraintValue(c, c.Value, n.user()), e.Properties
		node := n.stack.schemas.Type(e.Type).Property(c.Property[0].Text)
		if properties.Get(c.Property[0].Text) == nil && node != nil && node.Kind == schema.List && (len(c.Property) > 1 || c.Operator == constraints.Add) {
			properties = properties.Set(c.Property[0].Text, value.NewList())
		}
		edited, err := c.Property.Edit(properties, func(old *value.Value) (*value.Value, error) {
			if old != nil && old.Kind == value.Param && c.Operator != constraints.Equals && old.Inlinable() {
				p.inlined[old.Text] = true
			}
			return constraints.Apply(c.Operator, old, val)
		})
		if err != nil {
			p.refuse(c, diag.Constraint, "the constraint does not fit %s: %v", n.Address, err)
			continue
		}
		e.Properties = edited
		for _, step := range c.Property {
			e.mended = append(e.mended, strings.ToLower(step.Text))
		}
	}
}

func (p *pass) addOutput(c constraints.Constraint) {
	val, s := c.Value, p.stacks[0]
	if c.Ref != "" {
		name, attribute, _ := strings.Cut(c.Ref, "#")
		found := p.match(c, name)
		if found == nil {
			return
		}
		val, s = value.Str(name+"#"+cmp.Or(attribute, "Id")), found[0].stack
	}
	address := "output." + c.Name
	if s.dialect == nil || slices.ContainsFunc(s.outputs, func(o *output) bool { return o.address == address && !lacking(o.value) }) {
		p.refuse(c, diag.Constraint, "the output %s exists already, or no template could hold it; give it another name", c.Name)
		return
	}
	s.outputs = slices.DeleteFunc(s.outputs, func(o *output) bool { return o.address == address })
	user := &node{Resource: &graph.Resource{Address: addr.ParseInstance(address)}, Address: address, stack: s}
	s.outputs = append(s.outputs, &output{address: address, value: p.constraintValue(c, val, user), stack: s, pos: c.Pos})
}
