// Package link joins a root's fragments into templates, as a linker does object
// files: it resolves references, applies folds, and validates once, at the end.
package link

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/stackferry/stackferry/internal/edit/constraints"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/template/merge"
)

// Input is one root after the transform stage.
type Input struct {
	Graph     *graph.Graph
	Fragments []*graph.Fragment
	// Root is the root's folder, which the paths of its files start with.
	Root   string
	Format template.Format

	Overlays    []Overlay
	Scalings    []merge.Scaling
	Constraints []constraints.Constraint
	// Limits bound scaling.
	Limits limits.Limits
	// TargetType gives the type that a Terraform type becomes, or "". Only constraints need it.
	TargetType func(resourceType string) string

	// Import asks for a kit that hands the live resources over.
	Import bool

	// Previous holds this root's stacks in an earlier report, whose placement is kept.
	Previous []report.Stack
	// StackResources, if not zero, replaces the services' quota of resources in a template.
	StackResources int
	// URLPrefix is where the published files will be served from.
	URLPrefix string
}

// Result is what is published for one root.
type Result struct {
	Stacks []report.Stack
	// Files holds templates and assets by their paths relative to the report.
	Files map[string][]byte
}

// Link makes a root's templates. An error means that the input is at fault.
func Link(in Input) (*Result, error) {
	l := &linker{Input: in, units: map[string]*graph.Unit{}, inlined: map[string]bool{}, dropped: map[string]diag.List{}, inputs: map[string]*graph.Input{}}
	for _, name := range in.Graph.Inlined {
		l.inlined[name] = true
	}
	for _, f := range in.Fragments {
		for i := range f.Units {
			l.units[f.Units[i].Address.String()] = &f.Units[i]
		}
		for _, name := range f.Inlined {
			l.inlined[name] = true
		}
	}
	for i, input := range in.Graph.Inputs {
		l.inputs[input.Address] = &in.Graph.Inputs[i]
	}
	// Leaving a resource out, or folding a variable in, changes what others refer
	// to. So a pass that decides either is repeated with that decision made.
	for {
		decided := len(l.dropped) + len(l.inlined)
		p := l.newPass()
		if err := p.run(); err != nil {
			return nil, err
		}
		if len(l.dropped)+len(l.inlined) == decided {
			return p.result()
		}
	}
}

// linker holds what lasts from pass to pass.
type linker struct {
	Input
	units   map[string]*graph.Unit
	inputs  map[string]*graph.Input
	inlined map[string]bool
	// dropped holds, for each instance that cannot stay in its template, why not.
	dropped map[string]diag.List
}

type pass struct {
	*linker
	nodes  map[string]*node
	order  []*node
	stacks []*stack
	diags  diag.List
	edges  *graph.Index // built when a fold first needs it
	// listed holds the edges as the report gives them.
	listed   []graph.Edge
	overlays []overlaid
	// added holds the resources that stand for no Terraform instance.
	added []*node
	// ids and renamed find instances by their logical ids and by their new names.
	ids, renamed map[string]*node
	// lives holds the live value of each attribute that is referred to.
	lives map[string]*value.Value
	// outside, if set, tells the instances whose live values replace references to them.
	outside func(*node) bool
}

func (l *linker) newPass() *pass {
	return &pass{linker: l, nodes: make(map[string]*node, len(l.Graph.Resources)), renamed: map[string]*node{}, listed: l.Graph.Edges, lives: map[string]*value.Value{}}
}

// node is one resource instance.
type node struct {
	*graph.Resource
	Address string
	unit    *graph.Unit
	stack   *stack
	// entries are its resources in the template, the one that stands for it first.
	entries []*entry
	// hosts are the instances that it is folded into, and guests those folded into it.
	hosts, guests []*node
	// needs lists the instances that must exist first.
	needs []*node
	// detached lists the instances that it names without waiting for them.
	detached []*node
	exports  map[string]*value.Value
	// external is set if it stays outside the stack by design.
	external bool
	// imported is a Map of what constraints say of a resource that exists already, or nil.
	imported *value.Value
	// id, or else alias in place of the address, decides its logical id if it was renamed.
	id, alias string
}

func (n *node) logicalID(part string) string {
	if n.id != "" && part == "" {
		return n.id
	}
	return template.LogicalID(cmp.Or(n.id, n.alias, n.Address), part)
}

// present reports whether a template holds the instance in some form.
func (n *node) present() bool { return n.entries != nil || n.hosts != nil }

// entry is one resource of a template.
type entry struct {
	template.Resource
	id    string
	part  string
	owner *node
	// pinned keeps it in the top template.
	pinned bool
	// mended lists, in lower case, the properties that were set by hand.
	mended []string
}

