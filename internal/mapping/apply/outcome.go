package apply

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/mapping/lang"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// outcome is what a rule makes of some arguments, in a form that can be compared.
type outcome struct {
	resource *graph.Resource
	variant  *rule.Variant
	// body is the provider's schema of the arguments, or nil.
	body *schema.Node
	// pieces holds the parts by name, or else what each fold adds to its hosts.
	pieces map[string]piece
	errors diag.List
}

// piece is properties of one resource of a template.
type piece struct {
	// kind is the target's type and, of a fold, its host.
	kind       string
	properties *value.Value
	// body is the target's schema of the properties, or nil.
	body *schema.Node
}

// outcomeOf applies the rule on trial. That reports nothing, and inlines no variable.
func (a *adoption) outcomeOf(resource *graph.Resource) outcome {
	var c *conversion
	var unit graph.Unit
	a.transformer.evaluator.Muted(func() *value.Value {
		c = a.transformer.choose(resource, a.rule, a.service)
		if len(c.Diagnostics) == 0 && c.variant.Converts() {
			c.fill(&unit)
		}
		return nil
	})
	o := outcome{resource: resource, variant: c.variant, body: c.self.schema, pieces: map[string]piece{}}
	o.errors = slices.DeleteFunc(c.Diagnostics, func(d diag.Diagnostic) bool { return d.Severity != diag.Error })
	if c.variant.Unsupported != "" {
		o.errors.Add(diag.Error, diag.UnsupportedValue, resource.At(""), "%s", c.variant.Unsupported)
	}
	for _, part := range unit.Parts {
		o.pieces[part.Name] = piece{kind: part.Type, properties: part.Properties, body: c.bodyOf(part.Type)}
	}
	for i, patch := range unit.Patches {
		for j, host := range patch.Hosts {
			kind := host.Type + " " + host.Identity.Defaults().String()
			o.pieces[fmt.Sprint(i, j)] = piece{kind: kind, properties: host.Properties, body: a.bodyOfHost(c, host)}
		}
	}
	return o
}

func (c *conversion) bodyOf(targetType string) *schema.Node {
	if known := c.Schemas.Type(targetType); known != nil {
		return known.Body
	}
	return nil
}

func (a *adoption) bodyOfHost(c *conversion, host graph.Host) *schema.Node {
	r, err := a.transformer.rules.Rule(host.Type)
	if err != nil || r == nil {
		return nil // the host's own conversion reports that
	}
	return c.bodyOf(r.TargetType())
}

// change is what one live value does to an outcome.
type change struct {
	// added, altered and removed list the paths of properties.
	added, altered, removed []string
	// replaces names one of those whose later change would replace the resource.
	replaces string
	// regroups is set if the resources themselves are others.
	regroups bool
	// pins is set if something that the stack would generate or look up becomes the live value.
	pins bool
	// losesReference is set if one of the source's references is in no property any more.
	losesReference bool
	// undoesDefault is set if a property is added whose default in the target is another value.
	undoesDefault bool
	// unfit is set if the target's schema refuses a new value.
	unfit bool
	// faults holds the errors that are new.
	faults diag.List
}

func (c *change) overrides() bool { return len(c.altered)+len(c.removed) > 0 }

func (c *change) none() bool { return !c.overrides() && c.added == nil && !c.regroups && !c.pins }

func (a *adoption) changeTo(next outcome) change {
	var c change
	for _, fault := range next.errors {
		isSame := func(old diag.Diagnostic) bool {
			return old.Message == fault.Message && old.Attribute == fault.Attribute
		}
		if !slices.ContainsFunc(a.now.errors, isSame) {
			c.faults = append(c.faults, fault)
		}
	}
	c.regroups = len(next.pieces) != len(a.now.pieces)
	for _, name := range sortedKeys(next.pieces) {
		before, existed := a.now.pieces[name]
		after := next.pieces[name]
		if !existed || before.kind != after.kind {
			c.regroups = true
			continue
		}
		c.compare(before.properties, after.properties, property{node: after.body})
	}
	if c.pins || c.overrides() {
		c.losesReference = losesReference(a.now, next)
	}
	return c
}

func losesReference(before, after outcome) bool {
	had := before.references()
	has := after.references()
	for leaf := range before.resource.Args.Leaves() {
		if had[leaf.String()] && !has[leaf.String()] {
			return true
		}
	}
	return false
}

func (o outcome) references() map[string]bool {
	found := map[string]bool{}
	for _, p := range o.pieces {
		for leaf := range p.properties.Leaves() {
			if leaf.Kind == value.Ref {
				found[leaf.String()] = true
			}
		}
	}
	return found
}

// property is a place in a piece's properties.
type property struct {
	path string
	// node is nil if the schema does not describe it.
	node *schema.Node
	// createOnly is the path of the property, this one or one that holds it, whose change replaces the resource.
	createOnly string
}

