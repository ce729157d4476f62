// Package planonly builds a graph from a plan's JSON, where there is no source.
//
// A plan gives each argument's value, and what its expression refers to, but not the
// expression. So a reference is put back where a known value proves it, is assumed with
// a warning where the value is not known yet, and otherwise gives an Opaque value.
package planonly

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/textset"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
	"github.com/stackferry/stackferry/internal/terraform/plan/jsonvalue"
	"github.com/stackferry/stackferry/internal/terraform/state"
)

// giveSource is the way out of all that a plan does not show.
const giveSource = "give the source too, with --repo"

// builder holds a graph while it is built.
type builder struct {
	plan      *plan.Plan
	graph     *graph.Graph
	tree      *tree
	budget    *budget
	resolver  *resolver
	providers *providers
	secrets   *secrets
	// ids finds the values that were generated for live instances.
	ids     *textset.Set[owner]
	support *support
	inputs  map[string]graph.Input
	doubts  []doubt
	// groups is in the order in which they were met.
	groups      []*group
	groupByList map[listIdentity]*group
	// edges counts the graph's edges, and the members of groups.
	edges int
}

// Graph builds the graph. A reference that known values do not prove has an
// "assumed-reference" warning. The caller runs Finish.
func Graph(p *plan.Plan, hints func(resourceType string) graph.Hints) (g *graph.Graph, err error) {
	defer limits.Recover(&err)
	if p.Source != nil {
		return nil, fmt.Errorf("%s is a saved plan, whose own source is to be evaluated", p.Name)
	}
	if len(p.Instances) > p.Limits.Instances {
		return nil, limits.Exceeded(limits.Instances, p.Limits.Instances, "the number of instances in "+p.Name)
	}
	b := newBuilder(p, hints)
	for _, in := range b.tree.unconfigured {
		b.assume(diag.Place{Address: in.String()},
			"the plan holds no configuration for it, so its known values are taken for its arguments, and its references cannot be told")
	}
	for _, in := range b.tree.instances {
		b.graph.Resources = append(b.graph.Resources, b.resource(in))
	}
	b.settleDoubts()
	b.settleGroups()
	b.addOutputs()
	b.hideUnderKeys()
	b.addUnplanned(b.tree.root)
	b.addInputs()
	b.addCaveats()
	if weight, what := b.graph.Weight(); weight > p.Limits.RootBytes {
		return nil, limits.Exceeded(limits.RootBytes, p.Limits.RootBytes, what)
	}
	return b.graph, nil
}

func newBuilder(p *plan.Plan, hints func(string) graph.Hints) *builder {
	b := &builder{
		plan:    p,
		graph:   &graph.Graph{},
		tree:    newTree(p, hints),
		budget:  &budget{plan: p},
		secrets: &secrets{owners: map[string]string{}, inferred: map[string]bool{}},
		inputs:  map[string]graph.Input{},

		groupByList: map[listIdentity]*group{},
	}
	b.resolver = &resolver{tree: b.tree, variables: p.Variables, secrets: b.secrets, budget: b.budget}
	b.providers = newProviders(p.Config.Providers, b.resolver)
	b.ids = findIDs(b.tree.instances)
	findSecrets(b)
	b.support = newSupport(b.resolver)
	return b
}

// budget counts work, as references through modules can multiply.
type budget struct {
	plan  *plan.Plan
	spent int
}

// spend counts one step and so many more. Past the limit it panics, and Graph recovers.
func (b *budget) spend(steps int) {
	b.spent += 1 + steps
	if limit := b.plan.Limits.EvalSteps; b.spent > limit {
		panic(limits.Exceeded(limits.EvalSteps, limit, "following the references of "+b.plan.Name))
	}
}

// assume warns of a choice that the plan does not prove.
func (b *builder) assume(at diag.Place, format string, args ...any) {
	b.graph.Diagnostics.Add(diag.Warning, diag.AssumedReference, at, "%s; check it, or %s", fmt.Sprintf(format, args...), giveSource)
}

