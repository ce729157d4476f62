package state

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
	"github.com/stackferry/stackferry/internal/terraform/provider"
)

// ignoresAll stands in Resource.Ignored for ignore_changes = all.
const ignoresAll = "*"

// survey compares the arguments of one resource with its state. It knows no rule, so
// it lists every difference, and the transform stage finds out which of them matter.
type survey struct {
	estate   *Estate
	resource *graph.Resource
	hints    graph.Hints
	found    []graph.Drift
}

// spot is a place in a resource's arguments.
type spot struct {
	compare.Place
	steps []string
	// block is the live block that holds the place, or nil at the top.
	block *value.Value
}

func (at spot) field(name string) spot {
	inner := spot{Place: at.Field(name), steps: append(slices.Clip(at.steps), name)}
	inner.Written = false // a provider drops only whole arguments as needless
	return inner
}

func (at spot) element(i int) spot {
	return spot{Place: at.Element(i), steps: append(slices.Clip(at.steps), strconv.Itoa(i))}
}

// drifts lists where a resource's state differs from its source, each block before what it holds.
func (e *Estate) drifts(r *graph.Resource, hints graph.Hints) []graph.Drift {
	attributes := e.Attributes[r.Address.String()]
	body := plan.BodyOf(r.Type)
	s := &survey{estate: e, resource: r, hints: hints}
	tags := target.PlannedTags(r.Type)
	for name, theirs := range attributes.All() {
		isOwn := name == "id" || name == "timeouts" || name == provider.Region || name == tags.Merged
		isLocalFile := slices.Contains(hints.Assets, name)
		if isOwn || isLocalFile || compare.Exempt(name, attributes) {
			continue
		}
		at := spot{Place: compare.Argument(r.Type, body, name), steps: []string{name}}
		at.Written = true
		ours := r.Args.Get(name)
		if name == tags.Argument && theirs.Kind != value.List {
			ours = overlaid(r.DefaultTags, ours)
			theirs = s.allTags(ours, theirs, attributes.Get(tags.Merged))
		}
		s.argument(ours, theirs, at)
	}
	return s.found
}

// allTags returns the live tags with the provider's default ones, which a state may hold apart or not at all.
func (s *survey) allTags(ours, own, merged *value.Value) *value.Value {
	if merged == nil || merged.Kind != value.Map {
		merged = s.estate.resolve(s.resource.DefaultTags)
	}
	all := cmp.Or(overlaid(merged, own), own)
	if all.Kind == value.Null && ours != nil {
		return value.NewMap(nil)
	}
	return all
}

// overlaid lays one map over another. Either may be nil.
func overlaid(under, over *value.Value) *value.Value {
	if under == nil || under.Kind != value.Map || over != nil && over.Pending() {
		return over
	}
	for key, v := range over.All() {
		under = under.Set(key, v)
	}
	return under
}

// argument compares an argument of the resource or of a block. ours may be nil.
func (s *survey) argument(ours, theirs *value.Value, at spot) {
	if at.Node != nil && at.Node.ReadOnly || strings.HasSuffix(at.Name, secret.WriteOnly) {
		return
	}
	theirs = asBlocks(theirs, at)
	switch {
	case s.leavesOut(ours, at):
		s.unset(theirs, at)
	case holdsBlocks(theirs, at) && areMaps(ours):
		s.blocks(ours, theirs, at)
	case at.Is(schema.Object) && ours.Kind == value.Map && theirs.Kind == value.Map:
		s.fields(ours, theirs, at)
	case s.agrees(ours, theirs, at):
	case theirs.Kind == value.Null && len(at.steps) == 1 && !ours.IsCollection():
		s.add(graph.Unrecorded, theirs, at)
	case holdsBlocks(theirs, at):
		s.newBlocks(graph.Regrouped, theirs, at)
	default:
		s.add(graph.Changed, s.merged(ours, theirs, at), at)
	}
}

