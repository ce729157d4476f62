package graph

import (
	"cmp"

	"github.com/stackferry/stackferry/internal/model/addr"
)

// Edge is a direct reference from one managed instance to another: the argument
// Attribute of From reads ToAttribute of To.
type Edge struct {
	From        addr.Instance `json:"from"`
	Attribute   string        `json:"attribute"`
	To          addr.Instance `json:"to"`
	ToAttribute string        `json:"to_attribute"`
}

func compareEdges(a, b Edge) int {
	if a.From != b.From {
		return a.From.Compare(b.From)
	}
	return cmp.Or(
		a.To.Compare(b.To),
		cmp.Compare(a.Attribute, b.Attribute),
		cmp.Compare(a.ToAttribute, b.ToAttribute),
	)
}

// Index looks edges up from either end.
type Index struct {
	uses   map[addr.Instance][]Edge
	usedBy map[addr.Instance][]Edge
}

// NewIndex indexes edges, keeping their order.
func NewIndex(edges []Edge) Index {
	x := Index{uses: map[addr.Instance][]Edge{}, usedBy: map[addr.Instance][]Edge{}}
	for _, e := range edges {
		x.uses[e.From] = append(x.uses[e.From], e)
		x.usedBy[e.To] = append(x.usedBy[e.To], e)
	}
	return x
}

// Uses returns the edges that leave an instance.
func (x Index) Uses(address addr.Instance) []Edge { return x.uses[address] }

// UsedBy returns the edges that reach an instance.
func (x Index) UsedBy(address addr.Instance) []Edge { return x.usedBy[address] }
