package apply

import (
	"slices"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// parts returns the resources that the instance becomes, or nil if it gives none.
func (c *conversion) parts() []graph.Part {
	parts := c.mainParts()
	if parts == nil {
		if len(c.Diagnostics) == 0 {
			c.Diagnostics.Add(diag.Error, diag.UnsupportedResource, c.Resource.At(""),
				"its arguments give no %s at all; remove it, or leave it in Terraform", c.variant.To)
		}
		return nil
	}
	for _, name := range sortedKeys(c.variant.Resources) {
		if !c.variant.Resources[name].OnRead {
			parts = c.appendExtra(parts, name)
		}
	}
	for i := range parts {
		parts[i].After = madeBy(parts, parts[i].After)
	}
	return parts
}

// mainParts returns those of the rule's own type: one, unless it has a ForEach.
func (c *conversion) mainParts() []graph.Part {
	variant := c.variant
	var parts []graph.Part
	c.repeat(variant.ForEach, func(key string, scope *expr.Scope) {
		part := graph.Part{
			Type:       variant.To,
			Properties: build(&variant.Layout, c.self, scope),
			After:      variant.After,
			Helper:     c.helper(variant.Helper, scope),
		}
		if parts != nil { // the first stands for the instance, and so has no name
			part.Name = key
		}
		if variant.Beside != nil {
			part.Attributes = build(&rule.Layout{Set: variant.Beside}, c.self, scope)
		}
		parts = append(parts, part)
	})
	return parts
}

// appendExtra adds the parts that one entry of Resources gives.
func (c *conversion) appendExtra(parts []graph.Part, name string) []graph.Part {
	extra := c.variant.Resources[name]
	if c.leavesOut(extra.Helper) {
		return parts
	}
	c.repeat(extra.ForEach, func(key string, scope *expr.Scope) {
		if !c.holds(extra.When, scope) {
			return
		}
		parts = append(parts, graph.Part{
			Name:       name + key,
			Type:       extra.Type,
			Properties: build(&extra.Layout, c.self, scope),
			After:      extra.After,
			Helper:     c.helper(extra.Helper, scope),
		})
	})
	return parts
}

// madeBy names the parts that some entries of Resources made. An entry may make many, or none.
func madeBy(parts []graph.Part, entries []string) []string {
	if len(entries) == 0 {
		return nil
	}
	var names []string
	for _, part := range parts {
		if slices.Contains(entries, rule.ExtraName(part.Name)) {
			names = append(names, part.Name)
		}
	}
	return names
}

// repeat calls visit for each element of a ForEach, with its key in brackets. If there
// is no ForEach it calls visit once, with no key.
func (c *conversion) repeat(forEach rule.Expression, visit func(key string, scope *expr.Scope)) {
	if forEach == nil {
		visit("", c.scope)
		return
	}
	collection := c.Eval(forEach, c.scope)
	if collection.Kind == value.Null {
		return
	}
	collection = c.Collection(collection, "making one resource for each element")
	if collection.Kind == value.Opaque {
		c.reportUnknown(collection, "")
		return
	}
	for i, item := range collection.Items {
		key := value.Int(i) // also for a set, whose elements may not be known
		if collection.Kind == value.Map {
			key = value.Str(collection.Keys[i])
		}
		visit("["+key.Text+"]", bindEach(c.scope, key, item))
	}
}

func bindEach(scope *expr.Scope, key, item *value.Value) *expr.Scope {
	return scope.Bind(rule.EachName, value.SortedMap([]string{"key", "value"}, []*value.Value{key, item}))
}

// patches returns the ways in which the instance can fold into others, or nil if there is none.
func (c *conversion) patches() []graph.Patch {
	var patches []graph.Patch
	for _, fold := range c.variant.Folds {
		if !c.holds(fold.When, c.scope) {
			continue
		}
		if hosts := c.hosts(fold); hosts != nil {
			patches = append(patches, graph.Patch{Hosts: hosts})
		}
	}
	if patches == nil && len(c.Diagnostics) == 0 {
		c.Diagnostics.Add(diag.Error, diag.UnsupportedResource, c.Resource.At(""),
			"it names no resource to become part of; remove it, or leave it in Terraform")
	}
	return patches
}

// hosts returns each resource that a fold's Into names, with what is added to it.
func (c *conversion) hosts(fold *rule.Fold) []graph.Host {
	into := c.Eval(fold.Into, c.scope)
	if into.PendingList() {
		into = c.Shape(into)
	}
	if into.Kind != value.List {
		into = value.NewList(into)
	}
	var hosts []graph.Host
	for i, reference := range into.Items {
		scope := bindEach(c.scope, value.Int(i), reference)
		added := newProperties(c)
		added.add(&c.variant.Layout, c.self, scope)
		added.add(&fold.Layout, c.self, scope)
		host := graph.Host{
			Type:       fold.HostType,
			Address:    reference.Owner(),
			Identity:   reference,
			Properties: added.done(),
		}
		if fold.Identity != nil {
			host.Identity = c.result(fold.Identity, scope, "")
		}
		hosts = append(hosts, host)
	}
	return hosts
}
