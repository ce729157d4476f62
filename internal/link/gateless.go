package link

import (
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/dag"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/template/split"
)

// A gate must lie between a group and its users. If a deployed template holds some of both and is
// full, a new gate has no place, and would push resources into other templates, which replaces them.
// The stack then does without gates.

// writeInPlace writes a stack's template. before gives the template that each resource was in.
// If the gates are in the way of that, it takes them out of the stack.
func (l *linker) writeInPlace(s *stack.Stack, t *template.Template, layout split.Layout, before map[string]string) *split.Written {
	written := layout.Write(t)
	harm := harmOf(written, before)
	if len(before) == 0 || slices.Max(harm) == 0 || !hasNewGate(s, before) {
		return written
	}
	gateless := withoutGates(s, t, l.Limits.Edges)
	if gateless == nil {
		return written
	}
	other := layout.Write(gateless)
	if slices.Compare(harmOf(other, before), harm) >= 0 {
		return written
	}
	for _, e := range s.Sorted() {
		if e.IsGate {
			s.Remove(e.ID)
			e.Owner.Entries = nil
		} else {
			e.DependsOn = gateless.Resources[e.ID].DependsOn
		}
	}
	return other
}

// harmOf counts the resources that moved, which is the worse, and then the quotas that are passed.
func harmOf(written *split.Written, before map[string]string) []int {
	moved := 0
	for id, was := range before {
		if now := written.Homes[id]; was != "" && now != "" && now != was {
			moved++
		}
	}
	return []int{moved, len(written.Unlifted)}
}

func hasNewGate(s *stack.Stack, before map[string]string) bool {
	for id, e := range s.Entries() {
		if e.IsGate && before[id] == "" {
			return true
		}
	}
	return false
}

// withoutGates returns a copy of a stack's template in which each resource names all that it waits
// for. It returns nil if that would take more than most names, or if an overlay refers to a gate.
func withoutGates(s *stack.Stack, t *template.Template, most int) *template.Template {
	isGate := func(id string) bool { return s.Entry(id) != nil && s.Entry(id).IsGate }
	for v := range t.ValuesInAnyOrder() {
		for leaf := range v.Leaves() {
			if isGate(leaf.Text) {
				return nil
			}
		}
	}
	behind := func(id string) []string {
		if !isGate(id) {
			return nil
		}
		return s.Entry(id).DependsOn
	}
	gateless := *t
	gateless.Resources = maps.Clone(t.Resources)
	maps.DeleteFunc(gateless.Resources, func(id string, _ *template.Resource) bool { return isGate(id) })
	count := 0
	for id, original := range gateless.Resources {
		if !slices.ContainsFunc(original.DependsOn, isGate) {
			continue
		}
		referred := s.Entry(id).References()
		needless := func(other string) bool { return isGate(other) || slices.Contains(referred, other) }
		r := *original
		r.DependsOn = slices.DeleteFunc(slices.Sorted(dag.BreadthFirst(original.DependsOn, behind)), needless)
		gateless.Resources[id] = &r
		count += len(r.DependsOn)
		if count > most {
			return nil
		}
	}
	return &gateless
}
