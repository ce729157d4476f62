// Package eval loads root modules and evaluates them into graphs. It runs
// no Terraform, provider or repository code, and knows no target.
package eval

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/terraform/provider"
)

// Request names a root module and what is known beside its source.
type Request struct {
	// Files is the repository, and Root the root module's folder in it.
	Files fs.FS
	Root  string
	// Name is the repository's own folder name, which basename(path.cwd) may give.
	Name      string
	Workspace string
	// Assignments are --var and --var-file, in order. They win over PlanVariables,
	// which win over the root's own variable files.
	Assignments   []Assignment
	PlanVariables map[string]*value.Value
	// Data holds the user's answers for data sources, and PlanData a plan's, by address.
	Data, PlanData map[string]*value.Value
	// Pinned holds live attributes of resources that stay outside the stack, by address.
	Pinned map[string]*value.Value
	// Remote gives the folder in Files of a source that is not local. It may be nil.
	Remote func(Source) (dir string, err error)
	Hints  func(resourceType string) graph.Hints
	Limits limits.Limits
}

// Evaluate evaluates a root module. A fault in one expression costs only that
// value; a root that cannot be read gives a *Failure or a *limits.Error.
func Evaluate(req Request) (g *graph.Graph, err error) {
	defer limits.Recover(&err)
	loader := newLoader(req.Files, req.Limits)
	root, err := loader.load(req.Root)
	if err != nil {
		return nil, err
	}
	given, err := givenValues(req, loader, root)
	if err != nil {
		return nil, err
	}
	// What reaches a secret argument is secret in all its uses, also those that
	// were evaluated before it was found. So a pass that finds one is repeated.
	secrets := newSecrets()
	for {
		r := newRun(req, loader, given, secrets)
		found := secrets.count()
		r.collect(r.newModule(root, nil, addr.Module{}))
		if secrets.count() == found {
			return r.finish(), nil
		}
	}
}

// run is one pass over a root.
type run struct {
	*expr.Evaluator
	req     Request
	loader  *loader
	files   rootFiles
	given   *givens
	secrets *secrets
	graph   *graph.Graph

	// busy holds what is being evaluated, outermost first, to name cycles.
	busy      []*cell
	instances int
	// written is the Size of all arguments and outputs, in which a shared value counts each time.
	written      int
	absoluteSeen bool
	inputs       map[string]graph.Input
	answered     map[string]bool
	// archives holds what archive_file builds, by the path that Terraform would write.
	archives map[string][]byte
	assets   map[string][]byte
	placer   provider.Placer
	types    map[string]*typeFacts
}

func newRun(req Request, loader *loader, given *givens, secrets *secrets) *run {
	r := &run{
		Evaluator: expr.New(req.Limits), req: req, loader: loader, given: given, secrets: secrets, graph: &graph.Graph{},
		files:  rootFiles{req.Files, req.Root, path.Join(checkoutMark, cmp.Or(req.Name, "repository")), req.Limits.FileBytes},
		inputs: map[string]graph.Input{}, answered: map[string]bool{}, archives: map[string][]byte{}, assets: map[string][]byte{},
		types: map[string]*typeFacts{},
	}
	r.Files, r.Funcs = r.files, map[string]expr.Func{"abspath": r.abspath}
	r.LeastFields = target.LeastFields
	r.Sensitive = r.markedSensitive
	if secrets.count() > 0 {
		r.Source = r.hideText
	}
	r.graph.Diagnostics = slices.Clone(given.diags)
	return r
}

// cell is a value that is computed once, when it is first needed.
type cell struct {
	owner, name string
	value       *value.Value
	busy        bool
	// at is its place in run.busy.
	at int32
}

func (c *cell) String() string { return addr.Qualify(c.owner, c.name) }

func (r *run) once(c *cell, compute func() *value.Value) *value.Value {
	if c.busy {
		var names []string
		cycle := r.busy[c.at:]
		for i, other := range cycle[:min(len(cycle), 20)] {
			if names = append(names, other.String()); i == 19 && len(cycle) > 20 {
				names = append(names, "...")
			}
		}
		return value.NewOpaque("there is a cycle: " + strings.Join(append(names, c.String()), " -> ")).Noted(&value.Note{Code: diag.Cycle})
	}
	if c.value == nil {
		c.busy, c.at, r.busy = true, int32(len(r.busy)), append(r.busy, c)
		c.value = r.Memo(compute)
		c.busy, r.busy = false, r.busy[:len(r.busy)-1]
	}
	return c.value
}

