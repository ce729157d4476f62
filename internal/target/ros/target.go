// Package ros is Alibaba Cloud's Resource Orchestration Service, the target of the alicloud provider.
package ros

import (
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/template"
)

// Target is this cloud's entry in the registry.
var Target = &spec.Target{
	Dialect:  template.ForProvider("alicloud"),
	Source:   source,
	Planned:  planned,
	Linking:  linking,
	Handover: handover,
}
