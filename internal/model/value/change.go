package value

import "github.com/zclconf/go-cty/cty"

// A value is immutable, so each of these returns a shallow copy with one thing changed.

// With returns the value with more flags.
func (v *Value) With(f Flags) *Value {
	if v.Flags&f == f {
		return v
	}
	changed := *v
	changed.Flags |= f
	return &changed
}

// Without returns the value with fewer flags.
func (v *Value) Without(f Flags) *Value {
	if !v.Is(f) {
		return v
	}
	changed := *v
	changed.Flags &^= f
	return &changed
}

// Disordered returns a List as one that is Unordered, and so no longer known.
func (v *Value) Disordered() *Value { return v.With(Unordered | symbolic | unbound) }

// Typed returns the value with another Type. It converts nothing.
func (v *Value) Typed(ty cty.Type) *Value {
	changed := *v
	changed.Type = ty
	return &changed
}

// Noted returns the value with another Note.
func (v *Value) Noted(n *Note) *Value {
	changed := *v
	changed.Note = n
	return &changed
}

// Renamed returns the value with another Text.
func (v *Value) Renamed(text string) *Value {
	changed := *v
	changed.Text = text
	return &changed
}

// At returns the value with another Origin.
func (v *Value) At(o *Origin) *Value {
	changed := *v
	changed.Origin = o
	return &changed
}

// Starting returns a Param whose text, or each element of it, is known to start with
// prefix, as the name of a zone starts with that of its region.
func (v *Value) Starting(prefix string) *Value {
	changed := *v
	changed.Keys = []string{prefix}
	return &changed
}
