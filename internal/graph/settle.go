package graph

import (
	"slices"

	"github.com/stackferry/stackferry/internal/model/addr"
)

// SettleGroups keeps the GroupEdges that stand for many pairs, and writes the others out as
// Edges. If the graph would have more than limit, it stops and returns an instance that has too many.
//
// Only the whole root shows how many instances wait for a group. The result does not
// depend on the order in which they were added.
func (g *Graph) SettleGroups(limit int) (excess addr.Instance) {
	all := JoinGroupEdges(g.GroupEdges)
	g.GroupEdges = nil
	var small []GroupEdge
	count := len(g.Edges)
	for _, edge := range all {
		if edge.isLarge() {
			g.GroupEdges = append(g.GroupEdges, edge)
			count += len(edge.From) + len(edge.To)
		} else {
			small = append(small, edge)
			count += len(edge.From) * len(edge.To)
		}
		if count > limit {
			return edge.From[0]
		}
	}
	if small != nil {
		g.writeOut(small)
	}
	return addr.Instance{}
}

func (e GroupEdge) isLarge() bool {
	// An instance that is at both ends would wait for itself through the group.
	return IsWorthAGroup(len(e.From), len(e.To)) && !slices.ContainsFunc(e.From, e.Reaches)
}

// chooses reports whether the group only decided that the instances exist.
func (e GroupEdge) chooses() bool { return e.Attribute == "count" || e.Attribute == "for_each" }

// writeOut adds an edge for each pair. A look-up has no edges, and is told what it waits for.
func (g *Graph) writeOut(edges []GroupEdge) {
	byUser := GroupsByUser(edges)
	for _, r := range g.Lookups {
		for _, edge := range byUser[r.Address] {
			r.DependsOn = append(r.DependsOn, edge.To...)
		}
		slices.SortFunc(r.DependsOn, addr.Instance.Compare)
		r.DependsOn = slices.Compact(r.DependsOn)
	}
	for _, edge := range edges {
		if !edge.chooses() {
			g.addPairs(edge, nil)
		}
	}
	choosing := slices.DeleteFunc(slices.Clone(edges), func(edge GroupEdge) bool { return !edge.chooses() })
	if len(choosing) == 0 {
		return
	}
	// What chose an instance gets no edge if another of that instance's leads there already.
	chosen := GroupsByUser(choosing)
	reached := map[pair]bool{}
	for _, edge := range g.Edges {
		if chosen[edge.From] != nil {
			reached[pair{edge.From, edge.To}] = true
		}
	}
	for _, edge := range choosing {
		g.addPairs(edge, reached)
	}
}

type pair struct{ from, to addr.Instance }

// addPairs adds the edges that a GroupEdge stands for, but for those to skip.
func (g *Graph) addPairs(edge GroupEdge, skip map[pair]bool) {
	for _, from := range edge.From {
		if from.Mode() == addr.Data {
			continue
		}
		for _, to := range edge.To {
			if skip[pair{from, to}] || from == to && edge.Attribute == "depends_on" {
				continue
			}
			g.Edges = append(g.Edges, Edge{From: from, Attribute: edge.Attribute, To: to, ToAttribute: edge.ToAttribute})
		}
	}
}
