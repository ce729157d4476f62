package report

import (
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
)

// twoRoots has a root of two stacks, with a reference from one to the other, and a second root.
func twoRoots() Report {
	toNetwork := func(from string) graph.Edge {
		return graph.Edge{From: addr.ParseInstance(from), Attribute: "net_id", To: addr.ParseInstance("t.net"), ToAttribute: "id"}
	}
	return Report{Stacks: []Stack{
		{Repo: "r", Root: "app", Resources: []Resource{{Address: "t.net", Status: Converted}}},
		{
			Repo:      "r",
			Root:      "app",
			Resources: []Resource{{Address: "t.vm[0]", Status: Partial}, {Address: `t.vm["<#>"]`}},
			Edges:     []graph.Edge{toNetwork("t.vm[0]"), toNetwork(`t.vm["<#>"]`)},
		},
		{Repo: "r", Root: "db", Resources: []Resource{{Address: "t.net"}}},
	}}
}

func drawn(t *testing.T, r Report, address string, write func(Diagram) ([]byte, error)) string {
	t.Helper()
	diagram, err := r.Diagram(address)
	if err != nil {
		t.Fatal(err)
	}
	text, err := write(diagram)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestDOTJoinsTheStacksOfARoot(t *testing.T) {
	expectText(t, drawn(t, twoRoots(), "", Diagram.DOT), `digraph resources {
  rankdir=LR;
  node [shape=box];
  subgraph cluster_0 {
    label="app";
    n1 [label="t.net"];
    n2 [label="t.vm[0]"];
    n3 [label="t.vm[\"<#>\"]"];
    n2 -> n1 [label="net_id"];
    n3 -> n1 [label="net_id"];
  }
  subgraph cluster_1 {
    label="db";
    n4 [label="t.net"];
  }
}
`)
}

func TestMermaidOfOneBlockHasItsNeighbours(t *testing.T) {
	expectText(t, drawn(t, twoRoots(), "t.vm", Diagram.Mermaid), `flowchart LR
  subgraph root0 ["app"]
    n1["t.vm[0]"]
    n2["t.vm[#quot;#lt;#35;#gt;#quot;]"]
    n3["t.net"]
    n1 -->|"net_id"| n3
    n2 -->|"net_id"| n3
  end
`)
}

func TestDiagramAsJSON(t *testing.T) {
	compact := func(r Report, address string) string {
		return strings.Join(strings.Fields(drawn(t, r, address, Diagram.JSON)), "")
	}
	expectText(t, compact(twoRoots(), "t.vm[0]"), `{"format":1,"roots":[{"repo":"r","root":"app","resources":[`+
		`{"address":"t.vm[0]","status":"partial",`+
		`"uses":[{"from":"t.vm[0]","attribute":"net_id","to":"t.net","to_attribute":"id"}],"used_by":[]}]}]}`)
	expectText(t, compact(Report{}, ""), `{"format":1,"roots":[]}`)
}

func TestDiagramOfNoSuchResource(t *testing.T) {
	_, err := twoRoots().Diagram("t.nett")
	if err == nil {
		t.Fatal("there is no error")
	}
	expectText(t, err.Error(), `there is no resource t.nett (did you mean "t.net"?)`)
}
