// Package remainder lays out the Terraform roots that keep what no stack holds, and
// wires them to the stacks. The linker calls Schedule, ReadStacks, Wire and Publish in
// turn. Each does nothing for a root that has no remainder.
package remainder

import (
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// Layout is the remainder of one pass over a root.
type Layout struct {
	root *stack.Root
	Settings
	pieces map[string]*graph.Piece
	// keepers lists the Terraform roots by their turns, and homes gives that of each piece that has only one.
	keepers []*keeper
	homes   map[*graph.Piece]*keeper
	// wrappers lists the roots that are nested templates, and wrapperOf is their homes. wrapping
	// holds the pieces that are to have one, while those are scheduled.
	wrappers  []*keeper
	wrapperOf map[*graph.Piece]*keeper
	wrapping  map[*graph.Piece]bool
	// leads remembers the answers of leadsToSingle.
	leads map[*graph.Piece]bool
	// turns gives each instance's turn among the keepers.
	turns map[*stack.Node]int
	// late lists the instances for which no phase is left.
	late   []string
	unheld Unheld
	// lookedUp holds the data sources by address, once they are needed.
	lookedUp map[string]*graph.Input
}

// Settings is what the layout needs beyond the root.
type Settings struct {
	// Dir is the root's folder.
	Dir string
	// TakesOver is set if the remainder is to go on with the source's state.
	TakesOver bool
	// RootBytes is the limit on a root's memory.
	RootBytes int
	// AddPhase makes a further stack in the place of one, from phase 2 on.
	AddPhase func(of *stack.Stack, phase int) *stack.Stack
	// Wrapping is nil unless nested templates are to hold what they can. Home then returns
	// their stack, and Write the files of one.
	Wrapping *spec.Wrapping
	Home     func() *stack.Stack
	Write    func(*graph.Keeper) map[string][]byte
}

// keeper is one Terraform root. Its Stack has no template, and stands for it in wires and in the order.
type keeper struct {
	*stack.Stack
	turn int
	// own holds its pieces, with a copy of each local, data source and provider that they need.
	own map[*graph.Piece]bool
	// holes gives what fills each token that leads elsewhere, with parameters by their addresses.
	holes map[string]*value.Value
	// outputs holds those of the Stack by what they give.
	outputs map[graph.Export]*stack.Output
	// variables names its variables.
	variables *namespace

	// holder is a wrapper's resource, or nil. decoded holds the holes that are given as JSON.
	holder  *stack.Entry
	decoded map[string]bool
}

func newKeeper(folder string) *keeper {
	return &keeper{
		Stack:     stack.NewRemainder(folder),
		own:       map[*graph.Piece]bool{},
		holes:     map[string]*value.Value{},
		outputs:   map[graph.Export]*stack.Output{},
		variables: newNamespace(),
		decoded:   map[string]bool{},
	}
}

func newLayout(root *stack.Root, settings Settings) *Layout {
	l := &Layout{
		root:      root,
		Settings:  settings,
		pieces:    map[string]*graph.Piece{},
		homes:     map[*graph.Piece]*keeper{},
		turns:     map[*stack.Node]int{},
		unheld:    Unheld{Left: map[string]string{}, Refused: map[string]string{}},
		wrapperOf: map[*graph.Piece]*keeper{},
		leads:     map[*graph.Piece]bool{},
	}
	for _, piece := range root.Graph.Remainder.Pieces {
		l.pieces[piece.Address] = piece
	}
	return l
}

// Stacks lists what stands for the Terraform roots. The layout may be nil.
func (l *Layout) Stacks() []*stack.Stack {
	if l == nil {
		return nil
	}
	stacks := make([]*stack.Stack, len(l.keepers))
	for i, k := range l.keepers {
		stacks[i] = k.Stack
	}
	return stacks
}

// isKept reports whether a piece is written even if nothing needs it.
func isKept(p *graph.Piece) bool { return p.Kind <= graph.OutputPiece }

// isSingle reports whether a piece lies in one root only. Any other is copied to wherever it is needed.
func (l *Layout) isSingle(p *graph.Piece) bool {
	switch p.Kind {
	case graph.LocalPiece:
		return p.Has(graph.Impure) != nil
	case graph.DataPiece:
		return p.Supplies
	}
	return p.Kind <= graph.ValuePiece
}

// supplierOf returns the piece that gives a stack's parameter, or nil.
func (l *Layout) supplierOf(parameter string) *graph.Piece {
	if address, ok := l.root.Graph.Remainder.SourceOf(parameter); ok {
		if p := l.pieces[address]; p != nil && l.isSingle(p) {
			return p
		}
		return nil
	}
	return l.pieces[l.root.LeftBehind[parameter]]
}

// pieceBehind returns the piece from which a leaf of a stack's values comes, or nil.
func (l *Layout) pieceBehind(leaf *value.Value) *graph.Piece {
	switch leaf.Kind {
	case value.Ref:
		return l.pieces[leaf.Text]
	case value.Param:
		return l.supplierOf(leaf.Text)
	}
	return nil
}
