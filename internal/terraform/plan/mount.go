package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
	"github.com/stackferry/stackferry/internal/terraform/provider"
)

const (
	giveSource = "give the source too, with --repo"
)

// mounter builds a graph from a plan alone.
type mounter struct {
	plan      *Plan
	graph     *graph.Graph
	root      *module
	instances []*instance
	// answers holds the instances of each data block.
	answers   map[string]*keyed[*value.Value]
	providers map[string]*providerBlock
	placer    provider.Placer
	ids       finder[owner]
	secrets   secrets
	inputs    map[string]graph.Input
	// doubts lists the blocks of live instances that the configuration does not show.
	doubts []doubt
	spent  int
}

// Graph builds the graph from the JSON of a plan alone. A reference that known
// values do not prove has an "assumed-reference" warning. The caller runs Finish.
func (p *Plan) Graph(hints func(resourceType string) graph.Hints) (g *graph.Graph, err error) {
	defer limits.Recover(&err)
	switch {
	case p.Source != nil:
		return nil, fmt.Errorf("%s is a saved plan, whose own source is to be evaluated", p.name)
	case len(p.managed) > p.limits.Instances:
		return nil, limits.Exceeded(limits.Instances, p.limits.Instances, "the number of instances in "+p.name)
	}
	m := &mounter{
		plan: p, graph: &graph.Graph{}, root: newModule(addr.Module{}, p.config.Root, scope{}), answers: map[string]*keyed[*value.Value]{},
		providers: map[string]*providerBlock{}, inputs: map[string]graph.Input{},
	}
	m.arrange(hints)
	m.findIDs()
	m.findSecrets()
	g = m.graph
	for _, in := range m.instances {
		g.Resources = append(g.Resources, m.resource(in))
	}
	m.settleDoubts()
	m.collectOutputs()
	m.checkBlocks(m.root)
	for _, address := range slices.Sorted(maps.Keys(m.inputs)) {
		g.Inputs = append(g.Inputs, m.inputs[address])
	}
	for _, name := range slices.Sorted(maps.Keys(p.Variables)) {
		if !m.secrets.holdsVariable(name, p.Variables[name]) {
			g.Inlined = append(g.Inlined, "var."+name)
		}
	}
	g.Diagnostics.Add(diag.Warning, diag.PlanAlone, diag.Place{},
		"a plan shows no locals, no prevent_destroy and no dynamic block whose for_each is unknown, and its variables are written in as they are; for an exact conversion, %s", giveSource)
	if p.partial {
		g.Diagnostics.Add(diag.Error, diag.NotPlanned, diag.Place{}, "the plan covers only some resources; plan without -target, or %s", giveSource)
	}
	p.warnIfLive(g)
	return g, nil
}

// spend counts work, as references through modules can multiply.
func (m *mounter) spend(n int) {
	if m.spent += n + 1; m.spent > m.plan.limits.EvalSteps {
		panic(limits.Exceeded(limits.EvalSteps, m.plan.limits.EvalSteps, "following the references of "+m.plan.name))
	}
}

// arrange puts each instance under its module and block.
func (m *mounter) arrange(hints func(string) graph.Hints) {
	modules, decoded := map[addr.Module]*module{}, values(m.plan.managed)
	for i, planned := range m.plan.managed {
		if modules[planned.module] == nil {
			modules[planned.module] = m.root.descendant(planned.module.String())
		}
		here, address := modules[planned.module], planned.kind+"."+planned.name
		config := here.config.block(address)
		if config == nil {
			config, address = m.standIn(planned), planned.address.String()
		}
		if here.blocks[address] == nil {
			here.blocks[address] = &block{blockConfig: config, body: bodyOf(planned.kind), hints: hints(planned.kind)}
		}
		b, key := here.blocks[address], parseJSON(planned.key).Text
		b.add(key, &instance{planned: planned, block: b, scope: scope{here, &b.repeatable, key}, values: decoded[i]})
	}
	for _, address := range slices.Sorted(maps.Keys(m.plan.Data)) {
		all, key, block := steps(address), "", address
		if last := all[len(all)-1]; last.key {
			key = last.name
			if block = strings.TrimSuffix(address, keySuffix(value.Str(key))); block == address {
				block = strings.TrimSuffix(address, "["+key+"]")
			}
		}
		m.root.descendant(address)
		if m.answers[block] == nil {
			m.answers[block] = &keyed[*value.Value]{}
		}
		m.answers[block].add(key, m.plan.Data[address])
	}
	m.instances = m.root.appendAll(nil)
}

