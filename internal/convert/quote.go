package convert

import (
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/report/excerpt"
)

// Quote gives each diagnostic of the stacks the source line that it points to, less
// any secret. If the root failed before its secrets were settled, g is nil.
func Quote(root Root, g *graph.Graph, stacks []report.Stack) {
	if !Quotable(stacks) {
		return
	}
	source := excerpt.Source{Files: root.Files}
	if root.Files != nil {
		source.VariableFiles = root.variableFiles()
	} else {
		// A plan that cannot be read has been reported, and only a saved one holds source.
		p, err := root.readPlan()
		if err != nil || p.Source == nil {
			return
		}
		source.Files = p.Source
	}
	if g != nil {
		source.Settled = true
		source.Hidden = g.Hidden
	}
	excerpt.Fill(source, stacks)
}

// variableFiles returns the content of each file among the root's Variables, by its name.
func (root Root) variableFiles() map[string][]byte {
	files := map[string][]byte{}
	for _, assignment := range root.Variables {
		if assignment.File != "" {
			files[assignment.File] = assignment.Value
		}
	}
	return files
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
