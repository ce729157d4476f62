// Package plantest holds what the tests of the packages that work with plans have in common.
package plantest

import (
	"fmt"
	"io/fs"
	"os"
	"testing"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// NoHints stands for rules that say nothing of any type.
func NoHints(string) graph.Hints { return graph.Hints{} }

// Must takes the results of a call, and ends the test if that failed: Must(os.ReadFile(name))(t).
func Must[T any](v T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return v
	}
}

// ReadFile reads a plan that must be valid.
func ReadFile(tb testing.TB, file string) *plan.Plan {
	tb.Helper()
	data := Must(os.ReadFile(file))(tb)
	return Must(plan.Read(data, file, limits.Default()))(tb)
}

// ReadText reads a plan that must be valid, under the name plan.json.
func ReadText(tb testing.TB, text string) *plan.Plan {
	tb.Helper()
	return Must(plan.Read([]byte(text), "plan.json", limits.Default()))(tb)
}

// Evaluate evaluates a root with a plan's variables, data and workspace.
func Evaluate(tb testing.TB, files fs.FS, root string, p *plan.Plan) *graph.Graph {
	tb.Helper()
	return Must(eval.Evaluate(eval.Request{
		Files:         files,
		Root:          root,
		Workspace:     p.Workspace,
		PlanVariables: p.Variables,
		PlanData:      p.Data,
		Hints:         NoHints,
		Limits:        limits.Default(),
	}))(tb)
}

// WithCode lists a graph's diagnostics of one code.
func WithCode(g *graph.Graph, code diag.Code) diag.List {
	var found diag.List
	for _, d := range g.Diagnostics {
		if d.Code == code {
			found = append(found, d)
		}
	}
	return found
}

// Compared returns the numbers of values and instances that the witness reported.
func Compared(tb testing.TB, g *graph.Graph) (values, instances int) {
	tb.Helper()
	message := WithCode(g, diag.PlanCompared)[0].Message
	Must(fmt.Sscanf(message, "%d values of %d", &values, &instances))(tb)
	return values, instances
}
