package limits

import "bytes"

// code passes over one token of an expression or a body.
func (s *scanner) code() {
	c := s.src[s.at]
	s.at++
	if c == ' ' || c == '\t' {
		return
	}
	previous := s.last
	if c != '\n' && c != '\r' && c != '#' && c != '/' {
		s.last = c
	}
	s.tokens++
	switch {
	case isDigit(c):
		s.number()
	case isLetter(c):
		rest := s.while(inName)
		isFor := c == 'f' && string(rest) == "or"
		if isFor && s.top().kind == '{' && len(s.levels) > 1 {
			s.top().kind = spanning
		}
	default:
		s.punctuation(c, previous)
	}
}

// punctuation passes over the rest of the token that starts with c.
func (s *scanner) punctuation(c, previous byte) {
	switch c {
	case '\r':
	case '\n':
		if s.top().kind == '{' {
			s.endItem()
		}
	case ',':
		s.endItem()
	case '#':
		s.while(inLine)
	case '/':
		s.slash()
	case '"', '(', '{':
		s.push(level{kind: c})
	case '[':
		s.add(link)
		s.push(level{kind: c})
	case ')':
		s.closeBracket('(')
	case ']':
		s.closeBracket('[')
	case '}':
		s.closeBrace()
	case '=', '!', '<', '>':
		s.comparison(c)
	case '-', '?':
		s.add(nest)
	case '*':
		s.star(previous)
	default:
		s.add(link)
	}
}

// endItem forgets the operators of an item, such as an argument, that is over.
func (s *scanner) endItem() { s.add(-s.top().weight) }

// closeBracket counts a bracket that closes nothing as an operator.
func (s *scanner) closeBracket(opening byte) {
	if s.top().kind == opening {
		s.pop()
	} else {
		s.add(link)
	}
}

// closeBrace also closes the brackets that were left open inside the brace.
func (s *scanner) closeBrace() {
	for s.top().kind == '(' || s.top().kind == '[' {
		s.pop()
	}
	s.pop()
}

// slash passes over a comment or a division.
func (s *scanner) slash() {
	switch {
	case s.skip("/"):
		s.while(inLine)
	case !s.unclosed && s.skip("*"):
		const closing = "*/"
		end := bytes.Index(s.src[s.at:], []byte(closing))
		if end < 0 {
			s.unclosed = true
			return
		}
		s.at += end + len(closing)
	default:
		s.add(link)
	}
}

// comparison passes over a comparison, or over what starts like one: =, =>, ! or <<.
func (s *scanner) comparison(c byte) {
	switch {
	case c == '<' && s.skip("<"):
		s.openHeredoc()
	case s.skip("="), c == '=' && s.skip(">"):
		s.add(link)
	case c == '=':
		s.endItem()
	case c == '!':
		s.add(nest)
	default:
		s.add(link)
	}
}

// star passes over a multiplication or a splat. A splat holds the rest of its
// chain, so its weight goes to the level around the bracket, which outlasts it.
func (s *scanner) star(previous byte) {
	if previous != '[' && previous != '.' {
		s.add(link)
		return
	}
	s.levels[max(len(s.levels)-2, 0)].weight += nest
	s.weight += nest
}

// openHeredoc follows a <<. It opens a level only if a marker and a line end come next.
func (s *scanner) openHeredoc() {
	s.skip("-")
	start := s.at
	marker := s.while(inName)
	isMarker := len(marker) > 0 && isLetter(marker[0])
	endsLine := s.skip("\n") || s.skip("\r\n")
	if !isMarker || !endsLine {
		s.at = start
		return
	}
	s.push(level{kind: heredoc, marker: marker})
	s.closeHeredoc()
}

// number passes over the rest of a number, so that what follows its exponent is not taken for a name.
func (s *scanner) number() {
	for {
		s.while(func(c byte) bool { return isDigit(c) || c == '.' })
		length := exponentStart(s.src[s.at:])
		if length == 0 {
			return
		}
		s.at += length
	}
}

// exponentStart returns the length of an e, e+ or e- that a digit follows, or zero.
func exponentStart(text []byte) int {
	if len(text) < 2 || lower(text[0]) != 'e' {
		return 0
	}
	length := 1
	signed := text[1] == '+' || text[1] == '-'
	if signed && len(text) > 2 {
		length++
	}
	if !isDigit(text[length]) {
		return 0
	}
	return length
}
