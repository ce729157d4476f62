package planonly

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
)

// argument restores one expression: it turns the planned value into one that has
// references and parameters in place of ids, secrets and unknown parts.
type argument struct {
	builder *builder
	// in is the instance that has the argument, and is nil for an output.
	in *instance
	// address names that instance or output.
	address string
	sources sources
	// constant is set if the value is the configuration's own.
	constant bool
	// dynamic is set if the value is a block that the configuration lacks.
	dynamic bool

	// guesses holds what the unknown parts that are still to come are taken to be, in order.
	guesses []attribute
	// held lists the attributes that the value was found or assumed to hold.
	held []attribute
	// unexplained is set if text that no source accounts for stands in the value.
	unexplained bool
}

func (b *builder) argumentOf(in *instance) *argument {
	return &argument{builder: b, in: in, address: in.Address.String()}
}

func (a *argument) assume(at compare.Place, format string, args ...any) {
	a.builder.assume(diag.Place{Address: a.address, Attribute: at.Path}, format, args...)
}

// whole restores the value and adds its edges. It returns nil for an argument that is not set after all.
func (a *argument) whole(planned *value.Value, at compare.Place) *value.Value {
	var v *value.Value
	switch {
	case a.in != nil && !planned.Empty() && slices.Contains(a.in.block.hints.Assets, addr.WithoutKeys(at.Path)):
		v = value.NewOpaque("a plan does not hold the file that this names; " + giveSource).Typed(cty.EmptyObject)
	case a.isWithheld(planned, at):
		v = a.ownSecret(plan.Unknown, at)
	case a.isLeftToProvider(planned, at):
	default:
		if !planned.Known() {
			planned, a.guesses = guess(planned, a.sources, at)
		}
		v = a.checkUnexplained(a.restore(planned, at), at)
	}
	if a.in != nil {
		a.addEdges(at.Top())
	}
	return v
}

// isWithheld reports whether this is a write-only argument that is set. A plan has null for its value.
func (a *argument) isWithheld(planned *value.Value, at compare.Place) bool {
	writeOnly := strings.HasSuffix(at.Name, secret.WriteOnly)
	return writeOnly && planned.Kind == value.Null && !a.constant && !a.sources.any(source.isEmpty)
}

// isLeftToProvider reports whether the expression gave null, and the provider chose the value.
func (a *argument) isLeftToProvider(planned *value.Value, at compare.Place) bool {
	providerMayChoose := at.Node == nil || at.Node.Computed
	if a.in == nil || !providerMayChoose || !a.sources.any(source.isEmpty) {
		return false
	}
	if planned.Pending() {
		return !a.sources.any(source.isLost) && !a.sources.any(source.isUnknown) && len(pending(a.sources, at)) == 0
	}
	allEmpty := !a.sources.any(func(s source) bool { return !s.isEmpty() })
	return allEmpty && planned.Kind == value.String && planned.Text == a.in.values.TextAt("id")
}

// holds reports whether the value was found or assumed to hold what a source gives.
func (a *argument) holds(s source) bool {
	return slices.ContainsFunc(a.held, func(held attribute) bool { return s.mayRead(held.in, held.path[0]) })
}

// checkUnexplained deals with text that may be computed from a live id without
// holding it, as md5(aws_vpc.a.id) is.
func (a *argument) checkUnexplained(v *value.Value, at compare.Place) *value.Value {
	if !a.unexplained {
		return v
	}
	i := slices.IndexFunc(a.sources, a.missesGenerated)
	if i < 0 {
		return v
	}
	s := a.sources[i]
	read := attribute{in: s.instances[0], path: s.path}
	if len(a.sources) == 1 && v.Kind == value.String && !s.indirect {
		reason := "it is computed from " + read.String() + " in a way that a plan does not show; " + giveSource
		return value.NewOpaque(reason).Typed(cty.String)
	}
	a.assume(at, "the expression reads %s, which the planned value does not hold as it is, so the value is taken not to depend on it", read)
	return v
}

// missesGenerated reports whether a source gives what was generated for a live
// instance, and the value was not seen to hold that.
func (a *argument) missesGenerated(s source) bool {
	if s.block == nil || a.holds(s) {
		return false
	}
	if len(s.path) == 0 && len(a.held) > 0 {
		return false
	}
	in := s.instances[0]
	read := plan.At(in.values, s.path)
	return in.Live() && !in.configured(s.attribute()) && read != nil && !read.Empty()
}

