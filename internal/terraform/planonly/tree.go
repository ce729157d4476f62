package planonly

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// tree holds a plan's instances under their modules and blocks.
type tree struct {
	root *module
	// instances lists the managed instances by module and block.
	instances []*instance
	// answers holds what is known of each data block's instances, by the block's address in its module instance.
	answers map[addr.Instance]*keyed[*value.Value]
	// unconfigured lists the instances whose block the plan's configuration lacks.
	unconfigured []addr.Instance
}

// block is a resource block within one module instance.
type block struct {
	keyed[*instance]
	config *plan.Block
	// written holds the expressions, by argument.
	written *value.Value
	// body is the type's schema, or nil.
	body  *schema.Node
	hints graph.Hints
}

// instance is a managed instance while its graph is built.
type instance struct {
	*plan.Instance
	block *block
	scope scope
	// values holds all the planned attributes, configured or not.
	values   *value.Value
	resource *graph.Resource
	// uses lists the ends of its edges.
	uses []*instance
}

func newTree(p *plan.Plan, hints func(string) graph.Hints) *tree {
	t := &tree{
		root:    newModule(addr.Module{}, p.Config.Root, scope{}),
		answers: map[addr.Instance]*keyed[*value.Value]{},
	}
	modules := map[addr.Module]*module{}
	for i, values := range plan.Values(p.Instances) {
		in := &instance{Instance: p.Instances[i], values: values}
		if modules[in.Module] == nil {
			modules[in.Module] = t.root.descendant(in.Module)
		}
		t.add(in, modules[in.Module], hints)
	}
	for _, address := range slices.Sorted(maps.Keys(p.Data)) {
		t.addAnswer(addr.ParseInstance(address), p.Data[address])
	}
	t.instances = t.root.appendInstances(nil)
	return t
}

func (t *tree) add(in *instance, m *module, hints func(string) graph.Hints) {
	name := localName(in.Type, in.Name)
	config := m.config.Resource(in.Type, in.Name)
	if config == nil {
		// It gets a block of its own, as its arguments are told from its values.
		name = in.Address
		t.unconfigured = append(t.unconfigured, in.Address)
	}
	if m.blocks[name] == nil {
		m.blocks[name] = newBlock(config, in, hints(in.Type))
	}
	in.block = m.blocks[name]
	in.scope = scope{module: m, block: &in.block.config.Repeatable, key: in.Key}
	in.block.add(in.Key, in)
}

// newBlock makes up what a nil config would have said from the block's first instance.
func newBlock(config *plan.Block, first *instance, hints graph.Hints) *block {
	b := &block{config: config, body: plan.BodyOf(first.Type), hints: hints}
	if config != nil {
		b.written = config.Written()
		return b
	}
	b.config = &plan.Block{Type: first.Type, Name: first.Name}
	b.written = likelyArguments(first, b.body)
	return b
}

// likelyArguments gives an expression that refers to nothing for each value that may be an argument.
func likelyArguments(in *instance, body *schema.Node) *value.Value {
	mergedTags := target.PlannedTags(in.Type).Merged
	expressions := map[string]*value.Value{}
	for name, v := range in.values.All() {
		settable := name != "id" && name != mergedTags && !isReadOnly(body.Child(name))
		if settable && v.Known() && !v.Empty() {
			expressions[name] = value.NewMap(nil)
		}
	}
	return value.NewMap(expressions)
}

func isReadOnly(node *schema.Node) bool { return node != nil && node.ReadOnly }

func (t *tree) addAnswer(address addr.Instance, attributes *value.Value) {
	t.root.descendant(address.Module()) // a module instance may hold nothing but data sources
	block := address.WithoutKey()
	if t.answers[block] == nil {
		t.answers[block] = &keyed[*value.Value]{}
	}
	t.answers[block].add(address.Key().Text(), attributes)
}

// uniqueSuffix is what providers append to a name_prefix.
var uniqueSuffix = regexp.MustCompile(`^\d{18}[0-9a-f]{8}$`)

// configured reports whether the configuration sets an argument. A name that was
// made from a prefix is not set: its expression gave null.
func (in *instance) configured(name string) bool {
	expression := in.block.written.Get(name)
	if expression == nil {
		return false
	}
	prefix := in.values.TextAt(name + "_prefix")
	if prefix == "" || plan.Constant(expression) != nil {
		return true
	}
	return !uniqueSuffix.MatchString(strings.TrimPrefix(in.values.TextAt(name), prefix))
}
