package acceptance

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

const queues = `
variable "team" { default = "books" }
resource "aws_sns_topic" "events" { display_name = var.team }
resource "aws_sqs_queue" "work" {
  count         = 1
  delay_seconds = 5
  tags          = { tier = "low", old = "yes" }
}
`

func TestAnOverlayFillsWhatNoRuleConverts(t *testing.T) {
	r := convert(t, queues+`
resource "aws_unheard_of" "thing" {}
resource "aws_ssm_parameter" "hashed" {
  name  = "/hashed"
  type  = "String"
  value = md5(aws_sns_topic.events.arn)
}
resource "aws_ssm_parameter" "user" {
  name  = "/user"
  type  = "String"
  value = aws_unheard_of.thing.arn
}`, "--with", write(t, "overlay.yaml", `
Parameters:
  Extra: {Type: String, Default: "no"}
Conditions:
  Wanted: !Equals [!Ref Extra, "yes"]
Resources:
  aws_unheard_of.thing:
    Type: AWS::SQS::Queue
  aws_ssm_parameter.hashed:
    Type: AWS::SSM::Parameter
    Properties:
      Value: !Sub "${Team}-by-hand"
  Alarm:
    Type: AWS::SNS::Subscription
    Properties:
      TopicArn: !Ref aws_sns_topic.events
      Protocol: email
      Endpoint: !If [Wanted, a@example.com, b@example.com]
Outputs:
  aws_unheard_of.thing.arn:
    Value: !GetAtt [aws_unheard_of.thing, Arn]
`)).complete()
	r.has("aws_ssm_parameter.hashed", "Properties.Value", "{'Fn::Sub':'${Team}-by-hand'}")
	r.has("aws_ssm_parameter.user", "Properties.Value", "{'Fn::GetAtt':['aws_unheard_of.thing','Arn']}")
	if got := r.at(r.Template, "Resources", "Alarm", "Properties", "TopicArn"); got != "{'Ref':'aws_sns_topic.events'}" || len(r.Added) != 1 {
		t.Errorf("the added resource refers to %s; added: %v", got, r.Added)
	}
	testenv.Validate(t, "cloudformation", r.path())
}

func TestAnOverlayThatContradictsTheSourceFailsTheRoot(t *testing.T) {
	overlay := write(t, "overlay.yaml", "Resources:\n  aws_sqs_queue.work[0]:\n    Type: AWS::SNS::Topic\n    Properties: {DelaySeconds: 6}\n")
	cmd := exec.Command(submit(t), "--repo", filepath.Dir(write(t, "main.tf", queues)), "--with", overlay, "--out", t.TempDir())
	cmd.Env = append(os.Environ(), cacheSetting+"="+t.TempDir())
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 || strings.Count(string(out), "overlay.yaml and main.tf") != 2 {
		t.Errorf("exit %d\n%s", cmd.ProcessState.ExitCode(), out)
	}
}

func TestScalingActsOnLogicalIDs(t *testing.T) {
	r := convert(t, queues+`output "all" { value = aws_sqs_queue.work[*].arn }`, "--scale", "SqsQueueWork=4,2").complete()
	id := r.resource("aws_sqs_queue.work[0]").LogicalID
	var copies []string
	for _, added := range r.Added {
		copies = append(copies, added.LogicalID)
	}
	if want := []string{strings.Replace(id, "0", "1", 1), strings.Replace(id, "0", "3", 1)}; !slices.Equal(copies, want) {
		t.Errorf("the copies are %v, not %v", copies, want)
	}
	if got := r.at(r.Template, "Outputs", "All"); strings.Count(got, "Arn") != 3 {
		t.Errorf("the output is %s", got)
	}
	testenv.Validate(t, "cloudformation", r.path())
}

