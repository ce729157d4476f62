package funcs

import (
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

func (b Bounds) stringFuncs() table {
	return table{
		"basename":    stringFunc("path", infallible(path.Base)),
		"chomp":       stdlib.ChompFunc,
		"dirname":     stringFunc("path", infallible(path.Dir)),
		"endswith":    predicate("suffix", strings.HasSuffix),
		"format":      b.guarded(stdlib.FormatFunc, cty.String, b.checkFormat),
		"formatdate":  stdlib.FormatDateFunc,
		"formatlist":  b.guarded(stdlib.FormatListFunc, cty.List(cty.String), b.checkFormatList),
		"indent":      b.guarded(stdlib.IndentFunc, cty.String, b.checkIndent),
		"join":        b.guarded(stdlib.JoinFunc, cty.String, b.checkJoin),
		"lower":       stdlib.LowerFunc,
		"regex":       b.guarded(stdlib.RegexFunc, cty.DynamicPseudoType, b.checkMatches(1)),
		"regexall":    b.guarded(stdlib.RegexAllFunc, cty.List(cty.DynamicPseudoType), b.checkMatches(b.Elements+1)),
		"replace":     define(cty.String, b.replace, stringParams("str", "substr", "replace")...),
		"split":       b.guarded(stdlib.SplitFunc, cty.List(cty.String), b.checkSplit),
		"startswith":  predicate("prefix", strings.HasPrefix),
		"strcontains": predicate("substr", strings.Contains),
		"strrev":      stdlib.ReverseFunc,
		"substr":      stdlib.SubstrFunc,
		"timeadd":     stdlib.TimeAddFunc,
		"timecmp":     define(cty.Number, timecmp, stringParams("timestamp_a", "timestamp_b")...),
		"title":       stdlib.TitleFunc,
		"trim":        stdlib.TrimFunc,
		"trimprefix":  stdlib.TrimPrefixFunc,
		"trimspace":   stdlib.TrimSpaceFunc,
		"trimsuffix":  stdlib.TrimSuffixFunc,
		"upper":       stdlib.UpperFunc,
	}
}

// predicate defines a test of one string against a second, whose parameter has that name.
func predicate(second string, test func(string, string) bool) function.Function {
	impl := func(args []cty.Value) (cty.Value, error) {
		return cty.BoolVal(test(args[0].AsString(), args[1].AsString())), nil
	}
	return define(cty.Bool, impl, stringParams("str", second)...)
}

func timecmp(args []cty.Value) (cty.Value, error) {
	var times [2]time.Time
	for i := range times {
		parsed, err := time.Parse(time.RFC3339, args[i].AsString())
		if err != nil {
			return cty.NilVal, function.NewArgErrorf(i, "an RFC 3339 timestamp such as 2024-01-31T12:00:00Z is required")
		}
		times[i] = parsed
	}
	return cty.NumberIntVal(int64(times[0].Compare(times[1]))), nil
}

// IsPattern reports whether replace() reads what it searches for as a regular expression: "/x+/".
func IsPattern(search string) bool {
	return len(search) > 1 && search[0] == '/' && search[len(search)-1] == '/'
}

func (b Bounds) replace(args []cty.Value) (cty.Value, error) {
	text := args[0].AsString()
	search := args[1].AsString()
	replacement := args[2].AsString()
	if IsPattern(search) {
		return b.replaceMatches(text, search[1:len(search)-1], replacement)
	}
	growth := float64(strings.Count(text, search)) * float64(len(replacement)-len(search))
	if err := b.checkBytes(float64(len(text)) + growth); err != nil {
		return cty.NilVal, err
	}
	return cty.StringVal(strings.ReplaceAll(text, search, replacement)), nil
}

func (b Bounds) replaceMatches(text, pattern, replacement string) (cty.Value, error) {
	re, err := regexp.Compile(pattern)
	if err != nil {
		return cty.NilVal, function.NewArgError(1, err)
	}
	if err := b.checkReplacement(re, text, replacement); err != nil {
		return cty.NilVal, err
	}
	return cty.StringVal(re.ReplaceAllString(text, replacement)), nil
}

// checkReplacement counts each reference, such as $1, as long as the whole match, since no
// group is longer. It searches only if a match at every byte would be too much.
func (b Bounds) checkReplacement(re *regexp.Regexp, text, replacement string) error {
	references := float64(strings.Count(replacement, "$"))
	worst := float64(len(text)+1) * (float64(len(replacement)) + references + 1)
	if worst <= float64(b.Bytes) {
		return nil
	}
	total := float64(len(text))
	re.ReplaceAllStringFunc(text, func(match string) string {
		total += float64(len(replacement)) + (references-1)*float64(len(match))
		return ""
	})
	return b.checkBytes(total)
}

// checkMatches bounds the captures of the first limit matches. It searches only if
// a match at every byte would be too much.
func (b Bounds) checkMatches(limit int) func([]cty.Value) error {
	return func(args []cty.Value) error {
		pattern := args[0].AsString()
		text := args[1].AsString()
		worst := float64(strings.Count(pattern, "(")+1) * float64(len(text)+1)
		if worst <= float64(b.Elements) {
			return nil
		}
		re, err := regexp.Compile(pattern)
		if err != nil {
			return function.NewArgError(0, err)
		}
		groups := float64(max(re.NumSubexp(), 1))
		var total size
		for _, match := range re.FindAllStringIndex(text, limit) {
			capture := size{elements: 1, bytes: float64(match[1] - match[0])}
			total = total.plus(capture.times(groups))
		}
		return b.check(total)
	}
}

func (b Bounds) checkSplit(args []cty.Value) error {
	separators := strings.Count(args[1].AsString(), args[0].AsString())
	return b.check(size{elements: float64(separators + 1)})
}

// checkIndent counts one line at least: cty builds the padding even if unused.
func (b Bounds) checkIndent(args []cty.Value) error {
	spaces, err := b.intArg(args, 0)
	if err != nil {
		return err
	}
	if spaces < 0 {
		return function.NewArgErrorf(0, "the number of spaces must not be negative")
	}
	text := args[1].AsString()
	lines := max(strings.Count(text, "\n"), 1)
	return b.checkBytes(float64(len(text)) + float64(spaces)*float64(lines))
}

func (b Bounds) checkJoin(args []cty.Value) error {
	total, err := b.measure(args[1:]...)
	if err != nil {
		return err
	}
	separatorBytes := (total.elements - 1) * float64(len(args[0].AsString()))
	return b.checkBytes(total.bytes + separatorBytes)
}
