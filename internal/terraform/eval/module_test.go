package eval_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
)

// Types that start with x_ have no schema, so their arguments stay as they are written.

func TestInstances(t *testing.T) {
	evaltest.Run(t, []evaltest.Case{{
		Name: "count inlines its variable",
		Source: `
			variable "n" { default = 2 }
			resource "x_a" "a" {
				count = var.n
				index = count.index
			}
			output "ids" { value = x_a.a[*].id }`,
		Want: `
			x_a.a[0] {"index" = 0}
			x_a.a[1] {"index" = 1}
			output ids = [x_a.a[0].id, x_a.a[1].id]
			input var.n
			inlined var.n`,
	}, {
		Name: "for_each over another resource depends on it",
		Source: `
			resource "x_a" "a" { for_each = toset(["p.q"]) }
			resource "x_b" "b" {
				for_each = x_a.a
				key      = each.key
			}`,
		Want: `
			x_a.a["p.q"] {}
			x_b.b["p.q"] {"key" = "p.q"}
			edge x_b.b["p.q"] for_each -> x_a.a["p.q"]`,
	}, {
		Name: "enabled",
		Source: `
			resource "x_a" "off" {
				lifecycle { enabled = false }
			}
			resource "x_a" "on" {
				lifecycle { enabled = true }
			}
			output "off" { value = x_a.off }`,
		Want: `
			x_a.on {}
			output off = null`,
	}, {
		Name: "instances that cannot be told",
		Source: `
			variable "n" {}
			resource "x_a" "both" {
				count    = 1
				for_each = {}
			}
			resource "x_a" "list" { for_each = ["a"] }
			resource "x_a" "negative" { count = -1 }
			resource "x_a" "unset" { count = var.n }
			output "o" { value = x_a.unset }`,
		Want: `
			x_a.both unexpanded
			x_a.list unexpanded
			x_a.negative unexpanded
			x_a.unset unexpanded
			output o = opaque(the instances of x_a.unset are not known)
			input var.n
			error unknown-instances x_a.both for_each
			error unknown-instances x_a.list for_each
			error unknown-instances x_a.negative count
			error unknown-instances x_a.unset count`,
	}})
}

func TestReferences(t *testing.T) {
	evaltest.Run(t, []evaltest.Case{{
		Name: "two resources read each other's arguments",
		Source: `
			resource "x_a" "a" {
				name = "first"
				peer = x_a.b.name
			}
			resource "x_a" "b" {
				name = "second"
				peer = "${resource.x_a.a.id}/*"
			}`,
		Want: `
			x_a.a {"name" = "first", "peer" = "second"}
			x_a.b {"name" = "second", "peer" = concat(x_a.a.id, "/*")}
			edge x_a.a peer -> x_a.b name
			edge x_a.b peer -> x_a.a id`,
	}, {
		Name: "a cycle costs only its values",
		Source: `
			locals {
				a = local.b
				b = local.a
			}
			output "a" { value = local.a }
			output "fine" { value = 1 }`,
		Want: `
			output a = opaque(there is a cycle: local.a -> local.b -> local.a)
			output fine = 1`,
	}, {
		Name: "try does not pass over an undeclared name",
		Source: `
			locals { colour = 1 }
			output "o" { value = try(local.color, 2) }`,
		Want: `output o = opaque(local.color is not declared here (did you mean "colour"?))`,
	}, {
		Name: "an argument that the provider rewrites is read as a reference",
		Source: `
			resource "x_a" "a" { name = "Mixed" }
			output "o" { value = x_a.a.name }`,
		With: hints(graph.Hints{Rewritten: []string{"name"}}),
		Want: `
			x_a.a {"name" = "Mixed"}
			output o = x_a.a.name`,
	}, {
		Name: "depends_on reaches through modules and outputs",
		Source: `
			resource "x_a" "first" {}
			module "m" {
				source     = "./m"
				depends_on = [x_a.first]
			}
			resource "x_a" "last" { depends_on = [module.m.plain, x_a.missing] }
			resource "x_a" "reader" { v = module.m.late }
			-- m/main.tf --
			resource "x_a" "inner" {}
			output "plain" { value = 1 }
			output "late" {
				value      = 2
				depends_on = [x_a.inner]
			}`,
		Want: `
			x_a.first {}
			x_a.last {}
			x_a.reader {"v" = 2}
			module.m.x_a.inner {}
			edge module.m.x_a.inner depends_on -> x_a.first
			edge x_a.last depends_on -> module.m.x_a.inner
			edge x_a.reader v -> module.m.x_a.inner
			warning unknown-dependency  depends_on`,
	}})
}

