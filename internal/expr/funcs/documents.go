package funcs

import (
	"strings"

	ctyyaml "github.com/zclconf/go-cty-yaml"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// The spaces by which an encoder indents each level.
const (
	noIndent    = 0
	usualIndent = 2
)

func (b Bounds) documentFuncs() table {
	return table{
		"csvdecode":  b.guarded(stdlib.CSVDecodeFunc, cty.DynamicPseudoType, b.checkCSV),
		"jsondecode": b.guarded(stdlib.JSONDecodeFunc, cty.DynamicPseudoType, b.checkJSON),
		"jsonencode": b.guarded(stdlib.JSONEncodeFunc, cty.String, b.checkEncoded(noIndent)),
		"yamldecode": b.guarded(ctyyaml.YAMLDecodeFunc, cty.DynamicPseudoType, b.checkYAML),
		"yamlencode": b.guarded(ctyyaml.YAMLEncodeFunc, cty.String, b.checkEncoded(usualIndent)),
	}
}

// checkEncoded estimates a document that quotes its strings and indents each
// line by some spaces a level.
func (b Bounds) checkEncoded(indent int) func([]cty.Value) error {
	textBytes := func(text string, depth int) int { return quotedBytes(text, indent*depth) }
	return func(args []cty.Value) error {
		m := meter{bounds: b, textBytes: textBytes}
		return m.add(args[0], 0)
	}
}

// quotedBytes estimates text once it is quoted and escaped, with a margin before each line.
func quotedBytes(text string, margin int) int {
	total := margin + len(text) + len(`""`)
	for _, c := range []byte(text) {
		switch {
		case c == '\n':
			total += 1 + margin
		case c == '"' || c == '\\':
			total++
		case c < ' ' || c == '<' || c == '>' || c == '&':
			total += len(`\u0000`) - 1
		}
	}
	return total
}

// checkCSV counts the header once for each row, which repeats it as keys.
func (b Bounds) checkCSV(args []cty.Value) error {
	src := strings.TrimLeft(args[0].AsString(), "\r\n")
	header, rows, _ := strings.Cut(src, "\n")
	lines := float64(strings.Count(rows, "\n") + 1)
	return b.check(size{
		elements: lines + float64(strings.Count(rows, ",")),
		bytes:    lines*float64(len(header)) + float64(len(rows)),
	})
}

// checkJSON counts the brackets and commas outside strings, before the decoder makes anything of them.
func (b Bounds) checkJSON(args []cty.Value) error {
	src := args[0].AsString()
	var depth, elements int
	quoted := false
	for i := 0; i < len(src); i++ {
		switch c := src[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
			if c == '\\' {
				i++ // what is escaped cannot end the string
			}
		case c == '[' || c == '{':
			elements++
			depth++
			if depth > maxDepth {
				return errDepth
			}
		case c == ']' || c == '}':
			depth--
		case c == ',':
			elements++
		}
	}
	return b.check(size{elements: float64(elements), bytes: float64(len(src))})
}
