package eval_test

import (
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
	"github.com/stackferry/stackferry/rules"
)

func TestArguments(t *testing.T) {
	evaltest.Run(t, []evaltest.Case{{
		Name: "values take the schema's shape",
		Source: `
			resource "aws_instance" "a" {
				ami             = null
				monitoring      = "true"
				security_groups = ["b", "a", null, "b"]
				tags            = { n = 1, none = null }
			}`,
		Want: `aws_instance.a {"monitoring" = true, "security_groups" = ["b", "a"], "tags" = {"n" = "1"}}`,
	}, {
		Name: "dynamic and static blocks keep their order",
		Source: `
			resource "x_a" "a" {
				rule { port = 1 }
				dynamic "rule" {
					for_each = { web = 80 }
					iterator = it
					content {
						name = it.key
						port = it.value
					}
				}
				dynamic "none" {
					for_each = []
					content {}
				}
				dynamic "broken" {}
			}`,
		Want: `x_a.a {"broken" = opaque(a dynamic block needs for_each and one content block), "rule" = [{"port" = 1}, {"name" = "web", "port" = 80}]}`,
	}, {
		Name: "a block in JSON syntax, read back",
		Source: `
			output "o" { value = [aws_instance.a.root_block_device[0].volume_size, aws_instance.a.root_block_device[0].volume_id] }
			-- a.tf.json --
			{"resource": {"aws_instance": {"a": {"root_block_device": {"volume_size": "8"}}}}}`,
		Want: `
			aws_instance.a {"root_block_device" = [{"volume_size" = 8}]}
			output o = [8, aws_instance.a.root_block_device[0].volume_id]`,
	}, {
		Name: "a set of references has no known order",
		Source: `
			resource "x_a" "a" { count = 2 }
			resource "x_b" "b" { ids = toset(x_a.a[*].id) }`,
		Want: `
			x_a.a[0] {}
			x_a.a[1] {}
			x_b.b {"ids" = [x_a.a[0].id, x_a.a[1].id]}
			edge x_b.b ids -> x_a.a[0] id
			edge x_b.b ids -> x_a.a[1] id
			warning unknown-order x_b.b ids`,
	}})
}

func TestLegacyArgumentsAreExplained(t *testing.T) {
	g := evaltest.Evaluate(t, evaltest.Request(`
		resource "aws_instance" "a" {
			security_groups = [["a"]]
			tags { Name = "x" }
		}`))
	for name, v := range g.Resources[0].Args.All() {
		if text := evaltest.Text(v); !strings.Contains(text, config.UpgradeAdvice) {
			t.Errorf("%s = %s", name, text)
		}
	}
	if got := g.Resources[0].At("tags").Pos.String(); got != "main.tf:3" {
		t.Errorf("tags is placed at %s", got)
	}
}

func TestLifecycle(t *testing.T) {
	evaltest.Run(t, []evaltest.Case{{
		Name: "settings",
		Source: `
			variable "keep" {}
			resource "x_a" "a" {
				lifecycle {
					prevent_destroy       = true
					create_before_destroy = false
					ignore_changes        = [tags["Name"], size]
				}
			}
			resource "x_a" "b" {
				lifecycle {
					prevent_destroy      = var.keep
					ignore_changes       = all
					replace_triggered_by = [x_a.a]
				}
			}`,
		Want: `
			x_a.a {} retained ignoring tags,size
			x_a.b {} retained ignoring *
			edge x_a.b lifecycle -> x_a.a
			input var.keep
			warning assumed-retain x_a.b lifecycle
			warning lifecycle x_a.b lifecycle.replace_triggered_by
			info lifecycle x_a.a lifecycle.ignore_changes
			info lifecycle x_a.b lifecycle.ignore_changes`,
	}, {
		Name: "what a stack cannot do",
		Source: `
			resource "null_resource" "a" {
				provisioner "local-exec" {}
				lifecycle {
					action_trigger {}
					precondition { condition = false }
					precondition { condition = x_a.b.id != "a" }
				}
			}
			resource "x_a" "b" {}
			import { to = x_a.b }`,
		Want: `
			null_resource.a {}
			x_a.b {}
			error provisioner null_resource.a provisioner
			error provisioner null_resource.a lifecycle
			error validation null_resource.a lifecycle
			warning import-block x_a.b
			info external null_resource.a`,
	}})
}

