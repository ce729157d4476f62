package limits

import "fmt"

// The kinds of level, beside the brackets that open one.
const (
	quoted  = '"'
	heredoc = '<'
	// bare is a template that is a whole file.
	bare = 't'
	// spanning is a brace in which a new line ends nothing: a for expression or an interpolation.
	spanning = '$'
)

// The weights. Whatever the parser recurses on weighs nest. A link of a chain,
// such as + or an index, deepens only the syntax tree, and weighs link.
const (
	nest = 16
	link = 1
)

// level is a bracket, a string or a template that is still open.
type level struct {
	kind byte
	// weight is that of the operators since the last item began, or of a template's open directives.
	weight int
	// marker is the word that ends a heredoc.
	marker []byte
}

func (l *level) holdsText() bool { return l.kind == quoted || l.kind == heredoc || l.kind == bare }

// scanner follows HCL's tokens just far enough to know how deep the parser would be.
type scanner struct {
	src []byte
	// at is the offset of the next byte.
	at     int
	levels []level
	// weight is that of all open levels, with what they hold.
	weight int
	tokens int
	// last is the first byte of the token before, apart from line ends and comments.
	last byte
	// unclosed is set once no */ is left, so that the search for one is not repeated.
	unclosed bool
}

// place says where the scanner is, as file:line.
func (s *scanner) place(file string) string {
	return fmt.Sprintf("%s:%d", file, lineAt(s.src, s.at))
}

func (s *scanner) top() *level { return &s.levels[len(s.levels)-1] }

// add makes the innermost level heavier.
func (s *scanner) add(weight int) {
	s.top().weight += weight
	s.weight += weight
}

func (s *scanner) push(l level) {
	s.levels = append(s.levels, l)
	s.weight += nest
}

// pop closes the innermost level, unless it is the file's own.
func (s *scanner) pop() {
	if len(s.levels) > 1 {
		s.weight -= nest + s.top().weight
		s.levels = s.levels[:len(s.levels)-1]
	}
}

// skip passes over text if it comes next, and reports whether it did.
func (s *scanner) skip(text string) bool {
	found := len(s.src)-s.at >= len(text) && string(s.src[s.at:s.at+len(text)]) == text
	if found {
		s.at += len(text)
	}
	return found
}

// while passes over the bytes that match, and returns them.
func (s *scanner) while(matches func(byte) bool) []byte {
	start := s.at
	for s.at < len(s.src) && matches(s.src[s.at]) {
		s.at++
	}
	return s.src[start:s.at]
}

// lower makes an ASCII letter lower-case, and makes no other byte a letter.
func lower(c byte) byte { return c | 0x20 }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// isLetter takes every byte beyond ASCII for a part of a letter.
func isLetter(c byte) bool {
	inAlphabet := lower(c) >= 'a' && lower(c) <= 'z'
	return inAlphabet || c == '_' || c >= 0x80
}

func inName(c byte) bool { return isLetter(c) || isDigit(c) || c == '-' }

func inLine(c byte) bool { return c != '\n' }
