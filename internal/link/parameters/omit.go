package parameters

import (
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
)

// OmitWhenEmpty leaves a property out while an Omissible parameter in it is empty, and makes that
// optional. A parameter that the stack also needs elsewhere stays required.
func OmitWhenEmpty(s *stack.Stack) {
	if !s.Target.Linking.HasConditions {
		return
	}
	needed := map[string]bool{}
	isUsed := false
	for _, v := range s.Values() {
		for leaf := range v.Leaves() {
			isUsed = isUsed || leaf.Is(value.Omissible)
			if leaf.Kind == value.Param && !leaf.Is(value.Omissible) {
				needed[leaf.Text] = true
			}
		}
	}
	if !isUsed {
		return
	}
	for _, e := range s.Entries() {
		e.Properties = e.Properties.MapItems(func(_ int, property *value.Value) *value.Value { return omitted(property, needed, s) })
	}
}

func omitted(property *value.Value, needed map[string]bool, s *stack.Stack) *value.Value {
	guarded := property
	seen := map[string]bool{}
	for leaf := range property.Leaves() {
		if leaf.Kind == value.Param && !needed[leaf.Text] && !seen[leaf.Text] {
			seen[leaf.Text] = true
			s.Optional[leaf.Text] = true
			guarded = value.NewCall(value.OpIfGiven, leaf, guarded)
		}
	}
	return guarded
}
