package graph

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/internal/model/value"
)

// peerHops is how often a rule can go on from one peer to the next, as peer(peer(x, "a"), "b") does once.
const peerHops = 2

// Finish orders the edges, and works out from them and from the arguments each
// resource's DependsOn, Wanted and Peers. After that, a rule needs only its own
// resource, and so the graph can be cut into shards anywhere.
func (g *Graph) Finish(hints func(resourceType string) Hints) {
	parallel.Sort(g.Edges, compareEdges)
	g.Edges = slices.Compact(g.Edges)

	all := make(directory, len(g.Resources))
	for _, r := range g.Resources {
		all[r.Address] = r
	}
	all.addDependencies(g.Edges)
	warned := map[addr.Instance][]string{}
	g.wantSupplied(hints)
	inputs := g.LookedUpInputs()
	for _, r := range g.All() {
		r.Helpers = g.Helpers
		own := hints(r.RuleName())
		all.want(r.Args)
		all.want(r.DefaultTags)
		all.addPeers(r, own.Peers, hints)
		if r.Role == Lookup {
			addLookedUpPeers(r, own.Peers, inputs)
		}
		if own.Warned != nil && r.Role != Lookup {
			warned[r.Address] = own.Warned
		}
	}
	all.addNeighbours(g.Resources, hints)
	all.addGroupNeighbours(g.GroupEdges, hints)
	if len(warned) > 0 {
		all.wantWarned(g, warned)
	}
	for _, output := range g.Outputs {
		all.want(output.Value)
	}
	if g.Remainder != nil {
		all.wantForRemainder(g.Remainder)
	}
	for _, r := range g.All() {
		slices.Sort(r.Wanted)
	}
}

// directory finds a graph's resources by address.
type directory map[addr.Instance]*Resource

// addDependencies takes sorted edges, in which those between the same two instances are neighbours.
func (all directory) addDependencies(edges []Edge) {
	for i, edge := range edges {
		isRepeat := i > 0 && edges[i-1].From == edge.From && edges[i-1].To == edge.To
		if isRepeat {
			continue
		}
		if r := all[edge.From]; r != nil {
			r.DependsOn = append(r.DependsOn, edge.To)
		}
	}
}

// want tells each instance that a value refers to which attribute is asked of it. The value may be nil.
func (all directory) want(v *value.Value) {
	for leaf := range v.Leaves() {
		if leaf.Kind != value.Ref {
			continue
		}
		if r := all[leaf.Instance()]; r != nil {
			r.want(leaf.Keys[0])
		}
	}
}

func (r *Resource) want(attribute string) {
	if !slices.Contains(r.Wanted, attribute) {
		r.Wanted = append(r.Wanted, attribute)
	}
}

// wantWarned tells instances which of their attributes with a warning are read. One
// that is configured is read back with no Ref, so only edges and Uses show it.
func (all directory) wantWarned(g *Graph, warned map[addr.Instance][]string) {
	note := func(address addr.Instance, attribute string) {
		if slices.Contains(warned[address], attribute) {
			all[address].want(attribute)
		}
	}
	for _, edge := range g.Edges {
		note(edge.To, edge.ToAttribute)
	}
	for _, edge := range g.GroupEdges {
		for _, to := range edge.To {
			note(to, edge.ToAttribute)
		}
	}
	for _, output := range g.Outputs {
		for _, use := range output.Value.AllUses() {
			note(use.Address, use.Attribute)
		}
	}
}

// addPeers gives a resource the named attributes of the instances that its arguments refer to.
func (all directory) addPeers(r *Resource, names []string, hints func(string) Hints) {
	if names == nil || r.Args == nil {
		return
	}
	search := peerSearch{all: all, resource: r, names: names, hints: hints}
	search.visit(r.Args, peerHops)
	for _, peer := range r.Peers {
		all.want(peer.Attributes)
	}
}

// peerSearch finds the Peers of one resource.
type peerSearch struct {
	all      directory
	resource *Resource
	// names lists the attributes that the resource's rule reads from its peers.
	names []string
	hints func(resourceType string) Hints
}

// visit adds the instances that v refers to and, for hops more steps, those
// that their named attributes refer to.
func (s *peerSearch) visit(v *value.Value, hops int) {
	if other := s.all[v.Owner()]; other != nil && !s.has(other) {
		s.add(other, hops)
	}
	switch v.Kind {
	case value.List, value.Map, value.Concat, value.Call:
		for _, item := range v.Items {
			s.visit(item, hops)
		}
	}
}

func (s *peerSearch) has(other *Resource) bool {
	return slices.ContainsFunc(s.resource.Peers, func(p Peer) bool { return p.Address == other.Address })
}

func (s *peerSearch) add(other *Resource, hops int) {
	s.resource.Peers = append(s.resource.Peers, other.asPeer(s.names, s.hints(other.Type)))
	if hops == 0 {
		return
	}
	for _, name := range s.names {
		if configured := other.Args.Get(name); configured != nil {
			s.visit(configured, hops-1)
		}
	}
}

// asPeer gives each named attribute as it is configured, or else as a reference.
func (r *Resource) asPeer(names []string, hints Hints) Peer {
	attributes := make(map[string]*value.Value, len(names))
	for _, name := range names {
		attribute := r.Args.Get(name)
		if attribute == nil || slices.Contains(hints.ZeroIsUnset, name) && IsZero(attribute) {
			attribute = value.NewRef(r.Address, []string{name}, cty.NilType)
		}
		attributes[name] = attribute
	}
	return Peer{Address: r.Address, Type: r.Type, Attributes: value.NewMap(attributes)}
}
