package expr

import (
	"fmt"
	"iter"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Elements yields the keys and elements of a List or Map as a for expression sees them.
func Elements(v *value.Value) iter.Seq2[*value.Value, *value.Value] {
	return func(yield func(key, item *value.Value) bool) {
		for i, item := range v.Items {
			item = item.ShapedBy(v)
			var key *value.Value
			switch {
			case v.Kind == value.Map:
				key = value.Str(v.Keys[i])
			case v.IsSet():
				key = item
			case v.Is(value.Unordered):
				key = value.NewOpaque("the position of an element in a set depends on values that are known only at deployment")
			default:
				key = value.Int(i)
			}
			if !yield(key, item) {
				return
			}
		}
	}
}

// Collection returns a value as a List or Map to loop over, or else an Opaque value.
func (e *Evaluator) Collection(v *value.Value, loop string) *value.Value {
	switch v = e.Expand(v); {
	case v.Pending():
		return Unknown(loop, v)
	case v.Kind != value.List && v.Kind != value.Map:
		return value.NewInvalid(loop + " needs a collection, not " + kindName(v))
	}
	return v
}

func kindName(v *value.Value) string {
	if v.Kind == value.Null {
		return "null"
	}
	return "a " + v.TypeOf().FriendlyName()
}

func (e *Evaluator) forExpr(x *hclsyntax.ForExpr, s *Scope) *value.Value {
	coll := e.Collection(e.Eval(x.CollExpr, s), "a for expression")
	if coll.Kind == value.Opaque {
		return coll
	}
	var items, keys, deciders []*value.Value
	size := 0
	for key, item := range Elements(coll) {
		inner := s.Bind(x.ValVar, item)
		if x.KeyVar != "" {
			inner = inner.Bind(x.KeyVar, key)
		}
		if held := e.held; x.CondExpr != nil {
			cond := e.Condition(e.Eval(x.CondExpr, inner))
			if cond.Kind == value.Opaque {
				return cond.Typed(cty.NilType).DerivedFrom(coll)
			}
			if !cond.Truth() {
				e.held = held
				continue
			}
			deciders = append(deciders, cond)
		}
		val := e.Eval(x.ValExpr, inner)
		if x.CondExpr != nil {
			val = val.ShapedBy(deciders[len(deciders)-1])
		}
		if x.KeyExpr != nil {
			k := e.key(e.Eval(x.KeyExpr, inner))
			if k.Kind == value.Opaque {
				return k.Typed(cty.Map(cty.DynamicPseudoType)).DerivedFrom(coll)
			}
			keys, val = append(keys, k), val.ShapedBy(k)
		}
		size += val.Size()
		e.CheckSize(size)
		items = append(items, val)
	}
	if x.KeyExpr == nil {
		return keepOrder(value.NewList(items...), coll).ShapedBy(coll)
	}
	groups := make(map[string][]*value.Value, len(keys))
	for i, k := range keys {
		groups[k.Text] = append(groups[k.Text], items[i])
		if !x.Group && len(groups[k.Text]) > 1 {
			return value.NewInvalid(fmt.Sprintf("a for expression gives the key %q twice", k.Text))
		}
	}
	entries := make(map[string]*value.Value, len(groups))
	for k, group := range groups {
		if entries[k] = group[0]; x.Group {
			entries[k] = keepOrder(value.NewList(group...), coll)
		}
	}
	return value.NewMap(entries).ShapedBy(coll)
}

// keepOrder marks a list as Unordered if one that it was made from is. Such a
// list is no longer known, whatever its items: their number is in doubt.
func keepOrder(list *value.Value, from ...*value.Value) *value.Value {
	for _, f := range from {
		if f.Is(value.Unordered) && len(list.Items) > 1 {
			return list.Disordered()
		}
	}
	return list
}

func (e *Evaluator) splat(x *hclsyntax.SplatExpr, s *Scope) *value.Value {
	source := e.Shape(e.Eval(x.Source, s))
	each := func(item *value.Value) *value.Value { return e.Eval(x.Each, s.Bind(splatItem, item)) }
	switch {
	case source.Kind == value.Null && (source.Type.IsListType() || source.IsSet()):
		return value.NewInvalid("a splat cannot be applied to a null list")
	case source.Kind == value.Null:
		return value.NewList().ShapedBy(source)
	case source.PendingList() && x.Each == hclsyntax.Expression(x.Item):
		return source
	case (source.Kind == value.Ref || source.Kind == value.Param) && (source.PendingList() || source.TypeOf() == cty.DynamicPseudoType):
		v := each(Step(source, "*"))
		if v.Kind != source.Kind {
			return Unknown("a splat", source)
		}
		return v.Typed(cty.List(v.TypeOf()))
	case source.Pending() && (!source.Is(value.NotNull) || !source.TypeOf().IsPrimitiveType()):
		return Unknown("a splat", source)
	case source.Kind != value.List:
		return value.NewList(each(source))
	}
	items := make([]*value.Value, len(source.Items))
	for i, item := range source.Items {
		if items[i] = each(item); items[i].Is(value.Invalid) {
			return items[i]
		}
	}
	out := keepOrder(value.NewList(items...), source).ShapedBy(source)
	switch {
	case source.Type == cty.NilType:
		return out
	case len(items) == 0:
		return out.Typed(cty.List(cty.DynamicPseudoType))
	}
	return out.Typed(cty.List(items[0].TypeOf()))
}
