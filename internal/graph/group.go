package graph

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/stackferry/stackferry/internal/model/addr"
)

const (
	// LeastGroup is how many instances each end of a GroupEdge has at least.
	LeastGroup = 16
	// mostPairs is how many Edges one dependency may make before it is kept as a GroupEdge.
	mostPairs = 2500
)

// IsWorthAGroup reports whether so many users, which each wait for so many members, are too many to pair.
func IsWorthAGroup(users, members int) bool {
	return min(users, members) >= LeastGroup && users*members > mostPairs
}

// Group is some instances that are waited for together.
type Group struct {
	// Name follows from the members alone, as in module.net.group.all_5f0c2a81d9b7e634.
	Name addr.Instance
	// Members is sorted. It is shared, and never changed.
	Members []addr.Instance
}

// NewGroup makes a group of at least one instance. It takes the slice over.
func NewGroup(members []addr.Instance) Group {
	slices.SortFunc(members, addr.Instance.Compare)
	members = slices.Compact(members)
	var text []byte
	for _, member := range members {
		text = append(text, member.String()...)
		text = append(text, 0)
	}
	const digestBytes = 8
	digest := sha256.Sum256(text)
	name := "group.all_" + hex.EncodeToString(digest[:digestBytes])
	if module := members[0].Module(); module == members[len(members)-1].Module() {
		name = module.Qualify(name)
	}
	return Group{Name: addr.ParseInstance(name), Members: members}
}

// Has reports whether an instance is a member.
func (g Group) Has(address addr.Instance) bool { return holds(g.Members, address) }

func holds(sorted []addr.Instance, address addr.Instance) bool {
	_, found := slices.BinarySearchFunc(sorted, address, addr.Instance.Compare)
	return found
}

// GroupEdge stands for an Edge from each instance of From to each of To. It only gives
// an order: nothing in From refers to anything in To by it.
type GroupEdge struct {
	// From may hold look-ups too. It is sorted once the graph's groups are settled.
	From      []addr.Instance `json:"from"`
	Attribute string          `json:"attribute"`
	// Group is the Name of the Group whose Members are To.
	Group       addr.Instance   `json:"group"`
	To          []addr.Instance `json:"to"`
	ToAttribute string          `json:"to_attribute"`
}

// Reaches reports whether an instance is among To.
func (e GroupEdge) Reaches(address addr.Instance) bool { return holds(e.To, address) }

func compareGroupEdges(a, b GroupEdge) int {
	return cmp.Or(a.Group.Compare(b.Group), cmp.Compare(a.Attribute, b.Attribute), cmp.Compare(a.ToAttribute, b.ToAttribute))
}

// JoinGroupEdges returns one edge for all that differ only in From, in a fixed order.
func JoinGroupEdges(edges []GroupEdge) []GroupEdge {
	var joined []GroupEdge
	for _, edge := range slices.SortedFunc(slices.Values(edges), compareGroupEdges) {
		if last := len(joined) - 1; last >= 0 && compareGroupEdges(joined[last], edge) == 0 {
			joined[last].From = append(joined[last].From, edge.From...)
			continue
		}
		edge.From = slices.Clone(edge.From)
		joined = append(joined, edge)
	}
	for i := range joined {
		slices.SortFunc(joined[i].From, addr.Instance.Compare)
		joined[i].From = slices.Compact(joined[i].From)
	}
	return joined
}

// GroupsByUser gives the edges that leave each instance. They point into the slice.
func GroupsByUser(edges []GroupEdge) map[addr.Instance][]*GroupEdge {
	byUser := map[addr.Instance][]*GroupEdge{}
	for i := range edges {
		for _, from := range edges[i].From {
			byUser[from] = append(byUser[from], &edges[i])
		}
	}
	return byUser
}

// Spokes draws each group as one node: it returns an edge from each user to the
// group's name, and one from that to each member.
func Spokes(edges []GroupEdge) []Edge {
	var spokes []Edge
	for _, edge := range JoinGroupEdges(edges) {
		for _, from := range edge.From {
			spokes = append(spokes, Edge{From: from, Attribute: edge.Attribute, To: edge.Group})
		}
		for _, to := range edge.To {
			spokes = append(spokes, Edge{From: edge.Group, Attribute: edge.Attribute, To: to, ToAttribute: edge.ToAttribute})
		}
	}
	return spokes
}
