package plan

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// step is one name or key of an address or reference.
type step struct {
	name string
	key  bool
}

// steps splits an address or a reference. It gives at least one step.
func steps(address string) []step {
	if !strings.Contains(address, "[") {
		list := make([]step, 0, 4)
		for name := range strings.SplitSeq(address, ".") {
			list = append(list, step{name: name})
		}
		return list
	}
	traversal, diags := hclsyntax.ParseTraversalAbs([]byte(address), "", hcl.InitialPos)
	if diags.HasErrors() {
		return steps(address[:strings.Index(address, "[")])
	}
	list := []step{{name: traversal.RootName()}}
	for _, t := range traversal {
		switch t := t.(type) {
		case hcl.TraverseAttr:
			list = append(list, step{name: t.Name})
		case hcl.TraverseIndex:
			list = append(list, step{value.FromCty(t.Key).Text, true})
		}
	}
	return list
}

func names(list []step) []string {
	out := make([]string, len(list))
	for i, s := range list {
		out[i] = s.name
	}
	return out
}

func (b *blockConfig) address() string {
	if b.Mode == tfjson.ManagedResourceMode {
		return b.Type + "." + b.Name
	}
	return string(b.Mode) + "." + b.Type + "." + b.Name
}

// block returns a resource or data block by its address in the module. It may be called on nil.
func (c *moduleConfig) block(address string) *blockConfig {
	if c == nil {
		return nil
	}
	if c.blocks == nil {
		c.blocks = make(map[string]*blockConfig, len(c.Resources))
		for _, b := range c.Resources {
			if b != nil {
				c.blocks[b.address()] = b
			}
		}
	}
	return c.blocks[address]
}

func (r *repeatable) repeated() bool { return r.Count != nil || r.ForEach != nil }

// written returns the block's expressions.
func (r *repeatable) written() *value.Value {
	if r.parsed == nil {
		r.parsed = parseJSON(r.Expressions)
	}
	return r.parsed
}

// scope is where an expression stands: in a module instance, and perhaps in one
// instance of a block or call.
type scope struct {
	module *module
	in     *repeatable // nil outside blocks and calls
	key    string
}

// module is one instance of a module, as far as the addresses in a plan show it.
type module struct {
	address addr.Module
	config  *moduleConfig
	// caller is the scope of the call's arguments. Its module is nil for the root.
	caller scope
	blocks map[string]*block
	calls  map[string]*keyed[*module]
	// resolved holds what variables, outputs and data sources lead to.
	resolved map[string][]source
}

// keyed holds instances in the plan's order, and by key.
type keyed[T any] struct {
	all   []T
	byKey map[string]T
}

func (k *keyed[T]) add(key string, item T) {
	if k.byKey == nil {
		k.byKey = map[string]T{}
	}
	k.all, k.byKey[key] = append(k.all, item), item
}

// pick returns the instance that goes with another block's instance key. An index
// wraps round, as element() has it.
func (k *keyed[T]) pick(key string) (item T, ok bool) {
	if item, ok = k.byKey[key]; !ok && len(k.all) > 0 {
		if i, err := strconv.Atoi(key); err == nil {
			item, ok = k.byKey[strconv.Itoa(i%len(k.all))]
		}
	}
	return item, ok
}

// block is a managed resource block within one module instance.
type block struct {
	*blockConfig
	keyed[*instance]
	body  *schema.Node
	hints graph.Hints
}

// instance is a managed instance while its graph is built.
type instance struct {
	*planned
	block    *block
	scope    scope
	values   *value.Value
	resource *graph.Resource
	// uses lists the ends of its edges.
	uses []*instance
}

// uniqueSuffix is what providers append to a name_prefix.
var uniqueSuffix = regexp.MustCompile(`^\d{18}[0-9a-f]{8}$`)

// configured reports whether the configuration sets an argument. A name that was
// made from a prefix is not set: its expression gave null.
func (in *instance) configured(name string) bool {
	x := in.block.written().Get(name)
	if x == nil {
		return false
	}
	prefix := in.values.TextAt(name + "_prefix")
	return prefix == "" || constantOf(x) != nil || !uniqueSuffix.MatchString(strings.TrimPrefix(in.values.TextAt(name), prefix))
}

func newModule(address addr.Module, config *moduleConfig, caller scope) *module {
	return &module{address, cmp.Or(config, &moduleConfig{}), caller, map[string]*block{}, map[string]*keyed[*module]{}, map[string][]source{}}
}

// child returns an instance of a call, and adds it if it is new.
func (m *module) child(name, key, suffix string) *module {
	call := m.config.Calls[name]
	if call == nil {
		call = &callConfig{}
	}
	if m.calls[name] == nil {
		m.calls[name] = &keyed[*module]{}
	}
	if m.calls[name].byKey[key] == nil {
		m.calls[name].add(key, newModule(m.address.Call(name).WithKey(addr.Key(suffix)), call.Module, scope{m, &call.repeatable, key}))
	}
	return m.calls[name].byKey[key]
}

// descendant returns the module instance at an address.
func (m *module) descendant(address string) *module {
	for rest := steps(address); len(rest) >= 2 && rest[0].name == "module"; {
		name, key, suffix := rest[1].name, "", ""
		if rest = rest[2:]; len(rest) > 0 && rest[0].key {
			key, rest = rest[0].name, rest[1:]
			if suffix = keySuffix(value.Str(key)); m.config.Calls[name] != nil && m.config.Calls[name].Count != nil {
				suffix = "[" + key + "]"
			}
		}
		m = m.child(name, key, suffix)
	}
	return m
}

// instancesOf returns the instances of a call. The plan does not show those that
// hold no resource, so where it shows none, one without a key stands for them.
func (m *module) instancesOf(name string) *keyed[*module] {
	if m.calls[name] == nil {
		m.child(name, "", "")
	}
	return m.calls[name]
}

// appendAll appends every managed instance in and below the module.
func (m *module) appendAll(found []*instance) []*instance {
	for _, address := range slices.Sorted(maps.Keys(m.blocks)) {
		found = append(found, m.blocks[address].all...)
	}
	for _, name := range slices.Sorted(maps.Keys(m.calls)) {
		for _, child := range m.calls[name].all {
			found = child.appendAll(found)
		}
	}
	return found
}
