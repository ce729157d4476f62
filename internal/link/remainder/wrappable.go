package remainder

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/dag"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

// wrappable returns the pieces that a nested template can hold. No value passes between one
// of those and a remainder, as only text can pass, and in clear. So what a forbidden piece
// reads, or is read by, goes with it.
func (l *Layout) wrappable() map[*graph.Piece]bool {
	all := l.root.Graph.Remainder
	neighbours := map[*graph.Piece][]*graph.Piece{}
	reasons := map[*graph.Piece]string{}
	var forbidden []*graph.Piece
	for _, p := range all.Pieces {
		for _, other := range l.piecesNeededBy(p) {
			neighbours[other] = append(neighbours[other], p)
			if all.Keeps && l.leadsToSingle(other) {
				neighbours[p] = append(neighbours[p], other)
			}
		}
		reasons[p] = l.obstacleTo(p)
		if reasons[p] != "" {
			forbidden = append(forbidden, p)
		}
	}
	next := func(p *graph.Piece) []*graph.Piece {
		for _, other := range neighbours[p] {
			if reasons[other] == "" {
				reasons[other] = reasons[p]
			}
		}
		return neighbours[p]
	}
	for p := range dag.BreadthFirst(forbidden, next) {
		if l.isSingle(p) && !p.Chosen && !all.Keeps {
			l.refuse(p, reasons[p])
		}
	}
	wrapped := map[*graph.Piece]bool{}
	for _, p := range all.Pieces {
		if l.isSingle(p) && reasons[p] == "" {
			wrapped[p] = true
		}
	}
	return wrapped
}

func (l *Layout) piecesNeededBy(p *graph.Piece) []*graph.Piece {
	var needed []*graph.Piece
	for _, token := range p.Code {
		if other := l.pieces[token.Text]; other != nil && (token.Kind == graph.OfPiece || token.Kind == graph.Needs) {
			needed = append(needed, other)
		}
	}
	return needed
}

// leadsToSingle reports whether a piece lies in one root only, or needs one that does. Any other is just copied.
func (l *Layout) leadsToSingle(p *graph.Piece) bool {
	leads, known := l.leads[p]
	if !known {
		l.leads[p] = false // a cycle is Terraform's to report
		leads = l.isSingle(p) || slices.ContainsFunc(l.piecesNeededBy(p), l.leadsToSingle)
		l.leads[p] = leads
	}
	return leads
}

// obstacleTo says why a piece itself cannot be in a nested template, or returns "".
func (l *Layout) obstacleTo(p *graph.Piece) string {
	switch {
	case p.Kind == graph.GroupPiece:
		return ""
	case p.Chosen:
		return "--leave names " + p.Address
	case l.root.Graph.Remainder.Refused[p.Address] != "":
		return l.root.Graph.Remainder.Refused[p.Address]
	case p.Has(graph.Fault) != nil:
		return p.Has(graph.Fault).Text
	case p.Kind == graph.OutputPiece && p.Secret:
		return secretsStayInside
	case p.Kind == graph.VariablePiece:
		return l.obstacleToVariable(p)
	}
	alone := &graph.Keeper{Pieces: []*graph.Piece{p}, Names: map[string]string{p.Address: "alone"}, IsWrapped: true}
	return l.Wrapping.Refuses(l.Write(alone))
}

func (l *Layout) obstacleToVariable(p *graph.Piece) string {
	if supplier := l.supplierOf(p.Parameter()); supplier != nil { // it came to stay after this was written
		l.leave(supplier.Address, "what else stays needs it")
	}
	if parameterFor(p) != nil {
		return ""
	}
	if source, ok := l.root.Graph.Remainder.SourceOf(p.Parameter()); ok {
		l.leave(source, "no parameter can hold "+p.Parameter())
		return ""
	}
	return "no parameter can hold " + p.Parameter() + "; give its value"
}

// variableTypes gives the types that a parameter can have, by their spelling.
var variableTypes = map[string]cty.Type{
	"any": cty.String, "string": cty.String, "number": cty.Number, "bool": cty.Bool,
	"list(string)": cty.List(cty.String), "set(string)": cty.List(cty.String), "list(number)": cty.List(cty.Number),
}

// parameterFor returns the stack's parameter that gives a variable its value, or nil if none can.
func parameterFor(p *graph.Piece) *value.Value {
	ty, ok := variableTypes[sourceOf(p)]
	switch {
	case p.Default != nil && p.Default.Kind == value.List:
		ty = cty.List(cty.String)
	case p.Default != nil:
		ty = p.Default.TypeOf()
	case !ok:
		return nil
	}
	param := value.NewParam(p.Parameter(), ty, p.Default)
	if p.Secret {
		return param.With(value.Secret)
	}
	return param
}

// sourceOf returns a piece's code without its holes.
func sourceOf(p *graph.Piece) string {
	var text strings.Builder
	for _, token := range p.Code {
		if token.Kind == graph.Source {
			text.WriteString(token.Text)
		}
	}
	return text.String()
}

func (l *Layout) refuse(p *graph.Piece, why string) {
	if l.unheld.Refused[p.Address] == "" {
		l.unheld.Refused[p.Address] = why
	}
}
