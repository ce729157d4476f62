package eval

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/internal/terraform/write"
)

const (
	provisionerBlock = "provisioner"
	connectionBlock  = "connection"
	selfName         = "self"
)

var pieceKinds = map[string]graph.PieceKind{
	config.ResourceBlock:  graph.ResourcePiece,
	config.DataBlock:      graph.DataPiece,
	config.EphemeralBlock: graph.EphemeralPiece,
}

// instancePiece gives an instance a block of its own, and returns its address.
func (k *keeper) instancePiece(in *instance) string {
	if in.isManaged() && !k.pulled[in.address] {
		k.pulled[in.address] = true
		k.pulls++
	}
	piece := &graph.Piece{Kind: pieceKinds[in.Type], Address: in.address.String(), Type: in.Kind(), Pos: in.Pos()}
	k.add(piece, func() write.Code {
		in.args() // this finds the secrets of a data source that nothing else has read
		at := site{module: in.module, scope: in.scope, piece: piece}
		return k.resourceBody(in.block, at).With(k.edgesOf(in)).With(k.missingAssets(in))
	})
	return piece.Address
}

// unexpandedPiece keeps a block whose instances only Terraform can tell, and returns its address.
func (k *keeper) unexpandedPiece(b *resourceBlock) string {
	piece := &graph.Piece{Kind: pieceKinds[b.Type], Address: b.address.String(), Type: b.Kind(), Pos: b.Pos()}
	k.add(piece, func() write.Code {
		repetition, at := k.repetition(b.Body, site{module: b.module, scope: b.module.scope, piece: piece})
		return write.Lines(repetition, k.resourceBody(scopedBlock{b, at.scope}, at))
	})
	return piece.Address
}

// repetition writes count or for_each, and returns the site of the block's other arguments.
func (k *keeper) repetition(body *hclsyntax.Body, at site) (write.Code, site) {
	name, x := expansion{body: body}.decidingArgument()
	if x == nil {
		return write.Code{}, at
	}
	code := k.revealed(k.whole(x, at))
	switch name {
	case enabledArgument:
		return write.Argument(countArgument, write.Failed("OpenTofu's enabled is not known; write it as a count")), at
	case forEachArgument:
		at = k.bindSymbol(at, "each")
	default:
		at = k.bindSymbol(at, "count")
	}
	return write.Lines(write.Argument(name, code), write.Raw("\n")), at
}

func (k *keeper) resourceBody(b scopedBlock, at site) write.Code {
	at.node = b.facts.body
	withSelf := k.bindSymbol(at, selfName)
	return write.Lines(
		k.providerOf(b),
		k.body(b.Body, at, config.ResourceMetaArguments),
		k.provisioners(b.Body, withSelf),
		k.lifecycle(b.Body, withSelf),
		k.dependencies(b.module, b.waitsFor()),
		k.builders(b.module, b.Body),
	)
}

// dependencies notes what a block's depends_on names, and that of each call around it.
func (k *keeper) dependencies(m *module, own []*value.Value) write.Code {
	notes := k.waitsForAll(own)
	for inner := m; !inner.isRoot(); inner = inner.outer() {
		c := inner.parent
		notes = notes.With(k.waitsForAll(waitsFor(c.module, &c.after, c.Body)))
	}
	return notes
}

func (k *keeper) edgesOf(in *instance) write.Code {
	var uses []value.Use
	for _, edge := range k.edges.Uses(in.address) {
		uses = append(uses, value.Use{Address: edge.To})
	}
	notes := k.waits(uses)
	for _, edge := range k.groupsByUser[in.address] {
		notes = notes.With(k.waitsForGroup(graph.Group{Name: edge.Group, Members: edge.To}))
	}
	return notes
}

// waits notes the instances that must exist first. A helper, such as a pause, for which only
// the remainder waits goes there.
func (k *keeper) waits(uses []value.Use) write.Code {
	var notes write.Code
	for _, use := range uses {
		in := k.managed[use.Address]
		if in == nil {
			continue
		}
		notes.Tokens = append(notes.Tokens, graph.Token{Kind: graph.Waits, Text: use.Address.String()})
		if k.goesAlong(in) {
			k.instancePiece(in)
		}
	}
	return notes
}

// goesAlong reports whether a helper that is waited for is to stay too.
func (k *keeper) goesAlong(in *instance) bool {
	isStacks := k.AsksStack && builtin.Generated(in.address, "result") != nil
	if k.stays(in.address) || !in.facts.helper && !in.onlyPacks() || isStacks || k.Drops(in.address.String()) {
		return false
	}
	inStack := func(user addr.Instance) bool {
		return k.managed[user] != nil && !k.stays(user) && !k.managed[user].onlyPacks()
	}
	for _, edge := range k.graph.GroupEdges {
		if edge.Reaches(in.address) && slices.ContainsFunc(edge.From, inStack) {
			return false
		}
	}
	return !slices.ContainsFunc(k.edges.UsedBy(in.address), func(edge graph.Edge) bool { return inStack(edge.From) })
}

