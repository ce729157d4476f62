package graph

import (
	"bytes"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/codec"
	"github.com/stackferry/stackferry/internal/model/constraint"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Encode writes the graph without what only shards carry.
func (g *Graph) Encode() []byte {
	return codec.Encode(func(c *codec.Codec) { newCoder(c).graph(g) })
}

// DecodeGraph undoes Graph.Encode.
func DecodeGraph(data []byte) (*Graph, error) {
	g := &Graph{}
	err := codec.Decode(data, func(c *codec.Codec) { newCoder(c).graph(g) })
	return g, err
}

// EncodeShard writes resources with all that their rules need.
func EncodeShard(shard []*Resource) []byte {
	return codec.Encode(func(c *codec.Codec) { newCoder(c).shard(&shard) })
}

// DecodeShard undoes EncodeShard.
func DecodeShard(data []byte) ([]*Resource, error) {
	var shard []*Resource
	err := codec.Decode(data, func(c *codec.Codec) { newCoder(c).shard(&shard) })
	return shard, err
}

// Encode writes the fragment.
func (f *Fragment) Encode() []byte {
	return codec.Encode(func(c *codec.Codec) { newCoder(c).fragment(f) })
}

// DecodeFragment undoes Fragment.Encode.
func DecodeFragment(data []byte) (*Fragment, error) {
	f := &Fragment{}
	err := codec.Decode(data, func(c *codec.Codec) { newCoder(c).fragment(f) })
	return f, err
}

// coder describes the fields of each type of this package, for both directions.
type coder struct {
	*codec.Codec
	values *value.Codec
}

func newCoder(c *codec.Codec) coder {
	return coder{Codec: c, values: value.NewCodec(c)}
}

func (c coder) graph(g *Graph) {
	codec.Each(c.Codec, &g.Resources, func(p **Resource) { codec.Optional(c.Codec, p, c.linkedResource) })
	codec.Each(c.Codec, &g.Lookups, func(p **Resource) { codec.Optional(c.Codec, p, c.linkedResource) })
	c.Bool(&g.Helpers)
	codec.Each(c.Codec, &g.Edges, func(e *Edge) { e.Fields(c.Codec) })
	codec.Each(c.Codec, &g.GroupEdges, func(e *GroupEdge) { e.Fields(c.Codec) })
	codec.Each(c.Codec, &g.Outputs, c.output)
	codec.Each(c.Codec, &g.Inputs, c.input)
	c.asset(&g.FormFile)
	codec.Each(c.Codec, &g.Reads, func(r *Read) { r.Fields(c.Codec) })
	codec.Entries(c.Codec, &g.WholeLists, func(length *int) { codec.Uint(c.Codec, length) })
	codec.Each(c.Codec, &g.Homes, func(h *Home) { h.Fields(c.Codec) })
	codec.Each(c.Codec, &g.Workspaces, func(w *Workspace) { w.Fields(c.Codec) })
	c.ownBytes(&g.Shape)
	codec.Each(c.Codec, &g.Inlined, c.Text)
	codec.Each(c.Codec, &g.Assets, c.asset)
	g.Diagnostics.Fields(c.Codec)
	codec.Each(c.Codec, &g.Moves, func(m *Move) { c.Texts(&m.From, &m.To) })
	codec.Entries(c.Codec, &g.NamedAfter, c.Text)
	codec.Entries(c.Codec, &g.Chosen, c.Text)
	codec.Optional(c.Codec, &g.Remainder, c.remainder)
	c.outline(&g.Outline)
	codec.Each(c.Codec, &g.Hidden, func(p *diag.Pos) { p.Fields(c.Codec) })
	c.Texts(&g.State, &g.Workspace)
	c.switches(g)
	c.ownBytes(&g.Policies)
}

// ownBytes reads a copy, as a few bytes must not keep the artifact of a large graph in memory.
func (c coder) ownBytes(b *[]byte) {
	c.Bytes(b)
	if c.Reading() {
		*b = bytes.Clone(*b)
	}
}

func (c coder) shard(shard *[]*Resource) {
	codec.Each(c.Codec, shard, func(p **Resource) { codec.Optional(c.Codec, p, c.shardResource) })
}

// resource passes the fields that every stage needs.
func (c coder) resource(r *Resource) {
	r.Address.Fields(c.Codec)
	r.Module.Fields(c.Codec)
	c.Texts(&r.Type, &r.NamedAfter, &r.Host, &r.Deferred)
	c.Texts(&r.Placement.Provider, &r.Placement.Alias, &r.Placement.Region, &r.Placement.AccountID)
	codec.Uint(c.Codec, &r.Placement.Account)
	codec.Uint(c.Codec, &r.Role)
	c.Bool(&r.Retain)
	c.values.Value(&r.Live)
	r.Pos.Fields(c.Codec)
}

// linkedResource passes a resource of a whole graph, which is what the linker reads.
func (c coder) linkedResource(r *Resource) {
	c.resource(r)
	c.values.Value(&r.Body)
	codec.Each(c.Codec, &r.DependsOn, func(a *addr.Instance) { a.Fields(c.Codec) })
}

// shardResource passes a resource of a shard, which is what a rule reads.
func (c coder) shardResource(r *Resource) {
	c.resource(r)
	c.values.Values(&r.Args, &r.DefaultTags, &r.Survey)
	codec.Each(c.Codec, &r.Drifts, c.drift)
	c.Bool(&r.Helpers)
	c.Bool(&r.UsedAsSecret)
	c.Bool(&r.UsedAsText)
	codec.Each(c.Codec, &r.Places, c.place)
	codec.Each(c.Codec, &r.Wanted, c.Text)
	codec.Each(c.Codec, &r.Peers, c.peer)
}

func (c coder) drift(d *Drift) {
	codec.Each(c.Codec, &d.Steps, c.Text)
	c.Text(&d.Path)
	codec.Uint(c.Codec, &d.Kind)
	c.values.Value(&d.Value)
	c.Bool(&d.Ignored)
}

func (c coder) place(p *Place) {
	c.Text(&p.Path)
	p.Pos.Fields(c.Codec)
}

func (c coder) peer(p *Peer) {
	p.Address.Fields(c.Codec)
	c.Text(&p.Type)
	c.values.Value(&p.Attributes)
}

func (c coder) output(o *Output) {
	c.Texts(&o.Name, &o.Description)
	c.values.Value(&o.Value)
	c.Bool(&o.Sensitive)
	c.Bool(&o.ForReaders)
	c.Bool(&o.Left)
	o.Pos.Fields(c.Codec)
}

func (c coder) input(in *Input) {
	c.Texts(&in.Address, &in.Description, &in.Lookup)
	codec.Each(c.Codec, &in.Allowed, c.Text)
	in.Pos.Fields(c.Codec)
	codec.Each(c.Codec, &in.Constraints, func(asked *constraint.Constraint) { asked.Fields(c.Codec) })
	c.values.Value(&in.Args)
	codec.Each(c.Codec, &in.Choices, c.choice)
	c.Text(&in.Region)
}

func (c coder) asset(a *Asset) {
	c.Text(&a.Name)
	c.Bytes(&a.Data)
}

func (c coder) fragment(f *Fragment) {
	codec.Each(c.Codec, &f.Inlined, c.Text)
	codec.Each(c.Codec, &f.Units, c.unit)
}

func (c coder) unit(u *Unit) {
	u.Address.Fields(c.Codec)
	codec.Each(c.Codec, &u.Parts, c.part)
	codec.Each(c.Codec, &u.Patches, func(p *Patch) { codec.Each(c.Codec, &p.Hosts, c.host) })
	c.values.Values(&u.Exports, &u.Detached, &u.Identity)
	c.Bool(&u.OnDemand)
	codec.Each(c.Codec, &u.NeedHelpers, c.Text)
	u.Diagnostics.Fields(c.Codec)
}

func (c coder) part(p *Part) {
	c.Texts(&p.Name, &p.Type)
	c.values.Values(&p.Properties, &p.Attributes, &p.Identifier)
	codec.Each(c.Codec, &p.After, c.Text)
	codec.Optional(c.Codec, &p.Helper, c.helper)
}

func (c coder) helper(h *Helper) {
	c.Text(&h.Kind)
	c.values.Value(&h.Allow)
}

func (c coder) host(h *Host) {
	c.Text(&h.Type)
	h.Address.Fields(c.Codec)
	c.values.Values(&h.Identity, &h.Properties)
}

// Fields passes a read through an artifact.
func (r *Read) Fields(c *codec.Codec) {
	c.Texts(&r.Address, &r.Attribute, &r.Dir)
	c.Texts(&r.State.Backend, &r.State.Store, &r.State.Name)
	c.Bool(&r.Hidden)
	c.Bool(&r.Linked)
	r.Pos.Fields(c)
}

// Fields passes a home through an artifact.
func (h *Home) Fields(c *codec.Codec) {
	c.Texts(&h.State.Backend, &h.State.Store, &h.State.Name, &h.File)
	c.Bool(&h.Unnamed)
}

// Fields passes a workspace through an artifact.
func (w *Workspace) Fields(c *codec.Codec) {
	c.Texts(&w.Name, &w.Dir)
	w.Pos.Fields(c)
}

// Fields passes an edge between groups through an artifact.
func (e *GroupEdge) Fields(c *codec.Codec) {
	codec.Each(c, &e.From, func(a *addr.Instance) { a.Fields(c) })
	codec.Each(c, &e.To, func(a *addr.Instance) { a.Fields(c) })
	e.Group.Fields(c)
	c.Texts(&e.Attribute, &e.ToAttribute)
}

// Fields passes an edge through an artifact.
func (e *Edge) Fields(c *codec.Codec) {
	e.From.Fields(c)
	e.To.Fields(c)
	c.Texts(&e.Attribute, &e.ToAttribute)
}
