package resolve

import (
	"cmp"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
)

// findAlike finds the generated values that would come out equal, where Terraform's differ.
func (s *supply) findAlike() {
	s.alike = map[*stack.Node]bool{}
	first := map[string]*stack.Node{}
	for _, n := range s.root.Instances {
		if n.Role != graph.External || s.homes[n] == nil {
			continue
		}
		values := slices.Clone(cmp.Or(n.Unit.Exports, value.Nil).Items)
		for _, part := range n.Unit.Parts {
			values = append(values, part.Properties.Items...)
		}
		for _, v := range values {
			v = v.Alternatives()[0]
			if !isFromStackID(v) {
				continue
			}
			key := v.Defaults().String()
			if other := first[key]; other != nil && other != n {
				s.alike[n] = true
				s.alike[other] = true
			}
			first[key] = n
		}
	}
}

func isFromStackID(v *value.Value) bool {
	for leaf := range v.Leaves() {
		if leaf.IsToken() {
			return v.Find(value.Native) == nil
		}
	}
	return false
}

// withoutAlternatives settles each property of a supplier's resource as its attributes are settled.
func (s *supply) withoutAlternatives(properties *value.Value, n *stack.Node) *value.Value {
	return properties.MapItems(func(_ int, v *value.Value) *value.Value {
		alternatives := v.Alternatives()
		if s.alike[n] && isFromStackID(alternatives[0]) {
			return alternatives[len(alternatives)-1]
		}
		return alternatives[0]
	})
}
