package planonly

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/jsonvalue"
)

// resolver follows references through variables, outputs and data sources to their ends.
type resolver struct {
	tree *tree
	// variables holds the values of the root's variables.
	variables map[string]*value.Value
	secrets   *secrets
	budget    *budget
}

// reading is the scope of a reference, and what else is known of its expression.
type reading struct {
	scope
	// byKey is set if the expression also reads count or each. It is then taken to
	// choose by its own instance's key, as aws_subnet.a[count.index] does.
	byKey bool
}

// sources returns what an expression reads.
func (r *resolver) sources(expression *value.Value, at scope) sources {
	return r.sourcesAt(expression, at, nil)
}

// sourcesAt returns what is read by taking a path into an expression's value.
func (r *resolver) sourcesAt(expression *value.Value, at scope, path []addr.Part) sources {
	if constant := plan.Constant(expression); constant != nil {
		return sources{source{value: constant}.narrow(path)}
	}
	references := plan.References(expression)
	from := reading{scope: at, byKey: slices.ContainsFunc(references, readsOwnKey)}
	var all sources
	for _, reference := range references {
		for _, s := range r.follow(addr.Parts(reference), from) {
			if from.byKey && s.open {
				if in, ok := s.block.pick(at.key); ok {
					s.instances = []*instance{in} // it stays open, as this is only likely
				}
			}
			all = all.with(s.narrow(path))
		}
	}
	r.budget.spend(len(all))
	return all
}

func readsOwnKey(reference string) bool {
	return addr.Within(reference, "count") || addr.Within(reference, "each")
}

// follow returns what one reference leads to. The result may be shared.
func (r *resolver) follow(reference []addr.Part, from reading) sources {
	if len(reference) < 2 {
		return nil
	}
	kind := reference[0].Text
	name := reference[1].Text
	path := reference[2:]
	switch kind {
	case "count", "path", "terraform", "tofu", "self":
		return nil
	case "each":
		if name != "value" || from.block == nil {
			return nil
		}
		return r.eachValue(from.scope, path)
	case "local":
		return sources{{lost: "local." + name, lostIn: from.module}}
	case "ephemeral":
		return sources{{lost: "ephemeral." + name, secret: true}}
	case "var":
		return r.variable(from.module, name, path)
	case "module":
		return r.moduleOutputs(from.module.instancesOf(name), path, from)
	case "data":
		if len(path) == 0 {
			return nil
		}
		return r.data(from.module.config.DataSource(name, path[0].Text), path[1:], from)
	}
	return managed(from.module.block(kind, name), path)
}

// managed returns what a path into a resource block leads to. The block may be nil.
func managed(b *block, path []addr.Part) sources {
	if b == nil {
		return nil
	}
	s := source{block: b, instances: b.all, open: b.config.Repeated()}
	if key, rest, ok := cutKey(path); ok && s.open {
		if b.byKey[key] == nil {
			return nil
		}
		s = s.only(b.byKey[key])
		path = rest
	}
	s.path = texts(path)
	return sources{s}
}

// eachValue returns what a path into each.value leads to.
func (r *resolver) eachValue(at scope, path []addr.Part) sources {
	key := []addr.Part{{Text: at.key, IsKey: true}}
	if call, ok := wholeCall(jsonvalue.Parse(at.block.ForEach)); ok {
		return r.follow(slices.Concat(call, key, path), reading{scope: scope{module: at.module}})
	}
	var found sources
	for _, s := range r.repetition(at.module, at.block.ForEach) {
		if s.hasKey(at.key) {
			s = s.narrow(key)
		}
		found = append(found, s.narrow(path))
	}
	return found
}

// wholeCall recognises an expression that reads all instances of one module call, and nothing else.
func wholeCall(expression *value.Value) (reference []addr.Part, ok bool) {
	references := plan.References(expression)
	if len(references) != 1 || !addr.Within(references[0], "module") {
		return nil, false
	}
	reference = addr.Parts(references[0])
	return reference, len(reference) == 2
}

// repetition returns what a count or for_each expression reads. The result is shared.
func (r *resolver) repetition(m *module, expression jsontext.Value) sources {
	return m.once("each "+string(expression), func() sources {
		return r.sources(jsonvalue.Parse(expression), scope{module: m})
	})
}

// variable returns what a path into a module's variable leads to. The result is shared.
func (r *resolver) variable(m *module, name string, path []addr.Part) sources {
	return m.once(addr.JoinPath(addr.Variable(name), texts(path)...), func() sources {
		found := r.assigned(m, name, path)
		if m.config.Variables[name].Sensitive {
			for i, s := range found {
				if s.block == nil && !s.isEmpty() {
					found[i].secret = true
				}
			}
		}
		return found
	})
}

// assigned follows a variable to the plan's value for it, the call's argument, or its default.
func (r *resolver) assigned(m *module, name string, path []addr.Part) sources {
	if m.isRoot() {
		given := r.variables[name]
		if given == nil { // it is ephemeral
			return sources{{lost: addr.Variable(name), secret: true}}
		}
		s := source{value: given}.narrow(path)
		s.secret = r.secrets.inVariable(name, s.value)
		return sources{s}
	}
	expression := m.caller.block.Written().Get(name)
	if expression == nil {
		return sources{source{value: jsonvalue.Parse(m.config.Variables[name].Default)}.narrow(path)}
	}
	if found := r.sourcesAt(expression, m.caller, path); len(found) > 0 {
		return found
	}
	return sources{{value: computed}}
}

