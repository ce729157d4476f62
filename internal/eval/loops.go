package eval

import (
	"fmt"
	"iter"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/graph"
)

// Elements yields the keys and elements of a List or Map as a for expression sees them.
func Elements(v *graph.Value) iter.Seq2[*graph.Value, *graph.Value] {
	return func(yield func(key, item *graph.Value) bool) {
		for i, item := range v.Items {
			item = item.ShapedBy(v)
			var key *graph.Value
			switch {
			case v.Kind == graph.Map:
				key = graph.Str(v.Keys[i])
			case v.IsSet():
				key = item
			case v.Is(graph.Unordered):
				key = graph.NewOpaque("the position of an element in a set depends on values that are known only at deployment")
			default:
				key = graph.Int(i)
			}
			if !yield(key, item) {
				return
			}
		}
	}
}

// Collection returns a value as a List or Map to loop over, or else an Opaque value.
func (e *Evaluator) Collection(v *graph.Value, loop string) *graph.Value {
	switch v = e.Expand(v); {
	case v.Pending():
		return Unknown(loop, v)
	case v.Kind != graph.List && v.Kind != graph.Map:
		return graph.NewInvalid(loop + " needs a collection, not " + kindName(v))
	}
	return v
}

func kindName(v *graph.Value) string {
	if v.Kind == graph.Null {
		return "null"
	}
	return "a " + v.TypeOf().FriendlyName()
}

func (e *Evaluator) forExpr(x *hclsyntax.ForExpr, s *Scope) *graph.Value {
	coll := e.Collection(e.Eval(x.CollExpr, s), "a for expression")
	if coll.Kind == graph.Opaque {
		return coll
	}
	var items, keys, deciders []*graph.Value
	size := 0
	for key, item := range Elements(coll) {
		inner := s.Bind(x.ValVar, item)
		if x.KeyVar != "" {
			inner = inner.Bind(x.KeyVar, key)
		}
		if held := e.held; x.CondExpr != nil {
			cond := e.Condition(e.Eval(x.CondExpr, inner))
			if cond.Kind == graph.Opaque {
				return cond.Typed(cty.NilType).DerivedFrom(coll)
			}
			if !cond.Truth() {
				e.held = held
				continue
			}
			deciders = append(deciders, cond)
		}
		value := e.Eval(x.ValExpr, inner)
		if x.CondExpr != nil {
			value = value.ShapedBy(deciders[len(deciders)-1])
		}
		if x.KeyExpr != nil {
			k := e.key(e.Eval(x.KeyExpr, inner))
			if k.Kind == graph.Opaque {
				return k.Typed(cty.Map(cty.DynamicPseudoType)).DerivedFrom(coll)
			}
			keys, value = append(keys, k), value.ShapedBy(k)
		}
		size += value.Size()
		e.CheckSize(size)
		items = append(items, value)
	}
	if x.KeyExpr == nil {
		return keepOrder(graph.NewList(items...), coll).ShapedBy(coll)
	}
	groups := make(map[string][]*graph.Value, len(keys))
	for i, k := range keys {
		groups[k.Text] = append(groups[k.Text], items[i])
		if !x.Group && len(groups[k.Text]) > 1 {
			return graph.NewInvalid(fmt.Sprintf("a for expression gives the key %q twice", k.Text))
		}
	}
	entries := make(map[string]*graph.Value, len(groups))
	for k, group := range groups {
		if entries[k] = group[0]; x.Group {
			entries[k] = keepOrder(graph.NewList(group...), coll)
		}
	}
	return graph.NewMap(entries).ShapedBy(coll)
}

// keepOrder marks a list as Unordered if one that it was made from is. Such a
// list is no longer known, whatever its items: their number is in doubt.
func keepOrder(list *graph.Value, from ...*graph.Value) *graph.Value {
	for _, f := range from {
		if f.Is(graph.Unordered) && len(list.Items) > 1 {
			return list.Disordered()
		}
	}
	return list
}

func (e *Evaluator) splat(x *hclsyntax.SplatExpr, s *Scope) *graph.Value {
	source := e.Shape(e.Eval(x.Source, s))
	each := func(item *graph.Value) *graph.Value { return e.Eval(x.Each, s.Bind(splatItem, item)) }
	switch {
	case source.Kind == graph.Null && (source.Type.IsListType() || source.IsSet()):
		return graph.NewInvalid("a splat cannot be applied to a null list")
	case source.Kind == graph.Null:
		return graph.NewList().ShapedBy(source)
	case source.PendingList() && x.Each == hclsyntax.Expression(x.Item):
		return source
	case (source.Kind == graph.Ref || source.Kind == graph.Param) && (source.PendingList() || source.TypeOf() == cty.DynamicPseudoType):
		v := each(Step(source, "*"))
		if v.Kind != source.Kind {
			return Unknown("a splat", source)
		}
		return v.Typed(cty.List(v.TypeOf()))
	case source.Pending() && (!source.Is(graph.NotNull) || !source.TypeOf().IsPrimitiveType()):
		return Unknown("a splat", source)
	case source.Kind != graph.List:
		return graph.NewList(each(source))
	}
	items := make([]*graph.Value, len(source.Items))
	for i, item := range source.Items {
		if items[i] = each(item); items[i].Is(graph.Invalid) {
			return items[i]
		}
	}
	out := keepOrder(graph.NewList(items...), source).ShapedBy(source)
	switch {
	case source.Type == cty.NilType:
		return out
	case len(items) == 0:
		return out.Typed(cty.List(cty.DynamicPseudoType))
	}
	return out.Typed(cty.List(items[0].TypeOf()))
}
