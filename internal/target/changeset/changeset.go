// Package changeset writes the lists that a change set takes, for the services whose
// interfaces have the same form.
package changeset

import (
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// ImportList writes the resources to import. identifier spells the keys of one.
func ImportList(resources []spec.LiveResource, identifier func(spec.LiveResource) *value.Value) *value.Value {
	items := make([]*value.Value, len(resources))
	for i, r := range resources {
		items[i] = value.NewMap(map[string]*value.Value{
			"LogicalResourceId":  value.Str(r.LogicalID),
			"ResourceType":       value.Str(r.Type),
			"ResourceIdentifier": identifier(r),
		})
	}
	return value.NewList(items...)
}

// ParameterList writes the values of parameters, in the order of their names.
func ParameterList(values map[string]*value.Value) *value.Value {
	var items []*value.Value
	for _, name := range slices.Sorted(maps.Keys(values)) {
		items = append(items, value.NewMap(map[string]*value.Value{
			"ParameterKey":   value.Str(name),
			"ParameterValue": value.Str(spec.ParameterText(values[name])),
		}))
	}
	return value.NewList(items...)
}