// moduleOutputs returns what a path into a module call leads to.
func (r *resolver) moduleOutputs(call *keyed[*module], path []addr.Part, from reading) sources {
	_, _, hasKey := cutKey(path)
	children, path := chooseInstances(call, path, from)
	var found sources
	for _, child := range children {
		if len(path) > 0 {
			found = append(found, r.output(child, path[0].Text, path[1:])...)
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(child.config.Outputs)) {
			found = append(found, r.output(child, name, nil)...)
		}
	}
	for i := range found {
		found[i].anyCall = found[i].anyCall || (!hasKey && len(call.all) > 1)
	}
	return found
}

// chooseInstances returns the instances of a call that a path may mean, and the path after their key.
func chooseInstances(call *keyed[*module], path []addr.Part, from reading) ([]*module, []addr.Part) {
	key, rest, hasKey := cutKey(path)
	if !hasKey {
		if child, ok := call.pick(from.key); ok && from.byKey {
			return []*module{child}, path
		}
		return call.all, path
	}
	if child := call.byKey[key]; child != nil {
		return []*module{child}, rest
	}
	if call.byKey[""] != nil { // it stands for the instances that the plan does not show
		return call.all, rest
	}
	return nil, rest
}

// output returns what a path into a module's output leads to. The result is shared.
func (r *resolver) output(m *module, name string, path []addr.Part) sources {
	return m.once(addr.JoinPath(addr.Output(name), texts(path)...), func() sources {
		declared := m.config.Outputs[name]
		found := r.sourcesAt(jsonvalue.Parse(declared.Expression), scope{module: m}, path)
		return r.withOrder(found, declared.DependsOn, m)
	})
}

// data returns a data source's answer, and what it is read after. The block may be nil.
func (r *resolver) data(config *plan.Block, path []addr.Part, from reading) sources {
	if config == nil {
		return nil
	}
	key := ""
	if written, rest, ok := cutKey(path); ok && config.Repeated() {
		key = written
		path = rest
	} else if from.byKey {
		key = from.key
	}
	answers := r.answers(from.module, config, key)
	if len(answers) == 0 {
		return nil
	}
	var found sources
	for _, answer := range answers {
		part := cmp.Or(plan.At(answer, texts(path)), plan.Unknown)
		found = append(found, source{value: part, secret: part.Is(value.Secret) && len(path) > 0})
	}
	return append(found, r.dataInputs(from.module, config, key)...)
}

// answers returns the attributes of the data source with a key, or else of all its block's instances.
func (r *resolver) answers(m *module, config *plan.Block, key string) []*value.Value {
	known := r.tree.answers[m.address.Resource(addr.Data, config.Type, config.Name)]
	if known == nil {
		if config.Repeated() {
			return nil
		}
		return []*value.Value{plan.Unknown}
	}
	if answer, ok := known.pick(key); ok {
		return []*value.Value{answer}
	}
	return known.all
}

// dataInputs returns what may have gone into a data source's answer, apart from open values. The result is shared.
func (r *resolver) dataInputs(m *module, config *plan.Block, key string) sources {
	name := addr.Module{}.Resource(addr.Data, config.Type, config.Name).String()
	return m.once(name+" "+key, func() sources {
		var found sources
		for _, s := range r.sources(config.Written(), scope{module: m, block: &config.Repeatable, key: key}) {
			if s.block != nil || s.secret || s.isLost() {
				s.indirect = true
				found = append(found, s)
			}
		}
		if slices.Contains(target.Planned().Composed, config.Type) {
			found = append(found, source{lost: name, lostIn: m, indirect: true})
		}
		return r.withOrder(found, config.DependsOn, m)
	})
}

// withOrder appends a source for the instances that a depends_on names, if it names any.
func (r *resolver) withOrder(found sources, dependsOn []string, m *module) sources {
	if after := r.dependsOn(dependsOn, m); len(after) > 0 {
		return append(found, orderSource(after))
	}
	return found
}

// dependsOn lists the managed instances that a depends_on names. A module stands for all that it holds.
// The result is shared.
func (r *resolver) dependsOn(references []string, m *module) []*instance {
	if len(references) == 0 {
		return nil
	}
	shared := m.once("after "+strings.Join(references, " "), func() sources {
		return sources{{instances: r.named(references, m)}}
	})
	if shared == nil { // it is within a cycle
		return nil
	}
	return shared[0].instances
}

func (r *resolver) named(references []string, m *module) []*instance {
	var found []*instance
	for _, text := range references {
		reference := addr.Parts(text)
		if len(reference) < 2 || reference[0].Text != "module" {
			for _, s := range r.follow(reference, reading{scope: scope{module: m}}) {
				found = append(found, s.instances...)
			}
			continue
		}
		key, _, hasKey := cutKey(reference[2:])
		for _, child := range m.instancesOf(reference[1].Text).all {
			if !hasKey || key == child.caller.key {
				found = child.appendInstances(found)
			}
		}
	}
	r.budget.spend(len(found))
	return found
}
