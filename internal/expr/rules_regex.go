package expr

import (
	"regexp/syntax"
	"strings"
	"unicode/utf8"

	"github.com/stackferry/stackferry/internal/model/value"
)

// regexall answers for text of which only the start is known, if the pattern is
// tied to the start and cannot look further than that. Modules tell the name of a
// zone from its id by regexall("^[a-z]{2}-", zone), and a name starts with its region's.
func regexall(e *Evaluator, args []*value.Value) *value.Value {
	if !pendingText(args[1]) {
		return nil
	}
	pattern := e.Shape(args[0])
	if pattern.Kind != value.String {
		return nil
	}
	parsed, err := syntax.Parse(pattern.Text, syntax.Perl)
	if err != nil || !tiedToStart(parsed) {
		return nil
	}
	start := knownStart(args[1])
	characters, bounded := reach(parsed)
	if !bounded || characters > utf8.RuneCountInString(start) {
		return nil
	}
	return e.Call("regexall", pattern, value.Str(start)).DerivedFrom(args...)
}

func tiedToStart(pattern *syntax.Regexp) bool {
	return pattern.Op == syntax.OpConcat && pattern.Sub[0].Op == syntax.OpBeginText
}

// knownStart returns as much as is known of how text starts.
func knownStart(text *value.Value) string {
	var start strings.Builder
	for _, part := range text.Parts() {
		if !part.Scalar() {
			start.WriteString(part.Prefix())
			break
		}
		start.WriteString(part.Text)
	}
	return start.String()
}

// reach returns a bound on the characters that a pattern can look at, if it has one.
func reach(pattern *syntax.Regexp) (characters int, bounded bool) {
	for _, sub := range pattern.Sub {
		inner, bounded := reach(sub)
		if !bounded {
			return 0, false
		}
		characters += inner
	}
	switch pattern.Op {
	case syntax.OpLiteral:
		return len(pattern.Rune), true
	case syntax.OpCharClass, syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return 1, true
	case syntax.OpRepeat:
		return characters * pattern.Max, pattern.Max >= 0
	case syntax.OpBeginText, syntax.OpEmptyMatch, syntax.OpConcat, syntax.OpAlternate, syntax.OpCapture, syntax.OpQuest:
		return characters, true
	}
	return 0, false
}
