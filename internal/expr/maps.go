package expr

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

func keys(e *Evaluator, args []*value.Value) *value.Value {
	v := args[0]
	if v.Kind == value.Lazy {
		if names, ok := v.Object.Names(); ok {
			return value.Strings(names).ShapedBy(v)
		}
	}
	if v.Kind != value.Map {
		return nil
	}
	if v.Type.IsMapType() {
		return value.Strings(v.Keys).Typed(cty.List(cty.String)).ShapedBy(v)
	}
	return value.Strings(v.Keys).ShapedBy(v)
}

func values(e *Evaluator, args []*value.Value) *value.Value {
	if v := e.Expand(args[0]); v.Kind == value.Map {
		return like(v, v.Items)
	}
	return nil
}

func lookup(e *Evaluator, args []*value.Value) *value.Value {
	v, key := e.Shape(args[0]), e.Shape(args[1])
	switch {
	case len(args) == 3 && v.Kind == value.Map && v.Empty() && key.Pending() && key.Is(value.NotNull):
		if v.Type.IsMapType() {
			return e.Convert(args[2], v.Type.ElementType()).ShapedBy(v)
		}
		return args[2].ShapedBy(v)
	case !key.Scalar():
		return nil
	case v.Pending() && (len(args) == 2 || v.Type.IsObjectType() && v.Type.HasAttribute(key.Text)):
		return Step(v, key.Text)
	case v.Kind != value.Map && v.Kind != value.Lazy:
		return nil
	}
	found, fallback := entry(v, key.Text), value.Nil
	if len(args) == 3 {
		if fallback = args[2]; v.Type.IsMapType() {
			fallback = e.Convert(fallback, v.Type.ElementType())
		}
	}
	switch {
	case fallback.Is(value.Invalid) && v.Known():
		return nil
	case found != nil:
		return found.ShapedBy(v, key)
	case len(args) == 3:
		return fallback.ShapedBy(v, key)
	}
	return e.Attr(v, key.Text)
}

func merge(e *Evaluator, args []*value.Value) *value.Value {
	entries := map[string]*value.Value{}
	ty := cty.NilType
	for i, arg := range args {
		v := e.Expand(arg)
		if v.Kind != value.Map && v.Kind != value.Null {
			return nil
		}
		if i == 0 && v.Type.IsMapType() {
			ty = v.Type
		} else if ty != cty.NilType && (!v.Type.IsMapType() || !v.Type.Equals(ty)) {
			ty = cty.NilType
		}
		for key, item := range v.All() {
			entries[key] = item.ShapedBy(v)
		}
	}
	if len(entries) == 0 {
		return nil
	}
	return value.NewMap(entries).Typed(ty)
}

func zipmap(e *Evaluator, args []*value.Value) *value.Value {
	names, ok := e.Known(args[0])
	items := e.ordered(args[1])
	if !ok || names.Kind != value.List || items == nil || len(names.Items) != len(items.Items) {
		return nil
	}
	entries := make(map[string]*value.Value, len(names.Items))
	for i, name := range names.Items {
		if !name.Scalar() {
			return nil
		}
		entries[name.Text] = items.Items[i].ShapedBy(name)
	}
	out := value.NewMap(entries).ShapedBy(names, items)
	if items.Type.IsListType() {
		return out.Typed(cty.Map(items.Type.ElementType()))
	}
	return out
}
