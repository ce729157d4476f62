package apply

import (
	"cmp"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/mapping/lang"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// export says how others find the resource, and how they read each attribute that they want.
func (c *conversion) export(unit *graph.Unit) {
	if c.variant.Identity != nil {
		unit.Identity = c.result(c.variant.Identity, c.scope, "")
	}
	if len(c.Resource.Wanted) == 0 {
		return
	}
	for _, name := range c.Resource.Wanted {
		c.warnReaders(name)
		v := c.exported(name)
		if live := c.Resource.Live.Get(name); live != nil && c.isGuess(name, v) {
			v = live
		}
		if v != nil {
			unit.Exports = unit.Exports.Set(name, v.Without(value.Defaulted))
		}
	}
	for name, attribute := range c.variant.Attributes {
		if attribute.Detached == nil {
			continue
		}
		v := c.Eval(attribute.Detached, c.scope)
		if v.Kind != value.Null && v.Find(value.Opaque) == nil {
			unit.Detached = unit.Detached.Set(name, v)
		}
	}
}

// isGuess reports whether the live value of an attribute is better than what the rule exports, which
// may be nil. An imported resource keeps its name, and has its own values where the rule has defaults.
func (c *conversion) isGuess(name string, exported *value.Value) bool {
	if exported == nil || exported.Kind == value.Opaque {
		return c.Resource.Args.Get(name) != nil
	}
	return exported.Known() || lang.HoldsUniqueName(exported)
}

// warnReaders reports the Warning of an attribute that is read.
func (c *conversion) warnReaders(name string) {
	attribute := c.variant.Attributes[name]
	if attribute == nil || attribute.Warning == "" {
		return
	}
	c.runCheck(&rule.Check{
		When:     attribute.WarningWhen,
		Severity: diag.Warning,
		Code:     diag.StackDiffers,
		Text:     attribute.Warning,
		Argument: name,
	})
}

// exported returns how others read an attribute, or nil if they cannot.
func (c *conversion) exported(name string) *value.Value {
	if attribute := c.variant.Attributes[name]; attribute != nil {
		if attribute.Value != nil {
			return c.Concrete(c.Eval(attribute.Value, c.scope))
		}
		if attribute.To != nil {
			return c.targetAttributes(attribute)
		}
	}
	fallback := c.variant.Entry(name).Default
	if fallback == nil || c.Resource.Args.Get(name) != nil {
		return nil
	}
	return cmp.Or(c.Resource.Live.Get(name), fallback)
}

// targetAttributes reads those that an entry's To names, and applies its Handler.
func (c *conversion) targetAttributes(attribute *rule.Attribute) *value.Value {
	items := make([]*value.Value, len(attribute.To))
	for i, name := range attribute.To {
		items[i] = c.NamedAttribute(name)
	}
	v := items[0]
	if attribute.IsList {
		v = value.NewList(items...)
	}
	if attribute.Handler != nil {
		return attribute.Handler(&c.Context, v)
	}
	return v
}
