package eval

import (
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// addLookups makes a node of each data source that has a rule, and of which an
// attribute became a parameter.
func (c collector) addLookups() {
	for _, address := range slices.SortedFunc(maps.Keys(c.asked), addr.Instance.Compare) {
		r := newLookup(c.asked[address])
		c.meter.countWritten(address.String(), r.Args)
		c.graph.Lookups = append(c.graph.Lookups, r)
	}
}

func newLookup(l lookup) *graph.Resource {
	r := &graph.Resource{Address: l.address, Module: l.module.address, Type: l.Kind(), Role: graph.Lookup, Pos: l.Pos()}
	r.Args = l.inlinedArgs()
	r.Deferred = l.deferral(r.Args)
	place(r, l.instance)
	r.Places = l.places

	uses := slices.Concat(r.Args.AllUses(), l.block.waitsFor())
	for inner := l.module; !inner.isRoot(); inner = inner.outer() {
		call := inner.parent
		uses = append(uses, waitsFor(call.module, &call.after, call.Body)...)
	}
	r.DependsOn = addressesOf(uses)
	return r
}

func addressesOf(uses []value.Use) []addr.Instance {
	addresses := make([]addr.Instance, len(uses))
	for i, use := range uses {
		addresses[i] = use.Address
	}
	slices.SortFunc(addresses, addr.Instance.Compare)
	return slices.Compact(addresses)
}
