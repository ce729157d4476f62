package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
)

// Diagram is the resources of each root and the references between them.
type Diagram struct {
	Format int           `json:"format"`
	Roots  []DiagramRoot `json:"roots"`
}

// DiagramRoot joins the stacks of one root, as references cross them.
type DiagramRoot struct {
	Repo      string `json:"repo"`
	Root      string `json:"root"`
	Resources []Node `json:"resources"`
	edges     []graph.Edge
	folder    string
}

// Node is a resource instance with its references in both directions.
type Node struct {
	Resource
	Uses   []graph.Edge `json:"uses"`
	UsedBy []graph.Edge `json:"used_by"`
}

// Diagram returns the report's graph. If address is not empty, it keeps only
// that instance, or the instances of that block, and their edges.
func (r Report) Diagram(address string) (Diagram, error) {
	var roots []DiagramRoot
	var known []string
	chosen := func(instance string) bool {
		return address == "" || instance == address || addr.WithoutKeys(instance) == address
	}
	for _, s := range r.Stacks {
		if n := len(roots); n == 0 || roots[n-1].Repo != s.Repo || roots[n-1].folder != s.Folder || roots[n-1].Root != s.Root {
			roots = append(roots, DiagramRoot{Repo: s.Repo, Root: s.Root, Resources: []Node{}, folder: s.Folder})
		}
		root := &roots[len(roots)-1]
		for _, resource := range s.Resources {
			if known = append(known, resource.Address); chosen(resource.Address) {
				root.Resources = append(root.Resources, Node{Resource: resource})
			}
		}
		for _, edge := range s.Edges {
			if chosen(edge.From.String()) || chosen(edge.To.String()) {
				root.edges = append(root.edges, edge)
			}
		}
	}
	if address != "" {
		if roots = slices.DeleteFunc(roots, func(root DiagramRoot) bool { return len(root.Resources) == 0 }); len(roots) == 0 {
			return Diagram{}, fmt.Errorf("there is no resource %s%s", address, diag.DidYouMean(address, known))
		}
	}
	for _, root := range roots {
		index := graph.NewIndex(root.edges)
		for i, node := range root.Resources {
			root.Resources[i].Uses, root.Resources[i].UsedBy = listed(index.Uses(addr.ParseInstance(node.Address))), listed(index.UsedBy(addr.ParseInstance(node.Address)))
		}
	}
	return Diagram{Format: Format, Roots: listed(roots)}, nil
}

// JSON writes the diagram for programs.
func (d Diagram) JSON() ([]byte, error) { return indented(d) }

// DOT writes the diagram for Graphviz. An arrow leads to what a resource uses.
func (d Diagram) DOT() ([]byte, error) {
	return d.draw(notation{
		start: "digraph resources {\n  rankdir=LR;\n  node [shape=box];\n", end: "}\n",
		open: "  subgraph cluster_%d {\n    label=\"%s\";\n", close: "  }\n",
		node: "    n%d [label=\"%s\"];\n", edge: "    n%[1]d -> n%[2]d [label=\"%[3]s\"];\n",
		escape: strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`),
	}), nil
}

// Mermaid writes the diagram as a Mermaid flowchart. An arrow leads to what a resource uses.
func (d Diagram) Mermaid() ([]byte, error) {
	return d.draw(notation{
		start: "flowchart LR\n",
		open:  "  subgraph root%d [\"%s\"]\n", close: "  end\n",
		node: "    n%d[\"%s\"]\n", edge: "    n%[1]d -->|\"%[3]s\"| n%[2]d\n",
		escape: strings.NewReplacer("#", "#35;", `"`, "#quot;", "<", "#lt;", ">", "#gt;", "`", "#96;", "\n", " "),
	}), nil
}

// notation is the text of a diagram language's parts, as format strings.
type notation struct {
	start, end, open, close, node, edge string
	escape                              *strings.Replacer
}

func (d Diagram) draw(n notation) []byte {
	out := []byte(n.start)
	nodes := 0
	for i, root := range d.Roots {
		out = fmt.Appendf(out, n.open, i, n.escape.Replace(root.Root))
		ids := map[string]int{}
		id := func(address string) int {
			if ids[address] == 0 {
				nodes++
				ids[address] = nodes
				out = fmt.Appendf(out, n.node, nodes, n.escape.Replace(address))
			}
			return ids[address]
		}
		for _, node := range root.Resources {
			id(node.Address)
		}
		for _, edge := range root.edges {
			from, to := id(edge.From.String()), id(edge.To.String())
			out = fmt.Appendf(out, n.edge, from, to, n.escape.Replace(edge.Attribute))
		}
		out = append(out, n.close...)
	}
	return append(out, n.end...)
}
