package plan

import (
	"fmt"
	"io/fs"
	"os"
	"testing"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/terraform/eval"
)

func noHints(string) graph.Hints { return graph.Hints{} }

func must[T any](v T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return v
	}
}

func readFile(tb testing.TB, file string) *Plan {
	tb.Helper()
	return must(Read(must(os.ReadFile(file))(tb), file, limits.Default()))(tb)
}

func readText(tb testing.TB, text string) *Plan {
	tb.Helper()
	return must(Read([]byte(text), "plan.json", limits.Default()))(tb)
}

func alone(tb testing.TB, p *Plan) *graph.Graph {
	tb.Helper()
	g := must(p.Graph(noHints))(tb)
	g.Finish(noHints)
	return g
}

func evaluate(tb testing.TB, files fs.FS, root string, p *Plan) *graph.Graph {
	tb.Helper()
	return must(eval.Evaluate(eval.Request{
		Files: files, Root: root, Workspace: p.Workspace, PlanVariables: p.Variables, PlanData: p.Data, Hints: noHints, Limits: limits.Default(),
	}))(tb)
}

func withCode(g *graph.Graph, code diag.Code) (found diag.List) {
	for _, d := range g.Diagnostics {
		if d.Code == code {
			found = append(found, d)
		}
	}
	return found
}

// compared returns the numbers of values and instances that Witness reported.
func compared(tb testing.TB, g *graph.Graph) (values, instances int) {
	tb.Helper()
	must(fmt.Sscanf(withCode(g, diag.PlanCompared)[0].Message, "%d values of %d", &values, &instances))(tb)
	return values, instances
}
