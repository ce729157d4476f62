package state

import (
	"cmp"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
)

// Estate is what a state says of the resources that exist, wherever that was read from.
type Estate struct {
	// Attributes holds a Map for each instance, by address. It has the state's nulls,
	// and its secrets, flagged value.Secret where the state marks them.
	Attributes map[string]*value.Value
	// IsSecret reports whether a value holds text that is secret somewhere in the root.
	IsSecret func(*value.Value) bool
}

// Attach gives each instance of a graph that exists its Live attributes and its Drifts.
func (e *Estate) Attach(g *graph.Graph, hints func(resourceType string) graph.Hints) {
	for _, r := range g.Resources {
		attributes := e.Attributes[r.Address.String()]
		if attributes == nil {
			continue
		}
		r.Live = e.withoutSecrets(openAttributes(attributes), r)
		if r.Role == graph.Managed {
			r.Drifts = e.drifts(r, hints(r.Type))
		}
	}
	warnOfOutputs(g)
	for i, d := range g.Diagnostics {
		if d.Code == diag.Lifecycle && d.Attribute == "lifecycle.ignore_changes" {
			g.Diagnostics[i].Message = "the template holds the values in the state, and a later update of the stack may write them again"
		}
	}
}

// openAttributes leaves out nulls, and what the state or its name says is secret.
func openAttributes(attributes *value.Value) *value.Value {
	open := map[string]*value.Value{}
	for name, v := range attributes.All() {
		if v.Kind != value.Null && !v.Is(value.Secret) && !secret.IsName(name) {
			open[name] = v
		}
	}
	return value.NewMap(open)
}

// withoutSecrets drops what the source holds secret, and what holds a secret's text.
func (e *Estate) withoutSecrets(attributes *value.Value, r *graph.Resource) *value.Value {
	open := attributes
	for name, v := range attributes.All() {
		configured := r.Args.Get(name)
		secretInSource := configured != nil && configured.Is(value.Secret)
		if secretInSource || e.IsSecret(v) {
			open = open.Set(name, nil)
		}
	}
	return open
}

// resolve puts live values in place of references, and defaults in place of parameters.
// The result may hold secrets, and is only for comparing. v may be nil.
func (e *Estate) resolve(v *value.Value) *value.Value {
	if v == nil {
		return nil
	}
	return v.Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Kind != value.Ref {
			return cmp.Or(leaf.Default(), leaf)
		}
		live := plan.At(e.Attributes[leaf.Text], leaf.Keys)
		if live == nil || live.Kind == value.Null {
			return leaf
		}
		return live
	})
}

// warnOfOutputs names the outputs that read back an argument whose live value is another.
// They were evaluated from the source, and have no state of their own to follow.
func warnOfOutputs(g *graph.Graph) {
	changed := map[value.Use]bool{}
	for _, r := range g.Resources {
		for _, d := range r.Drifts {
			isOther := d.Kind == graph.Changed || d.Kind == graph.Regrouped
			isAdded := d.Kind == graph.Unset && d.Ignored && !compare.Zero(d.Value)
			if isOther || isAdded {
				changed[value.Use{Address: r.Address, Attribute: d.Steps[0]}] = true
			}
		}
	}
	for _, output := range g.Outputs {
		if output.Value.Kind == value.Ref {
			continue // the rule gives it
		}
		for _, use := range output.Value.AllUses() {
			if changed[value.Use{Address: use.Address, Attribute: use.Attribute}] {
				g.Diagnostics.Add(diag.Warning, diag.LiveValue, diag.Place{Address: "output." + output.Name, Pos: output.Pos},
					"it gives %s as the source has it, and the live value is another; write the live value into the source", use.Address.Attribute(use.Attribute))
			}
		}
	}
}
