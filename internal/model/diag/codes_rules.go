package diag

// The codes that come from applying a rule to a resource.
const (
	CannotFold           Code = "cannot-fold"
	ConflictingArguments Code = "conflicting-arguments"
	DefaultTags          Code = "default-tags"
	DraftRule            Code = "draft-rule"
	NotCompressed        Code = "not-compressed"
	Omitted              Code = "omitted"
	OrderDropped         Code = "order-dropped"
	OrderReversed        Code = "order-reversed"
	RostranRule          Code = "rostran-rule"
	RuleCheck            Code = "rule-check"
	RuleWarning          Code = "rule-warning"
	UnsupportedArgument  Code = "unsupported-argument"
	UnsupportedResource  Code = "unsupported-resource"
	UnsupportedValue     Code = "unsupported-value"
)

var ruleCodes = []Entry{
	{
		Code:       CannotFold,
		Severities: []Severity{Error},
		Summary:    "A resource cannot become a part of the one that it belongs to.",
		Meaning: "The target has it only as a part of another resource, as a bucket has its notifications. The message " +
			"says why it cannot be folded: the other is not in this stack, for example, or folding would make a " +
			"cycle.",
		WaysOut: []string{
			"Manage both resources in the same root, with the same provider configuration.",
			"For a cycle, giving the other resource a fixed name may break it.",
			"Leave the resource in Terraform.",
		},
	},
	{
		Code:       ConflictingArguments,
		Severities: []Severity{Error},
		Summary:    "Two arguments give one property different values.",
		Meaning: "Both become the same property of the target, as an old and a new name for one setting do. The second is " +
			"not carried over.",
		WaysOut: []string{
			"Keep one of the two in the source.",
		},
	},
	{
		Code:       DefaultTags,
		Severities: []Severity{Warning},
		Summary:    "The provider's default_tags are not set on a resource.",
		Meaning:    "The rule gives the target's type no tags.",
		WaysOut: []string{
			"Tag the stack instead.",
		},
	},
	{
		Code:       DraftRule,
		Severities: []Severity{Warning},
		Summary:    "A resource was converted by a rule that nobody has reviewed.",
		Meaning:    "The rule was drafted by matching names, so units, spellings and defaults may be wrong.",
		WaysOut: []string{
			"Check the resource in the template. `submit rules TYPE` shows what becomes of each argument.",
			"Give a reviewed rule of your own with --rules.",
		},
	},
	{
		Code:       NotCompressed,
		Severities: []Severity{Warning},
		Summary:    "User data is passed on without gzip.",
		Meaning: "The source compresses it, but it holds references, or the target takes only text. cloud-init reads both " +
			"forms.",
		WaysOut: []string{
			"Check that the plain text is within the size limit of user data.",
		},
	},
	{
		Code:       Omitted,
		Severities: []Severity{Info},
		Summary:    "An argument is left out, which changes nothing.",
		Meaning: "It only steers Terraform, as timeouts does, or its rule knows it to be harmless. The message gives the " +
			"reason.",
	},
	{
		Code:       OrderDropped,
		Severities: []Severity{Info},
		Summary:    "A folded resource no longer waits for another.",
		Meaning:    "It became a part of a resource that the other one or its stack needs, so it is set before the other and not after.",
		WaysOut: []string{
			"If that order matters, set the folded part in a second deployment.",
		},
	},
	{
		Code:       OrderReversed,
		Severities: []Severity{Warning},
		Summary:    "A resource is made before one that it names.",
		Meaning: "To fold a third resource, or to order two stacks, without a cycle, this one spells the other's name out in place of referring to " +
			"it, and is made first.",
		WaysOut: []string{
			"If the service wants the named resource to exist already, deploy once without the folded one, and then " +
				"with it.",
		},
	},
	{
		Code:       RostranRule,
		Severities: []Severity{Warning},
		Summary:    "A resource was converted by a rule in rostran's format.",
		Meaning: "That format cannot write Terraform's defaults out, so an argument that is not set takes the service's " +
			"default, which may differ.",
		WaysOut: []string{
			"Check the arguments that are not set.",
			"Rewrite the rule in the format of docs/rules.md.",
		},
	},
	{
		Code:       RuleCheck,
		Severities: []Severity{Error, Warning, Info},
		Summary:    "A check in a resource's rule applies.",
		Meaning: "The rule knows a case in which the target behaves otherwise than Terraform, and gives the message and " +
			"the severity. If the condition cannot be decided at conversion, the message says that it may apply.",
		WaysOut: []string{
			"Do what the message says.",
			"If it only may apply, give the missing value with --var, --data or --plan.",
		},
	},
	{
		Code:       RuleWarning,
		Severities: []Severity{Warning},
		Summary:    "A rule has a caution about an argument that is set.",
		Meaning: "The rule gives the message whenever the argument is set. It may name a step to take before you deploy, " +
			"for example.",
		WaysOut: []string{
			"Do what the message says.",
		},
	},
	{
		Code:       UnsupportedArgument,
		Severities: []Severity{Error},
		Summary:    "An argument is not carried over.",
		Meaning: "The target has no such property, or the rule has no place for it. The resource is in the template " +
			"without it.",
		WaysOut: []string{
			"Remove the argument, or set it after deployment.",
			"Set the property of the same name in an overlay, with --with, which clears this error.",
			"Map it in a rule of your own, with --rules.",
		},
	},
	{
		Code:       UnsupportedResource,
		Severities: []Severity{Error},
		Summary:    "A resource is not in the template.",
		Meaning: "No stack service manages its provider, its type has no rule, or its rule does not cover these arguments. " +
			"Or it cannot be made without a property that another error names.",
		WaysOut: []string{
			"Resolve the resource's other errors, if it has any.",
			"Leave it in Terraform. Resources that refer to it take a parameter.",
			"Write it by hand in an overlay, with --with, or write a rule and pass --rules.",
		},
	},
	{
		Code:       UnsupportedValue,
		Severities: []Severity{Error},
		Summary:    "An argument has a value that the target cannot express.",
		Meaning:    "The target can express only some of the argument's values, and this is not known to be one of them.",
		WaysOut: []string{
			"Remove the argument, or set it after deployment.",
			"Set the property of the same name in an overlay, with --with, which clears this error.",
			"Map it in a rule of your own, with --rules.",
		},
	},
}
