package eval_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
)

func TestNoMadeUpPathReachesAValue(t *testing.T) {
	const refused = "refused"
	for expression, want := range map[string]string{
		`basename(path.cwd)`:                                  `"prod"`,
		`basename(dirname(dirname(path.cwd)))`:                `"infra"`,
		`basename(abspath("../../.."))`:                       `"team"`,
		`basename(abspath("${path.cwd}/../../../../../x"))`:   `"x"`,
		`trimprefix(path.cwd, abspath("../.."))`:              `"/envs/prod"`,
		`abspath("/a/../b")`:                                  `"/b"`,
		`path.cwd == ""`:                                      `false`,
		`endswith(path.cwd, "/prod")`:                         `true`,
		`fileset(abspath("."), "*.txt")`:                      `["a.txt"]`,
		`filemd5("${path.cwd}/a.txt") == filemd5("a.txt")`:    `true`,
		`templatefile("${path.cwd}/t.tpl", {d = path.cwd})`:   `"prod A\n"`,
		`try(file("${path.cwd}/gone"), "none")`:               `"none"`,
		`data.local_file.a.content`:                           `"A\n"`,
		`data.local_file.a.filename`:                          refused,
		`md5(data.local_file.a.filename)`:                     refused,
		`basename(abspath("../../../.."))`:                    refused,
		`basename(dirname(dirname(abspath("../.."))))`:        refused,
		`basename("${abspath("../../../..")}-x")`:             refused,
		`split("/", path.cwd)[1]`:                             refused,
		`length(split("/", path.cwd))`:                        refused,
		`length(path.cwd)`:                                    refused,
		`sha1(abspath(path.module))`:                          refused,
		`upper(path.cwd)`:                                     refused,
		`substr(path.cwd, 1, 4)`:                              refused,
		`replace(path.cwd, "/", "_")`:                         refused,
		`base64encode(path.cwd)`:                              refused,
		`jsonencode({ a = path.cwd })`:                        refused,
		`path.cwd == "/srv/team/infra/envs/prod" ? 1 : 2`:     refused,
		`startswith(path.cwd, "/home")`:                       refused,
		`strcontains(path.cwd, "home")`:                       refused,
		`length(regexall("home", path.cwd)) > 0`:              refused,
		`can(regex("home", path.cwd))`:                        refused,
		`keys({ (path.cwd) = 1 })`:                            refused,
		`[for k in toset([path.cwd]) : length(k)]`:            refused,
		`templatestring(local.template, { d = path.cwd })`:    refused,
		`try(file("${path.cwd}/../../../../../x"), "absent")`: refused,
	} {
		req := evaltest.Request(`
			-- envs/prod/main.tf --
			locals { template = "$${md5(d)}" }
			data "local_file" "a" { filename = "${path.cwd}/a.txt" }
			output "o" { value = ` + expression + ` }
			-- envs/prod/a.txt --
			A
			-- envs/prod/t.tpl --
			${basename(d)} ${file("${d}/a.txt")~}
			`)
		req.Root = "envs/prod"
		req.Name = "team/infra"
		v := evaltest.Evaluate(t, req).Outputs[0].Value
		got := v.String()
		if v.Find(value.Opaque) != nil {
			got = refused
		}
		if got != want {
			t.Errorf("%s gives %s, want %s", expression, evaltest.Text(v), want)
		}
	}
}

func TestAFolderWithNoNameIsNotGivenOne(t *testing.T) {
	g := evaltest.Evaluate(t, evaltest.Request(`output "o" { value = basename(path.cwd) }`))
	if v := g.Outputs[0].Value; v.Kind != value.Opaque {
		t.Errorf("got %s", v)
	}
}

