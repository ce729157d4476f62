// Package witness holds a graph that was evaluated from source against a plan.
package witness

import (
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// Compare adds an error for each instance or value of the graph that differs from the plan's.
func Compare(p *plan.Plan, g *graph.Graph) { p.Witness(g) }
