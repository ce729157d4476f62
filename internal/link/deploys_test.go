package link_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

func convert(t *testing.T, source string) converttest.Outcome {
	t.Helper()
	return converttest.Run(t, converttest.Root(t, source))
}

func lacks(t *testing.T, o converttest.Outcome, code diag.Code) {
	t.Helper()
	if slices.ContainsFunc(o.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == code }) {
		t.Errorf("%s is among %+v", code, o.Diagnostics)
	}
}

func TestTwoInstancesOfOneCloudResource(t *testing.T) {
	const queues = `
		resource "aws_sqs_queue" "a" { name = "jobs" }
		resource "aws_sqs_queue" "b" {
			name = %q
			delay_seconds = %s
		}
		output "b" { value = aws_sqs_queue.b.arn }`

	t.Run("alike", func(t *testing.T) {
		o := convert(t, fmt.Sprintf(queues, "jobs", "null"))
		o.Complete()
		o.Says(diag.SameResource, "the same resource as aws_sqs_queue.a")
		o.Has("Resources/aws_sqs_queue.b", "")
		o.Has("Outputs/B/Value", "{'Fn::GetAtt':['aws_sqs_queue.a','Arn']}")
	})
	t.Run("different settings", func(t *testing.T) {
		o := convert(t, fmt.Sprintf(queues, "jobs", "5"))
		o.Says(diag.SameResource, "the same QueueName as that of aws_sqs_queue.a")
		if o.Status != report.Incomplete {
			t.Errorf("the stack is %s", o.Status)
		}
	})
	t.Run("different names", func(t *testing.T) {
		lacks(t, convert(t, fmt.Sprintf(queues, "mail", "null")), diag.SameResource)
	})
	t.Run("of a type that Terraform cannot make twice either", func(t *testing.T) {
		o := convert(t, `
			resource "aws_ecr_repository" "all" {
				count = 2
				name  = "apps"
			}`)
		o.Says(diag.SameResource, "the same RepositoryName as that of aws_ecr_repository.all[0]")
	})
	t.Run("weighted records", func(t *testing.T) {
		o := convert(t, `
			resource "aws_route53_record" "www" {
				for_each       = toset(["blue", "green"])
				zone_id        = "Z1"
				name           = "www.shop.example"
				type           = "A"
				ttl            = 5
				records        = ["192.0.2.1"]
				set_identifier = each.key
				weighted_routing_policy { weight = 1 }
			}`)
		lacks(t, o, diag.SameResource)
	})
}

func TestABucketWaitsForWhatLetsItsEventsIn(t *testing.T) {
	const source = `
		resource "aws_s3_bucket" "in" { %s }
		resource "aws_sns_topic" "events" {}
		resource "aws_sns_topic_policy" "events" {
			arn    = aws_sns_topic.events.arn
			policy = jsonencode({ Statement = [{ Effect = "Allow", Condition = { ArnLike = { "aws:SourceArn" = %s } } }] })
		}
		resource "aws_s3_bucket_notification" "in" {
			bucket = aws_s3_bucket.in.id
			topic {
				topic_arn = aws_sns_topic.events.arn
				events    = ["s3:ObjectRemoved:*"]
			}
		}`

	t.Run("a policy for any bucket", func(t *testing.T) {
		o := convert(t, fmt.Sprintf(source, "", `"arn:aws:s3:::*"`))
		o.Complete()
		o.Has("Resources/aws_s3_bucket.in/DependsOn", "['aws_sns_topic_policy.events']")
	})
	t.Run("a policy that can spell the bucket out", func(t *testing.T) {
		o := convert(t, fmt.Sprintf(source, `bucket = "inbox"`, "aws_s3_bucket.in.arn"))
		o.Complete()
		o.Has("Resources/aws_s3_bucket.in/DependsOn", "['aws_sns_topic_policy.events']")
		o.Has("Resources/aws_sns_topic_policy.events/DependsOn", "")
	})
	t.Run("a bucket with no name yet", func(t *testing.T) {
		o := convert(t, fmt.Sprintf(source, "", "aws_s3_bucket.in.arn"))
		o.Says(diag.CannotFold, "giving aws_s3_bucket.in a fixed name")
	})
}

