package cloudformation

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/cloudformation/iampolicy"
	"github.com/stackferry/stackferry/internal/target/cloudformation/lambdapack"
	"github.com/stackferry/stackferry/internal/target/cloudformation/survey"
	"github.com/stackferry/stackferry/internal/target/spec"
)

var source = spec.Source{
	// All but s3_force_path_style and skip_get_ec2_platforms, which only older versions take, are in the schema of version 6.
	SameAccount: []string{
		"custom_ca_bundle", "default_tags", "ec2_metadata_service_endpoint_mode", "forbidden_account_ids",
		"http_proxy", "https_proxy", "ignore_tags", "insecure", "max_retries", "no_proxy", "retry_mode",
		"s3_force_path_style", "s3_us_east_1_regional_endpoint", "s3_use_path_style", "skip_credentials_validation",
		"skip_get_ec2_platforms", "skip_metadata_api_check", "skip_region_validation", "skip_requesting_account_id",
		"sts_region", "tag_policy_compliance", "token_bucket_rate_limiter_capacity", "use_dualstack_endpoint",
		"use_fips_endpoint", "user_agent",
	},
	DefaultTags: &spec.DefaultTags{Block: "default_tags", Argument: "tags", Merged: "tags_all"},
	Packer:      lambdapack.Pack,

	// An ARN reads arn:partition:service:region:account:resource.
	Formats: map[string]spec.Format{"arn": {Separator: ":", Fields: 6}},
	FormerIDs: map[string]spec.FormerID{
		"aws_db_instance":      {Attribute: "identifier", Before: 5},
		"aws_s3_bucket_object": {Attribute: "key", Before: 6},
		"aws_s3_object":        {Attribute: "key", Before: 6},
	},

	Foreseen: map[string]func(spec.Instance) *value.Value{"aws_acm_certificate." + survey.OptionsAttribute: survey.ValidationOptions},
	Survey:   survey.Root,
	Traced:   []string{survey.CertificateLookup},

	DataSources: map[string]spec.DataSource{
		"aws_caller_identity":     spec.FactAs(value.Account, "account_id", "id"),
		"aws_iam_policy":          lookUpManagedPolicy,
		"aws_iam_policy_document": iampolicy.Document,
		"aws_partition":           lookUpPartition,
		"aws_region":              lookUpRegion,
		"aws_service_principal":   lookUpServicePrincipal,
	},
	StartsWithRegion: map[string]string{"aws_availability_zones": "names"},
}

// lookUpRegion answers aws_region: the region that it names, or else the stack's own.
func lookUpRegion(in spec.Instance) *value.Value {
	region := in.Fact(value.Region, "id", in.Region())
	for _, argument := range []string{"name", "region"} {
		if named := in.Arg(argument); !named.Empty() {
			region = named
		}
	}
	if !in.Arg("endpoint").Empty() { // only the provider knows the region of an endpoint
		return value.NewMap(nil)
	}
	return value.NewMap(map[string]*value.Value{"id": region, "name": region, "region": region})
}

// The partition that most regions are in, and the domain of its services.
const (
	publicPartition = "aws"
	publicDNSSuffix = "amazonaws.com"
)

// partitionOf returns a region's partition and the domain of its services. Both are
// empty for a region that is not known, or that lies in an isolated or sovereign partition.
func partitionOf(region string) (partition, dnsSuffix string) {
	switch {
	case strings.HasPrefix(region, "cn-"):
		return "aws-cn", "amazonaws.com.cn"
	case strings.HasPrefix(region, "us-gov-"):
		return "aws-us-gov", publicDNSSuffix
	case region == "" || strings.Contains(region, "iso") || strings.HasPrefix(region, "eusc-"):
		return "", ""
	}
	return publicPartition, publicDNSSuffix
}

// lookUpPartition answers aws_partition. Its facts are not tied to the provider block
// that they came through, so each stack of a root takes them from the service.
func lookUpPartition(in spec.Instance) *value.Value {
	name, dnsSuffix := partitionOf(in.Region())
	partition := in.Fact(value.Partition, "partition", name).Noted(nil)
	return value.NewMap(map[string]*value.Value{
		"id":         partition,
		"partition":  partition,
		"dns_suffix": in.Fact(value.DNSSuffix, "dns_suffix", dnsSuffix).Noted(nil),
	})
}

// lookUpServicePrincipal answers aws_service_principal in the public partition only;
// the others have exceptions.
func lookUpServicePrincipal(in spec.Instance) *value.Value {
	if lookUpPartition(in).Get("partition").Defaults().Text != publicPartition {
		return value.NewMap(nil)
	}
	return value.NewMap(map[string]*value.Value{
		"name":   in.Evaluator().Concat(in.Arg("service_name"), value.Str("."+publicDNSSuffix)),
		"suffix": value.Str(publicDNSSuffix),
	})
}

// lookUpManagedPolicy answers the id of an aws_iam_policy that is looked up by its ARN.
func lookUpManagedPolicy(in spec.Instance) *value.Value {
	if arn := in.Arg("arn"); !arn.Empty() {
		return value.Pair("id", arn)
	}
	return value.NewMap(nil)
}
