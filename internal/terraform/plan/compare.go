package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// place says where in a resource a value stands.
type place struct {
	// kind is the resource type, and name the innermost argument on the path.
	kind, path, name string
	node             *schema.Node // nil if the schema is not known
	// literal is set where no provider rewrites text or adds entries.
	literal bool
	// written is set if the plan's configuration has the argument, or may have it.
	written bool
}

func (at place) field(key string) place {
	at.path = addr.JoinPath(at.path, key)
	if at.node != nil && at.node.Kind != schema.Object {
		at.literal = true
	} else {
		at.name = key
	}
	at.node = at.node.Child(key)
	return at
}

func (at place) element(i int) place {
	if at.path = indexed(at.path, i); at.node == nil || at.node.Kind != schema.Object {
		at.node = at.node.Element()
	}
	return at
}

type difference struct {
	at           place
	ours, theirs *value.Value
}

// comparison compares evaluated values with planned ones.
type comparison struct {
	// count is the number of scalars that were known on both sides.
	count       int
	differences []difference
}

func (c *comparison) differ(ours, theirs *value.Value, at place) {
	c.differences = append(c.differences, difference{at, ours, theirs})
}

func (c *comparison) values(ours, theirs *value.Value, at place) {
	switch {
	case ours.Pending() || theirs.Pending() || ours.Kind == value.Lazy || ours.Is(value.Packaged):
	case ours.Kind == value.Null:
		if at.literal && !theirs.Empty() {
			c.differ(ours, theirs, at)
		}
	case ours.Scalar() && theirs.Scalar():
		if c.count++; !sameScalar(ours, theirs, at) {
			c.differ(ours, theirs, at)
		}
	case theirs.Kind == value.Null:
		if !zero(ours) && ours.Known() && (!at.written || at.literal || !dropsUnused(at.kind)) {
			c.differ(ours, theirs, at)
		}
	case ours.Kind == value.List && theirs.Kind == value.Map && len(ours.Items) == 1: // a block that can occur only once
		c.values(ours.Items[0], theirs, at.element(0))
	case ours.Kind == value.Map && theirs.Kind == value.List && len(theirs.Items) == 1 && at.node == nil: // the same in JSON syntax
		c.values(ours, theirs.Items[0], at)
	case ours.Kind != theirs.Kind:
		if !ours.Empty() || !theirs.Empty() {
			c.differ(ours, theirs, at)
		}
	case ours.Kind == value.Map:
		c.maps(ours, theirs, at)
	default:
		c.lists(ours, theirs, at)
	}
}

func (c *comparison) maps(ours, theirs *value.Value, at place) {
	for key, item := range ours.All() {
		if !strings.HasSuffix(key, "_wo") || at.literal {
			c.values(item, cmp.Or(theirs.Get(key), value.Nil), at.field(key))
		}
	}
	// A provider fills in the rest of a block, and may add to a map that it computes.
	if at.literal && at.node == nil || at.node != nil && at.node.Kind == schema.Map && !at.node.Computed {
		for key, item := range theirs.All() {
			if ours.Get(key) == nil && item.Known() && !item.Empty() {
				c.differ(value.Nil, item, at.field(key))
			}
		}
	}
}

func (c *comparison) lists(ours, theirs *value.Value, at place) {
	var ordered comparison
	if len(ours.Items) == len(theirs.Items) {
		for i, item := range ours.Items {
			ordered.values(item, theirs.Items[i], at.element(i))
		}
	} else if len(theirs.Items) > 0 || !zero(ours) {
		ordered.differ(ours, theirs, at)
	}
	set := ours.IsSet() || ours.Is(value.Unordered) || at.node == nil && !at.literal || at.node != nil && at.node.Kind == schema.Set
	if set && len(ordered.differences) > 0 && len(ours.Items)+len(theirs.Items) > 2 {
		c.sets(ours, theirs, at)
		return
	}
	c.count += ordered.count
	c.differences = append(c.differences, ordered.differences...)
}

// sets requires each element of either side to agree with one of the other.
func (c *comparison) sets(ours, theirs *value.Value, at place) {
	texts := map[string]int{}
	for j, item := range theirs.Items {
		if item.Scalar() {
			texts[item.Text] = j
		}
	}
	agrees := func(i, j int) comparison {
		var trial comparison
		trial.values(ours.Items[i], theirs.Items[j], at.element(i))
		return trial
	}
	taken, differs := make([]bool, len(theirs.Items)), false
	for i, item := range ours.Items {
		if j, ok := texts[item.Text]; ok && item.Scalar() {
			taken[j] = true
			c.count++
			continue
		}
		var nearest comparison
		best := -1
		for j := range theirs.Items {
			trial := agrees(i, j)
			if best < 0 || cmp.Or(len(trial.differences)-len(nearest.differences), nearest.count-trial.count) < 0 {
				best, nearest = j, trial
			}
		}
		if best < 0 {
			differs = differs || item.Known() && !zero(item)
			continue
		}
		taken[best] = true
		c.count += nearest.count
		if item.Kind == value.Map {
			c.differences = append(c.differences, nearest.differences...)
		} else {
			differs = differs || len(nearest.differences) > 0 && !item.Empty()
		}
	}
	for j := range theirs.Items {
		for i := 0; i < len(ours.Items) && !taken[j]; i++ {
			taken[j] = len(agrees(i, j).differences) == 0
		}
	}
	if differs || slices.Contains(taken, false) {
		c.differ(ours, theirs, at)
	}
}

// zero reports whether a value holds only what providers do not tell from null.
func zero(v *value.Value) bool {
	if v.Kind == value.List || v.Kind == value.Map {
		return !slices.ContainsFunc(v.Items, func(item *value.Value) bool { return !zero(item) })
	}
	return v.Empty() || v.Kind == value.Bool && !v.Truth() || v.Kind == value.Number && v.Text == "0"
}
