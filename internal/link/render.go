package link

import (
	"cmp"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/link/parameters"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/template/split"
)

// render adds a stack's templates and assets to files, and notes in its report what they hold.
func (l *linker) render(root *stack.Root, s *stack.Stack, r *report.Stack, files map[string][]byte) {
	s.Template.Description = "Converted from Terraform by stackferry"
	r.Target = s.Target.Name()
	r.Parameters = parameters.Declare(root, s, s.Template, l.inputs)
	for _, o := range s.Outputs {
		r.Outputs = append(r.Outputs, report.Output{Name: o.Name, Address: o.Address, Secret: o.Secret, Condition: o.When})
	}
	for _, asset := range usedAssets(s.Template, l.Graph.Assets) {
		name := path.Join(s.Dir, asset.Name)
		files[name] = asset.Data
		r.Assets = append(r.Assets, name)
	}

	reportBareTexts(s, r)

	before := l.previousHomes(s)
	layout := l.layout(s, before)
	layout.Outline = l.outline(s, r.Parameters)
	shown, omitted := l.withoutDefaults(s, s.Template)
	r.Defaults = omitted
	written := l.writeInPlace(s, shown, layout, before)
	fileOf := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(written.Texts)) {
		fileOf[name] = path.Join(s.Dir, layout.File(name))
		files[fileOf[name]] = written.Texts[name]
		if name != split.Top {
			r.Nested = append(r.Nested, fileOf[name])
		}
	}
	s.Homes = make(map[string]string, len(written.Homes))
	for id, name := range written.Homes {
		s.Homes[id] = fileOf[name]
	}
	if r.Nested != nil {
		r.Placement = s.Homes
	}
	l.reportSplit(s, r, written, before)
}

func reportBareTexts(s *stack.Stack, r *report.Stack) {
	if s.Target.Linking.BareTexts == nil {
		return
	}
	for _, text := range s.Target.Linking.BareTexts(s.Template) {
		r.Diagnostics.Add(diag.Warning, diag.LosesQuotes, diag.Place{},
			"%s loses its quotes if the template is packaged as YAML, and may then be read as a number or a bool; package it with --use-json", text)
	}
}

// reportSplit says what a split could not do as it should.
func (l *linker) reportSplit(s *stack.Stack, r *report.Stack, written *split.Written, before map[string]string) {
	for id, was := range before {
		e, now := s.Entry(id), written.Homes[id]
		if e != nil && was != "" && was != now {
			r.Diagnostics.Add(diag.Error, diag.Moved, e.Owner.At(""),
				"it moves from %s to %s, which replaces it, as the earlier placement would make the stacks wait for one another; undo the new references, or accept that", was, now)
		}
	}
	if r.Nested != nil && s.Target.Nesting().NeedsURL && l.URLPrefix == "" {
		r.Diagnostics.Add(diag.Warning, diag.TemplateURL, diag.Place{},
			"the nested templates are named by relative path, and the service needs URLs; upload them, and convert with --template-url-prefix")
	}
	for _, text := range written.Unlifted {
		r.Diagnostics.Add(diag.Warning, diag.Quota, diag.Place{}, "%s. Nesting cannot lift that; divide the root, or have the quota raised", text)
	}
}

// usedAssets returns those of a root's assets that a template names.
func usedAssets(t *template.Template, assets []graph.Asset) []graph.Asset {
	if len(assets) == 0 {
		return nil
	}
	named := map[string]bool{}
	var visit func(v *value.Value)
	visit = func(v *value.Value) {
		if v.Is(value.Packaged) {
			named[v.Text] = true
		}
		for _, item := range v.Items {
			visit(item)
		}
	}
	for _, v := range t.Values() {
		visit(*v)
	}
	return slices.DeleteFunc(slices.Clone(assets), func(a graph.Asset) bool { return !named[a.Name] })
}

// previousHomes gives, by logical id, the template in which the previous report had
// each resource: its file's name without the ending.
func (l *linker) previousHomes(s *stack.Stack) map[string]string {
	homes := map[string]string{}
	for id, file := range l.previousOf(s).Homes() {
		homes[id] = strings.TrimSuffix(path.Base(file), path.Ext(file))
	}
	return homes
}

// layout says how to write a stack out, should it need nested templates.
func (l *linker) layout(s *stack.Stack, before map[string]string) split.Layout {
	layout := split.Layout{
		Dialect: s.Target.Dialect,
		Format:  l.Format,
		Quotas:  s.Target.Quotas(),
		Groups:  make(map[string]string, len(s.Entries())),
		Fixed:   map[string]string{},
	}
	layout.Quotas.Resources = cmp.Or(l.StackResources, layout.Quotas.Resources)
	if l.URLPrefix != "" {
		layout.URLPrefix = strings.TrimSuffix(l.URLPrefix, "/") + "/" + (&url.URL{Path: s.Dir}).EscapedPath() + "/"
	}
	for id, name := range before {
		isHolder := strings.HasPrefix(id, template.HolderID(""))
		if ownName(name) && (isHolder || s.Entry(id) != nil) {
			layout.Fixed[id] = name
		}
	}
	for id, e := range s.Entries() {
		// A module's resources stay together, and in the root those of one instance.
		layout.Groups[id] = cmp.Or(e.Owner.Module.String(), e.Owner.Address.String())
		if e.Pinned {
			layout.Fixed[id] = split.Top
		}
		for _, leaf := range e.Leaves() {
			stays := cannotCross(leaf)
			if stays {
				layout.Fixed[id] = split.Top
			}
			if stays || onlyPassesDown(leaf) {
				layout.Fixed[leaf.Text] = split.Top
			}
		}
	}
	for _, o := range s.Outputs {
		for leaf := range o.Value.Leaves() {
			if cannotCross(leaf) || onlyPassesDown(leaf) {
				layout.Fixed[leaf.Text] = split.Top
			}
		}
	}
	return layout
}

// ownName reports whether this program could have given a template the name. It
// comes from a user's file and becomes a file's name, so no other is followed.
func ownName(name string) bool {
	return strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

// onlyPassesDown reports whether a parameter can carry an attribute into a nested stack, but no output can carry it out.
func onlyPassesDown(leaf *value.Value) bool {
	return leaf.IsRecords() || leaf.Kind == value.Native && leaf.Is(value.Secret)
}

// cannotCross reports whether an attribute must be read in the template that makes
// it. Only text passes between nested stacks, and in clear.
func cannotCross(leaf *value.Value) bool {
	isMap := leaf.Kind == value.Native && leaf.Type.IsMapType()
	return isMap || stack.ReadsSecret(leaf)
}