// resource returns an instance as the graph holds it. While its arguments are
// being worked out, they are nil.
func (b *builder) resource(in *instance) *graph.Resource {
	if in.resource != nil {
		return in.resource
	}
	r := &graph.Resource{Address: in.Address, Module: in.Module, Type: in.Type}
	in.resource = r
	r.Args = bodies{b, in}.body(in.block.written, in.values, compare.Place{Type: in.Type, Node: in.block.body})
	b.place(in)
	b.addOrder(in)
	if severity, note, ok := builtin.Helper(in.Type); ok {
		r.Role = graph.External
		b.graph.Diagnostics.Add(severity, diag.External, r.At(""), "%s", note)
	}
	if len(in.block.config.Provisioners) > 0 {
		r.Role = graph.Managed
		b.graph.Diagnostics.Add(diag.Error, diag.Provisioner, r.At("provisioner"),
			"a stack service runs no provisioner; move its work into user data, or into a step of your deployment")
	}
	return r
}

func (b *builder) addOutputs() {
	root := b.tree.root
	for _, name := range slices.Sorted(maps.Keys(root.config.Outputs)) {
		declared := root.config.Outputs[name]
		planned := plan.Unknown
		if change := b.plan.Outputs[name]; change.After != nil || len(change.Unknown) > 0 {
			planned = change.Value()
		}
		if declared.Sensitive {
			planned = plan.AllSecret(planned)
		}
		a := &argument{builder: b, address: addr.Output(name)}
		a.sources = b.resolver.sources(jsonvalue.Parse(declared.Expression), scope{module: root})
		b.graph.Outputs = append(b.graph.Outputs, graph.Output{
			Name:        name,
			Description: b.secrets.Redact(declared.Description),
			Sensitive:   declared.Sensitive,
			Value:       cmp.Or(a.whole(planned, compare.Place{Name: name}), value.Nil),
		})
	}
}

// addUnplanned reports the blocks that must have an instance, and have none in the plan.
func (b *builder) addUnplanned(m *module) {
	for _, config := range m.config.Blocks {
		if config == nil || !config.Managed() || config.Repeated() || m.block(config.Type, config.Name) != nil {
			continue
		}
		r := &graph.Resource{
			Address:   m.address.Resource(addr.Managed, config.Type, config.Name),
			Module:    m.address,
			Type:      config.Type,
			Placement: b.providers.of(config).place.Placement,
			Role:      graph.Unexpanded,
		}
		b.graph.Resources = append(b.graph.Resources, r)
		b.graph.Diagnostics.Add(diag.Error, diag.NotPlanned, r.At(""),
			"the plan gives no values for this resource; plan without -target, -destroy or -refresh-only, or %s", giveSource)
	}
	for _, name := range slices.Sorted(maps.Keys(m.config.Calls)) {
		for _, child := range m.instancesOf(name).all {
			// A repeated call of which the plan shows no instance may have none.
			if !child.caller.block.Repeated() || child.caller.key != "" {
				b.addUnplanned(child)
			}
		}
	}
}

// addInputs describes the parameters, and lists the variables that are inlined: all that hold no secret.
func (b *builder) addInputs() {
	for _, address := range slices.Sorted(maps.Keys(b.inputs)) {
		b.graph.Inputs = append(b.graph.Inputs, b.inputs[address])
	}
	for _, name := range slices.Sorted(maps.Keys(b.plan.Variables)) {
		if !b.secrets.inVariable(name, b.plan.Variables[name]) {
			b.graph.Inlined = append(b.graph.Inlined, addr.Variable(name))
		}
	}
}

// addCaveats says what holds for the plan as a whole.
func (b *builder) addCaveats() {
	b.graph.Diagnostics.Add(diag.Warning, diag.PlanAlone, diag.Place{},
		"a plan shows no locals, no prevent_destroy and no dynamic block whose for_each is unknown, and its variables are written in as they are; for an exact conversion, %s", giveSource)
	if b.plan.Partial {
		b.graph.Diagnostics.Add(diag.Error, diag.NotPlanned, diag.Place{},
			"the plan covers only some resources; plan without -target, or %s", giveSource)
	}
	state.WarnIfLive(b.plan, b.graph)
}
