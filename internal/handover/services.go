package handover

import (
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// Service is how one stack service takes live resources.
type Service struct {
	// ExternalKey is set for a service that cannot import. It is the key by which
	// a resource refers to a live one that the stack does not manage.
	ExternalKey   string
	importsNested bool
	// identifier writes the keys of a live resource as the import call takes them.
	identifier func(keys *value.Value) *value.Value
	parameters func(values map[string]*value.Value) *value.Value
}

var services = map[string]Service{
	"cloudformation": {importsNested: true, identifier: func(keys *value.Value) *value.Value { return keys }, parameters: parameterList},
	"ros":            {identifier: value.JSONText, parameters: parameterList},
	"heat": {ExternalKey: "external_id", parameters: func(values map[string]*value.Value) *value.Value {
		return value.Pair("parameters", value.NewMap(values))
	}},
}

// For returns the service of a target.
func For(target string) Service { return services[target] }

// OnlyLooksUp reports whether a type reads a resource and makes none.
func OnlyLooksUp(resourceType string) bool { return strings.HasPrefix(resourceType, "DATASOURCE::") }

func (s Service) list(resources []Resource) *value.Value {
	items := make([]*value.Value, len(resources))
	for i, r := range resources {
		items[i] = value.NewMap(map[string]*value.Value{
			"LogicalResourceId": value.Str(r.LogicalID), "ResourceType": value.Str(r.Type), "ResourceIdentifier": s.identifier(r.keys()),
		})
	}
	return value.NewList(items...)
}

func (r Resource) keys() *value.Value {
	keys := value.NewMap(nil)
	for key, val := range r.Identifier {
		keys = keys.Set(key, value.Str(val))
	}
	return keys
}

func parameterText(v *value.Value) string {
	if v.Kind == value.List {
		v = value.NewCall(value.OpJoin, value.Str(","), v)
	}
	return v.Text
}

func parameterList(values map[string]*value.Value) *value.Value {
	var items []*value.Value
	for _, name := range slices.Sorted(maps.Keys(values)) {
		items = append(items, value.Pair("ParameterKey", value.Str(name)).Set("ParameterValue", value.Str(parameterText(values[name]))))
	}
	return value.NewList(items...)
}

// missing lists the parameters that have no value yet.
func missing(parameters map[string]*template.Parameter, values map[string]*value.Value) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(parameters)), func(name string) bool { return values[name] != nil || parameters[name].Default != nil })
}
