package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/rules"
)

func convertData(t *testing.T, helpers bool, source string) converttest.Outcome {
	t.Helper()
	root := converttest.Root(t, source)
	root.Helpers = helpers
	return converttest.Run(t, root)
}

func needsInput(s report.Stack) bool {
	return slices.ContainsFunc(s.Parameters, func(p report.Parameter) bool { return p.Required })
}

func subnetIn(zone string) string {
	return `
		data "aws_availability_zones" "z" {}
		resource "aws_subnet" "s" {
			vpc_id            = "vpc-01234567"
			cidr_block        = "10.0.0.0/24"
			availability_zone = ` + zone + `
		}`
}

func TestHelpersMoveNoSubnet(t *testing.T) {
	for _, helpers := range []bool{false, true} {
		got := convertData(t, helpers, subnetIn("data.aws_availability_zones.z.names[1]"))
		got.Says(diag.StackDiffers, "default subnet")
		got.Has("Resources/aws_subnet.s/Properties/AvailabilityZone",
			"{'Fn::If':['NoAvailabilityZonesZNames1',{'Fn::Select':[1,{'Fn::GetAZs':''}]},{'Ref':'AvailabilityZonesZNames1'}]}")
	}
}

func TestZonesThatTheServiceCannotGiveNeedHelpers(t *testing.T) {
	first := subnetIn("data.aws_availability_zones.z.names[0]")
	for _, source := range []string{
		subnetIn("element(data.aws_availability_zones.z.names, 3)"),
		subnetIn(`join("", data.aws_availability_zones.z.names)`),
		strings.Replace(first, "{}", `{ exclude_names = ["eu-west-1a"] }`, 1),
		strings.Replace(first, "{}", "{\nfilter {\nname = \"zone-type\"\nvalues = [\"availability-zone\", \"local-zone\"]\n}\n}", 1),
	} {
		convertData(t, false, source).Says(diag.DataParameter, "--helpers")
		if got := convertData(t, true, source); needsInput(got.Stack) || got.Added == nil {
			t.Errorf("with helpers, %s gives %+v", source, got.Parameters)
		}
	}
}

func TestCountingZonesNamesTheWayOut(t *testing.T) {
	source := subnetIn("\"eu-west-1a\"\ncount = length(data.aws_availability_zones.z.names)")
	convertData(t, true, source).Says(diag.UnknownInstances, `--data 'data.aws_availability_zones.z={"names": [...]}'`)
}

func TestALookUpStaysInItsAccount(t *testing.T) {
	got := convertData(t, true, `
		provider "aws" {
			alias   = "other"
			region  = "us-east-1"
			profile = "other"
		}
		data "aws_acm_certificate" "c" {
			provider = aws.other
			domain   = "example.com"
		}
		resource "aws_sqs_queue" "q" { tags = { Certificate = data.aws_acm_certificate.c.arn } }`)
	got.Says(diag.DataParameter, "no stack of the root lies in its region and account")
}

func TestAPatternThatPythonReadsOtherwiseIsNotLookedUp(t *testing.T) {
	got := convertData(t, true, `
		data "aws_ami" "a" { name_regex = "^[[:alpha:]]+$" }
		resource "aws_launch_template" "t" { image_id = data.aws_ami.a.id }`)
	got.Complete()
	got.Says(diag.DataParameter, "regular expressions")
	if !needsInput(got.Stack) {
		t.Errorf("got %+v", got.Parameters)
	}
}

func TestARootDeviceNamesTheFlag(t *testing.T) {
	convertData(t, false, `
		resource "aws_instance" "i" {
			ami = "ami-01234567"
			root_block_device { volume_size = 40 }
		}`).Says(diag.Untranslatable, "--helpers")
}

func TestDefaultTagsTagAGroup(t *testing.T) {
	got := convertData(t, false, `
		provider "aws" {
			default_tags { tags = { Owner = "ops" } }
		}
		data "aws_default_tags" "all" {}
		resource "aws_autoscaling_group" "g" {
			min_size = 1
			max_size = 2
			dynamic "tag" {
				for_each = data.aws_default_tags.all.tags
				content {
					key                 = tag.key
					value               = tag.value
					propagate_at_launch = false
				}
			}
		}`)
	got.Complete()
	got.Has("Resources/aws_autoscaling_group.g/Properties/Tags", "[{'Key':'Owner','PropagateAtLaunch':false,'Value':'ops'}]")
}

func userRule(rest string) (*rules.Set, error) {
	text := "Version: 1\nResourceType: {From: data.aws_regions}\n" + rest
	return rules.Load([]rules.File{{Name: "mine.yaml", Data: []byte(text)}})
}

func TestAUsersRuleAnswersADataSource(t *testing.T) {
	set, err := userRule(`Known: {names: '["a", "b"]', nams: region}`)
	if err != nil {
		t.Fatal(err)
	}
	root := converttest.Root(t, `
		data "aws_regions" "r" {}
		resource "aws_sqs_queue" "q" {
			count = length(data.aws_regions.r.names)
			name  = data.aws_regions.r.names[count.index]
		}`)
	root.Rules = set
	converttest.Run(t, root).Has("Resources/aws_sqs_queue.q[1]/Properties/QueueName", "'b'")
	if faults := set.Check("data.aws_regions"); len(faults) != 1 || !strings.Contains(faults[0], "mine.yaml:3: the data source has no nams") {
		t.Errorf("got %q", faults)
	}
}

func TestKnownHasOnlyWhatTheSourceHas(t *testing.T) {
	for rest, want := range map[string]string{
		"Known: {names: helpers}":    `"helpers" is not a name in Known`,
		"Known: {names: ref()}":      "only Terraform's functions",
		"Answers: {acount: account}": `"acount" is no fact`,
	} {
		if _, err := userRule(rest); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", rest, err)
		}
	}
}

func TestExplainSaysWhichAttributesNeedHelpers(t *testing.T) {
	set, _ := rules.Load(nil)
	for name, want := range map[string]string{
		"data.aws_kms_alias":  "and: arn, id\nWith --helpers: target_key_arn, target_key_id\n",
		"data.aws_iam_policy": "otherwise with --helpers: arn, id, path\n",
		"data.aws_region":     "and: id, name, region\n",
	} {
		if text, _ := set.Explain(name); !strings.Contains(text, want) {
			t.Errorf("got %s", text)
		}
	}
}
