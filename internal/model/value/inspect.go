package value

import (
	"slices"
	"strconv"

	"github.com/stackferry/stackferry/internal/model/addr"
)

// BaseSize is the Size of a value that holds nothing.
const BaseSize = 16

// Size is about the number of bytes that the value takes when written out.
func (v *Value) Size() int { return int(v.size) + len(v.Text) + BaseSize }

// Depth is how many levels of items the value has, counted as far as 255.
func (v *Value) Depth() int { return int(v.depth) }

// Is reports whether the value has any of the flags.
func (v *Value) Is(f Flags) bool { return v.Flags&f != 0 }

// Known reports whether the value and all that it holds are known.
func (v *Value) Known() bool { return !v.Is(symbolic) }

// Inlinable reports whether the value is known once defaults stand in for its parameters.
func (v *Value) Inlinable() bool { return !v.Is(unbound) }

// Pending reports whether not even the value's outermost shape is known.
func (v *Value) Pending() bool { return v.Kind > Lazy }

// Scalar reports whether the value is a known string, number or bool.
func (v *Value) Scalar() bool { return v.Kind == String || v.Kind == Number || v.Kind == Bool }

// IsCollection reports whether the value is a List or a Map.
func (v *Value) IsCollection() bool { return v.Kind == List || v.Kind == Map }

// Empty reports whether the value is known to be null, "" or a collection of nothing.
func (v *Value) Empty() bool {
	switch v.Kind {
	case Null:
		return true
	case String, List, Map:
		return v.Text == "" && len(v.Items) == 0
	}
	return false
}

// Truth reports whether the value is known to be true.
func (v *Value) Truth() bool { return v.Kind == Bool && v.Text == "true" }

// AsInt returns a known whole number, also one written as text.
func (v *Value) AsInt() (int, bool) {
	n, err := strconv.Atoi(v.Text)
	readable := v.Kind == Number || v.Kind == String
	return n, readable && err == nil
}

// Default returns what a Param or Pseudo is unless the deployment says otherwise, or nil.
func (v *Value) Default() *Value {
	supplied := v.Kind == Param || v.Kind == Pseudo
	if supplied && len(v.Items) == 1 {
		return v.Items[0]
	}
	return nil
}

// Instance returns the instance that a Ref refers to. A Value holds only its text,
// which keeps small the many values that are no Ref.
func (v *Value) Instance() addr.Instance { return addr.ParseInstance(v.Text) }

// Variable returns the root variable that a Param stands for, or the path into one.
func (v *Value) Variable() (path string, ok bool) {
	if v.Kind != Param {
		return "", false
	}
	return addr.CutVariable(v.Text)
}

// Prefix returns what a Param is known to start with (see Starting), or "".
func (v *Value) Prefix() string {
	if v.Kind == Param && len(v.Keys) == 1 {
		return v.Keys[0]
	}
	return ""
}

// Same reports whether two values are written alike, and so are equal whatever
// the deployment supplies. No Opaque value is the same as another.
func Same(a, b *Value) bool {
	if a == nil || b == nil || a.Kind == Opaque || a.Kind == Lazy {
		return a == b
	}
	return a.Kind == b.Kind &&
		a.Text == b.Text &&
		slices.Equal(a.Keys, b.Keys) &&
		slices.EqualFunc(a.Items, b.Items, Same)
}
