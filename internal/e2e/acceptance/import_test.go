package acceptance

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	tfstate "github.com/stackferry/stackferry/internal/terraform/state"
)

// checkKit holds every step against the schema and the state. It returns the
// identifiers by logical id, and the templates for the validator.
func (r *result) checkKit(planFile string) (map[string]map[string]string, []string) {
	t := r.t
	t.Helper()
	data, err := os.ReadFile(planFile)
	if err != nil {
		t.Fatal(err)
	}
	p, err := plan.Read(data, planFile, limits.Default())
	if err != nil || r.Import == nil {
		t.Fatalf("no kit: %v\n%s", err, r.terminal)
	}
	state, _ := tfstate.FromPlan(p)
	owners := map[string]string{}
	for _, listed := range r.Resources {
		for _, id := range append([]string{listed.LogicalID}, listed.Parts...) {
			if listed.LogicalID == template.LogicalID(listed.Address, "") { // not folded
				owners[id] = listed.Address
			}
		}
	}
	identifiers, templates, sofar := map[string]map[string]string{}, r.files(), map[string]int{}
	for _, step := range r.Import.Steps {
		var list []struct {
			ID         string          `json:"LogicalResourceId"`
			Type       string          `json:"ResourceType"`
			Identifier json.RawMessage `json:"ResourceIdentifier"`
		}
		var doc struct {
			Resources map[string]struct{ Type, DeletionPolicy string }
			Outputs   any
		}
		templates = append(templates, filepath.Join(r.out, step.Template))
		readJSON(t, filepath.Join(r.out, step.Resources), &list)
		readJSON(t, filepath.Join(r.out, step.Template), &doc)
		if sofar[step.Stack] += len(list); len(list) > 200 || doc.Outputs != nil || len(doc.Resources) != sofar[step.Stack] {
			t.Errorf("%s imports %d, holds %d, and has the outputs %v", step.Template, len(list), len(doc.Resources), doc.Outputs)
		}
		for _, item := range list {
			var text string
			if json.Unmarshal(item.Identifier, &text) == nil { // ROS takes JSON text
				item.Identifier = []byte(text)
			}
			var keys map[string]string
			if err := json.Unmarshal(item.Identifier, &keys); err != nil {
				t.Fatal(err)
			}
			identifiers[item.ID] = keys
			if want := schema.Open(r.Target).Type(item.Type).Identifier; !slices.Equal(slices.Sorted(maps.Keys(keys)), slices.Sorted(slices.Values(want))) {
				t.Errorf("%s has the keys %v, not %v", item.ID, keys, want)
			}
			if held := doc.Resources[item.ID]; held.Type != item.Type || held.DeletionPolicy != "Retain" {
				t.Errorf("%s is %+v in %s", item.ID, held, step.Template)
			}
			for key, val := range keys {
				if owner := owners[item.ID]; owner != "" && key != "AttachmentType" && !strings.Contains(state[owner].String(), value.Str(val).String()) {
					t.Errorf("the %s of %s is %q, which its state does not hold", key, owner, val)
				}
			}
		}
	}
	for id := range r.Homes() {
		left := slices.ContainsFunc(r.Import.NotImportable, func(n report.NotImportable) bool { return n.LogicalID == id })
		if left == (identifiers[id] != nil) {
			t.Errorf("%s must be either imported or listed as not importable", id)
		}
	}
	return identifiers, templates
}

func (r *result) text(name string) string {
	r.t.Helper()
	data, err := os.ReadFile(filepath.Join(r.out, name))
	if err != nil {
		r.t.Fatal(err)
	}
	return string(data)
}

// shellBlocks returns the runbook's blocks of commands, each checked for its syntax.
func (r *result) shellBlocks() []string {
	r.t.Helper()
	var blocks []string
	for _, rest := range strings.Split(r.text(r.Import.Runbook), "```sh\n")[1:] {
		block, _, _ := strings.Cut(rest, "```")
		if out, err := exec.Command(testenv.Program(r.t, "sh"), "-n", "-c", block).CombinedOutput(); err != nil {
			r.t.Errorf("%s\n%s", out, block)
		}
		blocks = append(blocks, block)
	}
	return blocks
}

