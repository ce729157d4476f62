package eval

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// typeFacts is what is known of a resource or data source type.
type typeFacts struct {
	graph.Hints
	body *schema.Node // nil for a provider whose schema is not built in
}

func (r *run) facts(b *block) *typeFacts {
	name := b.Labels[0]
	if b.Type != "resource" {
		name = b.Type + "." + name
	}
	if r.types[name] == nil {
		facts := &typeFacts{}
		if t := schema.Open(addr.ProviderOfType(b.Labels[0])).Type(name); t != nil {
			facts.body = t.Body
		}
		if b.Type == "resource" {
			facts.Hints = r.req.Hints(name)
		}
		r.types[name] = facts
	}
	return r.types[name]
}

// resourceBlock is a resource, data or ephemeral block within one module instance.
type resourceBlock struct {
	*block
	module    *module
	facts     *typeFacts
	address   addr.Instance
	instances []*instance
	value     *value.Value
	// failed says why there are no instances to tell of, or is nil.
	failed      *value.Value
	self, after cell
}

func (b *resourceBlock) kind() string { return b.Labels[0] }

func (m *module) resource(address string) *resourceBlock {
	b := m.resources[address]
	if b == nil {
		m.Keep(4 * cellBytes)
		b = &resourceBlock{block: m.config.blocks[address], module: m}
		b.address = addr.ParseInstance(m.address.Qualify(address))
		b.facts, b.self, b.after = m.facts(b.block), cell{name: b.address.String()}, cell{owner: b.address.String(), name: "depends_on"}
		m.resources[address] = b
	}
	b.value = m.once(&b.self, func() (v *value.Value) {
		v, b.failed = m.expand(b.Block, b.address.String(), func(key addr.Key, scope *expr.Scope, chosen []value.Use) value.Object {
			address := b.address.WithKey(key)
			m.countInstance(address.String())
			m.Keep(len(b.args()) * cellBytes / 2)
			in := &instance{block: b, address: address, scope: scope, chosen: chosen, cells: make([]cell, len(b.args()))}
			b.instances = append(b.instances, in)
			return in
		})
		return v
	})
	return b
}

// instance is one instance of a resourceBlock. Its arguments are evaluated one
// by one, so that two resources can read each other's.
type instance struct {
	block   *resourceBlock
	address addr.Instance
	scope   *expr.Scope
	chosen  []value.Use
	cells   []cell
	places  []graph.Place
	read    map[string]*value.Value
	// computed holds the attributes of a data source that is worked out locally.
	computed cell
}

func (in *instance) String() string { return in.address.String() }

// arg returns a configured argument, or null.
func (in *instance) arg(name string) *value.Value {
	args := in.block.args()
	i, ok := slices.BinarySearchFunc(args, name, func(a argument, name string) int { return cmp.Compare(a.name, name) })
	if !ok {
		return value.Nil
	}
	in.cells[i].owner, in.cells[i].name = in.address.String(), name
	return in.block.module.once(&in.cells[i], func() *value.Value {
		return in.argument(args[i], in.scope, in.block.facts.body.Child(name), name)
	})
}

// args returns the arguments that are not null.
func (in *instance) args() *value.Value {
	keys, items := make([]string, 0, len(in.cells)), make([]*value.Value, 0, len(in.cells))
	for _, a := range in.block.args() {
		if v := in.arg(a.name); v.Kind != value.Null {
			keys, items = append(keys, a.name), append(items, v)
		}
	}
	return value.SortedMap(keys, items)
}

// Names lists the attributes, if the type's schema is known.
func (in *instance) Names() ([]string, bool) {
	if body := in.block.facts.body; body != nil {
		return slices.Sorted(maps.Keys(body.Fields)), true
	}
	return nil, false
}

// Attr reads an attribute: a configured argument is itself, and any other is a reference.
func (in *instance) Attr(name string) *value.Value {
	if v := in.read[name]; v != nil {
		return v
	}
	var v *value.Value
	if in.block.Type == "resource" {
		v = in.managedAttr(name)
	} else {
		v = in.block.module.Memo(func() *value.Value { return in.dataAttr(name) })
	}
	if in.read == nil {
		in.read = map[string]*value.Value{}
	}
	in.read[name] = v
	return v
}

func (in *instance) managedAttr(name string) *value.Value {
	if name == "id" && in.block.kind() == "aws_db_instance" && in.block.module.providerBefore("aws", 5) {
		name = "identifier" // version 5 made the id another value
	}
	b, use := in.block, value.Use{Address: in.address, Attribute: name}
	node := b.facts.body.Child(name)
	v := value.Nil
	if !slices.Contains(b.facts.Rewritten, name) && !slices.Contains(b.facts.Assets, name) {
		v = in.arg(name)
	}
	switch {
	case name == "tags_all" && node != nil:
		v = b.module.Call("merge", value.NewMap(nil), cmp.Or(b.provider().defaultTags(), value.Nil), in.arg("tags"))
	case v.Kind == value.Null && helpers[b.kind()] != nil:
		v = helpers[b.kind()].attr(in, name)
	case v.Kind == value.Null || v.Empty() && node != nil && node.Computed:
		ref := value.NewRef(in.address, []string{name}, node.Type())
		if node != nil && node.Computed && b.facts.body.Child(name+"_prefix") != nil { // the provider makes one up
			ref = ref.With(value.NotNull | value.NotEmpty)
		}
		return ref.Using(use)
	}
	return b.module.Memo(func() *value.Value { return in.readBack(v, node, []string{name}) }).ReadFrom(use)
}

