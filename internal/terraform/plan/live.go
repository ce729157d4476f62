package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
)

// State returns the attributes of each instance that exists, by address, less
// those that are sensitive. It is an error if the plan shows none.
func (p *Plan) State() (map[string]*value.Value, error) {
	if p.Source != nil {
		return nil, fmt.Errorf("--import reads the live values from a plan's JSON, and %s is a saved plan; give --repo, and the output of `terraform show -json` as --plan", p.name)
	}
	state := map[string]*value.Value{}
	for _, in := range p.managed {
		if !in.live() {
			continue
		}
		attributes := change{After: in.Before, Sensitive: in.Sensitive}.value().Entries()
		for name, v := range attributes {
			if v.Is(value.Secret) || secret.IsName(name) || v.Kind == value.Null {
				delete(attributes, name)
			}
		}
		state[in.address.String()] = value.NewMap(attributes)
	}
	if len(state) == 0 {
		return nil, fmt.Errorf("--import needs a plan of the applied estate, and %s shows no resource that exists; where Terraform has the state, %s", p.name, makeOne)
	}
	return state, nil
}

// Adopt gives each instance of a graph its live attributes, and reports what the
// plan has still to do: a stack can only take over what is settled.
func (p *Plan) Adopt(g *graph.Graph, state map[string]*value.Value) {
	g.Diagnostics = slices.DeleteFunc(g.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == diag.LiveResources || d.Code == diag.ImportBlock })
	w := &witness{plan: p, graph: g}
	byAddress := make(map[string]*graph.Resource, len(g.Resources))
	for _, r := range g.Resources {
		byAddress[r.Address.String()] = r
		for name, v := range state[r.Address.String()].All() {
			// What the source holds secret is secret in the state too.
			if ours := r.Args.Get(name); ours != nil && ours.Is(value.Secret) || w.holdsSecret(v) {
				state[r.Address.String()] = state[r.Address.String()].Set(name, nil)
			}
		}
		r.Live = state[r.Address.String()]
	}
	for _, r := range g.Resources {
		r.Drifted = drifted(r, state)
	}
	for _, in := range p.managed {
		at := diag.Place{Address: in.address.String()}
		if r := byAddress[in.address.String()]; r != nil {
			at = r.At("")
		}
		switch _, _, helper := builtin.Helper(in.kind); {
		case in.Actions.Replace():
			g.Diagnostics.Add(diag.Error, diag.PendingChange, at, "the plan would replace it; apply the plan, and plan again")
		case !in.live():
			g.Diagnostics.Add(diag.Error, diag.PendingChange, at, "the plan has still to create it; apply the plan, and plan again")
		case in.Actions.Update() && !helper:
			g.Diagnostics.Add(diag.Warning, diag.PendingChange, at, "the plan would update it, so the template and the live resource differ; apply the plan first, or expect drift")
		}
	}
	for _, address := range p.deleted {
		g.Diagnostics.Add(diag.Error, diag.PendingChange, diag.Place{Address: address}, "the plan would delete it; apply the plan, and plan again")
	}
}

// drifted lists the configured arguments whose live value is another.
func drifted(r *graph.Resource, state map[string]*value.Value) []string {
	var names []string
	for name, ours := range r.Args.All() {
		live := r.Live.Get(name)
		if live == nil || strings.HasSuffix(name, "_wo") || portUnused(name, r.Live) {
			continue
		}
		ours = ours.Substitute(func(leaf *value.Value) *value.Value {
			if leaf.Kind == value.Ref && state[leaf.Text] != nil {
				return cmp.Or(descend(state[leaf.Text], leaf.Keys), leaf)
			}
			return cmp.Or(leaf.Default(), leaf)
		})
		var c comparison
		if c.values(ours, live, place{kind: r.Type, path: name, name: name, node: bodyOf(r.Type).Child(name), written: true}); len(c.differences) > 0 {
			names = append(names, name)
		}
	}
	return names
}
