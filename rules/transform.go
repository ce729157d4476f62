package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/template"
)

var mapType = cty.Map(cty.DynamicPseudoType)

// Transform applies the rules to one shard. References stay symbolic. An error
// means that the shard is past a limit, or that a rule is faulty.
func (s *Set) Transform(shard []*graph.Resource, l limits.Limits) (f *graph.Fragment, err error) {
	defer limits.Recover(&err)
	t := &transformer{Evaluator: expr.New(l)}
	t.LeastFields = target.LeastFields
	t.Loose, t.Funcs = true, map[string]expr.Func{}
	for name, fn := range functions {
		t.Funcs[name] = func(_ *expr.Evaluator, args []*value.Value) *value.Value {
			if len(args) < fn.minArgs || len(args) > fn.maxArgs {
				return value.NewInvalid(name + "() is given the wrong number of arguments")
			}
			return fn.apply(t.current, args)
		}
	}
	f = &graph.Fragment{Units: make([]graph.Unit, len(shard))}
	for i, r := range shard {
		rule, err := s.rule(r.Type)
		if err != nil {
			return nil, err
		}
		f.Units[i] = t.unit(r, rule)
	}
	f.Inlined = sortedKeys(t.Inlined)
	return f, nil
}

type transformer struct {
	*expr.Evaluator
	current *conversion
}

// conversion applies one variant of a rule to one resource.
type conversion struct {
	*transformer
	resource *graph.Resource
	variant  *variant
	dialect  template.Dialect
	target   *schema.Catalog
	self     *view
	scope    *expr.Scope
	lets     map[string]*value.Value
	diags    diag.List
	// tagsAreDefaults is set if all of the resource's tags come from its provider.
	tagsAreDefaults bool
}

func (t *transformer) start(r *graph.Resource, v *variant, d template.Dialect) *conversion {
	c := &conversion{transformer: t, resource: r, variant: v, dialect: d, target: schema.Open(d.Name())}
	c.self = &view{c: c, args: c.withDefaultTags(), layout: &v.layout}
	if known := schema.Open(d.Provider()).Type(r.Type); known != nil {
		c.self.node = known.Body
	}
	self := value.NewLazy(c.self)
	c.scope = expr.NewScope(func(name string) *value.Value {
		switch {
		case name == "self":
			return self
		case name == "default_tags":
			return cmp.Or(r.DefaultTags, value.Nil)
		case v.lets[name] != nil:
			return c.let(name)
		case name == value.Account || name == value.Region || name == value.Partition || name == value.DNSSuffix:
			return value.NewPseudo(name, "")
		}
		return value.NewOpaque("the rule uses " + name + " where it has no meaning")
	})
	t.current = c
	return c
}

func (c *conversion) let(name string) *value.Value {
	if c.lets[name] == nil {
		if c.lets == nil {
			c.lets = map[string]*value.Value{}
		}
		c.lets[name] = value.NewOpaque("the rule's " + name + " refers to itself")
		c.lets[name] = c.Eval(c.variant.lets[name], c.scope)
	}
	return c.lets[name]
}

func (c *conversion) targetName() string {
	return cmp.Or(c.variant.to, "the resource that this one becomes part of")
}

func (t *transformer) unit(r *graph.Resource, rule *rule) graph.Unit {
	u := graph.Unit{Address: r.Address}
	refuse := func(format string, args ...any) graph.Unit {
		u.Diagnostics.Add(diag.Error, diag.UnsupportedResource, r.At(""), format, args...)
		return u
	}
	d := target.ForProvider(r.Placement.Provider)
	switch {
	case r.Role != graph.Managed:
		return u
	case d == nil:
		return refuse("no stack service manages resources of the %s provider; leave this one in Terraform", r.Placement.Provider)
	case rule == nil:
		return refuse("there is no rule for %s; leave it in Terraform, or write one and pass --rules", r.Type)
	}
	c := t.choose(r, rule, d)
	if v := c.variant; len(c.diags) == 0 && (v.unsupported != "" || v.to == "" && v.folds == nil) {
		return refuse("not converted: %s. Leave it in Terraform", strings.TrimSuffix(cmp.Or(v.unsupported, "the rule has no case for these arguments"), "."))
	}
	if len(c.diags) == 0 {
		if c.variant.folds != nil {
			u.Patches = c.patches()
		} else {
			u.Parts = c.parts()
		}
	}
	if u.Parts != nil || u.Patches != nil {
		c.self.account()
		c.runChecks()
		c.export(&u)
		if r.Live != nil && u.Parts != nil {
			c.adopt(&u)
		}
	}
	switch {
	case rule.draft:
		c.diags.Add(diag.Warning, diag.DraftRule, r.At(""), "the rule for %s was drafted from names and nobody has reviewed it; check units, spellings and defaults in the template", r.Type)
	case rule.rostran:
		c.diags.Add(diag.Warning, diag.RostranRule, r.At(""), "%s is in rostran's format, which cannot write Terraform's defaults out; check the arguments that are not set", rule.file)
	}
	u.Diagnostics = c.diags
	return u
}

