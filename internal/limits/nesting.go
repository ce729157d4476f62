package limits

import (
	"bytes"
	"fmt"
	"unicode/utf8"
)

// Parsers recurse and keep every token, and Go cannot recover from a stack
// overflow. So source is measured first, by a scan that allocates next to nothing.

// CheckConfig refuses HCL source that is too deep or too dense to parse, and
// returns about how many tokens it has.
func (l Limits) CheckConfig(src []byte, file string) (tokens int, err *Error) {
	return l.scan(src, file, '{')
}

// CheckTemplate does the same for a template.
func (l Limits) CheckTemplate(src []byte, file string) (tokens int, err *Error) {
	return l.scan(src, file, bare)
}

// The kinds of level, beside the brackets that open one.
const (
	quoted  = '"'
	heredoc = '<'
	bare    = 't'
	// spanning is a brace in which a new line ends nothing: a for expression or an interpolation.
	spanning = '$'
)

// nest is the weight of whatever the parser recurses on. A link of a chain, such
// as + or an index, deepens only the syntax tree, and weighs 1.
const nest = 16

// maxDigits bounds a number's spelling, which takes quadratic time to read.
const maxDigits = 2000

type level struct {
	kind byte
	// weight is that of the operators since the last item began, or of a template's open directives.
	weight int
	marker []byte
}

type scanner struct {
	src            []byte
	at             int
	levels         []level
	weight, tokens int
	// last is the first byte of the token before, apart from line ends and comments.
	last byte
	// unclosed is set once no */ is left.
	unclosed bool
}

func (l Limits) scan(src []byte, file string, kind byte) (int, *Error) {
	s := scanner{src: src, levels: []level{{kind: kind}}}
	where := func() string {
		return fmt.Sprintf("%s:%d", file, 1+bytes.Count(src[:min(s.at, len(src))], []byte("\n")))
	}
	damaged := !utf8.Valid(src)
	for s.at < len(src) {
		start, kind := s.at, s.top().kind
		inCode := kind != quoted && kind != heredoc && kind != bare
		if !inCode {
			s.text()
		} else if s.code(); s.at-start > maxDigits && digit(src[start]) {
			return 0, Fixed("the number at "+where(), fmt.Sprintf("%d digits", maxDigits))
		}
		// hcl takes some such bytes for letters, with whatever follows them.
		if token := src[start:min(s.at, len(src))]; damaged && (!inCode || token[0] != '#' && token[0] != '/') && !utf8.Valid(token) {
			return 0, &Error{Message: file + " is not UTF-8; save it in that encoding", Garbled: 1 + bytes.Count(src[:start], []byte("\n"))}
		}
		if s.weight > l.Nesting*nest {
			return 0, Exceeded(Nesting, l.Nesting, "the nesting at "+where())
		}
		if s.tokens > l.Tokens {
			return 0, Exceeded(Tokens, l.Tokens, file)
		}
	}
	return s.tokens, nil
}

func (s *scanner) top() *level { return &s.levels[len(s.levels)-1] }

func (s *scanner) add(weight int) { s.top().weight, s.weight = s.top().weight+weight, s.weight+weight }

func (s *scanner) push(l level) { s.levels, s.weight = append(s.levels, l), s.weight+nest }

func (s *scanner) pop() {
	if len(s.levels) > 1 {
		s.levels, s.weight = s.levels[:len(s.levels)-1], s.weight-nest-s.top().weight
	}
}

// skip passes over text if it comes next.
func (s *scanner) skip(text string) bool {
	ok := len(s.src)-s.at >= len(text) && string(s.src[s.at:s.at+len(text)]) == text
	if ok {
		s.at += len(text)
	}
	return ok
}

func (s *scanner) while(ok func(byte) bool) []byte {
	start := s.at
	for s.at < len(s.src) && ok(s.src[s.at]) {
		s.at++
	}
	return s.src[start:s.at]
}

