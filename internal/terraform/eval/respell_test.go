package eval_test

import (
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
)

// respelling gives hints with one expression for an argument.
func respelling(path, source string, readable ...string) graph.Hints {
	x, faults := hclsyntax.ParseExpression([]byte(source), "rule.yaml", hcl.InitialPos)
	if faults.HasErrors() {
		panic(faults)
	}
	return graph.Hints{Respelled: map[string]hclsyntax.Expression{path: x}, Readable: readable}
}

func TestRespelledWhenReadBack(t *testing.T) {
	const aroundAnID = `
		resource "x_a" "a" {}
		resource "x_a" "b" { name = "A${x_a.a.id}." }
		output "o" { value = x_a.b.name }`
	const resources = `
		x_a.a {}
		x_a.b {"name" = concat("A", x_a.a.id, ".")}
		edge x_a.b name -> x_a.a id
		`
	evaltest.Run(t, []evaltest.Case{{
		Name: "known text and variables",
		Source: `
			variable "same" { default = "b" }
			variable "other" { default = "C" }
			resource "x_a" "a" { name = "Aa" }
			resource "x_a" "b" { name = var.same }
			resource "x_a" "c" { name = var.other }
			output "o" { value = [split("a", x_a.a.name), x_a.b.name, x_a.c.name] }`,
		With: hints(respelling("name", "lower(value)")),
		Want: `
			x_a.a {"name" = "Aa"}
			x_a.b {"name" = var.same="b"}
			x_a.c {"name" = var.other="C"}
			output o = [["", "", ""], var.same="b", "c"]
			input var.other
			input var.same
			inlined var.other`,
	}, {
		Name: "certain around a reference", Source: aroundAnID, With: hints(respelling("name", `trimsuffix(value, ".")`)),
		Want: resources + `output o = concat("A", x_a.a.id)`,
	}, {
		Name: "left to the attribute", Source: aroundAnID, With: hints(respelling("name", "lower(value)", "name")),
		Want: resources + "output o = x_a.b.name",
	}, {
		Name: "kept, with a warning", Source: aroundAnID, With: hints(respelling("name", "lower(value)")),
		Want: resources + `output o = concat("A", x_a.a.id, ".")
			warning stack-differs x_a.b name`,
	}, {
		Name: "in a block",
		Source: `
			resource "aws_security_group" "s" {
				ingress { protocol = "all" }
			}
			output "o" { value = one(aws_security_group.s.ingress).protocol }`,
		With: hints(respelling("ingress.protocol", `value == "all" ? "-1" : value`)),
		Want: `
			aws_security_group.s {"ingress" = [{"protocol" = "all"}]}
			output o = "-1"`,
	}, {
		Name: "a zero that the cloud replaces, and one that it does not",
		Source: `
			resource "aws_db_instance" "d" {
				port                  = 0
				max_allocated_storage = 0
			}
			output "o" { value = [aws_db_instance.d.port, aws_db_instance.d.max_allocated_storage] }`,
		With: hints(graph.Hints{ZeroIsUnset: []string{"port", "max_allocated_storage"}}),
		Want: `
			aws_db_instance.d {"max_allocated_storage" = 0, "port" = 0}
			output o = [aws_db_instance.d.port, 0]`,
	}})
}

func TestRespellingsAreNotedForTheWitness(t *testing.T) {
	req := evaltest.Request(`
		resource "x_a" "a" { names = ["One", "two"] }
		output "o" { value = x_a.a.names }`)
	hints(respelling("names", "[for name in value : lower(name)]"))(&req)
	got := evaltest.Evaluate(t, req).Respellings
	if len(got) != 1 || got[0] != (graph.Respelling{Written: "One", Read: "one"}) {
		t.Errorf("got %v", got)
	}
}

func TestEqualBlocksOfASetMerge(t *testing.T) {
	g := evaltest.Evaluate(t, evaltest.Request(`
		variable "port" { default = 80 }
		resource "aws_security_group" "s" {
			dynamic "ingress" {
				for_each = [["a", "b"], ["b", "a", "a"]]
				content {
					security_groups = ingress.value
					description     = null
				}
			}
			ingress { security_groups = ["a", "b"] }
			ingress { to_port = 80 }
			ingress { to_port = var.port }
			ingress { cidr_blocks = ["a", "b"] }
			ingress { cidr_blocks = ["b", "a"] }
			egress = [{ security_groups = ["a", "b"] }, { security_groups = ["b", "a"], self = null }]
		}`))
	group := g.Resources[0]
	const want = `{"egress" = [{"security_groups" = ["a", "b"]}], "ingress" = [{"security_groups" = ["a", "b"]}, ` +
		`{"to_port" = 80}, {"to_port" = var.port}, {"cidr_blocks" = ["a", "b"]}, {"cidr_blocks" = ["b", "a"]}]}`
	if got := group.Args.String(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if line := group.At("ingress[1].to_port").Pos.Line; line != 11 {
		t.Errorf("the second block that is kept is said to be on line %d", line)
	}
}
