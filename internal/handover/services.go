package handover

import (
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/template"
)

// Service is how one stack service takes live resources.
type Service struct {
	// ExternalKey is set for a service that cannot import. It is the key by which
	// a resource refers to a live one that the stack does not manage.
	ExternalKey   string
	importsNested bool
	// identifier writes the keys of a live resource as the import call takes them.
	identifier func(keys *graph.Value) *graph.Value
	parameters func(values map[string]*graph.Value) *graph.Value
}

var services = map[string]Service{
	"cloudformation": {importsNested: true, identifier: func(keys *graph.Value) *graph.Value { return keys }, parameters: parameterList},
	"ros":            {identifier: graph.JSONText, parameters: parameterList},
	"heat": {ExternalKey: "external_id", parameters: func(values map[string]*graph.Value) *graph.Value {
		return graph.Pair("parameters", graph.NewMap(values))
	}},
}

// For returns the service of a target.
func For(target string) Service { return services[target] }

// OnlyLooksUp reports whether a type reads a resource and makes none.
func OnlyLooksUp(resourceType string) bool { return strings.HasPrefix(resourceType, "DATASOURCE::") }

func (s Service) list(resources []Resource) *graph.Value {
	items := make([]*graph.Value, len(resources))
	for i, r := range resources {
		items[i] = graph.NewMap(map[string]*graph.Value{
			"LogicalResourceId": graph.Str(r.LogicalID), "ResourceType": graph.Str(r.Type), "ResourceIdentifier": s.identifier(r.keys()),
		})
	}
	return graph.NewList(items...)
}

func (r Resource) keys() *graph.Value {
	keys := graph.NewMap(nil)
	for key, value := range r.Identifier {
		keys = keys.Set(key, graph.Str(value))
	}
	return keys
}

func parameterText(v *graph.Value) string {
	if v.Kind == graph.List {
		v = graph.NewCall(graph.OpJoin, graph.Str(","), v)
	}
	return v.Text
}

func parameterList(values map[string]*graph.Value) *graph.Value {
	var items []*graph.Value
	for _, name := range slices.Sorted(maps.Keys(values)) {
		items = append(items, graph.Pair("ParameterKey", graph.Str(name)).Set("ParameterValue", graph.Str(parameterText(values[name]))))
	}
	return graph.NewList(items...)
}

// missing lists the parameters that have no value yet.
func missing(parameters map[string]*template.Parameter, values map[string]*graph.Value) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(parameters)), func(name string) bool { return values[name] != nil || parameters[name].Default != nil })
}
