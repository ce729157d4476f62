package plan

import (
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// source is one thing that an expression reads: managed instances, a value, or
// something that a plan does not describe.
type source struct {
	block     *block
	instances []*instance
	// path leads to the attribute. It is empty after a splat or a computed key, and before Terraform 0.15.
	path []string
	// open is set if the plan does not say which of the block's instances are meant.
	open bool
	// indirect is set if it is read only as the argument of a data source.
	indirect bool

	// value is that of a variable, constant or data source, and may be unknown.
	value  *value.Value
	secret bool

	// lost names a local or the like.
	lost string
}

// references lists what an expression or a whole block refers to. After each
// reference a plan repeats its shorter forms, which are left out.
func references(x *value.Value, list []string) []string {
	previous := ""
	for _, ref := range x.Get("references").Elements() {
		if ref.Kind == value.String && (ref.Text == previous || !within(previous, ref.Text)) && !slices.Contains(list, ref.Text) {
			list = append(list, ref.Text)
		}
		previous = ref.Text
	}
	if x != nil && x.Get("constant_value") == nil {
		for _, item := range x.Items {
			list = references(item, list)
		}
	}
	return list
}

// constantOf returns the value of an expression that is constant, or nil. For JSON
// syntax a plan gives the unevaluated template as the constant, which does not count.
func constantOf(x *value.Value) *value.Value {
	constant := x.Get("constant_value")
	if constant == nil || x.Get("references") != nil ||
		!everyPart(constant, func(v *value.Value) bool { return !strings.Contains(v.Text, "${") && !strings.Contains(v.Text, "%{") }) {
		return nil
	}
	return constant
}

// sources follows an expression's references to their ends. rest is the path
// that is read from its value.
func (m *mounter) sources(x *value.Value, at scope, rest []step) []source {
	if constant := constantOf(x); constant != nil {
		return partOf(source{value: constant}, rest)
	}
	refs := references(x, nil)
	selects := slices.ContainsFunc(refs, func(ref string) bool { return within(ref, "count") || within(ref, "each") })
	var found []source
	for _, ref := range refs {
		found = m.follow(steps(ref), at, selects, found)
	}
	var out []source
	for _, s := range found {
		if selects && s.open {
			if in, ok := s.block.pick(at.key); ok {
				s.instances = []*instance{in}
			}
		}
		for _, part := range partOf(s, rest) {
			if len(out) > 64 || !slices.ContainsFunc(out, part.same) {
				out = append(out, part)
			}
		}
	}
	m.spend(len(out))
	return out
}

func (s source) same(o source) bool {
	return s.block == o.block && s.value == o.value && s.lost == o.lost && s.secret == o.secret && s.indirect == o.indirect &&
		slices.Equal(s.path, o.path) && slices.Equal(s.instances, o.instances)
}

// partOf narrows a source to what a path may read of it. The expressions between
// are not known, so a path that does not fit is passed over.
func partOf(s source, rest []step) []source {
	switch {
	case len(rest) == 0 || s.indirect:
	case s.value != nil:
		if part := descend(s.value, names(rest)); part != nil {
			s.value = part
		} else if s.value.Kind == value.Map { // an optional attribute that is not set
			s.value = value.Nil
		}
	case s.block != nil:
		if in, ok := s.block.byKey[rest[0].name]; ok && s.open {
			s.instances, s.open, rest = []*instance{in}, false, rest[1:]
		}
		if len(s.path) == 0 && len(rest) > 0 && s.instances[0].values.Get(rest[0].name) != nil {
			s.path = names(rest)
		}
	}
	return []source{s}
}

// follow appends what one reference leads to. selects says that the expression
// also reads its own instance's key.
func (m *mounter) follow(ref []step, at scope, selects bool, found []source) []source {
	if len(ref) < 2 {
		return found
	}
	here, name, rest := at.module, ref[1].name, ref[2:]
	switch ref[0].name {
	case "count", "path", "terraform", "tofu", "self":
		return found
	case "each":
		if name != "value" || at.in == nil {
			return found
		}
		each := parseJSON(at.in.ForEach)
		if refs := references(each, nil); len(refs) == 1 && within(refs[0], "module") && len(steps(refs[0])) == 2 {
			return m.follow(slices.Concat(steps(refs[0]), []step{{at.key, true}}, rest), scope{module: here}, false, found)
		}
		for _, s := range m.once(here, "each "+string(at.in.ForEach), func() []source { return m.sources(each, scope{module: here}, nil) }) {
			if s.value != nil && s.value.Get(at.key) != nil || s.open && s.block.byKey[at.key] != nil {
				s = partOf(s, []step{{at.key, true}})[0]
			}
			found = append(found, partOf(s, rest)...)
		}
		return found
	case "local", "ephemeral":
		return append(found, source{lost: ref[0].name + "." + name, secret: ref[0].name == "ephemeral"})
	case "var":
		return append(found, m.variable(here, name, rest)...)
	case "module":
		return m.outputs(here.instancesOf(name), rest, at, selects, found)
	case "data":
		return m.data(ref, at, selects, found)
	}
	b := here.blocks[ref[0].name+"."+name]
	if b == nil {
		return found
	}
	s := source{block: b, instances: b.all, open: b.repeated()}
	if len(rest) > 0 && rest[0].key && s.open {
		in := b.byKey[rest[0].name]
		if in == nil {
			return found
		}
		s.instances, s.open, rest = []*instance{in}, false, rest[1:]
	}
	s.path = names(rest)
	return append(found, s)
}

// once resolves a name of a module instance one time. Within a cycle it leads nowhere.
func (m *mounter) once(in *module, name string, resolve func() []source) []source {
	if _, ok := in.resolved[name]; !ok {
		in.resolved[name] = nil
		in.resolved[name] = resolve()
	}
	return in.resolved[name]
}

func (m *mounter) variable(in *module, name string, rest []step) []source {
	return m.once(in, addr.JoinPath("var."+name, names(rest)...), func() (found []source) {
		declared := in.config.Variables[name]
		switch {
		case in.caller.module == nil:
			v := m.plan.Variables[name]
			if v == nil { // it is ephemeral
				return []source{{lost: "var." + name, secret: true}}
			}
			found = partOf(source{value: v}, rest)
			found[0].secret = m.secrets.holdsVariable(name, found[0].value)
		case in.caller.in.written().Get(name) != nil:
			if found = m.sources(in.caller.in.written().Get(name), in.caller, rest); len(found) == 0 {
				found = []source{{value: computed}}
			}
		default:
			found = partOf(source{value: parseJSON(declared.Default)}, rest)
		}
		for i := range found {
			found[i].secret = found[i].secret || declared.Sensitive && found[i].block == nil && (found[i].value == nil || !found[i].value.Empty())
		}
		return found
	})
}

// computed stands for a value that reads nothing, but that the plan does not give.
var computed = value.Str("\x00")

func (m *mounter) outputs(call *keyed[*module], rest []step, at scope, selects bool, found []source) []source {
	instances := call.all
	if len(rest) > 0 && rest[0].key {
		if child := call.byKey[rest[0].name]; child != nil {
			instances = []*module{child}
		} else if call.byKey[""] == nil {
			return found
		}
		rest = rest[1:]
	} else if child, ok := call.pick(at.key); ok && selects {
		instances = []*module{child}
	}
	for _, child := range instances {
		var read []string
		var path []step
		if len(rest) > 0 {
			read, path = []string{rest[0].name}, rest[1:]
		} else {
			read = slices.Sorted(maps.Keys(child.config.Outputs))
		}
		for _, name := range read {
			found = append(found, m.once(child, addr.JoinPath("output."+name, names(path)...), func() []source {
				output := child.config.Outputs[name]
				list := m.sources(parseJSON(output.Expression), scope{module: child}, path)
				if after := m.dependsOn(output.DependsOn, child); len(after) > 0 {
					list = append(list, source{block: after[0].block, instances: after, indirect: true, path: orderOnly})
				}
				return list
			})...)
		}
	}
	return found
}

// orderOnly is the path of a source that depends_on names.
var orderOnly = []string{""}

// data appends a data source's answer, and the instances that it is read after.
func (m *mounter) data(ref []step, at scope, selects bool, found []source) []source {
	if len(ref) < 3 {
		return found
	}
	here, address, rest := at.module, strings.Join(names(ref[:3]), "."), ref[3:]
	b := here.config.block(address)
	if b == nil {
		return found
	}
	answers, key := m.answers[addr.Qualify(here.address.String(), address)], ""
	if answers == nil {
		answers = &keyed[*value.Value]{}
	}
	values := answers.all
	if len(rest) > 0 && rest[0].key && b.repeated() {
		key, rest = rest[0].name, rest[1:]
	} else if selects {
		key = at.key
	}
	if v, ok := answers.pick(key); ok {
		values = []*value.Value{v}
	} else if len(values) == 0 && b.repeated() {
		return found
	} else if len(values) == 0 {
		values = []*value.Value{unknown}
	}
	for _, v := range values {
		if v = descend(v, names(rest)); v == nil {
			v = unknown
		}
		found = append(found, source{value: v, secret: v.Is(value.Secret) && len(rest) > 0})
	}
	return append(found, m.once(here, address+" "+key, func() (list []source) {
		for _, s := range m.sources(b.written(), scope{here, &b.repeatable, key}, nil) {
			if s.indirect = true; s.block != nil || s.secret || s.lost != "" {
				list = append(list, s)
			}
		}
		if b.Type == "aws_iam_policy_document" {
			list = append(list, source{lost: address, indirect: true}) // its statements may be dynamic
		}
		if after := m.dependsOn(b.DependsOn, here); len(after) > 0 {
			list = append(list, source{block: after[0].block, instances: after, indirect: true, path: orderOnly})
		}
		return list
	})...)
}

// dependsOn lists the managed instances that a depends_on names.
func (m *mounter) dependsOn(addresses []string, in *module) (found []*instance) {
	for _, address := range addresses {
		ref := steps(address)
		if len(ref) < 2 || ref[0].name != "module" {
			for _, s := range m.follow(ref, scope{module: in}, false, nil) {
				found = append(found, s.instances...)
			}
			continue
		}
		for _, child := range in.instancesOf(ref[1].name).all {
			if len(ref) == 2 || !ref[2].key || ref[2].name == child.caller.key {
				found = child.appendAll(found)
			}
		}
	}
	m.spend(len(found))
	return found
}
