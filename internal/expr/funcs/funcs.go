// Package funcs holds the built-in functions of Terraform and OpenTofu, for
// arguments that are wholly known and unmarked.
//
// Where Terraform itself yields an unknown from known arguments, as it does for
// some untyped nulls, so do these functions: callers must check the result.
package funcs

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

const corePrefix = "core::"

type table = map[string]function.Function

// tables holds the pure functions by their Bounds.
var tables sync.Map

func (b Bounds) pure() table {
	if all, ok := tables.Load(b); ok {
		return all.(table)
	}
	all := table{}
	for _, group := range []table{
		b.cidrFuncs(), b.collectionFuncs(), b.conversionFuncs(), cryptoFuncs(), b.documentFuncs(),
		b.encodingFuncs(), b.numberFuncs(), b.providerFuncs(), b.stringFuncs(),
	} {
		maps.Copy(all, group)
	}
	tables.Store(b, all)
	return all
}

var impure = []string{"abspath", "bcrypt", "pathexpand", "plantimestamp", "timestamp", "uuid"}

// evaluatorOwned are the functions that need expressions, a scope or marks.
var evaluatorOwned = []string{
	"can", "convert", "ephemeralasnull", "issensitive", "nonsensitive",
	"sensitive", "templatefile", "templatestring", "try",
}

// Pure returns a function whose result depends on its arguments alone. The name
// may have the core:: prefix. The function is safe for concurrent use.
func (b Bounds) Pure(name string) (function.Function, bool) {
	f, ok := b.pure()[bareName(name)]
	return f, ok
}

// Impure reports whether a function's result depends on the time, on chance or
// on the machine. This package implements none of those.
func Impure(name string) bool {
	return slices.Contains(impure, bareName(name))
}

// Names returns every built-in name, sorted and without the core:: prefix. It
// includes those that are left to the evaluator, such as try and templatefile.
func Names() []string { return slices.Clone(sortedNames()) }

var sortedNames = sync.OnceValue(func() []string {
	names := slices.Concat(impure, evaluatorOwned, []string{"fileexists", "fileset"})
	names = slices.AppendSeq(names, maps.Keys(Bounds{}.pure()))
	names = slices.AppendSeq(names, maps.Keys(Bounds{}.fileReaders()))
	slices.Sort(names)
	return names
})

func bareName(name string) string {
	if bare, ok := strings.CutPrefix(name, corePrefix); ok && !strings.Contains(bare, "::") {
		return bare
	}
	return name
}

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

func define(result cty.Type, impl implementation, params ...function.Parameter) function.Function {
	return defineVariadic(result, impl, nil, params...)
}

func defineVariadic(result cty.Type, impl implementation, rest *function.Parameter, params ...function.Parameter) function.Function {
	return function.New(&function.Spec{
		Params:   params,
		VarParam: rest,
		Type:     function.StaticReturnType(result),
		Impl:     func(args []cty.Value, _ cty.Type) (cty.Value, error) { return impl(args) },
	})
}

// stringFunc defines a function from one string to another.
func stringFunc(name string, impl func(string) (string, error)) function.Function {
	return define(cty.String, func(args []cty.Value) (cty.Value, error) {
		s, err := impl(args[0].AsString())
		if err != nil {
			return cty.NilVal, err
		}
		return cty.StringVal(s), nil
	}, param(name, cty.String))
}

func infallible(impl func(string) string) func(string) (string, error) {
	return func(s string) (string, error) { return impl(s), nil }
}

func stringList(items []cty.Value) cty.Value {
	if len(items) == 0 {
		return cty.ListValEmpty(cty.String)
	}
	return cty.ListVal(items)
}

func isSequence(ty cty.Type) bool {
	return ty.IsListType() || ty.IsSetType() || ty.IsTupleType()
}
