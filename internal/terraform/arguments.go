package terraform

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/eval"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/schema"
)

// argument evaluates the argument at path, at any depth of blocks.
func (in *instance) argument(a argument, scope *eval.Scope, node *schema.Node, path string) *graph.Value {
	m := in.block.module
	m.Keep(64 + len(path))
	in.places = append(in.places, graph.Place{Path: path, Pos: a.pos()})
	if a.attr != nil {
		return in.conform(m.Concrete(m.Eval(a.attr.Expr, scope)), node, path)
	}
	if node != nil && node.Kind == schema.Map || path == "vars" && in.block.kind() == "template_file" {
		return graph.NewOpaque(mapAsBlock(a.name)).Typed(node.Type()).Noted(&graph.Note{Code: "syntax", Pos: a.pos()})
	}
	inner := node
	if node != nil && node.Kind != schema.Object {
		inner = node.Elem
	}
	var items, sources []*graph.Value
	size := 0
	add := func(body *hclsyntax.Body, scope *eval.Scope) *graph.Value {
		held := m.Descend()
		prefix := path + "[" + strconv.Itoa(len(items)) + "]."
		var keys []string
		var values, nulls []*graph.Value
		for _, a := range argumentsOf(body, nil) {
			if v := in.argument(a, scope, inner.Child(a.name), prefix+a.name); v.Kind != graph.Null {
				keys, values = append(keys, a.name), append(values, v)
			} else {
				nulls = append(nulls, v)
			}
		}
		block := graph.SortedMap(keys, values).ShapedBy(nulls...)
		m.Ascend(held, block)
		size += block.Size()
		m.CheckSize(size)
		return block
	}
	for _, b := range a.blocks {
		if b.Type != "dynamic" {
			items = append(items, add(b.Body, scope))
			continue
		}
		each, content := expr(b.Body, "for_each"), nested(b.Body, "content")
		if each == nil || len(content) != 1 {
			return graph.NewInvalid("a dynamic block needs for_each and one content block")
		}
		over := m.Collection(m.Eval(each, scope), "a dynamic block")
		if over.Kind == graph.Opaque {
			return over.Typed(cty.List(cty.EmptyObject))
		}
		iterator := a.name
		if x := expr(b.Body, "iterator"); x != nil {
			iterator = dotted(x)
		}
		for key, item := range eval.Elements(over) {
			items = append(items, add(content[0].Body, scope.Bind(iterator, graph.SortedMap([]string{"key", "value"}, []*graph.Value{key, item}))))
		}
		sources = append(sources, over)
	}
	if len(items) == 0 {
		return graph.Nil.ShapedBy(sources...)
	}
	list := graph.NewList(items...).ShapedBy(sources...)
	if slices.ContainsFunc(sources, func(v *graph.Value) bool { return v.Is(graph.Unordered) }) {
		in.checkOrder(node, path)
	}
	return list
}

// checkOrder warns if a list whose order is not known feeds an argument that has one.
func (in *instance) checkOrder(node *schema.Node, path string) {
	if in.block.Type == "resource" && (node == nil || node.Kind != schema.Set) {
		at := (&graph.Resource{Address: in.address, Pos: in.block.pos(), Places: in.places}).At(path)
		in.block.module.say(graph.Warning, "unknown-order", at,
			"Terraform orders these elements by values that are known only at deployment; the template keeps the order of the source. If order matters here, use a list")
	}
}

