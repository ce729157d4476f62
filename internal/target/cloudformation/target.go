// Package cloudformation is AWS CloudFormation, the target of the aws provider.
package cloudformation

import (
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/template"
)

// Target is this cloud's entry in the registry.
var Target = &spec.Target{
	Dialect:  template.ForProvider("aws"),
	Source:   source,
	Planned:  planned,
	Linking:  linking,
	Handover: handover,
}
