package apply

import (
	"slices"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// helperUse is a custom resource that has been made, and has no permissions yet.
type helperUse struct {
	rule  *rule.Helper
	scope *expr.Scope
	made  *graph.Helper
}

// helper notes that a part needs the stack's helper function. It gives nil for nil.
func (c *conversion) helper(h *rule.Helper, scope *expr.Scope) *graph.Helper {
	if h == nil {
		return nil
	}
	made := &graph.Helper{Kind: h.Kind}
	c.helperUses = append(c.helperUses, helperUse{rule: h, scope: scope, made: made})
	return made
}

// allowHelpers works out the permissions. That comes after the accounting, as they carry no argument.
func (c *conversion) allowHelpers() {
	for _, use := range c.helperUses {
		var allowed []*value.Value
		for _, p := range use.rule.Allow {
			if !c.holds(p.When, use.scope) {
				continue
			}
			on := c.result(p.On, use.scope, "")
			if on.MaybeScalar() {
				on = value.NewList(on)
			}
			if !on.Empty() {
				allowed = append(allowed, value.Pair(spec.AllowedActions, value.Strings(p.Actions)).Set(spec.AllowedOn, on))
			}
		}
		use.made.Allow = value.NewList(allowed...)
	}
}

// leavesOut reports whether a resource of the rule is not made, as the user did not ask for
// helpers. A supplier's is made all the same, to learn which attributes would need it.
func (c *conversion) leavesOut(h *rule.Helper) bool {
	return h != nil && !c.Resource.Helpers && !c.variant.Supplies
}

// suggestHelpers names the flag in each of a unit's findings that it would mend.
func (t *transformer) suggestHelpers(unit *graph.Unit, resource *graph.Resource, r *rule.Rule, service *spec.Target) {
	if resource.Helpers || !r.HasHelper || !slices.ContainsFunc(unit.Diagnostics, isFault) {
		return
	}
	helped := *resource
	helped.Helpers = true
	var left diag.List
	t.evaluator.Muted(func() *value.Value {
		left = t.convert(&helped, r, service).Diagnostics
		return value.Nil
	})
	for i, d := range unit.Diagnostics {
		same := func(other diag.Diagnostic) bool { return other.Code == d.Code && other.Attribute == d.Attribute }
		if isFault(d) && !slices.ContainsFunc(left, same) {
			unit.Diagnostics[i].Message += ". Or convert with --helpers, which has a custom resource do it"
		}
	}
}

func readsPart(v *value.Value) bool { return v.Find(value.Native) != nil }

func isFault(d diag.Diagnostic) bool { return d.Severity != diag.Info }

// withoutHelpers takes from a supplier's unit the parts that need the helper function,
// and the attributes that are read from them.
func withoutHelpers(unit *graph.Unit) {
	if !slices.ContainsFunc(unit.Parts, func(p graph.Part) bool { return p.Helper != nil }) {
		return
	}
	unit.Parts = nil
	for name, v := range unit.Exports.All() {
		if !readsPart(v) {
			continue
		}
		unit.NeedHelpers = append(unit.NeedHelpers, name)
		var left *value.Value
		if others := slices.DeleteFunc(slices.Clone(v.Alternatives()), readsPart); len(others) > 0 {
			left = value.NewCall(value.OpEither, others...)
		}
		unit.Exports = unit.Exports.Set(name, left)
	}
}
