package apply

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// longestQuoted is the length of the longest live value that a message repeats.
const longestQuoted = 60

func (a *adoption) report(severity diag.Severity, code diag.Code, d graph.Drift, format string, args ...any) {
	// A service that only refers to a live resource applies none of its properties.
	if code == diag.LiveValue && severity == diag.Error && !a.service.Handover.Imports() {
		severity = diag.Warning
	}
	a.findings.Add(severity, code, a.source.resource.At(d.Path), format, args...)
}

// reportChanged tells of a live value that is taken in place of a configured one.
func (a *adoption) reportChanged(d graph.Drift, change change) {
	switch {
	case change.replaces != "":
		a.report(diag.Error, diag.WouldReplace, d,
			"its live value is not the one in the source, and a change of %s replaces the resource; write the live value into the source", change.replaces)
	case !change.none() || len(change.faults) > 0:
		a.report(diag.Warning, diag.LiveValue, d,
			"the template has the live value%s, which is not the one in the source; write it into the source, or a conversion without --import undoes it", quoted(d.Value))
	}
}

// reportFilled tells of a live value that is taken for an argument that the source leaves out.
func (a *adoption) reportFilled(d graph.Drift, change change) {
	switch {
	case change.overrides():
		a.report(diag.Warning, diag.LiveValue, d,
			"the template has the live value%s, where the source leaves %s to a default; write it into the source, or a conversion without --import undoes it",
			quoted(d.Value), strings.Join(slices.Compact(slices.Concat(change.altered, change.removed)), ", "))
	case change.regroups && d.Kind == graph.Unset:
		a.report(diag.Warning, diag.LiveValue, d,
			"the template has the live value%s, which the source does not set, and so has other resources; write it into the source, or a conversion without --import undoes it", quoted(d.Value))
	default:
		a.added = append(a.added, d.Path)
	}
}

// reportLeft tells of a live value that the template does not have, if that matters.
func (a *adoption) reportLeft(d graph.Drift) {
	next, ok := a.try(d)
	if !ok {
		return
	}
	change := a.changeTo(next)
	switch {
	case d.Kind == graph.Unrecorded:
		a.reportUnrecorded(d, change)
	case d.Value.Kind == value.Opaque:
		a.reportWithheld(d, change)
	case len(change.faults) > 0:
		a.reportRefused(d, change)
	case change.none() || isZero(d.Value) && a.entry(d).Unpinned == "":
	case change.overrides() && change.losesReference:
		a.report(diag.Error, diag.LiveValue, d,
			"the live value%s does not go with the arguments in the source; write the resource's live values into the source", quoted(d.Value))
	case change.overrides() && a.mirrorsOthers(d):
		a.report(diag.Warning, diag.LiveValue, d,
			"the template has a default for %s, and the live value is another. It is not taken, as other resources of this root may describe it; check that they describe all of it",
			slices.Concat(change.altered, change.removed)[0])
	case change.regroups && a.mayBeByHand(d):
		a.report(diag.Warning, diag.LiveValue, d,
			"the template lacks these live blocks, which would be resources of their own; write them into the source, unless other resources describe them")
	default:
		a.left = append(a.left, d.Path)
	}
}

// isBesideChange reports whether a Drift lies in blocks that were changed outside the source.
// To take a part of such a change can do harm, as a new expiry would without its filter.
func (a *adoption) isBesideChange(d graph.Drift) bool {
	return slices.ContainsFunc(a.source.resource.Drifts, func(other graph.Drift) bool {
		return other.Steps[0] == d.Steps[0] && isConfigured(other)
	})
}

// mayBeByHand reports whether a value that the source leaves out may be someone's setting, and not the service's choice.
func (a *adoption) mayBeByHand(d graph.Drift) bool {
	node := a.node(d)
	return d.Kind == graph.Unset || node != nil && node.Block && !a.mirrorsOthers(d) && a.entry(d).Unpinned == ""
}

func (a *adoption) reportUnrecorded(d graph.Drift, change change) {
	if change.none() {
		return
	}
	severity := diag.Warning
	// A provider that reads a flag back records false, so a null one is a flag that it cannot read.
	if d.Ignored && a.source.resource.Args.Get(d.Path).Defaults().Kind != value.Bool {
		severity = diag.Error
	}
	a.report(severity, diag.LiveValue, d,
		"the state has no value for it, and the template has the one in the source; remove it from the source if the live resource lacks it, or else apply it without ignore_changes")
}

// reportWithheld tells of a live value that cannot be published. change is what any other value would do.
func (a *adoption) reportWithheld(d graph.Drift, change change) {
	switch {
	case change.none() && len(change.faults) == 0:
	case isConfigured(d) || change.overrides() && !change.losesReference:
		a.report(diag.Error, diag.LiveValue, d,
			"the live value may not be the one in the template, and cannot be taken, as %s; write it into the source, any secret as a sensitive variable, and apply it without ignore_changes", d.Value.Text)
	case a.mayBeByHand(d):
		a.report(diag.Warning, diag.LiveValue, d,
			"the live resource has a value that the template lacks, and that cannot be taken, as %s; write it into the source, any secret as a sensitive variable", d.Value.Text)
	default:
		a.left = append(a.left, d.Path)
	}
}

// reportRefused tells of a live value that the rule cannot carry, for an argument that the source leaves out.
func (a *adoption) reportRefused(d graph.Drift, change change) {
	// The rule says which values the template stands for, and this is none of them.
	isOtherValue := change.faults[0].Code == diag.UnsupportedValue
	if isAllZero(d.Value) && (!isOtherValue || d.Value.Kind != value.Bool) {
		return
	}
	severity := diag.Warning
	switch {
	case a.node(d) == nil && !change.overrides():
		return // it may be no argument at all
	case change.overrides():
		severity = diag.Error
	case !a.mayBeByHand(d) && (!isOtherValue || a.mirrorsOthers(d)):
		a.left = append(a.left, d.Path)
		return
	case d.Kind == graph.Unset && (change.faults[0].Code != diag.UnsupportedArgument || d.Ignored || a.isBesideChange(d)):
		severity = diag.Error
	}
	a.report(severity, diag.LiveValue, d,
		"the template cannot state the live value%s, which the source does not set; the import keeps it, but a later update or replacement may not. Change it on the live resource, or leave that in Terraform", quoted(d.Value))
}

func isAllZero(v *value.Value) bool {
	if v.IsCollection() {
		return !slices.ContainsFunc(v.Items, func(item *value.Value) bool { return !isAllZero(item) })
	}
	return isZero(v)
}

// quoted returns a short live value in brackets, and nothing for any other.
func quoted(v *value.Value) string {
	if !v.Scalar() || len(v.Text) > longestQuoted {
		return ""
	}
	return " (" + v.String() + ")"
}
