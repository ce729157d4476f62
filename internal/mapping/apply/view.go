package apply

import (
	"slices"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// view is the arguments of a resource or block as a rule sees them: self, or block.
// It notes which are read, so that the rest can be reported.
type view struct {
	conversion *conversion
	// path leads from the resource to the block, as ingress[0] does. It is empty for the resource.
	path string
	args *value.Value
	// schema is the provider's, and layout the rule's. Either may be nil.
	schema *schema.Node
	layout *rule.Layout
	// read has a key for each argument that was read. It gives the argument's blocks,
	// which account for their own arguments, or nil if all that it holds counts as read.
	read map[string][]*view
	// verdicts holds what the When of each argument gave, once it was needed.
	verdicts map[string]verdict
	// passedOver says why the provider makes nothing of this block, if it does not.
	passedOver passing
}

func (v *view) pathOf(name string) string { return addr.Qualify(v.path, name) }

// bind returns a scope in which this is the block in hand.
func (v *view) bind(scope *expr.Scope) *expr.Scope {
	return scope.Bind(rule.BlockName, value.NewLazy(v))
}

// peek returns an argument or its default without counting it as read, or nil if it is not set.
func (v *view) peek(name string) *value.Value {
	argument := v.args.Get(name)
	entry := v.layout.Entry(name)
	switch {
	case argument == nil && entry.Default != nil:
		argument = defaulted(entry.Default)
	case argument == nil || !v.conversion.isSet(argument, entry):
		return nil
	default:
		argument = v.conversion.Stamp(argument, v.pathOf(name))
	}
	if entry.When != nil && v.decide(name, argument) != used {
		return nil
	}
	return argument
}

// isSet reports whether a configured argument has a value to carry.
func (c *conversion) isSet(argument *value.Value, entry *rule.Argument) bool {
	if entry.ZeroIsUnset && graph.IsZero(argument) {
		c.Known(argument) // as a parameter, it would no longer reach this property
		return false
	}
	return entry.KeepEmpty || !argument.Empty()
}

// markRead counts an argument, and all that it holds, as read.
func (v *view) markRead(name string) { v.record(name, nil) }

func (v *view) record(name string, blocks []*view) {
	if v.read == nil {
		v.read = map[string][]*view{}
	}
	v.read[name] = blocks
}

// blocks returns views of those of an argument's blocks that the provider uses, and counts the
// argument itself as read. It reports false, and counts nothing, if it is not a list of blocks.
func (v *view) blocks(name string, argument *value.Value) (blocks []*view, ok bool) {
	blockSchema, mayBeBlocks := v.blockSchema(name)
	if !mayBeBlocks || !isListOfMaps(argument) {
		return nil, false
	}
	blocks, wasRead := v.read[name]
	if blocks != nil {
		return usedBlocks(blocks), true
	}
	blocks = make([]*view, len(argument.Items))
	for i, item := range argument.Items {
		blocks[i] = &view{
			conversion: v.conversion,
			path:       v.pathOf(name) + string(addr.IntKey(i)),
			args:       item,
			schema:     blockSchema,
			layout:     v.layout.Entry(name).Inner,
		}
	}
	if !wasRead { // what was read whole stays so
		v.record(name, blocks)
	}
	v.markRepeats(name, blocks)
	v.markSkipped(name, blocks)
	return usedBlocks(blocks), true
}

// blockSchema returns the schema of each of an argument's blocks, or nil if that is
// not known. It reports false if the schema says that the argument has no blocks.
func (v *view) blockSchema(name string) (node *schema.Node, mayBeBlocks bool) {
	node = v.schema.Child(name)
	if node != nil && node.Property != "" && v.layout.Entry(name).Inner == nil {
		return nil, false // it mirrors a property, and is carried whole
	}
	if node == nil || node.Kind == schema.Object {
		return node, true
	}
	element := node.Elem
	if element == nil || element.Kind == schema.Any {
		return nil, true // the schema is cut off here, and what lies below must still be accounted for
	}
	return element, element.Kind == schema.Object
}

func isListOfMaps(v *value.Value) bool {
	isOther := func(item *value.Value) bool { return item.Kind != value.Map }
	return v.Kind == value.List && !slices.ContainsFunc(v.Items, isOther)
}

// Attr reads an argument for an expression. Its blocks are views in their turn.
func (v *view) Attr(name string) *value.Value {
	argument := v.peek(name)
	if argument == nil {
		return v.unset(name)
	}
	blocks, ok := v.blocks(name, argument)
	if !ok {
		v.markRead(name)
		return argument
	}
	items := make([]*value.Value, len(blocks))
	for i, block := range blocks {
		items[i] = value.NewLazy(block)
	}
	return value.NewList(items...)
}

// unset returns what an expression sees of an argument that is not set. A collection
// is empty and not null, so that a rule can loop over it.
func (v *view) unset(name string) *value.Value {
	node := v.schema.Child(name)
	switch {
	case node == nil && v.layout.Entry(name).Inner == nil:
		return value.Nil
	case node == nil:
		return value.NewList() // the rule knows it as a block
	case node.Kind.Scalar():
		return value.Nil
	case node.Kind == schema.Map:
		return value.NewMap(nil)
	}
	return value.NewList()
}

// Names refuses use of the whole block, which would pass its arguments on unmapped.
func (v *view) Names() ([]string, bool) { return nil, false }

// plain returns an argument that is set, with its blocks as maps, and counts all of it as read.
func (v *view) plain(name string) *value.Value {
	argument := v.peek(name)
	blocks, ok := v.blocks(name, argument)
	if !ok {
		v.markRead(name)
		return argument
	}
	items := make([]*value.Value, len(blocks))
	for i, block := range blocks {
		items[i] = block.AsMap()
	}
	return argument.WithItems(items)
}

// AsMap returns the arguments that are set, and counts all of them as read.
func (v *view) AsMap() *value.Value {
	entries := map[string]*value.Value{}
	for name := range v.args.All() {
		if v.peek(name) != nil {
			entries[name] = v.plain(name)
		}
	}
	return value.NewMap(entries)
}
