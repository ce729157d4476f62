package expr

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// verbPattern captures the options, the argument's number and the letter.
var verbPattern = regexp.MustCompile(`%([-+# 0]*\d*(?:\.\d*)?)(?:\[(\d+)\])?([a-zA-Z%])`)

// A verb is one directive of a format, such as %-5[2]s.
type verb struct {
	// start and end are its offsets in the format.
	start, end int
	// options holds the flags, the width and the precision: "-5".
	options string
	// argument is the number in brackets, or "".
	argument string
	letter   string
}

// readVerb takes apart a match of verbPattern.
func readVerb(spec string, match []int) verb {
	group := func(n int) string {
		if match[2*n] < 0 {
			return ""
		}
		return spec[match[2*n]:match[2*n+1]]
	}
	return verb{
		start:    match[0],
		end:      match[1],
		options:  group(1),
		argument: group(2),
		letter:   group(3),
	}
}

// format turns format("%s-%02d", a.id, 1) into "${a.id}-01". It gives up on a format
// that is malformed, or does not fit the number of arguments.
func format(e *Evaluator, args []*value.Value) *value.Value { return formatted(e, args, nil) }

// lastResort gives what a verb makes of an argument that no template can format, or nil.
type lastResort func(e *Evaluator, verb string, arg *value.Value) *value.Value

// formatted is format with a last resort, which may be nil.
func formatted(e *Evaluator, args []*value.Value, resort lastResort) *value.Value {
	if len(args) == 0 {
		return nil
	}
	spec := e.Shape(args[0])
	if spec.Kind != value.String {
		return nil
	}
	var parts []*value.Value
	done := 0    // the bytes of spec that have been read
	next := 1    // the argument for a verb that names none
	highest := 0 // the last of the arguments that were used
	for _, match := range verbPattern.FindAllStringSubmatchIndex(spec.Text, -1) {
		v := readVerb(spec.Text, match)
		before := spec.Text[done:v.start]
		if strings.Contains(before, "%") {
			return nil
		}
		parts = append(parts, piece(spec, before))
		done = v.end
		if v.letter == "%" {
			parts = append(parts, value.Str("%"))
			continue
		}
		if v.argument != "" {
			next, _ = strconv.Atoi(v.argument) // too many digits give a number that is out of range too
		}
		if next < 1 || next >= len(args) {
			return nil
		}
		parts = v.appendFormatted(e, parts, args[next], resort)
		if parts == nil {
			return nil
		}
		highest = max(highest, next)
		next++
	}
	rest := spec.Text[done:]
	if highest != len(args)-1 || strings.Contains(rest, "%") {
		return nil
	}
	return e.Concat(append(parts, piece(spec, rest))...)
}

// appendFormatted adds what the verb makes of an argument to parts. It returns nil if that is not known.
func (v verb) appendFormatted(e *Evaluator, parts []*value.Value, arg *value.Value, resort lastResort) []*value.Value {
	if v.options == "" && arg.Pending() && arg.MaybeScalar() {
		switch {
		case v.letter == "s", v.letter == "v" && arg.Type != cty.Number: // %v may write a number with an exponent
			return append(parts, arg)
		case v.letter == "q" && isToken(arg):
			return append(parts, value.Str(`"`), arg, value.Str(`"`))
		}
	}
	alone := "%" + v.options + v.letter
	if known, ok := e.Known(arg); ok {
		return append(parts, e.Call("format", value.Str(alone), known))
	}
	if resort == nil {
		return nil
	}
	if text := resort(e, alone, arg); text != nil {
		return append(parts, text)
	}
	return nil
}

// formatlist calls format() for each position in those of its arguments that are lists.
func formatlist(e *Evaluator, args []*value.Value) *value.Value {
	args = slices.Clone(args)
	var lists []*value.Value
	for i, arg := range args {
		if arg.PendingList() {
			arg = e.Shape(arg)
			args[i] = arg
		}
		if arg.Pending() && !arg.TypeOf().IsPrimitiveType() { // it may be a list, of any length
			return nil
		}
		if arg.Kind != value.List {
			continue
		}
		if len(lists) > 0 && !linedUp(lists[0], arg) {
			return nil
		}
		lists = append(lists, arg)
	}

	count := 1
	if len(lists) > 0 {
		count = len(lists[0].Items)
	}
	rows := make([]*value.Value, count)
	for i := range rows {
		rows[i] = e.Call("format", argumentsAt(args, i)...)
		if rows[i].Is(value.Invalid) {
			return rows[i]
		}
	}
	return keepOrder(value.NewList(rows...), lists...).Typed(textList).ShapedBy(lists...)
}

// linedUp reports whether it is known which element of one list goes with which of another.
func linedUp(a, b *value.Value) bool {
	return len(a.Items) == len(b.Items) && !a.Is(value.Unordered) && !b.Is(value.Unordered)
}

// argumentsAt returns the arguments with one element in place of each list.
func argumentsAt(args []*value.Value, position int) []*value.Value {
	row := slices.Clone(args)
	for i, arg := range row {
		if arg.Kind == value.List {
			row[i] = arg.Items[position]
		}
	}
	return row
}
