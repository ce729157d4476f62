package link

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/template"
)

// makeStacks gives each placement that has a target a stack, and each instance its
// stack. The report lists the instances of other providers under the first.
func (l *linker) makeStacks(root *stack.Root) {
	type name struct{ provider, alias string }
	byName := map[name]*stack.Stack{}
	for _, n := range l.placedResources() {
		t := target.ForProvider(n.Placement.Provider)
		if t == nil || n.Role == graph.Left {
			continue
		}
		key := name{n.Placement.Provider, n.Placement.Alias}
		if byName[key] == nil {
			byName[key] = l.newStack(n.Placement, t, n.Placement.Alias)
			root.Stacks = append(root.Stacks, byName[key])
		}
	}
	for _, n := range root.Instances {
		if n.Role != graph.Left {
			n.Stack = byName[name{n.Placement.Provider, n.Placement.Alias}]
		}
	}
	slices.SortFunc(root.Stacks, func(a, b *stack.Stack) int {
		return cmp.Or(cmp.Compare(a.Placement.Alias, b.Placement.Alias), cmp.Compare(a.Dir, b.Dir))
	})
	if root.Stacks == nil {
		root.Stacks = []*stack.Stack{stack.New(nil)}
	}
	for _, n := range root.Instances {
		if n.Role == graph.External && n.Unit.Parts != nil && !n.Unit.OnDemand {
			n.Stack = hostOf(n, root.Stacks)
		}
		n.Stack = cmp.Or(n.Stack, byName[name{n.Placement.Provider, n.Placement.Alias}], root.Stacks[0])
	}
}

// hostOf returns the stack that stands in for a resource of no cloud, such as a pause:
// that of what it waits for, or else the first of its host's.
func hostOf(n *stack.Node, stacks []*stack.Stack) *stack.Stack {
	if need := n.FindNeed(func(need *stack.Node) bool { return need.Placement.Provider == n.Host }); need != nil {
		return need.Stack
	}
	return stacks[slices.IndexFunc(stacks, func(s *stack.Stack) bool { return s.Placement.Provider == n.Host })]
}

func (l *linker) newStack(at graph.Placement, t *spec.Target, alias string) *stack.Stack {
	folder := t.Name()
	if alias != "" {
		folder += "-" + safeName(alias)
	}
	s := stack.New(t)
	s.Placement = at
	s.Alias = alias
	s.Dir = path.Join(l.Environment, l.Root, folder)
	s.File = path.Join(s.Dir, "template."+string(l.Format))
	s.EarlierParameters = map[string]string{}
	for _, p := range l.previousOf(s).Parameters {
		s.EarlierParameters[p.Name] = p.Address
	}
	return s
}

// previousOf returns what the earlier report says of a stack, which may be nothing.
func (l *linker) previousOf(s *stack.Stack) report.Stack {
	for _, old := range l.Previous {
		if old.Target == s.Target.Name() && old.Alias == s.Alias {
			return old
		}
	}
	return report.Stack{}
}

// safeName returns text that can be part of a file name, and differs if the text does.
func safeName(text string) string {
	if strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789_-") == "" {
		return text
	}
	return template.LogicalID(text, "")
}

// makeEntries puts the resources that the rules made into their stacks.
func makeEntries(root *stack.Root) error {
	// Each id takes a hash, so they are made on all cores.
	ids := make([][]string, len(root.Instances))
	parallel.Each(len(ids), func(i int) {
		n := root.Instances[i]
		for _, part := range n.Unit.Parts {
			ids[i] = append(ids[i], n.LogicalID(part.Name))
		}
	})
	for i, n := range root.Instances {
		if root.IsDropped(n.Address) || n.Unit.OnDemand {
			continue
		}
		for j, part := range n.Unit.Parts {
			id := ids[i][j]
			if other := n.Stack.Entry(id); other != nil {
				return fmt.Errorf("%s and %s have the same logical id; rename one", other.Owner.Address, n.Address)
			}
			n.AddPartAs(id, part)
		}
	}
	return nil
}
