package report

import (
	"fmt"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
)

// Diagram is the resources of each root and the references between them.
type Diagram struct {
	Format int           `json:"format"`
	Roots  []DiagramRoot `json:"roots"`
}

// DiagramRoot joins the stacks of one root, as references cross them.
type DiagramRoot struct {
	Repo        string `json:"repo"`
	Root        string `json:"root"`
	Environment string `json:"environment,omitempty"`
	Resources   []Node `json:"resources"`
	// GroupEdges says what the groups are that the resources' edges name.
	GroupEdges []graph.GroupEdge `json:"group_edges,omitempty"`
	edges      []graph.Edge
	folder     string
}

// Node is a resource instance with its references in both directions.
type Node struct {
	Resource
	Uses   []graph.Edge `json:"uses"`
	UsedBy []graph.Edge `json:"used_by"`
}

// selection is the address of an instance or a block, as a user typed it. Empty selects everything.
type selection string

func (s selection) includes(instance string) bool {
	return s == "" || instance == string(s) || addr.WithoutKeys(instance) == string(s)
}

// Diagram returns the report's graph. If address is not empty, it keeps only
// that instance, or the instances of that block, and their edges.
func (r Report) Diagram(address string) (Diagram, error) {
	roots := r.diagramRoots(selection(address))
	if address != "" {
		roots = slices.DeleteFunc(roots, func(root DiagramRoot) bool { return len(root.Resources) == 0 })
		if len(roots) == 0 {
			return Diagram{}, fmt.Errorf("there is no resource %s%s", address, diag.DidYouMean(address, r.addresses()))
		}
	}
	for i := range roots {
		roots[i].connect()
	}
	return Diagram{Format: Format, Roots: roots}, nil
}

// diagramRoots relies on the stacks of one root following one another.
func (r Report) diagramRoots(selected selection) []DiagramRoot {
	roots := []DiagramRoot{}
	for _, s := range r.Stacks {
		if len(roots) == 0 || !roots[len(roots)-1].isRootOf(s) {
			roots = append(roots, DiagramRoot{Repo: s.Repo, Root: s.Root, Environment: s.Environment, Resources: []Node{}, folder: s.Folder})
		}
		roots[len(roots)-1].add(s, selected)
	}
	return roots
}

func (r Report) addresses() []string {
	var addresses []string
	for _, s := range r.Stacks {
		for _, resource := range s.Resources {
			addresses = append(addresses, resource.Address)
		}
	}
	return addresses
}

func (root *DiagramRoot) isRootOf(s Stack) bool {
	return root.Repo == s.Repo && root.folder == s.Folder && root.Root == s.Root && root.Environment == s.Environment
}

// add takes a stack's selected resources, and each edge that touches one.
func (root *DiagramRoot) add(s Stack, selected selection) {
	for _, resource := range s.Resources {
		if selected.includes(resource.Address) {
			root.Resources = append(root.Resources, Node{Resource: resource})
		}
	}
	for _, edge := range s.Edges {
		if selected.includes(edge.From.String()) || selected.includes(edge.To.String()) {
			root.edges = append(root.edges, edge)
		}
	}
	isSelected := func(instance addr.Instance) bool { return selected.includes(instance.String()) }
	for _, edge := range s.GroupEdges {
		// Of a selected instance, the whole other end is shown, and nothing else of its own.
		if from := only(edge.From, isSelected); from != nil {
			edge.From = from
		} else {
			edge.To = only(edge.To, isSelected)
		}
		if edge.To != nil {
			root.GroupEdges = append(root.GroupEdges, edge)
		}
	}
}

func only(instances []addr.Instance, keep func(addr.Instance) bool) []addr.Instance {
	var kept []addr.Instance
	for _, instance := range instances {
		if keep(instance) {
			kept = append(kept, instance)
		}
	}
	return kept
}

// connect gives each node its edges.
func (root *DiagramRoot) connect() {
	root.edges = append(root.edges, graph.Spokes(root.GroupEdges)...)
	index := graph.NewIndex(root.edges)
	for i := range root.Resources {
		node := &root.Resources[i]
		instance := addr.ParseInstance(node.Address)
		node.Uses = listed(index.Uses(instance))
		node.UsedBy = listed(index.UsedBy(instance))
	}
}

// JSON writes the diagram for programs.
func (d Diagram) JSON() ([]byte, error) { return indented(d) }
