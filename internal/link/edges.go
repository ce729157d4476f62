package link

import (
	"slices"

	"github.com/stackferry/stackferry/internal/edit/constraints"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
)

// constrainEdges edits dependencies, and then checks the edges that must or must not exist.
func (p *pass) constrainEdges() {
	pairs := func(c constraints.Constraint, f func(from, to *node)) {
		targets := p.match(c, c.Other)
		for _, from := range p.match(c, c.Node) {
			for _, to := range targets {
				if from != to {
					f(from, to)
				}
			}
		}
	}
	for _, c := range p.inScope(constraints.Edge, constraints.Add, constraints.Remove) {
		pairs(c, func(from, to *node) { p.editEdge(c, from, to) })
	}
	for _, c := range p.inScope(constraints.Edge, constraints.MustExist, constraints.MustNotExist) {
		pairs(c, func(from, to *node) {
			switch leads := p.leads(from, to); {
			case from.imported != nil && to.imported != nil: // what exists already is not ours to judge
			case leads && c.Operator == constraints.MustNotExist:
				p.refuse(c, diag.EdgeInvalid, "%s must not depend on %s, but does; remove the reference", from.Address, to.Address)
			case !leads && c.Operator == constraints.MustExist:
				p.refuse(c, diag.EdgeInvalid, "%s must depend on %s, but does not; add a reference, or use the operator add", from.Address, to.Address)
			}
		})
	}
}

func (p *pass) editEdge(c constraints.Constraint, from, to *node) {
	if !from.present() || !to.present() || from.stack != to.stack || from.user() == to.user() {
		if from.imported == nil && to.imported == nil {
			p.refuse(c, diag.EdgeInvalid, "%s and %s are not two resources of one template", from.Address, to.Address)
		}
		return
	}
	e, id := from.user().entries[0], to.user().entries[0].id
	switch {
	case c.Operator == constraints.Add && p.leads(to, from):
		p.refuse(c, diag.EdgeInvalid, "the edge would make a cycle, as %s depends on %s", to.Address, from.Address)
	case c.Operator == constraints.Add:
		e.addDependency(id)
		from.needs = append(from.needs, to)
		p.listed = append(slices.Clip(p.listed), graph.Edge{From: from.Resource.Address, Attribute: "depends_on", To: to.Resource.Address})
	case slices.Contains(e.references(), id):
		p.refuse(c, diag.EdgeInvalid, "%s refers to %s in a property, so the edge cannot be removed; change that property with `equals`", from.Address, to.Address)
	case !slices.Contains(e.DependsOn, id):
		p.refuse(c, diag.NoMatch, "%s does not depend on %s directly, so there is no edge to remove", from.Address, to.Address)
	default:
		e.DependsOn = slices.DeleteFunc(slices.Clone(e.DependsOn), func(other string) bool {
			return slices.ContainsFunc(to.user().entries, func(part *entry) bool { return part.id == other })
		})
		p.listed = slices.DeleteFunc(slices.Clone(p.listed), func(edge graph.Edge) bool {
			return edge.From == from.Resource.Address && edge.To == to.Resource.Address
		})
	}
}

// leads reports whether one resource depends on another, at any distance. Within
// a template that is judged as the template now stands, and otherwise by the source.
func (p *pass) leads(from, to *node) bool {
	seen := map[*node]bool{from: true}
	for queue := []*node{from}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		next := slices.DeleteFunc(slices.Concat(n.needs, n.hosts), func(m *node) bool {
			return n.entries != nil && m.entries != nil && m.stack == n.stack
		})
		for _, e := range n.entries {
			for _, id := range append(e.references(), e.DependsOn...) {
				if other := n.stack.entries[id]; other != nil {
					next = append(next, other.owner)
				}
			}
		}
		for _, m := range next {
			if m == to {
				return true
			} else if !seen[m] {
				seen[m], queue = true, append(queue, m)
			}
		}
	}
	return false
}
