package convert

import (
	"slices"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/report"
)

// Quote gives each diagnostic of the stacks the source line that it points to, less
// any secret. If the root failed before its secrets were settled, g is nil.
func Quote(root Root, g *graph.Graph, stacks []report.Stack) {
	if !Quotable(stacks) {
		return
	}
	if root.Files != nil {
		newQuoter(root.Files, root.Variables, g).fill(stacks)
		return
	}
	// A plan that cannot be read has been reported, and only a saved one holds source.
	p, err := root.readPlan()
	if err == nil && p.Source != nil {
		newQuoter(p.Source, nil, g).fill(stacks)
	}
}

// Quotable reports whether any diagnostic points to a file. If none does, Quote
// needs neither the root's files nor its plan.
func Quotable(stacks []report.Stack) bool {
	for _, stack := range stacks {
		if slices.ContainsFunc(stack.Diagnostics, func(d diag.Diagnostic) bool { return d.File != "" }) {
			return true
		}
	}
	return false
}
