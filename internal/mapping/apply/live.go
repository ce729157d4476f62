package apply

import (
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/mapping/lang"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// prefixSuffix ends the argument that has the provider make another up: name_prefix for name.
const prefixSuffix = "_prefix"

// adoption fits the parts of a unit to the resource that exists.
//
// A rule maps arguments to properties, and not back. So each live value is tried in
// place of the configured one, to see which properties it changes.
type adoption struct {
	*conversion
	parts []graph.Part
	// baseline is what the configured arguments give.
	baseline []graph.Part
}

// liveArgument is one argument as Terraform's state has it.
type liveArgument struct {
	name  string
	value *value.Value
	// configured is set if the source sets the argument, and drifted if it sets another value.
	configured bool
	drifted    bool
}

// adopt pins the properties whose change would replace the live resource, and works
// out the identifier of each part. It changes the parts in place.
func adopt(c *conversion, parts []graph.Part) {
	resource := c.Resource
	a := adoption{conversion: c, parts: parts}
	a.baseline = a.partsWith(resource.Args)

	// These are the arguments with live values for whatever may name the resource.
	naming := resource.Args
	for name, liveValue := range resource.Live.All() {
		live := liveArgument{
			name:       name,
			value:      liveValue,
			configured: resource.Args.Get(name) != nil,
			drifted:    slices.Contains(resource.Drifted, name),
		}
		if live.configured && liveValue.Scalar() {
			naming = naming.Set(name, liveValue)
		}
		if !a.mayDiffer(live) {
			continue
		}
		tried, matches := a.try(live)
		if !matches {
			continue
		}
		a.pinParts(tried, live)
		if !live.configured && liveValue.Scalar() && resource.Args.Get(name+prefixSuffix) != nil {
			naming = naming.Set(name+prefixSuffix, nil).Set(name, liveValue)
		}
	}
	identify(c, parts, a.partsWith(naming))
}

// mayDiffer reports whether the template may lack or misstate a live value.
func (a adoption) mayDiffer(live liveArgument) bool {
	node := a.self.schema.Child(live.name)
	switch {
	case node == nil || node.ReadOnly || live.name == idAttribute:
		return false
	case live.configured:
		return live.drifted
	case node.Deprecated:
		return false
	}
	// The state has a zero value for an argument that was never set. Only against
	// the rule's Default does that say anything.
	isZero := live.value.Empty() || live.value.Text == "false" || live.value.Text == "0"
	return !isZero || a.variant.Entry(live.name).Default != nil
}

// try returns the parts that one live value gives in place of the configured one. They
// can be compared with the unit's only if they are as many.
func (a adoption) try(live liveArgument) (tried []graph.Part, matches bool) {
	args := a.Resource.Args.Set(live.name, live.value)
	if !live.configured {
		args = args.Set(live.name+prefixSuffix, nil)
	}
	tried = a.partsWith(args)
	return tried, len(tried) == len(a.parts) && len(a.baseline) == len(a.parts)
}

// partsWith returns the parts that other arguments would give under the same variant.
// That reports nothing, and inlines no variable.
func (a adoption) partsWith(args *value.Value) []graph.Part {
	other := *a.Resource
	other.Args = args
	var parts []graph.Part
	a.Muted(func() *value.Value {
		parts = a.transformer.start(&other, a.variant, a.service).parts()
		return nil
	})
	a.transformer.current = a.conversion
	return parts
}

func (a adoption) pinParts(tried []graph.Part, live liveArgument) {
	for i := range a.parts {
		part := &a.parts[i]
		partType := a.Schemas.Type(part.Type)
		if partType == nil || partType.Body == nil {
			continue
		}
		part.Properties = a.pin(part.Properties, a.baseline[i].Properties, tried[i].Properties, partType.Body, live)
	}
}

// pin takes into properties what a live argument changes from before to after, where a
// later change would replace the resource. If the source sets another value, that is an error.
func (a adoption) pin(properties, before, after *value.Value, node *schema.Node, live liveArgument) *value.Value {
	for key, changed := range after.All() {
		old := before.Get(key)
		field := node.Fields[key]
		if field == nil || !isKnownChange(old, changed) {
			continue
		}
		generated := lang.HoldsUniqueName(old)
		switch {
		case !field.CreateOnly && !generated:
			// The property itself can be updated, but one inside it may not.
			if field.Kind == schema.Object && old != nil && old.Kind == value.Map {
				properties = properties.Set(key, a.pin(properties.Get(key), old, changed, field, live))
			}
		case live.drifted:
			a.Diagnostics.Add(diag.Error, diag.WouldReplace, a.Resource.At(live.name),
				"its live value is not the one in the source, and a change of %s replaces the resource; write the live value into the source", key)
		case hasAny(properties, field.Excludes):
			// The target refuses this property beside one that is set.
		case old == nil || generated || old.Is(value.Defaulted):
			properties = properties.Set(key, changed)
		}
	}
	return properties
}

// isKnownChange reports whether a property has a known value that it had not before. old may be nil.
func isKnownChange(old, changed *value.Value) bool {
	if !changed.Known() {
		return false
	}
	return old == nil || !value.Same(old.Defaults(), changed)
}

func hasAny(properties *value.Value, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return properties.Get(name) != nil })
}
