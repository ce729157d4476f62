package eval

import (
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/internal/terraform/write"
)

// Keeping asks for the source of what stays in Terraform, as the graph's Remainder.
type Keeping struct {
	// Left reports whether an instance, a block, a module call or an output stays.
	Left func(address string) bool
	// Tries reports whether the remainder is to compute an instance's untranslatable values, or
	// to look an attribute up, so that the instance need not stay.
	Tries func(address string) bool
	// Drops reports whether a piece is not to be written, as nothing could hold it.
	Drops func(address string) bool
	// Provisions is set if there will be a root that can run provisioners.
	Provisions bool
	// AsksStack is set if a data source or a generated value that does not stay is read from
	// the stack's parameter. The user may choose that, and both must then have the same.
	AsksStack bool
	// TakesOver is set if the remainder is to go on with the source's state.
	TakesOver bool
}

// keeper writes the pieces of a remainder. Modules are flattened: each instance becomes a
// block of the root. What is known is written as a value, and the rest as the source has
// it, with each reference replaced by what it leads to.
//
// During a pass it only takes notes. It writes once all else is evaluated.
type keeper struct {
	*pass
	Keeping

	// These are the notes.
	blocks  []*resourceBlock
	calls   []*call
	origins map[*expr.Scope]origin
	// sources holds the instance behind each parameter that is an attribute of one.
	sources map[string]*instance
	// secretSources holds the paths of those that are secret.
	secretSources map[string]bool
	computed      map[string]computedValue

	// managed holds every managed instance by its address, and pulled those that stay
	// because the remainder needs them.
	managed      map[addr.Instance]*instance
	pulled       map[addr.Instance]bool
	edges        graph.Index
	groupsByUser map[addr.Instance][]*graph.GroupEdge
	names        map[string]bool
	// pulls counts the instances that have been pulled, and awaited holds the groups that have a piece.
	pulls   int
	awaited map[addr.Instance]*awaitedGroup

	pieces map[string]*graph.Piece
	// unwritten holds the blocks that code refers to. A queue keeps a long chain of them off the stack.
	unwritten    []func()
	copies       copies
	requirements map[string]*requirement
	destinations map[string]graph.Destination
}

func newKeeper(p *pass, keeping Keeping) *keeper {
	return &keeper{
		pass:          p,
		Keeping:       keeping,
		origins:       map[*expr.Scope]origin{},
		sources:       map[string]*instance{},
		secretSources: map[string]bool{},
		computed:      map[string]computedValue{},
		managed:       map[addr.Instance]*instance{},
		pulled:        map[addr.Instance]bool{},
		awaited:       map[addr.Instance]*awaitedGroup{},
		pieces:        map[string]*graph.Piece{},
		copies:        newCopies(p),
		requirements:  map[string]*requirement{},
		destinations:  map[string]graph.Destination{},
	}
}

// noteBlock and the other notes do nothing on a nil keeper.
func (k *keeper) noteBlock(b *resourceBlock) {
	if k != nil {
		k.blocks = append(k.blocks, b)
	}
}

func (k *keeper) noteCall(c *call) {
	if k != nil && c.failed != nil {
		k.calls = append(k.calls, c)
	}
}

// noteSource takes an attribute that an instance has just given.
func (k *keeper) noteSource(in *instance, v *value.Value, path ...string) {
	if k != nil && v.Kind == value.Param && v.Text == in.address.Attribute(path...) && !in.isHiddenAt(v.Text, path[0]) {
		k.sources[v.Text] = in
		if v.Is(value.Secret) {
			k.secretSources[v.Text] = true
		}
	}
}

// noteSecretPart takes the path of a secret within a state's answer, which the remainder then looks up by itself.
func (k *keeper) noteSecretPart(in *instance, path string) {
	if k != nil {
		k.sources[path] = in
		k.secretSources[path] = true
	}
}

// isHiddenAt reports whether a parameter stands for a secret that an argument is given, and so is no answer.
func (in *instance) isHiddenAt(parameter, argument string) bool {
	return in.arg(argument).Holds(func(part *value.Value) bool { return part.Kind == value.Param && part.Text == parameter })
}

// sourceOf returns the instance of which a parameter is an attribute, or nil.
func (k *keeper) sourceOf(param *value.Value) *instance {
	for path := param.Text; path != ""; path = addr.Parent(path) {
		if in := k.sources[path]; in != nil {
			return in
		}
	}
	return nil
}

// stays reports whether Terraform keeps an instance. It is false on a nil keeper.
func (k *keeper) stays(address addr.Instance) bool {
	return k != nil && (k.pulled[address] || k.Left(address.String()))
}

