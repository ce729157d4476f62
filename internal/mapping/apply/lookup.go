package apply

import (
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

const (
	regionArgument = "region"
	// regionProperty tells the helper function in which region to make its calls.
	regionProperty = "Region"
)

// otherRegion returns the region of a data source whose stack lies in another, or nil.
func (c *conversion) otherRegion() *value.Value {
	if !c.variant.AnyRegion {
		return nil
	}
	return c.Resource.Args.Get(regionArgument)
}

// knownRegion returns the region that the source names, or null if it leaves that to the deployment.
func (c *conversion) knownRegion() *value.Value {
	if other := c.otherRegion(); other != nil {
		return other
	}
	if c.Resource.Placement.Region == "" {
		return value.Nil
	}
	return value.Str(c.Resource.Placement.Region)
}

func (c *conversion) acceptRegion() {
	if c.otherRegion() != nil {
		c.self.markRead(regionArgument)
	}
}

// completeLookup tells a unit's custom resources where to look, and the first of them
// what the attributes have read from it.
func (c *conversion) completeLookup(unit *graph.Unit) {
	for i := range unit.Parts {
		part := &unit.Parts[i]
		if part.Helper == nil {
			continue
		}
		if region := c.otherRegion(); region != nil {
			part.Properties = part.Properties.Set(regionProperty, region)
		}
		if part.Name == "" {
			for name, paths := range c.Asked.All() {
				part.Properties = part.Properties.Set(name, paths)
			}
		}
		if failed := part.Properties.Find(value.Opaque); failed != nil && c.Resource.Role == graph.Lookup {
			withdraw(unit, failed)
		}
	}
}

// withdraw gives a reason in place of each attribute that is read from a resource. A look-up
// that lacks one of its arguments could find something else, so the user is asked instead.
func withdraw(unit *graph.Unit, reason *value.Value) {
	for name, v := range unit.Exports.All() {
		if v.Find(value.Native) != nil {
			unit.Exports = unit.Exports.Set(name, reason)
		}
	}
}
