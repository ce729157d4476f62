package expr

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// ordered returns a value as a List whose positions are known, or nil.
func (e *Evaluator) ordered(v *value.Value) *value.Value {
	if v = e.Shape(v); v.Kind != value.List || v.Is(value.Unordered) || v.IsSet() {
		return nil
	}
	return v
}

func (e *Evaluator) integer(v *value.Value) (int, bool) { return e.Shape(v).AsInt() }

// like returns items as the same sort of sequence as list.
func like(list *value.Value, items []*value.Value) *value.Value {
	out := keepOrder(value.NewList(items...), list).ShapedBy(list)
	if list.Type.IsCollectionType() {
		return out.Typed(cty.List(list.Type.ElementType()))
	}
	return out
}

func list(e *Evaluator, args []*value.Value) *value.Value {
	return e.Convert(value.NewList(args...), cty.List(cty.DynamicPseudoType))
}

func length(e *Evaluator, args []*value.Value) *value.Value {
	v := e.Expand(args[0])
	if v.Kind != value.List && v.Kind != value.Map || v.Is(value.Unordered) && !allDistinct(v.Items) {
		return nil
	}
	return value.Int(len(v.Items)).ShapedBy(v)
}

// allDistinct reports whether no two items can turn out equal: they are the
// ids or ARNs of different instances of one type.
func allDistinct(items []*value.Value) bool {
	seen := map[string]bool{}
	for _, item := range items {
		first := items[0]
		identity := item.Kind == value.Ref && item.Is(value.NotEmpty) && first.Kind == value.Ref &&
			slices.Equal(item.Keys, first.Keys) && item.Instance().Type() == first.Instance().Type()
		if !identity || seen[item.Text] {
			return false
		}
		seen[item.Text] = true
	}
	return true
}

func element(e *Evaluator, args []*value.Value) *value.Value {
	i, ok := e.integer(args[1])
	v := e.Shape(args[0])
	switch {
	case !ok:
		return nil
	case e.ordered(v) != nil && len(v.Items) > 0:
		n := len(v.Items)
		return v.Items[(i%n+n)%n].ShapedBy(v, args[1])
	case i < 0 || v.IsSet() || v.Kind == value.Opaque || !v.Pending():
		return nil
	case i == 0:
		return Step(v, "0")
	case v.Kind == value.Param && !wholeList(v):
		// Whoever supplies the parameter wraps round, as element() does.
		item := Step(v, "0")
		return item.Renamed(fmt.Sprintf("%s[%d%s]", v.Text, i, addr.Wrapping))
	case v.Kind == value.Call && v.Text == value.OpSplit:
		sep, text := v.Items[0], v.Items[1]
		if text.Kind == value.Ref && e.LeastFields != nil && i < e.LeastFields(text, sep.Text) {
			return Step(v, strconv.Itoa(i))
		}
		if i < 16 && len(sep.Text) == 1 {
			// Repeating the text makes a selection wrap round as element() does.
			repeated := value.NewCall(value.OpJoin, sep, value.NewList(slices.Repeat([]*value.Value{text}, i+1)...))
			return Step(value.NewCall(value.OpSplit, sep, repeated), strconv.Itoa(i))
		}
	}
	return nil
}

func slice(e *Evaluator, args []*value.Value) *value.Value {
	from, ok1 := e.integer(args[1])
	to, ok2 := e.integer(args[2])
	v := e.Shape(args[0])
	switch {
	case !ok1 || !ok2 || from < 0 || from > to:
		return nil
	case e.ordered(v) != nil && to <= len(v.Items):
		return like(v, v.Items[from:to]).ShapedBy(args[1:]...)
	case v.Pending() && !v.IsSet() && to <= 1024:
		items := make([]*value.Value, to-from)
		for i := range items {
			items[i] = Step(v, strconv.Itoa(from+i))
		}
		return like(v, items)
	}
	return nil
}

