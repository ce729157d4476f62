package expr

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

const whitespace = " \t\n\v\f\r\u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000"

// parts returns the pieces of text that is not known yet.
func parts(v *value.Value) []*value.Value {
	if v.Kind == value.Concat {
		return v.Items
	}
	return []*value.Value{v}
}

// token reports whether a value is an id, an ARN or the like: never empty, on
// one line, with no space at either end and nothing that needs escaping.
func token(v *value.Value) bool {
	return v.Kind == value.Pseudo || v.Kind == value.Ref && v.Is(value.NotEmpty)
}

// text reports whether a value is text that stays unknown whatever is folded.
func text(v *value.Value) bool {
	return !v.Inlinable() && v.MaybeScalar() && v.Kind != value.Opaque
}

// piece returns part of known text, with the whole as its origin.
func piece(of *value.Value, s string) *value.Value {
	return value.Str(s).At(&value.Origin{From: []*value.Value{of}, Fragment: true}).ShapedBy(of)
}

func join(e *Evaluator, args []*value.Value) *value.Value { return e.join(args[0], args[1]) }

func (e *Evaluator) join(sep, list *value.Value) *value.Value {
	if list.Pending() && list.Kind != value.Opaque && !list.IsSet() && !list.Type.IsPrimitiveType() {
		if sep = e.Shape(sep); sep.Scalar() && (list.Type.Equals(cty.List(cty.String)) || !list.Inlinable()) {
			return value.NewCall(value.OpJoin, sep, list)
		}
	}
	if list = e.Shape(list); list.Kind != value.List || list.Is(value.Unordered) {
		return Unknown("join()", list, sep).Typed(cty.String)
	}
	texts := make([]*value.Value, 0, 2*len(list.Items))
	for i, item := range list.Items {
		if i > 0 {
			texts = append(texts, sep)
		}
		texts = append(texts, item)
	}
	return e.Concat(texts...).ShapedBy(list)
}

func split(e *Evaluator, args []*value.Value) *value.Value {
	if sep := e.Shape(args[0]); sep.Kind == value.String && sep.Text != "" && text(args[1]) {
		return value.NewCall(value.OpSplit, sep, e.Concat(args[1]))
	}
	return nil
}

func replace(e *Evaluator, args []*value.Value) *value.Value {
	if !text(args[0]) && !text(args[2]) {
		return nil
	}
	old, with := e.Shape(args[1]), e.Shape(args[2])
	pattern := len(old.Text) > 1 && old.Text[0] == '/' && old.Text[len(old.Text)-1] == '/'
	if old.Kind != value.String || old.Text == "" || pattern {
		return nil
	}
	if !with.Scalar() {
		if whole := e.Shape(args[0]); whole.Scalar() && with.Is(value.NotNull) {
			return e.join(with, e.Call("split", old, whole))
		}
		return nil
	}
	for _, p := range parts(args[0]) {
		e.CheckSize(strings.Count(p.Text, old.Text) * len(with.Text))
	}
	return value.NewCall(value.OpJoin, piece(with, with.Text), value.NewCall(value.OpSplit, old, e.Concat(args[0])))
}

func trimmer(left, right string) Func {
	return func(_ *Evaluator, args []*value.Value) *value.Value {
		if !text(args[0]) {
			return nil
		}
		ps := slices.Clone(parts(args[0]))
		trim := func(i, inward int, cut func(string, string) string, cutset string) bool {
			if ps[i].Kind == value.String {
				if ps[i] = piece(ps[i], cut(ps[i].Text, cutset)); ps[i].Text != "" {
					return true
				}
				i += inward
			}
			return cutset == "" || token(ps[i])
		}
		if !trim(0, 1, strings.TrimLeft, left) || !trim(len(ps)-1, -1, strings.TrimRight, right) {
			return nil
		}
		return value.NewConcat(ps...).ShapedBy(args[0])
	}
}

// affix compares known text with one end of text that is not known. It returns
// the index of the part at that end, or -1 if that part is too short to tell.
func (e *Evaluator) affix(args []*value.Value, suffix bool) (index int, rest string, found bool) {
	if !text(args[0]) {
		return -1, "", false
	}
	ps, want, cut := parts(args[0]), e.Shape(args[1]), strings.CutPrefix
	if suffix {
		index, cut = len(ps)-1, strings.CutSuffix
	}
	if !want.Scalar() || ps[index].Kind != value.String || len(ps[index].Text) < len(want.Text) {
		return -1, "", false
	}
	rest, found = cut(ps[index].Text, want.Text)
	return index, rest, found
}

