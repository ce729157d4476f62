package eval

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// argument evaluates the argument at path, at any depth of blocks.
func (in *instance) argument(a argument, scope *expr.Scope, node *schema.Node, path string) *value.Value {
	m := in.block.module
	m.Keep(64 + len(path))
	in.places = append(in.places, graph.Place{Path: path, Pos: a.pos()})
	if a.attr != nil {
		return in.conform(m.Concrete(m.Eval(a.attr.Expr, scope)), node, path)
	}
	if node != nil && node.Kind == schema.Map || path == "vars" && in.block.kind() == "template_file" {
		return value.NewOpaque(mapAsBlock(a.name)).Typed(node.Type()).Noted(&value.Note{Place: diag.Place{Pos: a.pos()}, Code: diag.Syntax})
	}
	inner := node
	if node != nil && node.Kind != schema.Object {
		inner = node.Elem
	}
	var items, sources []*value.Value
	size := 0
	add := func(body *hclsyntax.Body, scope *expr.Scope) *value.Value {
		held := m.Descend()
		prefix := path + "[" + strconv.Itoa(len(items)) + "]."
		var keys []string
		var values, nulls []*value.Value
		for _, a := range argumentsOf(body, nil) {
			if v := in.argument(a, scope, inner.Child(a.name), prefix+a.name); v.Kind != value.Null {
				keys, values = append(keys, a.name), append(values, v)
			} else {
				nulls = append(nulls, v)
			}
		}
		block := value.SortedMap(keys, values).ShapedBy(nulls...)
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
		each, content := attrExpr(b.Body, "for_each"), nested(b.Body, "content")
		if each == nil || len(content) != 1 {
			return value.NewInvalid("a dynamic block needs for_each and one content block")
		}
		over := m.Collection(m.Eval(each, scope), "a dynamic block")
		if over.Kind == value.Opaque {
			return over.Typed(cty.List(cty.EmptyObject))
		}
		iterator := a.name
		if x := attrExpr(b.Body, "iterator"); x != nil {
			iterator = dotted(x)
		}
		for key, item := range expr.Elements(over) {
			items = append(items, add(content[0].Body, scope.Bind(iterator, value.SortedMap([]string{"key", "value"}, []*value.Value{key, item}))))
		}
		sources = append(sources, over)
	}
	if len(items) == 0 {
		return value.Nil.ShapedBy(sources...)
	}
	list := value.NewList(items...).ShapedBy(sources...)
	if slices.ContainsFunc(sources, func(v *value.Value) bool { return v.Is(value.Unordered) }) {
		in.checkOrder(node, path)
	}
	return list
}

// checkOrder warns if a list whose order is not known feeds an argument that has one.
func (in *instance) checkOrder(node *schema.Node, path string) {
	if in.block.Type == "resource" && (node == nil || node.Kind != schema.Set) {
		at := (&graph.Resource{Address: in.address, Pos: in.block.pos(), Places: in.places}).At(path)
		in.block.module.say(diag.Warning, diag.UnknownOrder, at,
			"Terraform orders these elements by values that are known only at deployment; the template keeps the order of the source. If order matters here, use a list")
	}
}

