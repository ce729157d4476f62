package ros

import (
	_ "embed"
	"net/url"
	"strings"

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
	StepLength:    stepLength,
}

// longestQuery bounds the parameters and resources of one call, which travel in its URL. ROS
// documents no limit, so this leaves room for the signature and a token below the usual 8 KiB.
const longestQuery = 6000

// stepLength counts how many of the first resources fit into one call. One always does.
func stepLength(resources []spec.LiveResource, parameters map[string]string) int {
	size := 0
	for name, text := range parameters {
		size += querySize("Parameters", map[string]string{"ParameterKey": name, "ParameterValue": text})
	}
	for i, r := range resources {
		size += querySize("ResourcesToImport", map[string]string{
			"LogicalResourceId":  r.LogicalID,
			"ResourceType":       r.Type,
			"ResourceIdentifier": identifierText(r).Text,
		})
		if size > longestQuery {
			return max(i, 1)
		}
	}
	return len(resources)
}

// querySize is the most bytes that one item of a list takes in a URL.
func querySize(list string, fields map[string]string) int {
	size := 0
	for name, text := range fields {
		size += len("&"+list+".200."+name+"=") + len(strings.ReplaceAll(url.QueryEscape(text), "+", "%20"))
	}
	return size
}

// identifierText gives a resource's keys as ROS takes them: as JSON inside a string.
func identifierText(r spec.LiveResource) *value.Value { return value.JSONText(r.Keys()) }
