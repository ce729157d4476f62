package apply

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// prefixSuffix ends the argument that has the provider make another up: name_prefix for name.
const prefixSuffix = "_prefix"

// adoption gives a resource that exists the arguments with which its rule describes it as it is.
//
// A rule maps arguments to properties, and not back. So each of the resource's Drifts is
// tried in place of what the source has, to see what it does to the properties.
type adoption struct {
	transformer *transformer
	rule        *rule.Rule
	service     *spec.Target
	// source is what the configured arguments give, and now what those give that are taken so far.
	source, now outcome
	findings    diag.List
	// added lists the paths of the live values that the template gains, and left those of
	// the values that the service chose and the template does not state.
	added, left []string
}

// adopt decides on each of a resource's Drifts.
func (t *transformer) adopt(resource *graph.Resource, r *rule.Rule, service *spec.Target) *adoption {
	a := &adoption{transformer: t, rule: r, service: service}
	a.source = a.outcomeOf(resource)
	a.now = a.source

	// What the source sets goes first, so that the rest is judged by the resource as it is.
	// A value may count only beside a later one, so those without effect get a second turn.
	waiting := slices.DeleteFunc(slices.Clone(resource.Drifts), func(d graph.Drift) bool { return isConfigured(d) && a.take(d) })
	waiting = slices.DeleteFunc(a.withoutIdle(waiting), a.take)
	waiting = slices.DeleteFunc(waiting, func(d graph.Drift) bool { return !isZero(d.Value) && a.take(d) })
	for _, d := range waiting {
		a.reportLeft(d)
	}
	if a.added != nil {
		a.findings.Add(diag.Info, diag.LiveValue, resource.At(""),
			"the template has the live values of %s, which the source does not set", strings.Join(a.added, ", "))
	}
	if a.left != nil {
		a.findings.Add(diag.Info, diag.LiveValue, resource.At(""),
			"the template does not state %s: the source leaves them to the service or to other resources, and the import does not change them", strings.Join(a.left, ", "))
	}
	return a
}

// withoutIdle drops the zeros that many blocks have for one argument, if all of them together
// change nothing. One trial for each block would cost the square of their number.
func (a *adoption) withoutIdle(drifts []graph.Drift) []graph.Drift {
	groups := map[string][]graph.Drift{}
	for _, d := range drifts {
		if isUnsetZero(d) {
			groups[addr.WithoutKeys(d.Path)] = append(groups[addr.WithoutKeys(d.Path)], d)
		}
	}
	idle := map[string]bool{}
	for name, group := range groups {
		idle[name] = len(group) > 1 && a.areIdle(group)
	}
	return slices.DeleteFunc(slices.Clone(drifts), func(d graph.Drift) bool { return isUnsetZero(d) && idle[addr.WithoutKeys(d.Path)] })
}

func (a *adoption) areIdle(group []graph.Drift) bool {
	next := *a.now.resource
	for _, d := range group {
		next.Args = d.Into(next.Args)
		if next.Args == nil {
			return false
		}
	}
	change := a.changeTo(a.outcomeOf(&next))
	return change.none() && len(change.faults) == 0
}

func isConfigured(d graph.Drift) bool { return d.Kind == graph.Changed || d.Kind == graph.Regrouped }

func isUnsetZero(d graph.Drift) bool {
	return (d.Kind == graph.Unset || d.Kind == graph.Computed) && isZero(d.Value)
}

// take puts a live value among the arguments if the template is to have it, and reports whether it did.
func (a *adoption) take(d graph.Drift) bool {
	if d.Kind == graph.Unrecorded || d.Value.Kind == value.Opaque {
		return false
	}
	next, ok := a.try(d)
	if !ok {
		return false
	}
	change := a.changeTo(next)
	if isConfigured(d) {
		// A value that the rule refuses is taken too: the rule's own error then says so.
		if change.none() && len(change.faults) == 0 && d.Kind == graph.Changed {
			return false
		}
		a.reportChanged(d, change)
	} else {
		if !a.wants(d, change) {
			return false
		}
		a.reportFilled(d, change)
	}
	a.now = next
	return true
}

// wants reports whether the template is to have the live value of an argument that the source leaves out.
func (a *adoption) wants(d graph.Drift, change change) bool {
	switch {
	case change.none() || len(change.faults) > 0:
		return false
	case change.losesReference:
		return false // the argument that holds the reference has been compared itself
	case isZero(d.Value):
		return a.wantsZero(d, change)
	case d.Kind == graph.Unset:
		return true
	case change.unfit && !change.overrides():
		return false
	case a.entry(d).Unpinned != "":
		return len(change.altered) > 0
	case a.mirrorsOthers(d):
		// Unless something refers to the resource, nothing else in the root describes these.
		return change.pins || change.overrides() && len(a.now.resource.Wanted) == 0
	}
	return change.overrides() || change.pins || !change.regroups
}

