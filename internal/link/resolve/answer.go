package resolve

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/dag"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
)

// answer returns what a supplier's rule gives for one of its parameters. If that is nil,
// obstacle says why, unless the rule has nothing to say of the attribute.
func (s *supply) answer(param *value.Value, n *stack.Node, path []string, in *stack.Stack) (answer *value.Value, obstacle string) {
	faults := slices.Concat(n.Unit.Diagnostics, s.root.Dropped[n.Address])
	if i := slices.IndexFunc(faults, func(d diag.Diagnostic) bool { return d.Severity == diag.Error }); i >= 0 {
		cause, _, _ := strings.Cut(faults[i].Message, ". ")
		return nil, "the stack cannot supply it, as " + addr.Qualify(n.Address.String(), faults[i].Attribute) + " is " + cause
	}
	if slices.Contains(n.Unit.NeedHelpers, path[0]) {
		return nil, "with --helpers the stack would supply it"
	}
	answer = n.Unit.Exports.Get(path[0])
	if answer == nil || answer.Kind == value.Null {
		return nil, ""
	}
	answer = follow(answer, path[1:])
	home := s.homes[n]
	switch failed := answer.Find(value.Opaque); {
	case failed != nil:
		return nil, "the stack cannot supply it, as " + failed.Text
	case param.Is(value.Secret) && !answer.Is(value.Secret):
		return nil, "it is a secret, and the stack's own value would not be one"
	case s.alike[n]:
		return nil, "it is so short that the stack would give another random value the same digits"
	case home == nil && answer.Known():
		s.homes[n] = in
	case home == nil:
		return nil, "no stack of the root lies in its region and account"
	case home == in || answer.Known():
	case !canCross(answer) || param.Is(value.Secret):
		return nil, "it is needed in two stacks, and only plain values that are not secret can be passed between them"
	case dag.Reaches(home, in, stacksBefore):
		return nil, "the stack that could supply it is deployed after one that needs it"
	}
	return answer, ""
}

// follow is stack.Follow, with the steps that element() makes.
func follow(v *value.Value, path []string) *value.Value {
	for i, step := range path {
		text, wraps := strings.CutSuffix(step, addr.Wrapping)
		if index, err := strconv.Atoi(text); wraps && err == nil {
			return follow(wrapped(stack.Follow(v, path[:i]), index), path[i+1:])
		}
	}
	return stack.Follow(v, path)
}

// mostRepeats bounds the size of what wrapped writes.
const mostRepeats = 32

// wrapped selects as element() does. A template has no remainder of a division, so it
// selects from so many copies of the list that even a list of one is long enough.
func wrapped(list *value.Value, index int) *value.Value {
	switch {
	case list.Kind == value.List && len(list.Items) > 0:
		return list.Items[index%len(list.Items)]
	case index == 0 || !list.PendingList():
		return stack.Follow(list, []string{"0"})
	case list.Kind == value.Pseudo: // the zones, which are not joined; see graph.Resource.UsedAsText
		return value.NewCall(value.OpSelect, value.Int(index), list)
	case index >= mostRepeats:
		return value.NewOpaque("a template cannot wrap so large an index round")
	}
	comma := value.Str(",")
	copies := slices.Repeat([]*value.Value{value.NewCall(value.OpJoin, comma, list)}, index+1)
	long := value.NewCall(value.OpSplit, comma, value.NewConcat(value.Separated(comma, copies)...))
	return value.NewCall(value.OpSelect, value.Int(index), long)
}

// findAlike finds the generated values that would come out equal, where Terraform's differ.
func (s *supply) findAlike() {
	s.alike = map[*stack.Node]bool{}
	first := map[string]*stack.Node{}
	for _, n := range s.root.Instances {
		if n.Role != graph.External || s.homes[n] == nil {
			continue
		}
		for _, v := range n.Unit.Exports.All() {
			if v.Find(value.Pseudo) == nil || v.Find(value.Native) != nil {
				continue // it is not made from the stack's id
			}
			if other := first[v.String()]; other != nil && other != n {
				s.alike[n] = true
				s.alike[other] = true
			}
			first[v.String()] = n
		}
	}
}
