package ros

import "github.com/stackferry/stackferry/internal/target/spec"

var source = spec.Source{
	// These are among the arguments in the schema of the provider.
	SameAccount: []string{
		"account_type", "client_connect_timeout", "client_read_timeout", "configuration_source", "features",
		"max_retry_timeout", "ots_instance_name", "protocol", "secure_transport", "security_transport",
		"sign_version", "skip_region_validation", "source_ip",
	},
	RegionIsPlainArgument: true,
}