// conform gives a value the shape that the provider's schema asks for, and takes
// its secrets out. Sets stay in the order of the source.
func (in *instance) conform(v *value.Value, node *schema.Node, path string) *value.Value {
	m := in.block.module
	if v.Kind == value.Null {
		return v
	}
	if node == nil {
		node = &schema.Node{Kind: schema.Any}
	}
	plain := addr.WithoutKeys(path)
	if slices.Contains(in.block.facts.Assets, plain) {
		return m.asset(v)
	}
	if v.Is(value.Unordered) {
		in.checkOrder(node, path)
		v = value.NewList(v.Items...).ShapedBy(v)
	}
	switch {
	case node.Kind.Scalar() && (v.Kind == value.List || v.PendingList() && v.Kind != value.Opaque) && strings.HasSuffix(path, "]"):
		return value.NewInvalid("a list stands where one element is needed; remove the brackets round it. " + upgrade).DerivedFrom(v).Typed(node.Type())
	case node.Kind.Scalar():
		v = m.Convert(v, node.Type())
	case v.Pending():
		if v.TypeOf() == cty.DynamicPseudoType || !v.Inlinable() && v.Kind == value.Opaque {
			v = v.Typed(node.Type())
		}
	case v.Kind == value.Map && node.Block: // JSON syntax writes one block as an object
		return in.conform(value.NewList(v), node, path)
	case v.Kind == value.List && (node.Block || node.Kind == schema.List || node.Kind == schema.Set):
		elem := node.Elem
		if node.Kind == schema.Object {
			elem = &schema.Node{Kind: schema.Object, Fields: node.Fields}
		}
		v = v.MapItems(func(i int, item *value.Value) *value.Value {
			return in.conform(item, elem, path+"["+strconv.Itoa(i)+"]")
		})
		return tidy(v, node.Kind == schema.Set)
	case v.Kind == value.Map && node.Kind == schema.Object:
		v = v.MapItems(func(i int, item *value.Value) *value.Value {
			return in.conform(item, node.Fields[v.Keys[i]], path+"."+v.Keys[i])
		})
		return tidy(v, false)
	case v.Kind == value.Map && node.Kind == schema.Map:
		v = tidy(v.MapItems(func(_ int, item *value.Value) *value.Value { return m.Convert(item, node.Elem.Type()) }), false)
	case node.Kind != schema.Any:
		return value.NewInvalid(fmt.Sprintf("the provider wants a %s here; if this is Terraform 0.11 syntax, run `terraform 0.12upgrade`", node.Kind)).Typed(node.Type())
	}
	if slices.Contains(in.block.facts.Secret, plain) || secret.IsName(plain) && v.Kind != value.Bool && v.Type != cty.Bool && node.Kind != schema.Number {
		v = m.hide(v, in.address.Block().String()+"."+path, in.address.String()+"."+path, in.block.pos())
	}
	if in.block.Type != "resource" { // a data source may well read a file by such a path
		return v
	}
	return m.withoutCheckout(v)
}

// tidy drops the null items of a collection, and from a set the repeats.
func tidy(v *value.Value, set bool) *value.Value {
	var keys []string
	var items, dropped []*value.Value
	var seen map[string]*value.Value
	if set && len(v.Items) > 1 {
		seen = make(map[string]*value.Value, len(v.Items))
	}
	for i, item := range v.Items {
		repeat := false
		if seen != nil {
			text := item.String()
			repeat, seen[text] = value.Same(seen[text], item), item
		}
		if repeat || item.Kind == value.Null {
			dropped = append(dropped, item)
			continue
		}
		if items = append(items, item); v.Kind == value.Map {
			keys = append(keys, v.Keys[i])
		}
	}
	switch {
	case dropped == nil:
		return v
	case v.Kind == value.Map:
		return value.SortedMap(keys, items).ShapedBy(v).DerivedFrom(dropped...)
	}
	return value.NewList(items...).ShapedBy(v).DerivedFrom(dropped...)
}

// asset publishes the local file that v names, and returns its new path.
func (r *run) asset(v *value.Value) *value.Value {
	name, ok := r.Known(v)
	if !ok || !name.Scalar() {
		return expr.Unknown("packaging a file", v).Typed(cty.EmptyObject)
	}
	data, built := r.archives[r.files.Locate(name.Text)]
	if !built {
		var err error
		if data, err = r.files.ReadFile(name.Text); err != nil {
			return value.NewOpaque(fmt.Sprintf("the file %s cannot be packaged (%v); build and commit it, or upload it and name the bucket instead", r.files.Locate(name.Text), err), v).Typed(cty.EmptyObject)
		}
	}
	sum := sha256.Sum256(data)
	published := fmt.Sprintf("assets/%x%s", sum[:10], path.Ext(name.Text))
	if r.Spend(len(data) / 64); r.assets[published] == nil {
		r.Keep(3 * len(data)) // the artifact holds copies
	}
	r.assets[published] = data
	return value.Str(published).With(value.Packaged).DerivedFrom(name)
}