func TestABucketWaitsOnlyForItsOwnPermission(t *testing.T) {
	o := convert(t, `
		resource "aws_s3_bucket" "in" { bucket = "inbox" }
		resource "aws_lambda_permission" "of" {
			for_each      = toset(["s3", "events"])
			action        = "lambda:InvokeFunction"
			function_name = "resize"
			principal     = "${each.key}.amazonaws.com"
			source_arn    = aws_s3_bucket.in.arn
		}
		resource "aws_s3_bucket_notification" "in" {
			bucket = aws_s3_bucket.in.id
			lambda_function {
				lambda_function_arn = "arn:aws:lambda:eu-west-1:111122223333:function:resize"
				events              = ["s3:ObjectCreated:Put"]
			}
		}`)
	o.Has("Resources/aws_s3_bucket.in/DependsOn", `['aws_lambda_permission.of[\'s3\']']`)
}

func TestAnOutputThatLooksLikeAFunction(t *testing.T) {
	o := convert(t, `
		resource "aws_sns_topic" "t" {}
		output "top" { value = { "Fn::ImportValue" = aws_sns_topic.t.arn } }
		output "deep" { value = [{ Ref = "trunk" }] }`)
	o.Complete()
	o.Has("Outputs/Top/Value", `{'Fn::Sub':'{\'Fn::ImportValue\':\'${aws_sns_topic.t}\'}'}`)
	o.Has("Outputs/Deep/Value", `'[{\'Ref\':\'trunk\'}]'`)

	for _, source := range []string{
		`resource "alicloud_vpc" "v" {}
		output "o" { value = [{ Ref = "trunk" }] }`,
		`resource "openstack_networking_network_v2" "n" {}
		output "o" { value = { get_file = "/etc/passwd" } }`,
	} {
		convert(t, source).Says(diag.Untranslatable, "would read as a function")
	}
}

func TestAMacroKeyAmongOthersIsRefused(t *testing.T) {
	o := convert(t, `
		resource "aws_ssm_parameter" "p" {
			name  = "p"
			type  = "String"
			value = "v"
			tags  = { "Fn::Transform" = "x", team = "web" }
		}`)
	o.Says(diag.ConfigInvalid, "would read as a function")
}

func TestHeatsClientFindsNoFileInUsersMaps(t *testing.T) {
	o := convert(t, `
		resource "openstack_blockstorage_volume_v3" "v" {
			size     = 1
			metadata = { type = "data.yaml", get_file = "notes", kind = "other.yaml" }
		}
		output "o" { value = { inner = { type = "page.template" } } }`)
	o.Complete()
	o.Has("resources/openstack_blockstorage_volume_v3.v/properties/metadata",
		"{'get_file':{'list_join':['',['notes']]},'kind':'other.yaml','type':{'list_join':['',['data.yaml']]}}")
	o.Has("outputs/O/value", "{'inner':{'type':{'list_join':['',['page.template']]}}}")
}

func TestHeatsRequestHoldsAllTemplates(t *testing.T) {
	const source = `
		resource "openstack_blockstorage_volume_v3" "v" {
			count       = %d
			size        = 1
			description = join("", [for i in range(1000) : "ten bytes "])
		}`
	lacks(t, convert(t, fmt.Sprintf(source, 95)), diag.Quota)
	convert(t, fmt.Sprintf(source, 110)).Says(diag.Quota, "the service's quota is 1048576")
}

