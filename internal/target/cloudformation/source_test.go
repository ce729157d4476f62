package cloudformation_test

import (
	"testing"

	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
	"github.com/stackferry/stackferry/rules"
)

func withRules(r *eval.Request) {
	builtIn, _ := rules.Load(nil) // only a user's files can be faulty
	r.Hints = builtIn.Hints
}

func TestPartitionFollowsTheRegion(t *testing.T) {
	var cases []evaltest.Case
	const unknownPrincipal = "data.aws_service_principal.s.name]\ninput data.aws_service_principal.s"
	for region, want := range map[string]string{
		"eu-west-1":      `partition="aws", dns_suffix="amazonaws.com", "ec2.amazonaws.com"]`,
		"cn-north-1":     `partition="aws-cn", dns_suffix="amazonaws.com.cn", ` + unknownPrincipal,
		"us-gov-west-1":  `partition="aws-us-gov", dns_suffix="amazonaws.com", ` + unknownPrincipal,
		"us-iso-east-1":  `partition, dns_suffix, ` + unknownPrincipal,
		"eusc-de-east-1": `partition, dns_suffix, ` + unknownPrincipal,
	} {
		cases = append(cases, evaltest.Case{
			Name: region,
			With: withRules,
			Source: `
				provider "aws" { region = "` + region + `" }
				data "aws_partition" "p" {}
				data "aws_service_principal" "s" { service_name = "ec2" }
				output "o" { value = [data.aws_partition.p.id, data.aws_partition.p.dns_suffix, data.aws_service_principal.s.name] }`,
			Want: "output o = [" + want,
		})
	}
	evaltest.Run(t, cases)
}

func TestDataSources(t *testing.T) {
	const identity = `
		data "aws_caller_identity" "me" {}
		output "o" { value = [data.aws_caller_identity.me.id, data.aws_caller_identity.me.arn] }`
	evaltest.Run(t, []evaltest.Case{{
		Name:   "the account is the stack's",
		Source: identity,
		With:   withRules,
		Want: `
			output o = [account, data.aws_caller_identity.me.arn]
			input data.aws_caller_identity.me`,
	}, {
		Name:   "an answer leaves it so, and gives its text",
		Source: identity,
		With: func(r *eval.Request) {
			withRules(r)
			r.Data = evaltest.Answers(`{"data.aws_caller_identity.me": {"account_id": "1", "id": "1"}}`)
			r.PlanData = evaltest.Answers(`{"data.aws_caller_identity.me": {"account_id": "2", "arn": "planned"}}`)
		},
		Want: `output o = [account="1", "planned"]`,
	}, {
		Name: "regions",
		With: withRules,
		Source: `
			provider "aws" { region = "eu-west-1" }
			data "aws_region" "here" {}
			data "aws_region" "named" { name = "us-east-1" }
			data "aws_region" "found" { endpoint = "e" }
			output "o" { value = [data.aws_region.here.name, data.aws_region.named.id, data.aws_region.found.name] }`,
		Want: `
			output o = [region="eu-west-1", "us-east-1", data.aws_region.found.name]
			input data.aws_region.found`,
	}, {
		Name: "a managed policy's id is its ARN, which is never empty",
		With: withRules,
		Source: `
			data "aws_iam_policy" "by_arn" { arn = "arn:p" }
			data "aws_iam_policy" "by_name" { name = "p" }
			output "o" { value = [data.aws_iam_policy.by_arn.id, data.aws_iam_policy.by_name.arn != ""] }`,
		Want: `
			output o = ["arn:p", true]
			input data.aws_iam_policy.by_name`,
	}, {
		Name: "default tags are those of the data source's own provider block",
		With: withRules,
		Source: `
			provider "aws" {
				default_tags { tags = { Team = "core" } }
			}
			provider "aws" { alias = "bare" }
			data "aws_default_tags" "t" {}
			data "aws_default_tags" "none" { provider = aws.bare }
			output "o" { value = [for key, text in merge(data.aws_default_tags.t.tags, { Tier = "web" }) : "${key}=${text}"] }
			output "p" { value = length(data.aws_default_tags.none.tags) }`,
		Want: `
			output o = ["Team=core", "Tier=web"]
			output p = 0`,
	}})
}

func TestZoneNamesStartWithTheRegion(t *testing.T) {
	g := evaltest.Evaluate(t, evaltest.Request(`
		provider "aws" { region = "eu-west-1" }
		data "aws_availability_zones" "z" {}
		output "ids" { value = data.aws_availability_zones.z.zone_ids }
		output "names" { value = data.aws_availability_zones.z.names }`))
	if ids, names := g.Outputs[0].Value.Prefix(), g.Outputs[1].Value.Prefix(); ids != "" || names != "eu-west-1" {
		t.Errorf("ids start with %q and names with %q", ids, names)
	}
}

func TestResources(t *testing.T) {
	database := func(version string) string {
		return `
			provider "aws" { version = "` + version + `" }
			module "m" { source = "./m" }
			output "o" { value = module.m.id }
			-- m/main.tf --
			resource "aws_db_instance" "a" {}
			output "id" { value = aws_db_instance.a.id }`
	}
	evaltest.Run(t, []evaltest.Case{{
		Name:   "a database's id before version 5",
		Source: database("~> 4.0"),
		Want:   "module.m.aws_db_instance.a {}\noutput o = module.m.aws_db_instance.a.identifier",
	}, {
		Name:   "a database's id from version 5",
		Source: database("~> 5.0"),
		Want:   "module.m.aws_db_instance.a {}\noutput o = module.m.aws_db_instance.a.id",
	}, {
		Name: "default tags go to the types that take tags",
		Source: `
			provider "aws" {
				default_tags { tags = { a = 1, b = 1, none = null } }
			}
			resource "aws_route" "r" {}
			resource "aws_vpc" "v" { tags = { b = 2 } }
			output "o" { value = aws_vpc.v.tags_all }`,
		Want: `
			aws_route.r {}
			aws_vpc.v {"tags" = {"b" = "2"}} tagged {"a" = "1", "b" = "1"}
			output o = {"a" = "1", "b" = "2"}`,
	}})
}