func affixTest(suffix bool) Func {
	return func(e *Evaluator, args []*value.Value) *value.Value {
		if i, _, found := e.affix(args, suffix); i >= 0 {
			return value.Boolean(found).DerivedFrom(args...)
		}
		return nil
	}
}

func affixTrim(suffix bool) Func {
	return func(e *Evaluator, args []*value.Value) *value.Value {
		i, rest, _ := e.affix(args, suffix)
		if i < 0 {
			return nil
		}
		ps := slices.Clone(parts(args[0]))
		ps[i] = piece(ps[i], rest)
		return value.NewConcat(ps...).ShapedBy(args...)
	}
}

var startswith, endswith, trimprefix, trimsuffix = affixTest(false), affixTest(true), affixTrim(false), affixTrim(true)

func indent(e *Evaluator, args []*value.Value) *value.Value {
	n, ok := e.integer(args[0])
	if !ok || n < 0 || n > 1024 || !text(args[1]) {
		return nil
	}
	newline := "\n" + strings.Repeat(" ", n)
	ps, size := slices.Clone(parts(args[1])), 0
	for i, p := range ps {
		if p = e.Shape(p); p.Scalar() {
			size += len(p.Text) + strings.Count(p.Text, "\n")*n
			e.CheckSize(size)
			ps[i] = piece(p, strings.ReplaceAll(p.Text, "\n", newline))
		} else if !token(p) {
			ps[i] = value.NewCall(value.OpJoin, value.Str(newline), value.NewCall(value.OpSplit, value.Str("\n"), p))
		}
	}
	e.hold(size)
	return value.NewConcat(ps...).ShapedBy(args...)
}

var verb = regexp.MustCompile(`%([-+# 0]*\d*(?:\.\d*)?)(?:\[(\d+)\])?([a-zA-Z%])`)

func format(e *Evaluator, args []*value.Value) *value.Value {
	spec := e.Shape(args[0])
	if spec.Kind != value.String {
		return nil
	}
	var out []*value.Value
	at, next, highest := 0, 1, 0
	for _, m := range verb.FindAllStringSubmatchIndex(spec.Text, -1) {
		before, flags, letter := spec.Text[at:m[0]], spec.Text[m[2]:m[3]], spec.Text[m[6]:m[7]]
		if strings.Contains(before, "%") {
			return nil
		}
		out, at = append(out, piece(spec, before)), m[1]
		if letter == "%" {
			out = append(out, value.Str("%"))
			continue
		}
		if m[4] >= 0 {
			next, _ = strconv.Atoi(spec.Text[m[4]:m[5]])
		}
		if next < 1 || next >= len(args) {
			return nil
		}
		arg := args[next]
		highest, next = max(highest, next), next+1
		plain := flags == "" && arg.Pending() && arg.MaybeScalar()
		switch {
		case plain && (letter == "s" || letter == "v" && arg.Type != cty.Number):
			out = append(out, arg)
		case plain && letter == "q" && token(arg):
			out = append(out, value.Str(`"`), arg, value.Str(`"`))
		case arg.Inlinable():
			known, _ := e.Known(arg)
			out = append(out, e.Call("format", value.Str("%"+flags+letter), known))
		default:
			return nil
		}
	}
	if highest != len(args)-1 || strings.Contains(spec.Text[at:], "%") {
		return nil
	}
	return e.Concat(append(out, piece(spec, spec.Text[at:]))...)
}

func formatlist(e *Evaluator, args []*value.Value) *value.Value {
	args = slices.Clone(args)
	var lists []*value.Value
	for i, arg := range args {
		if arg.PendingList() {
			args[i] = e.Shape(arg)
		}
		switch arg = args[i]; {
		case arg.Kind == value.List && (len(lists) == 0 || len(arg.Items) == len(lists[0].Items) && !arg.Is(value.Unordered) && !lists[0].Is(value.Unordered)):
			lists = append(lists, arg)
		case arg.Kind == value.List || arg.Pending() && !arg.TypeOf().IsPrimitiveType():
			return nil
		}
	}
	rows := make([]*value.Value, 1)
	if len(lists) > 0 {
		rows = make([]*value.Value, len(lists[0].Items))
	}
	for r := range rows {
		row := slices.Clone(args)
		for i, arg := range row {
			if arg.Kind == value.List {
				row[i] = arg.Items[r]
			}
		}
		if rows[r] = e.Call("format", row...); rows[r].Is(value.Invalid) {
			return rows[r]
		}
	}
	return keepOrder(value.NewList(rows...), lists...).Typed(cty.List(cty.String)).ShapedBy(lists...)
}