// withRealCaller unpacks a plan, and spells the caller's ARN as AWS does. The emulator
// puts a user under sts; a kit rightly keeps that live value, and cfn-lint 1.51 refuses it.
func withRealCaller(t *testing.T, zipped string) string {
	t.Helper()
	data, err := os.ReadFile(zipped)
	if err != nil {
		t.Fatal(err)
	}
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if data, err = io.ReadAll(reader); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "applied.json")
	data = bytes.ReplaceAll(data, []byte("arn:aws:sts::123456789012:user/"), []byte("arn:aws:iam::123456789012:user/"))
	if err := os.WriteFile(file, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAppliedPlansGiveImportKits(t *testing.T) {
	t.Parallel()
	shop := testenv.Shared(t, "corpus", "aws", "webshop")
	applied := filepath.Join(shop, "applied.json")
	args := []string{"--repo", filepath.Join(shop, "src"), "--plan", applied, "--import"}
	r := run(t, args...).complete()
	r.hides("CANARY-webshop")
	r.shellBlocks()
	identifiers, templates := r.checkKit(applied)
	if route := identifiers[r.resource("module.network.aws_route_table.public").Parts[0]]; route["CidrBlock"] != "0.0.0.0/0" || !strings.HasPrefix(route["RouteTableId"], "rtb-") {
		t.Errorf("the inline route is %v", route)
	}
	if name := r.at(r.Template, "Resources", r.resource("module.web.aws_security_group.app").LogicalID, "Properties", "GroupName"); !strings.HasPrefix(name, "'webshop-prod-app-20") {
		t.Errorf("a generated name is not pinned: %s", name)
	}
	r.has("module.web.aws_security_group.app", "Properties.VpcId", "{'Ref':'module.network.aws_vpc.this'}")
	removed := r.text(r.Import.Removed)
	if !strings.Contains(removed, "from = module.storage.aws_s3_bucket_versioning.assets\n") || strings.Contains(removed, "alb_http") || strings.Count(removed, "from =") != strings.Count(removed, "destroy = false") {
		t.Errorf("removed.tf is:\n%s", removed)
	}

	nested := run(t, append(args, "--max-stack-resources", "30")...).complete()
	nested.shellBlocks()
	_, more := nested.checkKit(applied)
	if last := nested.Import.Steps[len(nested.Import.Steps)-1]; last.Stack != "" || !strings.Contains(nested.text(last.Resources), "AWS::CloudFormation::Stack") {
		t.Errorf("the last step is %+v", last)
	}
	templates = append(templates, more...)

	for _, name := range []string{"vpc-simple", "vpc-complete", "sg-http", "iam-role", "sns-sqs-fanout"} {
		applied := withRealCaller(t, testenv.Shared(t, "corpus", "aws", name, "applied.json.gz"))
		_, more := run(t, "--plan", applied, "--import").checkKit(applied)
		templates = append(templates, more...)
	}
	testenv.Validate(t, "cloudformation", templates...)
}

// appliedPlan writes a plan in which each address has the given action and attributes.
func appliedPlan(t *testing.T, instances map[string][2]string) string {
	t.Helper()
	var changes []string
	for _, address := range slices.Sorted(maps.Keys(instances)) {
		before, after := instances[address][1], instances[address][1]
		switch instances[address][0] {
		case "create":
			before = "null"
		case "delete":
			after = "null"
		}
		_, name, _ := strings.Cut(addr.WithoutKeys(address), ".")
		changes = append(changes, fmt.Sprintf(`{"address":%q,"mode":"managed","type":%q,"name":%q,"change":{"actions":[%q],"before":%s,"after":%s}}`,
			address, addr.ParseInstance(address).Type(), name, instances[address][0], before, after))
	}
	return write(t, "plan.json", `{"format_version":"1.2","planned_values":{"root_module":{}},"configuration":{"root_module":{}},"resource_changes":[`+strings.Join(changes, ",")+"]}")
}

func TestROSImport(t *testing.T) {
	applied := appliedPlan(t, map[string][2]string{
		"random_id.suffix":                    {"no-op", `{"id":"q80","hex":"abcd","byte_length":2}`},
		"alicloud_vpc.main":                   {"no-op", `{"id":"vpc-1","cidr_block":"172.16.0.0/12","vpc_name":"net-abcd"}`},
		`alicloud_vswitch.zone["it's"]`:       {"no-op", `{"id":"vsw-1","vpc_id":"vpc-1","cidr_block":"172.16.1.0/24","zone_id":"cn-hangzhou-h"}`},
		"alicloud_security_group.web":         {"no-op", `{"id":"sg-1","vpc_id":"vpc-1","security_group_type":"enterprise"}`},
		"alicloud_security_group_rule.egress": {"no-op", `{"id":"sg-1:egress","type":"egress","ip_protocol":"all","cidr_ip":"10.0.0.0/8","security_group_id":"sg-1"}`},
	})
	r := convert(t, `
resource "random_id" "suffix" { byte_length = 2 }
resource "alicloud_vpc" "main" { vpc_name = "net-${lower(random_id.suffix.hex)}" }
resource "alicloud_vswitch" "zone" {
  for_each   = toset(["it's"])
  vpc_id     = alicloud_vpc.main.id
  cidr_block = "172.16.1.0/24"
  zone_id    = "cn-hangzhou-h"
}
resource "alicloud_security_group" "web" { vpc_id = alicloud_vpc.main.id }
resource "alicloud_security_group_rule" "egress" {
  type              = "egress"
  ip_protocol       = "all"
  cidr_ip           = "10.0.0.0/8"
  security_group_id = alicloud_security_group.web.id
}`, "--plan", applied, "--import").complete()
	identifiers, templates := r.checkKit(applied)
	if got := identifiers[r.resource(`alicloud_vswitch.zone["it's"]`).LogicalID]; got["VSwitchId"] != "vsw-1" || len(identifiers) != 3 {
		t.Errorf("the identifiers are %v", identifiers)
	}
	r.has("alicloud_vpc.main", "Properties.VpcName", "'net-abcd'")
	r.has("alicloud_security_group.web", "Properties.SecurityGroupType", "'enterprise'")
	r.has("alicloud_security_group.web", "Properties.VpcId", vpcID)
	if blocks := r.shellBlocks(); !strings.Contains(blocks[len(blocks)-1], `terraform state rm 'alicloud_vswitch.zone["it'\''s"]'`) {
		t.Errorf("the commands for old versions are:\n%s", blocks[len(blocks)-1])
	}
	testenv.Validate(t, "ros", templates...)
}

func TestStepsHoldAtMost200InDependencyOrder(t *testing.T) {
	t.Parallel()
	instances := map[string][2]string{"aws_vpc.z": {"no-op", `{"id":"vpc-00000001","cidr_block":"10.0.0.0/16"}`}}
	for i := range 250 {
		instances[fmt.Sprintf("aws_route_table.t[%d]", i)] = [2]string{"no-op", fmt.Sprintf(`{"id":"rtb-%d","vpc_id":"vpc-00000001"}`, i)}
	}
	applied := appliedPlan(t, instances)
	r := convert(t, `
resource "aws_vpc" "z" { cidr_block = "10.0.0.0/16" }
resource "aws_route_table" "t" {
  count  = 250
  vpc_id = aws_vpc.z.id
}`, "--plan", applied, "--import").complete()
	_, templates := r.checkKit(applied)
	if len(r.Import.Steps) != 2 {
		t.Errorf("the steps are %v", r.Import.Steps)
	}
	testenv.Validate(t, "cloudformation", templates...)
}

func TestWhatWouldBeReplacedIsAnError(t *testing.T) {
	r := convert(t, `
resource "aws_vpc" "drifted" {
  cidr_block = "10.0.0.0/16"
  lifecycle { ignore_changes = [cidr_block] }
}
resource "aws_vpc" "edited" { cidr_block = "10.1.0.0/16" }
resource "aws_sns_topic" "some" { count = 2 }
`, "--import", "--plan", appliedPlan(t, map[string][2]string{
		"aws_vpc.drifted":       {"no-op", `{"id":"vpc-1","cidr_block":"10.9.0.0/16"}`},
		"aws_vpc.edited":        {"no-op", `{"id":"vpc-2","cidr_block":"10.1.0.0/16"}`},
		"aws_sns_topic.some[0]": {"no-op", `{"id":"arn:aws:sns:us-east-1:123456789012:t","arn":"arn:aws:sns:us-east-1:123456789012:t","name":"terraform-1"}`},
		"aws_sns_topic.some[1]": {"create", `{}`},
		"aws_sns_topic.old":     {"delete", `{"id":"old"}`},
	}), "--constraints", write(t, "c.yaml", "constraints: [{scope: resource, operator: equals, target: aws_vpc.edited, property: CidrBlock, value: 10.2.0.0/16}]"))
	r.reports("aws_vpc.drifted", "cidr_block", "replaces the resource")
	r.reports("aws_vpc.edited", "", "would replace")
	r.reports("aws_sns_topic.some[1]", "", "still to create")
	r.has("aws_sns_topic.some[0]", "Properties.TopicName", "'terraform-1'")
	runbook := r.text(r.Import.Runbook)
	if !strings.Contains(r.terminal, "would delete it") || !strings.Contains(runbook, "Do not start yet") ||
		strings.Contains(r.text(r.Import.Removed), "aws_sns_topic") || strings.Count(runbook, "state rm 'aws_sns_topic.some[0]'") != 2 {
		t.Errorf("%s\n%s", r.terminal, runbook)
	}
}

func TestAPlanAloneReleasesEachBlockThatIsTakenWhole(t *testing.T) {
	r := run(t, "--import", "--plan", appliedPlan(t, map[string][2]string{
		"aws_vpc.main":         {"no-op", `{"id":"vpc-1","cidr_block":"10.0.0.0/16"}`},
		"aws_no_such_type.one": {"no-op", `{"id":"x"}`},
	}))
	if removed := r.text(r.Import.Removed); !strings.Contains(removed, "from = aws_vpc.main\n") || strings.Contains(removed, "no_such_type") {
		t.Errorf("removed.tf is:\n%s", removed)
	}
}

func TestHeatRefersToLiveResources(t *testing.T) {
	r := convert(t, `
resource "openstack_networking_network_v2" "a" {}
resource "openstack_networking_router_v2" "b" { depends_on = [openstack_networking_network_v2.a] }
`, "--import", "--plan", appliedPlan(t, map[string][2]string{
		"openstack_networking_network_v2.a": {"no-op", `{"id":"net-1"}`}, "openstack_networking_router_v2.b": {"no-op", `{"id":"router-1"}`},
	})).complete()
	r.has("openstack_networking_router_v2.b", "external_id", "'router-1'")
	if strings.Contains(r.text(r.Import.Removed), "from") || !strings.Contains(r.text(r.Import.Runbook), "does not manage") {
		t.Error("Terraform is told to forget what Heat does not manage")
	}
	testenv.Validate(t, "heat", r.path())
}

func TestImportSaysHowToMakeItsPlan(t *testing.T) {
	repo := filepath.Dir(write(t, "main.tf", `resource "aws_sns_topic" "a" {}`))
	unapplied := appliedPlan(t, map[string][2]string{"aws_sns_topic.a": {"create", "{}"}})
	for exit, more := range map[int][]string{2: nil, 1: {"--plan", unapplied}} {
		cmd := exec.Command(submit(t), append([]string{"--repo", repo, "--import", "--out", t.TempDir()}, more...)...)
		cmd.Env = append(os.Environ(), cacheSetting+"="+t.TempDir())
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != exit || !strings.Contains(string(out), "terraform show -json") {
			t.Errorf("exit %d\n%s", cmd.ProcessState.ExitCode(), out)
		}
	}
	if r := run(t, "--repo", repo, "--plan", appliedPlan(t, map[string][2]string{"aws_sns_topic.a": {"no-op", `{"id":"a"}`}})); !strings.Contains(fmt.Sprint(r.Diagnostics), "would duplicate") {
		t.Errorf("live resources pass unremarked: %v", r.Diagnostics)
	}
}

func TestAHashFromALocalIsAssumedInALivePlanAlone(t *testing.T) {
	const arn = "arn:aws:sns:us-east-1:123456789012:terraform-1"
	for name, want := range map[string]bool{"t-0cc175b9c0f1b6a831c399e269772661": true, "plain": false} {
		values := fmt.Sprintf(`{"id":%q,"arn":%[1]q,"display_name":%q}`, arn, name)
		r := run(t, "--plan", write(t, "plan.json", `{"format_version":"1.2","resource_changes":[{"address":"aws_sns_topic.t","mode":"managed",
"type":"aws_sns_topic","name":"t","change":{"actions":["no-op"],"before":`+values+`,"after":`+values+`}}],"configuration":{"root_module":{"resources":[
{"mode":"managed","type":"aws_sns_topic","name":"t","expressions":{"display_name":{"references":["local.name"]}}}]}}}`))
		if r.warns(diag.AssumedReference) != want {
			t.Errorf("%s: %v", name, r.Diagnostics)
		}
	}
}
