package heat

import "github.com/stackferry/stackferry/internal/target/spec"

var handover = spec.Handover{}
