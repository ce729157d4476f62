package iampolicy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// statement turns a statement block into a statement of a policy.
func (r *reader) statement(block *value.Value) *value.Value {
	return withoutEmpty(map[string]*value.Value{
		"Sid":          block.Get("sid"),
		"Effect":       cmp.Or(block.Get("effect"), value.Str("Allow")),
		"Action":       r.joined(descending(block.Get("actions"))),
		"NotAction":    r.joined(descending(block.Get("not_actions"))),
		"Resource":     r.joined(descending(block.Get("resources"))),
		"NotResource":  r.joined(descending(block.Get("not_resources"))),
		"Principal":    r.principals(block.Get("principals")),
		"NotPrincipal": r.principals(block.Get("not_principals")),
		"Condition":    r.conditions(block.Get("condition")),
	})
}

// descending orders a set of names as the provider does, if they are known.
func descending(set *value.Value) *value.Value {
	if set == nil || set.Kind != value.List || !set.Inlinable() {
		return set
	}
	return set.WithItems(slices.SortedFunc(slices.Values(set.Items), func(a, b *value.Value) int {
		return cmp.Compare(b.Defaults().Text, a.Defaults().Text)
	}))
}

// joined makes one list of several lists of text. A policy writes a list of one as its element.
func (r *reader) joined(lists ...*value.Value) *value.Value {
	if len(lists) == 1 && knownOnlyAtDeployment(lists[0]) {
		return lists[0].Typed(cty.List(cty.String))
	}
	var items []*value.Value
	for _, list := range lists {
		for _, item := range r.list(list) {
			items = append(items, r.withPolicyVariables(item))
		}
	}
	if len(items) == 1 {
		return items[0]
	}
	return value.NewList(items...)
}

func knownOnlyAtDeployment(list *value.Value) bool {
	return list != nil && list.PendingList() && !list.Inlinable()
}

// withPolicyVariables writes &{aws:username} as ${aws:username}, which HCL would interpolate.
func (r *reader) withPolicyVariables(text *value.Value) *value.Value {
	switch {
	case text.Kind == value.Concat:
		return text.MapItems(func(_ int, part *value.Value) *value.Value { return r.withPolicyVariables(part) })
	case text.Inlinable() && strings.Contains(text.Defaults().Text, "&{"):
		return r.evaluator.Call("replace", text, value.Str("&{"), value.Str("${"))
	}
	return text
}

// principals groups the identifiers of principals blocks by their type.
func (r *reader) principals(blocks *value.Value) *value.Value {
	const anyone = "*"
	identifiers := map[string][]*value.Value{}
	var types []string
	for _, block := range r.list(blocks) {
		principalType := r.need(block.Get("type")).Text
		if identifiers[principalType] == nil {
			types = append(types, principalType)
		}
		identifiers[principalType] = append(identifiers[principalType], descending(block.Get("identifiers")))
	}
	entries := map[string]*value.Value{}
	for _, principalType := range types {
		entries[principalType] = r.joined(identifiers[principalType]...)
	}
	// The provider writes {"*": "*"} as "*".
	if only := entries[anyone]; len(entries) == 1 && only != nil && r.evaluator.Shape(only).Text == anyone {
		return value.Str(anyone)
	}
	return value.NewMap(entries)
}

// conditions groups the values of condition blocks by their test, and then by their variable.
func (r *reader) conditions(blocks *value.Value) *value.Value {
	type condition struct{ test, variable string }
	values := map[condition][]*value.Value{}
	variables := map[condition]*value.Value{}
	var order []condition
	for _, block := range r.list(blocks) {
		variable := r.key(block.Get("variable"))
		c := condition{test: r.need(block.Get("test")).Text, variable: variable.String()}
		if values[c] == nil {
			order = append(order, c)
		}
		variables[c] = variable
		values[c] = append(values[c], block.Get("values"))
	}
	entries := map[string][]value.Entry{}
	for _, c := range order {
		entries[c.test] = append(entries[c.test], value.Entry{Key: variables[c], Value: r.joined(values[c]...)})
	}
	tests := map[string]*value.Value{}
	for test, conditions := range entries {
		tests[test] = value.NewObject(conditions...)
	}
	return value.NewMap(tests)
}

// key returns a condition's variable, which may be known only at deployment: "${provider.url}:sub".
func (r *reader) key(variable *value.Value) *value.Value {
	computed := variable != nil && !variable.Inlinable() && variable.MaybeScalar()
	if computed && variable.Find(value.Opaque) == nil && !variable.Is(value.Secret) {
		return variable
	}
	return value.Str(r.need(variable).Text)
}
