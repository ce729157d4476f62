package link

import (
	"cmp"
	"path"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/link/remainder"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/spec"
)

func (l *linker) scheduleRemainder(root *stack.Root) *remainder.Layout {
	settings := remainder.Settings{
		Dir:       path.Join(l.Environment, l.Root),
		TakesOver: l.Import,
		RootBytes: l.Limits.RootBytes,
		AddPhase:  func(of *stack.Stack, phase int) *stack.Stack { return l.newPhase(root, of, phase) },
		Write:     l.Write,
	}
	if l.Graph.Remainder != nil && l.Graph.Remainder.Wraps {
		t := target.Wrapping(l.Graph)
		settings.Wrapping = t.Linking.Wrapping
		settings.Home = func() *stack.Stack { return l.homeOfWrappers(root, t) }
	}
	return remainder.Schedule(root, settings)
}

// homeOfWrappers returns the stack of the default provider block, which it makes if need be. A
// block that names no region has that stack's, and any other says its own.
func (l *linker) homeOfWrappers(root *stack.Root, t *spec.Target) *stack.Stack {
	for _, s := range root.Stacks {
		if s.Target == t && s.Alias == "" {
			return s
		}
	}
	at := graph.Placement{Provider: t.Provider()}
	for _, n := range root.Instances {
		if n.Placement.Name() == at.Name() {
			at = n.Placement
		}
	}
	home := l.newStack(at, t, "")
	if none := root.Stacks[0]; none.Target == nil {
		*none = *home // the instances are listed under it
		return none
	}
	root.Stacks = slices.Insert(root.Stacks, 0, home)
	return home
}

// reportChangedHands finds the instances that the earlier report had in a stack and are now in
// Terraform, the other way round, or in another of its roots.
func (l *linker) reportChangedHands(p pass) {
	byNameSource := map[string]*stack.Node{}
	for _, n := range p.root.Instances {
		byNameSource[n.NameSource()] = n
	}
	for _, old := range l.Previous {
		for _, was := range old.Resources {
			// An instance that has moved is still named after the same address.
			n := cmp.Or(byNameSource[cmp.Or(old.NamedAfter[was.Address], was.Address)], p.root.Named(was.Address))
			if n == nil {
				continue
			}
			now := p.remainder.FolderOf(n.Address.String())
			if n.Present() {
				now = n.Stack.File
			}
			before := was.Template
			if was.Status == report.External {
				before = was.Remainder
			}
			involvesTerraform := !n.Present() || was.Status == report.External
			if isWrapped := n.Role == graph.Left && n.Present(); isWrapped || was.Status == report.Wrapped {
				before = holderOf(was, before)
				now = holderNow(n, now)
				involvesTerraform = true
			}
			if before != "" && now != "" && before != now && involvesTerraform {
				p.root.Diagnostics.Add(diag.Error, diag.Moved, n.At(""),
					"it moves from %s to %s, so the one would delete it and the other make it anew; hand it over yourself, or undo the change", before, now)
			}
		}
	}
}

// holderOf names the nested template that had a resource, or else returns its file or folder.
func holderOf(was report.Resource, otherwise string) string {
	if was.Status == report.Wrapped {
		return was.LogicalID
	}
	return otherwise
}

func holderNow(n *stack.Node, otherwise string) string {
	if n.Role == graph.Left && n.Present() {
		return n.Main().ID
	}
	return otherwise
}

// suggestRemainder names the flag in each error that it would end.
func (l *linker) suggestRemainder(s *stack.Stack, found diag.List) {
	if l.Graph.Remainder.IsKept() {
		return
	}
	if l.Import && s.Target != nil && !s.Target.Handover.Imports() { // the two flags together would be refused
		return
	}
	mayWrap := s.Target != nil && s.Target.Linking.Wrapping != nil && !l.Graph.Helpers && !l.Import
	for i, d := range found {
		switch {
		case !remainder.Mends(d) || d.File == "": // a plan alone has no source to keep
		case mayWrap && d.Code != diag.Provisioner:
			found[i].Message += diag.WrappingHint
		default:
			found[i].Message += diag.RemainderHint
		}
	}
}

// turnTakers lists all that is deployed.
func turnTakers(p pass) []*stack.Stack {
	kept := p.remainder.Stacks()
	if len(kept) > 0 && p.root.Stacks[0].Target == nil {
		return kept
	}
	return slices.Concat(p.root.Stacks, kept)
}
