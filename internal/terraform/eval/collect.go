package eval

import (
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

// collector drives a pass: it asks for all that belongs in the graph, in a fixed order.
type collector struct{ *pass }

func (c collector) addRoot() *module {
	m := newModule(c.pass, c.rootConfig, nil, addr.Module{})
	c.addModule(m)
	c.joinCrew(m)
	for _, b := range m.config.Outputs {
		c.addOutput(m, b)
	}
	c.serveReaders()
	for _, b := range m.config.Providers {
		m.configured(b).findCredentials()
	}
	c.addLookups()
	c.settleGroups()
	c.addKept(m)
	c.thaw()
	return m
}

// begin does what comes before a module instance's resources.
func (c collector) begin(m *module) {
	for _, b := range m.config.Variables {
		variable{module: m, block: b}.check()
	}
	if m.isRoot() { // so that a stack is named after a provider block, whichever resource comes first
		for _, b := range m.config.Providers {
			m.configured(b).placeAll()
		}
		c.placer.Settle()
	}
}

// addModule adds a module instance's resources to the graph, then its children's.
func (c collector) addModule(m *module) {
	c.begin(m)
	for _, b := range m.config.Resources {
		c.addResources(m.resource(b))
	}
	c.addSwitches(m)
	c.addCalls(m)
	for _, b := range m.config.Outputs {
		for _, precondition := range config.Nested(b.Body, "precondition") {
			c.check(precondition, m.scope, diag.Place{Address: m.address.Qualify(addr.Output(b.Name()))})
		}
	}
	for _, moved := range m.config.Moved {
		move := graph.Move{From: m.address.Qualify(moved.From), To: m.address.Qualify(moved.To), Pos: moved.Pos}
		c.meter.keepText(move.From + move.To)
		c.graph.Moves = append(c.graph.Moves, move)
	}
	for _, removed := range m.config.Removed {
		removal := graph.Removal{From: addr.WithoutKeys(m.address.Qualify(removed.From)), Destroys: removed.Destroys}
		c.meter.keepText(removal.From)
		c.graph.Removals = append(c.graph.Removals, removal)
	}
	for _, b := range m.config.Imports {
		if to := config.Expression(b.Body, "to"); to != nil {
			c.say(diag.Warning, diag.ImportBlock, diag.Place{Address: config.Dotted(to), Pos: diag.PosOf(b.TypeRange)},
				"Terraform adopts an existing resource here, while the template would create another; apply first, then convert with --import")
		}
	}
}

func (c collector) addResources(b *resourceBlock) {
	c.keeper.noteBlock(b)
	if b.failed != nil {
		c.addUnexpanded(b)
	}
	for _, in := range b.instances {
		if in.isManaged() {
			c.bodies[b.Kind()] = b.facts.body
		}
		r := newResource(in)
		c.noteFailure(r.Args, r.At(""))
		c.meter.countWritten(r.Address.String(), r.Args, r.DefaultTags)
		c.graph.Resources = append(c.graph.Resources, r)
	}
}

// addUnexpanded adds one resource that stands for a block whose instances cannot be told.
func (c collector) addUnexpanded(b *resourceBlock) {
	c.say(diag.Error, b.failed.code, b.failed.place, "the block is not converted: %s", b.failed.reason)
	r := &graph.Resource{
		Address:   b.address,
		Module:    b.module.address,
		Type:      b.Kind(),
		Placement: b.anyProvider().place.Placement,
		Role:      graph.Unexpanded,
		Pos:       b.Pos(),
	}
	c.graph.Resources = append(c.graph.Resources, r)
}

// openCall returns a call with its instances made, or reports why it has none.
func (c collector) openCall(m *module, b *config.Block) *call {
	call := m.call(b)
	c.keeper.noteCall(call)
	if call.failed != nil {
		c.say(diag.Error, call.failed.code, call.failed.place, "none of the module's resources is converted: %s", call.failed.reason)
	}
	return call
}

func (c collector) addOutput(m *module, b *config.Block) {
	output := graph.Output{
		Name:        b.Name(),
		Description: c.secrets.redact(config.Constant(b.Body, "description").Text),
		Sensitive:   config.IsTrue(b.Body, "sensitive"),
		Value:       c.checkout.keepOut(c.evaluator.Concrete(m.output(b))),
		Pos:         b.Pos(),
	}
	c.noteFailure(output.Value, diag.Place{Address: addr.Output(output.Name), Pos: output.Pos})
	c.graph.Outputs = append(c.graph.Outputs, output)
	c.meter.countWritten(addr.Output(output.Name), output.Value)
}

// finish completes the graph of the last pass.
func (c collector) finish() *graph.Graph {
	if weight, what := c.graph.Weight(); weight > c.request.Limits.RootBytes {
		panic(limits.Exceeded(limits.RootBytes, c.request.Limits.RootBytes, what))
	}
	c.reportUnusedData()
	c.addUnit()
	c.reportNeededFacts()
	c.readFormFile()
	c.finishKept()
	g := c.graph
	g.Helpers = c.request.Helpers
	g.Diagnostics = append(g.Diagnostics, c.loader.Warnings()...)
	g.Inlined = slices.Sorted(maps.Keys(c.evaluator.Inlined))
	for _, input := range c.inputs.list() {
		input.Description = c.secrets.redact(input.Description)
		g.Inputs = append(g.Inputs, input)
	}
	g.Assets = c.assets.list()
	g.Homes = c.homes()
	g.Workspaces = c.workspaces()
	g.State = c.rootConfig.Backend.State
	g.Workspace = chooseWorkspace(c.request, c.rootConfig.Backend).name
	scrub(g, c.secrets, c.loader.Sources())
	c.putInOrder()
	return g
}

func (c collector) reportUnusedData() {
	for _, address := range slices.Sorted(maps.Keys(c.request.Data)) {
		if c.dataRead[addr.ParseInstance(address)] {
			continue
		}
		hint := diag.DidYouMean(address, slices.Collect(maps.Keys(c.inputs.byAddress)))
		c.say(diag.Warning, diag.UnusedData, diag.Place{Address: address}, "--data answers %s, which nothing that is converted reads%s", address, hint)
	}
}
