// Package link joins a root's fragments into templates, as a linker does object
// files: it applies folds, resolves references, and validates once, at the end.
//
// Each step is a package below this one, and works on a stack.Root. The function
// run lists them in order.
package link

import (
	"slices"

	"github.com/stackferry/stackferry/internal/edit"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/handover"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/link/fold"
	"github.com/stackferry/stackferry/internal/link/order"
	"github.com/stackferry/stackferry/internal/link/parameters"
	"github.com/stackferry/stackferry/internal/link/remainder"
	"github.com/stackferry/stackferry/internal/link/resolve"
	"github.com/stackferry/stackferry/internal/link/validate"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/template"
)

// Input is one root after the transform stage.
type Input struct {
	Graph     *graph.Graph
	Fragments []*graph.Fragment
	// Repository is where the root comes from, which its stacks are named after.
	Repository string
	// Root is the root's folder, and Environment the one of stackferry.yaml that it is
	// converted for, if any. The paths of its files start with Environment and then Root.
	Root, Environment string
	Format            template.Format
	Style             template.Style
	edit.Edits
	// Import asks for a kit that hands the live resources over.
	Import bool

	// ServiceDefaults gives the hint of that name for a Terraform type. It may be nil.
	ServiceDefaults func(resourceType string) *value.Value
	// Write returns the files of a Terraform root.
	Write func(*graph.Keeper) map[string][]byte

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
	// Inlined holds the addresses of the parameters whose defaults were written into their uses.
	Inlined map[string]bool
	// Keepers are the Terraform roots to write, in the order of the first stack's Remainders.
	Keepers []*graph.Keeper
	// Unheld is what a remainder should take on beside what it has.
	Unheld remainder.Unheld
}

// Link makes a root's templates. An error means that the input is at fault.
func Link(in Input) (result *Result, err error) {
	defer limits.Recover(&err)
	if len(in.Graph.Cases) > 0 {
		return linkCases(in)
	}
	l := newLinker(in)
	p, err := l.settle(inlinedSoFar(in))
	if err != nil {
		return nil, err
	}
	return l.publish(p)
}

// settle links the root until a pass decides nothing more, and returns that pass.
func (l *linker) settle(decided stack.Decisions) (pass, error) {
	// Leaving a resource out, or inlining a variable, changes what others refer to.
	// So a pass that decides either is repeated with that decision made.
	for {
		before := decided.Count()
		p, err := l.run(decided, nil)
		if err != nil || decided.Count() == before {
			return p, err
		}
	}
}

// linker holds what is the same in every pass.
type linker struct {
	Input
	units  map[addr.Instance]*graph.Unit
	inputs parameters.Inputs
	// ids gives logical ids by the compact ones. It is nil if all are compact.
	ids map[string]string
	// earlierIDs holds those of them that the earlier result gave.
	earlierIDs map[string]string
	// everywhere lists, while one case of a root is linked, the resources of all.
	everywhere []*graph.Resource
}

func newLinker(in Input) *linker {
	l := &linker{
		Input:  in,
		units:  unitsOf(in.Fragments),
		inputs: parameters.InputsOf(in.Graph),
	}
	l.earlierIDs = l.idsToKeep()
	l.ids = l.assignIDs()
	return l
}

func unitsOf(fragments []*graph.Fragment) map[addr.Instance]*graph.Unit {
	count := 0
	for _, fragment := range fragments {
		count += len(fragment.Units)
	}
	units := make(map[addr.Instance]*graph.Unit, count)
	for _, fragment := range fragments {
		for i := range fragment.Units {
			units[fragment.Units[i].Address] = &fragment.Units[i]
		}
	}
	return units
}

// inlinedSoFar gathers the variables whose value the evaluator or a rule needed.
func inlinedSoFar(in Input) stack.Decisions {
	decided := stack.NewDecisions()
	for _, name := range in.Graph.Inlined {
		decided.Inlined[name] = true
	}
	for _, fragment := range in.Fragments {
		for _, name := range fragment.Inlined {
			decided.Inlined[name] = true
		}
	}
	return decided
}

// pass is a root that was linked once.
type pass struct {
	root *stack.Root
	// editor is nil for a root that was merged from cases, whose Diagnostics hold its rules' too.
	editor *edit.Editor
	// remainder is nil unless one was asked for.
	remainder *remainder.Layout
}

// run links the root once, and adds to decided. outside, if not nil, tells the
// instances whose live values replace references to them.
func (l *linker) run(decided stack.Decisions, outside func(*stack.Node) bool) (pass, error) {
	root := stack.NewRoot(l.Graph, l.units, decided)
	root.UseIDs(l.ids)
	l.makeStacks(root)

	editor, err := edit.Begin(root, l.Edits)
	if err != nil {
		return pass{}, err
	}
	if err := makeEntries(root); err != nil {
		return pass{}, err
	}
	editor.FillGaps()

	fold.Apply(root)
	kept := l.scheduleRemainder(root)
	order.BreakCycles(root, func(of *stack.Stack, phase int) *stack.Stack { return l.newPhase(root, of, phase) })
	resolve.Root(root, editor.Imports(), outside)
	order.AddDependencies(root, slices.Concat(root.Instances, root.Wrappers))
	resolve.Outputs(root, editor.Imports(), outside)
	kept.ReadStacks(resolve.Reader(root, editor.Imports()))
	l.addActivations(root)

	guard := handover.GuardLiveResources(root)
	if err := editor.Apply(); err != nil {
		return pass{}, err
	}
	guard.Check()

	suppliers := resolve.Supply(root, editor.Imports(), outside)
	order.AddDependencies(root, suppliers)
	kept.FinishWrappers()

	for _, s := range root.Stacks {
		if s.Target == nil {
			continue
		}
		editor.TieLooseEnds(s)
		addDeferredCalls(root, s)
		addHelperFunction(root, s)
		entries := s.Sorted()
		validate.Unique(root, entries)
		validate.Resources(root, entries)
		order.DropCycles(root, s, entries)
		validate.Outputs(root, s)
		handover.ReferToLive(root, s)
		parameters.OmitWhenEmpty(s)
		parameters.KeepListsWhole(root, s)
		parameters.Fit(root, s)
	}
	kept.Wire()
	return pass{root: root, editor: editor, remainder: kept}, nil
}
