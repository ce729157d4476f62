package heat

import "github.com/stackferry/stackferry/internal/target/spec"

var source = spec.Source{
	Publisher: "terraform-provider-openstack",
	// All but use_octavia, which version 2 removed, are in the schema of version 3.
	SameAccount: []string{
		"allow_reauth", "cacert_file", "delayed_auth", "disable_no_cache_header", "enable_logging", "endpoint_type",
		"insecure", "max_retries", "use_octavia",
	},
}
