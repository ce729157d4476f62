package oracle

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// plantedFaults are edits to rules, each with the kind of finding that it must cause.
var plantedFaults = []struct {
	resourceType, right, wrong string
	shows                      Kind
}{
	// A zero is sent on.
	{"aws_ebs_volume", "To: Iops, ZeroIsUnset: true", "To: Iops", Written},
	{"aws_autoscaling_group", "To: DesiredCapacity, ZeroIsUnset: true", "To: DesiredCapacity", Written},
	{"aws_lambda_event_source_mapping", "{To: BatchSize, ZeroIsUnset: true}", "BatchSize", Refused},
	{"aws_db_instance", "To: StorageThroughput, ZeroIsUnset: true", "To: StorageThroughput", Written},
	// What the provider sends though it is unset is missing, or wrong.
	{"aws_security_group", "Default: Managed by Terraform", "Default: Managed by hand", Sent},
	{"aws_ecs_service", "{To: DesiredCount, Default: 0,", "{To: DesiredCount,", Sent},
	{"aws_ecr_repository", "Default: MUTABLE", "Default: IMMUTABLE", Written},
	{"aws_cloudwatch_metric_alarm", "{To: ActionsEnabled, Default: true}", "{To: ActionsEnabled, Default: false}", Written},
	{"aws_lb_target_group", "{To: HealthyThresholdCount, Default: 3}", "HealthyThresholdCount", Sent},
	// What the provider drops is kept.
	{"aws_lambda_function", "{To: Handler, When: '!given(self.image_uri)'}", "Handler", Written},
	{"aws_kms_key", "{To: RotationPeriodInDays, When: 'first(self.enable_key_rotation, false)'}", "RotationPeriodInDays", Written},
	// A value is read back as it was written.
	{"aws_route53_zone", `{To: Name, Respelled: 'lower(trimsuffix(value, "."))'}`, "Name", ReadBack},
	// A value has the wrong form or unit.
	{"aws_route53_record", `["TXT", "SPF"]`, `["SPF"]`, Sent},
	{"aws_iam_role", "max_session_duration: MaxSessionDuration", "max_session_duration: {To: MaxSessionDuration, Value: value / 2}", Sent},
	{"aws_kinesis_stream", "{To: RetentionPeriodHours, Default: 24}", "{To: RetentionPeriodHours, Default: 24, Value: value * 2}", Written},
	{"aws_launch_template", "disable_api_stop: LaunchTemplateData.DisableApiStop", "disable_api_stop: {To: LaunchTemplateData.DisableApiStop, Value: '!value'}", Sent},
	// An argument goes to another's property.
	{"aws_sqs_queue", "receive_wait_time_seconds: ReceiveMessageWaitTimeSeconds\n  visibility_timeout_seconds: VisibilityTimeout",
		"receive_wait_time_seconds: VisibilityTimeout\n  visibility_timeout_seconds: {Harmless: planted}", Written},
	// An argument is called harmless.
	{"aws_sns_topic", "display_name: DisplayName", "display_name: {Harmless: planted}", Sent},
	{"aws_ssm_parameter", "allowed_pattern: AllowedPattern", "allowed_pattern: {Harmless: planted}", Sent},
	{"aws_secretsmanager_secret", "kms_key_id: KmsKeyId\n", "kms_key_id: {Harmless: planted}\n", Sent},
	{"aws_dynamodb_table", "table_class: TableClass", "table_class: {Harmless: planted}", Sent},
	{"aws_api_gateway_stage", "xray_tracing_enabled: TracingEnabled", "xray_tracing_enabled: {Harmless: planted}", Sent},
	{"aws_cloudwatch_log_group", "log_group_class: LogGroupClass", "log_group_class: {Harmless: planted}", Sent},
	{"aws_subnet", "{To: MapPublicIpOnLaunch, Default: false}", "{Harmless: planted}", Sent},
}

func TestAPlantedFaultIsCaught(t *testing.T) {
	for _, c := range plantedFaults {
		t.Run(c.resourceType, func(t *testing.T) {
			t.Parallel()
			name := RuleFile(c.resourceType)
			text, err := fs.ReadFile(ruleFiles, name)
			if err != nil {
				t.Fatal(err)
			}
			if !strings.Contains(string(text), c.right) {
				t.Fatalf("the rule no longer has %q; plant another fault", c.right)
			}
			faulty := strings.Replace(string(text), c.right, c.wrong, 1)
			findings, err := recorded.Judge(c.resourceType, fstest.MapFS{name: {Data: []byte(faulty)}})
			if err != nil {
				t.Fatal(err)
			}
			if !slices.ContainsFunc(findings, func(f Finding) bool { return f.Kind == c.shows }) {
				t.Errorf("no finding is of the kind %s: %v", c.shows, findings)
			}
		})
	}
}
