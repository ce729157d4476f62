package cloudformation

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// identifyingProperties is for the types whose schema identifies a resource by something
// that the service generates, although these properties must be unique too. The calls that
// make them succeed when repeated, so Terraform accepts two such resources. The first
// property must be set; the others need not be.
var identifyingProperties = map[string][]string{
	"AWS::Events::Rule":       {"Name", "EventBusName"},
	"AWS::Route53::RecordSet": {"Name", "Type", "HostedZoneId", "HostedZoneName", "SetIdentifier"},
	"AWS::SNS::Subscription":  {"Endpoint", "Protocol", "TopicArn"},
	"AWS::SNS::Topic":         {"TopicName"},
	"AWS::SQS::Queue":         {"QueueName"},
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
