package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
)

const (
	planAgain = "plan again from this source with the same variables and workspace; if the difference stays, the value is not converted correctly"
)

// Witness compares a graph with the plan, and adds an error for each instance or
// value that differs. g comes from terraform.Evaluate, given the plan's Variables
// and Data. Only its diagnostics change: a live id never replaces a reference.
func (p *Plan) Witness(g *graph.Graph) {
	w := &witness{plan: p, graph: g, byAddress: make(map[string]*planned, len(p.managed)), read: map[string]*value.Value{}, written: map[*blockConfig]*value.Value{}}
	for _, in := range p.managed {
		w.byAddress[in.address.String()] = in
	}
	// Evaluation has reported the blocks and modules that it could not expand.
	var unexpanded []string
	for _, d := range g.Diagnostics {
		if d.Code == diag.UnknownInstances || d.Code == diag.ModuleUnavailable {
			unexpanded = append(unexpanded, d.Address)
		}
	}
	seen, instances := make(map[string]bool, len(g.Resources)), 0
	for _, r := range g.Resources {
		seen[r.Address.String()] = true
		switch in := w.byAddress[r.Address.String()]; {
		case r.Role == graph.Unexpanded:
		case in != nil:
			instances++
			w.resource(r, in)
		case p.partial:
			g.Diagnostics.Add(diag.Warning, diag.NotPlanned, r.At(""), "the plan covers only some resources, and not this one, so nothing checks its values; plan without -target")
		default:
			g.Diagnostics.Add(diag.Error, diag.PlanDifference, r.At(""), "the source has this instance and the plan does not; plan again from this source with the same variables and workspace, and without -target or -destroy")
		}
	}
	for _, in := range p.managed {
		if !seen[in.address.String()] && !slices.ContainsFunc(unexpanded, func(block string) bool { return within(in.address.String(), block) }) {
			g.Diagnostics.Add(diag.Error, diag.PlanDifference, w.blockOf(in), "the plan has this instance and the source does not; %s", planAgain)
		}
	}
	for _, o := range g.Outputs {
		if c, ok := p.outputs[o.Name]; ok && !c.Actions.Delete() && c.After != nil {
			at := func(path string) diag.Place {
				return diag.Place{Address: "output." + o.Name, Attribute: path, Pos: o.Pos}
			}
			w.compare(o.Value, c.value(), place{literal: true}, o.Sensitive, at)
		}
	}
	g.Diagnostics.Add(diag.Info, diag.PlanCompared, diag.Place{}, "%d values of %d instances were compared with the plan", w.compared, instances)
	p.warnIfLive(g)
}

