package graph

// Encode writes the graph without what only shards carry.
func (g *Graph) Encode() []byte { return encode(g.fields) }

// DecodeGraph undoes Graph.Encode.
func DecodeGraph(data []byte) (*Graph, error) {
	g := &Graph{}
	return g, decode(data, g.fields)
}

// EncodeShard writes resources whole.
func EncodeShard(shard []*Resource) []byte {
	return encode(func(c *codec) { c.shard(&shard) })
}

// DecodeShard undoes EncodeShard.
func DecodeShard(data []byte) (shard []*Resource, err error) {
	err = decode(data, func(c *codec) { c.shard(&shard) })
	return shard, err
}

// Encode writes the fragment.
func (f *Fragment) Encode() []byte { return encode(f.fields) }

// DecodeFragment undoes Fragment.Encode.
func DecodeFragment(data []byte) (*Fragment, error) {
	f := &Fragment{}
	return f, decode(data, f.fields)
}

func (g *Graph) fields(c *codec) {
	each(c, &g.Resources, func(p **Resource) {
		optional(c, p, func(r *Resource) {
			c.resource(r)
			each(c, &r.DependsOn, c.text)
		})
	})
	each(c, &g.Edges, func(e *Edge) { c.texts(&e.From, &e.Attribute, &e.To, &e.ToAttribute) })
	each(c, &g.Outputs, func(o *Output) {
		c.texts(&o.Name, &o.Description)
		c.value(&o.Value)
		c.bool(&o.Sensitive)
		c.pos(&o.Pos)
	})
	each(c, &g.Inputs, func(in *Input) {
		c.texts(&in.Address, &in.Description, &in.Lookup)
		each(c, &in.Allowed, c.text)
		c.pos(&in.Pos)
		c.value(&in.Args)
	})
	each(c, &g.Folded, c.text)
	each(c, &g.Assets, func(a *Asset) {
		data := string(a.Data)
		if c.texts(&a.Name, &data); c.reading {
			a.Data = []byte(data)
		}
	})
	each(c, &g.Diagnostics, c.diagnostic)
	each(c, &g.Hidden, c.pos)
}

func (c *codec) resource(r *Resource) {
	c.texts(&r.Address, &r.Module, &r.Type, &r.Placement.Provider, &r.Placement.Alias, &r.Placement.Region)
	number(c, &r.Role)
	c.bool(&r.Retain)
	c.value(&r.Live)
	c.pos(&r.Pos)
}

func (c *codec) shard(shard *[]*Resource) {
	each(c, shard, func(p **Resource) {
		optional(c, p, func(r *Resource) {
			c.resource(r)
			c.values(&r.Args, &r.DefaultTags)
			each(c, &r.Drifted, c.text)
			each(c, &r.Places, func(p *Place) {
				c.text(&p.Path)
				c.pos(&p.Pos)
			})
			each(c, &r.Wanted, c.text)
			each(c, &r.Peers, func(p *Peer) {
				c.texts(&p.Address, &p.Type)
				c.value(&p.Attributes)
			})
		})
	})
}

func (f *Fragment) fields(c *codec) {
	each(c, &f.Folded, c.text)
	each(c, &f.Units, func(u *Unit) {
		c.text(&u.Address)
		each(c, &u.Parts, func(p *Part) {
			c.texts(&p.Name, &p.Type)
			c.values(&p.Properties, &p.Attributes, &p.Identifier)
			each(c, &p.After, c.text)
		})
		each(c, &u.Patches, func(p *Patch) {
			each(c, &p.Hosts, func(h *Host) {
				c.texts(&h.Type, &h.Address)
				c.values(&h.Identity, &h.Properties)
			})
		})
		c.values(&u.Exports, &u.Detached, &u.Identity)
		each(c, &u.Diagnostics, c.diagnostic)
	})
}

func (c *codec) diagnostic(d *Diagnostic) {
	c.texts((*string)(&d.Severity), &d.Code, &d.Address, &d.Attribute, &d.Message, &d.File, &d.Property)
	number(c, &d.Line)
}
