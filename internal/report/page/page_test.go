package page

import (
	"bytes"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

func failure(code, address, attribute string) diag.Diagnostic {
	return diag.Diagnostic{
		Severity: diag.Error, Code: diag.Code(code), Address: address, Attribute: attribute,
		Message: address + " cannot be converted; write a rule for it", File: "main.tf", Line: 7, Excerpt: `name = "a"`,
	}
}

// network has a VPC and n-1 subnets in up to 200 modules. One in ten has an error.
func network(root string, n int) report.Stack {
	s := report.Stack{Repo: "estate", Root: root, Target: "cloudformation", Status: report.Complete, Template: root + "/template.yaml"}
	for i := range n {
		r := report.Resource{Address: "aws_vpc.main", Status: report.Converted, Template: s.Template, LogicalID: "Main", Type: "AWS::EC2::VPC"}
		if i > 0 {
			r.Address, r.LogicalID, r.Type = fmt.Sprintf("module.m%d.aws_subnet.a[%d]", i%200, i), fmt.Sprintf("Subnet%d", i), "AWS::EC2::Subnet"
			s.Edges = append(s.Edges, graph.Edge{From: addr.ParseInstance(r.Address), Attribute: "vpc_id", To: addr.ParseInstance("aws_vpc.main"), ToAttribute: "id"})
		}
		if i%10 == 9 {
			r.Status, s.Status = report.Partial, report.Incomplete
			s.Diagnostics = append(s.Diagnostics, failure("unsupported-argument", r.Address, "outpost_arn"))
		}
		s.Resources = append(s.Resources, r)
	}
	return s
}

func networks(roots, size int) report.Report {
	var r report.Report
	for i := range roots {
		r.Stacks = append(r.Stacks, network(fmt.Sprintf("envs/e%d", i), size))
	}
	return r
}

func TestBlockersAreRankedByRoots(t *testing.T) {
	stack := func(repo, root string, ds ...diag.Diagnostic) report.Stack {
		return report.Stack{Repo: repo, Root: root, Status: report.Incomplete, Diagnostics: ds}
	}
	loud, wide := failure("loud", "aws_vpc.a", ""), failure("wide", `module.m["x.y"].aws_lb.a[0]`, "rule[0].port")
	e := survey(report.Report{Stacks: []report.Stack{
		stack("one", "a", loud, loud, loud, wide),
		stack("one", "a", loud),
		stack("two", "a", failure("wide", "aws_lb.b", "rule[1].port"), diag.Diagnostic{Severity: diag.Warning, Code: diag.Omitted}),
		stack("two", "b", diag.Diagnostic{Severity: diag.Warning, Code: diag.AssumedReference}),
		{Repo: "two", Root: "b", Status: report.Complete},
	}})
	var got []string
	for _, b := range e.Blockers {
		got = append(got, fmt.Sprint(b.cause, b.Roots, b.Alone, b.Count, b.Stacks))
	}
	want := []string{"{wide aws_lb rule.port} 2 1 2 [0 2]", "{assumed-reference  } 1 1 1 [3]", "{loud aws_vpc } 1 0 4 [0 1]"}
	if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(e.Roots, map[report.StackStatus]int{report.Incomplete: 3}) {
		t.Errorf("got %q and the roots %v", got, e.Roots)
	}
}

func TestSameReportSameBytes(t *testing.T) {
	a, err := Render(networks(30, 30))
	check(t, err)
	b, err := Render(networks(30, 30))
	check(t, err)
	if !bytes.Equal(a, b) {
		t.Error("two pages of one report differ")
	}
}

func TestCutsSpareSmallStacksAndProblems(t *testing.T) {
	small, large := network("small", 20), report.Stack{Resources: make([]report.Resource, maxResources)}
	large.Resources[maxResources-1] = report.Resource{Address: "aws_lb.last", Status: report.Unsupported}
	large.Diagnostics = diag.List{{Message: strings.Repeat("é", maxMessage)}}
	room := share([]report.Stack{small, large})
	if d := describe(small, room); d.Cut["resource"] != 0 {
		t.Errorf("the small stack lost %v", d.Cut)
	}
	d := describe(large, room)
	if len(d.Kind)+20 > maxResources || len(d.Kind)+d.Cut["resource"] != maxResources || d.Addresses[0] != "aws_lb.last" {
		t.Errorf("kept %d resources, from %q, and cut %v", len(d.Kind), d.Addresses[0], d.Cut)
	}
	if message := d.Diagnostics[0].Message; !strings.HasSuffix(message, "é… (report.json has the rest)") {
		t.Errorf("the long message became %q", message)
	}
}

func TestInChromium(t *testing.T) {
	b := startBrowser(t)

	t.Run("no stack", func(t *testing.T) {
		b.open(t, report.Report{})
		b.expect(t, `texts("main .note").split("|")[0]`, "0 roots · 0 stacks")
	})

	t.Run("a root of two stacks", func(t *testing.T) {
		east, west := network("app", 10), network("app", 2)
		east.Alias, east.Order, east.After = "east", 2, []string{west.Template}
		west.Alias, west.Order = "west", 1
		east.Parameters = []report.Parameter{
			{Name: "Size"}, {Name: "Peer", Required: true, From: &report.Wire{Template: west.Template, Output: "VpcId"}},
			{Name: "Password", Required: true, Secret: true},
		}
		// These make a cycle, a link across a column, and one to another stack.
		a, c := east.Resources[1].Address, east.Resources[2].Address
		east.Edges = append(east.Edges, graph.Edge{From: addr.ParseInstance(a), To: addr.ParseInstance(c)}, graph.Edge{From: addr.ParseInstance(c), To: addr.ParseInstance(a)}, graph.Edge{From: addr.ParseInstance(a), To: addr.ParseInstance("aws_vpc.peer")})
		b.open(t, report.Report{Stacks: []report.Stack{west, east}})
		b.expect(t, `texts(".figure")`, "0 of 1 complete|11 of 12 carried over whole|1 to supply")
		b.expect(t, `await follow("#stacks a"); texts("#order li > :first-child")`, "cloudformation · west|cloudformation · east (this stack)")
		b.expect(t, `texts("#parameters td:last-child")`, "to supply secret|output VpcId of app/template.yaml|has a default")
		b.expect(t, `texts("#diagnostics pre")`, `7  name = "a"`)
		b.expect(t, `[".node", ".node.partial", ".node.elsewhere", ".edge"].map((s) => all(s).length)`, []int{11, 1, 1, 12})
		b.expect(t, `var boxes = all(".node rect").map((n) => n.getBoundingClientRect());
			boxes.some((p, i) => boxes.slice(0, i).some((q) => p.left < q.right && q.left < p.right && p.top < q.bottom && q.top < p.bottom))`, false)
		for scheme, colour := range map[string]string{"light": "rgb(246, 247, 249)", "dark": "rgb(16, 20, 27)"} {
			b.call(t, "Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-color-scheme", "value": scheme}}})
			b.expect(t, `getComputedStyle(document.body).backgroundColor`, colour)
		}
	})

	t.Run("text stays text", func(t *testing.T) {
		const x = `</script><!--<script>window.ran=1</script><img src=x onerror="window.ran=1">&amp;'$&%s` + "\u2028"
		address := "aws_vpc.a[" + strconv.Quote(x) + "]"
		resources := []report.Resource{{Address: address, Status: report.Partial, Template: x, LogicalID: x, Type: x, Parts: []string{x}}}
		s := report.Stack{
			Repo: x, Commit: x, Root: x, Target: x, Alias: x, Region: x, Status: report.Incomplete,
			Template: "javascript:window.ran=1", After: []string{x}, Assets: []string{"//host.invalid/a", x, "\xff"},
			Resources: resources, Added: resources, Edges: []graph.Edge{{From: addr.ParseInstance(address), Attribute: x, To: addr.ParseInstance(x)}},
			Parameters:  []report.Parameter{{Name: x, Address: x, From: &report.Wire{Template: x, Output: x}}},
			Outputs:     []report.Output{{Name: x, Address: x}},
			Diagnostics: diag.List{{Severity: diag.Error, Code: x, Address: address, Attribute: x, Message: x, File: x, Line: 1, Excerpt: x, Property: x}},
		}
		const clean = `!window.ran && !all("img, main script").length && document.scripts.length === 4 && all("a").every((a) => a.protocol === "file:" && !a.host)`
		b.open(t, report.Report{Stacks: []report.Stack{s, s}})
		b.expect(t, `texts("h1, .example")`, x+"|"+x)
		b.expect(t, clean, true)
		b.expect(t, `await follow("#blockers a"); texts(".message")`, x)
		b.expect(t, clean, true)
		b.expect(t, `await follow("#stacks a"); texts(".message, .finding pre, #resources .link, .edge title")`, x+"|1  "+x+"|"+x+"|"+address)
		b.expect(t, `click(".node");`+clean, true)
	})

	t.Run("1,000 roots", func(t *testing.T) {
		r := networks(1000, 20)
		r.Stacks[700] = report.Stack{Repo: "estate", Root: "broken", Status: report.Failed, Diagnostics: diag.List{failure("syntax", "", "")}}
		b.open(t, r)
		b.expect(t, `texts("#blockers b")`, "aws_subnet.outpost_arn|999|syntax|1")
		b.expect(t, `texts("#stacks .tally, #stacks tbody tr:first-child a")`, "50 of 1,000 stacks|broken")
		b.expect(t, `click("#stacks .more"); all("#stacks tbody tr").length`, 100)
		b.expect(t, `enter("#stacks input", "E987"); await follow("#stacks a"); texts("h1")`, "envs/e987 incomplete")
		b.expect(t, `await follow("main a"); texts("#stacks a")`, "envs/e987")
		b.expect(t, `await follow("#blockers tr:last-child a"); await follow("#stacks a"); texts("h1, h2")`, "broken failed|Diagnostics")
	})

	t.Run("100,000 resources", func(t *testing.T) {
		b.open(t, networks(1, 100_000))
		b.expect(t, `all("*").length < 2000`, true)
		b.expect(t, `texts("#blockers td:last-child, .cut")`, "10,000|Left out of this page: 9,900 diagnostics. See report.json.")
		b.expect(t, `texts(".node text")`, "type|aws_vpc|type|aws_subnet|×99,999")
		b.expect(t, `enter("#resources select", "partial"); texts("#resources .tally")`, "50 of 10,000 resources")
		b.expect(t, `enter("#resources input", "subnet99999"); click("#resources .link"); texts(".node title")`,
			"module.m199.aws_subnet.a[99999]: partial|aws_vpc.main: converted")
	})
}

// BenchmarkRender sets the page's cost beside that of report.json.
func BenchmarkRender(b *testing.B) {
	for _, size := range [][2]int{{1, 20}, {1000, 100}, {1, 100_000}} {
		r := networks(size[0], size[1])
		for i, write := range []func(report.Report) ([]byte, error){Render, report.Report.Encode} {
			b.Run(fmt.Sprintf("%dx%d/%s", size[0], size[1], []string{"html", "json"}[i]), func(b *testing.B) {
				for b.Loop() {
					data, err := write(r)
					if err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(float64(len(data)), "bytes")
				}
			})
		}
	}
}
