package ros

import "github.com/stackferry/stackferry/internal/target/spec"

var planned = spec.Planned{}
