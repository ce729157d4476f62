package order_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/template/templatetest"
)

// many is enough that as many instances, each waiting for all of as many others, are one edge.
const many = 52

// block writes a resource block with many instances.
func block(address string, lines ...string) string {
	resourceType, name, _ := strings.Cut(address, ".")
	return fmt.Sprintf("resource %q %q {\ncount = %d\n%s\n}\n", resourceType, name, many, strings.Join(lines, "\n"))
}

// call writes a call of one of the modules that rootWithModules has.
func call(name, source string, lines ...string) string {
	return fmt.Sprintf("module %q {\nsource = \"./%s\"\n%s\n}\n", name, source, strings.Join(lines, "\n"))
}

func after(address string) string { return "depends_on = [" + address + "]" }

func versioning(name, buckets string, lines ...string) string {
	own := []string{"bucket = " + buckets + "[count.index].id", `versioning_configuration { status = "Enabled" }`}
	return block("aws_s3_bucket_versioning."+name, append(own, lines...)...)
}

func rootWithModules(t *testing.T, source string) convert.Root {
	t.Helper()
	root := converttest.Root(t, source)
	files := root.Files.(fstest.MapFS)
	for name, text := range map[string]string{
		"queues":  block("aws_sqs_queue.q") + "output \"ready\" {\nvalue = \"yes\"\n" + after("aws_sqs_queue.q") + "\n}\n",
		"outer":   "module \"inner\" { source = \"../queues\" }\n",
		"one":     `resource "aws_sqs_queue" "q" {}`,
		"buckets": block("aws_s3_bucket.b") + versioning("v", "aws_s3_bucket.b"),
		"mixed":   block("aws_s3_bucket.b") + block("aws_sqs_queue.q") + `output "buckets" { value = aws_s3_bucket.b }`,
	} {
		files[name+"/main.tf"] = &fstest.MapFile{Data: []byte(text)}
	}
	return root
}

// idsOf lists the resources that stand for the instances whose addresses start with a text.
func idsOf(t *testing.T, s report.Stack, prefix string) []string {
	t.Helper()
	var ids []string
	for _, r := range s.Resources {
		if strings.HasPrefix(r.Address, prefix) && r.LogicalID != "" {
			ids = append(ids, r.LogicalID)
		}
	}
	if len(ids) < many {
		t.Fatalf("%s has only %d resources at %s: %+v", s.Template, len(ids), prefix, s.Diagnostics)
	}
	return ids
}

// checkOrder walks the first stack's templates, in which all of later must follow all of earlier.
func checkOrder(t *testing.T, o converttest.Outcome, later, earlier string, parameters map[string]string) {
	t.Helper()
	deployed, err := templatetest.Deploy(templatetest.Request{Files: o.Result.Files, Template: o.Template, Parameters: parameters})
	if err != nil {
		t.Fatal(err)
	}
	for _, from := range idsOf(t, o.Stack, later) {
		for _, to := range idsOf(t, o.Stack, earlier) {
			if !deployed.Waits[from][to] {
				t.Fatalf("%s does not wait for %s", from, to)
			}
		}
	}
}

func TestEachOfAGroupFollowsAllOfAnother(t *testing.T) {
	queues := call("a", "queues")
	counted := fmt.Sprint("count = ", many)
	var blocks string
	for i := range many {
		blocks += fmt.Sprintf("resource \"aws_sns_topic\" \"t%d\" { %s }\n", i, after("module.a"))
	}
	const network = "openstack_networking_network_v2"
	const cidr = `cidr_block = "10.0.0.0/8"`
	for _, c := range []struct{ name, source, later, earlier string }{
		{"modules", queues + call("b", "queues", after("module.a")), "module.b", "module.a"},
		{"nested modules", call("a", "outer") + call("b", "outer", after("module.a")), "module.b", "module.a"},
		{"counted calls", call("a", "one", counted) + call("b", "one", counted, after("module.a")), "module.b", "module.a"},
		{"a chain", queues + call("b", "queues", after("module.a")) + call("c", "queues", after("module.b.ready")), "module.c", "module.a"},
		{"many blocks", queues + blocks, "aws_sns_topic", "module.a"},
		{"an output", queues + block("aws_sns_topic.t", `name = "${module.a.ready}${count.index}"`), "aws_sns_topic", "module.a"},
		{
			"a data source",
			queues + "data \"aws_partition\" \"p\" { " + after("module.a") + " }\n" + block("aws_sns_topic.t", "display_name = data.aws_partition.p.partition"),
			"aws_sns_topic", "module.a",
		},
		{
			"a count",
			block("aws_sqs_queue.q", `name = "q${count.index}"`) + `resource "aws_sns_topic" "t" { count = length(distinct(aws_sqs_queue.q[*].name)) }`,
			"aws_sns_topic", "aws_sqs_queue",
		},
		{
			"members that are in no template",
			queues + block("null_resource.n", after("module.a")) + call("b", "queues", after("null_resource.n")),
			"module.b", "module.a",
		},
		{"guests at both ends", call("a", "buckets") + call("b", "buckets", after("module.a")), "module.b", "module.a"},
		{"guests alone wait", queues + block("aws_s3_bucket.b") + versioning("v", "aws_s3_bucket.b", after("module.a")), "aws_s3_bucket.b", "module.a"},
		{"their hosts are members", call("a", "mixed") + versioning("v", "module.a.buckets", after("module.a")), "module.a.aws_s3", "module.a.aws_sqs"},
		{"heat", block(network+".a") + block(network+".b", after(network+".a")), network + ".b", network + ".a"},
		{"ros", block("alicloud_vpc.a", cidr) + block("alicloud_vpc.b", cidr, after("alicloud_vpc.a")), "alicloud_vpc.b", "alicloud_vpc.a"},
	} {
		t.Run(c.name, func(t *testing.T) {
			root := rootWithModules(t, c.source)
			for _, quota := range []int{0, 40} {
				root.Nesting.Resources = quota
				o := converttest.Run(t, root)
				o.Complete()
				checkOrder(t, o, c.later, c.earlier, nil)
				if len(o.GroupEdges) == 0 || len(o.Edges) > 2*many || len(o.Added) == 0 {
					t.Errorf("it has %d edges, %d between groups, and adds %v", len(o.Edges), len(o.GroupEdges), o.Added)
				}
				root.Style = template.Readable
			}
		})
	}
}

