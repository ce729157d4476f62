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

	"github.com/zclconf/go-cty/cty/function"
)

const corePrefix = "core::"

// A table holds functions by name.
type table = map[string]function.Function

// tables holds the pure functions by their Bounds.
var tables sync.Map

// pure returns all the pure functions. Each file of this package gives one group of them.
func (b Bounds) pure() table {
	if all, ok := tables.Load(b); ok {
		return all.(table)
	}
	all := table{}
	groups := []table{
		b.cidrFuncs(),
		b.collectionFuncs(),
		b.conversionFuncs(),
		cryptoFuncs(),
		b.documentFuncs(),
		b.encodingFuncs(),
		b.numberFuncs(),
		b.providerFuncs(),
		b.stringFuncs(),
	}
	for _, group := range groups {
		maps.Copy(all, group)
	}
	tables.Store(b, all)
	return all
}

// impure are the functions that Impure reports.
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

// bareName drops the core:: prefix, which cannot stand before a provider's function.
func bareName(name string) string {
	bare, prefixed := strings.CutPrefix(name, corePrefix)
	if prefixed && !strings.Contains(bare, "::") {
		return bare
	}
	return name
}