// readBack gives a configured value the type that the provider returns it in.
func (in *instance) readBack(v *value.Value, node *schema.Node, path []string) *value.Value {
	m := in.block.module
	switch {
	case node == nil || v.Scalar():
		return v
	case v.Kind == value.List && (node.Kind == schema.Object || node.Element() != nil && node.Elem.Kind == schema.Object):
		v = v.MapItems(func(i int, item *value.Value) *value.Value {
			if item.Kind != value.Map {
				return item
			} else if node.Kind == schema.Object {
				return value.NewLazy(&nestedBlock{in, item, node, path})
			}
			return value.NewLazy(&nestedBlock{in, item, node.Elem, append(slices.Clip(path), strconv.Itoa(i))})
		})
		if node.Kind == schema.Object && len(v.Items) == 1 {
			return v.Items[0]
		}
		if node.Kind == schema.Set && len(v.Items) > 1 {
			return v.Disordered()
		}
		return v
	case node.Kind == schema.Set || node.Kind == schema.List || node.Kind == schema.Map:
		return m.Convert(v, node.Type())
	}
	return v
}

// nestedBlock is a configured block, read back. The provider fills in the rest of it.
type nestedBlock struct {
	in   *instance
	args *value.Value
	node *schema.Node
	path []string
}

func (b *nestedBlock) Names() ([]string, bool) { return slices.Sorted(maps.Keys(b.node.Fields)), true }

func (b *nestedBlock) Attr(name string) *value.Value {
	path, use := append(slices.Clip(b.path), name), value.Use{Address: b.in.address, Attribute: b.path[0]}
	if v := b.args.Get(name); v != nil {
		return b.in.readBack(v, b.node.Child(name), path).ReadFrom(use)
	}
	if b.in.block.Type != "resource" {
		return value.NewParam(addr.JoinPath(b.in.address.String(), path...), b.node.Child(name).Type(), nil)
	}
	return value.NewRef(b.in.address, path, b.node.Child(name).Type()).Using(use)
}

// resource returns a managed instance as the graph holds it, and adds its edges.
func (in *instance) resource() *graph.Resource {
	b, m := in.block, in.block.module
	r := &graph.Resource{Address: in.address, Module: m.address, Type: b.kind(), Pos: b.pos(), Args: in.args()}
	in.place(r)
	r.Places = in.places
	in.addEdges(r)
	if h := helpers[r.Type]; h != nil {
		r.Role = graph.External
		m.say(h.severity, diag.External, r.At(""), "%s", h.note)
	}
	for _, nested := range b.Body.Blocks {
		switch nested.Type {
		case "provisioner":
			m.say(diag.Error, diag.Provisioner, diag.Place{Address: r.Address.String(), Attribute: "provisioner", Pos: diag.PosOf(nested.TypeRange)},
				"a stack service runs no provisioner; move its work into user data, or into a step of your deployment")
			r.Role = graph.Managed
		case "lifecycle":
			in.lifecycle(r, nested.Body)
		}
	}
	return r
}

func (in *instance) addEdges(r *graph.Resource) {
	m := in.block.module
	first := len(m.graph.Edges)
	add := func(attribute string, uses []value.Use) {
		if len(m.graph.Edges)+len(uses) > m.Limits.Edges {
			panic(limits.Exceeded(limits.Edges, m.Limits.Edges, "the number of dependencies at "+r.Address.String()))
		}
		for _, use := range uses {
			if use.Address != r.Address || attribute != "depends_on" {
				m.graph.Edges = append(m.graph.Edges, graph.Edge{From: r.Address, Attribute: attribute, To: use.Address, ToAttribute: use.Attribute})
			}
		}
	}
	for _, a := range in.block.args() {
		add(a.name, in.arg(a.name).AllUses())
	}
	add("depends_on", m.after(&in.block.after, in.block.Body))
	for at := m; at.parent != nil; at = at.outer() {
		add("depends_on", at.outer().after(&at.parent.after, at.parent.Body))
	}
	for _, lifecycle := range nested(in.block.Body, "lifecycle") {
		for _, address := range m.dependsOn(lifecycle.Body, "replace_triggered_by", in.scope) {
			add("lifecycle", []value.Use{{Address: address}})
		}
	}
	meta := "count"
	if attrExpr(in.block.Body, "count") == nil {
		meta = "for_each"
	}
	if len(in.chosen)+len(m.chosen) == 0 {
		return
	}
	used := map[addr.Instance]bool{}
	for _, e := range m.graph.Edges[first:] {
		used[e.To] = true
	}
	for _, use := range append(slices.Clip(in.chosen), m.chosen...) {
		if !used[use.Address] {
			used[use.Address] = true
			add(meta, []value.Use{use})
		}
	}
}
