package expr

import (
	"fmt"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

// A pattern is a regular expression that finds the same match in Terraform's engine and in one
// that backtracks, as a helper's does. Engines read \d, \b, $ or (?i) in different ways, so
// it is spelled again from its parsed form, with none of those but $, for the very end of the text.
type pattern struct{ *syntax.Regexp }

const (
	allGroups = -1
	// maxPatternBytes bounds the source of a pattern that is sent to a helper.
	maxPatternBytes = 1024
)

// readPattern returns nil if the source does not parse, or the engines may disagree on it.
func readPattern(source string) *pattern {
	if len(source) > maxPatternBytes {
		return nil
	}
	parsed, err := syntax.Parse(source, syntax.Perl)
	if err != nil || !portable(parsed) {
		return nil
	}
	names := slices.DeleteFunc(parsed.CapNames(), func(name string) bool { return name == "" })
	slices.Sort(names)
	startsWithDigit := len(names) > 0 && names[0][0] <= '9'
	if startsWithDigit || len(slices.Compact(slices.Clone(names))) < len(names) {
		return nil
	}
	return &pattern{parsed}
}

func portable(re *syntax.Regexp) bool {
	switch re.Op {
	case syntax.OpBeginLine, syntax.OpEndLine, syntax.OpWordBoundary, syntax.OpNoWordBoundary, syntax.OpNoMatch:
		return false
	case syntax.OpLiteral, syntax.OpCharClass:
		beyondASCII := func(c rune) bool { return c > unicode.MaxASCII && c != unicode.MaxRune }
		return len(re.Rune) > 0 && !slices.ContainsFunc(re.Rune, beyondASCII) && !foldsBeyondASCII(re)
	case syntax.OpStar, syntax.OpPlus, syntax.OpRepeat:
		// The engines differ on what a repeated group keeps, and on a turn that matches nothing.
		if re.MaxCap() > 0 || matchesNothing(re.Sub[0]) {
			return false
		}
	case syntax.OpQuest:
		if matchesNothing(re.Sub[0]) {
			return false
		}
	}
	return !slices.ContainsFunc(re.Sub, func(sub *syntax.Regexp) bool { return !portable(sub) })
}

// foldsBeyondASCII reports whether a literal ignores the case of K or S, which Unicode has a third form of.
func foldsBeyondASCII(re *syntax.Regexp) bool {
	return re.Op == syntax.OpLiteral && re.Flags&syntax.FoldCase != 0 && strings.ContainsAny(string(re.Rune), "KkSs")
}

// matchesNothing reports whether an expression can match without taking a character.
func matchesNothing(re *syntax.Regexp) bool {
	switch re.Op {
	case syntax.OpLiteral, syntax.OpCharClass, syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return false
	case syntax.OpAlternate, syntax.OpCapture, syntax.OpPlus:
		return slices.ContainsFunc(re.Sub, matchesNothing)
	case syntax.OpConcat:
		return !slices.ContainsFunc(re.Sub, func(sub *syntax.Regexp) bool { return !matchesNothing(sub) })
	case syntax.OpRepeat:
		return re.Min == 0 || matchesNothing(re.Sub[0])
	}
	return true
}

// spell writes the pattern so that one group captures, or all do.
func (p pattern) spell(group int) string {
	var subs []string
	for _, sub := range p.Sub {
		subs = append(subs, pattern{sub}.spell(group))
	}
	switch p.Op {
	case syntax.OpLiteral:
		return p.literal()
	case syntax.OpCharClass:
		return spellClass(p.Rune)
	case syntax.OpAnyCharNotNL:
		return "."
	case syntax.OpAnyChar:
		return "(?s:.)"
	case syntax.OpBeginText:
		return "^"
	case syntax.OpEndText:
		return "$"
	case syntax.OpAlternate:
		return "(?:" + strings.Join(subs, "|") + ")"
	case syntax.OpCapture:
		return p.opening(group) + subs[0] + ")"
	case syntax.OpStar, syntax.OpPlus, syntax.OpQuest, syntax.OpRepeat:
		return p.repetition(subs[0])
	}
	return strings.Join(subs, "")
}

func (p pattern) literal() string {
	var text strings.Builder
	for _, c := range p.Rune {
		if p.Flags&syntax.FoldCase != 0 && unicode.IsLetter(c) {
			fmt.Fprintf(&text, "[%c%c]", unicode.ToUpper(c), unicode.ToLower(c))
		} else {
			text.WriteString(spellCharacter(c))
		}
	}
	return text.String()
}

func (p pattern) opening(group int) string {
	switch {
	case group == allGroups && p.Name != "":
		return "(?P<" + p.Name + ">"
	case group == allGroups || group == p.Cap:
		return "("
	}
	return "(?:"
}

func (p pattern) repetition(repeated string) string {
	sub := p.Sub[0]
	isAtom := sub.Op == syntax.OpCharClass || sub.Op == syntax.OpAnyCharNotNL || sub.Op == syntax.OpCapture
	if !isAtom {
		repeated = "(?:" + repeated + ")"
	}
	switch {
	case p.Op == syntax.OpStar:
		repeated += "*"
	case p.Op == syntax.OpPlus:
		repeated += "+"
	case p.Op == syntax.OpQuest:
		repeated += "?"
	case p.Max < 0:
		repeated += fmt.Sprintf("{%d,}", p.Min)
	default:
		repeated += fmt.Sprintf("{%d,%d}", p.Min, p.Max)
	}
	if p.Flags&syntax.NonGreedy != 0 {
		repeated += "?"
	}
	return repeated
}

// spellClass writes ranges, each a first and a last character. A class that reaches to the
// last character of all is written as what it leaves out.
func spellClass(ranges []rune) string {
	opening := "["
	if ranges[len(ranges)-1] == unicode.MaxRune {
		opening = "[^"
		ranges = gaps(ranges)
	}
	if len(ranges) == 0 {
		return "(?s:.)"
	}
	text := opening
	for pair := range slices.Chunk(ranges, 2) {
		text += spellCharacter(pair[0])
		if pair[1] != pair[0] {
			text += "-" + spellCharacter(pair[1])
		}
	}
	return text + "]"
}

func gaps(ranges []rune) []rune {
	var missing []rune
	var next rune
	for pair := range slices.Chunk(ranges, 2) {
		if pair[0] > next {
			missing = append(missing, next, pair[0]-1)
		}
		next = pair[1] + 1
	}
	return missing
}

func spellCharacter(c rune) string {
	switch {
	case unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune("_:/@=,", c):
		return string(c)
	case strings.ContainsRune(".-*+?()", c):
		return `\` + string(c)
	}
	return fmt.Sprintf(`\x%02x`, c)
}
