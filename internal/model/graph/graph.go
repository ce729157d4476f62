// Package graph holds what the stages pass on: a root's resources, the edges between
// them, and the fragments that rules make of them.
package graph

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Graph is one evaluated root module.
type Graph struct {
	// Resources holds every managed instance, ordered by module and address.
	Resources []*Resource
	Edges     []Edge
	Outputs   []Output
	// Inputs describes the variables, data sources and secrets behind Param values.
	Inputs []Input
	// Folded lists the variables of which evaluation needed the value.
	Inlined     []string
	Assets      []Asset
	Diagnostics diag.List
	// Hidden lists the source lines that hold a secret.
	Hidden []diag.Pos
}

// Role says whether a resource is converted by a rule.
type Role uint8

const (
	// Managed resources need a rule.
	Managed Role = iota
	// External resources stay outside the stack by design: their values become
	// parameters, and the order that they impose is kept.
	External
	// Unexpanded stands for a block whose instances could not be told.
	Unexpanded
)

// Placement is where a provider configuration puts its resources.
type Placement struct {
	// Provider is the provider's type, such as "aws".
	Provider string
	// Alias is empty for the default configuration and those that equal it.
	Alias  string
	Region string
}

// Name tells a placement from the others of its root.
func (p Placement) Name() string { return strings.TrimSuffix(p.Provider+"."+p.Alias, ".") }

// Resource is one instance of a managed resource.
type Resource struct {
	Address   addr.Instance
	Module    addr.Module
	Type      string
	Placement Placement
	Role      Role
	// Retain is set by prevent_destroy.
	Retain bool
	Pos    diag.Pos
	// DependsOn lists, in order, every instance that an edge leads to.
	DependsOn []addr.Instance
	// Live is a Map of the attributes in Terraform's state, less secrets. It is nil
	// unless the instance exists and is to be imported.
	Live *value.Value

	// The rest is the transform stage's input, which only shards carry.

	// Args is a Map of the configured arguments. A nested block is a List of Maps.
	Args *value.Value
	// DefaultTags is what the provider configuration adds to the tags, or nil.
	DefaultTags *value.Value
	Places      []Place
	// Wanted lists the attributes that Ref values ask of this instance.
	Wanted []string
	// Peers holds what the instance's rule asks about the instances that it refers to.
	Peers []Peer
	// Drifted lists the configured arguments whose Live value is another.
	Drifted []string

	// Ignored lists the arguments in ignore_changes, or "*". No artifact carries it.
	Ignored []string
}

// Place is where an argument is written.
type Place struct {
	Path string
	Pos  diag.Pos
}

// Peer is a part of another instance.
type Peer struct {
	Address    addr.Instance
	Type       string
	Attributes *value.Value
}

// At returns the place of one argument, placed on the nearest line that is known.
func (r *Resource) At(path string) diag.Place {
	n := diag.Place{Address: r.Address.String(), Attribute: path, Pos: r.Pos}
	for path != "" {
		if i := slices.IndexFunc(r.Places, func(p Place) bool { return p.Path == path }); i >= 0 {
			n.Pos = r.Places[i].Pos
			break
		}
		path = addr.Parent(path)
	}
	return n
}

// Edge is a direct reference from one managed instance to another.
type Edge struct {
	From        addr.Instance `json:"from"`
	Attribute   string        `json:"attribute"`
	To          addr.Instance `json:"to"`
	ToAttribute string        `json:"to_attribute"`
}

// Index looks edges up from either end.
type Index struct{ uses, usedBy map[addr.Instance][]Edge }

// NewIndex indexes edges, keeping their order.
func NewIndex(edges []Edge) Index {
	x := Index{map[addr.Instance][]Edge{}, map[addr.Instance][]Edge{}}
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

// Output is an output of the root module.
type Output struct {
	Name, Description string
	Value             *value.Value
	Sensitive         bool
	Pos               diag.Pos
}

// Input describes the Param values whose address is, or starts with, Address.
type Input struct {
	Address, Description string
	Allowed              []string
	Pos                  diag.Pos
	// Lookup is the type of the data source that the input stands for, with its
	// arguments in Args.
	Lookup string
	Args   *value.Value
}

// Asset is a file that is published beside the templates.
type Asset struct {
	Name string
	Data []byte
}

// Shards cuts the resources into groups of about size. A module instance stays
// together unless it is larger than that.
func (g *Graph) Shards(size int) [][]*Resource {
	var shards [][]*Resource
	start := 0
	for i := 0; i < len(g.Resources); {
		end := i + 1
		for end < len(g.Resources) && end-i < size && g.Resources[end].Module == g.Resources[i].Module {
			end++
		}
		if end-start > size {
			shards, start = append(shards, g.Resources[start:i]), i
		}
		i = end
	}
	if start < len(g.Resources) {
		shards = append(shards, g.Resources[start:])
	}
	return shards
}