// body writes arguments in the order of the source, and then nested blocks.
func (k *keeper) body(body *hclsyntax.Body, at site, skip []string) write.Code {
	bySource := func(a, b *hclsyntax.Attribute) int {
		byFile := cmp.Compare(a.SrcRange.Filename, b.SrcRange.Filename)
		return cmp.Or(byFile, cmp.Compare(a.SrcRange.Start.Byte, b.SrcRange.Start.Byte))
	}
	var lines []write.Code
	for _, attribute := range slices.SortedFunc(maps.Values(body.Attributes), bySource) {
		if !slices.Contains(skip, attribute.Name) {
			lines = append(lines, k.argument(attribute.Name, attribute.Expr, at))
		}
	}
	for _, b := range body.Blocks {
		switch {
		case slices.Contains(skip, b.Type):
		case b.Type == "dynamic" && len(b.Labels) == 1:
			lines = append(lines, k.dynamicBlock(b, at))
		default:
			lines = append(lines, write.Block(b.Type, b.Labels, k.body(b.Body, at.inBlock(b.Type), nil)))
		}
	}
	return write.Lines(lines...)
}

func (k *keeper) argument(name string, x hclsyntax.Expression, at site) write.Code {
	node := at.node.Child(name)
	isJSON := strings.HasSuffix(x.Range().Filename, ".json")
	if isJSON && node != nil && node.Block {
		return k.jsonBlocks(name, x, at)
	}
	at = at.given(name)
	if k.evaluator.Eval(x, at.scope).Kind == value.Null {
		return write.Code{}
	}
	code := k.whole(x, at)
	_, isObject := x.(*hclsyntax.ObjectConsExpr)
	if isJSON && isObject && node == nil && at.fate == asConverted {
		code = code.Noting(graph.Doubt, name+" is written as an argument, as JSON does not say whether it is a block; if it is one, remove the =")
	}
	return write.Argument(name, code)
}

// jsonBlocks writes as blocks what JSON syntax gives as an object, or a list of them.
func (k *keeper) jsonBlocks(name string, x hclsyntax.Expression, at site) write.Code {
	var lines []write.Code
	switch x := x.(type) {
	case *hclsyntax.TupleConsExpr:
		for _, item := range x.Exprs {
			lines = append(lines, k.jsonBlocks(name, item, at))
		}
		return write.Lines(lines...)
	case *hclsyntax.ObjectConsExpr:
		for _, item := range x.Items {
			if key := expr.Constant(item.KeyExpr).Text; hclsyntax.ValidIdentifier(key) {
				lines = append(lines, k.argument(key, item.ValueExpr, at.inBlock(name)))
			}
		}
		return write.Block(name, nil, write.Lines(lines...))
	}
	return write.Argument(name, write.Failed("the block "+name+" is given as something other than an object"))
}

// dynamicBlock writes the blocks that a dynamic block makes or, if those are not known, itself.
func (k *keeper) dynamicBlock(b *hclsyntax.Block, at site) write.Code {
	name := b.Labels[0]
	forEach := config.Expression(b.Body, forEachArgument)
	content := config.Nested(b.Body, "content")
	if forEach == nil || len(content) != 1 {
		return write.Argument(name, write.Failed("a dynamic block needs for_each and one content block"))
	}
	iterator := name
	var header write.Code
	if x := config.Expression(b.Body, "iterator"); x != nil {
		iterator = config.Dotted(x)
		header = write.Argument("iterator", write.Raw(iterator))
	}
	over := k.collection(forEach, at)
	if over == nil {
		inner := k.body(content[0].Body, k.bindSymbol(at, iterator).inBlock(name), nil)
		loop := write.Argument(forEachArgument, k.revealed(k.whole(forEach, at.inside().meeting(asElements))))
		return write.Block("dynamic", b.Labels, write.Lines(loop, header, write.Block("content", nil, inner)))
	}
	blocks := []write.Code{k.waits(over.Uses)}
	for key, item := range expr.Elements(over) {
		inner := at.inBlock(name)
		inner.scope = at.scope.Bind(iterator, keyAndValue(key, item))
		k.noteEach(inner.scope, forEach, at.module, at.scope, key)
		blocks = append(blocks, write.Block(name, nil, k.body(content[0].Body, inner, nil)))
	}
	return write.Lines(blocks...)
}
