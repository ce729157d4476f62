// Package planonly builds a graph from a plan's JSON, where there is no source.
package planonly

import (
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// Graph builds the graph. The caller runs Finish.
func Graph(p *plan.Plan, hints func(resourceType string) graph.Hints) (*graph.Graph, error) {
	return p.Graph(hints)
}