// write adds the remainder to the graph.
func (k *keeper) write(root *module) {
	k.edges = graph.NewIndex(k.graph.Edges)
	k.groupsByUser = graph.GroupsByUser(k.graph.GroupEdges)
	k.names = k.graph.Names()
	for _, b := range k.blocks {
		for _, in := range b.instances {
			k.managed[in.address] = in
			// Whatever the state holds must have a block, or Terraform would destroy it.
			k.pulled[in.address] = k.TakesOver && (in.facts.helper || in.onlyPacks())
		}
	}
	for _, b := range k.blocks {
		k.addBlock(b)
	}
	for _, c := range k.calls {
		if k.Left(c.address.String()) {
			k.callPiece(c)
		}
	}
	for _, b := range root.config.Outputs {
		if k.TakesOver || k.Left(addr.Output(b.Name())) {
			k.addOutput(root, b)
		}
	}
	k.serveReaders(root)
	k.addSuppliers()
	for i := 0; i < len(k.unwritten); i++ { // it grows
		k.unwritten[i]()
	}
	k.graph.Remainder = k.finish()
}

func (k *keeper) addBlock(b *resourceBlock) {
	if b.failed != nil && k.stays(b.address) {
		k.unexpandedPiece(b)
	}
	for _, in := range b.instances {
		switch {
		case k.stays(in.address):
			k.instancePiece(in)
		case k.TakesOver: // Terraform needs the provider even to forget the instance
			k.providerOf(in.block)
		case k.runsProvisioners(in):
			k.addProvisioners(in)
		}
	}
}

// addSuppliers adds what gives the stacks their parameters.
func (k *keeper) addSuppliers() {
	for _, address := range slices.Sorted(maps.Keys(k.computed)) {
		k.addComputed(address, k.computed[address])
	}
	for _, path := range slices.Sorted(maps.Keys(k.sources)) {
		if in := k.sources[path]; in.Type == config.DataBlock && k.stays(in.address) {
			k.pieces[k.instancePiece(in)].Supplies = true
		}
	}
}

func (k *keeper) addOutput(root *module, b *config.Block) {
	x := config.Expression(b.Body, "value")
	if x == nil {
		return
	}
	address := addr.Output(b.Name())
	piece := &graph.Piece{
		Kind:        graph.OutputPiece,
		Address:     address,
		Description: k.secrets.redact(config.Constant(b.Body, "description").Text),
		Secret:      config.IsTrue(b.Body, "sensitive") || root.output(b).Is(value.Secret),
		Pos:         b.Pos(),
	}
	at := site{module: root, scope: root.scope, piece: piece}
	k.add(piece, func() write.Code { return k.whole(x, at) })
}

// add has a piece written later, unless there is one at its address.
func (k *keeper) add(piece *graph.Piece, code func() write.Code) {
	if k.pieces[piece.Address] != nil {
		return
	}
	k.pieces[piece.Address] = piece
	k.unwritten = append(k.unwritten, func() { k.fill(piece, code()) })
}

// tokenBytes is about the memory of one token, without its text.
const tokenBytes = 48

func (k *keeper) fill(piece *graph.Piece, code write.Code) {
	piece.Code = code.Compact().Tokens
	for _, token := range piece.Code {
		k.evaluator.Keep(tokenBytes + len(token.Text))
	}
}

func (k *keeper) finish() *graph.Remainder {
	k.addRequirements()
	r := &graph.Remainder{Sources: map[string]string{}, Files: k.copies.list(), Lock: k.lockFile()}
	for _, address := range slices.Sorted(maps.Keys(k.pieces)) {
		piece := k.pieces[address]
		if piece.Kind == graph.OutputPiece && k.readsSecret(piece.Code, map[string]bool{}) {
			piece.Secret = true // or Terraform would refuse it
		}
		r.Pieces = append(r.Pieces, k.scrubbed(piece))
	}
	for path, in := range k.sources {
		if in.Type != config.EphemeralBlock { // Terraform lets no output give one
			r.Sources[path] = in.address.String()
		}
	}
	r.Executables = slices.Sorted(slices.Values(k.copies.executables))
	r.Secrets = slices.Sorted(maps.Keys(k.secretSources))
	for address := range k.computed {
		r.Sources[address] = address
	}
	for _, name := range slices.Sorted(maps.Keys(k.destinations)) {
		r.Destinations = append(r.Destinations, k.destinations[name])
	}
	if k.TakesOver {
		r.Backend = write.Backend(k.rootConfig.BackendBlock)
	}
	return r
}
