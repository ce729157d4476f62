package remainder

import (
	"maps"
	"slices"
	"strconv"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/dag"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
)

// Some services run Terraform themselves. A keeper can then be a nested template, a wrapper,
// which to the rest of the linker is one more resource: its instances are its guests, its
// variables are among its properties, and its outputs are its attributes.

// wrapperID is the logical id of the first wrapper. Deployed stacks depend on it.
const wrapperID = "StackferryTerraform"

// wrap puts into wrappers all that they can hold. Where values flow both ways there are several.
func (l *Layout) wrap() {
	l.wrapping = l.wrappable()
	groups := dag.Components(l.starts(), l.needs)
	for _, group := range groups {
		l.breakCycle(group)
	}
	turns := l.turnsOf(groups, stackSide)
	if other := l.turnsOf(groups, terraformSide); l.costOf(other)[1] < l.costOf(turns)[1] {
		turns = other
	}
	l.leaveLateTurns(turns)
	byTurn := l.piecesByTurn(groups, turns)
	l.wrapping = nil

	for _, turn := range slices.Sorted(maps.Keys(byTurn)) {
		k := l.addWrapper()
		for _, piece := range byTurn[turn] {
			l.wrapperOf[piece] = k
		}
		l.gather(k, byTurn[turn])
	}
	for _, k := range l.wrappers {
		l.takeGuests(k)
		l.giveVariables(k, turns)
	}
	l.awaitWrappers()
	l.root.ReadWrapped = l.readWrapped
}

func (l *Layout) addWrapper() *keeper {
	id := wrapperID
	if len(l.wrappers) > 0 {
		id += strconv.Itoa(len(l.wrappers) + 1)
	}
	k := newKeeper(id)
	k.holder = l.root.AddWrapper(l.Home(), id, l.Wrapping.Type)
	l.wrappers = append(l.wrappers, k)
	return k
}

// takeGuests makes a wrapper stand for its instances, and wait for what they wait for.
func (l *Layout) takeGuests(k *keeper) {
	node := k.holder.Owner
	for _, piece := range slices.Concat(k.sorted(), l.groupsAwaitedBy(k)) {
		if l.wrapperOf[piece] == k {
			l.root.Wrapped[piece.Address] = true
		}
		if n := l.root.Named(piece.Address); n != nil && n.Role == graph.Left {
			n.Stack = node.Stack
			n.Hosts = []*stack.Node{node}
			node.Guests = append(node.Guests, n)
			node.Pos = n.Pos
		}
		for _, token := range piece.Code {
			other := l.wrapperOf[l.pieces[token.Text]]
			isNeed := token.Kind == graph.Waits || token.Kind == graph.OfStack || token.Kind == graph.OfPiece
			switch {
			case !isNeed || other == k:
			case other != nil:
				node.Needs = append(node.Needs, other.holder.Owner)
			case l.root.Named(token.Text) != nil:
				node.Needs = append(node.Needs, l.root.Named(token.Text))
			}
		}
	}
}

// giveVariables sets the wrapper's parameters, by their holes for now. They are resolved with the rest of its stack.
func (l *Layout) giveVariables(k *keeper, turns map[item]int) {
	given := map[string]*value.Value{}
	for _, piece := range k.sorted() {
		if param := parameterFor(piece); piece.Kind == graph.VariablePiece && param != nil {
			given[piece.Address] = param
		}
		for _, token := range piece.Code {
			other := l.pieces[token.Text]
			switch {
			case token.Kind == graph.OfStack:
				given[token.Hole()] = value.NewRef(addr.ParseInstance(token.Text), token.Path, cty.NilType)
			case token.Kind == graph.UsesWhole:
				l.readWhole(piece, token.Text)
			case token.Kind == graph.OfPiece && !k.own[other] && l.wrapperOf[other] != nil:
				if l.mayBeSecret(token) {
					l.joinWrappers(other, piece, turns)
					continue
				}
				given[token.Hole()] = l.wrapperOf[other].attribute(token.Hole(), other, graph.AsJSON)
			}
		}
	}
	k.holder.Properties = value.Pair(l.Wrapping.ParametersProperty, value.NewMap(given))
}

// awaitWrappers orders the instances that read a wrapper's value, to which no edge leads.
func (l *Layout) awaitWrappers() {
	for _, n := range l.root.Instances {
		for _, v := range valuesOf(n) {
			for leaf := range v.Leaves() {
				if k := l.wrapperOf[l.pieceBehind(leaf)]; k != nil && !slices.Contains(n.Needs, k.holder.Owner) {
					n.Needs = append(n.Needs, k.holder.Owner)
				}
			}
		}
	}
}

// attribute gives a wrapper an output, and returns a Ref to that.
func (k *keeper) attribute(address string, piece *graph.Piece, form graph.Form) *value.Value {
	o := k.export(address, piece, form)
	node := k.holder.Owner
	if o.Name == "" {
		// The name is needed at once, so one that is taken gets a number.
		o.Name = flatName(address)
		for n := 2; k.hasOutput(o.Name); n++ {
			o.Name = flatName(address) + "_" + strconv.Itoa(n)
		}
		node.SetExport(o.Name, value.NewNative(k.holder.ID, "Outputs", o.Name).Typed(cty.String))
	}
	return value.NewRef(node.Address, []string{o.Name}, cty.String)
}

func (k *keeper) hasOutput(name string) bool {
	if k.holder.Owner.Export(name) != nil {
		return true
	}
	for piece := range k.own {
		if piece.Kind == graph.OutputPiece && flatName(piece.Address) == name {
			return true
		}
	}
	return false
}