func TestConstraints(t *testing.T) {
	r := convert(t, queues+`
resource "aws_vpc" "old" { cidr_block = "10.0.0.0/16" }
resource "aws_sns_topic" "spare" {}
resource "aws_sns_topic" "later" { depends_on = [aws_sns_topic.events, aws_sns_topic.spare] }
resource "aws_subnet" "a" {
  vpc_id     = aws_vpc.old.id
  cidr_block = "10.0.1.0/24"
  tags       = { acl = aws_vpc.old.default_network_acl_id }
}`, "--constraints", write(t, "c.yaml", `constraints:
- {scope: application, operator: import, node: "aws:vpc:old"}
- {scope: resource, operator: equals, target: aws_vpc.old, property: Id, value: vpc-0123456789abcdef0}
- {scope: application, operator: remove, node: aws_sns_topic.spare}
- {scope: application, operator: must_not_exist, node: aws_sns_topic.never}
- {scope: application, operator: replace, node: aws_sns_topic.events, replacement_node: Events}
- {scope: application, operator: add, node: "aws:sqs_queue:dead"}
- {scope: application, operator: must_exist, node: aws_subnet.a}
- {scope: resource, operator: equals, target: aws_sqs_queue.work, property: RedrivePolicy, value: {deadLetterTargetArn: "aws:sqs_queue:dead#Arn", maxReceiveCount: 3}}
- {scope: resource, operator: equals, target: aws_sqs_queue.work, property: Tags.tier, value: "arn:aws:iam::aws:policy/high"}
- {scope: resource, operator: remove, target: aws_sqs_queue.work, property: Tags, value: old}
- {scope: resource, operator: add, target: aws_sqs_queue.work, property: Tags, value: [{Key: new, Value: x}]}
- {scope: edge, operator: add, target: {source: aws_subnet.a, target: Events}}
- {scope: edge, operator: remove, target: {source: aws_sns_topic.later, target: Events}}
- {scope: edge, operator: must_exist, target: {source: aws_sqs_queue.work, target: "aws:sqs_queue:dead"}}
- {scope: edge, operator: must_not_exist, target: {source: "aws:sns_topic", target: aws_subnet.a}}
- {scope: output, operator: must_exist, name: topic_name, ref: "Events#TopicName"}
`)).complete()
	r.has("aws_subnet.a", "Properties.VpcId", "'vpc-0123456789abcdef0'")
	r.has("aws_subnet.a", "Properties.Tags", "[{'Key':'acl','Value':{'Ref':'VpcOldDefaultNetworkAclId'}}]")
	r.has("aws_subnet.a", "DependsOn", "['aws_sns_topic.events']")
	r.has("aws_sns_topic.later", "DependsOn", "")
	r.has("aws_sqs_queue.work[0]", "Properties.Tags", "[{'Key':'tier','Value':'arn:aws:iam::aws:policy/high'},{'Key':'new','Value':'x'}]")
	r.has("aws_sqs_queue.work[0]", "Properties.RedrivePolicy.deadLetterTargetArn", "{'Fn::GetAtt':['"+r.Added[0].LogicalID+"','Arn']}")
	if r.resource("aws_vpc.old").Status != report.External || r.resource("aws_sns_topic.spare").LogicalID != "" || r.resource("aws_sns_topic.events").LogicalID != "Events" {
		t.Errorf("the resources are %v", r.Resources)
	}
	if got := r.at(r.Template, "Outputs", "TopicName", "Value"); got != "{'Fn::GetAtt':['aws_sns_topic.events','TopicName']}" {
		t.Errorf("the output is %s", got)
	}
	testenv.Validate(t, "cloudformation", r.path())
}

func TestConstraintsThatDoNotHold(t *testing.T) {
	r := convert(t, queues+`resource "aws_sqs_queue" "user" { name = aws_sns_topic.events.name }`, "--constraints", write(t, "c.yaml", `constraints:
- {scope: application, operator: must_exist, node: aws_sns_topic.event}
- {scope: edge, operator: must_exist, target: {source: aws_sqs_queue.work, target: aws_sns_topic.events}}
- {scope: edge, operator: must_not_exist, target: {source: aws_sqs_queue.user, target: aws_sns_topic.events}}
- {scope: resource, operator: equals, target: aws_sns_topic.events, property: "Tags[3].Key", value: x}
`))
	r.reports("aws_sns_topic.event", "", `did you mean "aws_sns_topic.events"`)
	r.reports("aws_sqs_queue.work", "", "must depend on")
	r.reports("aws_sqs_queue.user", "", "must not depend on")
	r.reports("aws_sns_topic.events", "", "past the end")
}

// The report that this file comes from had four errors about properties of imported resources.
func TestImportsAreNotHeldToRequiredProperties(t *testing.T) {
	data, err := os.ReadFile(testenv.Shared(t, "corpus", "constraints", "mattermost.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	const source = `
resource "aws_ecs_cluster" "stackpacks-ecs-cluster" {}
resource "aws_ecs_capacity_provider" "stackpacks-capacity-provider" {}
resource "aws_ecs_cluster_capacity_provider" "stackpacks-cluster-capacity-provider" {}
resource "aws_ecs_service" "user" {
  name            = "user"
  cluster         = aws_ecs_cluster.stackpacks-ecs-cluster.arn
  task_definition = "app:1"
  capacity_provider_strategy { capacity_provider = aws_ecs_capacity_provider.stackpacks-capacity-provider.id }
}
resource "aws_route_table" "truly_missing" {}
`
	items := strings.Split(strings.TrimSpace(string(data)), "\n- ")[1:]
	random := rand.New(rand.NewPCG(971, 1))
	for shard := range 4 {
		t.Setenv("STACKFERRY_SHARD_SIZE", strconv.Itoa(shard+1))
		r := convert(t, source, "--constraints", write(t, "c.yaml", "constraints:\n- "+strings.Join(items, "\n- ")+"\n"))
		// The rest of the file is about resources that this estate does not have.
		errs := slices.DeleteFunc(slices.Clone(r.Diagnostics), func(d diag.Diagnostic) bool { return d.Severity != diag.Error || d.Code == diag.NoMatch })
		if len(errs) != 1 || errs[0].Code != diag.ConfigInvalid || errs[0].Address != "aws_route_table.truly_missing" || errs[0].Property != "VpcId" {
			t.Errorf("the errors are %+v", errs)
		}
		r.has("aws_ecs_service.user", "Properties.Cluster", "'arn:aws:ecs:eu-central-1:123456789012:cluster/stackpacks-ecs-cluster-5aff420'")
		random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	}
}