func TestASecretThatCannotCrossIsAskedForHidden(t *testing.T) {
	o := convert(t, `
		provider "aws" { region = "eu-west-1" }
		provider "aws" {
			alias  = "far"
			region = "us-east-1"
		}
		resource "aws_iam_access_key" "k" {
			provider = aws.far
			user     = "ci"
		}
		resource "aws_secretsmanager_secret" "s" { description = aws_iam_access_key.k.secret }`)
	o.Says(diag.CrossStack, "not secret")
	hidden := func(s report.Stack) bool {
		return o.At(s.Template, "Parameters", "SecretsmanagerSecretSDescription", "NoEcho") == "true"
	}
	if !slices.ContainsFunc(o.Result.Stacks, hidden) {
		t.Errorf("no stack hides the parameter: %+v", o.Result.Stacks)
	}
}

func TestAnAccountIsUniqueOnlyWithinItsDatabase(t *testing.T) {
	o := convert(t, `
		resource "alicloud_rds_account" "app" {
			for_each       = toset(["rm-1", "rm-2"])
			db_instance_id = each.key
			account_name   = "app"
		}`)
	lacks(t, o, diag.SameResource)
}

func TestADataSourceThatSwitchesAServiceOn(t *testing.T) {
	const source = `
		data "alicloud_%s_service" "one" { enable = %q }
		data "alicloud_%[1]s_service" "again" { enable = %[2]q }
		resource "alicloud_log_project" "p" { project_name = "audit" }
		resource "alicloud_log_store" "s" {
			project_name  = alicloud_log_project.p.id
			logstore_name = "all"
		}`

	o := convert(t, fmt.Sprintf(source, "log", "On"))
	if len(o.Added) != 1 {
		t.Fatalf("added %+v, want one resource", o.Added)
	}
	id := o.Added[0].LogicalID
	o.Has("Resources/"+id, "{'Properties':{'ServiceName':'SLS'},'Type':'ALIYUN::ROS::AutoEnableService'}")
	o.Has("Resources/alicloud_log_project.p/DependsOn", "['"+id+"']")
	o.Has("Resources/alicloud_log_store.s/DependsOn", "")

	if off := convert(t, fmt.Sprintf(source, "log", "Off")); off.Added != nil {
		t.Errorf("Off added %+v", off.Added)
	}
	convert(t, fmt.Sprintf(source, "vpc_flow_log", "On")).Says(diag.StackDiffers, "by hand")
}

func TestAnEmptySidIsLeftOut(t *testing.T) {
	o := convert(t, `
		resource "aws_iam_policy" "p" {
			policy = jsonencode({ Statement = [{ Sid = "", Effect = "Deny" }, { Sid = "Read", Effect = "Allow" }] })
		}`)
	o.Has("Resources/aws_iam_policy.p/Properties/PolicyDocument/Statement", "[{'Effect':'Deny'},{'Effect':'Allow','Sid':'Read'}]")
}

func TestEmptyTextInAListIsReported(t *testing.T) {
	const source = `
		variable "extra" { default = %q }
		resource "aws_cloudwatch_composite_alarm" "a" {
			alarm_name    = "a"
			alarm_rule    = "TRUE"
			alarm_actions = ["arn:aws:sns:eu-west-1:111122223333:ops", var.extra]
		}`
	convert(t, fmt.Sprintf(source, "")).Says(diag.StackDiffers, "AlarmActions holds an empty text")
	lacks(t, convert(t, fmt.Sprintf(source, "arn:aws:sns:eu-west-1:111122223333:dev")), diag.StackDiffers)
}

func TestAFoldSpellsOutWhatItOnlyMentions(t *testing.T) {
	got := converttest.Run(t, converttest.Root(t, `
		resource "aws_prometheus_workspace" "w" {}
		resource "aws_sns_topic" "t" {
		  name         = "alarms"
		  display_name = aws_prometheus_workspace.w.id
		}
		resource "aws_prometheus_alert_manager_definition" "d" {
		  workspace_id = aws_prometheus_workspace.w.id
		  definition   = "topic_arn: ${aws_sns_topic.t.arn}"
		}`))
	got.Complete()
	got.Says(diag.OrderReversed, "aws_sns_topic.t")
	got.Has("Resources/aws_prometheus_workspace.w/Properties/AlertManagerDefinition",
		"{'Fn::Sub':'topic_arn: arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:alarms'}")
}
