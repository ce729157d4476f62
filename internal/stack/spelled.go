package stack

import "github.com/stackferry/stackferry/internal/model/value"

// SpelledOut returns an attribute as any stack of a place can write it without the instance's
// own stack, such as an ARN that follows from a name. It returns nil if there is no such way.
func (n *Node) SpelledOut(attribute string, in *Stack) *value.Value {
	v := n.Unit.Detached.Get(attribute)
	if v == nil {
		return nil
	}
	here := n.Stack.Placement
	sameAccount := here.Provider == in.Placement.Provider && here.Account == in.Placement.Account
	possible := true
	v = v.Substitute(func(leaf *value.Value) *value.Value {
		switch {
		case leaf.Kind == value.Param:
		case leaf.Kind != value.Pseudo || leaf.IsToken():
			possible = false
		case leaf.Note != nil && leaf.Note.Provider != "": // it says itself which place it is about
		case here == in.Placement:
		case leaf.Text == value.Region && here.Region != "":
			return value.Str(here.Region)
		case leaf.Text == value.Region || !sameAccount:
			possible = false
		}
		return leaf
	})
	if !possible {
		return nil
	}
	return v
}
