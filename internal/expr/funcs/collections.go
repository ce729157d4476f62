package funcs

import (
	"errors"
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// Contains is contains(), with parameters that refuse null, as cty's own do not.
var Contains = define(cty.Bool, stdlib.ContainsFunc.Call, param("list", cty.DynamicPseudoType), param("value", cty.DynamicPseudoType))

func (b Bounds) collectionFuncs() table {
	dynamic := cty.DynamicPseudoType
	anyList := cty.List(dynamic)
	stringLists := cty.Map(cty.List(cty.String))
	listAndValue := []function.Parameter{param("list", dynamic), param("value", dynamic)}
	lookupParams := []function.Parameter{param("inputMap", dynamic), param("key", cty.String)}
	matchParams := []function.Parameter{param("values", anyList), param("keys", anyList), param("searchset", anyList)}
	return table{
		"alltrue":         define(cty.Bool, allTrue, param("list", cty.List(cty.Bool))),
		"anytrue":         define(cty.Bool, anyTrue, param("list", cty.List(cty.Bool))),
		"chunklist":       stdlib.ChunklistFunc,
		"coalesce":        defineVariadic(dynamic, coalesce, new(anyParam("vals"))),
		"coalescelist":    stdlib.CoalesceListFunc,
		"compact":         stdlib.CompactFunc,
		"concat":          b.guarded(stdlib.ConcatFunc, dynamic, b.checkArguments),
		"contains":        Contains,
		"distinct":        define(anyList, distinct, param("list", anyList)),
		"element":         stdlib.ElementFunc,
		"flatten":         b.guarded(stdlib.FlattenFunc, dynamic, b.checkArguments),
		"index":           define(cty.Number, index, listAndValue...),
		"keys":            stdlib.KeysFunc,
		"length":          define(cty.Number, length, function.Parameter{Name: "value", Type: dynamic, AllowDynamicType: true}),
		"lookup":          defineVariadic(dynamic, lookup, new(anyParam("default")), lookupParams...),
		"matchkeys":       define(anyList, matchKeys, matchParams...),
		"merge":           defineVariadic(dynamic, merge, new(anyParam("maps"))),
		"one":             define(dynamic, one, param("list", dynamic)),
		"reverse":         stdlib.ReverseListFunc,
		"setintersection": stdlib.SetIntersectionFunc,
		"setproduct":      b.guarded(stdlib.SetProductFunc, dynamic, b.checkProduct),
		"setsubtract":     stdlib.SetSubtractFunc,
		"setunion":        b.guarded(stdlib.SetUnionFunc, cty.Set(dynamic), b.checkArguments),
		"slice":           stdlib.SliceFunc,
		"sort":            stdlib.SortFunc,
		"transpose":       define(stringLists, b.transpose, param("values", stringLists)),
		"values":          stdlib.ValuesFunc,
		"zipmap":          stdlib.ZipmapFunc,
	}
}

func isTrue(v cty.Value) bool { return !v.IsNull() && v.True() }

func allTrue(args []cty.Value) (cty.Value, error) {
	for _, v := range args[0].AsValueSlice() {
		if !isTrue(v) {
			return cty.False, nil
		}
	}
	return cty.True, nil
}

func anyTrue(args []cty.Value) (cty.Value, error) {
	return cty.BoolVal(slices.ContainsFunc(args[0].AsValueSlice(), isTrue)), nil
}

func equalTo(want cty.Value) func(cty.Value) bool {
	return func(v cty.Value) bool { return v.Equals(want).True() }
}

func coalesce(args []cty.Value) (cty.Value, error) {
	values, err := unify(args)
	if err != nil {
		return cty.NilVal, err
	}
	for _, v := range values {
		if !v.IsNull() && !v.RawEquals(cty.StringVal("")) {
			return v, nil
		}
	}
	return cty.NilVal, errors.New("every argument is null or an empty string")
}

// distinct indexes strings, the usual elements, as comparing all pairs is quadratic.
func distinct(args []cty.Value) (cty.Value, error) {
	var kept []cty.Value
	seen := map[string]bool{}
	for _, v := range args[0].Elements() {
		var repeated bool
		if v.Type() == cty.String && !v.IsNull() {
			repeated = seen[v.AsString()]
			seen[v.AsString()] = true
		} else {
			repeated = slices.ContainsFunc(kept, equalTo(v))
		}
		if !repeated {
			kept = append(kept, v)
		}
	}
	if len(kept) == 0 {
		return args[0], nil
	}
	return cty.ListVal(kept), nil
}

func index(args []cty.Value) (cty.Value, error) {
	if ty := args[0].Type(); !ty.IsListType() && !ty.IsTupleType() {
		return cty.NilVal, function.NewArgErrorf(0, "a list or tuple is required, not %s", ty.FriendlyName())
	}
	i := slices.IndexFunc(args[0].AsValueSlice(), equalTo(args[1]))
	if i < 0 {
		return cty.NilVal, errors.New("the list does not hold that value")
	}
	return cty.NumberIntVal(int64(i)), nil
}

func length(args []cty.Value) (cty.Value, error) {
	v := args[0]
	switch {
	case v.Type() == cty.String:
		return stdlib.Strlen(v)
	case v.CanIterateElements():
		return cty.NumberIntVal(int64(v.LengthInt())), nil
	}
	return cty.NilVal, function.NewArgErrorf(0, "a string or a collection is required, not %s", v.Type().FriendlyName())
}

func lookup(args []cty.Value) (cty.Value, error) {
	if len(args) > 3 {
		return cty.NilVal, function.NewArgErrorf(3, "at most one default is allowed")
	}
	from := args[0]
	key := args[1]
	hasDefault := len(args) == 3
	var fallback cty.Value
	if hasDefault {
		fallback = args[2]
	}
	switch ty := from.Type(); {
	case ty.IsObjectType():
		if ty.HasAttribute(key.AsString()) {
			return from.GetAttr(key.AsString()), nil
		}
	case ty.IsMapType():
		// The default must suit the map even when it is not needed.
		if hasDefault {
			converted, err := convert.Convert(fallback, ty.ElementType())
			if err != nil {
				return cty.NilVal, function.NewArgErrorf(2, "the default does not suit the map's elements: %s", err)
			}
			fallback = converted
		}
		if from.HasIndex(key).True() {
			return from.Index(key), nil
		}
	default:
		return cty.NilVal, function.NewArgErrorf(0, "a map or object is required, not %s", ty.FriendlyName())
	}
	if !hasDefault {
		return cty.NilVal, function.NewArgErrorf(1, "there is no such key; give a default as the third argument")
	}
	return fallback, nil
}

// matchKeys returns the values whose key, at the same position, is in the search set.
func matchKeys(args []cty.Value) (cty.Value, error) {
	lists, err := unify(args[1:])
	if err != nil {
		return cty.NilVal, errors.New("the keys and the search set must have the same type")
	}
	values := args[0].AsValueSlice()
	keys := lists[0].AsValueSlice()
	wanted := lists[1].AsValueSlice()
	if len(values) != len(keys) {
		return cty.NilVal, errors.New("there must be as many keys as values")
	}
	var found []cty.Value
	for i, key := range keys {
		if slices.ContainsFunc(wanted, equalTo(key)) {
			found = append(found, values[i])
		}
	}
	if len(found) == 0 {
		return cty.ListValEmpty(args[0].Type().ElementType()), nil
	}
	return cty.ListVal(found), nil
}

// merge fails, as Terraform's does, on nothing but nulls of one object type.
func merge(args []cty.Value) (cty.Value, error) {
	if allTheSameNullObject(args) {
		return cty.NilVal, errors.New("every argument is a null object; add {} as an argument")
	}
	return stdlib.MergeFunc.Call(args)
}

func allTheSameNullObject(args []cty.Value) bool {
	if len(args) == 0 || !args[0].IsNull() {
		return false
	}
	ty := args[0].Type()
	if !ty.IsObjectType() || len(ty.AttributeTypes()) == 0 {
		return false
	}
	return !slices.ContainsFunc(args, func(v cty.Value) bool { return !v.RawEquals(args[0]) })
}

func one(args []cty.Value) (cty.Value, error) {
	list := args[0]
	switch {
	case !isSequence(list.Type()) || list.LengthInt() > 1:
		return cty.NilVal, function.NewArgErrorf(0, "a list, set or tuple with at most one element is required")
	case list.LengthInt() == 1:
		return list.AsValueSlice()[0], nil
	case list.Type().IsTupleType():
		return cty.NullVal(cty.DynamicPseudoType), nil
	}
	return cty.NullVal(list.Type().ElementType()), nil
}

// transpose turns {a = ["x"], b = ["x"]} into {x = ["a", "b"]}.
func (b Bounds) transpose(args []cty.Value) (cty.Value, error) {
	owners := map[string][]cty.Value{}
	var total size
	for key, list := range args[0].Elements() {
		if list.IsNull() || slices.ContainsFunc(list.AsValueSlice(), cty.Value.IsNull) {
			return cty.NilVal, function.NewArgErrorf(0, "neither the lists nor their elements may be null")
		}
		keySize := size{elements: 1, bytes: float64(len(key.AsString()))}
		total = total.plus(keySize.times(float64(list.LengthInt())))
		if err := b.check(total); err != nil {
			return cty.NilVal, err
		}
		for _, item := range list.Elements() {
			owners[item.AsString()] = append(owners[item.AsString()], key)
		}
	}
	if len(owners) == 0 {
		return cty.MapValEmpty(cty.List(cty.String)), nil
	}
	lists := make(map[string]cty.Value, len(owners))
	for item, keys := range owners {
		lists[item] = cty.ListVal(keys)
	}
	return cty.MapVal(lists), nil
}

// checkProduct counts each element once for every row that it appears in.
func (b Bounds) checkProduct(args []cty.Value) error {
	rows := 1.0
	for _, arg := range args {
		if !isSequence(arg.Type()) || arg.LengthInt() == 0 {
			return nil // the call fails, or gives no rows
		}
		rows *= float64(arg.LengthInt())
	}
	total := size{elements: rows}
	for _, arg := range args {
		argSize, err := b.measure(arg)
		if err != nil {
			return err
		}
		total = total.plus(argSize.times(rows / float64(arg.LengthInt())))
	}
	return b.check(total)
}