// conform gives a value the shape that the provider's schema asks for, and takes
// its secrets out. Sets stay in the order of the source.
func (in *instance) conform(v *graph.Value, node *schema.Node, path string) *graph.Value {
	m := in.block.module
	if v.Kind == graph.Null {
		return v
	}
	if node == nil {
		node = &schema.Node{Kind: schema.Any}
	}
	plain := graph.BlockOfAddress(path)
	if slices.Contains(in.block.facts.Assets, plain) {
		return m.asset(v)
	}
	if v.Is(graph.Unordered) {
		in.checkOrder(node, path)
		v = graph.NewList(v.Items...).ShapedBy(v)
	}
	switch {
	case node.Kind.Scalar() && (v.Kind == graph.List || v.PendingList() && v.Kind != graph.Opaque) && strings.HasSuffix(path, "]"):
		return graph.NewInvalid("a list stands where one element is needed; remove the brackets round it. " + upgrade).DerivedFrom(v).Typed(node.Type())
	case node.Kind.Scalar():
		v = m.Convert(v, node.Type())
	case v.Pending():
		if v.TypeOf() == cty.DynamicPseudoType || !v.Foldable() && v.Kind == graph.Opaque {
			v = v.Typed(node.Type())
		}
	case v.Kind == graph.Map && node.Block: // JSON syntax writes one block as an object
		return in.conform(graph.NewList(v), node, path)
	case v.Kind == graph.List && (node.Block || node.Kind == schema.List || node.Kind == schema.Set):
		elem := node.Elem
		if node.Kind == schema.Object {
			elem = &schema.Node{Kind: schema.Object, Fields: node.Fields}
		}
		v = v.MapItems(func(i int, item *graph.Value) *graph.Value {
			return in.conform(item, elem, path+"["+strconv.Itoa(i)+"]")
		})
		return tidy(v, node.Kind == schema.Set)
	case v.Kind == graph.Map && node.Kind == schema.Object:
		v = v.MapItems(func(i int, item *graph.Value) *graph.Value {
			return in.conform(item, node.Fields[v.Keys[i]], path+"."+v.Keys[i])
		})
		return tidy(v, false)
	case v.Kind == graph.Map && node.Kind == schema.Map:
		v = tidy(v.MapItems(func(_ int, item *graph.Value) *graph.Value { return m.Convert(item, node.Elem.Type()) }), false)
	case node.Kind != schema.Any:
		return graph.NewInvalid(fmt.Sprintf("the provider wants a %s here; if this is Terraform 0.11 syntax, run `terraform 0.12upgrade`", node.Kind)).Typed(node.Type())
	}
	if slices.Contains(in.block.facts.Secret, plain) || graph.SecretName(plain) && v.Kind != graph.Bool && v.Type != cty.Bool && node.Kind != schema.Number {
		v = m.hide(v, graph.BlockOfAddress(in.address)+"."+path, in.address+"."+path, in.block.pos())
	}
	if in.block.Type != "resource" { // a data source may well read a file by such a path
		return v
	}
	return m.withoutCheckout(v)
}

// tidy drops the null items of a collection, and from a set the repeats.
func tidy(v *graph.Value, set bool) *graph.Value {
	var keys []string
	var items, dropped []*graph.Value
	var seen map[string]*graph.Value
	if set && len(v.Items) > 1 {
		seen = make(map[string]*graph.Value, len(v.Items))
	}
	for i, item := range v.Items {
		repeat := false
		if seen != nil {
			text := item.String()
			repeat, seen[text] = graph.Same(seen[text], item), item
		}
		if repeat || item.Kind == graph.Null {
			dropped = append(dropped, item)
			continue
		}
		if items = append(items, item); v.Kind == graph.Map {
			keys = append(keys, v.Keys[i])
		}
	}
	switch {
	case dropped == nil:
		return v
	case v.Kind == graph.Map:
		return graph.SortedMap(keys, items).ShapedBy(v).DerivedFrom(dropped...)
	}
	return graph.NewList(items...).ShapedBy(v).DerivedFrom(dropped...)
}

// asset publishes the local file that v names, and returns its new path.
func (r *run) asset(v *graph.Value) *graph.Value {
	name, ok := r.Known(v)
	if !ok || !name.Scalar() {
		return eval.Unknown("packaging a file", v).Typed(cty.EmptyObject)
	}
	data, built := r.archives[r.files.Locate(name.Text)]
	if !built {
		var err error
		if data, err = r.files.ReadFile(name.Text); err != nil {
			return graph.NewOpaque(fmt.Sprintf("the file %s cannot be packaged (%v); build and commit it, or upload it and name the bucket instead", r.files.Locate(name.Text), err), v).Typed(cty.EmptyObject)
		}
	}
	sum := sha256.Sum256(data)
	published := fmt.Sprintf("assets/%x%s", sum[:10], path.Ext(name.Text))
	if r.Spend(len(data) / 64); r.assets[published] == nil {
		r.Keep(3 * len(data)) // the artifact holds copies
	}
	r.assets[published] = data
	return graph.Str(published).With(graph.Packaged).DerivedFrom(name)
}
