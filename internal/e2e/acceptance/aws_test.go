package acceptance

import (
	"archive/zip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

// probe is a resource whose Value is an expression.
func probe(name, value string) string {
	return fmt.Sprintf("resource \"aws_ssm_parameter\" %q {\n  name = %[1]q\n  type = \"String\"\n  value = %s\n}\n", name, value)
}

func (r *result) probes(want map[string]string) {
	r.t.Helper()
	for name, value := range want {
		r.has("aws_ssm_parameter."+name, "Properties.Value", value)
	}
}

func TestWebshopIsCompleteAndKeepsItsSecret(t *testing.T) {
	t.Parallel()
	shop := testenv.Shared(t, "corpus", "aws", "webshop")
	var templates []string
	for _, more := range [][]string{nil, {"--plan", filepath.Join(shop, "plan.json")}, {"--plan", filepath.Join(shop, "applied.json")}} {
		r := run(t, append([]string{"--repo", filepath.Join(shop, "src")}, more...)...).complete()
		r.hides("CANARY-webshop", base64.RawStdEncoding.EncodeToString([]byte("CANARY-webshop-")))
		r.has("module.storage.aws_s3_bucket.assets", "DeletionPolicy", "'Retain'")
		r.has("module.storage.aws_s3_bucket_versioning.assets", "Properties.VersioningConfiguration.Status", "'Enabled'")
		r.has("module.network.aws_nat_gateway.this[1]", "Properties.AllocationId", "{'Fn::GetAtt':['module.network.aws_eip.nat[1]','AllocationId']}")
		if templates = append(templates, r.path()); len(r.Resources) != 62 {
			t.Errorf("%d instances are listed", len(r.Resources))
		}
	}
	testenv.Validate(t, "cloudformation", templates...)
}

func TestAKnownPolicyDocumentIsTheProvidersByteForByte(t *testing.T) {
	dir := testenv.Shared(t, "corpus", "language", "inputs")
	var applied struct {
		Changes []struct {
			Address string
			Change  struct{ After map[string]any }
		} `json:"resource_changes"`
	}
	readJSON(t, filepath.Join(dir, "applied.json"), &applied)
	r := convert(t, `
data "aws_iam_policy_document" "trust" {
  statement {
    actions = ["sts:AssumeRole"]
    principals {
      type        = "Service"
      identifiers = ["ec2.amazonaws.com"]
    }
  }
}
`+probe("text", "data.aws_iam_policy_document.trust.json"))
	var want []byte
	for _, c := range applied.Changes {
		if c.Address == "aws_ssm_parameter.policy_known" {
			want, _ = json.Marshal(c.Change.After["insecure_value"])
		}
	}
	r.probes(map[string]string{"text": strings.ReplaceAll(string(want), `"`, "'")})
}

func TestRegionsAndCloudsGiveStacksInOrder(t *testing.T) {
	r := convert(t, `
provider "aws" {
  region = "us-east-1"
  default_tags { tags = { team = "a", tier = "low" } }
}
provider "aws" {
  alias  = "same"
  region = "us-east-1"
}
provider "aws" {
  alias  = "west"
  region = "us-west-2"
}
data "aws_region" "west" { provider = aws.west }
module "far" {
  source    = "./far"
  providers = { aws = aws.west }
}
resource "aws_sqs_queue" "near" { tags = { tier = "high" } }
resource "aws_sqs_queue" "also_near" { provider = aws.same }
resource "aws_sqs_queue" "moved" { region = "us-west-2" }
resource "alicloud_vpc" "other" { description = aws_sqs_queue.near.arn }
resource "google_thing" "none" { name = aws_sqs_queue.near.name }
`+probe("uses", `"${module.far.arn} ${data.aws_region.west.region}"`)+`
-- far/main.tf --
resource "aws_sns_topic" "this" {}
output "arn" { value = aws_sns_topic.this.arn }
`)
	var order []string
	for _, s := range r.stacks {
		order = append(order, fmt.Sprint(s.Order, " ", s.Template, " ", len(s.Resources)))
	}
	if slices.Sort(order); !slices.Equal(order, []string{"1 cloudformation-west/template.json 2", "2 cloudformation/template.json 4", "3 ros/template.json 1"}) {
		t.Errorf("the stacks are %q", order)
	}
	r.probes(map[string]string{"uses": "{'Fn::Sub':'${FarSnsTopicThisArn} us-west-2'}"})
	r.has("aws_sqs_queue.near", "Properties.Tags", "[{'Key':'team','Value':'a'},{'Key':'tier','Value':'high'}]")
	r.has("aws_sqs_queue.also_near", "Properties.Tags", "")
	if from := r.Parameters[0].From; from == nil || r.at(from.Template, "Outputs", from.Output, "Value") != "{'Ref':'module.far.aws_sns_topic.this'}" {
		t.Errorf("the parameter comes from %+v", from)
	}
	if r.resource("google_thing.none").Status != report.Unsupported || !slices.Contains(r.Edges, graph.Edge{From: addr.ParseInstance("google_thing.none"), Attribute: "name", To: addr.ParseInstance("aws_sqs_queue.near"), ToAttribute: "name"}) {
		t.Errorf("a provider with no target is not accounted for: %v", r.Edges)
	}
}

func TestHelperProvidersAndLookUps(t *testing.T) {
	source := `
resource "random_id" "suffix" { byte_length = 4 }
resource "random_password" "db" { length = 20 }
resource "aws_sqs_queue" "first" { name_prefix = "q-" }
resource "time_sleep" "wait" { depends_on = [aws_sqs_queue.first] }
resource "null_resource" "gate" { depends_on = [time_sleep.wait] }
resource "aws_sqs_queue" "second" { depends_on = [null_resource.gate] }
data "archive_file" "code" {
  type        = "zip"
  source_dir  = "${path.module}/code"
  output_path = "${path.cwd}/code.zip"
  excludes    = ["notes.txt"]
}
resource "aws_lambda_function" "f" {
  function_name    = "f"
  role             = "arn:aws:iam::123456789012:role/f"
  handler          = "index.handler"
  runtime          = "python3.13"
  filename         = data.archive_file.code.output_path
  source_code_hash = data.archive_file.code.output_base64sha256
}
data "template_file" "t" {
  template = "to $${queue}"
  vars     = { queue = aws_sqs_queue.first.arn }
}
data "cloudinit_config" "c" {
  gzip          = false
  base64_encode = false
  part { content = "hello" }
}
data "local_file" "notes" { filename = "code/notes.txt" }
data "terraform_remote_state" "net" { backend = "s3" }
data "aws_ami" "debian" { most_recent = true }
data "aws_ssm_parameter" "image" { name = "/aws/service/debian/release/12/latest/amd64" }
data "aws_vpc" "answered" {}
` + probe("random", `"b-${random_id.suffix.hex}"`) + probe("password", "random_password.db.result") + probe("template", "data.template_file.t.rendered") +
		probe("cloudinit", "data.cloudinit_config.c.rendered") + probe("file", "data.local_file.notes.content") + probe("ami", "data.aws_ami.debian.id") +
		probe("remote", "data.terraform_remote_state.net.outputs.vpc_id") + probe("image", "data.aws_ssm_parameter.image.value") +
		probe("answered", "cidrhost(data.aws_vpc.answered.cidr_block, 2)") + probe("folder", `"${basename(path.cwd)}/${terraform.workspace}"`) + `
-- code/index.py --
def handler(event, context): pass
-- code/notes.txt --
notes
`
	args := []string{"--data", `data.aws_vpc.answered={"cidr_block": "10.3.0.0/16"}`, "--workspace", "prod"}
	r := convert(t, source, args...).complete()
	r.probes(map[string]string{
		"random": "{'Fn::Sub':['b-${Part1}',{'Part1':{'Fn::If':['NoRandomIdSuffixHex'," +
			"{'Fn::Select':[0,{'Fn::Split':['-',{'Fn::Select':[2,{'Fn::Split':['/',{'Ref':'AWS::StackId'}]}]}]}]},{'Ref':'RandomIdSuffixHex'}]}}]}",
		"template": "{'Fn::Sub':'to ${aws_sqs_queue.first.Arn}'}", "file": `'notes\n'`,
		"remote": "{'Ref':'TerraformRemoteStateNetOutputsVpcId'}", "answered": "'10.3.0.2'", "folder": "'estate/prod'",
		"cloudinit": `'Content-Type: multipart/mixed; boundary=\'MIMEBOUNDARY\'\nMIME-Version: 1.0\r\n\r\n--MIMEBOUNDARY\r\nContent-Transfer-Encoding: 7bit\r\n` +
			`Content-Type: text/plain\r\nMime-Version: 1.0\r\n\r\nhello\r\n--MIMEBOUNDARY--\r\n'`,
	})
	r.has("aws_sqs_queue.second", "DependsOn", "['aws_sqs_queue.first']")
	for path, want := range map[[2]string]string{
		{"RandomPasswordDbResult", "NoEcho"}: "true", {"AmiDebianId", "Type"}: "'AWS::EC2::Image::Id'",
		{"SsmParameterImageValue", "Default"}: "'/aws/service/debian/release/12/latest/amd64'",
	} {
		if got := r.at(r.Template, "Parameters", path[0], path[1]); got != want {
			t.Errorf("%v is %s, not %s", path, got, want)
		}
	}
	if name := r.at(r.Template, "Resources", r.resource("aws_sqs_queue.first").LogicalID); !strings.Contains(name, "q-") || !strings.Contains(name, "AWS::StackId") {
		t.Errorf("name_prefix became %s", name)
	}
	archive, err := zip.OpenReader(filepath.Join(r.out, r.Assets[0]))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	r.has("aws_lambda_function.f", "Properties.Code", "'"+strings.TrimPrefix(r.Assets[0], "cloudformation/")+"'")
	if again := convert(t, source, args...); len(archive.File) != 1 || archive.File[0].Name != "index.py" || again.text(again.Assets[0]) != r.text(r.Assets[0]) {
		t.Errorf("the archive holds %d files, or differs from run to run", len(archive.File))
	}
	testenv.Validate(t, "cloudformation", r.path())
}

func TestWhatATemplateCannotDoIsAnError(t *testing.T) {
	r := convert(t, `
variable "size" {
  default = 9
  validation {
    condition     = var.size < 5
    error_message = "Too large."
  }
}
resource "aws_vpc" "a" {
  cidr_block = "10.0.0.0/16"
  provisioner "local-exec" { command = "true" }
}
data "aws_subnets" "inside" { tags = { vpc = aws_vpc.a.id } }
resource "aws_subnet" "bad" {
  vpc_id     = aws_vpc.a.id
  cidr_block = "REPLACE_ME"
}
`+probe("time", "timestamp()")+probe("path", "path.cwd")+probe("late", "data.aws_subnets.inside.ids[0]")+probe("dynamic", `"{{resolve:ssm:x}}"`))
	r.reports("var.size", "", "Too large.")
	r.reports("aws_vpc.a", "provisioner", "no provisioner")
	r.reports("aws_subnet.bad", "", "REPLACE_ME")
	for name, why := range map[string]string{"time": "each run", "path": "absolute path", "late": "looked up after aws_vpc.a"} {
		r.reports("aws_ssm_parameter."+name, "value", why)
	}
	r.reports("aws_ssm_parameter.dynamic", "", "dynamic reference")
	testenv.Validate(t, "cloudformation", r.path())
}

func TestOlderProvidersAndOpenTofuFiles(t *testing.T) {
	r := convert(t, `
terraform {
  required_providers {
    aws = { version = "~> 3.70" }
  }
}
resource "aws_s3_bucket" "b" {
  versioning { enabled = true }
}
resource "aws_alb" "lb" { subnets = ["subnet-0000000a", "subnet-0000000b"] }
resource "aws_db_instance" "db" {
  identifier        = "orders"
  engine            = "mysql"
  instance_class    = "db.t3.micro"
  allocated_storage = 20
  username          = "app"
  password          = "Made-up-pass-1"
}
moved {
  from = aws_s3_bucket.old
  to   = aws_s3_bucket.b
}
`+probe("id", "aws_db_instance.db.id")+probe("which", "local.which")+`
-- which.tf --
locals { which = "terraform" }
-- which.tofu --
locals { which = "tofu" }
`).complete()
	r.has("aws_s3_bucket.b", "Properties.VersioningConfiguration.Status", "'Enabled'")
	r.has("aws_alb.lb", "Type", "'AWS::ElasticLoadBalancingV2::LoadBalancer'")
	r.probes(map[string]string{"id": "'orders'", "which": "'tofu'"})
}

func TestNoFoldMakesACycle(t *testing.T) {
	notified := func(bucket string) *result {
		return convert(t, `
resource "aws_s3_bucket" "b" { `+bucket+` }
resource "aws_sqs_queue" "q" { tags = { from = aws_s3_bucket.b.arn } }
resource "aws_s3_bucket_notification" "n" {
  bucket = aws_s3_bucket.b.id
  queue {
    queue_arn = aws_sqs_queue.q.arn
    events    = ["s3:ObjectCreated:*"]
  }
}`)
	}
	named, unnamed := notified(`bucket = "named"`).complete(), notified("")
	named.has("aws_sqs_queue.q", "Properties.Tags", "[{'Key':'from','Value':{'Fn::Sub':'arn:${AWS::Partition}:s3:::named'}}]")
	named.has("aws_sqs_queue.q", "DependsOn", "")
	unnamed.reports("aws_s3_bucket_notification.n", "", "cycle")
	testenv.Validate(t, "cloudformation", named.path(), unnamed.path())
}

func TestDefaultTagsThatMissAnInstancesVolumesAreReported(t *testing.T) {
	r := convert(t, `
provider "aws" {
  default_tags { tags = { team = "a" } }
}
resource "aws_instance" "a" {
  ami           = "ami-0000000a"
  instance_type = "t3.nano"
}`)
	if !strings.Contains(fmt.Sprint(r.Diagnostics), "on the instance's volumes") {
		t.Errorf("the findings are %v", r.Diagnostics)
	}
}

func TestVariablesAreFoldedToFitTheQuota(t *testing.T) {
	var source string
	for i := range 201 {
		source += fmt.Sprintf("variable \"v%d\" { default = \"x\" }\n", i) + probe(fmt.Sprint("p", i), fmt.Sprint("var.v", i))
	}
	convert(t, source).complete().probes(map[string]string{"p200": "'x'"})
}

func TestLifecycleSettingsAreAccountedFor(t *testing.T) {
	r := convert(t, `
resource "aws_sns_topic" "trigger" {}
resource "aws_sqs_queue" "jobs" {
  lifecycle {
    create_before_destroy = true
    ignore_changes        = [tags]
    replace_triggered_by  = [aws_sns_topic.trigger.id]
  }
}`).complete()
	r.has("aws_sqs_queue.jobs", "DependsOn", "['aws_sns_topic.trigger']")
	said := map[string]diag.Severity{}
	for _, d := range r.Diagnostics {
		said[d.Attribute] = d.Severity
	}
	want := map[string]diag.Severity{"lifecycle.create_before_destroy": diag.Info, "lifecycle.ignore_changes": diag.Info, "lifecycle.replace_triggered_by": diag.Warning}
	if !maps.Equal(said, want) {
		t.Errorf("the report says %v, want %v", said, want)
	}
}

func TestWhatTerraformOrTheServiceWouldReadOtherwiseIsReported(t *testing.T) {
	r := convert(t, `
variable "text" { default = "{{resolve:ssm:/x}}" }
provider "aws" { region = "us-east-1" }
resource "aws_sns_topic" "both" {
  count    = 1
  for_each = toset(["a"])
}
resource "aws_sns_topic" "lost" { provider = aws.typo }
output "o" {
  value = 1
  precondition {
    condition     = var.text == ""
    error_message = "It must be empty."
  }
}
`+probe("dynamic", "var.text"))
	r.reports("aws_sns_topic.both", "for_each", "count too")
	r.reports("output.o", "", "It must be empty.")
	r.reports("aws_ssm_parameter.dynamic", "", "dynamic reference")
	if r.Stack = r.stacks[1]; !r.warns(diag.UnknownProvider) {
		t.Errorf("an alias with no block passes unremarked: %v", r.Diagnostics)
	}
}
