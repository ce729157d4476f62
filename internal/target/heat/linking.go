package heat

import "github.com/stackferry/stackferry/internal/target/spec"

var linking = spec.Linking{}
