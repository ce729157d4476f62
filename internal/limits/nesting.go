package limits

import (
	"bytes"
	"fmt"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// Parsers recurse, and Go cannot recover from a stack overflow, so depth is
// checked before parsing. Up to safeOpeners levels fit the stack, so a file with
// fewer characters that can open a level needs no second scan.
const safeOpeners = 30_000

// CheckConfig refuses HCL source that nests too deep to parse.
func (l Limits) CheckConfig(src []byte, file string) *Error {
	return l.checkTokens(src, file, hclsyntax.LexConfig)
}

// CheckTemplate refuses a template that nests too deep to parse.
func (l Limits) CheckTemplate(src []byte, file string) *Error {
	return l.checkTokens(src, file, hclsyntax.LexTemplate)
}

func (l Limits) checkTokens(src []byte, file string, lex func([]byte, string, hcl.Pos) (hclsyntax.Tokens, hcl.Diagnostics)) *Error {
	openers := 0
	for _, c := range []byte("([{!-?") {
		openers += bytes.Count(src, []byte{c})
	}
	if openers < safeOpeners && l.Nesting >= Default().Nesting && plainDepth(src) <= l.Nesting {
		return nil
	}
	tokens, _ := lex(src, file, hcl.InitialPos) // the parser reports faults
	// Each level counts the operators that the parser recurses on, since the last item began.
	levels, depth := []int{0}, 0
	for i, t := range tokens {
		top := len(levels) - 1
		switch t.Type {
		case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen, hclsyntax.TokenTemplateInterp, hclsyntax.TokenTemplateControl:
			levels, depth = append(levels, 0), depth+1
		case hclsyntax.TokenCBrace, hclsyntax.TokenCBrack, hclsyntax.TokenCParen, hclsyntax.TokenTemplateSeqEnd:
			if top > 0 {
				levels, depth = levels[:top], depth-1-levels[top]
			}
		case hclsyntax.TokenBang, hclsyntax.TokenMinus, hclsyntax.TokenQuestion, hclsyntax.TokenStar:
			levels[top]++
			depth++
		case hclsyntax.TokenComma, hclsyntax.TokenEqual:
			levels[top], depth = 0, depth-levels[top]
		case hclsyntax.TokenIdent:
			if i == 0 || tokens[i-1].Type != hclsyntax.TokenTemplateControl {
				continue
			}
			switch string(t.Bytes) {
			case "if", "for":
				depth++
			case "endif", "endfor":
				depth = max(depth-1, top)
			}
		}
		if depth > l.Nesting {
			return Exceeded(Nesting, l.Nesting, fmt.Sprintf("the nesting at %s:%d", file, t.Range.Start.Line))
		}
	}
	return nil
}

// plainDepth is the deepest nesting of brackets, those in strings and comments too.
func plainDepth(src []byte) int {
	depth, deepest := 0, 0
	for _, c := range src {
		switch c {
		case '(', '[', '{':
			depth++
			deepest = max(deepest, depth)
		case ')', ']', '}':
			depth = max(depth-1, 0)
		}
	}
	return deepest
}

// CheckJSON refuses JSON that nests too deep to parse.
func (l Limits) CheckJSON(src []byte, file string) *Error {
	depth, quoted := 0, false
	for i := 0; i < len(src); i++ {
		switch c := src[i]; {
		case quoted && c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			if depth++; depth > l.Nesting {
				return Exceeded(Nesting, l.Nesting, "the nesting of "+file)
			}
		case c == ']' || c == '}':
			depth = max(depth-1, 0)
		}
	}
	return nil
}
