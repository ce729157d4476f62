package eval

import (
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// maker makes one instance. chosen lists the instances that its count or for_each read.
type maker func(key addr.Key, scope *expr.Scope, chosen []value.Use) value.Object

// expand makes the instances of a resource or module block, and returns what a
// reference to the block gives. If they cannot be told, failed says why.
func (m *module) expand(b *hclsyntax.Block, address string, create maker) (val, failed *value.Value) {
	name, x := "count", attrExpr(b.Body, "count")
	if each := attrExpr(b.Body, "for_each"); each != nil {
		name, x = "for_each", each
	}
	for _, lifecycle := range nested(b.Body, "lifecycle") {
		if enabled := attrExpr(lifecycle.Body, "enabled"); enabled != nil {
			name, x = "enabled", enabled
		}
	}
	if x == nil {
		return value.NewLazy(create("", m.scope, nil)), nil
	}
	switch v := m.Eval(x, m.scope); {
	case name != "count" && attrExpr(b.Body, "count") != nil:
		val = value.NewInvalid("the block has count too, which Terraform refuses")
	case name == "count":
		val = m.counted(v, address, create)
	case name == "for_each":
		val = m.keyed(v, create)
	default:
		if val = m.Condition(v); val.Truth() {
			val = value.NewLazy(create("", m.scope, val.Uses))
		} else if val.Kind == value.Bool {
			val = value.Nil
		}
	}
	if val.Kind != value.Opaque {
		return val, nil
	}
	failed = value.NewOpaque(fmt.Sprintf("its %s is not known, because %s. Give --plan, --var or --data what it depends on", name, val.Text))
	return value.NewOpaque("the instances of " + address + " are not known"), failed.Noted(&value.Note{Place: diag.Place{Attribute: name, Pos: diag.PosOf(x.Range())}, Code: diag.UnknownInstances})
}

func (m *module) counted(v *value.Value, address string, create maker) *value.Value {
	known, ok := m.Known(v)
	if !ok {
		return expr.Unknown("it", v)
	}
	number := m.Convert(known, cty.Number)
	n, ok := number.AsInt()
	if number.Kind == value.Number && (n > m.Limits.Instances || len(number.Text) > 18 && number.Cty().AsBigFloat().IsInt()) {
		panic(limits.Exceeded(limits.Instances, m.Limits.Instances, "the count of "+address))
	}
	if !ok || n < 0 {
		return value.NewInvalid("it is not a whole number from 0 up")
	}
	items := make([]*value.Value, n)
	for i := range items {
		scope := m.scope.Bind("count", value.Pair("index", value.Int(i)))
		items[i] = value.NewLazy(create(addr.IntKey(i), scope, known.Uses))
	}
	return value.NewList(items...)
}

func (m *module) keyed(v *value.Value, create maker) *value.Value {
	if v = m.Collection(v, "it"); v.Kind == value.Opaque {
		return v
	}
	if v.Kind == value.List {
		keys, ok := m.Known(v)
		switch {
		case !ok:
			return expr.Unknown("it", v)
		case len(v.Items) > 0 && (!v.IsSet() || slices.ContainsFunc(keys.Items, func(k *value.Value) bool { return k.Kind != value.String })):
			return value.NewInvalid("it is neither a map nor a set of strings")
		}
		v = keys
	}
	entries := make(map[string]*value.Value, len(v.Items))
	for key, item := range expr.Elements(v) {
		chosen := item.Uses
		if in, ok := item.Object.(*instance); ok && in.block.Type == "resource" {
			chosen = append(slices.Clip(chosen), value.Use{Address: in.address})
		}
		scope := m.scope.Bind("each", value.SortedMap([]string{"key", "value"}, []*value.Value{key, item}))
		entries[key.Text] = value.NewLazy(create(addr.TextKey(key.Text), scope, chosen))
	}
	return value.NewMap(entries)
}

// dependsOn lists the managed instances that an attribute such as depends_on names.
func (m *module) dependsOn(body *hclsyntax.Body, name string, scope *expr.Scope) []addr.Instance {
	list, ok := attrExpr(body, name).(*hclsyntax.TupleConsExpr)
	if !ok {
		return nil
	}
	var found []addr.Instance
	for _, x := range list.Exprs {
		x = unquoted(x)
		// Only the object counts: an output of a module stands for the whole module.
		if ref, ok := x.(*hclsyntax.ScopeTraversalExpr); ok && ref.Traversal.RootName() == "module" {
			steps := min(len(ref.Traversal), 2)
			if len(ref.Traversal) > 2 {
				if _, keyed := ref.Traversal[2].(hcl.TraverseIndex); keyed {
					steps++
				}
			}
			x = &hclsyntax.ScopeTraversalExpr{Traversal: ref.Traversal[:steps], SrcRange: ref.SrcRange}
		}
		v := m.Muted(func() *value.Value { return m.Eval(x, scope) })
		if v.Kind == value.Opaque && !v.Is(value.Invalid) && len(v.Uses) == 0 {
			m.say(diag.Warning, diag.UnknownDependency, diag.Place{Address: m.address.String(), Attribute: name, Pos: diag.PosOf(x.Range())},
				"this order is not kept, because %s", v.Text)
		}
		found = appendInstances(found, v)
		m.Spend(len(found))
		m.CheckSize(16 * len(found))
	}
	return found
}

func appendInstances(found []addr.Instance, v *value.Value) []addr.Instance {
	for _, use := range v.AllUses() {
		found = append(found, use.Address)
	}
	for leaf := range v.Leaves() {
		switch object := leaf.Object.(type) {
		case *module:
			found = object.appendAll(found)
		case *instance:
			if object.block.Type == "resource" {
				found = append(found, object.address)
			} else {
				found = append(found, object.needs()...)
			}
		}
	}
	return found
}

// appendAll appends every managed instance in and below the module.
func (m *module) appendAll(found []addr.Instance) []addr.Instance {
	for _, address := range m.config.resources {
		for _, in := range m.resource(address).instances {
			found = append(found, in.address)
		}
	}
	for _, name := range m.config.names["module"] {
		for _, child := range m.call(name).instances {
			found = child.appendAll(found)
		}
	}
	return found
}

// after returns, as the Uses of a value, what a block's depends_on names.
func (m *module) after(c *cell, body *hclsyntax.Body) []value.Use {
	if body.Attributes["depends_on"] == nil {
		return nil
	}
	return m.once(c, func() *value.Value {
		addresses := m.dependsOn(body, "depends_on", m.scope)
		m.Keep(32 * len(addresses))
		uses := make([]value.Use, len(addresses))
		for i, address := range addresses {
			uses[i].Address = address
		}
		return value.Nil.Using(uses...)
	}).Uses
}
