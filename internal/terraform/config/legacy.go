package config

import (
	"regexp"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/model/diag"
)

// UpgradeAdvice ends each message about what only Terraform 0.11 accepted.
const UpgradeAdvice = "This looks like Terraform 0.11 syntax; run `terraform 0.12upgrade` first"

var (
	// legacySource matches maps written as blocks, and quoted types.
	legacySource = regexp.MustCompile(`(?m)^\s*(tags|vars|default|triggers|variables)\s*\{|type\s*=\s*"(string|list|map)"`)

	// legacyLayout matches what the present parser refuses, and the old one took.
	legacyLayout = regexp.MustCompile(`(?m)` +
		`^\s*"[^"\n]*"\s*[={]` + // a quoted argument name
		`|^\s*\{` + // an opening brace on its own line
		`|,\s*($|[\w"]+\s*=)` + // a comma between arguments
		`|=\s*0x` + // a hexadecimal number
		`|^\s*\w+\.[\w.]+\s*=` + // a dotted argument name
		`|\S[ \t]*\}\s*$`) // a closing brace after an argument

	// layoutFaults are the parser's summaries for those. Its errors have no types or codes.
	layoutFaults = []string{
		"Argument or block definition required",
		"Invalid argument name",
		"Invalid block definition",
		"Invalid single-argument block definition",
		"Missing newline after argument",
		"Unexpected comma after argument",
	}
)

// looksLegacy reports whether a file that does not parse seems written for Terraform 0.11.
func looksLegacy(src []byte, firstFault *hcl.Diagnostic) bool {
	if legacySource.Match(src) {
		return true
	}
	return slices.Contains(layoutFaults, firstFault.Summary) && legacyLayout.Match(src)
}

// refuseMapBlocks reports a map that is written as a block, where no block has a meaning.
func refuseMapBlocks(b *hclsyntax.Block, diags *diag.List) {
	for _, inner := range b.Body.Blocks {
		if takesValue(b.Type, inner.Type) {
			diags.Add(diag.Error, diag.Syntax, diag.Place{Pos: diag.PosOf(inner.TypeRange)}, "%s", MapAsBlock(inner.Type))
		}
	}
}

// takesValue reports whether an argument of a top-level block is a value of the user's own.
func takesValue(blockType, argument string) bool {
	switch blockType {
	case "locals":
		return true
	case VariableBlock:
		return argument == "default"
	case OutputBlock:
		return argument == "value"
	}
	return false
}

// MapAsBlock returns the message for a map that is written as a block, as in tags { ... }.
func MapAsBlock(name string) string {
	return name + " is written as a block, where " + name + " = { ... } is needed. " + UpgradeAdvice
}
