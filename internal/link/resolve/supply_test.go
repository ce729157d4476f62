package resolve_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/rules"
)

// These rules show each means that a supplier has. What their custom resources would do is beside the point.
var supplierRules = map[string]string{
	"data.aws_subnets": `, To: Custom::Subnets}
Helper:
  Kind: sleep
  Allow: [{Actions: [ec2:DescribeSubnets], On: '"*"'}]
Properties: {tags: Tags}
Attributes:
  ids: {Value: 'split(",", att("Ids"))'}
  id: {Value: region}`,
	"data.aws_sqs_queue": `, To: Custom::Queue}
Helper:
  Kind: sleep
  Allow: [{Actions: [sqs:GetQueueUrl], On: '"arn:${partition}:sqs:${region}:${account}:${self.name}"'}]
Properties: {name: Name}
Attributes: {url: Url, arn: Arn}`,
	"random_id": `}
Properties: {byte_length: {Only: [4], Harmless: the token has four bytes}}
Attributes:
  hex: {Value: 'stack_token'}`,
}

func supplied(t *testing.T, helpers bool, source string) convert.Root {
	t.Helper()
	var files []rules.File
	for from, rest := range supplierRules {
		files = append(files, rules.File{Name: from + ".yaml", Data: []byte("Version: 1\nResourceType: {From: " + from + rest)})
	}
	root := converttest.Root(t, source)
	var err error
	root.Rules, err = rules.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	root.Helpers = helpers
	return root
}

func parameterAt(t *testing.T, s report.Stack, address string) report.Parameter {
	t.Helper()
	i := slices.IndexFunc(s.Parameters, func(p report.Parameter) bool { return p.Address == address })
	if i < 0 {
		t.Fatalf("no parameter for %s among %+v", address, s.Parameters)
	}
	return s.Parameters[i]
}

const subnetUsers = `
data "aws_subnets" "all" { tags = { Tier = "web" } }
resource "aws_db_subnet_group" "g" {
  name       = "g-${data.aws_subnets.all.id}"
  subnet_ids = data.aws_subnets.all.ids
}
resource "aws_network_interface" "n" { subnet_id = element(data.aws_subnets.all.ids, 1) }
`

func TestALookUpNeedsHelpers(t *testing.T) {
	got := converttest.Run(t, supplied(t, false, subnetUsers))
	got.Complete()
	got.Says(diag.DataParameter, "--helpers")
	if !parameterAt(t, got.Stack, "data.aws_subnets.all.ids").Required || got.Added != nil {
		t.Errorf("got %+v and %+v", got.Parameters, got.Added)
	}
	// What follows from the arguments needs none.
	got.Has("Parameters/SubnetsAllId/Default", "''")
}

func TestAGivenParameterWinsOverTheLookUp(t *testing.T) {
	got := converttest.Run(t, supplied(t, true, subnetUsers))
	got.Complete()
	lookup := got.Added[0].LogicalID
	got.Has("Resources/aws_db_subnet_group.g/Properties/SubnetIds",
		"{'Fn::If':['NoSubnetsAllIds',{'Fn::Split':[',',{'Fn::GetAtt':['"+lookup+"','Ids']}]},{'Ref':'SubnetsAllIds'}]}")
	got.Has("Conditions/NoSubnetsAllIds", "{'Fn::Equals':[{'Fn::Join':['',{'Ref':'SubnetsAllIds'}]},'']}")
	got.Has("Resources/"+lookup+"/Condition", "'NoSubnetsAllIdsOrNoSubnetsAllIds1'")
	got.Has("Resources/"+lookup+"/Properties/ServiceToken", "{'Fn::GetAtt':['StackferryHelper','Arn']}")
	if slices.ContainsFunc(got.Parameters, func(p report.Parameter) bool { return p.Required }) {
		t.Errorf("got %+v", got.Parameters)
	}
	// Element 1 of a list of one is its first, so the list is written twice.
	if text := got.At(got.Template, "Resources", "aws_network_interface.n"); !strings.Contains(text, "'${Part1},${Part1}'") {
		t.Errorf("got %s", text)
	}
}

func TestAnArgumentThatTheRuleLacksStopsTheLookUp(t *testing.T) {
	got := converttest.Run(t, supplied(t, true, strings.Replace(subnetUsers, `{ tags = { Tier = "web" } }`, "{\nfilter {\nname = \"a\"\nvalues = [\"b\"]\n}\n}", 1)))
	got.Complete()
	got.Says(diag.DataParameter, "data.aws_subnets.all.filter is not carried over")
	if !parameterAt(t, got.Stack, "data.aws_subnets.all.ids").Required {
		t.Errorf("got %+v", got.Parameters)
	}
}

