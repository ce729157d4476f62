package value

import (
	"slices"

	"github.com/stackferry/stackferry/internal/model/addr"
)

// Use is the reading of one attribute of a resource instance.
//
// Uses become the edges between resources. A Ref alone would not do: upper(aws_vpc.a.tags.Name)
// may be known text, and what holds that text must still be made after the VPC.
//
// An operation passes Uses on in one of two ways. A result that is computed from all of an
// operand, as join("", [a.id, b.id]) is, is DerivedFrom it, and uses both a and b. A result
// that is only picked out of it, as [a.id, b.id][0] is, is ShapedBy it: it uses a, and
// whatever decided the list's shape, but not b.
type Use struct {
	Address   addr.Instance
	Attribute string
}

// FewUses is the most Uses that are cheap to copy, and to search one by one.
const FewUses = 16

// Using returns the value with more Uses.
func (v *Value) Using(uses ...Use) *Value {
	if len(uses) == 0 {
		return v
	}
	isNew := func(u Use) bool { return !slices.Contains(v.Uses, u) }
	if len(v.Uses) > FewUses && len(uses) <= FewUses && !slices.ContainsFunc(uses, isNew) {
		return v // a long list stays shared
	}
	changed := *v
	changed.Uses = dedupe(append(slices.Clip(v.Uses), uses...))
	return &changed
}

// ShapedBy returns the value with the Uses of collections that it was taken
// from or built of. The Uses of their other items do not count.
func (v *Value) ShapedBy(others ...*Value) *Value {
	for _, other := range others {
		if len(other.Uses) == 0 || v.sharesUsesWith(other) {
			continue
		}
		if len(v.Uses) > 0 {
			v = v.Using(other.Uses...)
			continue
		}
		// The slice is shared, so that a loop over a list with many Uses stays linear.
		changed := *v
		changed.Uses = other.Uses
		v = &changed
	}
	return v
}

// sharesUsesWith reports whether the value has the very Uses that other has, which must not be empty.
func (v *Value) sharesUsesWith(other *Value) bool {
	return len(v.Uses) == len(other.Uses) && (&v.Uses[0] == &other.Uses[0] || slices.Equal(v.Uses, other.Uses))
}

// DerivedFrom returns the value as one computed from all of the others: it has their Uses,
// and those of all that they hold. An Opaque value is also secret if any of them is.
func (v *Value) DerivedFrom(others ...*Value) *Value {
	var uses []Use
	for _, other := range others {
		if len(other.Uses) > FewUses && !other.HoldsUses() {
			v = v.ShapedBy(other) // the same Uses, but perhaps without a copy
		} else {
			uses = other.appendUses(uses)
		}
		if v.Kind == Opaque {
			v = v.With(other.Flags & Secret)
		}
	}
	return v.Using(uses...)
}

// HoldsUses reports whether any item, at any depth, has Uses.
func (v *Value) HoldsUses() bool { return v.Is(used) }

// AllUses lists the Uses of the value and of all that it holds.
func (v *Value) AllUses() []Use { return dedupe(v.appendUses(nil)) }

func (v *Value) appendUses(uses []Use) []Use {
	// The items of a list often share theirs, which need not be appended again.
	start := len(uses) - len(v.Uses)
	repeated := start >= 0 && slices.Equal(uses[start:], v.Uses)
	if !repeated {
		uses = append(uses, v.Uses...)
	}
	if v.HoldsUses() {
		for _, item := range v.Items {
			uses = item.appendUses(uses)
		}
	}
	return uses
}

// ReadFrom returns the value as it is seen through one attribute of an
// instance. Edges are direct, so what that instance used is forgotten.
func (v *Value) ReadFrom(u Use) *Value {
	changed := *v.withoutUses()
	changed.Uses = []Use{u}
	changed.Flags |= ReadBack
	return &changed
}

// withoutUses returns the value with no Uses at any depth.
func (v *Value) withoutUses() *Value {
	if len(v.Uses) == 0 && !v.HoldsUses() {
		return v
	}
	changed := *v
	changed.Uses = nil
	changed.Flags &^= used | ReadBack
	if v.HoldsUses() {
		changed.Items = make([]*Value, len(v.Items))
		for i, item := range v.Items {
			changed.Items[i] = item.withoutUses()
		}
	}
	return &changed
}

// Owner returns the instance of which the value is an attribute, or the zero address.
func (v *Value) Owner() addr.Instance {
	switch {
	case v.Kind == Ref:
		return v.Instance()
	case v.Is(ReadBack):
		return v.Uses[0].Address
	}
	return addr.Instance{}
}

// dedupe drops repeats and keeps the order.
func dedupe(uses []Use) []Use {
	if len(uses) < 2 {
		return uses
	}
	distinct := make([]Use, 0, len(uses))
	if len(uses) <= FewUses {
		for _, u := range uses {
			if !slices.Contains(distinct, u) {
				distinct = append(distinct, u)
			}
		}
		return distinct
	}
	seen := make(map[Use]bool, len(uses))
	for _, u := range uses {
		if !seen[u] {
			seen[u] = true
			distinct = append(distinct, u)
		}
	}
	return distinct
}