// restore does the work of whole for any part of the value.
func (a *argument) restore(v *value.Value, at compare.Place) *value.Value {
	switch {
	case v.Kind == value.Null:
		return v
	case v.Pending():
		return a.unknown(at)
	case v.Scalar():
		return scalars{a}.restore(conform(v, at.Node), at)
	case v.Kind == value.Map:
		return a.restoreMap(v, at)
	}
	if list, ok := generatedList(v, a.sources); ok {
		return a.refer(list, nil)
	}
	items := make([]*value.Value, 0, len(v.Items))
	for _, item := range v.Items {
		if !isDroppedNull(item, at) {
			items = append(items, a.restore(item, at.Element(len(items))))
		}
	}
	return value.NewList(items...)
}

func (a *argument) restoreMap(v *value.Value, at compare.Place) *value.Value {
	isBlock := at.Is(schema.Object) || (a.dynamic && at.Node == nil)
	var keys []string
	items := make([]*value.Value, 0, len(v.Items))
	for key, item := range v.All() {
		here := at.Field(key)
		if isDroppedNull(item, at) {
			continue
		}
		if isBlock && a.isUnset(item, here) {
			continue
		}
		keys = append(keys, key)
		items = append(items, a.restore(item, here))
		if a.builder.secrets.Redact(key) != key {
			return value.NewOpaque("a key holds the text of a secret").With(value.Secret).Typed(at.Node.Type())
		}
	}
	return value.SortedMap(keys, items)
}

// isDroppedNull reports whether an item is null, in a collection whose schema says that the provider drops it.
func isDroppedNull(item *value.Value, collection compare.Place) bool {
	return item.Kind == value.Null && collection.Node != nil && collection.Node.Kind != schema.Any
}

// isUnset reports whether an attribute of a planned block came from the provider, and
// not from the source. It warns where that is only assumed.
func (a *argument) isUnset(v *value.Value, at compare.Place) bool {
	filledIn := v.Empty() || isReadOnly(at.Node)
	if filledIn && !a.constant {
		return true
	}
	if !v.Pending() || at.Node == nil || len(a.guesses) > 0 {
		return false
	}
	if at.Node.Computed || at.Node.Block {
		a.assume(at, "it is known only after apply, and is taken to be left for the provider to choose")
		return true
	}
	return false
}

// generatedList finds the attribute that a list is, if the cloud generated it and nothing else is read.
func generatedList(list *value.Value, from sources) (attribute, bool) {
	if len(from) != 1 || len(from[0].instances) != 1 || len(from[0].path) == 0 || list.Empty() {
		return attribute{}, false
	}
	read := attribute{in: from[0].instances[0], path: from[0].path}
	return read, !read.in.configured(read.path[0]) && value.Same(read.planned(), list)
}

// unknown returns what stands for the next part that is known only after apply.
func (a *argument) unknown(at compare.Place) *value.Value {
	if len(a.guesses) > 0 {
		guessed := a.guesses[0]
		a.guesses = a.guesses[1:]
		a.assume(at, "it is known only after apply, and is taken to be %s unchanged, as a plan does not show the expression", guessed)
		return a.refer(guessed, nil)
	}
	if a.isSecretPlace(at) {
		return a.ownSecret(plan.Unknown, at)
	}
	missing := "how it is computed"
	if lost := a.sources.firstLost(); lost != "" {
		missing = "what is in " + lost
	}
	reason := "it is known only after apply, and a plan does not show " + missing + "; " + giveSource
	return value.NewOpaque(reason).Typed(at.Node.Type())
}

func (a *argument) isSecretPlace(at compare.Place) bool {
	return a.in != nil && isSecretArgument(a.in.block.hints, at.Path)
}

// ownSecret returns a parameter for a secret that is named after its place.
func (a *argument) ownSecret(v *value.Value, at compare.Place) *value.Value {
	address := a.address + at.Path
	if at.Top() != "" {
		address = a.address + "." + at.Path
	}
	return a.builder.input(secret.Param(address, v))
}
