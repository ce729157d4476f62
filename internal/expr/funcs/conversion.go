package funcs

import (
	"errors"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
)

func (b Bounds) conversionFuncs() table {
	dynamic := cty.DynamicPseudoType
	return table{
		"tobool":   b.converter(cty.Bool),
		"tolist":   b.converter(cty.List(dynamic)),
		"tomap":    b.converter(cty.Map(dynamic)),
		"tonumber": b.converter(cty.Number),
		"toset":    b.converter(cty.Set(dynamic)),
		"tostring": b.converter(cty.String),

		// Terraform 0.15 removed these two; older repositories still call them.
		"list": defineVariadic(cty.List(dynamic), legacyList, new(anyParam("vals"))),
		"map":  defineVariadic(cty.Map(dynamic), legacyMap, new(anyParam("vals"))),
	}
}

// converter defines a function that converts its one argument to a type.
func (b Bounds) converter(to cty.Type) function.Function {
	impl := func(args []cty.Value) (cty.Value, error) {
		if err := b.checkArguments(args); err != nil {
			return cty.NilVal, err
		}
		converted, err := convert.Convert(args[0], to)
		if err != nil {
			from := args[0].Type().FriendlyName()
			wanted := to.FriendlyNameForConstraint()
			return cty.NilVal, function.NewArgErrorf(0, "cannot convert this %s to %s: %s", from, wanted, err)
		}
		return converted, nil
	}
	return define(to, impl, anyParam("v"))
}

var errMixedTypes = errors.New("the arguments cannot be converted to one type")

// unify converts values to the type that suits them all.
func unify(values []cty.Value) ([]cty.Value, error) {
	types := make([]cty.Type, len(values))
	for i, v := range values {
		types[i] = v.Type()
	}
	common, _ := convert.UnifyUnsafe(types)
	if common == cty.NilType {
		return nil, errMixedTypes
	}
	converted := make([]cty.Value, len(values))
	for i, v := range values {
		var err error
		converted[i], err = convert.Convert(v, common)
		if err != nil {
			return nil, errMixedTypes
		}
	}
	return converted, nil
}

func legacyList(args []cty.Value) (cty.Value, error) {
	if len(args) == 0 {
		return cty.NilVal, errors.New("at least one argument is required; write [] for an empty list")
	}
	return convert.Convert(cty.TupleVal(args), cty.List(cty.DynamicPseudoType))
}

// legacyMap takes keys and values in turn: map("a", 1, "b", 2).
func legacyMap(args []cty.Value) (cty.Value, error) {
	if len(args) == 0 || len(args)%2 != 0 {
		return cty.NilVal, errors.New("one or more pairs of a key and a value are required")
	}
	entries := map[string]cty.Value{}
	for i := 0; i < len(args); i += 2 {
		key, err := convert.Convert(args[i], cty.String)
		if err != nil || key.IsNull() {
			return cty.NilVal, function.NewArgErrorf(i, "a key must be a string")
		}
		if _, repeated := entries[key.AsString()]; repeated {
			return cty.NilVal, function.NewArgErrorf(i, "this key is given twice")
		}
		entries[key.AsString()] = args[i+1]
	}
	return convert.Convert(cty.ObjectVal(entries), cty.Map(cty.DynamicPseudoType))
}
