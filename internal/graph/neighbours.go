package graph

import "github.com/stackferry/stackferry/internal/model/value"

// A neighbour is a Peer whose Attributes have one of these keys, with a Map of what the rule asks for.
const (
	// Needed marks an instance that the resource depends on.
	Needed = "needs()"
	// Needing marks an instance that depends on the resource.
	Needing = "needed_by()"
)

// addNeighbours gives each resource what its rule asks about the other ends of its edges.
func (all directory) addNeighbours(resources []*Resource, hints func(string) Hints) {
	for _, r := range resources {
		needs := hints(r.RuleName()).Needs
		for _, address := range r.DependsOn {
			other := all[address]
			if other == nil {
				continue
			}
			r.addNeighbour(Needed, other, needs)
			other.addNeighbour(Needing, r, hints(other.RuleName()).NeededBy)
		}
	}
}

func (r *Resource) addNeighbour(key string, other *Resource, names []string) {
	if names == nil {
		return
	}
	arguments := map[string]*value.Value{}
	for _, name := range names {
		arguments[name] = value.Nil
		if v := other.Args.Get(name); v != nil && v.Kind != value.Opaque {
			arguments[name] = v
		}
	}
	r.Peers = append(r.Peers, Peer{Address: other.Address, Type: other.Type, Attributes: value.Pair(key, value.NewMap(arguments))})
}