func TestOneResourceBetweenGroupsJoinsNoPairs(t *testing.T) {
	barrier := "resource \"null_resource\" \"n\" { " + after("module.a") + " }\n"
	o := converttest.Run(t, rootWithModules(t, call("a", "queues")+barrier+call("b", "queues", after("null_resource.n"))))
	o.Complete()
	checkOrder(t, o, "module.b", "module.a", nil)
	member := idsOf(t, o.Stack, "module.a")[0]
	if got := strings.Count(string(o.Result.Files[o.Template]), member); got != 2 {
		t.Errorf("%s is named %d times, and not only by itself and a gate", member, got)
	}
}

func TestFewerPairsKeepAnEdgeEach(t *testing.T) {
	const users = 48
	source := call("a", "queues") + call("b", "one", fmt.Sprint("count = ", users), after("module.a"))
	o := converttest.Run(t, rootWithModules(t, source))
	if len(o.Edges) != users*many || o.GroupEdges != nil || o.Added != nil {
		t.Errorf("it has %d edges, %d between groups, and adds %v", len(o.Edges), len(o.GroupEdges), o.Added)
	}
}

func TestAGuestWhoseHostIsInTheGroupIsReported(t *testing.T) {
	source := block("aws_s3_bucket.b") + versioning("v", "aws_s3_bucket.b", after("aws_s3_bucket.b"))
	o := converttest.Run(t, rootWithModules(t, source))
	o.Complete()
	o.Says(diag.OrderDropped, "may be set before some members of group.all_")
}

func TestAGroupUnderACondition(t *testing.T) {
	source := "variable \"on\" { default = true }\n" + call("a", "queues", "count = var.on ? 1 : 0") + call("b", "queues", after("module.a"))
	root := rootWithModules(t, source)
	root.Parameters = []string{"on"}
	for _, quota := range []int{0, 40} {
		root.Nesting.Resources = quota
		o := converttest.Run(t, root)
		o.Complete()
		checkOrder(t, o, "module.b", "module.a", map[string]string{"On": "true"})
		off, err := templatetest.Deploy(templatetest.Request{Files: o.Result.Files, Template: o.Template, Parameters: map[string]string{"On": "false"}})
		if err != nil || len(off.Resources) != many || len(o.GroupEdges) != 1 {
			t.Errorf("without the group it makes %d resources, and the report has %d such edges: %v", len(off.Resources), len(o.GroupEdges), err)
		}
	}
}

// checkTurns checks that the stack which holds each prefix is deployed after that of the one before.
func checkTurns(t *testing.T, o converttest.Outcome, prefixes ...string) {
	t.Helper()
	last := -1
	for _, prefix := range prefixes {
		holds := func(r report.Resource) bool { return strings.HasPrefix(r.Address, prefix) }
		at := slices.IndexFunc(o.Result.Stacks, func(s report.Stack) bool { return slices.ContainsFunc(s.Resources, holds) })
		s := o.Result.Stacks[at]
		idsOf(t, s, prefix)
		if s.Order <= last {
			t.Errorf("%s has the turn %d, after %d", prefix, s.Order, last)
		}
		last = s.Order
	}
}