func one(e *Evaluator, args []*value.Value) *value.Value {
	v := e.Shape(args[0])
	if v.Kind == value.List && len(v.Items) == 1 {
		return v.Items[0].ShapedBy(v)
	}
	return nil
}

func reverse(e *Evaluator, args []*value.Value) *value.Value {
	v := e.Shape(args[0])
	if v.Kind != value.List {
		return nil
	}
	items := slices.Clone(v.Items)
	slices.Reverse(items)
	return like(v, items)
}

func concat(e *Evaluator, args []*value.Value) *value.Value {
	var items, pending []*value.Value
	var types []cty.Type
	lists := make([]*value.Value, len(args))
	for i, arg := range args {
		switch lists[i] = e.Shape(arg); {
		case lists[i].PendingList():
			pending = append(pending, lists[i])
		case lists[i].Kind != value.List || lists[i].IsSet():
			return nil
		default:
			items = append(items, lists[i].Items...)
		}
		if lists[i].Type.IsListType() {
			types = append(types, lists[i].Type)
		}
	}
	switch {
	case len(pending) == 1 && len(items) == 0:
		return pending[0].ShapedBy(lists...)
	case len(pending) > 0:
		return nil
	}
	out := keepOrder(value.NewList(items...), lists...).ShapedBy(lists...)
	if len(types) == len(lists) {
		if ty, _ := convert.UnifyUnsafe(types); ty != cty.NilType {
			return e.Convert(out, ty)
		}
	}
	return out
}

func flatten(e *Evaluator, args []*value.Value) *value.Value {
	var items, lists, pending []*value.Value
	var walk func(v *value.Value) bool
	walk = func(v *value.Value) bool {
		if v.PendingList() {
			v = e.Shape(v)
		}
		switch {
		case v.Kind == value.List:
			lists = append(lists, v)
			return !slices.ContainsFunc(v.Items, func(item *value.Value) bool { return !walk(item) })
		case v.PendingList():
			pending = append(pending, v)
			return v.Type.IsCollectionType() && v.Type.ElementType().IsPrimitiveType()
		}
		items = append(items, v)
		return !v.Pending() || v.TypeOf() != cty.DynamicPseudoType
	}
	switch ok := walk(args[0]); {
	case !ok || len(lists)+len(pending) == 0:
		return nil
	case len(pending) == 1 && len(items) == 0:
		return pending[0].ShapedBy(lists...)
	case len(pending) > 0:
		return nil
	}
	return keepOrder(value.NewList(items...), lists...).ShapedBy(lists...)
}

func chunklist(e *Evaluator, args []*value.Value) *value.Value {
	v := e.ordered(args[0])
	size, ok := e.integer(args[1])
	if v == nil || !ok || size < 1 {
		return nil
	}
	var chunks []*value.Value
	for chunk := range slices.Chunk(v.Items, size) {
		chunks = append(chunks, value.NewList(chunk...))
	}
	return e.Convert(value.NewList(chunks...), cty.List(cty.List(cty.DynamicPseudoType))).ShapedBy(v, args[1])
}

// filled returns v if it is neither null nor "", nil if it is, and an Opaque
// value if that is not known.
func (e *Evaluator) filled(v *value.Value, function string) *value.Value {
	if v.Pending() && v.Is(value.NotNull) && (v.Is(value.NotEmpty) || v.Type != cty.String && v.TypeOf() != cty.DynamicPseudoType) {
		return v
	}
	switch v = e.Shape(v); {
	case v.Pending():
		return Unknown(function, v).Typed(v.Type)
	case v.Kind == value.Null || v.Kind == value.String && v.Text == "":
		return nil
	}
	return v
}

func compact(e *Evaluator, args []*value.Value) *value.Value {
	v := e.Convert(e.Shape(args[0]), cty.List(cty.String))
	if v.Kind != value.List {
		return nil
	}
	var items []*value.Value
	for _, item := range v.Items {
		switch kept := e.filled(item, "compact()"); {
		case kept == nil:
		case kept.Kind == value.Opaque:
			return kept.Typed(cty.List(cty.String)).DerivedFrom(v)
		default:
			items = append(items, kept)
		}
	}
	return like(v, items)
}

