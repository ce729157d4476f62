package cloudformation

import "github.com/stackferry/stackferry/internal/target/spec"

var planned = spec.Planned{}
