// Package compare tells whether a planned value is what a provider would make of
// a configured one. Throughout, ours is the configured value and theirs the planned.
package compare

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// Difference is a part in which two values disagree.
type Difference struct {
	At           Place
	Ours, Theirs *value.Value
}

// Result is what a comparison found.
type Result struct {
	// Count is the number of scalars that were known on both sides.
	Count       int
	Differences []Difference
}

// Agrees reports whether no difference was found.
func (r Result) Agrees() bool { return len(r.Differences) == 0 }

// Values compares two values. A part that either side does not know is passed over.
func Values(ours, theirs *value.Value, at Place) Result {
	var r Result
	r.values(ours, theirs, at)
	return r
}

// Exempt reports whether a provider keeps no value for an argument, so that there is
// nothing to compare it with. attributes is all that is planned for the resource.
func Exempt(argument string, attributes *value.Value) bool {
	if strings.HasSuffix(argument, secret.WriteOnly) {
		return true
	}
	for _, unused := range target.Planned().Unused {
		applies := unused.Arguments.Match(argument) && attributes.TextAt(unused.When) == unused.Is
		if applies && attributes.TextAt(argument) == unused.Planned {
			return true
		}
	}
	return false
}

// Zero reports whether a value holds only what providers do not tell from null.
func Zero(v *value.Value) bool {
	return plan.EveryPart(v, func(part *value.Value) bool {
		switch part.Kind {
		case value.Bool:
			return !part.Truth()
		case value.Number:
			return part.Text == "0"
		}
		return part.Empty()
	})
}

func (r *Result) differ(ours, theirs *value.Value, at Place) {
	r.Differences = append(r.Differences, Difference{At: at, Ours: ours, Theirs: theirs})
}

func (r *Result) values(ours, theirs *value.Value, at Place) {
	switch {
	case ours.Pending() || theirs.Pending() || ours.Kind == value.Lazy || ours.Is(value.Packaged):
	case ours.Kind == value.Null:
		if at.Literal && !theirs.Empty() { // elsewhere the provider may fill in a default
			r.differ(ours, theirs, at)
		}
	case ours.Scalar() && theirs.Scalar():
		r.Count++
		if !sameScalar(ours, theirs, at) {
			r.differ(ours, theirs, at)
		}
	case theirs.Kind == value.Null:
		if !mayBecomeNull(ours, at) {
			r.differ(ours, theirs, at)
		}
	case ours.Kind == value.List && theirs.Kind == value.Map && len(ours.Items) == 1:
		// This is a block that can occur only once.
		r.values(ours.Items[0], theirs, at.Element(0))
	case ours.Kind == value.Map && theirs.Kind == value.List && len(theirs.Items) == 1 && at.Node == nil:
		// This is a block in JSON syntax, which without a schema looks like a map.
		r.values(ours, theirs.Items[0], at)
	case ours.Kind != theirs.Kind:
		if !ours.Empty() || !theirs.Empty() {
			r.differ(ours, theirs, at)
		}
	case ours.Kind == value.Map:
		r.maps(ours, theirs, at)
	default:
		r.lists(ours, theirs, at)
	}
}

func mayBecomeNull(ours *value.Value, at Place) bool {
	if Zero(ours) || !ours.Known() {
		return true
	}
	return at.Written && !at.Literal && target.DropsNeedless(at.Type)
}

func (r *Result) maps(ours, theirs *value.Value, at Place) {
	for key, item := range ours.All() {
		if at.Literal || !strings.HasSuffix(key, secret.WriteOnly) {
			r.values(item, cmp.Or(theirs.Get(key), value.Nil), at.Field(key))
		}
	}
	if mayGainEntries(at) {
		return
	}
	for key, item := range theirs.All() {
		if ours.Get(key) == nil && item.Known() && !item.Empty() {
			r.differ(value.Nil, item, at.Field(key))
		}
	}
}

// mayGainEntries is true of a block, whose rest a provider fills in, and of a map that it computes.
func mayGainEntries(at Place) bool {
	if at.Node == nil {
		return !at.Literal
	}
	return at.Node.Kind != schema.Map || at.Node.Computed
}

// lists compares in order first, which is quick and gives the most exact paths.
func (r *Result) lists(ours, theirs *value.Value, at Place) {
	var ordered Result
	if len(ours.Items) == len(theirs.Items) {
		for i, item := range ours.Items {
			ordered.values(item, theirs.Items[i], at.Element(i))
		}
	} else if len(theirs.Items) > 0 || !Zero(ours) {
		ordered.differ(ours, theirs, at)
	}
	orderCanDiffer := len(ours.Items)+len(theirs.Items) > 2
	if !ordered.Agrees() && orderCanDiffer && maybeSet(ours, at) {
		r.sets(ours, theirs, at)
		return
	}
	r.Count += ordered.Count
	r.Differences = append(r.Differences, ordered.Differences...)
}

func maybeSet(ours *value.Value, at Place) bool {
	if ours.IsSet() || ours.Is(value.Unordered) {
		return true
	}
	if at.Node == nil {
		return !at.Literal
	}
	return at.Node.Kind == schema.Set
}

// sets requires each element of either side to agree with one of the other. A block
// is reported by its differing arguments, and anything else by the whole set.
func (r *Result) sets(ours, theirs *value.Value, at Place) {
	scalars := scalarIndexes(theirs)
	matched := make([]bool, len(theirs.Items))
	differs := false
	for i, item := range ours.Items {
		if j, ok := scalars[item.Text]; ok && item.Scalar() {
			matched[j] = true
			r.Count++
			continue
		}
		if len(theirs.Items) == 0 {
			needsPartner := item.Known() && !Zero(item)
			differs = differs || needsPartner
			continue
		}
		j, found := nearest(item, theirs.Items, at.Element(i))
		matched[j] = true
		r.Count += found.Count
		if item.Kind == value.Map {
			r.Differences = append(r.Differences, found.Differences...)
		} else if !found.Agrees() && !item.Empty() {
			differs = true
		}
	}
	for j, item := range theirs.Items {
		matched[j] = matched[j] || agreesWithAny(ours.Items, item, at)
	}
	if differs || slices.Contains(matched, false) {
		r.differ(ours, theirs, at)
	}
}

// scalarIndexes finds a list's scalars by their text.
func scalarIndexes(list *value.Value) map[string]int {
	indexes := map[string]int{}
	for i, item := range list.Items {
		if item.Scalar() {
			indexes[item.Text] = i
		}
	}
	return indexes
}

// nearest finds the candidate with the fewest differences and, of those, the most scalars compared.
func nearest(ours *value.Value, candidates []*value.Value, at Place) (index int, best Result) {
	for i, candidate := range candidates {
		trial := Values(ours, candidate, at)
		order := cmp.Or(len(trial.Differences)-len(best.Differences), best.Count-trial.Count)
		if i == 0 || order < 0 {
			index = i
			best = trial
		}
	}
	return index, best
}

func agreesWithAny(ours []*value.Value, theirs *value.Value, at Place) bool {
	for i, item := range ours {
		if Values(item, theirs, at.Element(i)).Agrees() {
			return true
		}
	}
	return false
}
