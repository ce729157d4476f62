package plan

import (
	"strconv"

	"github.com/stackferry/stackferry/internal/model/value"
)

// At returns the part of a planned value at a path, or nil. A part of what is unknown is unknown.
func At(v *value.Value, path []string) *value.Value {
	for _, step := range path {
		if v == nil || v.Pending() {
			break
		}
		v = child(v, step)
	}
	return v
}

func child(v *value.Value, step string) *value.Value {
	if v.Kind != value.List {
		return v.Get(step)
	}
	i, err := strconv.Atoi(step)
	if err != nil || i < 0 || i >= len(v.Items) {
		return nil
	}
	return v.Items[i]
}

// EachScalar visits the known texts and numbers in v, with their paths after base.
// If v is itself a scalar, it is visited even if it is a bool or empty. v may be nil.
func EachScalar(v *value.Value, base string, visit func(path string, scalar *value.Value)) {
	switch {
	case v == nil:
	case v.Scalar():
		visit(base, v)
	case isCollection(v):
		for i, item := range v.Items {
			if !item.Empty() && item.Kind != value.Bool {
				EachScalar(item, value.ItemPath(base, v, i), visit)
			}
		}
	}
}

// EveryPart reports whether a test holds for all in v that is not a collection.
func EveryPart(v *value.Value, holds func(*value.Value) bool) bool {
	if !isCollection(v) {
		return holds(v)
	}
	for _, item := range v.Items {
		if !EveryPart(item, holds) {
			return false
		}
	}
	return true
}

func isCollection(v *value.Value) bool { return v.Kind == value.List || v.Kind == value.Map }
