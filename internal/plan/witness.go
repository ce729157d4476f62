package plan

import "github.com/stackferry/stackferry/internal/graph"

// Witness compares a graph that was evaluated from source with the plan.
func (p *Plan) Witness(g *graph.Graph) {
	g.Diagnostics.Add(graph.Warning, "plan-compared", graph.Note{}, "no value was compared with %s", p.name)
}
