package link

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/stackferry/stackferry/internal/handover"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/template"
)

// stepSize is the most resources that one import takes.
const stepSize = 200

// liveValue returns what Terraform's state has for a reference, or nil.
func (p *pass) liveValue(ref *value.Value) *value.Value {
	if n := p.nodes[ref.Text]; n != nil && n.Live != nil {
		if v := follow(n.Live, ref.Keys); v.Known() {
			return v
		}
	}
	return nil
}

// identify returns the keys that name an entry's live resource, or else why there are none.
func (p *pass) identify(e *entry) (map[string]string, string) {
	n := e.owner
	t, service := n.stack.schemas.Type(e.Type), handover.For(n.stack.dialect.Name())
	i := slices.IndexFunc(n.unit.Parts, func(part graph.Part) bool { return part.Name == e.part })
	switch {
	case i < 0:
		return nil, "no rule made it, so its identity is not known"
	case n.Live == nil:
		return nil, "it does not exist yet"
	case t == nil || t.NotImportable || len(t.Identifier) == 0 && service.ExternalKey == "":
		return nil, "the service cannot import " + e.Type
	}
	keys := t.Identifier
	if service.ExternalKey != "" {
		keys = []string{""}
	}
	id := map[string]string{}
	for _, key := range keys {
		v := cmp.Or(n.unit.Parts[i].Identifier.Get(key), value.Nil).Substitute(func(leaf *value.Value) *value.Value {
			if leaf.Kind == value.Ref {
				return cmp.Or(p.liveValue(leaf), leaf)
			}
			return cmp.Or(leaf.Default(), leaf)
		})
		if id[key] = v.Text; !v.Scalar() {
			return nil, fmt.Sprintf("Terraform's state does not hold the %s of this %s", cmp.Or(key, "id"), e.Type)
		}
	}
	return id, ""
}

// guardReplacements refuses an edit by hand of a property whose change replaces a
// live resource. It returns the check, to be run once the edits are made.
func (p *pass) guardReplacements() func() {
	before := map[*entry]*value.Value{}
	for _, n := range p.order {
		for _, e := range n.entries {
			if n.Live != nil {
				before[e] = e.Properties
			}
		}
	}
	return func() {
		for e, old := range before {
			for key, v := range e.Properties.All() {
				node, was := e.owner.stack.schemas.Type(e.Type).Property(key), old.Get(key)
				if node == nil || !node.CreateOnly || !v.Known() || was != nil && (!was.Inlinable() || was.Defaults().String() == v.String() || v.Scalar() && was.Defaults().Text == v.Text) {
					continue
				}
				p.diags.Add(diag.Error, diag.WouldReplace, e.owner.At(""), "an overlay or a constraint changes %s, which would replace the live resource; take it over first, and change it then", key)
			}
		}
	}
}

// referToLive makes each resource of a service that cannot import refer to its live one.
func (p *pass) referToLive(s *stack) {
	key := handover.For(s.dialect.Name()).ExternalKey
	for _, n := range p.order {
		if key == "" || n.stack != s || n.entries == nil || n.Live == nil {
			continue
		}
		if _, why := p.identify(n.entries[0]); why != "" {
			p.diags.Add(diag.Warning, diag.NotImportable, n.At(""), "it is left out, as the template would make it a second time: %s. It stays in Terraform", why)
			p.drop(n, p.diags[len(p.diags)-1:])
			continue
		}
		for _, e := range n.entries {
			if id, why := p.identify(e); why == "" {
				e.Attributes, e.DependsOn = e.Attributes.Set(key, value.Str(id[""])), nil
			} else {
				p.diags.Add(diag.Error, diag.NotImportable, n.At(""), "the template would make its %s a second time: %s. Remove %s from the template", e.Type, why, e.id)
			}
		}
	}
}

// ordered lists a stack's logical ids so that each follows those that it needs.
func (s *stack) ordered() []string {
	var ids []string
	seen := map[string]bool{}
	var visit func(id string)
	visit = func(id string) {
		if e := s.entries[id]; e != nil && !seen[id] {
			seen[id] = true
			for _, other := range append(e.references(), e.DependsOn...) {
				visit(other)
			}
			ids = append(ids, id)
		}
	}
	for _, id := range sortedKeys(s.entries) {
		visit(id)
	}
	return ids
}

