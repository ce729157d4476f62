// Package heat is OpenStack Heat, the target of the openstack provider.
package heat

import (
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/template"
)

// Target is this cloud's entry in the registry.
var Target = &spec.Target{
	Dialect:  template.ForProvider("openstack"),
	Source:   source,
	Planned:  planned,
	Linking:  linking,
	Handover: handover,
}
