package planonly

import (
	"maps"
	"slices"
	"strconv"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// module is one instance of a module, as far as the addresses in a plan show it.
type module struct {
	address addr.Module
	config  *plan.Module
	// caller is the scope of the call's arguments. Its module is nil for the root.
	caller scope
	// blocks holds the resource blocks that have an instance, by localName.
	blocks map[addr.Instance]*block
	calls  map[string]*keyed[*module]
	// resolved holds what variables, outputs, for_each expressions and data sources lead to.
	resolved map[string]sources
}

// scope is where an expression stands: in a module instance, and perhaps in one
// instance of a block or call.
type scope struct {
	module *module
	// block is nil outside blocks and calls.
	block *plan.Repeatable
	key   string
}

func newModule(address addr.Module, config *plan.Module, caller scope) *module {
	if config == nil {
		config = &plan.Module{}
	}
	return &module{
		address:  address,
		config:   config,
		caller:   caller,
		blocks:   map[addr.Instance]*block{},
		calls:    map[string]*keyed[*module]{},
		resolved: map[string]sources{},
	}
}

// localName is how a block's own module refers to it.
func localName(resourceType, name string) addr.Instance {
	return addr.Module{}.Resource(addr.Managed, resourceType, name)
}

func (m *module) block(resourceType, name string) *block {
	return m.blocks[localName(resourceType, name)]
}

func (m *module) isRoot() bool { return m.caller.module == nil }

// descendant returns the module instance at an address below this one, and adds it if it is new.
func (m *module) descendant(address addr.Module) *module {
	for _, call := range address.Calls() {
		m = m.child(call)
	}
	return m
}

// child returns an instance of a call, and adds it if it is new.
func (m *module) child(step addr.Step) *module {
	if m.calls[step.Name] == nil {
		m.calls[step.Name] = &keyed[*module]{}
	}
	instances := m.calls[step.Name]
	key := step.Key.Text()
	if known := instances.byKey[key]; known != nil {
		return known
	}
	call := m.config.Calls[step.Name]
	if call == nil {
		call = &plan.Call{}
	}
	if step.Key != "" && call.Count == nil {
		step.Key = addr.TextKey(key)
	}
	caller := scope{module: m, block: &call.Repeatable, key: key}
	child := newModule(m.address.Call(step.Name).WithKey(step.Key), call.Module, caller)
	instances.add(key, child)
	return child
}

// instancesOf returns the instances of a call. The plan does not show those that
// hold no resource, so where it shows none, one without a key stands for them.
func (m *module) instancesOf(call string) *keyed[*module] {
	if m.calls[call] == nil {
		m.child(addr.Step{Name: call})
	}
	return m.calls[call]
}

// children lists the instances of all calls, by the name of the call.
func (m *module) children() []*module {
	var children []*module
	for _, name := range slices.Sorted(maps.Keys(m.calls)) {
		children = append(children, m.calls[name].all...)
	}
	return children
}

// appendInstances appends every managed instance in and below the module.
func (m *module) appendInstances(found []*instance) []*instance {
	for _, name := range slices.SortedFunc(maps.Keys(m.blocks), addr.Instance.Compare) {
		found = append(found, m.blocks[name].all...)
	}
	for _, child := range m.children() {
		found = child.appendInstances(found)
	}
	return found
}

// once resolves a name one time. Within a cycle it leads nowhere.
func (m *module) once(name string, resolve func() sources) sources {
	if found, ok := m.resolved[name]; ok {
		return found
	}
	m.resolved[name] = nil
	found := resolve()
	m.resolved[name] = found
	return found
}

// forget drops all that was resolved in and below the module.
func (m *module) forget() {
	clear(m.resolved)
	for _, child := range m.children() {
		child.forget()
	}
}

// keyed holds the instances of a block or call in the plan's order, and by the plain text of their keys.
type keyed[T any] struct {
	all   []T
	byKey map[string]T
}

func (k *keyed[T]) add(key string, item T) {
	if k.byKey == nil {
		k.byKey = map[string]T{}
	}
	k.all = append(k.all, item)
	k.byKey[key] = item
}

// pick returns the instance that goes with another block's instance key. An index
// wraps round, as element() has it.
func (k *keyed[T]) pick(key string) (item T, ok bool) {
	item, ok = k.byKey[key]
	if ok || len(k.all) == 0 {
		return item, ok
	}
	if index, err := strconv.Atoi(key); err == nil {
		item, ok = k.byKey[strconv.Itoa(index%len(k.all))]
	}
	return item, ok
}
