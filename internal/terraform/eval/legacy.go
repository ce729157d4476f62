package eval

import (
	"regexp"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/model/diag"
)

// upgrade ends each message about what only Terraform 0.11 accepted.
const upgrade = "This looks like Terraform 0.11 syntax; run `terraform 0.12upgrade` first"

var (
	// oldSource matches maps written as blocks, and quoted types.
	oldSource = regexp.MustCompile(`(?m)^\s*(tags|vars|default|triggers|variables)\s*\{|type\s*=\s*"(string|list|map)"`)
	// oldLayout matches quoted argument names, a brace on its own line, commas between arguments and hexadecimal numbers.
	oldLayout = regexp.MustCompile(`(?m)^\s*"[^"\n]*"\s*[={]|^\s*\{|,\s*($|[\w"]+\s*=)|=\s*0x|^\s*\w+\.[\w.]+\s*=|\S[ \t]*\}\s*$`)
	// oldFaults are the parser's summaries for those.
	oldFaults = map[string]bool{
		"Invalid argument name": true, "Invalid block definition": true, "Invalid single-argument block definition": true,
		"Unexpected comma after argument": true, "Missing newline after argument": true, "Argument or block definition required": true,
	}
)

// refuseMapBlocks reports a map that is written as a block, where no block has a meaning.
func refuseMapBlocks(b *hclsyntax.Block, diags *diag.List) {
	for _, inner := range b.Body.Blocks {
		if b.Type == "locals" || b.Type == "variable" && inner.Type == "default" || b.Type == "output" && inner.Type == "value" {
			diags.Add(diag.Error, diag.Syntax, diag.Place{Pos: diag.PosOf(inner.TypeRange)}, "%s", mapAsBlock(inner.Type))
		}
	}
}

func mapAsBlock(name string) string {
	return name + " is written as a block, where " + name + " = { ... } is needed. " + upgrade
}
