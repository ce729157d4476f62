package acceptance

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/model/diag"
)

// hubs gives, for each target, a hub and a module of ten resources that refer to it.
var hubs = map[string]struct {
	hub, spoke string
	quota      int
}{
	"ros": {`resource "alicloud_vpc" "hub" { cidr_block = "10.0.0.0/8" }
locals { hub = alicloud_vpc.hub.id }`, `resource "alicloud_security_group" "g" {
  count       = 10
  vpc_id      = var.hub
  description = var.note
}`, 200},
	"cloudformation": {`resource "aws_vpc" "hub" { cidr_block = "10.0.0.0/16" }
locals { hub = aws_vpc.hub.id }`, `resource "aws_route_table" "g" {
  count  = 10
  vpc_id = var.hub
  tags   = { note = var.note }
}`, 500},
	"heat": {`resource "openstack_networking_network_v2" "hub" {}
locals { hub = openstack_networking_network_v2.hub.id }`, `resource "openstack_networking_port_v2" "g" {
  count      = 10
  network_id = var.hub
  name       = var.note
}`, 1000},
}

func estate(target string, spokes int, more string) string {
	return fmt.Sprintf(`%s
variable "note" { default = "shared" }
module "spoke" {
  source = "./spoke"
  count  = %d
  hub    = local.hub
  note   = var.note
}
%s
-- spoke/main.tf --
variable "hub" {}
variable "note" {}
%s
`, hubs[target].hub, spokes, more, hubs[target].spoke)
}

// files returns the paths of the top template and of all that are nested in it.
func (r *result) files() []string {
	paths := []string{r.path()}
	for _, name := range r.Nested {
		paths = append(paths, filepath.Join(r.out, name))
	}
	return paths
}

func (r *result) warns(code diag.Code) bool {
	return slices.ContainsFunc(r.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == code })
}

const extraModule = `module "added" {
  source = "./spoke"
  hub    = local.hub
  note   = "new"
}`

func TestLargeEstatesSplitWithinQuotaAndStayPut(t *testing.T) {
	t.Parallel()
	for _, target := range []string{"ros", "cloudformation"} {
		r := convert(t, estate(target, 200, ""), "--template-url-prefix", "https://example.com/out").complete()
		perFile, perModule := map[string]int{}, map[string]string{}
		for _, listed := range r.Resources {
			perFile[listed.Template]++
			module, _, _ := strings.Cut(listed.Address, "].")
			if home := perModule[module]; home != "" && home != listed.Template {
				t.Errorf("%s is cut in two", module)
			}
			perModule[module] = listed.Template
		}
		if most := slices.Max(slices.Collect(maps.Values(perFile))); len(r.Resources) != 2001 || most > hubs[target].quota || r.warns(diag.Quota) {
			t.Errorf("%s: %d resources, at most %d in a template\n%s", target, len(r.Resources), most, r.terminal)
		}
		if got, want := r.at(r.Template, "Resources", "NestedStack2", "Properties", "TemplateURL"), "'https://example.com/out/"+target+"/stack-2.json'"; got != want {
			t.Errorf("the URL is %s, not %s", got, want)
		}
		testenv.Validate(t, target, r.files()...)

		again := convert(t, estate(target, 201, extraModule), "--previous", filepath.Join(r.out, "report.json")).complete()
		fresh, moved := convert(t, estate(target, 201, extraModule)), 0
		for id, home := range r.Placement {
			if again.Placement[id] != home {
				t.Errorf("%s moved from %s to %s", id, home, again.Placement[id])
			}
			if fresh.Placement[id] != home {
				moved++
			}
		}
		if moved == 0 {
			t.Error("nothing moves without --previous either, so this proves nothing")
		}
	}
}

func TestAStackThatOutgrowsItsQuotaKeepsWhatItHad(t *testing.T) {
	before := convert(t, estate("ros", 15, ""))
	after := convert(t, estate("ros", 25, ""), "--previous", filepath.Join(before.out, "report.json")).complete()
	for _, listed := range before.Resources {
		if got := after.resource(listed.Address).Template; got != before.Template {
			t.Errorf("%s moved to %s", listed.Address, got)
		}
	}
	if after.Nested == nil || after.warns(diag.Quota) || !after.warns(diag.TemplateURL) {
		t.Errorf("nested: %v\n%s", after.Nested, after.terminal)
	}
	testenv.Validate(t, "ros", after.files()...)
}