func TestGroupsOrderTheStacksOfTwoRegions(t *testing.T) {
	source := "provider \"aws\" { region = \"us-east-1\" }\nprovider \"aws\" {\nalias = \"west\"\nregion = \"us-west-2\"\n}\n" +
		call("a", "queues") + call("b", "queues", after("module.a"), "providers = { aws = aws.west }") + call("c", "queues", after("module.b"))
	o := converttest.Run(t, rootWithModules(t, source))
	o.Complete()
	checkTurns(t, o, "module.a", "module.b", "module.c")
}

func TestGroupsTakeTurnsWithARemainder(t *testing.T) {
	root := rootWithModules(t, call("a", "queues")+call("b", "queues", after("module.a"))+call("c", "queues", after("module.b")))
	root.Remainder = true
	root.Leave = []string{"module.b.*"}
	o := converttest.Run(t, root)
	checkTurns(t, o, "module.a", "module.c")
	if len(o.Remainders) != 1 || o.Remainders[0].Order != o.Order+1 {
		t.Errorf("the remainders are %+v", o.Remainders)
	}
}

func TestGroupsWithinARemainder(t *testing.T) {
	const names = "aws_sqs_queue.a_q_7"
	topic := `resource "aws_sns_topic" "t" {}` + "\n"
	remainderOf := func(source string, rootBytes int) (string, error) {
		root := rootWithModules(t, topic+call("a", "queues")+source)
		root.Remainder = true
		root.Leave = []string{"module.*", "data.*"}
		g, err := convert.Mount(root)
		if err != nil {
			t.Fatal(err)
		}
		fragment, err := convert.Transform(g.Resources, root.Rules, root.Limits)
		if err != nil {
			t.Fatal(err)
		}
		root.Limits.RootBytes = rootBytes
		result, err := convert.Link(root, g, []*graph.Fragment{fragment})
		return string(result.Files["remainder/main.tf"]), err
	}
	resources := call("b", "queues", after("module.a"))
	text, err := remainderOf(resources, 1<<20)
	if err != nil || strings.Count(text, names+",") != 1 || strings.Count(text, "depends_on = [local.a_group_all_") != many {
		t.Errorf("resources do not wait through one local value: %v\n%s", err, text)
	}

	lookups := fmt.Sprintf("data \"aws_vpc\" \"v\" {\ncount = %d\n%s\n}\n", many, after("module.a"))
	lookups += block("null_resource.n", "triggers = { vpc = data.aws_vpc.v[count.index].id }", `provisioner "local-exec" { command = "true" }`)
	text, err = remainderOf(lookups, 1<<30)
	if err != nil || strings.Count(text, names+",") < many {
		t.Errorf("data sources do not name each resource: %v\n%s", err, text)
	}
	if _, err := remainderOf(lookups, 1<<20); !strings.Contains(fmt.Sprint(convert.Reasons(err)), "entries of depends_on") {
		t.Errorf("past the limit, got %v", err)
	}
}

func TestConstraintsSeeThroughAGroup(t *testing.T) {
	root := rootWithModules(t, block("aws_sqs_queue.a")+block("aws_sqs_queue.b", after("aws_sqs_queue.a")))
	text := "constraints:\n"
	for _, c := range [][3]string{{"remove", "0", "0"}, {"must_not_exist", "0", "0"}, {"must_exist", "0", "1"}, {"must_exist", "1", "0"}} {
		text += fmt.Sprintf("- {scope: edge, operator: %s, target: {source: 'aws_sqs_queue.b[%s]', target: 'aws_sqs_queue.a[%s]'}}\n", c[0], c[1], c[2])
	}
	root.Edits.Constraints = []convert.File{{Name: "c.yaml", Data: []byte(text)}}
	o := converttest.Run(t, root)
	o.Complete()
	if len(o.Edges) != many-1 || len(o.GroupEdges[0].From) != many-1 {
		t.Errorf("it has %d edges, and %d users of the group", len(o.Edges), len(o.GroupEdges[0].From))
	}
}

func TestTheDiagramDrawsAGroupAsOneNode(t *testing.T) {
	o := converttest.Run(t, rootWithModules(t, call("a", "queues")+call("b", "queues", after("module.a"))))
	for address, arrows := range map[string]int{"": 2 * many, "module.a.aws_sqs_queue.q[3]": many + 1, "module.b.aws_sqs_queue.q[3]": many + 1} {
		diagram, err := report.Report{Stacks: o.Result.Stacks}.Diagram(address)
		if err != nil {
			t.Fatal(err)
		}
		drawn, _ := diagram.DOT()
		if got := strings.Count(string(drawn), " -> "); got != arrows {
			t.Errorf("around %q it has %d arrows, want %d", address, got, arrows)
		}
	}
}
