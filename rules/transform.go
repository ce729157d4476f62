package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/eval"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/template"
)

var mapType = cty.Map(cty.DynamicPseudoType)

// Transform applies the rules to one shard. References stay symbolic. An error
// means that the shard is past a limit, or that a rule is faulty.
func (s *Set) Transform(shard []*graph.Resource, l limits.Limits) (f *graph.Fragment, err error) {
	defer limits.Recover(&err)
	t := &transformer{Evaluator: eval.New(l)}
	t.Loose, t.Funcs = true, map[string]eval.Func{}
	for name, fn := range functions {
		t.Funcs[name] = func(_ *eval.Evaluator, args []*graph.Value) *graph.Value {
			if len(args) < fn.minArgs || len(args) > fn.maxArgs {
				return graph.NewInvalid(name + "() is given the wrong number of arguments")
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
	f.Folded = sortedKeys(t.Folded)
	return f, nil
}

type transformer struct {
	*eval.Evaluator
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
	scope    *eval.Scope
	lets     map[string]*graph.Value
	diags    graph.Diagnostics
	// tagsAreDefaults is set if all of the resource's tags come from its provider.
	tagsAreDefaults bool
}

func (t *transformer) start(r *graph.Resource, v *variant, d template.Dialect) *conversion {
	c := &conversion{transformer: t, resource: r, variant: v, dialect: d, target: schema.Open(d.Name())}
	c.self = &view{c: c, args: c.withDefaultTags(), layout: &v.layout}
	if known := schema.Open(d.Provider()).Type(r.Type); known != nil {
		c.self.node = known.Body
	}
	self := graph.NewLazy(c.self)
	c.scope = eval.NewScope(func(name string) *graph.Value {
		switch {
		case name == "self":
			return self
		case name == "default_tags":
			return cmp.Or(r.DefaultTags, graph.Nil)
		case v.lets[name] != nil:
			return c.let(name)
		case name == graph.Account || name == graph.Region || name == graph.Partition || name == graph.DNSSuffix:
			return graph.NewPseudo(name, "")
		}
		return graph.NewOpaque("the rule uses " + name + " where it has no meaning")
	})
	t.current = c
	return c
}

func (c *conversion) let(name string) *graph.Value {
	if c.lets[name] == nil {
		if c.lets == nil {
			c.lets = map[string]*graph.Value{}
		}
		c.lets[name] = graph.NewOpaque("the rule's " + name + " refers to itself")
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
		u.Diagnostics.Add(graph.Error, "unsupported-resource", r.At(""), format, args...)
		return u
	}
	d := template.ForProvider(r.Placement.Provider)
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
		c.diags.Add(graph.Warning, "draft-rule", r.At(""), "the rule for %s was drafted from names and nobody has reviewed it; check units, spellings and defaults in the template", r.Type)
	case rule.rostran:
		c.diags.Add(graph.Warning, "rostran-rule", r.At(""), "%s is in rostran's format, which cannot write Terraform's defaults out; check the arguments that are not set", rule.file)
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
func (c *conversion) value(x expression, scope *eval.Scope, from string) *graph.Value {
	return c.attribute(c.Concrete(c.Eval(x, scope)), from)
}

// attribute blames an argument for the untranslatable parts of a value that blame none yet.
func (c *conversion) attribute(v *graph.Value, path string) *graph.Value {
	return v.Substitute(func(leaf *graph.Value) *graph.Value {
		if leaf.Kind == graph.Opaque && (leaf.Note == nil || leaf.Note.Address == "") {
			if !leaf.Is(graph.Invalid) {
				leaf = leaf.Noted(nil) // where in the rule it arose helps only if the rule is at fault
			}
			return leaf.UsedAt(c.resource.At(path))
		}
		return leaf
	})
}

// report gives an error for a value that the rule needed to know, and so could not use.
func (c *conversion) report(v *graph.Value, from string) {
	if v.Kind != graph.Opaque {
		v = eval.Unknown("the rule", v)
	}
	v = c.attribute(v, from)
	c.diags.Add(graph.Error, cmp.Or(v.Note.Code, "untranslatable"), *v.Note, "not carried over: %s. Write the value out in the source, or leave the resource in Terraform", v.Text)
}

// holds evaluates a When. One that cannot be decided is an error, and does not hold.
func (c *conversion) holds(x expression, scope *eval.Scope) bool {
	if x == nil {
		return true
	}
	v := c.Condition(c.Eval(x, scope))
	if v.Kind == graph.Opaque {
		c.report(v, "")
	}
	return v.Truth()
}

// repeat calls f for each element of a ForEach, or once if there is none.
func (c *conversion) repeat(x expression, f func(key string, scope *eval.Scope)) {
	if x == nil {
		f("", c.scope)
		return
	}
	over := c.Eval(x, c.scope)
	if over.Kind == graph.Null {
		return
	}
	if over = c.Collection(over, "making one resource for each element"); over.Kind == graph.Opaque {
		c.report(over, "")
		return
	}
	for key, item := range eval.Elements(graph.NewList(over.Items...)) {
		if i, _ := key.AsInt(); over.Kind == graph.Map {
			key = graph.Str(over.Keys[i])
		}
		f("["+key.Text+"]", c.scope.Bind("each", graph.SortedMap([]string{"key", "value"}, []*graph.Value{key, item})))
	}
}

func (c *conversion) parts() []graph.Part {
	v := c.variant
	var parts []graph.Part
	c.repeat(v.forEach, func(key string, scope *eval.Scope) {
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
			c.diags.Add(graph.Error, "unsupported-resource", c.resource.At(""), "its arguments give no %s at all; remove it, or leave it in Terraform", v.to)
		}
		return nil
	}
	for _, name := range sortedKeys(v.resources) {
		x := v.resources[name]
		c.repeat(x.forEach, func(key string, scope *eval.Scope) {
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
		if hosts.Kind != graph.List {
			hosts = graph.NewList(hosts)
		}
		var patch graph.Patch
		for key, into := range eval.Elements(graph.NewList(hosts.Items...)) {
			scope := c.scope.Bind("each", graph.SortedMap([]string{"key", "value"}, []*graph.Value{key, into}))
			p := &properties{c: c, value: graph.NewMap(nil)}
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
		c.diags.Add(graph.Error, "unsupported-resource", c.resource.At(""), "it names no resource to become part of; remove it, or leave it in Terraform")
	}
	return patches
}

func (c *conversion) runChecks() {
	for _, check := range c.variant.checks {
		// A check that cannot be decided may apply, so it is reported.
		if v := c.Condition(c.Eval(check.when, c.scope)); v.Truth() {
			c.diags.Add(check.severity, "rule-check", c.resource.At(check.argument), "%s", check.text)
		} else if v.Kind == graph.Opaque {
			c.diags.Add(check.severity, "rule-check", c.resource.At(check.argument), "this may apply, as %s: %s", v.Text, check.text)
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
			u.Exports = u.Exports.Set(name, v.Without(graph.Defaulted))
		}
	}
	for name, a := range c.variant.attributes {
		if a.detached != nil && len(c.resource.Wanted) > 0 {
			if v := c.Eval(a.detached, c.scope); v.Kind != graph.Null && v.Find(graph.Opaque) == nil {
				u.Detached = u.Detached.Set(name, v)
			}
		}
	}
}

// exported returns how others read an attribute, or nil if they cannot.
func (c *conversion) exported(name string) *graph.Value {
	switch a := cmp.Or(c.variant.attributes[name], &attribute{}); {
	case a.value != nil:
		return c.Concrete(c.Eval(a.value, c.scope))
	case a.to != nil:
		items := make([]*graph.Value, len(a.to))
		for i, to := range a.to {
			items[i] = c.namedAttribute(to)
		}
		v := items[0]
		if a.several {
			v = graph.NewList(items...)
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