// readWrapped returns how a stack reads a Ref or a Param that a wrapper gives, and nil for any other.
func (l *Layout) readWrapped(leaf *value.Value) *value.Value {
	piece := l.pieceBehind(leaf)
	k := l.wrapperOf[piece]
	if k == nil {
		return nil
	}
	address := leaf.Text
	if leaf.Kind == value.Ref {
		address = addr.JoinPath(leaf.Text, leaf.Keys...)
	}
	ty := leaf.TypeOf()
	if ty.IsListType() || ty.IsSetType() {
		ty = ty.ElementType()
	}
	switch {
	case !ty.IsPrimitiveType() && ty != cty.DynamicPseudoType:
		return value.NewOpaque(address + " is more than text or a list of it, which is all that a nested template gives").Typed(leaf.Type).Noted(leaf.Note)
	case leaf.Is(value.Secret) || stack.Secrecy(addr.LastName(address)) != 0:
		l.refuse(piece, secretsStayInside)
	case piece.Kind == graph.ValuePiece:
		l.checkComputed(piece, nil)
	}
	if leaf.PendingList() {
		return value.NewCall(value.OpSplit, value.Str(","), k.attribute(address, piece, graph.AsJoinedList).Noted(leaf.Note))
	}
	return k.attribute(address, piece, graph.AsText).Noted(leaf.Note)
}

// FinishWrappers writes each wrapper's template. It comes when all is resolved, and before validation.
func (l *Layout) FinishWrappers() {
	if l == nil {
		return
	}
	for _, k := range l.wrappers {
		given := l.settleVariables(k)
		l.refuseSecretOutputs(k)
		p := l.newPublisher(k)
		p.out.IsWrapped = true
		p.publish()
		parameters := map[string]*value.Value{}
		for _, variable := range p.report.Variables {
			v := given[variable.Address]
			if v == nil {
				v = given[graph.VariableFor(variable.Address)]
			}
			if v != nil {
				parameters[variable.Name] = v
			}
		}
		files := l.Write(p.out)
		if why := l.Wrapping.Refuses(files); why != "" {
			l.refuseWhole(k, why)
		}
		k.holder.Properties = l.Wrapping.Properties(files, value.NewMap(parameters))
		k.holder.ByHand = true // its body is a template
		l.addOutputs(k, p.out)
	}
	l.warnOfOverrides()
}

// settleVariables fills a wrapper's holes, now that it shows what the stack gives for each. It returns what is passed in.
func (l *Layout) settleVariables(k *keeper) map[string]*value.Value {
	given := k.holder.Properties.Get(l.Wrapping.ParametersProperty).Entries()
	for _, piece := range k.sorted() {
		for _, token := range piece.Code {
			address := token.Hole()
			v := given[address]
			if token.Kind > graph.OfStack || v == nil || k.own[l.pieces[token.Text]] || k.holes[address] != nil {
				continue
			}
			param := value.NewParam(address, cty.String, nil)
			if v.Is(value.Secret) || v.Holds(stack.ReadsSecret) {
				param = param.With(value.Secret)
			}
			k.Descriptions[address] = "The value of " + address
			switch {
			case token.Kind == graph.OfPiece:
				k.holes[address] = param
				k.decoded[address] = true
			case v.Known():
				k.holes[address] = v
			case v.Find(value.Opaque) == nil && v.MaybeScalar():
				k.holes[address] = param
			case v.Find(value.Opaque) == nil && (v.Kind == value.List || v.PendingList()):
				k.holes[address] = param.Typed(cty.List(cty.String))
				given[address] = value.NewCall(value.OpJoin, value.Str(","), v)
			default:
				l.cannotRead(piece, token.Text, "Terraform needs "+address+", which a stack cannot give")
				l.unheld.Trials = append(l.unheld.Trials, addr.JoinPath(token.Text, token.Path[0]))
			}
		}
	}
	return given
}

// refuseWhole takes a wrapper that is past a limit which none of its pieces is alone. Those
// that bring files go first, as the rest may then fit.
func (l *Layout) refuseWhole(k *keeper, why string) {
	culprits := slices.DeleteFunc(k.sorted(), func(p *graph.Piece) bool { return p.Has(graph.ReadsFile) == nil })
	if len(culprits) == 0 {
		culprits = slices.DeleteFunc(k.sorted(), func(p *graph.Piece) bool { return l.wrapperOf[p] != k })
	}
	for _, piece := range culprits {
		l.refuse(piece, why)
	}
}

// addOutputs has the stack give those of the root's outputs that a wrapper computes.
func (l *Layout) addOutputs(k *keeper, written *graph.Keeper) {
	for _, piece := range written.Pieces {
		if piece.Kind != graph.OutputPiece {
			continue
		}
		v := value.NewNative(k.holder.ID, "Outputs", written.Names[piece.Address])
		o := k.holder.Owner.Stack.AddOutput(piece.Address, v, piece.Pos)
		o.Description = piece.Description
	}
}

// ReportRefusals says why what has an error is not wrapped.
func (l *Layout) ReportRefusals() {
	if l == nil {
		return
	}
	const message = "no nested Terraform-type template can hold it: %s"
	refused := l.root.Graph.Remainder.Refused
	for _, address := range slices.Sorted(maps.Keys(refused)) {
		if n := l.root.Named(address); n != nil {
			l.root.Diagnostics.Add(diag.Info, diag.Remainder, n.At(""), message, refused[address])
		}
	}
	for _, o := range l.root.Graph.Outputs {
		at := diag.Place{Address: addr.Output(o.Name), Pos: o.Pos}
		if refused[at.Address] != "" {
			l.root.Diagnostics.Add(diag.Info, diag.Remainder, at, message, refused[at.Address])
		}
	}
}
