package remainder

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/dag"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/link/parameters"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/target"
)

// NameOutputs names the remainder's outputs, which the stacks' reports need.
func (l *Layout) NameOutputs() {
	if l == nil {
		return
	}
	for _, k := range l.keepers {
		names := newNamespace()
		for piece := range k.own {
			if piece.Kind == graph.OutputPiece {
				names.add(piece.Address)
			}
		}
		// One value may be given both as text and as it is.
		spelling := func(export graph.Export, o *stack.Output) string {
			if export.Form == graph.AsItIs {
				return o.Address + "#kept"
			}
			return o.Address
		}
		for export, o := range k.outputs {
			names.add(spelling(export, o))
		}
		for export, o := range k.outputs {
			o.Name = names.nameOf(spelling(export, o))
		}
	}
}

// Publish returns the Terraform roots, and their reports but for the order and the files.
// What is wrong with any of their pieces is added to the root's diagnostics.
func (l *Layout) Publish() ([]*graph.Keeper, []report.Remainder) {
	if l == nil {
		return nil, nil
	}
	var keepers []*graph.Keeper
	var reports []report.Remainder
	for _, k := range l.keepers {
		p := l.newPublisher(k)
		p.publish()
		keepers = append(keepers, p.out)
		reports = append(reports, p.report)
	}
	return keepers, reports
}

// publisher finishes one keeper.
type publisher struct {
	*Layout
	keeper *keeper
	out    *graph.Keeper
	report report.Remainder
}

func (l *Layout) newPublisher(k *keeper) *publisher {
	return &publisher{
		Layout: l,
		keeper: k,
		out:    &graph.Keeper{Folder: k.File, Names: map[string]string{}, Holes: map[string]*value.Value{}, TakesOver: l.TakesOver},
		report: report.Remainder{Folder: k.File, TakesOver: l.TakesOver, Places: l.places()},
	}
}

func (l *Layout) places() []report.Place {
	var places []report.Place
	for _, to := range l.root.Graph.Remainder.Destinations {
		places = append(places, report.Place{Target: target.ForProvider(to.Provider).Name(), Region: to.Region, Account: to.AccountID})
	}
	return places
}

