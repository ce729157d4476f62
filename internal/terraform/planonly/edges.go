package planonly

import (
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
)

func (b *builder) addEdge(from *instance, attribute string, to *instance, toAttribute string) {
	b.budget.spend(1)
	if from == to {
		return
	}
	b.countEdges(from, 1)
	edge := graph.Edge{From: from.Address, Attribute: attribute, To: to.Address, ToAttribute: toAttribute}
	b.graph.Edges = append(b.graph.Edges, edge)
	from.uses = append(from.uses, to)
}

// countEdges stops at the limit, before the edges take up the memory.
func (b *builder) countEdges(at *instance, more int) {
	b.edges += more
	if limit := b.plan.Limits.Edges; b.edges > limit {
		panic(limits.Exceeded(limits.Edges, limit, "the number of dependencies at "+at.Address.String()))
	}
}

// addOrder adds the edges of depends_on, count and for_each, also those of the calls above.
func (b *builder) addOrder(in *instance) {
	byArguments := in.uses
	for at := in.scope; at.module != nil; at = at.module.caller {
		b.addWaits(in, "depends_on", b.resolver.dependsOn(at.block.DependsOn, at.module))
		if at.block.Repeated() {
			b.addRepetition(in, at, byArguments)
		}
	}
}

// addRepetition adds the edges of a scope's count or for_each. It passes over the blocks
// that the instance's arguments lead to, as those say more exactly which instance is meant.
func (b *builder) addRepetition(in *instance, at scope, byArguments []*instance) {
	attribute := "count"
	expression := at.block.Count
	if expression == nil {
		attribute = "for_each"
		expression = at.block.ForEach
	}
	for _, s := range b.resolver.repetition(at.module, expression) {
		if s.block == nil || slices.ContainsFunc(byArguments, func(to *instance) bool { return to.block == s.block }) {
			continue
		}
		if to, ok := s.block.byKey[at.key]; ok && s.open {
			s = s.only(to)
		}
		for _, to := range s.instances {
			b.addEdge(in, attribute, to, s.attribute())
		}
	}
}

// addEdges adds an edge for each attribute that the value holds. A source that it
// was not seen to hold gets edges to all the instances that it may mean.
func (a *argument) addEdges(name string) {
	for _, held := range a.held {
		a.builder.addEdge(a.in, name, held.in, held.path[0])
	}
	for _, s := range a.sources {
		if a.holds(s) {
			continue
		}
		if s.onlyOrders() {
			a.builder.addWaits(a.in, name, s.instances)
			continue
		}
		for _, to := range s.instances {
			a.builder.addEdge(a.in, name, to, s.attribute())
		}
	}
}