// wantsZero decides on false, 0 or an empty value, which a state also has for an argument that was never set.
func (a *adoption) wantsZero(d graph.Drift, change change) bool {
	if change.unfit {
		return false
	}
	if a.entry(d).Default != nil {
		return change.overrides()
	}
	if change.regroups || change.pins || len(change.removed) > 0 {
		return false
	}
	// The service's own choice is not a zero by chance, and what it would choose again is not known.
	isChoice := d.Kind == graph.Computed && d.Value.Kind == value.Bool && change.replaces == "" && !a.mirrorsOthers(d)
	return change.overrides() || change.undoesDefault || isChoice && a.entry(d).Unpinned == ""
}

// mirrorsOthers reports whether a computed argument may only show what other resources have made,
// as a security group's ingress shows the rules that are resources of their own.
func (a *adoption) mirrorsOthers(d graph.Drift) bool {
	node := a.node(d)
	if node == nil {
		return d.Value.IsCollection()
	}
	areMembers := node.Element() != nil && node.Elem.Kind == schema.Object && !node.Single && !node.Block
	isDocument := d.Value.Kind == value.String && (strings.HasPrefix(d.Value.Text, "{") || strings.HasPrefix(d.Value.Text, "["))
	return areMembers || isDocument || node.Deprecated
}

// try returns what the arguments give with one more live value. It reports false if that has no place in them.
func (a *adoption) try(d graph.Drift) (outcome, bool) {
	next := *a.now.resource
	isFilled := d.Kind == graph.Unset || d.Kind == graph.Computed
	if isFilled && (a.isDerivedPrefix(d) || d.Value.Empty() && a.entry(d).Default == nil) {
		return outcome{}, false
	}
	next.Args = d.Into(a.withDefaultBlocks(d))
	if next.Args == nil {
		return outcome{}, false
	}
	if isFilled && len(d.Steps) == 1 && !d.Value.Empty() && a.isMadeFromPrefix(d) {
		next.Args = next.Args.Set(d.Path+prefixSuffix, nil)
	}
	if d.Path == tagsArgument {
		next.DefaultTags = among(next.DefaultTags, d.Value)
	}
	return a.outcomeOf(&next), true
}

// isMadeFromPrefix reports whether an argument is a name that the provider made up from the configured prefix.
func (a *adoption) isMadeFromPrefix(d graph.Drift) bool {
	return d.Kind == graph.Computed && a.now.resource.Args.Get(d.Path+prefixSuffix) != nil
}

// isDerivedPrefix reports whether an argument is a prefix that the provider worked out from a name.
func (a *adoption) isDerivedPrefix(d graph.Drift) bool {
	name, isPrefix := strings.CutSuffix(d.Path, prefixSuffix)
	return isPrefix && a.now.body.Child(name) != nil && a.now.resource.Live.Get(name) != nil
}

// withDefaultBlocks returns the arguments with the missing blocks on a Drift's way that the rule fills in.
func (a *adoption) withDefaultBlocks(d graph.Drift) *value.Value {
	args := a.now.resource.Args
	for end := 1; end+2 <= len(d.Steps); end += 2 {
		block := graph.Drift{Steps: d.Steps[:end], Value: a.entry(graph.Drift{Steps: d.Steps[:end]}).Default}
		isMissing := graph.Drift{Steps: d.Steps[:end+2], Value: value.Nil}.Into(args) == nil
		if block.Value == nil || !isMissing {
			continue
		}
		if filled := block.Into(args); filled != nil {
			args = filled
		}
	}
	return args
}

// among returns the default tags that the live tags have, with their values there.
func among(defaults, live *value.Value) *value.Value {
	var kept *value.Value
	for key := range defaults.All() {
		if v := live.Get(key); v != nil {
			kept = kept.Set(key, v)
		}
	}
	return kept
}

// entry returns what the rule says of a Drift's argument.
func (a *adoption) entry(d graph.Drift) *rule.Argument {
	layout := &a.now.variant.Layout
	var entry *rule.Argument
	for _, step := range d.Steps {
		if !isIndex(step) {
			entry = layout.Entry(step)
			layout = entry.Inner
		}
	}
	return entry
}

// node returns the provider's schema of a Drift's argument, or nil.
func (a *adoption) node(d graph.Drift) *schema.Node {
	node := a.now.body
	for _, step := range d.Steps {
		if !isIndex(step) || node != nil && node.Kind != schema.Object {
			node = node.Child(step)
		}
	}
	return node
}

func isIndex(step string) bool {
	_, err := strconv.Atoi(step)
	return err == nil
}

// isZero reports whether a live value is what a state has for an argument that was never set.
func isZero(v *value.Value) bool {
	return v.Empty() || v.Kind == value.Bool && !v.Truth() || v.Kind == value.Number && v.Text == "0"
}

// yielding marks the properties that the source does not give, so that a resource which folds into this one wins.
func (a *adoption) yielding(parts []graph.Part) {
	for i := range parts {
		if before, ok := a.source.pieces[parts[i].Name]; ok {
			parts[i].Properties = yielding(before.properties, parts[i].Properties)
		}
	}
}

func yielding(before, after *value.Value) *value.Value {
	switch {
	case before == nil || before.Is(value.Defaulted):
		return defaulted(after)
	case before.Kind != value.Map || after.Kind != value.Map || after.Is(value.Verbatim):
		return after
	}
	return after.MapItems(func(i int, item *value.Value) *value.Value { return yielding(before.Get(after.Keys[i]), item) })
}
