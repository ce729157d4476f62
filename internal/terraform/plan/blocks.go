package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// body returns the configured arguments of a resource or of a block in it.
// written holds their expressions, and planned the values.
func (m *mounter) body(in *instance, written, planned *value.Value, at place) *value.Value {
	entries := map[string]*value.Value{}
	for name, x := range written.All() {
		v, here := cmp.Or(planned.Get(name), value.Nil), at.field(name)
		if planned.Pending() {
			v = planned
		} else if at.path == "" && !in.configured(name) {
			continue
		}
		if static := constantOf(x).Elements(); len(static) > 0 && static[0].Kind == value.Map && len(v.Elements()) > len(static) {
			x = asBlocks(static)
		}
		if x.Kind == value.List || isBlock(x, here.node) {
			v = m.blocks(in, x, v, here)
		} else {
			a := &argument{mounter: m, in: in, address: in.address.String()}
			if constant := constantOf(x); constant != nil {
				v, a.constant = constant, true
			} else {
				a.sources = m.sources(x, in.scope, nil)
			}
			v = a.whole(v, here)
		}
		if v != nil && v.Kind != value.Null {
			entries[name] = v
		}
	}
	for name, v := range planned.All() {
		if len(v.Elements()) == 0 || v.Items[0].Kind != value.Map || written.Get(name) != nil {
			continue
		}
		if here := at.field(name); here.node == nil || !here.node.ReadOnly {
			if blocks := m.unwritten(in, v.Items, 0, here); len(blocks) > 0 {
				entries[name] = value.NewList(blocks...)
			}
		}
	}
	return value.NewMap(entries)
}

// asBlocks turns a constant list of objects into the expressions of blocks. A plan
// shows some blocks that way, such as ingress, and leaves out the dynamic ones among them.
func asBlocks(objects []*value.Value) *value.Value {
	return value.NewList(objects...).MapItems(func(_ int, object *value.Value) *value.Value {
		return object.MapItems(func(_ int, v *value.Value) *value.Value { return value.Pair("constant_value", v) })
	})
}

// isBlock tells a block that can occur only once from an expression.
func isBlock(x *value.Value, node *schema.Node) bool {
	if node != nil {
		return node.Block && x.Get("constant_value") == nil && x.Get("references") == nil
	}
	return len(x.Items) > 0 && x.Get("constant_value") == nil && x.Get("references") == nil
}

// blocks pairs the blocks that are written with those that are planned. The rest are dynamic.
func (m *mounter) blocks(in *instance, written, planned *value.Value, at place) *value.Value {
	bodies, left := written.Elements(), slices.Clone(planned.Elements())
	if written.Kind == value.Map {
		bodies = []*value.Value{written}
	}
	if planned.Kind == value.Map {
		left = []*value.Value{planned}
	}
	ordered := len(bodies) == len(left) && (len(left) == 1 || at.node != nil && at.node.Kind == schema.List)
	// A set is planned in its own order, so each block takes the element that fits it best.
	partners := make([]int, len(bodies))
	taken := make([]bool, len(left))
	for i := range partners {
		partners[i] = -1
	}
	for _, needed := range []bool{true, false} {
		for i, body := range bodies {
			best, most := -1, 0
			for j := range left {
				if partners[i] >= 0 || taken[j] || ordered && i != j {
					continue
				}
				if score := m.fit(in, body, left[j], at.element(i)); (best < 0 || score > most) && (score > 0 || !needed) {
					best, most = j, score
				}
			}
			if best >= 0 {
				partners[i], taken[best] = best, true
			}
		}
	}
	items := make([]*value.Value, 0, len(left))
	mounted := map[int]*value.Value{}
	for i, body := range bodies {
		if partners[i] >= 0 {
			mounted[partners[i]] = m.body(in, body, left[partners[i]], at.element(i))
			items = append(items, mounted[partners[i]])
		} else {
			items = append(items, m.body(in, body, unknown, at.element(i)))
		}
	}
	var inOrder []*value.Value
	for j := range left {
		if taken[j] {
			inOrder = append(inOrder, mounted[j])
			continue
		}
		dynamic := m.unwritten(in, left[j:j+1], len(items), at)
		items, inOrder = append(items, dynamic...), append(inOrder, dynamic...)
	}
	if at.node != nil && at.node.Kind == schema.List && len(inOrder) == len(items) {
		items = inOrder
	}
	return value.NewList(items...)
}

