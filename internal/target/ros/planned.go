package ros

import "github.com/stackferry/stackferry/internal/target/spec"

// What this provider has in common with aws, such as hashed user data, is listed
// there. See target.Planned.
var planned = spec.Planned{
	DropsNeedless: true,
	Generated:     spec.Names{"*connection_string"},
}