func TestHeatNestsAndSaysWhatNestingCannotLift(t *testing.T) {
	testenv.Validate(t, "heat", convert(t, estate("heat", 4, ""), "--max-stack-resources", "15").complete().path())
	if r := convert(t, estate("heat", 101, "")); !r.warns(diag.Quota) {
		t.Errorf("1,011 resources pass unremarked\n%s", r.terminal)
	}
}

func TestDependsOnSurvivesASplit(t *testing.T) {
	r := convert(t, `
resource "aws_sqs_queue" "a" { count = 3 }
resource "aws_sqs_queue" "b" {
  count      = 3
  depends_on = [aws_sqs_queue.a]
}`, "--max-stack-resources", "4").complete()
	if r.resource("aws_sqs_queue.a[2]").Template == r.resource("aws_sqs_queue.b[2]").Template {
		t.Fatal("nothing was split")
	}
	if got := r.at(r.Template, "Resources", "NestedStack2", "DependsOn"); got != "['NestedStack1']" {
		t.Errorf("the second stack waits for %s", got)
	}
}

func TestValuesOfOneNameStayApartBetweenStacks(t *testing.T) {
	r := convert(t, `resource "aws_sqs_queue" "filler" { count = 4 }`, "--max-stack-resources", "4", "--with", write(t, "more.yaml", `
Parameters:
  JobsArn: {Type: String}
Resources:
  Jobs: {Type: "AWS::SQS::Queue"}
  Xa: {Type: "AWS::SQS::Queue"}
  Xb: {Type: "AWS::SQS::Queue"}
  Xc: {Type: "AWS::SQS::Queue"}
  Zuser:
    Type: AWS::SSM::Parameter
    Properties: {Type: String, Value: !GetAtt Jobs.Arn, Description: !Ref JobsArn}
`)).complete()
	home := r.Placement["Zuser"]
	if home == r.Placement["Jobs"] || home == r.Template {
		t.Fatalf("nothing passes between stacks: %v", r.Placement)
	}
	if value, description := r.at(home, "Resources", "Zuser", "Properties", "Value"), r.at(home, "Resources", "Zuser", "Properties", "Description"); value == description {
		t.Errorf("an attribute and a parameter are both %s", value)
	}
	testenv.Validate(t, "cloudformation", r.files()...)
}

func TestWhatNamesItsStackStaysInTheTop(t *testing.T) {
	r := convert(t, `resource "aws_sqs_queue" "filler" { count = 5 }`, "--max-stack-resources", "4", "--with", write(t, "more.yaml", `
Resources:
  Named: {Type: "AWS::SQS::Queue", Properties: {QueueName: !Sub "${AWS::StackName}-jobs"}}
`)).complete()
	if home := r.Placement["Named"]; home != r.Template {
		t.Errorf("it is in %s, which has another name", home)
	}
}

func TestASecretAttributeIsNoOutput(t *testing.T) {
	source := `
provider "aws" { region = "us-east-1" }
provider "aws" {
  alias  = "west"
  region = "us-west-2"
}
resource "aws_iam_access_key" "ci" { user = "ci" }
resource "aws_sqs_queue" "filler" { count = 6 }
resource "aws_ssm_parameter" "kept" {
  name  = "key"
  type  = "String"
  value = aws_iam_access_key.ci.secret
  %s
}`
	split := convert(t, fmt.Sprintf(source, ""), "--max-stack-resources", "4").complete()
	apart := convert(t, fmt.Sprintf(source, "provider = aws.west"))
	apart.reports("aws_ssm_parameter.kept", "value", "not secret")
	for r, files := range map[*result][]string{split: split.Nested, apart: {apart.Template}} {
		for _, file := range files {
			if outputs := r.at(file, "Outputs"); strings.Contains(outputs, "SecretAccessKey") {
				t.Errorf("%s shows %s", file, outputs)
			}
		}
	}
	testenv.Validate(t, "cloudformation", split.files()...)
}

func TestLanguageCasesReplayWhenSplit(t *testing.T) {
	t.Parallel()
	var templates []string
	for _, src := range cases(t, "language", 8) {
		for _, limit := range []string{"3", "8"} {
			r := run(t, "--repo", src, "--max-stack-resources", limit)
			if out, err := exec.CommandContext(t.Context(), testenv.Shared(t, "tools", "replay"), r.out, filepath.Dir(src)).CombinedOutput(); err != nil || r.Nested == nil {
				t.Errorf("%s in stacks of %s: %v\n%s", src, limit, err, out)
			}
			if limit == "8" {
				templates = append(templates, r.files()...)
			}
		}
	}
	testenv.Validate(t, "cloudformation", templates...)
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}
