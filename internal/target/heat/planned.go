package heat

import "github.com/stackferry/stackferry/internal/target/spec"

// This provider adds nothing to what the other targets list. See target.Planned.
var planned = spec.Planned{}
