package limits

import "bytes"

// What a piece of a template adds to the count of tokens, with the text before it.
const (
	quoteTokens         = 2
	interpolationTokens = 2
	directiveTokens     = 3
)

func isPlainText(c byte) bool { return c != '$' && c != '%' && c != '"' && c != '\\' && c != '\n' }

// text passes over a piece of a string, heredoc or template.
func (s *scanner) text() {
	s.while(isPlainText)
	switch kind := s.top().kind; {
	case s.skip("$${"), s.skip("%%{"):
		s.tokens++
	case s.skip("${"):
		s.tokens += interpolationTokens
		s.push(level{kind: spanning})
	case s.skip("%{"):
		s.directive()
	case kind == quoted && s.skip(`"`):
		s.tokens += quoteTokens
		s.pop()
	case kind == quoted && s.skip(`\`):
		s.escape()
	case s.skip("\n"):
		s.tokens++
		if kind == heredoc {
			s.closeHeredoc()
		}
	case s.skip("$"), s.skip("%"):
		s.tokens++
	default:
		s.at++
	}
}

// directive follows a %{. Whatever is not plainly an end or an else may open a level.
func (s *scanner) directive() {
	s.skip("~")
	s.while(func(c byte) bool { return c <= ' ' })
	switch string(s.while(inName)) {
	case "endif", "endfor":
		s.add(-min(nest, s.top().weight))
	case "else":
	default:
		s.add(nest)
	}
	s.tokens += directiveTokens
	s.push(level{kind: spanning})
}

// escape follows a backslash, and passes over a character that would otherwise mean something.
func (s *scanner) escape() {
	if s.at == len(s.src) {
		return
	}
	switch s.src[s.at] {
	case '\\', '"', '$', '%':
		s.at++
	}
}

// closeHeredoc passes over the line that starts here, if it closes the heredoc.
func (s *scanner) closeHeredoc() {
	start := s.at
	line := s.while(inLine)
	if bytes.Equal(bytes.TrimSpace(line), s.top().marker) {
		s.pop()
	} else {
		s.at = start
	}
}
