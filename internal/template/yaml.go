package template

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stackferry/stackferry/internal/model/value"
)

// maxSimpleKey is below the 1,024 characters that YAML allows a key without "? ".
const maxSimpleKey = 1000

// yaml writes v from the current column to the end of its last line. Further
// lines are indented to depth.
func (e *emitter) yaml(v *value.Value, depth int, at place) {
	switch {
	case v.Kind == value.String && fitsBlock(v.Text):
		e.block(v.Text, max(depth, 1))
	case v.Kind == value.String:
		e.line(v.Text)
		e.write("\n")
	case !nests(v):
		e.atom(v)
		e.write("\n")
	case v.Kind == value.List:
		for i, item := range v.Items {
			if i > 0 {
				e.indent(depth)
			}
			e.write("- ")
			e.yaml(item, depth+1, elsewhere)
		}
	default:
		keys, items := at.ordered(v)
		for i, key := range keys {
			if i > 0 {
				e.indent(depth)
			}
			e.key(key, depth)
			if nests(items[i]) {
				e.write("\n")
				e.indent(depth + 1)
			} else {
				e.write(" ")
			}
			e.yaml(items[i], depth+1, at.below(key))
		}
	}
}

func (e *emitter) key(key string, depth int) {
	start := len(e.out)
	e.line(key)
	if len(e.out)-start > maxSimpleKey {
		e.out = slices.Insert(e.out, start, '?', ' ')
		e.write("\n")
		e.indent(depth)
	}
	e.write(":")
}

// line writes text on one line.
func (e *emitter) line(s string) {
	switch {
	case fitsPlain(s):
		e.write(s)
	case strings.ContainsAny(s, `"\`) && fitsLine(s):
		e.write("'" + strings.ReplaceAll(s, "'", "''") + "'")
	default:
		e.quote(s)
	}
}

func fitsLine(s string) bool {
	return utf8.ValidString(s) && !strings.ContainsFunc(s, func(r rune) bool { return !printable(r) })
}

// fitsPlain reports whether text needs no quotes. No number, date or other
// special scalar of either YAML version starts as it requires, but for a few words.
func fitsPlain(s string) bool {
	if s == "" {
		return false
	}
	first, last := s[0], s[len(s)-1]
	if letter := 'a' <= first|0x20 && first|0x20 <= 'z'; !letter && first != '/' && first != '$' {
		return false
	}
	if len(s) <= len("false") {
		switch strings.ToLower(s) {
		case "y", "n", "yes", "no", "on", "off", "true", "false", "null":
			return false
		}
	}
	ascii := true
	for i := 1; i < len(s); i++ {
		if s[i-1] == ':' && s[i] == ' ' || s[i-1] == ' ' && s[i] == '#' {
			return false
		}
		ascii = ascii && ' ' <= s[i] && s[i] <= '~'
	}
	return last != ' ' && last != ':' && (ascii || fitsLine(s))
}

// fitsBlock reports whether text has several lines that a literal block keeps
// exactly. A reader takes the block's indentation from the first.
func fitsBlock(s string) bool {
	return strings.Contains(s, "\n") && s[0] > ' ' && utf8.ValidString(s) &&
		!strings.ContainsFunc(s, func(r rune) bool { return !printable(r) && r != '\n' && r != '\t' })
}

func (e *emitter) block(s string, depth int) {
	body, ended := strings.CutSuffix(s, "\n")
	switch {
	case !ended:
		e.write("|-\n")
	case strings.HasSuffix(body, "\n"):
		e.write("|+\n")
	default:
		e.write("|\n")
	}
	for line := range strings.SplitSeq(body, "\n") {
		if line != "" {
			e.indent(depth)
			e.write(line)
		}
		e.write("\n")
	}
}
