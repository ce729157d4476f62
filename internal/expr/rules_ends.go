package expr

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// The rules here look only at an end of text, which may be known though the
// middle is not: "https://${a.dns}" starts with "http".

// whitespace is what unicode.IsSpace accepts.
const whitespace = " \t\n\v\f\r\u0085\u00a0\u1680" +
	"\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a" +
	"\u2028\u2029\u202f\u205f\u3000"

// An end is the front or the back of text.
type end uint8

const (
	front end = iota
	back
)

// part returns the index of the part that lies so many in from this end.
func (at end) part(parts []*value.Value, inward int) int {
	if at == front {
		return inward
	}
	return len(parts) - 1 - inward
}

func (at end) cut(text, affix string) (rest string, found bool) {
	if at == front {
		return strings.CutPrefix(text, affix)
	}
	return strings.CutSuffix(text, affix)
}

func (at end) trim(text, cutset string) string {
	if at == front {
		return strings.TrimLeft(text, cutset)
	}
	return strings.TrimRight(text, cutset)
}

// has is startswith() and endswith().
func (at end) has(e *Evaluator, args []*value.Value) *value.Value {
	outermost, affix := at.affixOperands(e, args)
	if outermost == nil {
		return nil
	}
	_, found := at.cut(outermost.Text, affix)
	return value.Boolean(found).DerivedFrom(args...)
}

// trimAffix is trimprefix() and trimsuffix().
func (at end) trimAffix(e *Evaluator, args []*value.Value) *value.Value {
	outermost, affix := at.affixOperands(e, args)
	if outermost == nil {
		return nil
	}
	rest, _ := at.cut(outermost.Text, affix)
	parts := slices.Clone(args[0].Parts())
	parts[at.part(parts, 0)] = piece(outermost, rest)
	return value.NewConcat(parts...).ShapedBy(args...)
}

// affixOperands returns the known part at this end of the first argument, and the affix
// that is the second. The part is nil unless it is long enough to tell whether the affix is there.
func (at end) affixOperands(e *Evaluator, args []*value.Value) (outermost *value.Value, affix string) {
	if !pendingText(args[0]) {
		return nil, ""
	}
	parts := args[0].Parts()
	outermost = parts[at.part(parts, 0)]
	wanted := e.Shape(args[1])
	if !wanted.Scalar() || outermost.Kind != value.String || len(outermost.Text) < len(wanted.Text) {
		return nil, ""
	}
	return outermost, wanted.Text
}

func chomp(_ *Evaluator, args []*value.Value) *value.Value { return trimmed(args[0], "", "\r\n") }

func trimspace(_ *Evaluator, args []*value.Value) *value.Value {
	return trimmed(args[0], whitespace, whitespace)
}

// trimmed removes one set of characters from the front of text and another from the back, or returns nil.
func trimmed(text *value.Value, frontSet, backSet string) *value.Value {
	if !pendingText(text) {
		return nil
	}
	parts := slices.Clone(text.Parts())
	if !front.trimParts(parts, frontSet) || !back.trimParts(parts, backSet) {
		return nil
	}
	return value.NewConcat(parts...).ShapedBy(text)
}

// trimParts trims the part at this end in place. It reports false if the trimming
// might go on into a part that is not known.
func (at end) trimParts(parts []*value.Value, cutset string) bool {
	i := at.part(parts, 0)
	if known := parts[i]; known.Kind == value.String {
		parts[i] = piece(known, at.trim(known.Text, cutset))
		if parts[i].Text != "" {
			return true
		}
		i = at.part(parts, 1)
	}
	return cutset == "" || isToken(parts[i])
}
