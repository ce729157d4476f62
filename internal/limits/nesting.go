package limits

import (
	"bytes"
	"fmt"
	"unicode/utf8"
)

// Parsers recurse and keep every token, and Go cannot recover from a stack
// overflow. So source is measured first, by a scan that allocates next to nothing.

// maxDigits bounds a number's spelling, which takes quadratic time to read.
const maxDigits = 2000

// CheckConfig refuses HCL source that is too deep or too dense to parse, and
// returns about how many tokens it has.
func (l Limits) CheckConfig(src []byte, file string) (tokens int, err *Error) {
	return l.scan(src, file, '{')
}

// CheckTemplate does the same for a template.
func (l Limits) CheckTemplate(src []byte, file string) (tokens int, err *Error) {
	return l.scan(src, file, bare)
}

// scan measures source that starts in a level of the given kind.
func (l Limits) scan(src []byte, file string, outermost byte) (int, *Error) {
	s := scanner{src: src, levels: []level{{kind: outermost}}}
	damaged := !utf8.Valid(src)
	for s.at < len(src) {
		start := s.at
		inCode := !s.top().holdsText()
		if inCode {
			s.code()
		} else {
			s.text()
		}
		if s.at-start > maxDigits && inCode && isDigit(src[start]) {
			return 0, Fixed("the number at "+s.place(file), fmt.Sprintf("%d digits", maxDigits))
		}
		if damaged && isGarbled(src[start:min(s.at, len(src))], inCode) {
			return 0, &Error{Message: file + " is not UTF-8; save it in that encoding", Garbled: lineAt(src, start)}
		}
		if s.weight > l.Nesting*nest {
			return 0, Exceeded(Nesting, l.Nesting, "the nesting at "+s.place(file))
		}
		if s.tokens > l.Tokens {
			return 0, Exceeded(Tokens, l.Tokens, file)
		}
	}
	return s.tokens, nil
}

// isGarbled reports whether a token holds bytes that are not UTF-8. hcl takes some
// such bytes for letters, with whatever follows them, so the scan would lose step
// with it. In a comment they do no harm.
func isGarbled(token []byte, inCode bool) bool {
	isComment := inCode && (token[0] == '#' || token[0] == '/')
	return !isComment && !utf8.Valid(token)
}

func lineAt(src []byte, offset int) int {
	return 1 + bytes.Count(src[:min(offset, len(src))], []byte("\n"))
}

// CheckJSON refuses JSON that nests too deep to parse.
func (l Limits) CheckJSON(src []byte, file string) *Error {
	depth := 0
	inString := false
	for i := 0; i < len(src); i++ {
		switch c := src[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '[' || c == '{':
			depth++
			if depth > l.Nesting {
				return Exceeded(Nesting, l.Nesting, "the nesting of "+file)
			}
		case c == ']' || c == '}':
			depth = max(depth-1, 0)
		}
	}
	return nil
}
