package terraform

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/eval"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
)

// maker makes one instance. chosen lists the instances that its count or for_each read.
type maker func(address string, scope *eval.Scope, chosen []graph.Use) graph.Object

// expand makes the instances of a resource or module block, and returns what a
// reference to the block gives. If they cannot be told, failed says why.
func (m *module) expand(b *hclsyntax.Block, address string, create maker) (value, failed *graph.Value) {
	name, x := "count", expr(b.Body, "count")
	if each := expr(b.Body, "for_each"); each != nil {
		name, x = "for_each", each
	}
	for _, lifecycle := range nested(b.Body, "lifecycle") {
		if enabled := expr(lifecycle.Body, "enabled"); enabled != nil {
			name, x = "enabled", enabled
		}
	}
	if x == nil {
		return graph.NewLazy(create(address, m.scope, nil)), nil
	}
	switch v := m.Eval(x, m.scope); {
	case name != "count" && expr(b.Body, "count") != nil:
		value = graph.NewInvalid("the block has count too, which Terraform refuses")
	case name == "count":
		value = m.counted(v, address, create)
	case name == "for_each":
		value = m.keyed(v, address, create)
	default:
		if value = m.Condition(v); value.Truth() {
			value = graph.NewLazy(create(address, m.scope, value.Uses))
		} else if value.Kind == graph.Bool {
			value = graph.Nil
		}
	}
	if value.Kind != graph.Opaque {
		return value, nil
	}
	failed = graph.NewOpaque(fmt.Sprintf("its %s is not known, because %s. Give --plan, --var or --data what it depends on", name, value.Text))
	return graph.NewOpaque("the instances of " + address + " are not known"), failed.Noted(&graph.Note{Code: "unknown-instances", Attribute: name, Pos: graph.PosOf(x.Range())})
}

func (m *module) counted(v *graph.Value, address string, create maker) *graph.Value {
	known, ok := m.Known(v)
	if !ok {
		return eval.Unknown("it", v)
	}
	number := m.Convert(known, cty.Number)
	n, ok := number.AsInt()
	if number.Kind == graph.Number && (n > m.Limits.Instances || len(number.Text) > 18 && number.Cty().AsBigFloat().IsInt()) {
		panic(limits.Exceeded(limits.Instances, m.Limits.Instances, "the count of "+address))
	}
	if !ok || n < 0 {
		return graph.NewInvalid("it is not a whole number from 0 up")
	}
	items := make([]*graph.Value, n)
	for i := range items {
		scope := m.scope.Bind("count", graph.Pair("index", graph.Int(i)))
		items[i] = graph.NewLazy(create(address+"["+strconv.Itoa(i)+"]", scope, known.Uses))
	}
	return graph.NewList(items...)
}

func (m *module) keyed(v *graph.Value, address string, create maker) *graph.Value {
	if v = m.Collection(v, "it"); v.Kind == graph.Opaque {
		return v
	}
	if v.Kind == graph.List {
		keys, ok := m.Known(v)
		switch {
		case !ok:
			return eval.Unknown("it", v)
		case len(v.Items) > 0 && (!v.IsSet() || slices.ContainsFunc(keys.Items, func(k *graph.Value) bool { return k.Kind != graph.String })):
			return graph.NewInvalid("it is neither a map nor a set of strings")
		}
		v = keys
	}
	entries := make(map[string]*graph.Value, len(v.Items))
	for key, item := range eval.Elements(v) {
		chosen := item.Uses
		if in, ok := item.Object.(*instance); ok && in.block.Type == "resource" {
			chosen = append(slices.Clip(chosen), graph.Use{Address: in.address})
		}
		scope := m.scope.Bind("each", graph.SortedMap([]string{"key", "value"}, []*graph.Value{key, item}))
		entries[key.Text] = graph.NewLazy(create(address+"["+graph.QuoteKey(key.Text)+"]", scope, chosen))
	}
	return graph.NewMap(entries)
}

// dependsOn lists the managed instances that an attribute such as depends_on names.
func (m *module) dependsOn(body *hclsyntax.Body, name string, scope *eval.Scope) []string {
	list, ok := expr(body, name).(*hclsyntax.TupleConsExpr)
	if !ok {
		return nil
	}
	var found []string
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
		v := m.Muted(func() *graph.Value { return m.Eval(x, scope) })
		if v.Kind == graph.Opaque && !v.Is(graph.Invalid) && len(v.Uses) == 0 {
			m.say(graph.Warning, "unknown-dependency", graph.Note{Address: m.address, Attribute: name, Pos: graph.PosOf(x.Range())},
				"this order is not kept, because %s", v.Text)
		}
		found = appendInstances(found, v)
		m.Spend(len(found))
		m.CheckSize(16 * len(found))
	}
	return found
}

func appendInstances(found []string, v *graph.Value) []string {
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
func (m *module) appendAll(found []string) []string {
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
func (m *module) after(c *cell, body *hclsyntax.Body) []graph.Use {
	if body.Attributes["depends_on"] == nil {
		return nil
	}
	return m.once(c, func() *graph.Value {
		addresses := m.dependsOn(body, "depends_on", m.scope)
		m.Keep(32 * len(addresses))
		uses := make([]graph.Use, len(addresses))
		for i, address := range addresses {
			uses[i].Address = address
		}
		return graph.Nil.Using(uses...)
	}).Uses
}