// choose starts a conversion with the first case that holds, or else with the rule itself.
func (t *transformer) choose(r *graph.Resource, rule *rule, d template.Dialect) *conversion {
	for _, v := range rule.cases {
		if c := t.start(r, v, d); c.holds(v.when, c.scope) || len(c.diags) > 0 {
			return c
		}
	}
	return t.start(r, rule.base, d)
}

// value evaluates an expression whose result goes into the template.
func (c *conversion) value(x expression, scope *expr.Scope, from string) *value.Value {
	return c.attribute(c.Concrete(c.Eval(x, scope)), from)
}

// attribute blames an argument for the untranslatable parts of a value that blame none yet.
func (c *conversion) attribute(v *value.Value, path string) *value.Value {
	return v.Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Kind == value.Opaque && (leaf.Note == nil || leaf.Note.Address == "") {
			if !leaf.Is(value.Invalid) {
				leaf = leaf.Noted(nil) // where in the rule it arose helps only if the rule is at fault
			}
			return leaf.UsedAt(c.resource.At(path))
		}
		return leaf
	})
}

// report gives an error for a value that the rule needed to know, and so could not use.
func (c *conversion) report(v *value.Value, from string) {
	if v.Kind != value.Opaque {
		v = expr.Unknown("the rule", v)
	}
	v = c.attribute(v, from)
	c.diags.Add(diag.Error, cmp.Or(v.Note.Code, diag.Untranslatable), v.Note.Place, "not carried over: %s. Write the value out in the source, or leave the resource in Terraform", v.Text)
}

// holds evaluates a When. One that cannot be decided is an error, and does not hold.
func (c *conversion) holds(x expression, scope *expr.Scope) bool {
	if x == nil {
		return true
	}
	v := c.Condition(c.Eval(x, scope))
	if v.Kind == value.Opaque {
		c.report(v, "")
	}
	return v.Truth()
}

// repeat calls f for each element of a ForEach, or once if there is none.
func (c *conversion) repeat(x expression, f func(key string, scope *expr.Scope)) {
	if x == nil {
		f("", c.scope)
		return
	}
	over := c.Eval(x, c.scope)
	if over.Kind == value.Null {
		return
	}
	if over = c.Collection(over, "making one resource for each element"); over.Kind == value.Opaque {
		c.report(over, "")
		return
	}
	for key, item := range expr.Elements(value.NewList(over.Items...)) {
		if i, _ := key.AsInt(); over.Kind == value.Map {
			key = value.Str(over.Keys[i])
		}
		f("["+key.Text+"]", c.scope.Bind("each", value.SortedMap([]string{"key", "value"}, []*value.Value{key, item})))
	}
}

func (c *conversion) parts() []graph.Part {
	v := c.variant
	var parts []graph.Part
	c.repeat(v.forEach, func(key string, scope *expr.Scope) {
		if parts == nil {
			key = ""
		}
		part := graph.Part{Name: key, Type: v.to, Properties: c.build(&v.layout, c.self, scope), After: v.after}
		if v.beside != nil {
			part.Attributes = c.build(&layout{set: v.beside}, c.self, scope)
		}
		parts = append(parts, part)
	})
	if parts == nil {
		if len(c.diags) == 0 {
			c.diags.Add(diag.Error, diag.UnsupportedResource, c.resource.At(""), "its arguments give no %s at all; remove it, or leave it in Terraform", v.to)
		}
		return nil
	}
	for _, name := range sortedKeys(v.resources) {
		x := v.resources[name]
		c.repeat(x.forEach, func(key string, scope *expr.Scope) {
			if c.holds(x.when, scope) {
				parts = append(parts, graph.Part{Name: name + key, Type: x.to, Properties: c.build(&x.layout, c.self, scope), After: x.after})
			}
		})
	}
	for i := range parts {
		var after []string
		for _, other := range parts {
			if name, _, _ := strings.Cut(other.Name, "["); len(parts[i].After) > 0 && slices.Contains(parts[i].After, name) {
				after = append(after, other.Name)
			}
		}
		parts[i].After = after
	}
	return parts
}