// leavesOut reports whether the source has no say in an argument.
func (s *survey) leavesOut(ours *value.Value, at spot) bool {
	if ours == nil || ours.Kind == value.Null {
		return true
	}
	if !mayBeComputed(at.Node) {
		return false
	}
	isZero := slices.Contains(s.hints.ZeroIsUnset, addr.WithoutKeys(at.Path)) && graph.IsZero(ours)
	return isZero || ours.Empty()
}

// mayBeComputed is true of every block, as a provider's schema does not say which of those it fills in.
func mayBeComputed(node *schema.Node) bool { return node != nil && (node.Computed || node.Block) }

func (s *survey) unset(theirs *value.Value, at spot) {
	if theirs.Kind == value.Null {
		return
	}
	kind := graph.Unset
	// What the schema lacks is of another version of the provider, which the rule may know.
	if at.Node == nil || mayBeComputed(at.Node) {
		kind = graph.Computed
	}
	if holdsBlocks(theirs, at) {
		s.newBlocks(kind, theirs, at)
		return
	}
	s.add(kind, s.publishable(theirs, at), at)
}

func (s *survey) fields(ours, theirs *value.Value, at spot) {
	for name, live := range theirs.All() {
		field := at.field(name)
		field.block = theirs
		s.argument(ours.Get(name), live, field)
	}
}

func (s *survey) add(kind graph.DriftKind, v *value.Value, at spot) {
	if unusable := v.Find(value.Opaque); unusable != nil && unusable.Is(value.Secret) {
		v = value.NewOpaque(unusable.Text)
	}
	s.found = append(s.found, graph.Drift{Steps: at.steps, Path: at.Path, Kind: kind, Value: v, Ignored: s.ignores(at)})
}

func (s *survey) ignores(at spot) bool {
	return slices.Contains(s.resource.Ignored, at.Top()) || slices.Contains(s.resource.Ignored, ignoresAll)
}

// agrees reports whether a configured value comes to the live one. One that cannot be
// worked out is taken to, since Terraform applied it, unless Terraform ignores changes to it.
func (s *survey) agrees(ours, theirs *value.Value, at spot) bool {
	resolved := s.estate.resolve(ours)
	if s.ignores(at) && !isComparable(resolved) {
		return false
	}
	return compare.Values(resolved, theirs, at.Place).Agrees()
}

// isComparable reports whether a value is known, but for parameters that the user fills in.
func isComparable(v *value.Value) bool {
	if v.IsCollection() {
		return !slices.ContainsFunc(v.Items, func(item *value.Value) bool { return !isComparable(item) })
	}
	return v.Known() || v.Kind == value.Param && v.Is(value.Secret)
}

// merged returns a live value in which each entry or element that the source gives too is as the source has it.
func (s *survey) merged(ours, theirs *value.Value, at spot) *value.Value {
	switch {
	case ours.Kind == value.Map && theirs.Kind == value.Map:
		return theirs.MapItems(func(i int, live *value.Value) *value.Value {
			entry := at.field(theirs.Keys[i])
			if configured := ours.Get(theirs.Keys[i]); configured != nil {
				return s.either(configured, live, entry)
			}
			return s.publishable(live, entry)
		})
	case ours.Is(value.Secret):
		return withheld(holdsSecret)
	case ours.Kind == value.List && theirs.Kind == value.List:
		return s.mergedList(ours, theirs, at)
	}
	return s.publishable(theirs, at)
}

func (s *survey) either(ours, theirs *value.Value, at spot) *value.Value {
	if s.agrees(ours, theirs, at) {
		return ours
	}
	return s.merged(ours, theirs, at)
}

func (s *survey) mergedList(ours, theirs *value.Value, at spot) *value.Value {
	byText := map[string]*value.Value{}
	for _, item := range ours.Items {
		if resolved := s.estate.resolve(item); resolved.Scalar() {
			byText[resolved.Text] = item
		}
	}
	return theirs.MapItems(func(i int, live *value.Value) *value.Value {
		if configured := byText[live.Text]; configured != nil && live.Scalar() {
			return configured
		}
		return s.publishable(live, at.element(i))
	})
}
