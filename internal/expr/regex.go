package expr

import (
	"regexp/syntax"
	"strings"
	"unicode/utf8"

	"github.com/stackferry/stackferry/internal/model/value"
)

// regexall answers for text of which only the start is known, if the pattern is
// tied to the start and cannot look further than that.
func regexall(e *Evaluator, args []*value.Value) *value.Value {
	if !text(args[1]) {
		return nil
	}
	pattern := e.Shape(args[0])
	re, err := syntax.Parse(pattern.Text, syntax.Perl)
	if pattern.Kind != value.String || err != nil || re.Op != syntax.OpConcat || re.Sub[0].Op != syntax.OpBeginText {
		return nil
	}
	var start strings.Builder
	for _, part := range parts(args[1]) {
		if !part.Scalar() {
			start.WriteString(part.Prefix())
			break
		}
		start.WriteString(part.Text)
	}
	if n, bounded := reach(re); !bounded || n > utf8.RuneCountInString(start.String()) {
		return nil
	}
	return e.Call("regexall", pattern, value.Str(start.String())).DerivedFrom(args...)
}

// reach returns the most characters that a pattern can look at.
func reach(re *syntax.Regexp) (n int, bounded bool) {
	for _, sub := range re.Sub {
		m, bounded := reach(sub)
		if !bounded {
			return 0, false
		}
		n += m
	}
	switch re.Op {
	case syntax.OpLiteral:
		return len(re.Rune), true
	case syntax.OpCharClass, syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return 1, true
	case syntax.OpRepeat:
		return n * re.Max, re.Max >= 0
	case syntax.OpBeginText, syntax.OpEmptyMatch, syntax.OpConcat, syntax.OpAlternate, syntax.OpCapture, syntax.OpQuest:
		return n, true
	}
	return 0, false
}