// handOver publishes the kit with which a stack takes its live resources over.
func (p *pass) handOver(s *stack, r *report.Stack, files map[string][]byte) error {
	kit := handover.Kit{
		Dialect: s.dialect, Format: p.Format, Dir: s.dir, Root: p.Root, Region: s.placement.Region, Final: s.file, Packaged: r.Assets != nil, Nested: r.Nested,
		URLPrefix: p.URLPrefix, Blocked: r.Status != report.Complete,
	}
	managing := handover.For(s.dialect.Name()).ExternalKey == ""
	byHome, identifiers, taken := map[string][]string{}, map[string]map[string]string{}, map[*node]bool{}
	for _, id := range s.ordered() {
		e := s.entries[id]
		identifier, why := p.identify(e)
		switch {
		case !managing || handover.OnlyLooksUp(e.Type):
		case why == "":
			byHome[s.homes[id]], identifiers[id] = append(byHome[s.homes[id]], id), identifier
			taken[e.owner] = taken[e.owner] || e == e.owner.entries[0]
		case e.owner.Live != nil || e.owner.Type == "":
			kit.Left = append(kit.Left, report.NotImportable{Address: e.owner.Address, LogicalID: id, Reason: why})
			r.Diagnostics.Add(diag.Warning, diag.NotImportable, e.owner.At(""), "%s is not imported, as %s. The final template creates it; the runbook says how to make way for that", id, why)
		}
	}
	if fault := kit.Refusal(s.homes); fault != "" {
		r.Diagnostics.Add(diag.Error, diag.NotImportable, diag.Place{}, "%s", fault)
		return nil
	}
	// The children come first, so that the top's last step can take them in.
	homes := slices.DeleteFunc(sortedKeys(byHome), func(file string) bool { return file == s.file })
	for _, home := range append(homes, s.file) {
		whole, err := p.standalone(s, byHome[home])
		if err != nil {
			return err
		}
		batch := handover.Batch{Template: whole, Child: path.Base(home)}
		if home == s.file {
			batch.Child = ""
		}
		for _, id := range byHome[home] {
			batch.Resources = append(batch.Resources, handover.Resource{LogicalID: id, Type: s.entries[id].Type, Identifier: identifiers[id]})
		}
		kit.Batches = append(kit.Batches, batch)
	}
	kit.Parameters, kit.Values = s.declared, p.parameterValues(s, r)
	for _, n := range p.order {
		all := !slices.ContainsFunc(n.hosts, func(host *node) bool { return !taken[host] })
		kit.Instances = append(kit.Instances, handover.Instance{Address: n.Resource.Address, Pos: n.Pos, Taken: taken[n] || n.hosts != nil && all && n.Live != nil, DependsOn: n.DependsOn})
	}
	r.Import = kit.Write(stepSize, files)
	return nil
}

// standalone links the root again for some of a stack's resources alone: what they
// need of any other is its live value.
func (p *pass) standalone(s *stack, ids []string) (*template.Template, error) {
	t := template.New()
	if len(ids) == 0 {
		return t, nil
	}
	inside := make(map[string]bool, len(ids))
	for _, id := range ids {
		inside[id] = true
	}
	l := *p.linker
	l.inlined, l.dropped = maps.Clone(l.inlined), maps.Clone(l.dropped)
	again := l.newPass()
	again.outside = func(n *node) bool { return !n.present() || n.stack.dir != s.dir || !inside[n.user().entries[0].id] }
	if err := again.run(); err != nil {
		return nil, err
	}
	twin := again.stacks[slices.Index(p.stacks, s)]
	for _, id := range ids {
		r := cmp.Or(twin.entries[id], s.entries[id]).Resource
		r.Properties = r.Properties.Substitute(func(leaf *value.Value) *value.Value {
			if leaf.Kind != value.Native || twin.entries[leaf.Text] == nil || inside[leaf.Text] {
				return leaf
			}
			twin.describe(leaf.String(), "The live value of "+leaf.String()+", which is not imported")
			return value.NewParam(leaf.String(), leaf.Type, nil)
		})
		r.DependsOn = slices.DeleteFunc(slices.Clone(r.DependsOn), func(other string) bool { return !inside[other] })
		r.Retain, t.Resources[id] = true, &r
	}
	t.Sections = twin.sections
	again.declare(twin, t)
	return t, nil
}

// parameterValues gives the parameters that are not secret their defaults or live values.
func (p *pass) parameterValues(s *stack, r *report.Stack) map[string]*value.Value {
	values := map[string]*value.Value{}
	for _, listed := range r.Parameters {
		if v := cmp.Or(s.declared[listed.Name].Default, p.lives[listed.Address]); v != nil && !listed.Secret {
			values[listed.Name] = v
		}
	}
	return values
}
