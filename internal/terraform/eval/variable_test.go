package eval_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
)

func TestVariables(t *testing.T) {
	evaltest.Run(t, []evaltest.Case{{
		Name: "what can be a parameter",
		Source: `
			variable "commas" { default = ["a,b"] }
			variable "empty" { default = "" }
			variable "list" { default = ["a", "b"] }
			variable "map" { default = { a = 1 } }
			variable "object" { type = object({ a = string }) }
			variable "text" { default = "t" }
			output "o" { value = [var.commas, var.empty, var.list, var.map, var.object, var.text] }`,
		Want: `
			output o = [["a,b"], "", var.list=["a", "b"], {"a" = 1}, {"a" = var.object.a}, var.text="t"]
			input var.commas
			input var.empty
			input var.list
			input var.map
			input var.object
			input var.text`,
	}, {
		Name: "a use inlines a variable, and a validation does not",
		Source: `
			variable "env" {
				default = "qa"
				validation { condition = contains(["dev", "prod"], var.env) }
			}
			variable "name" { default = "n" }
			output "o" { value = [var.env, upper(var.name)] }`,
		Want: `
			output o = [var.env="qa", "N"]
			input var.env dev|prod
			input var.name
			inlined var.name
			error validation var.env`,
	}, {
		Name: "each source of values wins over those before it",
		Source: `
			variable "a" { default = "default" }
			variable "b" {}
			variable "c" {}
			variable "d" {}
			variable "e" {}
			variable "f" { type = list(string) }
			output "o" { value = [var.a, var.b, var.c, var.d, var.e, var.f] }
			-- terraform.tfvars --
			a = "tfvars"
			b = "tfvars"
			-- a.auto.tfvars.json --
			{"b": "${auto}", "c": "auto"}`,
		With: func(r *eval.Request) {
			r.PlanVariables = evaltest.Answers(`{"c": "plan", "d": "plan"}`)
			r.Assignments = []config.Assignment{
				{File: "x.tfvars", Value: []byte("d = \"file\"\ne = \"file\"")},
				{Name: "e", Value: []byte(`["text"]`)},
				{Name: "f", Value: []byte(`["parsed"]`)},
				{Name: "nosuch"},
			}
		},
		Want: `
			output o = [var.a="tfvars", var.b="${auto}", var.c="plan", var.d="file", var.e="[\"text\"]", var.f=["parsed"]]
			input var.a
			input var.b
			input var.c
			input var.d
			input var.e
			input var.f
			warning unused-variable var.nosuch`,
	}})
}

func TestSecrets(t *testing.T) {
	evaltest.Run(t, []evaltest.Case{{
		Name: "a literal is hidden in uses that come before the secret one",
		Source: `
			resource "x_a" "a" { script = "login Hunter2-x now" }
			resource "x_a" "b" {
				count    = 2
				password = "Hunter2-x"
			}`,
		Want: `
			x_a.a {"script" = concat("login ", secret(x_a.b.password), " now")}
			x_a.b[0] {"password" = secret(x_a.b.password)}
			x_a.b[1] {"password" = secret(x_a.b.password)}
			input x_a.b.password
			hidden main.tf:1
			hidden main.tf:4`,
	}, {
		Name: "a variable that reaches a secret argument loses its default",
		Source: `
			variable "v" { default = "Hunter2-x" }
			resource "x_a" "a" { key = var.v }
			output "o" { value = var.v }`,
		With: hints(graph.Hints{Secret: []string{"key"}}),
		Want: `
			x_a.a {"key" = secret(var.v)}
			output o = secret(var.v)
			input var.v
			hidden main.tf:1`,
	}, {
		Name: "only the secret member of a structure is hidden",
		Source: `
			variable "db" {}
			resource "x_a" "a" {
				user             = var.db.user
				password         = var.db.pass
				require_password = true
			}
			-- terraform.tfvars --
			db = { user = "admin", pass = "Hunter2-x" }`,
		Want: `
			x_a.a {"password" = secret(var.db.pass), "require_password" = true, "user" = "admin"}
			input var.db`,
	}, {
		Name: "the text around a declared secret is not secret",
		Source: `
			variable "p" { sensitive = true }
			resource "x_a" "a" { secret_string = "user:${var.p}@host" }`,
		Want: `
			x_a.a {"secret_string" = concat("user:", secret(var.p), "@host")}
			input var.p`,
	}, {
		Name: "sensitive(), a module's variable and a provider's credentials",
		Source: `
			provider "aws" { secret_key = "Provider-1" }
			module "m" {
				source = "./m"
				v      = "Passed-22"
			}
			output "o" { value = [sensitive("Marked-333"), "Provider-1", "Passed-22"] }
			-- m/main.tf --
			variable "v" { sensitive = true }`,
		Want: `
			output o = [secret(sensitive.main.tf:6), secret(provider.aws.secret_key), secret(module.m.var.v)]
			input module.m.var.v
			input provider.aws.secret_key
			input sensitive.main.tf:6
			hidden main.tf:1
			hidden main.tf:4
			hidden main.tf:6`,
	}})
}

func TestProseIsRedacted(t *testing.T) {
	g := evaltest.Evaluate(t, evaltest.Request(`
		variable "v" { description = "not Hunter2-x" }
		resource "x_a" "a" { password = "Hunter2-x" }
		output "o" {
			description = "nor Hunter2-x"
			value       = var.v
		}`))
	got := []string{g.Inputs[0].Description, g.Outputs[0].Description}
	if diff := cmp.Diff([]string{"not (hidden)", "nor (hidden)"}, got); diff != "" {
		t.Error(diff)
	}
}
