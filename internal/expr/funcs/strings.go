package funcs

import (
	"path"
	"regexp"
	"strconv"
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

func predicate(second string, test func(string, string) bool) function.Function {
	return define(cty.Bool, func(args []cty.Value) (cty.Value, error) {
		return cty.BoolVal(test(args[0].AsString(), args[1].AsString())), nil
	}, stringParams("str", second)...)
}

func timecmp(args []cty.Value) (cty.Value, error) {
	var times [2]time.Time
	for i := range times {
		var err error
		if times[i], err = time.Parse(time.RFC3339, args[i].AsString()); err != nil {
			return cty.NilVal, function.NewArgErrorf(i, "an RFC 3339 timestamp such as 2024-01-31T12:00:00Z is required")
		}
	}
	return cty.NumberIntVal(int64(times[0].Compare(times[1]))), nil
}

func (b Bounds) replace(args []cty.Value) (cty.Value, error) {
	s, search, with := args[0].AsString(), args[1].AsString(), args[2].AsString()
	if len(search) < 2 || search[0] != '/' || search[len(search)-1] != '/' {
		growth := float64(strings.Count(s, search)) * float64(len(with)-len(search))
		if err := b.checkBytes(float64(len(s)) + growth); err != nil {
			return cty.NilVal, err
		}
		return cty.StringVal(strings.ReplaceAll(s, search, with)), nil
	}
	re, err := regexp.Compile(search[1 : len(search)-1])
	if err != nil {
		return cty.NilVal, function.NewArgError(1, err)
	}
	// No group is longer than its match, so this bounds each expansion.
	references := float64(strings.Count(with, "$"))
	if b.checkBytes(float64(len(s)+1)*(float64(len(with))+references+1)) != nil {
		total := float64(len(s))
		re.ReplaceAllStringFunc(s, func(match string) string {
			total += float64(len(with)) + (references-1)*float64(len(match))
			return ""
		})
		if err := b.checkBytes(total); err != nil {
			return cty.NilVal, err
		}
	}
	return cty.StringVal(re.ReplaceAllString(s, with)), nil
}

// checkMatches bounds the captures of the first limit matches.
func (b Bounds) checkMatches(limit int) func([]cty.Value) error {
	return func(args []cty.Value) error {
		pattern, s := args[0].AsString(), args[1].AsString()
		if float64(strings.Count(pattern, "(")+1)*float64(len(s)+1) <= float64(b.Elements) {
			return nil
		}
		re, err := regexp.Compile(pattern)
		if err != nil {
			return function.NewArgError(0, err)
		}
		groups := float64(max(re.NumSubexp(), 1))
		var total size
		for _, match := range re.FindAllStringIndex(s, limit) {
			total = total.plus(size{1, float64(match[1] - match[0])}.times(groups))
		}
		return b.check(total)
	}
}

func (b Bounds) checkSplit(args []cty.Value) error {
	return b.check(size{elements: float64(strings.Count(args[1].AsString(), args[0].AsString()) + 1)})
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
	s := args[1].AsString()
	return b.checkBytes(float64(len(s)) + float64(spaces)*float64(max(strings.Count(s, "\n"), 1)))
}

func (b Bounds) checkJoin(args []cty.Value) error {
	total, err := b.measure(args[1:]...)
	if err != nil {
		return err
	}
	return b.checkBytes(total.bytes + (total.elements-1)*float64(len(args[0].AsString())))
}

// formatVerb captures the width, the precision and the argument number.
var formatVerb = regexp.MustCompile(`%%|%[-+# 0]*(\d*)(?:\.(\d*))?(?:\[(\d+)\])?`)

// formatBytes estimates the output of a format, made rows times, where
// argBytes holds each argument's total over all rows.
func (b Bounds) formatBytes(format string, rows float64, argBytes []float64) float64 {
	total, next := float64(len(format))*rows, 0
	for total <= float64(b.Bytes) {
		at := formatVerb.FindStringSubmatchIndex(format)
		if at == nil {
			break
		}
		number := func(group int) float64 {
			if at[2*group] < 0 {
				return 0
			}
			// No digits give zero and too many give infinity; both are right here.
			n, _ := strconv.ParseFloat(format[at[2*group]:at[2*group+1]], 64)
			return n
		}
		if format[at[0]:at[1]] != "%%" {
			if n := number(3); n > 0 {
				next = int(min(n-1, float64(len(argBytes))))
			}
			total += (number(1) + number(2)) * rows
			if next < len(argBytes) {
				total += argBytes[next]
			}
			next++
		}
		format = format[at[1]:]
	}
	return total
}

func (b Bounds) checkFormat(args []cty.Value) error {
	return b.checkFormatRows(args, 1, func(cty.Value) bool { return false })
}

func (b Bounds) checkFormatList(args []cty.Value) error {
	iterated := func(v cty.Value) bool { return isSequence(v.Type()) && !v.IsNull() }
	rows := 1
	for _, arg := range args[1:] {
		if iterated(arg) {
			rows = max(rows, arg.LengthInt())
		}
	}
	return b.checkFormatRows(args, float64(rows), iterated)
}

func (b Bounds) checkFormatRows(args []cty.Value, rows float64, iterated func(cty.Value) bool) error {
	argBytes := make([]float64, len(args)-1)
	for i, arg := range args[1:] {
		s, err := b.measure(arg)
		if err != nil {
			return err
		}
		if !iterated(arg) {
			s = s.times(rows)
		}
		argBytes[i] = s.bytes + s.elements
	}
	return b.checkBytes(b.formatBytes(args[0].AsString(), rows, argBytes))
}

// IsPattern reports whether replace() reads what it searches for as a regular expression: "/x+/".
func IsPattern(search string) bool {
	return len(search) > 1 && search[0] == '/' && search[len(search)-1] == '/'
}
