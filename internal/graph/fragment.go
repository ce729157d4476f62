package graph

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Fragment is one shard after its rules were applied.
type Fragment struct {
	Units []Unit
	// Inlined lists the variables of which a rule needed the value. They become no parameters.
	Inlined []string
}

// Unit is what one resource instance becomes. With no Parts and no Patches it is
// unsupported, or Adopted.
type Unit struct {
	Address addr.Instance
	// Parts are the target's resources. The first stands for the instance.
	Parts []Part
	// Patches lists the ways in which the instance can fold into others, best first.
	Patches []Patch
	// Exports is a Map of how each wanted attribute is read. Its Native values
	// name parts by PartName.
	Exports *value.Value
	// Detached is a Map of the attributes that can also be written without
	// referring to the resource, which lets a fold avoid a cycle.
	Detached *value.Value
	// Identity is the value by which a Patch finds this unit, or nil.
	Identity *value.Value
	// OnDemand is set for a supplier. Its Parts and Diagnostics count only if one of its Exports is used.
	OnDemand bool
	// NeedHelpers lists the wanted attributes that a supplier would export with helpers.
	NeedHelpers []string
	Diagnostics diag.List
}

// Adopted reports whether the provider only takes over something that exists, so
// that the stack is whole without the instance.
func (u *Unit) Adopted() bool {
	if u.Parts != nil || u.Patches != nil {
		return false
	}
	return slices.ContainsFunc(u.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == diag.Adopted })
}

// Part is one resource of a template.
type Part struct {
	// Name tells the parts of a unit apart. It is empty for the first.
	Name       string
	Type       string
	Properties *value.Value
	// Attributes is a Map of keys that stand beside the properties, or nil.
	Attributes *value.Value
	// After names other parts of the unit that must exist first.
	After []string
	// Identifier is a Map of the keys that name the live resource, or nil.
	Identifier *value.Value
	// Helper is nil unless the part is a custom resource that the stack's helper function serves.
	Helper *Helper
}

// Helper is what a custom resource needs of the stack's helper function.
type Helper struct {
	Kind string
	// Allow is as spec.Served has it.
	Allow *value.Value
}

// Patch is one way of folding an instance into others. All of its Hosts must be found.
type Patch struct{ Hosts []Host }

// Host names a resource, by Address or else by Identity, and what is added to it.
type Host struct {
	// Type is the Terraform type that the host must have.
	Type       string
	Address    addr.Instance
	Identity   *value.Value
	Properties *value.Value
}

// partSeparator cannot be in an address, where a key would have it escaped.
const partSeparator = "\x00"

// PartName returns the name by which a Native value refers to a part of an instance.
func PartName(instance addr.Instance, part string) string {
	if part == "" {
		return instance.String()
	}
	return instance.String() + partSeparator + part
}

// SplitPartName undoes PartName.
func SplitPartName(name string) (instance addr.Instance, part string) {
	address, part, _ := strings.Cut(name, partSeparator)
	return addr.ParseInstance(address), part
}
