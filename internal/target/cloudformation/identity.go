package cloudformation

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// identifyingProperties has the types that Terraform makes with a call that succeeds when
// it is repeated, each with the properties that name one resource. The first must be set.
var identifyingProperties = map[string][]string{
	"AWS::ApplicationAutoScaling::ScalableTarget": {"ResourceId", "ScalableDimension", "ServiceNamespace"},
	"AWS::CloudWatch::Alarm":                      {"AlarmName"},
	"AWS::CloudWatch::Dashboard":                  {"DashboardName"},
	"AWS::ECS::Cluster":                           {"ClusterName"},
	"AWS::Events::Rule":                           {"Name", "EventBusName"},
	"AWS::IAM::GroupPolicy":                       {"PolicyName", "GroupName"},
	"AWS::IAM::RolePolicy":                        {"PolicyName", "RoleName"},
	"AWS::IAM::UserPolicy":                        {"PolicyName", "UserName"},
	"AWS::Logs::MetricFilter":                     {"FilterName", "LogGroupName"},
	"AWS::Logs::ResourcePolicy":                   {"PolicyName"},
	"AWS::Logs::SubscriptionFilter":               {"FilterName", "LogGroupName"},
	"AWS::Route53::RecordSet":                     {"Name", "Type", "HostedZoneId", "HostedZoneName", "SetIdentifier"},
	"AWS::S3::BucketPolicy":                       {"Bucket"},
	"AWS::SNS::Subscription":                      {"Endpoint", "Protocol", "TopicArn"},
	"AWS::SNS::Topic":                             {"TopicName"},
	"AWS::SQS::Queue":                             {"QueueName"},
	"AWS::SSM::Parameter":                         {"Name"},
}

func identity(resourceType string, properties *value.Value) *value.Value {
	names := identifyingProperties[resourceType]
	if names == nil || properties.Get(names[0]) == nil {
		return nil
	}
	keys := map[string]*value.Value{}
	for _, name := range names {
		if v := properties.Get(name); v != nil {
			keys[name] = v
		}
	}
	if name := keys["Name"]; resourceType == "AWS::Route53::RecordSet" && name.Scalar() {
		keys["Name"] = value.Str(strings.ToLower(strings.TrimSuffix(name.Text, ".")))
	}
	return value.NewMap(keys)
}
