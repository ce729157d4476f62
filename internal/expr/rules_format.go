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
// With no verb, the argument is a part of the format itself.
type lastResort func(e *Evaluator, verb string, arg *value.Value) *value.Value

// formatted is format with a last resort, which may be nil.
func formatted(e *Evaluator, args []*value.Value, resort lastResort) *value.Value {
	if len(args) == 0 {
		return nil
	}
	spec := e.Shape(args[0])
	if spec.Kind != value.String && spec.Kind != value.Concat {
		return nil
	}
	f := formatting{e: e, args: args, resort: resort, next: 1}
	for _, part := range spec.Parts() {
		if !f.add(part) {
			return nil
		}
	}
	if f.highest != len(args)-1 {
		return nil
	}
	if spec.Kind == value.Concat {
		return e.Concat(f.parts...).ShapedBy(spec)
	}
	return e.Concat(f.parts...)
}

// formatting is one call of format(). Its methods report false if the result is not known.
type formatting struct {
	e      *Evaluator
	args   []*value.Value
	resort lastResort
	parts  []*value.Value
	// next is the argument for a verb that names none, and highest the last of those that were used.
	next, highest int
}

// add takes the next part of the format. Of text that is not known, only a fact about the deployment is sure to hold no verb.
func (f *formatting) add(part *value.Value) bool {
	if part.Kind == value.Pseudo {
		f.parts = append(f.parts, part)
		return true
	}
	part = f.e.Shape(part)
	if part.Scalar() {
		return f.addKnown(part)
	}
	if f.resort == nil {
		return false
	}
	f.parts = append(f.parts, f.resort(f.e, "", part))
	return true
}

func (f *formatting) addKnown(spec *value.Value) bool {
	done := 0 // the bytes of spec that have been read
	for _, match := range verbPattern.FindAllStringSubmatchIndex(spec.Text, -1) {
		v := readVerb(spec.Text, match)
		before := spec.Text[done:v.start]
		if strings.Contains(before, "%") {
			return false
		}
		f.parts = append(f.parts, piece(spec, before))
		done = v.end
		if v.letter == "%" {
			f.parts = append(f.parts, value.Str("%"))
			continue
		}
		if v.argument != "" {
			f.next, _ = strconv.Atoi(v.argument) // too many digits give a number that is out of range too
		}
		if f.next < 1 || f.next >= len(f.args) {
			return false
		}
		f.parts = v.appendFormatted(f.e, f.parts, f.args[f.next], f.resort)
		if f.parts == nil {
			return false
		}
		f.highest = max(f.highest, f.next)
		f.next++
	}
	rest := spec.Text[done:]
	f.parts = append(f.parts, piece(spec, rest))
	return !strings.Contains(rest, "%")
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