const deferredUsers = `
resource "aws_sqs_queue" "q" {}
resource "aws_sns_topic" "first" {}
data "aws_sqs_queue" "q" {
  name       = aws_sqs_queue.q.name
  depends_on = [aws_sns_topic.first]
}
output "url" { value = data.aws_sqs_queue.q.url }
`

func TestALookUpAfterAResourceHasNoParameter(t *testing.T) {
	got := converttest.Run(t, supplied(t, true, deferredUsers))
	got.Complete()
	lookup := got.Added[0].LogicalID
	got.Has("Outputs/Url/Value", "{'Fn::GetAtt':['"+lookup+"','Url']}")
	got.Has("Resources/"+lookup+"/Condition", "")
	if waits := got.At(got.Template, "Resources", lookup, "DependsOn"); !strings.Contains(waits, "aws_sns_topic.first") || !strings.Contains(waits, "HelperPolicy") {
		t.Errorf("it waits for %s", waits)
	}
	converttest.Run(t, supplied(t, false, deferredUsers)).Says(diag.Untranslatable, "--helpers")
}

const twoRegions = `
provider "aws" { region = "eu-west-1" }
provider "aws" {
  alias  = "us"
  region = "us-east-1"
}
resource "random_id" "r" { byte_length = 4 }
resource "aws_sqs_queue" "eu" { name = "q-${random_id.r.hex}" }
resource "aws_sqs_queue" "us" {
  provider = aws.us
  name     = "q-${random_id.r.hex}"
}
`

func TestAGeneratedValueIsOneValueInAllStacks(t *testing.T) {
	got := converttest.Run(t, supplied(t, false, twoRegions))
	got.Complete()
	if own := parameterAt(t, got.Stack, "random_id.r.hex"); own.Required {
		t.Errorf("the first stack has %+v", own)
	}
	if other := parameterAt(t, got.Result.Stacks[1], "random_id.r.hex"); other.From == nil || other.From.Template != got.Template {
		t.Errorf("the second stack has %+v", other)
	}
}

func TestWhatTheStackCannotKeepApartOrSecretIsAskedFor(t *testing.T) {
	for want, source := range map[string]string{
		"the same digits": `resource "random_id" "r" { byte_length = 4 }
			resource "random_id" "other" { byte_length = 4 }
			resource "aws_sqs_queue" "q" { name = "${random_id.r.hex}-${random_id.other.hex}" }`,
		"it is a secret": `resource "random_id" "r" { byte_length = 4 }
			resource "aws_iam_user_login_profile" "p" { user = "u" }
			resource "aws_elasticache_user" "u" {
			  user_id = "u"
			  user_name = "u"
			  engine = "redis"
			  access_string = "on"
			  passwords = [random_id.r.hex]
			}`,
	} {
		got := converttest.Run(t, supplied(t, false, source))
		got.Says(diag.DataParameter, want)
		if !parameterAt(t, got.Stack, "random_id.r.hex").Required {
			t.Errorf("got %+v", got.Parameters)
		}
	}
}

const pause = `
resource "aws_sqs_queue" "before" {}
resource "time_sleep" "wait" {
  create_duration = "90s"
  depends_on      = [aws_sqs_queue.before]
}
resource "aws_sqs_queue" "after" { depends_on = [time_sleep.wait] }
`

func TestAPauseIsACustomResource(t *testing.T) {
	got := converttest.Run(t, supplied(t, true, pause))
	got.Has("Resources/aws_sqs_queue.after/DependsOn", "['time_sleep.wait']")
	got.Has("Resources/time_sleep.wait/DependsOn", "['aws_sqs_queue.before']")
	got.Has("Resources/time_sleep.wait/Properties/CreateSeconds", "90")
	if slices.ContainsFunc(got.Diagnostics, func(d diag.Diagnostic) bool { return d.Severity != diag.Info }) {
		t.Errorf("got %+v", got.Diagnostics)
	}
	converttest.Run(t, supplied(t, false, pause)).Says(diag.External, "--helpers")
}

func TestSuppliedTemplatesAreValidWholeAndSplit(t *testing.T) {
	dir := t.TempDir()
	var files []string
	for _, limit := range []int{0, 3} {
		root := supplied(t, true, subnetUsers+deferredUsers+twoRegions+pause)
		root.Nesting.Resources = limit
		got := converttest.Run(t, root)
		got.Complete()
		for name, text := range got.Result.Files {
			file := filepath.Join(dir, strings.Repeat("split", limit), name)
			if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(file, text, 0o644); err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
	}
	testenv.Validate(t, "cloudformation", files...)
}