// standIn makes up the block of an instance that the configuration lacks, from
// the values that may be arguments.
func (m *mounter) standIn(in *planned) *blockConfig {
	body, written := bodyOf(in.kind), map[string]*value.Value{}
	for name, v := range in.value().All() {
		if node := body.Child(name); v.Known() && !v.Empty() && name != "id" && name != "tags_all" && (node == nil || !node.ReadOnly) {
			written[name] = value.NewMap(nil)
		}
	}
	m.assume(diag.Place{Address: in.address.String()}, "the plan holds no configuration for it, so its known values are taken for its arguments, and its references cannot be told")
	return &blockConfig{repeatable: repeatable{parsed: value.NewMap(written)}, Mode: tfjson.ManagedResourceMode, Type: in.kind, Name: in.name}
}

// checkBlocks reports the blocks that must have an instance, and have none in the plan.
func (m *mounter) checkBlocks(in *module) {
	for _, b := range in.config.Resources {
		if b != nil && b.Mode == tfjson.ManagedResourceMode && !b.repeated() && in.blocks[b.address()] == nil {
			r := &graph.Resource{Address: addr.ParseInstance(in.address.Qualify(b.address())), Module: in.address, Type: b.Type, Role: graph.Unexpanded}
			r.Placement = m.provider(cmp.Or(b.Provider, addr.ProviderOfType(b.Type))).place.Placement
			m.graph.Resources = append(m.graph.Resources, r)
			m.graph.Diagnostics.Add(diag.Error, diag.NotPlanned, r.At(""), "the plan gives no values for this resource; plan without -target, -destroy or -refresh-only, or %s", giveSource)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(in.config.Calls)) {
		for _, child := range in.instancesOf(name).all {
			if !child.caller.in.repeated() || child.caller.key != "" {
				m.checkBlocks(child)
			}
		}
	}
}

func (m *mounter) assume(at diag.Place, format string, args ...any) {
	m.graph.Diagnostics.Add(diag.Warning, diag.AssumedReference, at, "%s; check it, or %s", fmt.Sprintf(format, args...), giveSource)
}

// resource returns an instance as the graph holds it. While its arguments are
// being worked out, they are nil.
func (m *mounter) resource(in *instance) *graph.Resource {
	if in.resource != nil {
		return in.resource
	}
	r := &graph.Resource{Address: in.address, Module: in.module, Type: in.kind}
	in.resource = r
	r.Args = m.body(in, in.block.written(), in.values, place{kind: in.kind, node: in.block.body})
	m.place(in)
	m.addOrder(in)
	if severity, note, ok := builtin.Helper(in.kind); ok {
		r.Role = graph.External
		m.graph.Diagnostics.Add(severity, diag.External, r.At(""), "%s", note)
	}
	if len(in.block.Provisioners) > 0 {
		r.Role = graph.Managed
		m.graph.Diagnostics.Add(diag.Error, diag.Provisioner, r.At("provisioner"), "a stack service runs no provisioner; move its work into user data, or into a step of your deployment")
	}
	return r
}

func (m *mounter) addEdge(from *instance, attribute string, to *instance, toAttribute string) {
	if m.spend(1); from != to {
		m.graph.Edges = append(m.graph.Edges, graph.Edge{From: from.address, Attribute: attribute, To: to.address, ToAttribute: toAttribute})
		from.uses = append(from.uses, to)
	}
}

// addOrder adds the edges of depends_on, count and for_each, also those of the calls above.
func (m *mounter) addOrder(in *instance) {
	direct := in.uses
	for at := in.scope; at.module != nil; at = at.module.caller {
		for _, to := range m.dependsOn(at.in.DependsOn, at.module) {
			m.addEdge(in, "depends_on", to, "")
		}
		meta, raw := "count", at.in.Count
		if raw == nil {
			meta, raw = "for_each", at.in.ForEach
		}
		if raw == nil {
			continue
		}
		for _, s := range m.once(at.module, "each "+string(raw), func() []source { return m.sources(parseJSON(raw), scope{module: at.module}, nil) }) {
			if s.block == nil || slices.ContainsFunc(direct, func(to *instance) bool { return to.block == s.block }) {
				continue
			}
			if to, ok := s.block.byKey[at.key]; ok && s.open {
				s.instances = []*instance{to}
			}
			for _, to := range s.instances {
				m.addEdge(in, meta, to, s.attribute())
			}
		}
	}
}

func (m *mounter) collectOutputs() {
	for _, name := range slices.Sorted(maps.Keys(m.root.config.Outputs)) {
		declared := m.root.config.Outputs[name]
		x, planned := parseJSON(declared.Expression), unknown
		if c, ok := m.plan.outputs[name]; ok && (c.After != nil || len(c.Unknown) > 0) {
			planned = c.value()
		}
		if declared.Sensitive {
			planned = allSecret(planned)
		}
		a := &argument{mounter: m, address: "output." + name, sources: m.sources(x, scope{module: m.root}, nil)}
		m.graph.Outputs = append(m.graph.Outputs, graph.Output{
			Name: name, Description: m.secrets.redact(declared.Description), Sensitive: declared.Sensitive,
			Value: cmp.Or(a.whole(planned, place{name: name}), value.Nil),
		})
	}
}
