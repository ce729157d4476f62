package order

import (
	"slices"

	"github.com/stackferry/stackferry/internal/dag"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/stack"
)

// BreakCycles gives stacks that need one another an order. It comes after folding, and before
// references are resolved. addPhase makes a further stack in the place of one, from phase 2 on.
//
// Say that a zone in Europe validates a certificate in America, which a distribution in
// Europe uses. The distribution, with all that needs it, then goes to a second European
// stack. But a policy in Europe that only names a queue in America spells the ARN out.
// Only where neither will do is a stack deployed twice.
func BreakCycles(root *stack.Root, addPhase func(s *stack.Stack, phase int) *stack.Stack) {
	if len(root.Stacks) == 1 {
		return
	}
	if !findTies(root, false).breakCycles(addPhase) {
		findTies(root, true).breakCycles(addPhase) // what is left is reported as the stacks are given their turns
	}
}

// breakCycles reports whether it could break all.
func (t *ties) breakCycles(addPhase func(s *stack.Stack, phase int) *stack.Stack) bool {
	all := true
	for _, stacks := range t.cyclicStacks() {
		plan := t.plan(stacks)
		if plan == nil {
			all = false
			continue
		}
		plan.moveToPhases(t.root, addPhase)
		for _, tie := range plan.against(t.loose) {
			cut(t.root, tie)
		}
	}
	return all
}

// cyclicStacks returns each set of stacks that need one another, in the root's order.
func (t *ties) cyclicStacks() [][]*stack.Stack {
	before := t.stacksBefore()
	among := func(keep func(*stack.Stack) bool) []*stack.Stack {
		return slices.DeleteFunc(slices.Clone(t.root.Stacks), func(s *stack.Stack) bool { return !keep(s) })
	}
	next := func(s *stack.Stack) []*stack.Stack {
		return among(func(other *stack.Stack) bool { return before[s][other] })
	}
	var sets [][]*stack.Stack
	for _, set := range dag.Components(t.root.Stacks, next) {
		if len(set) > 1 {
			sets = append(sets, among(func(s *stack.Stack) bool { return slices.Contains(set, s) }))
		}
	}
	return sets
}

func cut(root *stack.Root, tie looseTie) {
	n := tie.from
	n.Needs = slices.DeleteFunc(n.Needs, func(other *stack.Node) bool { return other == tie.need })
	switch tie.way {
	case dropOrder:
		root.Diagnostics.Add(diag.Info, diag.OrderDropped, n.At(""),
			"what is folded into it is set before %s, not after, as the stack of that is deployed later", tie.need.Address)
	case spellOut:
		n.SpellsOut = append(n.SpellsOut, tie.need)
		root.Diagnostics.Add(diag.Warning, diag.OrderReversed, n.At(""),
			"it spells out the name of %s and is made first, as the stack of that is deployed later; until then the name leads nowhere", tie.need.Address)
	default:
		n.Awaits = append(n.Awaits, tie.need)
		n.Stack.Twice = true
		withdrawReversal(root, n, tie.need)
		root.Diagnostics.Add(diag.Warning, diag.SecondDeployment, n.At(""),
			"what is folded into it needs %s, whose stack is deployed later, and is left out until the parameter for that is given; deploy this stack again after the others", tie.need.Address)
	}
}

// withdrawReversal takes back a fold's warning that an instance spells out another's name, as it is given that instead.
func withdrawReversal(root *stack.Root, n, other *stack.Node) {
	if slices.ContainsFunc(n.Detached, func(named *stack.Node) bool { return named != other }) || n.SpellsOut != nil {
		return // the warning may be about another
	}
	root.Diagnostics = slices.DeleteFunc(root.Diagnostics, func(d diag.Diagnostic) bool {
		return d.Code == diag.OrderReversed && d.Address == n.Address.String()
	})
}

// moveToPhases leaves a stack the instances of its first turn, and makes a further stack for each other turn.
func (plan *schedule) moveToPhases(root *stack.Root, addPhase func(s *stack.Stack, phase int) *stack.Stack) {
	phases := map[*stack.Stack][]*stack.Stack{}
	homes := make([]*stack.Stack, len(plan.turns))
	for turn, s := range plan.turns {
		homes[turn] = s
		if earlier := phases[s]; earlier != nil {
			last := earlier[len(earlier)-1]
			homes[turn] = addPhase(s, len(earlier)+1)
			homes[turn].After[last] = true
			root.Stacks = slices.Insert(root.Stacks, slices.Index(root.Stacks, last)+1, homes[turn])
		}
		phases[s] = append(phases[s], homes[turn])
	}
	for n, turn := range plan.turnOf {
		n.MoveTo(homes[turn])
	}
}
