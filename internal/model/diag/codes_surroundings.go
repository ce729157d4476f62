package diag

// The codes about what Terraform takes from outside the text of the source.
const (
	Environment    Code = "environment"
	HiddenFile     Code = "hidden-file"
	LineEnds       Code = "line-ends"
	ProviderSource Code = "provider-source"
	Workspace      Code = "workspace"
)

var surroundingCodes = []Entry{
	{
		Code:       Environment,
		Severities: []Severity{Warning, Info},
		Summary:    "The environment of submit sets variables of the root.",
		Meaning: "For a local folder, each TF_VAR_NAME gives its variable a value unless a file, a plan or a flag does. " +
			"A note lists those that were taken. A warning names a setting that Terraform would follow and that was not " +
			"taken, such as -var in TF_CLI_ARGS.",
		WaysOut: []string{
			"Give what was not taken with --var or --var-file.",
			"Unset a TF_VAR_NAME that is not meant for this root.",
		},
	},
	{
		Code:       HiddenFile,
		Severities: []Severity{Warning},
		Summary:    "A .tofu file is read in place of the .tf file of the same name.",
		Meaning:    "The conversion follows OpenTofu here. Terraform would read the .tf file, and pass over the other.",
		WaysOut: []string{
			"If Terraform deploys this root, convert a copy that lacks the .tofu file.",
		},
	},
	{
		Code:       LineEnds,
		Severities: []Severity{Warning},
		Summary:    "A value differs from Terraform's because a heredoc's lines end in CRLF.",
		Meaning: "The conversion ends each line of a heredoc in LF, so that every checkout of a commit gives the same " +
			"template. Terraform keeps the CR of a file that has one, and here that changes the result.",
		WaysOut: []string{
			"If the file has LF where Terraform runs, the template is right; save the file with LF here too.",
			"If the CR is needed, write it out in a quoted string, or read the text with file().",
		},
	},
	{
		Code:       ProviderSource,
		Severities: []Severity{Warning},
		Summary:    "A resource takes a provider block that was written for another source address.",
		Meaning: "One provider is published under several addresses, and Terraform holds them apart: it would give the " +
			"resource an empty configuration, with the region and account of its environment. The conversion takes them " +
			"for the same.",
		WaysOut: []string{
			"Give the provider the same source in the required_providers of each module.",
		},
	},
	{
		Code:       Workspace,
		Severities: []Severity{Warning, Info},
		Summary:    "The source reads terraform.workspace.",
		Meaning: "A note says which name it was given, and where that came from. It is a warning if nothing names the " +
			"workspace, so that default is assumed, or if Terraform may give another name.",
		WaysOut: []string{
			"Name it with --workspace, or with workspace in stackferry.yaml.",
		},
	},
}
