package ros

import (
	_ "embed"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/changeset"
	"github.com/stackferry/stackferry/internal/target/spec"
)

//go:embed handover.md
var runbook string

var handover = spec.Handover{
	ImportList: func(resources []spec.LiveResource) *value.Value {
		return changeset.ImportList(resources, identifierText)
	},
	LookupPrefix:  "DATASOURCE::",
	ParameterFile: changeset.ParameterList,
	Runbook:       runbook,
}

// identifierText gives a resource's keys as ROS takes them: as JSON inside a string.
func identifierText(r spec.LiveResource) *value.Value { return value.JSONText(r.Keys()) }
