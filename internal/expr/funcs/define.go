package funcs

import (
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

// An implementation is given arguments that cty has checked against the function's parameters.
type implementation func(args []cty.Value) (cty.Value, error)

func param(name string, ty cty.Type) function.Parameter {
	return function.Parameter{Name: name, Type: ty}
}

// anyParam takes a value of any type, or null.
func anyParam(name string) function.Parameter {
	return function.Parameter{Name: name, Type: cty.DynamicPseudoType, AllowNull: true, AllowDynamicType: true}
}

func stringParams(names ...string) []function.Parameter {
	params := make([]function.Parameter, len(names))
	for i, name := range names {
		params[i] = param(name, cty.String)
	}
	return params
}

// define makes a function whose result has a fixed type.
func define(result cty.Type, impl implementation, params ...function.Parameter) function.Function {
	return defineVariadic(result, impl, nil, params...)
}

// defineVariadic is define for a function that takes any number of rest after its params.
func defineVariadic(
	result cty.Type, impl implementation, rest *function.Parameter, params ...function.Parameter,
) function.Function {
	return function.New(&function.Spec{
		Params:   params,
		VarParam: rest,
		Type:     function.StaticReturnType(result),
		Impl:     func(args []cty.Value, _ cty.Type) (cty.Value, error) { return impl(args) },
	})
}

// stringFunc defines a function from one string to another.
func stringFunc(paramName string, transform func(string) (string, error)) function.Function {
	impl := func(args []cty.Value) (cty.Value, error) {
		text, err := transform(args[0].AsString())
		if err != nil {
			return cty.NilVal, err
		}
		return cty.StringVal(text), nil
	}
	return define(cty.String, impl, param(paramName, cty.String))
}

// infallible suits a transformation that cannot fail to stringFunc.
func infallible(impl func(string) string) func(string) (string, error) {
	return func(s string) (string, error) { return impl(s), nil }
}

// stringList makes a list of strings, which unlike cty.ListVal may be empty.
func stringList(items []cty.Value) cty.Value {
	if len(items) == 0 {
		return cty.ListValEmpty(cty.String)
	}
	return cty.ListVal(items)
}

func isSequence(ty cty.Type) bool {
	return ty.IsListType() || ty.IsSetType() || ty.IsTupleType()
}
