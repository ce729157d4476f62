package cloudformation

import (
	"regexp"
	"slices"
)

// textDocuments lists, for each type, the documents that cfn-lint's schemas take as JSON
// text as well as in the form of a map. Some others, such as a log group's policy, take only a map.
var textDocuments = map[string][]string{
	"AWS::ApiGateway::RestApi":            {"Policy"},
	"AWS::Backup::BackupVault":            {"AccessPolicy"},
	"AWS::DynamoDB::Table":                {"ResourcePolicy.PolicyDocument"},
	"AWS::EC2::VPCEndpoint":               {"PolicyDocument"},
	"AWS::ECR::RegistryPolicy":            {"PolicyText"},
	"AWS::ECR::Repository":                {"RepositoryPolicyText"},
	"AWS::EFS::FileSystem":                {"FileSystemPolicy"},
	"AWS::Elasticsearch::Domain":          {"AccessPolicies"},
	"AWS::IAM::GroupPolicy":               {"PolicyDocument"},
	"AWS::IAM::ManagedPolicy":             {"PolicyDocument"},
	"AWS::IAM::Role":                      {"AssumeRolePolicyDocument", "Policies.PolicyDocument"},
	"AWS::IAM::RolePolicy":                {"PolicyDocument"},
	"AWS::IAM::UserPolicy":                {"PolicyDocument"},
	"AWS::IoT::Policy":                    {"PolicyDocument"},
	"AWS::KMS::Key":                       {"KeyPolicy"},
	"AWS::KMS::ReplicaKey":                {"KeyPolicy"},
	"AWS::OpenSearchService::Domain":      {"AccessPolicies"},
	"AWS::Organizations::Policy":          {"Content"},
	"AWS::Organizations::ResourcePolicy":  {"Content"},
	"AWS::S3::AccessPoint":                {"Policy"},
	"AWS::S3::BucketPolicy":               {"PolicyDocument"},
	"AWS::S3Express::BucketPolicy":        {"PolicyDocument"},
	"AWS::SNS::Subscription":              {"FilterPolicy"},
	"AWS::SNS::TopicInlinePolicy":         {"PolicyDocument"},
	"AWS::SNS::TopicPolicy":               {"PolicyDocument"},
	"AWS::SQS::QueueInlinePolicy":         {"PolicyDocument"},
	"AWS::SQS::QueuePolicy":               {"PolicyDocument"},
	"AWS::SSO::PermissionSet":             {"InlinePolicy"},
	"AWS::SecretsManager::ResourcePolicy": {"ResourcePolicy"},
}

var listIndex = regexp.MustCompile(`\[\d+\]`)

func takesJSONText(resourceType, property string) bool {
	return slices.Contains(textDocuments[resourceType], listIndex.ReplaceAllString(property, ""))
}
