package helper

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/template"
)

const (
	bucketType = "AWS::S3::Bucket"
	keyType    = "AWS::KMS::Key"
)

// fitToBuckets does for the custom resources of a bucket what their rules cannot,
// as folds and overlays change a bucket after those have run.
func fitToBuckets(served []spec.Served, t *template.Template) []spec.Served {
	served = slices.Clone(served)
	for i, one := range served {
		bucket := referred(one.Resource.Properties.Get("Bucket"), bucketType, t)
		if bucket == nil {
			continue
		}
		switch one.Kind {
		case "empty_bucket": // a bucket that is kept must keep its objects
			isKept := bucket.Retain || strings.HasPrefix(bucket.Attributes.TextAt("DeletionPolicy"), dialect.Retain) ||
				bucket.Attributes.TextAt("UpdateReplacePolicy") == dialect.Retain
			one.Resource.Retain = one.Resource.Retain || isKept
		case "s3_object":
			served[i].Allow = value.NewList(slices.Concat(one.Allow.Items, allowDefaultKey(bucket, t))...)
		}
	}
	return served
}

// referred returns the resource of a type that a value refers to, or nil. The value may be nil.
func referred(v *value.Value, resourceType string, t *template.Template) *template.Resource {
	if v == nil || v.Kind != value.Native {
		return nil
	}
	if r := t.Resources[v.Text]; r != nil && r.Type == resourceType {
		return r
	}
	return nil
}

// allowDefaultKey returns the permission for the key with which a bucket encrypts, if it names one.
func allowDefaultKey(bucket *template.Resource, t *template.Template) []*value.Value {
	rules := bucket.Properties.Get("BucketEncryption").Get("ServerSideEncryptionConfiguration")
	if rules == nil || len(rules.Items) == 0 {
		return nil
	}
	key := rules.Items[0].Get("ServerSideEncryptionByDefault").Get("KMSMasterKeyID")
	if key == nil || strings.Contains(key.Defaults().Text, "alias/aws/") {
		return nil
	}
	switch {
	case referred(key, keyType, t) != nil:
		key = value.NewNative(key.Text, "Arn")
	case !strings.Contains(key.Defaults().String(), ":key/"): // an alias gives no permission on its key
		key = value.NewConcat(value.Str("arn:"), value.NewPseudo(value.Partition, ""), value.Str(":kms:"), value.NewPseudo(value.Region, ""),
			value.Str(":"), value.NewPseudo(value.Account, ""), value.Str(":key/*"))
	}
	actions := value.Strings([]string{"kms:GenerateDataKey"})
	return []*value.Value{value.Pair(spec.AllowedActions, actions).Set(spec.AllowedOn, value.NewList(key))}
}

// firstBucket returns a reference to the first bucket among some resources, or nil.
func firstBucket(ids []string, t *template.Template) *value.Value {
	for _, id := range ids {
		if t.Resources[id].Type == bucketType {
			return value.NewNative(id)
		}
	}
	return nil
}
