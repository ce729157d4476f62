// Package state gives a graph the live values of its resources, for an import.
package state

import (
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// FromPlan returns the attributes of each instance that exists already, by address.
func FromPlan(p *plan.Plan) (map[string]*value.Value, error) { return p.State() }

// Adopt marks the instances of a graph that exist already.
func Adopt(p *plan.Plan, g *graph.Graph, live map[string]*value.Value) { p.Adopt(g, live) }
