package apply

import (
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

const wayOut = "Remove it, set it after deployment, or map it in a rule of your own with --rules"

// account reports each configured argument that the rule did not carry over.
func (v *view) account() {
	for name, argument := range v.args.All() {
		if entry := v.layout.Entry(name); isSet(argument, entry) {
			v.accountFor(name, argument, entry)
		}
	}
}

func (v *view) accountFor(name string, argument *value.Value, entry *rule.Argument) {
	c := v.conversion
	report := func(severity diag.Severity, code diag.Code, format string, args ...any) {
		c.Diagnostics.Add(severity, code, c.Resource.At(v.pathOf(name)), format, args...)
	}
	if entry.Warning != "" {
		report(diag.Warning, diag.RuleWarning, "%s", entry.Warning)
	}
	blocks, wasRead := v.read[name]
	isResource := v.path == ""
	switch {
	case !c.supports(entry, argument):
		report(diag.Error, diag.UnsupportedValue, "this value is not carried over: %s. %s", onlyReason(c.variant, entry), wayOut)
	case entry.Harmless != "":
		report(diag.Info, diag.Omitted, "left out, which changes nothing: %s", entry.Harmless)
	case isResource && name == timeoutsArgument:
		report(diag.Info, diag.Omitted, "left out, which changes nothing: it only says how long Terraform waits")
	case wasRead:
		for _, block := range blocks {
			block.account()
		}
	case isResource && name == tagsArgument && c.tagsAreDefaults:
		report(diag.Warning, diag.DefaultTags,
			"the provider's default_tags are not set, as %s is given no tags; tag the stack instead", c.variant.TargetName())
	case entry.Unsupported != "":
		report(diag.Error, diag.UnsupportedArgument, "not carried over: %s. %s", entry.Unsupported, wayOut)
	default:
		report(diag.Error, diag.UnsupportedArgument,
			"not carried over: the rule has no place for it in %s. %s", c.variant.TargetName(), wayOut)
	}
}

// onlyReason says why a value that is not among an entry's Only is refused.
func onlyReason(variant *rule.Variant, entry *rule.Argument) string {
	reason := variant.TargetName() + " can express only " + value.Strings(entry.Only).String()
	if entry.Unsupported != "" {
		reason += ", as " + entry.Unsupported
	}
	return reason
}
