package diag

// The codes about edits that do not fit the converted template.
const (
	Constraint  Code = "constraint"
	Dangling    Code = "dangling"
	EdgeInvalid Code = "edge_invalid"
	Link        Code = "link"
	NoMatch     Code = "no-match"
	Removed     Code = "removed"
	Scaled      Code = "scaled"
)

var editCodes = []Entry{
	{
		Code:       Constraint,
		Severities: []Severity{Error},
		Summary:    "A constraint cannot be applied, or does not hold.",
		Meaning: "For example, it adds what exists already, renames a resource to another type, edits a property that is " +
			"not of that shape, or requires a resource that is not in the template.",
		WaysOut: []string{
			"Correct or remove the constraint at the line that the diagnostic gives. docs/reshaping.md lists the " +
				"operators.",
		},
	},
	{
		Code:       Dangling,
		Severities: []Severity{Error},
		Summary:    "An overlay refers to something that is not in the template.",
		Meaning:    "A reference or a dependency names no resource or parameter of the template.",
		WaysOut: []string{
			"Correct the name, or add what it names to the overlay.",
		},
	},
	{
		Code:       EdgeInvalid,
		Severities: []Severity{Error},
		Summary:    "An edge constraint cannot be applied, or does not hold.",
		Meaning: "A dependency that must or must not exist is otherwise, a new one would make a cycle, its ends are not in " +
			"one template, or the one to remove is a reference in a property.",
		WaysOut: []string{
			"Add or remove the reference in the source, or correct the constraint.",
			"To remove a reference in a property, change that property with an `equals` constraint.",
		},
	},
	{
		Code:       Link,
		Severities: []Severity{Error},
		Summary:    "The root's resources and edits cannot be joined into templates.",
		Meaning: "An overlay conflicts with the source or with another overlay, or fits no stack of the root. Or a scaling " +
			"fails, or two resources have the same logical id. The root is not converted.",
		WaysOut: []string{
			"For a conflict, remove one of the two values, or override it with an `equals` constraint.",
			"Write an overlay in the dialect of the root's own stack.",
			"For a shared logical id, rename one of the resources.",
		},
	},
	{
		Code:       NoMatch,
		Severities: []Severity{Error},
		Summary:    "An overlay, a scaling or a constraint names something that the root lacks.",
		Meaning: "No resource has the address or the logical id, no logical id starts with the --scale prefix and 0, or " +
			"the edge to remove does not exist.",
		WaysOut: []string{
			"Correct the name, or remove the edit. The report lists the addresses and the logical ids.",
		},
	},
	{
		Code:       Removed,
		Severities: []Severity{Error},
		Summary:    "Something refers to a resource that a constraint removes.",
		Meaning:    "An output that does so is left out. In a resource, a parameter stands in for the value where one can.",
		WaysOut: []string{
			"Remove the reference too.",
			"If the resource exists outside the stack, use the operator `import` in place of `remove`.",
		},
	},
	{
		Code:       Scaled,
		Severities: []Severity{Warning},
		Summary:    "The copies that --scale makes have the same properties.",
		Meaning:    "A name that must be unique would be given to every copy.",
		WaysOut: []string{
			"Change such a name in each copy, with an `equals` constraint.",
		},
	},
}
