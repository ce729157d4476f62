package graph

import (
	"cmp"
	"slices"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Hints is what the rules tell the mount stage about one resource type.
type Hints struct {
	// Secret lists the arguments that hold secrets, as dotted paths without indexes.
	Secret []string
	// Rewritten lists the arguments that the provider changes, so that reading
	// one back is a reference.
	Rewritten []string
	// Assets lists the arguments that name a local file to be packaged.
	Assets []string
	// Peers lists the attributes that the rule reads from instances that its
	// arguments refer to. It is not nil if the rule asks anything about them.
	Peers []string
}

// Finish orders the edges, and works out from them and from the arguments each
// resource's DependsOn, Wanted and Peers.
func (g *Graph) Finish(hints func(resourceType string) Hints) {
	slices.SortFunc(g.Edges, func(a, b Edge) int {
		if a.From != b.From {
			return a.From.Compare(b.From)
		}
		return cmp.Or(a.To.Compare(b.To), cmp.Compare(a.Attribute, b.Attribute), cmp.Compare(a.ToAttribute, b.ToAttribute))
	})
	g.Edges = slices.Compact(g.Edges)
	byAddress := make(map[addr.Instance]*Resource, len(g.Resources))
	for _, r := range g.Resources {
		byAddress[r.Address] = r
	}
	for i, e := range g.Edges {
		if r := byAddress[e.From]; r != nil && (i == 0 || g.Edges[i-1].From != e.From || g.Edges[i-1].To != e.To) {
			r.DependsOn = append(r.DependsOn, e.To)
		}
	}
	want := func(v *value.Value) {
		for leaf := range v.Leaves() {
			if leaf.Kind != value.Ref {
				continue
			}
			if r := byAddress[leaf.Instance()]; r != nil && !slices.Contains(r.Wanted, leaf.Keys[0]) {
				r.Wanted = append(r.Wanted, leaf.Keys[0])
			}
		}
	}
	for _, r := range g.Resources {
		want(r.Args)
		want(r.DefaultTags)
		if names := hints(r.Type).Peers; names != nil && r.Args != nil {
			r.findPeers(r.Args, names, byAddress, 2)
			for _, p := range r.Peers {
				want(p.Attributes)
			}
		}
	}
	for _, o := range g.Outputs {
		want(o.Value)
	}
	for _, r := range g.Resources {
		slices.Sort(r.Wanted)
	}
}

// findPeers adds the instances that v refers to and, for hops more steps, those
// that their named attributes refer to.
func (r *Resource) findPeers(v *value.Value, names []string, byAddress map[addr.Instance]*Resource, hops int) {
	other := byAddress[v.Owner()]
	if other != nil && !slices.ContainsFunc(r.Peers, func(p Peer) bool { return p.Address == other.Address }) {
		attributes := make(map[string]*value.Value, len(names))
		for _, name := range names {
			if attributes[name] = other.Args.Get(name); attributes[name] == nil {
				attributes[name] = value.NewRef(other.Address, []string{name}, value.Nil.Type)
			}
		}
		peer := Peer{other.Address, other.Type, value.NewMap(attributes)}
		r.Peers = append(r.Peers, peer)
		for _, name := range names {
			if configured := other.Args.Get(name); configured != nil && hops > 0 {
				r.findPeers(configured, names, byAddress, hops-1)
			}
		}
	}
	if v.Kind == value.List || v.Kind == value.Map || v.Kind == value.Concat || v.Kind == value.Call {
		for _, item := range v.Items {
			r.findPeers(item, names, byAddress, hops)
		}
	}
}
