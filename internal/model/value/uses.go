package value

import (
	"slices"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
)

// Using returns the value with more Uses.
func (v *Value) Using(uses ...Use) *Value {
	if len(uses) == 0 {
		return v
	}
	c := *v
	c.Uses = dedupe(append(slices.Clip(v.Uses), uses...))
	return &c
}

// ShapedBy returns the value with the Uses of collections that it was taken
// from or built of. The Uses of their other items do not count.
func (v *Value) ShapedBy(others ...*Value) *Value {
	for _, o := range others {
		switch {
		case len(o.Uses) == 0 || len(v.Uses) == len(o.Uses) && &v.Uses[0] == &o.Uses[0]:
		case len(v.Uses) == 0: // shared, so that a loop over a list with many Uses stays linear
			c := *v
			c.Uses = o.Uses
			v = &c
		default:
			v = v.Using(o.Uses...)
		}
	}
	return v
}

// HoldsUses reports whether any item, at any depth, has Uses.
func (v *Value) HoldsUses() bool { return v.Is(used) }

// DerivedFrom returns the value as one computed from all of the others.
func (v *Value) DerivedFrom(others ...*Value) *Value {
	var uses []Use
	for _, o := range others {
		if len(o.Uses) > 16 && !o.Is(used) {
			v = v.ShapedBy(o)
		} else {
			uses = o.appendUses(uses)
		}
		if v.Kind == Opaque {
			v = v.With(o.Flags & Secret)
		}
	}
	return v.Using(uses...)
}

// AllUses lists the Uses of the value and of all that it holds.
func (v *Value) AllUses() []Use { return dedupe(v.appendUses(nil)) }

func (v *Value) appendUses(uses []Use) []Use {
	// The items of a list often share theirs.
	if n := len(v.Uses); n > len(uses) || !slices.Equal(uses[len(uses)-n:], v.Uses) {
		uses = append(uses, v.Uses...)
	}
	if v.Is(used) {
		for _, item := range v.Items {
			uses = item.appendUses(uses)
		}
	}
	return uses
}

// ReadFrom returns the value as it is seen through one attribute of an
// instance. Edges are direct, so what that instance used is forgotten.
func (v *Value) ReadFrom(u Use) *Value {
	c := *v.unused()
	c.Uses = []Use{u}
	c.Flags |= ReadBack
	return &c
}

func (v *Value) unused() *Value {
	if len(v.Uses) == 0 && !v.Is(used) {
		return v
	}
	c := *v
	c.Uses, c.Flags = nil, v.Flags&^(used|ReadBack)
	if v.Is(used) {
		c.Items = make([]*Value, len(v.Items))
		for i, item := range v.Items {
			c.Items[i] = item.unused()
		}
	}
	return &c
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
	out := make([]Use, 0, len(uses))
	if len(uses) <= 16 {
		for _, u := range uses {
			if !slices.Contains(out, u) {
				out = append(out, u)
			}
		}
		return out
	}
	seen := make(map[Use]bool, len(uses))
	for _, u := range uses {
		if !seen[u] {
			seen[u] = true
			out = append(out, u)
		}
	}
	return out
}

// UsedAt returns a leaf with a Note of where it is used. The reason of an Opaque
// value then says where it arose, if that is elsewhere.
func (v *Value) UsedAt(at diag.Place) *Value {
	note := &Note{Place: at}
	if v.Note == nil {
		return v.Noted(note)
	}
	note.Code = v.Note.Code
	note.Provider = v.Note.Provider
	if arose := v.Note.Pos; v.Kind == Opaque && arose.File != "" && arose != at.Pos {
		v = v.Renamed(v.Text + " (at " + arose.String() + ")")
	}
	return v.Noted(note)
}
