package rules

import (
	"cmp"
	"slices"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// adopt fits a unit's parts to the resource that exists. It pins the properties
// whose change would replace it, and works out the identifier of each part.
//
// The rule maps arguments to properties and not back. So each live value is tried
// in place of the configured one, to see which properties it changes.
func (c *conversion) adopt(u *graph.Unit) {
	r := c.resource
	baseline, identified := c.with(r.Args), r.Args
	for _, name := range r.Live.Keys {
		live, node := r.Live.Get(name), c.self.node.Child(name)
		configured, drifted := r.Args.Get(name) != nil, slices.Contains(r.Drifted, name)
		if configured && live.Scalar() {
			identified = identified.Set(name, live)
		}
		zero := live.Empty() || live.Text == "false" || live.Text == "0"
		if node == nil || node.ReadOnly || name == "id" || configured && !drifted || !configured && (node.Deprecated || zero && c.self.entry(name).fallback == nil) {
			continue
		}
		args := r.Args.Set(name, live)
		if !configured {
			args = args.Set(name+"_prefix", nil)
		}
		tried := c.with(args)
		if len(tried) != len(u.Parts) || len(baseline) != len(u.Parts) {
			continue
		}
		for i := range u.Parts {
			part := &u.Parts[i]
			if t := c.target.Type(part.Type); t != nil && t.Body != nil {
				part.Properties = c.pin(part.Properties, baseline[i].Properties, tried[i].Properties, t.Body, name, drifted)
			}
		}
		if !configured && live.Scalar() && r.Args.Get(name+"_prefix") != nil {
			identified = identified.Set(name+"_prefix", nil).Set(name, live)
		}
	}
	live, natives := c.with(identified), c.liveNatives()
	for i := range u.Parts {
		properties := u.Parts[i].Properties
		if len(live) == len(u.Parts) {
			for key, v := range live[i].Properties.All() {
				if v.Known() {
					properties = properties.Set(key, v)
				}
			}
		}
		u.Parts[i].Identifier = c.identifier(u.Parts[i], properties, natives)
	}
}

// with returns the parts that other arguments would give under the same variant.
func (c *conversion) with(args *value.Value) (parts []graph.Part) {
	other := *c.resource
	other.Args = args
	c.Muted(func() *value.Value {
		parts = c.start(&other, c.variant, c.dialect).parts()
		return nil
	})
	c.current = c
	return parts
}

// pin takes into properties what a live argument changes from before to after,
// where a later change would replace the resource. If the argument is configured
// otherwise, that is an error.
func (c *conversion) pin(properties, before, after *value.Value, node *schema.Node, argument string, drifted bool) *value.Value {
	for key, live := range after.All() {
		old, field := before.Get(key), node.Fields[key]
		switch {
		case field == nil || !live.Known() || old != nil && value.Same(old.Defaults(), live):
		case !field.CreateOnly && !generated(old):
			if field.Kind == schema.Object && old != nil && old.Kind == value.Map {
				properties = properties.Set(key, c.pin(properties.Get(key), old, live, field, argument, drifted))
			}
		case drifted:
			c.diags.Add(diag.Error, diag.WouldReplace, c.resource.At(argument),
				"its live value is not the one in the source, and a change of %s replaces the resource; write the live value into the source", key)
		case slices.ContainsFunc(field.Excludes, func(other string) bool { return properties.Get(other) != nil }):
		case old == nil || generated(old) || old.Is(value.Defaulted):
			properties = properties.Set(key, live)
		}
	}
	return properties
}

// liveNatives gives the live value of each reference to the resource's own parts
// that one of its attributes stands for.
func (c *conversion) liveNatives() map[string]*value.Value {
	found := map[string]*value.Value{}
	for _, name := range sortedKeys(c.variant.attributes) {
		live := c.resource.Live.Get(name)
		if live == nil || !live.Scalar() || live.Empty() {
			continue
		}
		if v := c.Muted(func() *value.Value { return c.exported(name) }); v != nil && v.Kind == value.Native {
			if found[v.String()] == nil || name == "id" {
				found[v.String()] = live
			}
		}
	}
	return found
}

// identifier returns a Map with what is known of each key that names a live part.
// For a service with no such keys, it holds the part's plain reference as "".
func (c *conversion) identifier(part graph.Part, properties *value.Value, natives map[string]*value.Value) *value.Value {
	t := c.target.Type(part.Type)
	if t == nil {
		return nil
	}
	plain := natives[c.native(part.Name).String()]
	id := value.NewMap(nil).Set("", plain)
	for _, key := range t.Identifier {
		v := cmp.Or(natives[c.native(part.Name, key).String()], properties.Get(key))
		if slices.Equal(t.Ref, []string{key}) {
			v = cmp.Or(plain, v)
		}
		if x := c.variant.identifiers[key]; x != nil {
			scope := c.scope.Bind("live", c.resource.Live).Bind("properties", properties)
			v = c.Muted(func() *value.Value { return c.Eval(x, scope) })
		}
		if v != nil && !v.Empty() {
			id = id.Set(key, v.Substitute(func(leaf *value.Value) *value.Value { return cmp.Or(natives[leaf.String()], leaf) }))
		}
	}
	return id
}

// generated reports whether a value holds a name that unique_name made up. It may be nil.
func generated(v *value.Value) bool {
	return slices.ContainsFunc(slices.Collect(v.Leaves()), func(leaf *value.Value) bool { return leaf.Kind == value.Pseudo && leaf.Text == value.StackToken })
}
