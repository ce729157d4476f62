package eval

import (
	"bytes"
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// scrub is the last guard for secrets. It goes over all that the graph holds, and lists
// the source lines that excerpts must not show.
func scrub(g *graph.Graph, s *secrets, sources iter.Seq2[string, []byte]) {
	if s.found == 0 && len(s.lines) == 0 {
		return
	}
	for _, r := range g.All() {
		r.Args = scrubbed(r.Args, s)
		r.DefaultTags = scrubbed(r.DefaultTags, s)
	}
	for i := range g.Outputs {
		g.Outputs[i].Value = scrubbed(g.Outputs[i].Value, s)
	}
	for i := range g.Inputs {
		g.Inputs[i].Args = scrubbed(g.Inputs[i].Args, s)
	}
	for i := range g.Diagnostics {
		g.Diagnostics[i].Message = s.redact(g.Diagnostics[i].Message)
	}
	for file, src := range sources {
		hideMentions(file, src, s)
	}
	g.Hidden = slices.SortedFunc(maps.Keys(s.lines), func(a, b diag.Pos) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
}

// scrubbed returns a value with no text of a secret in it. It takes nil too.
func scrubbed(v *value.Value, s *secrets) *value.Value {
	switch {
	case v == nil:
		return nil
	case v.Kind == value.Opaque:
		return v.Renamed(s.redact(v.Text))
	case v.Kind == value.Param:
		return s.mark(v)
	case v.Kind == value.String && s.holdsText(v):
		return value.NewOpaque("it holds the text of a secret", v).Typed(cty.String).With(value.Secret)
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return scrubbed(item, s) })
}

// hideMentions hides each line of a file on which the text of a secret stands.
func hideMentions(file string, src []byte, s *secrets) {
	number := 0
	for line := range bytes.Lines(src) {
		number++
		if s.texts.Mentions(string(line)) {
			s.lines[diag.Pos{File: file, Line: number}] = true
		}
	}
}
