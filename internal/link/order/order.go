// Package order keeps Terraform's order in the templates: within a stack, and between stacks.
package order

import (
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/dag"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/stack"
)

// AddDependencies writes out each edge from some nodes that no reference in the template carries.
func AddDependencies(root *stack.Root, nodes []*stack.Node) {
	w := newWaiter(root, nodes)
	for _, n := range nodes {
		if n.Entries == nil {
			continue
		}
		var ids []string
		for _, need := range n.Needs {
			for _, other := range w.standIns.of(need) {
				ids = w.appendIDs(ids, n, other)
			}
		}
		for _, e := range n.Entries {
			waitFor(e, ids)
		}
	}
}

// standIns holds, for an instance that is in no template, those that it waits for and
// that are. So if a depends on a null_resource that depends on b, a still waits for b.
// A group stands for itself, and its entry holds what stands for its members.
type standIns map[*stack.Node][]*stack.Node

// of returns the instances with resources of their own that stand for one.
func (s standIns) of(n *stack.Node) []*stack.Node {
	switch {
	case n.Entries != nil || n.IsGroup:
		return []*stack.Node{n}
	case n.Hosts != nil:
		return n.Hosts
	}
	return s[n]
}

func findStandIns(nodes []*stack.Node) standIns {
	var starts []*stack.Node
	for _, n := range nodes {
		if n.Entries != nil {
			starts = append(starts, absentNeeds(n)...)
		}
	}
	found := standIns{}
	absent := dag.PostOrder(starts, absentNeeds)
	users := map[*stack.Node]int{}
	for _, n := range starts {
		users[n]++
	}
	for _, n := range absent {
		for _, need := range absentNeeds(n) {
			users[need]++
		}
	}
	for _, n := range absent {
		var all []*stack.Node
		seen := map[*stack.Node]bool{}
		for _, need := range n.Needs {
			for _, other := range found.of(need) {
				if !seen[other] {
					seen[other] = true
					all = append(all, other)
				}
			}
		}
		if !n.IsGroup && graph.IsWorthAGroup(users[n], len(all)) {
			all = []*stack.Node{found.addGroup(all)}
		}
		found[n] = all
	}
	return found
}

// addGroup makes one stand-in of many. A null_resource between two large modules would else join each pair of their resources.
func (s standIns) addGroup(members []*stack.Node) *stack.Node {
	addresses := make([]addr.Instance, len(members))
	for i, member := range members {
		addresses[i] = member.Address
	}
	group := stack.NewGroup(graph.NewGroup(addresses).Name, members)
	s[group] = members
	return group
}

func absentNeeds(n *stack.Node) []*stack.Node {
	var absent []*stack.Node
	for _, need := range n.Needs {
		if !need.Present() {
			absent = append(absent, need)
		}
	}
	return absent
}

// waitFor adds to a resource's DependsOn what it does not refer to already.
func waitFor(e *stack.Entry, ids []string) {
	if len(ids)+len(e.DependsOn) == 0 {
		return
	}
	referred := map[string]bool{}
	for _, name := range e.References() {
		referred[name] = true
	}
	// A further part that refers to the main resource waits through that.
	if main := e.Owner.Entries[0]; e == main || !referred[main.ID] {
		e.DependsOn = append(e.DependsOn, ids...)
	}
	e.DependsOn = slices.DeleteFunc(e.DependsOn, func(id string) bool { return referred[id] })
	slices.Sort(e.DependsOn)
	e.DependsOn = slices.Compact(e.DependsOn)
}

// longestCycleShown bounds a message, which every resource on the cycle repeats.
const longestCycleShown = 10

// DropCycles leaves out those of a stack's resources, given in order, that wait for one another.
func DropCycles(root *stack.Root, s *stack.Stack, entries []*stack.Entry) {
	for cycle := range dag.Cycles(entries, s.WaitsFor) {
		var names []string
		for _, e := range cycle[:min(len(cycle), longestCycleShown)] {
			names = append(names, e.Owner.Address.String())
		}
		shown := strings.Join(append(names, names[0]), " -> ")
		for _, e := range cycle {
			if root.IsDropped(e.Owner.Address) {
				continue
			}
			var why diag.List
			why.Add(diag.Error, diag.Cycle, e.Owner.At(""), "left out, as resources wait for one another: %s. Remove one of the references", shown)
			root.Drop(e.Owner, why...)
		}
	}
}

// Stacks lists stacks in an order in which they can be deployed. It leaves out those
// that need one another, and those that come after such.
func Stacks(stacks []*stack.Stack) []*stack.Stack {
	return dag.Order(stacks, func(s *stack.Stack) []*stack.Stack { return slices.Collect(maps.Keys(s.After)) })
}
