package secret

import (
	"strings"
	"unicode"

	"github.com/stackferry/stackferry/internal/model/value"
)

// mostTrivialDigits is the length of an index, a count or a size, which is too short for a PIN.
const mostTrivialDigits = 3

// IsTrivial reports whether text holds nothing but punctuation and a few digits.
func IsTrivial(text string) bool {
	digits := 0
	for _, r := range text {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	return digits <= mostTrivialDigits && !strings.ContainsFunc(text, unicode.IsLetter)
}

// Source returns the literal or variable whose text a value has, or nil if the text is computed.
func Source(v *value.Value) *value.Value {
	text := v.Defaults().Text
	for v.Kind == value.String && len(MadeFrom(v)) == 1 && MadeFrom(v)[0].Defaults().Text == text {
		v = MadeFrom(v)[0]
	}
	if v.Kind == value.Param || (v.Origin != nil && v.Origin.Site != nil) {
		return v
	}
	return nil
}

// ReplaceSources returns known text with what replace makes of each piece that has a Source,
// as "db-" has in "db-${count.index}". It returns nil if there is no such piece, or if
// the rest holds more than short numbers and punctuation, as that of upper("db") does.
func ReplaceSources(v *value.Value, replace func(piece *value.Value) *value.Value) *value.Value {
	var c sourceCutter
	if !c.add(v, 0) || len(c.sources) == 0 {
		return nil
	}
	for _, i := range c.sources {
		c.pieces[i] = replace(c.pieces[i])
	}
	return value.NewConcat(c.pieces...).ShapedBy(v)
}

// sourceCutter cuts a text into pieces. sources holds the indexes of those that have a Source.
type sourceCutter struct {
	pieces  []*value.Value
	sources []int
}

// add appends the pieces of a text. It reports whether each operand stands in the text as it is.
func (c *sourceCutter) add(v *value.Value, depth int) bool {
	if source := Source(v); source != nil {
		c.sources = append(c.sources, len(c.pieces))
		c.pieces = append(c.pieces, v)
		// In "${lower(var.env)}-db", another value of the variable need not stand as it is.
		return depth == 0 || source == v || source.Kind != value.Param
	}
	if depth == deepestJoin || (v.Kind != value.String && v.Kind != value.Concat) {
		return false
	}
	rest := v.Defaults().Text
	for _, operand := range operandsOf(v) {
		if isGlue(operand) {
			continue
		}
		text := operand.Defaults().Text
		before, after, found := strings.Cut(rest, text)
		if text == "" || !found || !c.addGlue(before) || !c.add(operand, depth+1) {
			return false
		}
		rest = after
	}
	return c.addGlue(rest)
}

// isGlue is true of a number and of punctuation. It is not of a variable, whose value may change.
func isGlue(v *value.Value) bool {
	return v.Kind == value.Number || (v.Kind == value.String && !strings.ContainsFunc(v.Text, IsLetterOrDigit))
}

// addGlue appends text that comes from no source. It reports whether that may be shown.
func (c *sourceCutter) addGlue(text string) bool {
	c.pieces = append(c.pieces, value.Str(text))
	return IsTrivial(text)
}

// operandsOf lists what text was made from, with the elements of a list in its place, as join takes them.
func operandsOf(v *value.Value) []*value.Value {
	var operands []*value.Value
	for _, from := range MadeFrom(v) {
		if from.Kind == value.List {
			operands = append(operands, from.Items...)
		} else {
			operands = append(operands, from)
		}
	}
	return operands
}
