package plan

import (
	"fmt"

	"github.com/stackferry/stackferry/internal/graph"
)

// Graph builds the graph from the plan alone. The caller runs Finish.
func (p *Plan) Graph(hints func(resourceType string) graph.Hints) (*graph.Graph, error) {
	return nil, fmt.Errorf("%s cannot be converted without its source; give --repo too", p.name)
}