func (p property) field(key string) property {
	p.path = addr.JoinPath(p.path, key)
	p.node = p.node.Child(key)
	if p.createOnly == "" && p.node != nil && p.node.CreateOnly {
		p.createOnly = p.path
	}
	return p
}

// compare notes how a property differs. Either value may be nil.
func (c *change) compare(before, after *value.Value, at property) {
	if before == after || before != nil && after != nil && sameProperty(before, after) {
		return
	}
	if after != nil && after.Find(value.Opaque) != nil && (before == nil || before.Find(value.Opaque) == nil) {
		c.faults.Add(diag.Error, diag.UnsupportedValue, diag.Place{}, "%s", after.Find(value.Opaque).Text)
	}
	switch {
	case isMap(after) && (before == nil && !after.Empty() || isMap(before)):
		c.compareMaps(before, after, at)
		return
	case before == nil:
		c.added = append(c.added, at.path)
		c.undoesDefault = c.undoesDefault || at.node != nil && at.node.Default != nil && *at.node.Default != after.Text
	case after != nil && before.Kind == value.List && after.Kind == value.List:
		c.compareLists(before, after, at)
	case !before.IsCollection() && lang.HoldsUniqueName(before):
		c.pins = true
	default:
		c.noteOverridden(before, after, at)
	}
	if c.replaces == "" {
		c.replaces = at.createOnly
	}
	c.unfit = c.unfit || after != nil && !fits(after, at.node)
}

func (c *change) noteOverridden(before, after *value.Value, at property) {
	switch {
	case isReferenced(before):
		c.pins = true
	case after == nil:
		c.removed = append(c.removed, at.path)
	default:
		c.altered = append(c.altered, at.path)
	}
}

func (c *change) compareMaps(before, after *value.Value, at property) {
	for key, v := range after.All() {
		field := at.field(key)
		c.compare(before.Get(key), v, field)
		c.unfit = c.unfit || before.Get(key) == nil && isExcluded(key, after, at.node)
	}
	for key, v := range before.All() {
		if after.Get(key) == nil {
			c.compare(v, nil, at.field(key))
		}
	}
	if at.path == "" || at.node == nil {
		return
	}
	for name, field := range at.node.Fields {
		c.unfit = c.unfit || before == nil && field.Required && after.Get(name) == nil
	}
}

// isExcluded reports whether the target refuses a property beside one of the others.
func isExcluded(key string, properties *value.Value, node *schema.Node) bool {
	excludes := func(one, other string) bool {
		field := node.Child(one)
		return field != nil && slices.Contains(field.Excludes, other)
	}
	return slices.ContainsFunc(properties.Keys, func(other string) bool { return excludes(key, other) || excludes(other, key) })
}

// compareLists takes a list that only gains elements for an addition.
func (c *change) compareLists(before, after *value.Value, at property) {
	if len(before.Items) == len(after.Items) {
		at.node = at.node.Element()
		for i := range before.Items {
			c.compare(before.Items[i], after.Items[i], at)
		}
		return
	}
	kept := map[string]bool{}
	for _, item := range after.Items {
		kept[item.Defaults().String()] = true
	}
	for _, item := range before.Items {
		if !kept[item.Defaults().String()] {
			c.noteOverridden(item, after, at)
			return
		}
	}
	c.added = append(c.added, at.path)
}

// isReferenced reports whether a value comes from other resources, and has no plain part beside that.
func isReferenced(v *value.Value) bool {
	if v.IsCollection() {
		return !v.Empty() && !slices.ContainsFunc(v.Items, func(item *value.Value) bool { return !isReferenced(item) })
	}
	return v.Find(value.Ref) != nil || v.Find(value.Native) != nil
}

func isMap(v *value.Value) bool { return v != nil && v.Kind == value.Map }

// sameProperty reports whether two values give the same, unless the deployment sets a parameter.
func sameProperty(a, b *value.Value) bool {
	a = a.Defaults()
	b = b.Defaults()
	if a.Scalar() && b.Scalar() {
		return a.Text == b.Text // 80 and "80"
	}
	return value.Same(a, b) || a.Find(value.Opaque) != nil && a.String() == b.String()
}

// fits reports whether a value is within the limits that a schema sets. node may be nil.
func fits(v *value.Value, node *schema.Node) bool {
	switch {
	case node == nil:
		return true
	case v.Kind == value.List:
		return !slices.ContainsFunc(v.Items, func(item *value.Value) bool { return !fits(item, node.Elem) })
	case !v.Scalar():
		return true
	case node.Enum != nil:
		return slices.Contains(node.Enum, v.Text)
	}
	if number, err := strconv.ParseFloat(v.Text, 64); err == nil && node.Kind == schema.Number {
		return (node.Min == nil || number >= *node.Min) && (node.Max == nil || number <= *node.Max)
	}
	matches, err := regexp.MatchString(node.Pattern, v.Text)
	return matches || err != nil
}
