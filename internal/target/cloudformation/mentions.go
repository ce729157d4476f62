package cloudformation

import (
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
)

// principals are the types that a policy can name as its principal, which must exist when the policy is set.
var principals = []string{"aws_cloudfront_origin_access_identity", "aws_iam_role", "aws_iam_user"}

// onlyMentions reports whether an edge leaves from text that the service stores without looking for what it names.
func onlyMentions(edge graph.Edge) bool {
	switch edge.Attribute {
	case "description", "tags":
		return true
	case "inline_policy", "policy":
		return !slices.Contains(principals, edge.To.Type())
	case "definition": // it says where alerts will be sent
		return edge.From.Type() == "aws_prometheus_alert_manager_definition"
	case "environment":
		return edge.From.Type() == "aws_lambda_function"
	case "insecure_value", "value":
		return edge.From.Type() == "aws_ssm_parameter"
	}
	return false
}