// within reports whether an address is that of a block, or of something in it.
func within(address, block string) bool {
	rest, ok := strings.CutPrefix(address, block)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

func (p *Plan) warnIfLive(g *graph.Graph) {
	live := 0
	for _, in := range p.managed {
		if _, _, helper := builtin.Helper(in.kind); in.live() && !helper {
			live++
		}
	}
	if live > 0 {
		g.Diagnostics.Add(diag.Warning, diag.LiveResources, diag.Place{}, "the plan shows that %d of the resources exist already, and deploying the template would duplicate them; to adopt them, convert with --import", live)
	}
}

type witness struct {
	plan      *Plan
	graph     *graph.Graph
	byAddress map[string]*planned
	compared  int
	// read holds the planned values of the instances that are referred to.
	read    map[string]*value.Value
	written map[*blockConfig]*value.Value
	// blocks and hidden are made when a difference first needs them.
	blocks map[string]diag.Pos
	hidden []string
}

func (w *witness) blockOf(in *planned) diag.Place {
	if w.blocks == nil {
		w.blocks = map[string]diag.Pos{}
		for _, r := range w.graph.Resources {
			w.blocks[addr.WithoutKeys(r.Address.String())] = r.Pos
		}
	}
	return diag.Place{Address: in.address.String(), Pos: w.blocks[addr.WithoutKeys(in.address.String())]}
}

func bodyOf(resourceType string) *schema.Node {
	if t := schema.Open(addr.ProviderOfType(resourceType)).Type(resourceType); t != nil {
		return t.Body
	}
	return nil
}

// expressions returns an instance's arguments as the plan's configuration has them, or nil.
func (w *witness) expressions(in *planned) *value.Value {
	m, names := w.plan.config.Root, strings.Split(addr.WithoutKeys(in.module.String()), ".")
	for i := 1; i < len(names) && m != nil; i += 2 {
		m = cmp.Or(m.Calls[names[i]], &callConfig{}).Module
	}
	b := m.block(in.kind + "." + in.name)
	if b != nil && w.written[b] == nil {
		w.written[b] = parseJSON(b.Expressions)
	}
	return w.written[b]
}

func (w *witness) resource(r *graph.Resource, in *planned) {
	if slices.Contains(r.Ignored, "*") {
		return
	}
	body, theirs, written := bodyOf(r.Type), in.value(), w.expressions(in)
	for name, ours := range r.Args.All() {
		if slices.Contains(r.Ignored, name) || strings.HasSuffix(name, "_wo") || portUnused(name, theirs) {
			continue
		}
		at := place{kind: r.Type, path: name, name: name, node: body.Child(name)}
		planned := cmp.Or(theirs.Get(name), value.Nil)
		// A provider that holds two spellings to be the same plans what is live already.
		if constant := constantOf(written.Get(name)); constant != nil && in.live() {
			var c comparison
			if c.values(ours.Defaults(), constant, at); len(c.differences) == 0 && c.count > 0 && value.Same(parseJSON(in.Before).Get(name), planned) {
				w.compared += c.count
				continue
			}
		}
		at.written = written == nil || written.Get(name) != nil
		w.compare(ours, planned, at, false, r.At)
	}
	for name, x := range written.All() {
		if constant := constantOf(x); constant != nil && !constant.Empty() && r.Args.Get(name) == nil && name != "region" && !slices.Contains(r.Ignored, name) {
			w.graph.Diagnostics.Add(diag.Error, diag.PlanDifference, r.At(name), "the plan sets this argument and the source does not; %s", planAgain)
		}
	}
	if all, own := theirs.Get("tags_all"), r.Args.Get("tags"); all != nil && all.Kind == value.Map && (own == nil || own.Kind == value.Map) && len(r.Ignored) == 0 {
		for key, ours := range r.DefaultTags.All() {
			if own.Get(key) == nil {
				w.compare(ours, cmp.Or(all.Get(key), value.Nil), place{path: addr.JoinPath("tags_all", key), literal: true}, false, r.At)
			}
		}
	}
}

func (w *witness) compare(ours, theirs *value.Value, at place, isSecret bool, note func(path string) diag.Place) {
	// A reference is judged by what the plan knows of its target.
	resolved := ours.Substitute(func(leaf *value.Value) *value.Value {
		v := cmp.Or(leaf.Default(), leaf)
		if leaf.Kind == value.Ref {
			v = w.attribute(leaf)
		}
		isSecret = isSecret || v.Is(value.Secret)
		return v
	})
	var c comparison
	c.values(resolved, theirs, at)
	w.compared += c.count
	for _, d := range c.differences {
		if isSecret || d.ours.Is(value.Secret) || d.theirs.Is(value.Secret) || secret.IsName(d.at.name) || w.holdsSecret(d.ours) || w.holdsSecret(d.theirs) {
			w.graph.Diagnostics.Add(diag.Error, diag.PlanDifference, note(d.at.path), "the source and the plan give different values, which are not shown as they may be secret; %s", planAgain)
		} else {
			w.graph.Diagnostics.Add(diag.Error, diag.PlanDifference, note(d.at.path), "the source gives %s and the plan %s; %s", describe(d.ours), describe(d.theirs), planAgain)
		}
	}
}

// attribute returns the planned value of a reference, or the reference if there is none.
func (w *witness) attribute(ref *value.Value) *value.Value {
	in := w.byAddress[ref.Text]
	if in == nil {
		return ref
	}
	if w.read[ref.Text] == nil {
		w.read[ref.Text] = in.value()
	}
	if v := descend(w.read[ref.Text], ref.Keys); v != nil && v.Known() {
		return v
	}
	return ref
}

// descend returns the part of v at a path, or nil. A part of what is unknown is unknown.
func descend(v *value.Value, path []string) *value.Value {
	for _, step := range path {
		if v == nil || v.Pending() {
			break
		}
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(v.Elements()) {
			v = v.Items[i]
		} else {
			v = v.Get(step)
		}
	}
	return v
}

// longestShown keeps documents and scripts, which may hide an encoded secret, out of messages.
const longestShown = 100

func describe(v *value.Value) string {
	switch {
	case v.Kind == value.List:
		if len(v.String()) > longestShown {
			return fmt.Sprintf("a list of %d", len(v.Items))
		}
	case v.Kind == value.Map:
		return fmt.Sprintf("an object of %d entries", len(v.Items))
	case len(v.Text) > longestShown:
		return fmt.Sprintf("a text of %d bytes", len(v.Text))
	}
	return v.String()
}

// holdsSecret reports whether v holds text that is secret somewhere in the plan or the graph.
func (w *witness) holdsSecret(v *value.Value) bool {
	if w.hidden == nil {
		w.hidden = w.secretTexts()
	}
	if v.Scalar() && len(v.Text) <= longestShown {
		plain := v.Text + "\x00" + fromBase64(v.Text)
		return slices.ContainsFunc(w.hidden, func(text string) bool { return strings.Contains(plain, text) })
	}
	return slices.ContainsFunc(v.Items, w.holdsSecret) || slices.ContainsFunc(v.Keys, func(key string) bool { return w.holdsSecret(value.Str(key)) })
}

func (w *witness) secretTexts() []string {
	texts := []string{}
	add := func(v *value.Value, all bool) {
		eachScalar(v, "", func(path string, v *value.Value) {
			if v.Kind != value.Bool && v.Text != "" && (all || v.Is(value.Secret) || secret.IsName(addr.WithoutKeys(path))) {
				texts = append(texts, v.Text)
			}
		})
	}
	for name, v := range w.plan.Variables {
		add(v, secret.IsName(name) || w.plan.config.Root != nil && w.plan.config.Root.Variables[name].Sensitive)
	}
	for _, v := range w.plan.Data {
		add(v, false)
	}
	for _, in := range w.plan.managed {
		add(in.value(), false)
	}
	for _, r := range w.graph.Resources {
		for name, ours := range r.Args.All() {
			if in := w.byAddress[r.Address.String()]; in != nil && ours.Is(value.Secret) {
				add(in.value().Get(name), true)
			}
			for leaf := range ours.Leaves() {
				if variable, ok := strings.CutPrefix(leaf.Text, "var."); ok && leaf.Kind == value.Param && leaf.Is(value.Secret) {
					add(w.plan.Variables[steps(variable)[0].name], true)
				}
			}
		}
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}
