package cloudformation

import "github.com/stackferry/stackferry/internal/target/spec"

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
	// An ARN reads arn:partition:service:region:account:resource.
	Formats: map[string]spec.Format{"arn": {Separator: ":", Fields: 6}},
}