func TestProviders(t *testing.T) {
	evaltest.Run(t, []evaltest.Case{{
		Name: "modules inherit or are passed a configuration",
		Source: `
			variable "region" { default = "r1" }
			provider "aws" { region = var.region }
			provider "aws" {
				alias  = "west"
				region = "r2"
			}
			module "inherits" { source = "./m" }
			module "passed" {
				source    = "./m"
				providers = { aws = aws.west }
			}
			-- m/main.tf --
			provider "aws" {}
			resource "aws_vpc" "a" {}`,
		Want: `
			module.inherits.aws_vpc.a {} in aws(r1)
			module.passed.aws_vpc.a {} in aws.west(r2)
			input var.region
			inlined var.region`,
	}, {
		Name: "a resource's own region moves it",
		Source: `
			provider "aws" { region = "r1" }
			resource "aws_vpc" "home" { region = "r1" }
			resource "aws_vpc" "moved" { region = "r2" }
			resource "aws_vpc" "typo" { provider = aws.nosuch }`,
		Want: `
			aws_vpc.home {} in aws(r1)
			aws_vpc.moved {} in aws.r2(r2)
			aws_vpc.typo {} in aws.nosuch()
			warning unknown-provider aws_vpc.typo provider`,
	}, {
		Name: "a configuration that needs itself",
		Source: `
			provider "aws" {
				region = data.aws_region.here.name
			}
			data "aws_region" "here" {}`,
		With: func(r *eval.Request) {
			builtIn, _ := rules.Load(nil) // only a user's files can be faulty
			r.Hints = builtIn.Hints
		},
		Want: `error cycle provider.aws`,
	}})
}

func TestDataSources(t *testing.T) {
	const lookup = `
		variable "name" { default = "web" }
		data "x_image" "a" { name = var.name }
		output "o" { value = [data.x_image.a.id, data.x_image.a.owner, data.x_image.a.password] }`
	evaltest.Run(t, []evaltest.Case{{
		Name:   "without an answer it is a parameter",
		Source: lookup,
		Want: `
			output o = [data.x_image.a.id, data.x_image.a.owner, secret(data.x_image.a.password)]
			input data.x_image.a
			input var.name
			inlined var.name`,
	}, {
		Name:   "the user's answer wins over a plan's, and neither gives a secret",
		Source: lookup,
		With: func(r *eval.Request) {
			r.Data = evaltest.Answers(`{"data.x_image.a": {"id": "mine", "password": "p"}, "data.x_image.b": {}}`)
			r.PlanData = evaltest.Answers(`{"data.x_image.a": {"id": "planned", "owner": "them", "password": "p"}}`)
		},
		Want: `
			output o = ["mine", "them", secret(data.x_image.a.password)]
			input data.x_image.a
			input var.name
			inlined var.name
			warning unused-data data.x_image.b`,
	}, {
		Name: "read after a resource",
		Source: `
			resource "x_a" "a" { name = "n" }
			data "x_a" "by_id" { key = x_a.a.id }
			data "x_a" "by_name" { key = x_a.a.name }
			output "by_id" { value = data.x_a.by_id.size }
			output "by_name" { value = data.x_a.by_name.size }`,
		Want: `
			x_a.a {"name" = "n"}
			output by_id = opaque(data.x_a.by_id is looked up after x_a.a exists, which a template cannot do; refer to the resource itself, or answer it with --data)
			output by_name = data.x_a.by_name.size
			input data.x_a.by_name
			warning deferred-data data.x_a.by_name`,
	}, {
		Name: "an ephemeral value is secret",
		Source: `
			ephemeral "x_token" "t" {}
			resource "x_a" "a" { v = ephemeral.x_token.t.value }`,
		Want: `
			x_a.a {"v" = secret(ephemeral.x_token.t.value)}
			input ephemeral.x_token.t`,
	}})
}
