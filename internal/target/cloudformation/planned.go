package cloudformation

import (
	"regexp"

	"github.com/stackferry/stackferry/internal/target/spec"
)

var planned = spec.Planned{
	Spellings: []spec.Spelling{
		{Form: spec.Hashed, Arguments: spec.Names{"user_data"}},
		{Form: spec.Verbatim, Arguments: spec.Names{"content", "description", "input", "insecure_value", "value"}},
		{Form: spec.CaseFolded, Arguments: spec.Names{
			"cluster_id", "cluster_identifier", "db_subnet_group_name", "engine", "ip_protocol", "maintenance_window",
			"parameter_group_name", "preferred_maintenance_window", "protocol", "replication_group_id", "subnet_group_name",
		}},
		{Form: spec.CaseFolded, Arguments: spec.Names{"name"}, Types: regexp.MustCompile(`^aws_\w+_(subnet|parameter|option)_group$`)},
		{Form: spec.DomainName, Arguments: spec.Names{"name"}, Types: regexp.MustCompile(`^aws_route53_`)},
		{Form: spec.DomainName, Arguments: spec.Names{"domain_name"}},
		{Form: spec.Trimmed, Arguments: spec.Names{"public_key", "certificate_*"}},
		{Form: spec.Completed, Arguments: spec.Names{"container_definitions"}},
	},
	Synonyms: []spec.Synonyms{{
		Arguments: spec.Names{"*protocol"},
		ByNumber:  map[string]string{"-1": "all", "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6"},
	}},
	Documents: []spec.Document{{Marker: "Statement", Normal: normalPolicy}},
	// A rule for all protocols has no ports.
	Unused: []spec.Unused{{Arguments: spec.Names{"from_port", "to_port"}, Planned: "0", When: "protocol", Is: "-1"}},
	AddsTo: map[string]string{"aws_acm_certificate.subject_alternative_names": "domain_name"},

	Identifiers: []spec.Identifier{{
		Attribute: "arn",
		Prefix:    "arn:",
		WantedBy:  map[string]spec.Names{"aws_lambda_function": {"role"}},
	}},
	Generated: spec.Names{"*_arn"},
	Shared:    spec.Names{"owner_id", "*account_id"},
	Composed:  []string{"aws_iam_policy_document"},

	// Without this, the AWS SDKs would take the worker's role from its host.
	Environment: map[string]string{"AWS_EC2_METADATA_DISABLED": "true"},
}
