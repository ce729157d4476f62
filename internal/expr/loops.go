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
			if !yield(loopKey(v, i, item), item) {
				return
			}
		}
	}
}

// loopKey returns the key of an item, which is the collection's i-th.
func loopKey(collection *value.Value, i int, item *value.Value) *value.Value {
	switch {
	case collection.Kind == value.Map:
		return value.Str(collection.Keys[i])
	case collection.IsSet():
		return item
	case collection.Is(value.Unordered):
		return value.NewOpaque("the position of an element in a set depends on values that are known only at deployment")
	}
	return value.Int(i)
}

// Collection returns a value as a List or Map to loop over, or else an Opaque value.
// loop names the construct in messages.
func (e *Evaluator) Collection(v *value.Value, loop string) *value.Value {
	v = e.Expand(v)
	switch {
	case v.Pending():
		return e.unknown(loop, v)
	case !v.IsCollection():
		return value.NewInvalid(loop + " needs a collection, not " + kindName(v))
	}
	return v
}

func (e *Evaluator) forExpr(x *hclsyntax.ForExpr, s *Scope) *value.Value {
	collection := e.Collection(e.Eval(x.CollExpr, s), "a for expression")
	if collection.Kind == value.Opaque {
		return collection
	}
	return e.reuseLoop(x, collection, s, func(s *Scope) *value.Value { return e.loop(x, collection, s) })
}

// loop evaluates a for expression over a List or Map.
func (e *Evaluator) loop(x *hclsyntax.ForExpr, collection *value.Value, s *Scope) *value.Value {
	var keys, results []*value.Value
	size := 0
	for key, item := range e.candidates(x, collection, s) {
		inner := bindElement(x, s, key, item)
		wanted := e.filter(x.CondExpr, inner)
		if wanted.Kind == value.Opaque {
			return wanted.Typed(cty.NilType).DerivedFrom(collection)
		}
		if !wanted.Truth() {
			continue
		}
		result := e.Eval(x.ValExpr, inner).ShapedBy(wanted)
		if x.KeyExpr != nil {
			resultKey := e.mapKey(e.Eval(x.KeyExpr, inner))
			if resultKey.Kind == value.Opaque {
				return resultKey.Typed(anyMap).DerivedFrom(collection)
			}
			keys = append(keys, resultKey)
			result = result.ShapedBy(resultKey)
		}
		size += result.Size()
		e.CheckSize(size)
		results = append(results, result)
	}
	e.addSieve(x, collection, s)
	if x.KeyExpr == nil {
		return keepOrder(value.NewList(results...), collection).ShapedBy(collection)
	}
	return loopObject(collection, keys, results, x.Group)
}

func bindElement(x *hclsyntax.ForExpr, s *Scope, key, item *value.Value) *Scope {
	inner := s.Bind(x.ValVar, item)
	if x.KeyVar != "" {
		inner = inner.Bind(x.KeyVar, key)
	}
	return inner
}

// filter evaluates the if clause of a for expression, which may be nil, to a known bool or an Opaque value.
func (e *Evaluator) filter(clause hclsyntax.Expression, s *Scope) *value.Value {
	if clause == nil {
		return value.True
	}
	held := e.held
	wanted := e.Condition(e.Eval(clause, s))
	if wanted.Kind != value.Opaque && !wanted.Truth() {
		e.held = held // nothing is left of an element that is skipped
	}
	return wanted
}

// loopObject makes the object that a loop over a collection gives. If it is grouped,
// as by { for ... : key => result... }, each entry lists the results for its key.
func loopObject(collection *value.Value, keys, results []*value.Value, grouped bool) *value.Value {
	groups := make(map[string][]*value.Value, len(keys))
	for i, key := range keys {
		groups[key.Text] = append(groups[key.Text], results[i])
		if !grouped && len(groups[key.Text]) > 1 {
			return value.NewInvalid(fmt.Sprintf("a for expression gives the key %q twice", key.Text))
		}
	}
	entries := make(map[string]*value.Value, len(groups))
	for key, group := range groups {
		if grouped {
			entries[key] = keepOrder(value.NewList(group...), collection)
		} else {
			entries[key] = group[0]
		}
	}
	return value.NewMap(entries).ShapedBy(collection)
}

// keepOrder marks a list as Unordered if one that it was made from is. Such a
// list is no longer known, whatever its items: their number is in doubt.
func keepOrder(list *value.Value, from ...*value.Value) *value.Value {
	for _, source := range from {
		if source.Is(value.Unordered) && len(list.Items) > 1 {
			return list.Disordered()
		}
	}
	return list
}

func (e *Evaluator) splat(x *hclsyntax.SplatExpr, s *Scope) *value.Value {
	source := e.Shape(e.Eval(x.Source, s))
	return e.reuseLoop(x, source, s, func(s *Scope) *value.Value { return e.splatOver(x, source, s) })
}

func (e *Evaluator) splatOver(x *hclsyntax.SplatExpr, source *value.Value, s *Scope) *value.Value {
	each := func(item *value.Value) *value.Value { return e.Eval(x.Each, s.Bind(SplatItem, item)) }
	switch {
	case source.Kind == value.Null:
		return splatNull(source)
	case source.Kind == value.List:
		return splatList(source, each)
	case source.PendingList() && x.Each == hclsyntax.Expression(x.Item): // list[*] is the list
		return source
	case source.Pending():
		return splatPending(source, each)
	}
	return value.NewList(each(source)) // a single value counts as a list of one
}

func splatNull(source *value.Value) *value.Value {
	if source.Type.IsListType() || source.IsSet() {
		return value.NewInvalid("a splat cannot be applied to a null list")
	}
	return value.NewList().ShapedBy(source)
}

func splatList(source *value.Value, each func(*value.Value) *value.Value) *value.Value {
	items := make([]*value.Value, len(source.Items))
	for i, item := range source.Items {
		items[i] = each(item)
		if items[i].Is(value.Invalid) {
			return items[i]
		}
	}
	result := keepOrder(value.NewList(items...), source).ShapedBy(source)
	switch {
	case source.Type == cty.NilType: // a tuple gives a tuple
		return result
	case len(items) == 0:
		return result.Typed(anyList)
	}
	return result.Typed(cty.List(items[0].TypeOf()))
}

// splatPending keeps the splat in the path of a Ref or Param, as in peers[*].id.
func splatPending(source *value.Value, each func(*value.Value) *value.Value) *value.Value {
	hasPath := source.Kind == value.Ref || source.Kind == value.Param
	maybeList := source.PendingList() || source.TypeOf() == cty.DynamicPseudoType
	if hasPath && maybeList {
		v := each(Step(source, splatStep))
		if v.Kind != source.Kind {
			return Unknown("a splat", source)
		}
		return v.Typed(cty.List(v.TypeOf()))
	}
	if source.Is(value.NotNull) && source.TypeOf().IsPrimitiveType() {
		return value.NewList(each(source))
	}
	return Unknown("a splat", source)
}
