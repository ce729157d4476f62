package cloudformation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/cloudformation/helper"
	"github.com/stackferry/stackferry/internal/target/spec"
)

var stores = &spec.Stores{Most: 60, Refusal: refuseDynamicReference}

// takeSecureParameters lists the only properties in which ssm-secure works.
var takeSecureParameters = []string{
	"AWS::DirectoryService::MicrosoftAD Password",
	"AWS::DirectoryService::SimpleAD Password",
	"AWS::ElastiCache::ReplicationGroup AuthToken",
	"AWS::IAM::User LoginProfile.Password",
	"AWS::KinesisFirehose::DeliveryStream RedshiftDestinationConfiguration.Password",
	"AWS::OpsWorks::App AppSource.Password",
	"AWS::OpsWorks::Stack CustomCookbooksSource.Password",
	"AWS::OpsWorks::Stack RdsDbInstances.DbPassword",
	"AWS::RDS::DBCluster MasterUserPassword",
	"AWS::RDS::DBInstance MasterUserPassword",
	"AWS::Redshift::Cluster MasterUserPassword",
}

// parameterName may end in a version. A label or an ARN cannot stand in a dynamic reference.
var parameterName = regexp.MustCompile(`^[a-zA-Z0-9_.\-/]+(:\d+)?$`)

func refuseDynamicReference(stored value.Stored, at spec.Property) string {
	if reason := refuseSpelling(stored); reason != "" {
		return reason
	}
	store := stored.Store.Text
	isFunction := func(step string) bool { return strings.HasPrefix(step, "Fn::") }
	switch {
	case slices.Contains(at.Path, "UserData"):
		return "CloudFormation does not resolve a dynamic reference in user data"
	case slices.ContainsFunc(at.Path, isFunction):
		return "a function there would work on a dynamic reference, not on its value"
	case at.Custom && store != helper.PlainParameters:
		return helper.RefuseReading(stored, at)
	case at.AfterResource && store != helper.SecretsManager:
		return "CloudFormation may read an SSM parameter before it has made any resource"
	case store == helper.PlainParameters && at.Secret:
		return "the SSM parameter is likely to be a SecureString, which CloudFormation cannot read there"
	case store == helper.SecureParameters && !slices.Contains(takeSecureParameters, at.ResourceType+" "+strings.Join(at.Path, ".")):
		return "the SSM parameter is taken for a SecureString, which CloudFormation cannot read there"
	case store == helper.SecretsManager && at.Identifies:
		return "it identifies the resource, so CloudFormation would show the secret"
	}
	return ""
}

func refuseSpelling(stored value.Stored) string {
	switch stored.Store.Text {
	case helper.SecretsManager:
		if strings.ContainsAny(stored.Member.Text, ":{}") {
			return "a dynamic reference cannot name a key with a colon or a brace"
		}
	case helper.PlainParameters, helper.SecureParameters:
		if !stored.Member.Empty() {
			return "a dynamic reference cannot read a JSON key of an SSM parameter"
		}
		if stored.Name.Known() && !parameterName.MatchString(stored.Name.Text) {
			return "a dynamic reference cannot name an SSM parameter by a label or an ARN"
		}
	default:
		return "CloudFormation has no store called " + stored.Store.Text
	}
	return ""
}

// spellDynamicReference gives {{resolve:STORE:NAME}}, or {{resolve:STORE:NAME:SecretString:KEY:VERSION}}.
func spellDynamicReference(stored value.Stored) *value.Value {
	parts := []*value.Value{value.Str(dynamicReferenceStart + stored.Store.Text + ":"), stored.Name}
	if !stored.Member.Empty() || !stored.Version.Empty() {
		parts = append(parts, value.Str(":SecretString:"), stored.Member)
	}
	if !stored.Version.Empty() {
		parts = append(parts, value.Str(":"), stored.Version)
	}
	return value.NewConcat(append(parts, value.Str("}}"))...)
}