func hints(h graph.Hints) func(*eval.Request) {
	return func(r *eval.Request) { r.Hints = func(string) graph.Hints { return h } }
}

func TestModules(t *testing.T) {
	evaltest.Run(t, []evaltest.Case{{
		Name: "arguments take the variable's type and defaults",
		Source: `
			module "m" {
				source   = "./m"
				for_each = { a = "1" }
				size     = { n = each.value }
				strict   = null
			}
			output "o" { value = module.m["a"].all }
			output "typo" { value = module.m["a"].al }
			-- m/main.tf --
			variable "size" { type = object({ n = number, unit = optional(string, "GB") }) }
			variable "strict" {
				default  = "kept"
				nullable = false
			}
			variable "missing" {}
			resource "x_a" "a" { v = var.missing }
			output "all" { value = [var.size, var.strict, path.module, terraform.workspace] }`,
		With: func(r *eval.Request) { r.Workspace = "prod" },
		Want: `
			module.m["a"].x_a.a {"v" = opaque(module.m["a"] is not given its variable missing)}
			output o = [{"n" = 1, "unit" = "GB"}, "kept", "m", "prod"]
			output typo = opaque(module.m["a"] has no output "al" (did you mean "all"?))
			info surroundings terraform.workspace`,
	}, {
		Name: "faults of a call",
		Source: `
			module "extra" {
				source = "./m"
				nosuch = 1
				labels {}
			}
			module "outside" { source = "../x" }
			module "remote" { source = "a/b/c" }
			module "self" { source = "./" }
			-- m/main.tf --
			variable "labels" {}`,
		Want: `
			error invalid-configuration module.extra nosuch
			error syntax module.extra labels
			error module-unavailable module.outside source
			error module-unavailable module.remote source
			error module-unavailable module.self source`,
	}, {
		Name: "an installed module wins over a fetched one",
		Source: `
			module "fetched" { source = "a/b/c" }
			module "installed" { source = "a/b/c" }
			-- .terraform/modules/modules.json --
			{"Modules": [{"Key": "installed", "Source": "a/b/c", "Dir": ".terraform/modules/installed"}]}
			-- .terraform/modules/installed/main.tf --
			resource "x_a" "from_init" {}
			-- cache/main.tf --
			resource "x_a" "from_cache" {}`,
		With: func(r *eval.Request) { r.Remote = func(config.Source) (string, error) { return "cache", nil } },
		Want: `
			module.fetched.x_a.from_cache {}
			module.installed.x_a.from_init {}`,
	}})
}

func TestLimits(t *testing.T) {
	const source = `
		module "m" { source = "./m" }
		-- m/main.tf --
		module "n" { source = "../n" }
		-- n/main.tf --
		resource "x_a" "a" { count = 4 }
		resource "x_a" "b" { ids = x_a.a[*].id }`
	for _, c := range []struct {
		setting, where string
		lower          func(*limits.Limits)
	}{
		{limits.Instances, "the count of module.m.module.n.x_a.a", func(l *limits.Limits) { l.Instances = 3 }},
		{limits.Instances, "the number of instances at module.m.module.n.x_a.a[2]", func(l *limits.Limits) { l.Instances = 5 }},
		{limits.ModuleDepth, "the depth of module.m.module.n", func(l *limits.Limits) { l.ModuleDepth = 1 }},
		{limits.Edges, "the number of dependencies at module.m.module.n.x_a.b", func(l *limits.Limits) { l.Edges = 2 }},
		{limits.TemplateBytes, "all that is configured up to module.m.module.n.x_a.b", func(l *limits.Limits) { l.TemplateBytes = 100 }},
	} {
		req := evaltest.Request(source)
		c.lower(&req.Limits)
		_, err := eval.Evaluate(req)
		tooMuch, ok := errors.AsType[*limits.Error](err)
		if !ok || !strings.Contains(tooMuch.Message, c.setting) || !strings.Contains(tooMuch.Message, c.where) {
			t.Errorf("got %v, not %s for %s", err, c.setting, c.where)
		}
	}
}