// stack is one template in the making.
type stack struct {
	placement graph.Placement
	dialect   template.Dialect // nil if the root has no target at all
	schemas   *schema.Catalog
	dir, file string
	entries   map[string]*entry
	outputs   []*output
	// wires holds the outputs of other stacks that supply parameters, by the parameters' addresses.
	wires map[string]*output
	after map[*stack]bool
	// notes describes the parameters that linking itself introduced.
	notes map[string]string
	// parameters and sections are the overlays' own, and sources says which overlay gave a name.
	parameters map[string]*template.Parameter
	sections   *value.Value
	sources    map[string]string
	// gone holds the logical ids that the user took out.
	gone map[string]bool
	// homes gives the file of each resource, once rendered.
	homes    map[string]string
	declared map[string]*template.Parameter
}

// output is a value that a stack gives out.
type output struct {
	address, description string
	name                 string
	value                *value.Value
	stack                *stack
	pos                  diag.Pos
	written              *value.Value
}

func (p *pass) run() error {
	p.makeStacks()
	left := p.constrainInstances()
	if err := cmp.Or(p.readOverlays(), p.makeEntries()); err != nil {
		return err
	}
	p.fillGaps()
	p.fold()
	for _, n := range p.order {
		for _, e := range n.entries {
			if len(p.Constraints) > 0 {
				e.Properties = p.rereadImports(e.Properties, n.stack)
			}
			e.Properties = p.resolve(e.Properties, n)
			if e.Attributes != nil {
				e.Attributes = p.resolve(e.Attributes, n)
			}
		}
	}
	p.placeOutputs()
	p.addDependencies()
	checkReplacements := p.guardReplacements()
	if err := cmp.Or(p.overlay(), p.scale()); err != nil {
		return err
	}
	if len(p.Constraints) > 0 {
		p.constrain(left)
	}
	checkReplacements()
	for _, s := range p.stacks {
		if s.dialect != nil {
			p.validate(s)
			p.referToLive(s)
			p.fitParameters(s)
		}
	}
	return nil
}

// makeStacks gives each placement that has a target a stack. Other instances are
// listed under the first.
func (p *pass) makeStacks() {
	byName, none := map[string]*stack{}, &graph.Unit{}
	for _, r := range p.Graph.Resources {
		n := &node{Resource: r, Address: r.Address.String(), unit: cmp.Or(p.units[r.Address.String()], none), external: r.Role == graph.External}
		p.nodes[r.Address.String()], p.order = n, append(p.order, n)
		if d := target.ForProvider(r.Placement.Provider); d != nil {
			if byName[r.Placement.Name()] == nil {
				byName[r.Placement.Name()] = p.newStack(r.Placement, d)
			}
			n.stack = byName[r.Placement.Name()]
		}
	}
	p.stacks = slices.SortedFunc(maps.Values(byName), func(a, b *stack) int {
		return cmp.Or(cmp.Compare(a.placement.Alias, b.placement.Alias), cmp.Compare(a.dir, b.dir))
	})
	if p.stacks == nil {
		p.stacks = []*stack{{}}
	}
	for _, n := range p.order {
		n.stack = cmp.Or(n.stack, p.stacks[0])
		for _, address := range n.DependsOn {
			if other := p.nodes[address.String()]; other != nil {
				n.needs = append(n.needs, other)
			}
		}
	}
}

func (p *pass) newStack(at graph.Placement, d template.Dialect) *stack {
	dir := d.Name()
	if at.Alias != "" {
		dir += "-" + safeName(at.Alias)
	}
	dir = path.Join(p.Root, dir)
	return &stack{
		placement: at, dialect: d, schemas: schema.Open(d.Name()), dir: dir, file: path.Join(dir, "template."+string(p.Format)),
		entries: map[string]*entry{}, wires: map[string]*output{}, after: map[*stack]bool{}, notes: map[string]string{},
		parameters: map[string]*template.Parameter{}, sources: map[string]string{}, gone: map[string]bool{},
	}
}

// safeName returns text that can be part of a file name, and differs if the text does.
func safeName(text string) string {
	for _, c := range text {
		if c != '_' && c != '-' && (c < 'a' || c > 'z') && (c < '0' || c > '9') {
			return template.LogicalID(text, "")
		}
	}
	return text
}

func (p *pass) makeEntries() error {
	for _, n := range p.order {
		if p.dropped[n.Address] != nil {
			continue
		}
		for _, part := range n.unit.Parts {
			e := &entry{id: n.logicalID(part.Name), part: part.Name, owner: n}
			e.Resource = template.Resource{Type: part.Type, Properties: part.Properties, Attributes: part.Attributes, Retain: n.Retain}
			for _, name := range part.After {
				e.DependsOn = append(e.DependsOn, n.logicalID(name))
			}
			if other := n.stack.entries[e.id]; other != nil {
				return fmt.Errorf("%s and %s have the same logical id; rename one", other.owner.Address, n.Address)
			}
			n.stack.entries[e.id], n.entries = e, append(n.entries, e)
		}
	}
	return nil
}

// drop leaves an instance out from the next pass on.
func (p *pass) drop(n *node, why diag.List) {
	p.dropped[n.Address] = append(p.dropped[n.Address], why...)
}

func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }
