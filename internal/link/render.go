package link

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/template/split"
)

// nameOutputs names the outputs that have no name yet.
func (s *stack) nameOutputs() {
	var addresses []string
	taken := map[string]bool{}
	for _, o := range s.outputs {
		if taken[o.name] = true; o.name == "" {
			addresses = append(addresses, o.address)
		}
	}
	named := names(addresses, taken)
	for _, o := range s.outputs {
		o.name = cmp.Or(o.name, named[o.address])
	}
}

// render writes a stack's templates, and notes in its report what they hold.
func (p *pass) render(s *stack, r *report.Stack, files map[string][]byte) {
	t := template.New()
	t.Description, t.Sections = "Converted from Terraform by stackferry", s.sections
	for id, e := range s.entries {
		t.Resources[id] = &e.Resource
	}
	for _, o := range s.outputs {
		t.Outputs[o.name] = &template.Output{Value: o.value, Description: o.description, Written: o.written}
		r.Outputs = append(r.Outputs, report.Output{Name: o.name, Address: o.address})
	}
	r.Target, r.Parameters = s.dialect.Name(), p.declare(s, t)
	s.declared = t.Parameters
	for _, asset := range p.Graph.Assets {
		if slices.ContainsFunc(t.Values(), func(v **value.Value) bool { return packages(*v, asset.Name) }) {
			name := path.Join(s.dir, asset.Name)
			files[name], r.Assets = asset.Data, append(r.Assets, name)
		}
	}
	layout, before := p.layout(s)
	written := layout.Write(t)
	s.homes = make(map[string]string, len(written.Homes))
	fileOf := map[string]string{}
	for _, name := range sortedKeys(written.Texts) {
		fileOf[name] = path.Join(s.dir, layout.File(name))
		if files[fileOf[name]] = written.Texts[name]; name != split.Top {
			r.Nested = append(r.Nested, fileOf[name])
		}
	}
	for id, name := range written.Homes {
		s.homes[id] = fileOf[name]
		if e := s.entries[id]; e != nil && before[id] != "" && before[id] != name {
			r.Diagnostics.Add(diag.Error, diag.Moved, e.owner.At(""),
				"it moves from %s to %s, which replaces it, as the earlier placement would make the stacks wait for one another; undo the new references, or accept that", before[id], name)
		}
	}
	if r.Nested != nil {
		r.Placement = s.homes
		if s.dialect.Nesting().NeedsURL && p.URLPrefix == "" {
			r.Diagnostics.Add(diag.Warning, diag.TemplateURL, diag.Place{}, "the nested templates are named by relative path, and the service needs URLs; upload them, and convert with --template-url-prefix")
		}
	}
	for _, text := range written.Unlifted {
		r.Diagnostics.Add(diag.Warning, diag.Quota, diag.Place{}, "%s. Nesting cannot lift that; divide the root, or have the quota raised", text)
	}
}

// layout says how to write a stack, and returns where the previous report had each resource.
func (p *pass) layout(s *stack) (split.Layout, map[string]string) {
	l := split.Layout{Dialect: s.dialect, Format: p.Format, Quotas: s.dialect.Quotas(), Groups: make(map[string]string, len(s.entries)), Fixed: map[string]string{}}
	l.Quotas.Resources = cmp.Or(p.StackResources, l.Quotas.Resources)
	if p.URLPrefix != "" {
		l.URLPrefix = strings.TrimSuffix(p.URLPrefix, "/") + "/" + (&url.URL{Path: s.dir}).EscapedPath() + "/"
	}
	before := map[string]string{}
	for _, old := range p.Previous {
		if old.Target == s.dialect.Name() && old.Alias == s.placement.Alias {
			for id, file := range old.Homes() {
				before[id] = strings.TrimSuffix(path.Base(file), path.Ext(file))
			}
		}
	}
	for id, name := range before {
		// The name becomes that of a file, so only what this program writes is followed.
		if strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") == "" && (s.entries[id] != nil || strings.HasPrefix(id, template.HolderID(""))) {
			l.Fixed[id] = name
		}
	}
	for id, e := range s.entries {
		if l.Groups[id] = cmp.Or(e.owner.Module.String(), e.owner.Address); e.pinned {
			l.Fixed[id] = split.Top
		}
	}
	// Only text passes between stacks, and in clear. So a map or a secret is read where it is made.
	keepTogether := func(leaves []*value.Value, user string) {
		for _, leaf := range leaves {
			if leaf.Kind == value.Native && leaf.Type.IsMapType() || readsSecret(leaf) {
				l.Fixed[leaf.Text], l.Fixed[user] = split.Top, split.Top
			}
		}
	}
	for id, e := range s.entries {
		keepTogether(e.Leaves(), id)
	}
	for _, o := range s.outputs {
		keepTogether(slices.Collect(o.value.Leaves()), "")
	}
	return l, before
}

func packages(v *value.Value, asset string) bool {
	return v.Is(value.Packaged) && v.Text == asset || slices.ContainsFunc(v.Items, func(item *value.Value) bool { return packages(item, asset) })
}
