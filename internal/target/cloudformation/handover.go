package cloudformation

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
		return changeset.ImportList(resources, spec.LiveResource.Keys)
	},
	StackIDKey:    "StackId",
	ParameterFile: changeset.ParameterList,
	Runbook:       runbook,
	InlineBytes:   51_200,
}
