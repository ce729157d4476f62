package diag

// The codes for what a provider does, and a stack does otherwise or need not do.
const (
	Adopted         Code = "adopted"
	DeletionDiffers Code = "deletion-differs"
	StackDiffers    Code = "stack-differs"
)

var providerCodes = []Entry{
	{
		Code:       Adopted,
		Severities: []Severity{Error, Info},
		Summary:    "The provider takes over something that exists, and makes nothing.",
		Meaning: "The cloud makes the thing unasked, as it does the local route of a route table, so the stack is the same " +
			"without a resource for it. It is an error only where something reads an attribute that the provider " +
			"would have looked up.",
		WaysOut: []string{
			"For an error, write the value out in place of the reference.",
		},
	},
	{
		Code:       DeletionDiffers,
		Severities: []Severity{Warning},
		Summary:    "Deleting the stack does not do what destroying the resource would.",
		Meaning: "An argument such as force_destroy changes only what Terraform does on deletion, and no policy of the stack " +
			"can say the same. The resource itself is made alike. The message says what differs.",
		WaysOut: []string{
			"Before you delete the stack or the resource, do what the message says.",
		},
	},
	{
		Code:       StackDiffers,
		Severities: []Severity{Warning, Info},
		Summary:    "The stack differs, or may differ, from what Terraform would have made.",
		Meaning: "The service does something otherwise than the provider, or an attribute that is read may have another value " +
			"or none. The message says what differs.",
		WaysOut: []string{
			"Check that the difference does not matter to you, or do what the message says.",
		},
	},
}
