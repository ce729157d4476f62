package eval

import (
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

// addSwitches adds to the graph's inputs the data sources that switch a service on.
// Terraform reads one even if nothing refers to it.
func (c collector) addSwitches(m *module) {
	for _, t := range target.All() {
		for _, dataType := range t.Source.Switches {
			prefix := config.DataPrefix + "." + dataType
			for _, name := range m.config.Names(prefix) {
				c.addSwitch(m.resource(m.config.Block(prefix, name)))
			}
		}
	}
}

func (c collector) addSwitch(b *resourceBlock) {
	if b.failed != nil {
		c.say(diag.Error, b.failed.code, b.failed.place, "it may switch a service on, and is not converted: %s", b.failed.reason)
	}
	for _, in := range b.instances {
		c.inputs.declare(graph.Input{Address: in.address.String(), Pos: in.Pos(), Lookup: in.Kind(), Args: lookup{in}.inlinedArgs()})
	}
}
