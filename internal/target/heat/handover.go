package heat

import (
	_ "embed"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
)

//go:embed handover.md
var runbook string

// Heat cannot import. A stack can only refer to what exists.
var handover = spec.Handover{
	ExternalKey:   "external_id",
	ParameterFile: environmentFile,
	Runbook:       runbook,
}

func environmentFile(values map[string]*value.Value) *value.Value {
	return value.Pair("parameters", value.NewMap(values))
}
