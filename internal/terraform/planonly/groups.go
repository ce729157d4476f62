package planonly

import (
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
)

// group is a long list of instances, with all that wait for it. They share it, and so need no edge for each pair.
type group struct {
	graph.Group
	members []*instance
	waits   []wait
}

// wait is an argument, or the depends_on, by which an instance waits for a group.
type wait struct {
	from      *instance
	attribute string
}

// listIdentity tells a list that the resolver shares from all others.
type listIdentity struct {
	first  **instance
	length int
}

// addWaits adds edges that only give an order.
func (b *builder) addWaits(from *instance, attribute string, awaited []*instance) {
	if len(awaited) >= graph.LeastGroup {
		g := b.groupOf(awaited)
		if !g.Has(from.Address) {
			g.waits = append(g.waits, wait{from: from, attribute: attribute})
			return
		}
	}
	for _, to := range awaited {
		b.addEdge(from, attribute, to, "")
	}
}

func (b *builder) groupOf(members []*instance) *group {
	key := listIdentity{first: &members[0], length: len(members)}
	if known := b.groupByList[key]; known != nil {
		return known
	}
	b.budget.spend(len(members))
	b.countEdges(members[0], len(members))
	addresses := make([]addr.Instance, len(members))
	for i, member := range members {
		addresses[i] = member.Address
	}
	g := &group{Group: graph.NewGroup(addresses), members: members}
	b.groupByList[key] = g
	b.groups = append(b.groups, g)
	return g
}

// groupsByMember gives the groups that each instance is in.
func (b *builder) groupsByMember() map[*instance][]*group {
	byMember := map[*instance][]*group{}
	for _, g := range b.groups {
		for _, member := range g.members {
			byMember[member] = append(byMember[member], g)
		}
	}
	return byMember
}

// withWaiting returns some users and all that wait for the groups.
func withWaiting(users []*instance, groups []*group) []*instance {
	users = slices.Clip(users)
	for _, g := range groups {
		for _, w := range g.waits {
			users = append(users, w.from)
		}
	}
	return users
}

// settleGroups puts the waits into the graph, once all are known.
func (b *builder) settleGroups() {
	for _, g := range b.groups {
		for _, w := range g.waits {
			edge := graph.GroupEdge{From: []addr.Instance{w.from.Address}, Attribute: w.attribute, Group: g.Name, To: g.Members}
			b.graph.GroupEdges = append(b.graph.GroupEdges, edge)
		}
	}
	limit := b.plan.Limits.Edges
	if excess := b.graph.SettleGroups(limit); !excess.IsZero() {
		panic(limits.Exceeded(limits.Edges, limit, "the number of dependencies at "+excess.String()))
	}
}