func TestWorkspace(t *testing.T) {
	backend := func(header, argument string) string {
		return fmt.Sprintf("terraform {\n%s {\nworkspaces { %s }\n}\n}\n", header, argument)
	}
	const selected = "-- .terraform/environment --\nchosen\n"
	const remote = `backend "remote"`
	for _, c := range []struct {
		source, flag string
		env          config.Environment
		want         string
	}{
		{want: "default warning"},
		{source: selected, want: "chosen info"},
		{source: selected, env: config.Environment{Workspace: "set"}, want: "set info"},
		{source: selected, env: config.Environment{Workspace: "set"}, flag: "flag", want: "flag info"},
		{source: selected, env: config.Environment{DataDir: "data"}, want: "default warning"},
		{source: selected, env: config.Environment{SharedData: true, Selected: "far"}, want: "far info"},
		{source: "-- data/environment --\nmoved", env: config.Environment{DataDir: "data"}, want: "moved info"},
		{source: backend("cloud", `name = "app"`), want: "app info"},
		{source: backend("cloud", `name = "app"`) + selected, want: "chosen warning"},
		{source: backend("cloud", `tags = ["app"]`), want: "default warning"},
		{source: backend("cloud", `tags = ["app"]`) + selected, want: "chosen info"},
		{source: backend(remote, `name = "app"`), want: "app warning"},
		{source: backend(remote, `prefix = "app-"`) + selected, want: "chosen warning"},
		{source: backend("cloud", `name = "app"`) + "-- override.tf --\nterraform {\nbackend \"local\" {}\n}", want: "default warning"},
		{source: "-- b.tf.json --\n" + `{"terraform": {"cloud": {"workspaces": {"name": "app"}}}}`, want: "app info"},
	} {
		req := evaltest.Request("output \"o\" { value = terraform.workspace }\n" + c.source)
		req.Workspace = c.flag
		req.Environment = c.env
		g := evaltest.Evaluate(t, req)
		if got := g.Outputs[0].Value.Text + " " + string(g.Diagnostics[0].Severity); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestProvidersGoByAddress(t *testing.T) {
	evaltest.Run(t, []evaltest.Case{{
		Name: "each module has its own name for one provider",
		Source: `
			terraform {
				required_providers { top = { source = "registry.opentofu.org/hashicorp/aws" } }
			}
			provider "top" { region = "r1" }
			provider "top" {
				alias  = "far"
				region = "r2"
			}
			resource "aws_vpc" "bare" {}
			module "inherits" { source = "./m" }
			module "passed" {
				source    = "./m"
				providers = { inner = top.far }
			}
			-- m/main.tf --
			terraform {
				required_providers { inner = { source = "hashicorp/aws" } }
			}
			resource "aws_vpc" "bare" {}`,
		Want: `
			aws_vpc.bare {} in aws(r1)
			module.inherits.aws_vpc.bare {} in aws(r1)
			module.passed.aws_vpc.bare {} in aws.far(r2)`,
	}, {
		Name: "a name that stands for another provider",
		Source: `
			terraform {
				required_providers { aws = { source = "someone/aws" } }
			}
			provider "aws" { region = "r1" }
			resource "aws_vpc" "theirs" {}
			module "m" { source = "./m" }
			-- m/main.tf --
			resource "aws_vpc" "real" {}`,
		Want: `
			aws_vpc.theirs {} in someone/aws(r1)
			module.m.aws_vpc.real {}`,
	}, {
		Name: "a mistyped alias, with no default block",
		Source: `
			resource "aws_vpc" "own" { provider = aws.west }
			module "m" {
				source    = "./m"
				providers = { aws = aws.east }
			}
			-- m/main.tf --
			resource "aws_vpc" "passed" {}`,
		Want: `
			aws_vpc.own {}
			module.m.aws_vpc.passed {}
			warning unknown-provider module.m.aws_vpc.passed provider
			warning unknown-provider aws_vpc.own provider`,
	}, {
		Name: "instances of a provider",
		Source: `
			variable "unset" {}
			provider "aws" {
				alias    = "all"
				for_each = { a = "r1", b = "r1" }
				region   = each.value
				profile  = pathexpand("~/${each.key}")
				default_tags { tags = { Site = each.key } }
			}
			resource "aws_vpc" "each" {
				for_each = toset(["a", "b"])
				provider = aws.all[each.key]
			}
			resource "aws_vpc" "keyless" { provider = aws.all }
			resource "aws_vpc" "unknown" { provider = aws.all[var.unset] }
			resource "aws_vpc" "wrong" { provider = aws.all["c"] }`,
		Want: `
			aws_vpc.each["a"] {} tagged {"Site" = "a"} in aws.all-a(r1)
			aws_vpc.each["b"] {} tagged {"Site" = "b"} in aws.all-b(r1)
			aws_vpc.keyless unexpanded
			aws_vpc.unknown unexpanded
			aws_vpc.wrong unexpanded
			input var.unset
			error provider-instances aws_vpc.keyless provider
			error provider-instances aws_vpc.unknown provider
			error provider-instances aws_vpc.wrong provider`,
	}})
}

func TestTheLockFileWinsOverConstraints(t *testing.T) {
	for _, c := range []struct{ constraint, locked, want string }{
		{">= 3", "4.2.0", "identifier"},
		{"< 5", "", "identifier"},
		{"< 5", "5.1.0", "id"},
	} {
		source := fmt.Sprintf(`
			terraform {
				required_providers { cloud = { source = "hashicorp/aws", version = %q } }
			}
			module "m" { source = "./m" }
			output "o" { value = module.m.id }
			-- m/main.tf --
			resource "aws_db_instance" "d" {}
			output "id" { value = aws_db_instance.d.id }
			-- .terraform.lock.hcl --
			provider "registry.opentofu.org/hashicorp/aws" { version = %q }`, c.constraint, c.locked)
		got := evaltest.Evaluate(t, evaltest.Request(source)).Outputs[0].Value.String()
		if got != "module.m.aws_db_instance.d."+c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestLineEndsAreReportedWhereTheyMatter(t *testing.T) {
	const source = `
		locals {
			line = <<E
		one
		E
			unused = <<E
		two
		E
		}
		resource "x_a" "a" {
			count   = length(local.line) == 4 ? 1 : 2
			trimmed = trimspace(local.line)
			size    = length(split("\r", local.line))
		}
		resource "x_a" "b" { for_each = toset(split("\n", local.line)) }
		`
	evaltest.Run(t, []evaltest.Case{{
		Name:   "CRLF",
		Source: strings.ReplaceAll(source, "\n", "\r\n"),
		Want: `
			x_a.a[0] {"size" = 1, "trimmed" = "one"}
			x_a.b[""] {}
			x_a.b["one"] {}
			warning line-ends x_a.a[0] size
			warning line-ends x_a.b`,
	}, {
		Name:   "in a file of variables",
		Source: "variable \"v\" {}\noutput \"o\" { value = var.v }",
		With: func(r *eval.Request) {
			r.Assignments = []config.Assignment{{File: "a.tfvars", Value: []byte("v = <<E\r\nx\r\nE\r\n")}}
		},
		Want: `
			output o = var.v="x\n"
			input var.v
			warning line-ends output.o`,
	}})
}

func TestADamagedLockFileIsReported(t *testing.T) {
	g := evaltest.Evaluate(t, evaltest.Request(`
		resource "aws_vpc" "v" {}
		-- .terraform.lock.hcl --
		<<<<<<< ours`))
	if len(g.Diagnostics) != 1 || !strings.Contains(g.Diagnostics[0].Message, "run terraform init") {
		t.Errorf("the diagnostics are %+v", g.Diagnostics)
	}
}