// fit scores how well a planned block agrees with a written one.
func (m *mounter) fit(in *instance, written, planned *value.Value, at place) (score int) {
	m.spend(len(written.Items))
	for name, x := range written.All() {
		v := cmp.Or(planned.Get(name), value.Nil)
		if constant := constantOf(x); constant != nil {
			var c comparison
			c.values(constant, v, at.field(name))
			score += c.count - 1000*len(c.differences)
			continue
		}
		for _, s := range m.sources(x, in.scope, nil) {
			read := s.value
			if len(s.instances) == 1 {
				read = descend(s.instances[0].values, s.path)
			}
			if read != nil && (read.Pending() && !v.Known() || value.Same(read, v) || slices.ContainsFunc(v.Elements(), func(item *value.Value) bool { return value.Same(read, item) })) {
				score++
				break
			}
		}
	}
	return score
}

// doubt is a block of a live instance that is planned and not written: either a
// dynamic block made it, or the provider read it from the cloud.
type doubt struct {
	in   *instance
	name string
}

// unwritten carries the planned blocks that the configuration does not show.
func (m *mounter) unwritten(in *instance, planned []*value.Value, first int, at place) (blocks []*value.Value) {
	for _, v := range planned {
		if in.live() && zero(v) {
			continue
		}
		a := &argument{mounter: m, in: in, address: in.address.String(), sources: []source{{lost: "a dynamic block"}}, dynamic: true}
		if v = a.whole(v, at.element(first+len(blocks))); v != nil {
			blocks = append(blocks, v)
		}
	}
	if len(blocks) > 0 && in.live() {
		if first == 0 && at.path == at.name {
			m.doubts = append(m.doubts, doubt{in, at.name})
		} else {
			m.assume(in.resource.At(at.path), carried)
		}
	}
	return blocks
}

const carried = "the plan's configuration lacks this block, so it is taken for a dynamic one and carried over, though the provider may have read it from the cloud"

// settleDoubts leaves out the blocks that only mirror other resources, such as
// the routes of a route table, which would else be made twice.
func (m *mounter) settleDoubts() {
	if len(m.doubts) == 0 {
		return
	}
	users := map[*instance][]*instance{}
	for _, in := range m.instances {
		for _, to := range in.uses {
			users[to] = append(users[to], in)
		}
	}
	for _, d := range m.doubts {
		r, node := d.in.resource, d.in.block.body.Child(d.name)
		elsewhere := map[string]bool{}
		for _, user := range users[d.in] {
			everyPart(user.resource.Args, func(v *value.Value) bool { elsewhere[v.String()] = true; return true })
		}
		own := slices.DeleteFunc(slices.Clone(r.Args.Get(d.name).Items), func(block *value.Value) bool {
			return node != nil && (node.Deprecated || node.Computed && len(elsewhere) > 0 && everyPart(block, func(v *value.Value) bool { return zero(v) || elsewhere[v.String()] }))
		})
		if len(own) > 0 {
			r.Args = r.Args.Set(d.name, value.NewList(own...))
			m.assume(r.At(d.name), carried)
			continue
		}
		r.Args = r.Args.Set(d.name, nil)
		m.assume(r.At(d.name), "the plan's configuration lacks this block, and it is left out as one that the provider read from the cloud, though a dynamic block may have made it")
	}
	dropped := map[[2]string]bool{}
	for _, d := range m.doubts {
		dropped[[2]string{d.in.address.String(), d.name}] = d.in.resource.Args.Get(d.name) == nil
	}
	m.graph.Edges = slices.DeleteFunc(m.graph.Edges, func(e graph.Edge) bool { return dropped[[2]string{e.From.String(), e.Attribute}] })
}

// everyPart reports whether f holds for all in v that is not a collection.
func everyPart(v *value.Value, f func(*value.Value) bool) bool {
	if v.Kind != value.List && v.Kind != value.Map {
		return f(v)
	}
	return !slices.ContainsFunc(v.Items, func(item *value.Value) bool { return !everyPart(item, f) })
}

// top returns the resource's own argument that a path starts with.
func (at place) top() string {
	return at.path[:strings.IndexAny(at.path+".", ".[")]
}