func (c *conversion) patches() []graph.Patch {
	var patches []graph.Patch
	for _, f := range c.variant.folds {
		if !c.holds(f.when, c.scope) {
			continue
		}
		hosts := c.Eval(f.into, c.scope)
		if hosts.PendingList() {
			hosts = c.Shape(hosts)
		}
		if hosts.Kind != value.List {
			hosts = value.NewList(hosts)
		}
		var patch graph.Patch
		for key, into := range expr.Elements(value.NewList(hosts.Items...)) {
			scope := c.scope.Bind("each", value.SortedMap([]string{"key", "value"}, []*value.Value{key, into}))
			p := &properties{c: c, value: value.NewMap(nil)}
			p.add(&c.variant.layout, c.self, scope)
			p.add(&f.layout, c.self, scope)
			host := graph.Host{Type: f.hostType, Address: into.Owner(), Identity: into, Properties: p.done()}
			if f.identity != nil {
				host.Identity = c.value(f.identity, scope, "")
			}
			patch.Hosts = append(patch.Hosts, host)
		}
		if patch.Hosts != nil {
			patches = append(patches, patch)
		}
	}
	if patches == nil && len(c.diags) == 0 {
		c.diags.Add(diag.Error, diag.UnsupportedResource, c.resource.At(""), "it names no resource to become part of; remove it, or leave it in Terraform")
	}
	return patches
}

func (c *conversion) runChecks() {
	for _, check := range c.variant.checks {
		// A check that cannot be decided may apply, so it is reported.
		if v := c.Condition(c.Eval(check.when, c.scope)); v.Truth() {
			c.diags.Add(check.severity, diag.RuleCheck, c.resource.At(check.argument), "%s", check.text)
		} else if v.Kind == value.Opaque {
			c.diags.Add(check.severity, diag.RuleCheck, c.resource.At(check.argument), "this may apply, as %s: %s", v.Text, check.text)
		}
	}
}

// export says how each attribute that others want is read.
func (c *conversion) export(u *graph.Unit) {
	if c.variant.identity != nil {
		u.Identity = c.value(c.variant.identity, c.scope, "")
	}
	for _, name := range c.resource.Wanted {
		v := c.exported(name)
		// A generated name is pinned when the resource is imported.
		if live := c.resource.Live.Get(name); live != nil && generated(v) {
			v = live
		}
		if v != nil {
			u.Exports = u.Exports.Set(name, v.Without(value.Defaulted))
		}
	}
	for name, a := range c.variant.attributes {
		if a.detached != nil && len(c.resource.Wanted) > 0 {
			if v := c.Eval(a.detached, c.scope); v.Kind != value.Null && v.Find(value.Opaque) == nil {
				u.Detached = u.Detached.Set(name, v)
			}
		}
	}
}

// exported returns how others read an attribute, or nil if they cannot.
func (c *conversion) exported(name string) *value.Value {
	switch a := cmp.Or(c.variant.attributes[name], &attribute{}); {
	case a.value != nil:
		return c.Concrete(c.Eval(a.value, c.scope))
	case a.to != nil:
		items := make([]*value.Value, len(a.to))
		for i, to := range a.to {
			items[i] = c.namedAttribute(to)
		}
		v := items[0]
		if a.several {
			v = value.NewList(items...)
		}
		if a.handler != "" {
			return handlers[a.handler](c, v)
		}
		return v
	case c.resource.Args.Get(name) == nil && c.self.entry(name).fallback != nil:
		return cmp.Or(c.resource.Live.Get(name), c.self.entry(name).fallback)
	}
	return nil
}
