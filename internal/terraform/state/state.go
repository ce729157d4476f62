// Package state gives a graph the live values of its resources, for an import.
package state

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
	"github.com/stackferry/stackferry/internal/terraform/plan/hidden"
)

// FromPlan returns the attributes of each instance that exists, by address, less
// those that are sensitive. It is an error if the plan shows none.
func FromPlan(p *plan.Plan) (map[string]*value.Value, error) {
	if p.Source != nil {
		return nil, fmt.Errorf("--import reads the live values from a plan's JSON, and %s is a saved plan; give --repo, and the output of `terraform show -json` as --plan", p.Name)
	}
	live := map[string]*value.Value{}
	for _, in := range p.Instances {
		if in.Live() {
			live[in.Address.String()] = openAttributes(in)
		}
	}
	if len(live) == 0 {
		return nil, fmt.Errorf("--import needs a plan of the applied estate, and %s shows no resource that exists; where Terraform has the state, %s", p.Name, plan.MakeOne)
	}
	return live, nil
}

// openAttributes returns what an instance has before the plan is applied, less nulls and secrets.
func openAttributes(in *plan.Instance) *value.Value {
	before := plan.Change{After: in.Before, Sensitive: in.Sensitive}
	open := map[string]*value.Value{}
	for name, v := range before.Value().All() {
		if v.Kind != value.Null && !v.Is(value.Secret) && !secret.IsName(name) {
			open[name] = v
		}
	}
	return value.NewMap(open)
}

// WarnIfLive warns that deploying a graph would duplicate the resources that exist. Adopt takes the warning back.
func WarnIfLive(p *plan.Plan, g *graph.Graph) {
	count := 0
	for _, in := range p.Instances {
		if in.Live() && !builtin.IsHelper(in.Type) {
			count++
		}
	}
	if count > 0 {
		g.Diagnostics.Add(diag.Warning, diag.LiveResources, diag.Place{},
			"the plan shows that %d of the resources exist already, and deploying the template would duplicate them; to adopt them, convert with --import", count)
	}
}

// Adopt gives each instance of a graph its live attributes, and reports what the
// plan has still to do: a stack can only take over what is settled. live is what
// FromPlan gave, and loses the attributes that turn out to hold a secret.
func Adopt(p *plan.Plan, g *graph.Graph, live map[string]*value.Value) {
	g.Diagnostics = slices.DeleteFunc(g.Diagnostics, func(d diag.Diagnostic) bool {
		return d.Code == diag.LiveResources || d.Code == diag.ImportBlock
	})
	secrets := &hidden.Texts{Plan: p, Graph: g}
	for _, r := range g.Resources {
		address := r.Address.String()
		r.Live = withoutSecrets(live[address], r, secrets)
		if r.Live != nil {
			live[address] = r.Live
		}
	}
	for _, r := range g.Resources {
		r.Drifted = drifted(r, live)
		r.Body = bodyOf(r, p.Config)
	}
	reportPending(p, g)
}

// withoutSecrets drops what the source holds secret, and what holds a secret's text. attributes may be nil.
func withoutSecrets(attributes *value.Value, r *graph.Resource, secrets *hidden.Texts) *value.Value {
	open := attributes
	for name, v := range attributes.All() {
		configured := r.Args.Get(name)
		secretInSource := configured != nil && configured.Is(value.Secret)
		if secretInSource || secrets.In(v) {
			open = open.Set(name, nil)
		}
	}
	return open
}

// drifted lists the configured arguments whose live value is another.
func drifted(r *graph.Resource, live map[string]*value.Value) []string {
	var names []string
	for name, ours := range r.Args.All() {
		theirs := r.Live.Get(name)
		if theirs == nil || compare.Exempt(name, r.Live) {
			continue
		}
		at := compare.Argument(r.Type, plan.BodyOf(r.Type), name)
		at.Written = true
		if !compare.Values(resolve(ours, live), theirs, at).Agrees() {
			names = append(names, name)
		}
	}
	return names
}

// resolve puts live values in place of references, and defaults in place of parameters.
func resolve(v *value.Value, live map[string]*value.Value) *value.Value {
	return v.Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Kind == value.Ref {
			return cmp.Or(plan.At(live[leaf.Text], leaf.Keys), leaf)
		}
		return cmp.Or(leaf.Default(), leaf)
	})
}

func reportPending(p *plan.Plan, g *graph.Graph) {
	resources := make(map[addr.Instance]*graph.Resource, len(g.Resources))
	for _, r := range g.Resources {
		resources[r.Address] = r
	}
	for _, in := range p.Instances {
		at := diag.Place{Address: in.Address.String()}
		if r := resources[in.Address]; r != nil {
			at = r.At("")
		}
		switch {
		case in.Actions.Replace():
			g.Diagnostics.Add(diag.Error, diag.PendingChange, at, "the plan would replace it; apply the plan, and plan again")
		case !in.Live():
			g.Diagnostics.Add(diag.Error, diag.PendingChange, at, "the plan has still to create it; apply the plan, and plan again")
		case in.Actions.Update() && !builtin.IsHelper(in.Type):
			g.Diagnostics.Add(diag.Warning, diag.PendingChange, at,
				"the plan would update it, so the template and the live resource differ; apply the plan first, or expect drift")
		}
	}
	for _, address := range p.Deleted {
		at := diag.Place{Address: address.String()}
		g.Diagnostics.Add(diag.Error, diag.PendingChange, at, "the plan would delete it; apply the plan, and plan again")
	}
}
