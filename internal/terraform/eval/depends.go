package eval

import (
	"iter"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

const dependsOn = "depends_on"

// waitsFor returns the managed instances that a block's depends_on names, and keeps them in c.
// They are the Uses of some values, in their order. A module or block with many instances has a
// value of its own, which all that name it share.
func waitsFor(m *module, c *cell, body *hclsyntax.Body) []*value.Value {
	if !config.Has(body, dependsOn) {
		return nil
	}
	return m.once(c, func() *value.Value {
		var lists []*value.Value
		var few []value.Use
		closeFew := func() {
			if few != nil {
				lists = append(lists, value.Nil.Using(few...))
				few = nil
			}
		}
		for v := range namedValues(m, body, dependsOn, m.scope) {
			list := m.instancesAsUses(v)
			if len(list.Uses) < graph.LeastGroup {
				few = append(few, list.Uses...)
				continue
			}
			closeFew()
			lists = append(lists, list)
		}
		closeFew()
		return value.NewList(lists...)
	}).Items
}

// instancesAsUses returns a value whose Uses are the managed instances that v holds or was read from.
func (p *pass) instancesAsUses(v *value.Value) *value.Value {
	key := collectionOf(v)
	if list := p.groups.named[key]; list != nil {
		return list
	}
	addresses := appendInstancesIn(nil, v)
	p.countNamed(len(addresses))
	p.evaluator.Keep(useBytes * len(addresses))
	uses := make([]value.Use, len(addresses))
	for i, address := range addresses {
		uses[i].Address = address
	}
	list := value.Nil.Using(uses...)
	if key != (collection{}) && len(uses) >= graph.LeastGroup {
		if p.groups.named == nil {
			p.groups.named = map[collection]*value.Value{}
		}
		p.groups.named[key] = list
	}
	return list
}

// countNamed holds a list of instances to the limits of a List with as many items.
func (p *pass) countNamed(count int) {
	p.evaluator.Spend(count)
	p.evaluator.CheckSize(value.Nil.Size() * count)
}

// awaitedBy returns what the depends_on of an instance's block names, and that of each call around it.
func awaitedBy(in *instance) []*value.Value {
	lists := slices.Clip(in.block.waitsFor())
	for inner := in.module; !inner.isRoot(); inner = inner.outer() {
		c := inner.parent
		lists = append(lists, waitsFor(c.module, &c.after, c.Body)...)
	}
	return lists
}

// namedInstances lists the managed instances that an argument such as replace_triggered_by names.
func namedInstances(m *module, body *hclsyntax.Body, argument string, scope *expr.Scope) []addr.Instance {
	var found []addr.Instance
	for v := range namedValues(m, body, argument, scope) {
		found = appendInstancesIn(found, v)
		m.countNamed(len(found))
	}
	return found
}

// namedValues yields each item of an argument such as depends_on.
func namedValues(m *module, body *hclsyntax.Body, argument string, scope *expr.Scope) iter.Seq[*value.Value] {
	return func(yield func(*value.Value) bool) {
		list, ok := config.Expression(body, argument).(*hclsyntax.TupleConsExpr)
		if !ok {
			return
		}
		e := m.evaluator
		for _, item := range list.Exprs {
			x := wholeModule(config.Unquoted(item))
			v := e.Muted(func() *value.Value { return e.Eval(x, scope) })
			if v.Kind == value.Opaque && !v.Is(value.Invalid) && len(v.Uses) == 0 {
				at := diag.Place{Address: m.address.String(), Attribute: argument, Pos: diag.PosOf(x.Range())}
				m.say(diag.Warning, diag.UnknownDependency, at, "this order is not kept, because %s", v.Text)
			}
			if !yield(v) {
				return
			}
		}
	}
}

// wholeModule cuts a reference to an output back to its module, for which it stands in
// depends_on: module.a[0].id gives module.a[0]. Any other expression stays as it is.
func wholeModule(x hclsyntax.Expression) hclsyntax.Expression {
	ref, ok := x.(*hclsyntax.ScopeTraversalExpr)
	if !ok || ref.Traversal.RootName() != config.CallPrefix {
		return x
	}
	steps := min(len(ref.Traversal), 2) // "module" and the call's name
	if steps < len(ref.Traversal) {
		if _, keyed := ref.Traversal[steps].(hcl.TraverseIndex); keyed {
			steps++
		}
	}
	return &hclsyntax.ScopeTraversalExpr{Traversal: ref.Traversal[:steps], SrcRange: ref.SrcRange}
}

// appendInstancesIn appends the managed instances that a value holds or was read from.
// A data source stands for those that it is read after.
func appendInstancesIn(found []addr.Instance, v *value.Value) []addr.Instance {
	for _, use := range v.AllUses() {
		found = append(found, use.Address)
	}
	for leaf := range v.Leaves() {
		switch object := leaf.Object.(type) {
		case *module:
			found = appendInstancesBelow(found, object)
		case *instance:
			if object.isManaged() {
				found = append(found, object.address)
			} else {
				found = slices.AppendSeq(found, lookup{object}.readAfter())
			}
		}
	}
	return found
}

// appendInstancesBelow appends every managed instance in and below a module.
func appendInstancesBelow(found []addr.Instance, m *module) []addr.Instance {
	for _, b := range m.config.Resources {
		for _, in := range m.resource(b).instances {
			found = append(found, in.address)
		}
	}
	for _, b := range m.config.Calls {
		for _, child := range m.call(b).instances {
			found = appendInstancesBelow(found, child)
		}
	}
	return found
}
