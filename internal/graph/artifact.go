package graph

// Encode writes the graph without what only shards carry.
func (g *Graph) Encode() []byte { return Encode(g.fields) }

// DecodeGraph undoes Graph.Encode.
func DecodeGraph(data []byte) (*Graph, error) {
	g := &Graph{}
	return g, Decode(data, g.fields)
}

// EncodeShard writes resources whole.
func EncodeShard(shard []*Resource) []byte {
	return Encode(func(c *Codec) { c.shard(&shard) })
}

// DecodeShard undoes EncodeShard.
func DecodeShard(data []byte) (shard []*Resource, err error) {
	err = Decode(data, func(c *Codec) { c.shard(&shard) })
	return shard, err
}

// Encode writes the fragment.
func (f *Fragment) Encode() []byte { return Encode(f.fields) }

// DecodeFragment undoes Fragment.Encode.
func DecodeFragment(data []byte) (*Fragment, error) {
	f := &Fragment{}
	return f, Decode(data, f.fields)
}

func (g *Graph) fields(c *Codec) {
	Each(c, &g.Resources, func(p **Resource) {
		Optional(c, p, func(r *Resource) {
			c.resource(r)
			Each(c, &r.DependsOn, c.Text)
		})
	})
	Each(c, &g.Edges, c.Edge)
	Each(c, &g.Outputs, func(o *Output) {
		c.Texts(&o.Name, &o.Description)
		c.value(&o.Value)
		c.Bool(&o.Sensitive)
		c.pos(&o.Pos)
	})
	Each(c, &g.Inputs, func(in *Input) {
		c.Texts(&in.Address, &in.Description, &in.Lookup)
		Each(c, &in.Allowed, c.Text)
		c.pos(&in.Pos)
		c.value(&in.Args)
	})
	Each(c, &g.Folded, c.Text)
	Each(c, &g.Assets, func(a *Asset) {
		c.Text(&a.Name)
		c.Bytes(&a.Data)
	})
	Each(c, &g.Diagnostics, c.Diagnostic)
	Each(c, &g.Hidden, c.pos)
}

func (c *Codec) resource(r *Resource) {
	c.Texts(&r.Address, &r.Module, &r.Type, &r.Placement.Provider, &r.Placement.Alias, &r.Placement.Region)
	Uint(c, &r.Role)
	c.Bool(&r.Retain)
	c.value(&r.Live)
	c.pos(&r.Pos)
}

func (c *Codec) shard(shard *[]*Resource) {
	Each(c, shard, func(p **Resource) {
		Optional(c, p, func(r *Resource) {
			c.resource(r)
			c.values(&r.Args, &r.DefaultTags)
			Each(c, &r.Drifted, c.Text)
			Each(c, &r.Places, func(p *Place) {
				c.Text(&p.Path)
				c.pos(&p.Pos)
			})
			Each(c, &r.Wanted, c.Text)
			Each(c, &r.Peers, func(p *Peer) {
				c.Texts(&p.Address, &p.Type)
				c.value(&p.Attributes)
			})
		})
	})
}

func (f *Fragment) fields(c *Codec) {
	Each(c, &f.Folded, c.Text)
	Each(c, &f.Units, func(u *Unit) {
		c.Text(&u.Address)
		Each(c, &u.Parts, func(p *Part) {
			c.Texts(&p.Name, &p.Type)
			c.values(&p.Properties, &p.Attributes, &p.Identifier)
			Each(c, &p.After, c.Text)
		})
		Each(c, &u.Patches, func(p *Patch) {
			Each(c, &p.Hosts, func(h *Host) {
				c.Texts(&h.Type, &h.Address)
				c.values(&h.Identity, &h.Properties)
			})
		})
		c.values(&u.Exports, &u.Detached, &u.Identity)
		Each(c, &u.Diagnostics, c.Diagnostic)
	})
}

// Edge passes an edge.
func (c *Codec) Edge(e *Edge) { c.Texts(&e.From, &e.Attribute, &e.To, &e.ToAttribute) }

// Diagnostic passes a finding.
func (c *Codec) Diagnostic(d *Diagnostic) {
	c.Texts((*string)(&d.Severity), &d.Code, &d.Address, &d.Attribute, &d.Message, &d.File, &d.Excerpt, &d.Property)
	Uint(c, &d.Line)
}