func digit(c byte) bool    { return c >= '0' && c <= '9' }
func letter(c byte) bool   { return c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' || c >= 0x80 }
func namePart(c byte) bool { return letter(c) || digit(c) || c == '-' }
func inLine(c byte) bool   { return c != '\n' }

// code passes over one token of an expression or a body.
func (s *scanner) code() {
	c := s.src[s.at]
	if s.at++; c == ' ' || c == '\t' {
		return
	}
	after := s.last
	if c != '\n' && c != '\r' && c != '#' && c != '/' {
		s.last = c
	}
	switch s.tokens++; {
	case digit(c):
		s.number()
	case letter(c):
		if rest := s.while(namePart); c == 'f' && string(rest) == "or" && s.top().kind == '{' && len(s.levels) > 1 {
			s.top().kind = spanning
		}
	case c == '#' || c == '/' && s.skip("/"):
		s.while(inLine)
	case c == '/' && !s.unclosed && s.skip("*"):
		end := bytes.Index(s.src[s.at:], []byte("*/"))
		if s.unclosed = end < 0; !s.unclosed {
			s.at += end + 2
		}
	case c == '<' && s.skip("<"):
		s.skip("-")
		start := s.at
		if marker := s.while(namePart); len(marker) > 0 && letter(marker[0]) && (s.skip("\n") || s.skip("\r\n")) {
			s.push(level{kind: heredoc, marker: marker})
			s.endsHeredoc()
		} else {
			s.at = start
		}
	case c == '"' || c == '(' || c == '{':
		s.push(level{kind: c})
	case c == '[':
		s.add(1)
		s.push(level{kind: c})
	case c == ')' && s.top().kind == '(' || c == ']' && s.top().kind == '[':
		s.pop()
	case c == '}':
		for s.top().kind == '(' || s.top().kind == '[' {
			s.pop()
		}
		s.pop()
	case (c == '=' || c == '!' || c == '<' || c == '>') && s.skip("=") || c == '=' && s.skip(">"):
		s.add(1)
	case c == ',' || c == '=' || c == '\n' && s.top().kind == '{':
		s.add(-s.top().weight)
	case c == '!' || c == '-' || c == '?':
		s.add(nest)
	case c == '*' && (after == '[' || after == '.'):
		s.levels[max(len(s.levels)-2, 0)].weight += nest // a splat holds the rest of its chain
		s.weight += nest
	case c != '\n' && c != '\r':
		s.add(1)
	}
}

// number passes over the rest of a number, so that what follows its exponent is not taken for a name.
func (s *scanner) number() {
	for {
		s.while(func(c byte) bool { return digit(c) || c == '.' })
		rest := s.src[s.at:]
		if len(rest) < 2 || rest[0]|0x20 != 'e' {
			return
		}
		n := 1
		if len(rest) > 2 && (rest[1] == '+' || rest[1] == '-') {
			n++
		}
		if !digit(rest[n]) {
			return
		}
		s.at += n
	}
}

// text passes over a piece of a string, heredoc or template.
func (s *scanner) text() {
	s.while(func(c byte) bool { return c != '$' && c != '%' && c != '"' && c != '\\' && c != '\n' })
	switch kind := s.top().kind; {
	case s.skip("$${") || s.skip("%%{"):
		s.tokens++
	case s.skip("${"):
		s.tokens += 2
		s.push(level{kind: spanning})
	case s.skip("%{"):
		s.skip("~")
		s.while(func(c byte) bool { return c <= ' ' })
		// Whatever is not plainly an end or an else may open a level.
		if word := string(s.while(namePart)); word == "endif" || word == "endfor" {
			s.add(-min(nest, s.top().weight))
		} else if word != "else" {
			s.add(nest)
		}
		s.tokens += 3
		s.push(level{kind: spanning})
	case kind == quoted && s.skip(`"`):
		s.tokens += 2
		s.pop()
	case kind == quoted && s.skip(`\`):
		_ = s.skip(`\`) || s.skip(`"`) || s.skip("$") || s.skip("%")
	case s.skip("\n"):
		if s.tokens++; kind == heredoc {
			s.endsHeredoc()
		}
	case s.skip("$") || s.skip("%"):
		s.tokens++
	default:
		s.at++
	}
}

// endsHeredoc passes over the line that starts here, if it closes the heredoc.
func (s *scanner) endsHeredoc() {
	start := s.at
	if bytes.Equal(bytes.TrimSpace(s.while(inLine)), s.top().marker) {
		s.pop()
	} else {
		s.at = start
	}
}

// CheckJSON refuses JSON that nests too deep to parse.
func (l Limits) CheckJSON(src []byte, file string) *Error {
	depth, inString := 0, false
	for i := 0; i < len(src); i++ {
		switch c := src[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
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
