package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
)

// argument turns the planned value of one expression into a symbolic one.
type argument struct {
	*mounter
	in      *instance // nil for an output
	address string
	sources []source
	// constant is set if the value is the configuration's own, and dynamic if it is a block that the configuration lacks.
	constant, dynamic bool

	// guesses holds what the unknown parts are taken to be, in order.
	guesses []target
	// read lists the attributes that the value was found or assumed to hold.
	read []target
	// glued is set if text that nothing accounts for stands in the value.
	glued bool
}

// target is an attribute of an instance.
type target struct {
	in   *instance
	path []string
}

func (t target) String() string { return addr.JoinPath(t.in.address.String(), t.path...) }

func (s source) attribute() string {
	if len(s.path) == 0 {
		return ""
	}
	return s.path[0]
}

func (a *argument) note(at place) diag.Place {
	return diag.Place{Address: a.address, Attribute: at.path}
}

func (a *argument) any(f func(source) bool) bool { return slices.ContainsFunc(a.sources, f) }

func isLost(s source) bool   { return s.lost != "" }
func isSecret(s source) bool { return s.secret }
func isNull(s source) bool   { return s.value != nil && s.value.Empty() }

// whole mounts the value and adds its edges. It returns nil for an argument that is not set after all.
func (a *argument) whole(planned *value.Value, at place) *value.Value {
	var v *value.Value
	switch {
	case a.in != nil && !planned.Empty() && slices.Contains(a.in.block.hints.Assets, addr.WithoutKeys(at.path)):
		v = value.NewOpaque("a plan does not hold the file that this names; " + giveSource).Typed(cty.EmptyObject)
	case planned.Kind == value.Null && strings.HasSuffix(at.name, "_wo") && !a.constant && !a.any(isNull):
		v = a.secret(unknown, at)
	case a.leftToProvider(planned, at):
	default:
		if !planned.Known() {
			planned = a.guess(planned, at)
		}
		v = a.unaccounted(a.mount(planned, at), at)
	}
	if a.in != nil {
		a.addEdges(at.top())
	}
	return v
}

// leftToProvider reports whether the expression gave null, and the provider chose the value.
func (a *argument) leftToProvider(planned *value.Value, at place) bool {
	if a.in == nil || at.node != nil && !at.node.Computed || !a.any(isNull) {
		return false
	}
	if planned.Pending() {
		return !a.any(func(s source) bool { return isLost(s) || s.value != nil && !s.value.Known() }) && len(a.pending(at)) == 0
	}
	return planned.Kind == value.String && planned.Text == a.in.values.TextAt("id") && !a.any(func(s source) bool { return !isNull(s) })
}

func (a *argument) addEdges(attribute string) {
	for _, t := range a.read {
		a.addEdge(a.in, attribute, t.in, t.path[0])
	}
	for _, s := range a.sources {
		if !a.accounted(s) {
			for _, to := range s.instances {
				a.addEdge(a.in, attribute, to, s.attribute())
			}
		}
	}
}

// accounted reports whether the value was found or assumed to hold what a source gives.
func (a *argument) accounted(s source) bool {
	return slices.ContainsFunc(a.read, func(t target) bool {
		return t.in.block == s.block && (s.open || t.in == s.instances[0]) && (len(s.path) == 0 || t.path[0] == s.path[0])
	})
}

// unaccounted deals with text that may be computed from a live id, without holding it.
func (a *argument) unaccounted(v *value.Value, at place) *value.Value {
	for _, s := range a.sources {
		if !a.glued || s.block == nil || a.accounted(s) {
			continue
		}
		t := target{s.instances[0], s.path}
		read := descend(t.in.values, t.path)
		if !t.in.live() || t.in.configured(s.attribute()) || read == nil || read.Empty() || len(s.path) == 0 && len(a.read) > 0 {
			continue
		}
		if len(a.sources) == 1 && v.Kind == value.String && !s.indirect {
			return value.NewOpaque("it is computed from " + t.String() + " in a way that a plan does not show; " + giveSource).Typed(cty.String)
		}
		a.assume(a.note(at), "the expression reads %s, which the planned value does not hold as it is, so the value is taken not to depend on it", t)
		break
	}
	return v
}

// mount returns a value with references and parameters in place of ids and secrets, or nil to leave it out.
func (a *argument) mount(v *value.Value, at place) *value.Value {
	switch {
	case v.Kind == value.Null:
		return v
	case v.Pending():
		return a.unknown(at)
	case v.Scalar():
		return a.scalar(conform(v, at.node), at)
	}
	if list := a.wholeList(v); list != nil {
		return list
	}
	// Nulls stay only where no schema says that the provider drops them.
	var keys []string
	items := make([]*value.Value, 0, len(v.Items))
	for i, item := range v.Items {
		var here place
		if v.Kind == value.Map {
			here = at.field(v.Keys[i])
		} else {
			here = at.element(len(items))
		}
		field := v.Kind == value.Map && (a.dynamic && at.node == nil || at.node != nil && at.node.Kind == schema.Object)
		if item.Kind == value.Null && at.node != nil && at.node.Kind != schema.Any || field && !a.constant && (item.Empty() || here.node != nil && here.node.ReadOnly) {
			continue
		}
		if field && item.Pending() && here.node != nil && (here.node.Computed || here.node.Block) && len(a.guesses) == 0 {
			a.assume(a.note(here), "it is known only after apply, and is taken to be left for the provider to choose")
			continue
		}
		if items = append(items, a.mount(item, here)); v.Kind == value.Map {
			if keys = append(keys, v.Keys[i]); a.secrets.redact(v.Keys[i]) != v.Keys[i] {
				return value.NewOpaque("a key holds the text of a secret").With(value.Secret).Typed(at.node.Type())
			}
		}
	}
	if v.Kind == value.Map {
		return value.SortedMap(keys, items)
	}
	return value.NewList(items...)
}