func (p *publisher) publish() {
	for _, piece := range p.keeper.sorted() {
		if piece.Kind == graph.VariablePiece && piece.Default != nil && p.root.Inlined[piece.Parameter()] {
			p.out.Holes[piece.Address] = piece.Default // it is no parameter of the stacks either
			continue
		}
		p.out.Pieces = append(p.out.Pieces, piece)
		p.reportFaults(piece)
	}
	for address, v := range p.keeper.holes {
		if v.Kind == value.Param {
			p.keeper.variables.add(address)
		}
	}
	p.addGroups()
	p.namePieces()
	p.fillHoles()
	p.hideOutputs()
	for export, o := range p.keeper.outputs {
		export.Name = o.Name
		p.out.Exports = append(p.out.Exports, export)
		p.report.Outputs = append(p.report.Outputs, report.Output{Name: o.Name, Address: o.Address})
	}
	slices.SortFunc(p.out.Exports, func(a, b graph.Export) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(p.report.Outputs, func(a, b report.Output) int { return cmp.Compare(a.Name, b.Name) })
	if p.TakesOver {
		p.out.Forgets = p.blocksOfStacks()
	}
}

func (p *publisher) reportFaults(piece *graph.Piece) {
	for _, token := range piece.Code {
		switch {
		case token.Kind == graph.Fault && piece.Kind != graph.LocalPiece: // whatever uses the local has its fault
			p.root.Diagnostics.Add(diag.Error, diag.Remainder, placeOf(piece), "the remainder cannot be applied as it is: %s. Mend the source", token.Text)
		case token.Kind == graph.Doubt:
			p.root.Diagnostics.Add(diag.Warning, diag.Remainder, placeOf(piece), "%s", token.Text)
		case token.Kind == graph.Needs && p.homes[p.pieces[token.Text]] != nil && p.homes[p.pieces[token.Text]] != p.keeper:
			p.root.Diagnostics.Add(diag.Error, diag.Remainder, placeOf(piece),
				"its replace_triggered_by names %s, which lies in an earlier phase; remove that, or leave what stands between them in Terraform", token.Text)
		}
	}
}

// namePieces names each piece among those of its kind and type.
func (p *publisher) namePieces() {
	type sort struct {
		kind      graph.PieceKind
		blockType string
	}
	spaces := map[sort]*namespace{{kind: graph.VariablePiece}: p.keeper.variables}
	spaceOf := func(kind graph.PieceKind, blockType string) *namespace {
		if kind == graph.ValuePiece {
			kind = graph.LocalPiece
		}
		key := sort{kind, blockType}
		if spaces[key] == nil {
			spaces[key] = newNamespace()
		}
		return spaces[key]
	}
	// An address of the source may be in the state, and must not come to mean another resource.
	for _, n := range p.root.Instances {
		if n.Module.IsRoot() {
			spaceOf(graph.ResourcePiece, n.Type).add(withoutType(n.Address.WithoutKey().String(), n.Type))
		}
	}
	for _, piece := range p.out.Pieces {
		spaceOf(piece.Kind, piece.Type).add(p.nameSource(piece))
	}
	for _, piece := range p.out.Pieces {
		name := spaceOf(piece.Kind, piece.Type).nameOf(p.nameSource(piece))
		p.out.Names[piece.Address] = name
		switch piece.Kind {
		case graph.VariablePiece:
			listed := report.Parameter{Name: name, Address: piece.Parameter(), Required: piece.Default == nil, Secret: piece.Secret, List: piece.TakesList}
			listed.Default = parameters.ShownDefault(piece.Default, piece.Secret)
			listed.Description = piece.Description
			p.report.Variables = append(p.report.Variables, listed)
		case graph.OutputPiece:
			p.report.Outputs = append(p.report.Outputs, report.Output{Name: name, Address: piece.Address})
		}
	}
}

// nameSource returns the address that a piece is named after. An instance that has
// moved keeps its name, as it keeps its logical id.
func (p *publisher) nameSource(piece *graph.Piece) string {
	switch piece.Kind {
	case graph.VariablePiece:
		return piece.Parameter()
	case graph.CallPiece:
		return strings.TrimPrefix(piece.Address, "module.")
	case graph.DataPiece:
		return withoutType(piece.Address, "data."+piece.Type)
	}
	if n := p.root.Named(piece.Address); n != nil {
		return withoutType(n.NameSource(), piece.Type)
	}
	if n := p.root.Named(piece.Owner); n != nil && piece.Kind == graph.ResourcePiece {
		return graph.ProvisionersOf(n.NameSource())
	}
	return piece.Address
}

func withoutType(address, blockType string) string {
	module := addr.ParseInstance(address).Module().String()
	return addr.Qualify(module, strings.TrimPrefix(strings.TrimPrefix(address[len(module):], "."), blockType+"."))
}

func (p *publisher) fillHoles() {
	for _, address := range slices.Sorted(maps.Keys(p.keeper.holes)) {
		v := p.keeper.holes[address]
		if v.Kind != value.Param {
			p.out.Holes[address] = v
			continue
		}
		name := p.keeper.variables.nameOf(address)
		p.out.Holes[address] = v.Renamed(name)
		if p.keeper.decoded[address] {
			p.out.Holes[address] = value.NewDeferred("jsondecode", v.Renamed(name))
		}
		wire := p.keeper.Wires[address]
		variable := graph.Variable{
			Name:        name,
			Description: p.keeper.Descriptions[address],
			IsText:      wire == nil || wire.Stack.Target != nil,
			Secret:      v.Is(value.Secret),
			Default:     asText(p.root.Lives[address]),
		}
		p.out.Variables = append(p.out.Variables, variable)
		listed := report.Parameter{Name: name, Address: address, Required: variable.Default == nil, Secret: variable.Secret}
		listed.Default = parameters.ShownDefault(variable.Default, variable.Secret)
		listed.Description = variable.Description
		if variable.IsText {
			listed.Type = "string"
		}
		if wire != nil {
			listed.From = parameters.WireFrom(wire)
		}
		p.report.Variables = append(p.report.Variables, listed)
	}
}

// hideOutputs marks as sensitive each output that a secret variable reaches, as Terraform
// refuses it otherwise. Such a variable may stand for what the source did not call sensitive.
func (p *publisher) hideOutputs() {
	readers := map[*graph.Piece][]*graph.Piece{}
	var secrets []*graph.Piece
	for _, piece := range p.out.Pieces {
		if piece.Kind == graph.VariablePiece && piece.Secret {
			secrets = append(secrets, piece)
		}
		for _, token := range piece.Code {
			if token.Kind != graph.OfPiece && token.Kind != graph.OfStack {
				continue
			}
			if v := p.keeper.holes[token.Hole()]; v != nil && v.Is(value.Secret) {
				secrets = append(secrets, piece)
			}
			// Of a block, only the very argument that holds a secret is sensitive.
			if other := p.pieces[token.Text]; other != nil && other.Kind >= graph.ValuePiece && other.Kind != graph.DataPiece {
				readers[other] = append(readers[other], piece)
			}
		}
	}
	reached := map[*graph.Piece]bool{}
	for piece := range dag.BreadthFirst(secrets, func(piece *graph.Piece) []*graph.Piece { return readers[piece] }) {
		reached[piece] = true
	}
	for i, piece := range p.out.Pieces {
		if reached[piece] && piece.Kind == graph.OutputPiece {
			hidden := *piece
			hidden.Secret = true
			p.out.Pieces[i] = &hidden
		}
	}
}

// asText returns a live value as a stack's output would give it. It takes nil too.
func asText(v *value.Value) *value.Value {
	switch {
	case v == nil:
		return nil
	case v.Kind == value.List:
		return value.NewCall(value.OpJoin, value.Str(","), v)
	}
	return value.Str(v.Text)
}

// blocksOfStacks lists the source's blocks of which Terraform does not keep every instance.
func (p *publisher) blocksOfStacks() []string {
	var blocks []string
	for _, n := range p.root.Instances {
		if n.Role != graph.Left {
			blocks = append(blocks, n.Address.Block().String())
		}
	}
	slices.Sort(blocks)
	return slices.Compact(blocks)
}

// FolderOf returns that of the root which keeps an instance or runs its provisioners, or "".
func (l *Layout) FolderOf(instance string) string {
	if l == nil {
		return ""
	}
	if k := l.homes[cmp.Or(l.pieces[instance], l.pieces[graph.ProvisionersOf(instance)])]; k != nil {
		return k.File
	}
	return ""
}
