package funcs

import (
	"regexp"
	"strconv"

	"github.com/zclconf/go-cty/cty"
)

// The checks here bound format() and formatlist(), where "%999999999s" is short and its result is not.

// formatVerb finds the start of a verb, up to its letter.
var formatVerb = regexp.MustCompile(`%%|%[-+# 0]*(\d*)(?:\.(\d*))?(?:\[(\d+)\])?`)

// The groups of formatVerb.
const (
	widthGroup = 1 + iota
	precisionGroup
	argumentGroup
)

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

// checkFormatRows bounds a format that is made rows times. An argument that is
// iterated gives one element to each row, and any other is written whole in each.
func (b Bounds) checkFormatRows(args []cty.Value, rows float64, iterated func(cty.Value) bool) error {
	argBytes := make([]float64, len(args)-1)
	for i, arg := range args[1:] {
		written, err := b.measure(arg)
		if err != nil {
			return err
		}
		if !iterated(arg) {
			written = written.times(rows)
		}
		argBytes[i] = written.bytes + written.elements
	}
	return b.checkBytes(b.formatBytes(args[0].AsString(), rows, argBytes))
}

// formatBytes estimates the output of a format, made rows times, where argBytes holds
// each argument's total over all rows. It stops counting once it is past the bounds.
func (b Bounds) formatBytes(format string, rows float64, argBytes []float64) float64 {
	total := float64(len(format)) * rows
	next := 0 // the argument for a verb that names none
	for total <= float64(b.Bytes) {
		match := formatVerb.FindStringSubmatchIndex(format)
		if match == nil {
			break
		}
		if format[match[0]:match[1]] != "%%" {
			if named := capturedNumber(format, match, argumentGroup); named > 0 {
				next = int(min(named-1, float64(len(argBytes))))
			}
			padding := capturedNumber(format, match, widthGroup) + capturedNumber(format, match, precisionGroup)
			total += padding * rows
			if next < len(argBytes) {
				total += argBytes[next]
			}
			next++
		}
		format = format[match[1]:]
	}
	return total
}

// capturedNumber returns the number in one group of a match, or zero.
func capturedNumber(text string, match []int, group int) float64 {
	start, end := match[2*group], match[2*group+1]
	if start == end {
		return 0
	}
	number, _ := strconv.ParseFloat(text[start:end], 64) // too many digits give infinity, which is right here
	return number
}