// wholeList returns a reference if v is a list that the cloud generated, or nil.
func (a *argument) wholeList(v *value.Value) *value.Value {
	if len(a.sources) != 1 || len(a.sources[0].instances) != 1 || len(a.sources[0].path) == 0 || v.Kind != value.List || v.Empty() {
		return nil
	}
	t := target{a.sources[0].instances[0], a.sources[0].path}
	if t.in.configured(t.path[0]) || !value.Same(descend(t.in.values, t.path), v) {
		return nil
	}
	return a.refer(t, nil)
}

// conform gives a scalar the type that the schema asks for.
func conform(v *value.Value, node *schema.Node) *value.Value {
	if node == nil || !node.Kind.Scalar() || v.TypeOf() == node.Type() || v.Kind != value.Bool && strings.ContainsAny(v.Text, "eEpP") && node.Kind != schema.Bool {
		return v
	}
	if converted, err := convert.Convert(v.Cty(), node.Type()); err == nil {
		return value.FromCty(converted).With(v.Flags & value.Secret)
	}
	return v
}

func (a *argument) scalar(v *value.Value, at place) *value.Value {
	masked := v.Is(value.Secret)
	if v = v.Without(value.Secret); v.Text == "" || v.Kind == value.Bool && !masked {
		return v
	}
	if !a.constant && at.name == "user_data" && hashed.MatchString(v.Text) {
		return value.NewOpaque("a plan holds only a hash of it; " + giveSource).Typed(cty.String)
	}
	if param := a.secrets.whole[v.Text]; param != nil && (masked || a.any(isSecret) || a.secretPlace(at) || len(v.Text) >= minSpread && a.any(isLost)) {
		return a.parameter(param)
	}
	if v.Kind == value.String && a.secretPlace(at) {
		return a.secret(v, at)
	}
	out := a.text(v, at)
	// A mask that the provider did not ask for comes from a sensitive value.
	byProvider := at.node != nil && at.node.Sensitive || a.in != nil && a.in.block.body.Child(at.top()) != nil && a.in.block.body.Child(at.top()).Sensitive
	tainted := masked && (!byProvider || a.any(isSecret) || a.any(isLost) && len(a.secrets.whole) > 0) || a.any(isSecret) && a.in != nil && a.in.Sensitive == nil
	if tainted && (out.Known() || out.Kind == value.Concat && !out.Is(value.Secret) || a.holdsShortSecret(out)) {
		return a.secret(v, at)
	}
	return out
}

// holdsShortSecret reports whether a secret that is too short to be looked for in all text is left in v.
func (a *argument) holdsShortSecret(v *value.Value) bool {
	if v.Kind == value.String {
		for text := range a.secrets.whole {
			if strings.Contains(v.Text, text) {
				return true
			}
		}
	}
	return (v.Kind == value.Concat || v.Kind == value.Call) && slices.ContainsFunc(v.Items, a.holdsShortSecret)
}

func (a *argument) secretPlace(at place) bool {
	return a.in != nil && secretArgument(a.in.block.hints, at.path)
}

func (a *argument) secret(v *value.Value, at place) *value.Value {
	address := a.address
	if at.path != "" && at.path[0] != '[' {
		address += "."
	}
	return a.parameter(secret.Param(address+at.path, v))
}

// parameter describes a secret parameter among the graph's inputs.
func (a *argument) parameter(param *value.Value) *value.Value {
	if param.Kind != value.Param {
		return param
	}
	input := graph.Input{Address: param.Text, Description: "The secret in " + param.Text}
	if name, ok := strings.CutPrefix(param.Text, "var."); ok {
		name = steps(name)[0].name
		input = graph.Input{Address: "var." + name, Description: a.secrets.redact(a.root.config.Variables[name].Description)}
	}
	a.inputs[input.Address] = input
	return param
}

// isIndex reports whether a step may lead into a set, whose order differs between a plan and a graph.
func isIndex(step string) bool { return strings.Trim(step, "0123456789") == "" }

// refer returns what reading an attribute gives, as evaluation has it. known is its value, or nil.
func (a *argument) refer(t target, known *value.Value) *value.Value {
	a.read = append(a.read, t)
	name, kind := t.path[0], t.in.kind
	use, node := value.Use{Address: t.in.address, Attribute: name}, t.in.block.body
	for _, step := range t.path {
		node = node.Child(step)
	}
	path := t.path
	if kind == "terraform_data" && name == "output" {
		path = append([]string{"input"}, path[1:]...)
	}
	if t.in.configured(path[0]) && !slices.Contains(t.in.block.hints.Rewritten, name) {
		if v := descend(a.resource(t.in).Args, path); v != nil && v.Kind != value.Null && !slices.ContainsFunc(path, isIndex) {
			if known != nil && v.Scalar() {
				v = known // the provider may have rewritten it
			}
			return v.ReadFrom(use)
		}
	}
	if param := builtin.Generated(t.in.address, name); param != nil && len(t.path) == 1 {
		a.inputs[param.Text] = graph.Input{Address: param.Text, Description: "What Terraform generates as " + param.Text}
		return param.ReadFrom(use)
	}
	if _, _, helper := builtin.Helper(kind); helper {
		return value.NewOpaque(t.String() + " exists only in Terraform's state").Typed(cmp.Or(known, value.Str("")).TypeOf()).Using(use)
	}
	return value.NewRef(t.in.address, t.path, node.Type()).Using(use)
}
