package graph

import (
	"slices"
	"strconv"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Drift is a place in a resource's arguments where the state has a value that the source does not give.
type Drift struct {
	// Steps lead to the place: "ingress", "0", "from_port". Path spells them for a message.
	Steps []string
	Path  string
	Kind  DriftKind
	// Value is the live value. Those of its parts that the source gives too are as the source
	// has them, so they stay references. It is Opaque, with the reason, if it cannot be used.
	Value *value.Value
	// Ignored is set under ignore_changes, where a plan does not show the difference.
	Ignored bool
}

// DriftKind says what the source has in the place of a Drift.
type DriftKind uint8

const (
	// Changed is an argument to which the source gives another value.
	Changed DriftKind = iota
	// Regrouped is a list that has other blocks than in the source. The Drifts
	// that follow count its blocks as this one has them.
	Regrouped
	// Unset is an argument that the source leaves out. Its value is the provider's default, or was set by hand.
	Unset
	// Computed is an argument that the source leaves for the service to fill in.
	Computed
	// Unrecorded is an argument that the source sets, and for which the state has null.
	Unrecorded
)

// Into returns arguments with the live value in its place, or nil if they lack the block that holds it.
func (d Drift) Into(args *value.Value) *value.Value { return setAt(args, d.Steps, d.Value) }

func setAt(holder *value.Value, steps []string, v *value.Value) *value.Value {
	if len(steps) == 0 {
		return v
	}
	if holder == nil || !holder.IsCollection() {
		return nil
	}
	if holder.Kind == value.Map {
		inner := setAt(holder.Get(steps[0]), steps[1:], v)
		if inner == nil {
			return nil
		}
		if inner.Kind == value.Null {
			return holder.Set(steps[0], nil)
		}
		return holder.Set(steps[0], inner)
	}
	i, err := strconv.Atoi(steps[0])
	if err != nil || i >= len(holder.Items) {
		return nil
	}
	items := slices.Clone(holder.Items)
	items[i] = setAt(items[i], steps[1:], v)
	if items[i] == nil {
		return nil
	}
	return holder.WithItems(items)
}
