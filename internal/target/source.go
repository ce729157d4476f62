package target

import (
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// noSource stands for a provider that has no target.
var noSource spec.Source

// SourceOf returns what the provider of a resource or data source type makes of
// source. It is empty if the provider has no target. The result is shared.
func SourceOf(resourceType string) *spec.Source {
	if t := ForProvider(addr.ProviderOfType(resourceType)); t != nil {
		return &t.Source
	}
	return &noSource
}

// Identifies reports whether an attribute identifies an object, and so is never empty.
// One cloud's identifier counts for every provider, as several may serve that cloud.
func Identifies(attribute string) bool {
	return slices.ContainsFunc(All(), func(t *spec.Target) bool { return t.Planned.Identifies(attribute) })
}

// Survey lets each target look at a finished graph, before it is cut into shards.
// earlier holds the graph's Chosen in an earlier conversion.
func Survey(g *graph.Graph, earlier map[string]string) {
	for _, t := range All() {
		if t.Source.Survey != nil {
			t.Source.Survey(g, earlier)
		}
	}
}

// Traces reports whether some target's survey follows the values of a type of data source.
func Traces(dataType string) bool {
	return slices.ContainsFunc(All(), func(t *spec.Target) bool { return slices.Contains(t.Source.Traced, dataType) })
}

// LeastFields says into how many fields, at least, a separator splits the text that
// a Ref will give. It returns 0 if nothing is known.
func LeastFields(ref *value.Value, separator string) int {
	if len(ref.Keys) != 1 {
		return 0
	}
	if format := SourceOf(ref.Instance().Type()).Formats[ref.Keys[0]]; format.Separator == separator {
		return format.Fields
	}
	return 0
}

// Helped reports whether a leaf may reach a stack that can have a helper make a deferred call.
// What comes from a provider is taken to stay with that provider's target.
func Helped(leaf *value.Value) bool {
	if leaf.Kind != value.Ref {
		return true
	}
	t := ForProvider(addr.ProviderOfType(leaf.Instance().Type()))
	return t == nil || t.Linking.Calls != nil
}