func coalesce(e *Evaluator, args []*value.Value) *value.Value {
	ty, ok := e.commonType(value.NewList(args...))
	if !ok {
		return nil
	}
	for i, arg := range args {
		if kept := e.filled(arg, "coalesce()"); kept != nil {
			if kept.Kind == value.Opaque {
				return kept.DerivedFrom(args[i:]...)
			}
			if ty != cty.NilType && !e.Loose {
				kept = e.Convert(kept, ty)
			}
			return kept.ShapedBy(args[:i]...)
		}
	}
	return nil
}

func coalescelist(e *Evaluator, args []*value.Value) *value.Value {
	for i, arg := range args {
		switch v := e.Shape(arg); {
		case v.Kind == value.Null:
		case v.Kind != value.List || v.IsSet():
			return nil
		case len(v.Items) > 0:
			return v.ShapedBy(args[:i]...)
		}
	}
	return nil
}

func contains(e *Evaluator, args []*value.Value) *value.Value {
	v := e.Shape(args[0])
	if v.Kind != value.List {
		return nil
	}
	result := value.False
	for _, item := range v.Items {
		switch equal := e.Equal(item, args[1]); {
		case equal.Truth():
			return equal.ShapedBy(v)
		case equal.Kind == value.Opaque:
			result = equal
		}
	}
	return result.DerivedFrom(args...)
}

func distinct(e *Evaluator, args []*value.Value) *value.Value {
	v := e.Shape(args[0])
	if v.Kind != value.List || v.Inlinable() && len(v.Items) > 1 && (!v.Known() || len(v.Items) <= manyItems) {
		return nil
	}
	v = e.Convert(v, cty.List(cty.DynamicPseudoType))
	seen := map[string]*value.Value{}
	var items []*value.Value
	for _, item := range v.Items {
		if text := item.String(); !value.Same(seen[text], item) {
			seen[text] = item
			items = append(items, item)
		}
	}
	if len(items) > 1 && !v.Known() && !allDistinct(items) {
		return like(v, items).Disordered()
	}
	return like(v, items)
}

func sorted(e *Evaluator, args []*value.Value) *value.Value {
	v := e.Convert(e.Shape(args[0]), cty.List(cty.String))
	switch {
	case v.Kind != value.List || v.Inlinable() && len(v.Items) > 1:
		return nil
	case len(v.Items) > 1:
		return v.Disordered()
	}
	return v
}

func setunion(e *Evaluator, args []*value.Value) *value.Value {
	var items []*value.Value
	for _, arg := range args {
		if arg = e.Shape(arg); arg.Kind != value.List {
			return nil
		}
		items = append(items, arg.Items...)
	}
	return e.Convert(value.NewList(items...), cty.Set(cty.DynamicPseudoType)).ShapedBy(args...)
}

func setproduct(e *Evaluator, args []*value.Value) *value.Value {
	rows := [][]*value.Value{nil}
	sets := false
	for _, arg := range args {
		v := e.Shape(arg)
		if v.Kind != value.List || len(rows)*len(v.Items) > 100_000 {
			return nil
		}
		sets = sets || v.IsSet()
		v = e.Convert(v, cty.List(cty.DynamicPseudoType))
		e.Spend(len(rows) * len(v.Items) * len(args) / 4)
		e.CheckSize(len(rows) * len(v.Items) * len(args) * value.Nil.Size())
		var longer [][]*value.Value
		for _, row := range rows {
			for _, item := range v.Items {
				longer = append(longer, append(slices.Clip(row), item))
			}
		}
		rows = longer
	}
	items := make([]*value.Value, len(rows))
	for i, row := range rows {
		items[i] = value.NewList(row...)
	}
	if sets {
		return e.Convert(value.NewList(items...), cty.Set(cty.DynamicPseudoType)).ShapedBy(args...)
	}
	return keepOrder(list(e, items), args...).ShapedBy(args...)
}