func (r *run) say(severity diag.Severity, code diag.Code, at diag.Place, format string, args ...any) {
	r.graph.Diagnostics.Add(severity, code, at, format, args...)
	r.Keep(2 * len(r.graph.Diagnostics[len(r.graph.Diagnostics)-1].Message))
}

// collect adds a module instance's resources to the graph, then its children's.
func (r *run) collect(m *module) {
	m.checkVariables()
	if m.parent == nil { // so that a stack is named after a provider block, whichever resource comes first
		for _, b := range m.config.providerBlocks {
			m.provider(strings.TrimSuffix(b.Labels[0]+"."+constant(b.Body, "alias").Text, "."))
		}
	}
	for _, address := range m.config.resources {
		b := m.resource(address)
		if b.failed != nil {
			r.unexpanded(b)
		}
		for _, in := range b.instances {
			resource := in.resource()
			r.write(in.address.String(), resource.Args, resource.DefaultTags)
			r.graph.Resources = append(r.graph.Resources, resource)
		}
	}
	for _, name := range m.config.names["module"] {
		c := m.call(name)
		if c.failed != nil {
			r.say(diag.Error, c.failed.Note.Code, diag.Place{Address: c.address.String(), Attribute: c.failed.Note.Attribute, Pos: c.failed.Note.Pos},
				"none of the module's resources is converted: %s", c.failed.Text)
		}
		for _, child := range c.instances {
			r.collect(child)
		}
	}
	for _, name := range m.config.names["output"] {
		for _, check := range nested(m.config.blocks["output."+name].Body, "precondition") {
			m.check(check, m.scope, diag.Place{Address: addr.Qualify(m.address.String(), "output."+name)})
		}
	}
	for _, b := range m.config.imports {
		if to := attrExpr(b.Body, "to"); to != nil {
			r.say(diag.Warning, diag.ImportBlock, diag.Place{Address: dotted(to), Pos: diag.PosOf(b.TypeRange)},
				"Terraform adopts an existing resource here, while the template would create another; apply first, then convert with --import")
		}
	}
	if m.parent == nil {
		m.collectOutputs()
		m.findProviderSecrets()
	}
}

func (r *run) write(address string, values ...*value.Value) {
	for _, v := range values {
		if v != nil {
			r.written += v.Size()
		}
	}
	if r.written > r.Limits.TemplateBytes {
		panic(limits.Exceeded(limits.TemplateBytes, r.Limits.TemplateBytes, "all that is configured up to "+address))
	}
}

func (r *run) unexpanded(b *resourceBlock) {
	at := *b.failed.Note
	at.Address = b.address.String()
	r.say(diag.Error, at.Code, at.Place, "the block is not converted: %s", b.failed.Text)
	r.graph.Resources = append(r.graph.Resources, &graph.Resource{
		Address: b.address, Module: b.module.address, Type: b.kind(), Placement: b.provider().place.Placement, Role: graph.Unexpanded, Pos: b.pos(),
	})
}

func (m *module) collectOutputs() {
	for _, name := range m.config.names["output"] {
		b := m.config.blocks["output."+name]
		m.graph.Outputs = append(m.graph.Outputs, graph.Output{
			Name: name, Description: m.secrets.redact(constant(b.Body, "description").Text), Sensitive: flag(b.Body, "sensitive"),
			Value: m.withoutCheckout(m.Concrete(m.output(name))), Pos: b.pos(),
		})
		m.write("output."+name, m.graph.Outputs[len(m.graph.Outputs)-1].Value)
	}
}

func (r *run) finish() *graph.Graph {
	g := r.graph
	for _, address := range slices.Sorted(maps.Keys(r.req.Data)) {
		if !r.answered[address] {
			r.say(diag.Warning, diag.UnusedData, diag.Place{Address: address}, "--data answers %s, which nothing that is converted reads%s",
				address, diag.DidYouMean(address, slices.Collect(maps.Keys(r.inputs))))
		}
	}
	g.Inlined = slices.Sorted(maps.Keys(r.Inlined))
	for _, address := range slices.Sorted(maps.Keys(r.inputs)) {
		in := r.inputs[address]
		in.Description = r.secrets.redact(in.Description)
		g.Inputs = append(g.Inputs, in)
	}
	for _, name := range slices.Sorted(maps.Keys(r.assets)) {
		g.Assets = append(g.Assets, graph.Asset{Name: name, Data: r.assets[name]})
	}
	r.secrets.scrub(g, r.loader.sources)
	return g
}
