package graph

import (
	"fmt"

	"github.com/stackferry/stackferry/internal/model/value"
)

// The stages after evaluation hold a root's graph, templates and report at once. These are about
// half of what each part adds to their peak, since a root may take twice its limit.
const (
	resourceWeight = 2200
	// scalarWeight is apart from the text. A value that is shared counts each time, as it is written each time.
	scalarWeight = 220
	edgeWeight   = 450
)

// Weight is what the later stages count against the limit on a root's memory. The text names the graph in a refusal.
func (g *Graph) Weight() (bytes int, what string) {
	weight := resourceWeight*len(g.Resources) + edgeWeight*len(g.Edges)
	for _, r := range g.Resources {
		weight += weightOf(r.Args) + weightOf(r.DefaultTags)
	}
	for _, output := range g.Outputs {
		weight += weightOf(output.Value)
	}
	return weight, fmt.Sprintf("the root, with %d resources and %d dependencies,", len(g.Resources), len(g.Edges))
}

// weightOf takes a value that goes into a template, or nil.
func weightOf(v *value.Value) int {
	if v == nil {
		return 0
	}
	return scalarWeight*countScalars(v) + v.Size()
}

// countScalars counts the values that hold no other.
func countScalars(v *value.Value) int {
	count := 0
	for _, item := range v.Items {
		count += countScalars(item)
	}
	return max(count, 1)
}
