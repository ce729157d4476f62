package secret

import (
	"slices"
	"sort"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// unknownMark stands, in text that is scanned, for a part that is not known.
const unknownMark = '\x00'

// deepestJoin bounds how far text is taken apart into what it was joined from.
const deepestJoin = 32

// Piece is all or part of one of the values that a text was joined from.
type Piece struct {
	Value *value.Value
	// Start and End are offsets in the value's text, or in that of its default.
	Start, End int
}

// Whole reports whether the piece is all of its value.
func (p Piece) Whole() bool { return p.End-p.Start == len(textOf(p.Value)) }

// Text returns the piece's text.
func (p Piece) Text() string { return textOf(p.Value)[p.Start:p.End] }

// Known reports whether the piece has a text, if only by default.
func (p Piece) Known() bool { return p.Text() != string(unknownMark) }

// AsValue returns the piece as a value.
func (p Piece) AsValue() *value.Value {
	if p.Whole() {
		return p.Value
	}
	origin := &value.Origin{From: []*value.Value{p.Value}, Fragment: true}
	return value.Str(p.Text()).At(origin).ShapedBy(p.Value)
}

// textOf returns the text of a value, with a mark for each part that is not known.
func textOf(v *value.Value) string {
	switch {
	case v.Scalar():
		return v.Text
	case v.Kind == value.Param && v.Default() != nil && v.Default().Scalar():
		return v.Default().Text
	case v.Kind == value.Concat:
		var text strings.Builder
		for _, item := range v.Items {
			text.WriteString(textOf(item))
		}
		return text.String()
	}
	return string(unknownMark)
}

// joined is a text, taken apart into the literals, variables and other values that it was joined from.
type joined struct {
	text  string
	parts []*value.Value
	// ends holds the offset in text at which each part ends.
	ends []int
}

func takeApart(v *value.Value) *joined {
	j := &joined{text: textOf(v)}
	j.add(v, 0, 0)
	return j
}

// add appends the parts of a value that starts at an offset, and returns where it ends.
func (j *joined) add(v *value.Value, offset, depth int) int {
	if parts := joinedFrom(v); parts != nil && depth < deepestJoin {
		for _, part := range parts {
			offset = j.add(part, offset, depth+1)
		}
		return offset
	}
	if length := len(textOf(v)); length > 0 {
		offset += length
		j.parts = append(j.parts, v)
		j.ends = append(j.ends, offset)
	}
	return offset
}

// joinedFrom returns the values whose texts, one after the other, are that of v, or nil.
func joinedFrom(v *value.Value) []*value.Value {
	if v.Kind == value.Concat {
		return v.Items
	}
	if v.Kind != value.String || v.Origin == nil || v.Origin.Fragment {
		return nil
	}
	// An inlined variable stays a text: as a parameter again, it would be one in only some of its uses.
	if slices.ContainsFunc(v.Origin.From, func(from *value.Value) bool { return !from.Scalar() }) {
		return nil
	}
	if len(v.Origin.From) == 1 && v.Origin.From[0].Kind != value.String { // a number that became text
		return nil
	}
	rest := v.Text
	for _, from := range v.Origin.From {
		after, ok := strings.CutPrefix(rest, from.Text)
		if !ok {
			return nil
		}
		rest = after
	}
	if rest != "" {
		return nil
	}
	return v.Origin.From
}

// between returns the pieces that make up a stretch of the text.
func (j *joined) between(start, end int) []Piece {
	var pieces []Piece
	for i := sort.SearchInts(j.ends, start+1); start < end; i++ {
		offset := j.ends[i] - len(textOf(j.parts[i]))
		stop := min(end, j.ends[i])
		pieces = append(pieces, Piece{Value: j.parts[i], Start: start - offset, End: stop - offset})
		start = stop
	}
	return pieces
}

func valuesOf(pieces []Piece) []*value.Value {
	values := make([]*value.Value, len(pieces))
	for i, piece := range pieces {
		values[i] = piece.AsValue()
	}
	return values
}

// isPointer reports whether a value is the name or id of something, as aws_ssm_parameter.db.name and var.secret_arn are.
func isPointer(v *value.Value) bool {
	if v.Is(value.ReadBack) && len(v.Uses) > 0 {
		return points(v.Uses[0].Attribute)
	}
	return v.Kind == value.Param && points(v.Text)
}
