package cloudformation

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// mayLetBucketIn reports whether a resource may be what allows a bucket to send its events
// somewhere. S3 tests each destination when it is given the notification.
func mayLetBucketIn(r *template.Resource, bucket addr.Instance) bool {
	switch r.Type {
	case "AWS::SQS::QueuePolicy", "AWS::SQS::QueueInlinePolicy", "AWS::SNS::TopicPolicy", "AWS::SNS::TopicInlinePolicy":
		return true
	case "AWS::Lambda::Permission":
		return mayBeS3(r.Properties.Get("Principal")) && !namesAnother(r.Properties.Get("SourceArn"), bucket)
	}
	return false
}

func mayBeS3(principal *value.Value) bool {
	if principal == nil || !principal.Scalar() {
		return true
	}
	return principal.Text == "*" || strings.HasPrefix(principal.Text, "s3.")
}

func namesAnother(source *value.Value, bucket addr.Instance) bool {
	return source != nil && source.Kind == value.Ref && source.Instance() != bucket
}
