package convert_test

import (
	"flag"
	"os"
	"testing"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/template"
)

var benchRoot = flag.String("root", "../../examples/shop", "the root module that BenchmarkSteps converts")

// BenchmarkSteps shows how the time of one conversion divides among its steps.
func BenchmarkSteps(b *testing.B) {
	root := converttest.Root(b, "")
	root.Files = os.DirFS(*benchRoot)
	root.Format = template.YAML

	var g *graph.Graph
	var fragment *graph.Fragment
	var err error
	step := func(name string, do func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				do()
			}
		})
		if err != nil {
			b.Fatal(convert.Reasons(err))
		}
	}
	step("mount", func() { g, err = convert.Mount(root) })
	step("transform", func() { fragment, err = convert.Transform(g.Resources, root.Rules, root.Limits) })
	step("link", func() { _, err = convert.Link(root, g, []*graph.Fragment{fragment}) })
}
