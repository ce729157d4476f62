package link

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// addDependencies writes out each edge that no reference in the template carries.
func (p *pass) addDependencies() {
	through := map[*node][]*node{}
	// standing returns the instances with resources of their own that stand for n.
	var standing func(n *node) []*node
	standing = func(n *node) []*node {
		if n.entries != nil {
			return []*node{n}
		} else if n.hosts != nil {
			return n.hosts
		}
		found, ok := through[n]
		if !ok {
			through[n] = nil
			seen := map[*node]bool{}
			for _, need := range n.needs {
				for _, m := range standing(need) {
					if !seen[m] {
						seen[m], found = true, append(found, m)
					}
				}
			}
			through[n] = found
		}
		return found
	}
	for _, n := range p.order {
		if n.entries == nil {
			continue
		}
		var ids []string
		for _, need := range n.needs {
			for _, m := range standing(need) {
				switch {
				case m.stack != n.stack:
					n.stack.after[m.stack] = true
				case m != n && !slices.Contains(n.detached, m):
					for _, e := range m.entries {
						ids = append(ids, e.id)
					}
				}
			}
		}
		for _, e := range n.entries {
			e.waitFor(ids, n.entries[0])
		}
	}
}

// waitFor adds to DependsOn what the resource does not refer to already.
func (e *entry) waitFor(ids []string, main *entry) {
	if len(ids)+len(e.DependsOn) == 0 {
		return
	}
	referred := map[string]bool{}
	for _, name := range e.references() {
		referred[name] = true
	}
	if e == main || !referred[main.id] { // else the main resource has waited
		e.DependsOn = append(e.DependsOn, ids...)
	}
	e.DependsOn = slices.DeleteFunc(e.DependsOn, func(id string) bool { return referred[id] })
	slices.Sort(e.DependsOn)
	e.DependsOn = slices.Compact(e.DependsOn)
}

// references lists the names that the resource's values refer to, with repeats.
func (e *entry) references() []string {
	var names []string
	for _, v := range []*value.Value{e.Properties, e.Attributes} {
		for leaf := range v.Leaves() {
			if leaf.Kind == value.Native {
				names = append(names, leaf.Text)
			}
		}
	}
	return names
}

// breakCycles leaves out the resources that wait for one another.
func (p *pass) breakCycles(s *stack, ids []string) {
	const open, done = 1, 2
	state := make(map[string]int, len(ids))
	var trail []*entry
	var visit func(e *entry)
	visit = func(e *entry) {
		state[e.id], trail = open, append(trail, e)
		for _, id := range append(e.references(), e.DependsOn...) {
			switch next := s.entries[id]; {
			case next == nil || state[id] == done:
			case state[id] == open:
				p.dropCycle(trail[slices.Index(trail, next):])
			default:
				visit(next)
			}
		}
		state[e.id], trail = done, trail[:len(trail)-1]
	}
	for _, id := range ids {
		if state[id] == 0 {
			visit(s.entries[id])
		}
	}
}

func (p *pass) dropCycle(cycle []*entry) {
	names := make([]string, 0, len(cycle)+1)
	for _, e := range cycle[:min(len(cycle), 10)] {
		names = append(names, e.owner.Address)
	}
	for _, e := range cycle {
		if p.dropped[e.owner.Address] == nil {
			var why diag.List
			why.Add(diag.Error, diag.Cycle, e.owner.At(""), "left out, as resources wait for one another: %s -> %s. Remove one of the references", strings.Join(names, " -> "), names[0])
			p.drop(e.owner, why)
		}
	}
}

// deployOrder gives each stack its turn, from 1. Stacks that need one another get none.
func (p *pass) deployOrder() map[*stack]int {
	turn := map[*stack]int{}
	for progress := true; progress; {
		progress = false
		for _, s := range p.stacks {
			ready := turn[s] == 0
			for other := range s.after {
				ready = ready && turn[other] > 0
			}
			if ready {
				turn[s], progress = len(turn)+1, true
			}
		}
	}
	return turn
}
