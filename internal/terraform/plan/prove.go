package plan

import (
	"regexp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// minPart is the least length of an attribute that counts as proof when it is part of a text.
const minPart = 4

// digest matches a whole MD5, SHA-1, SHA-256 or SHA-512 hash in hexadecimal.
var digest = regexp.MustCompile(`(^|[^0-9a-f])([0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{64}|[0-9a-f]{128})($|[^0-9a-f])`)

// text finds the attributes and secrets that a known scalar is made of.
func (a *argument) text(v *value.Value, at place) *value.Value {
	if t, ok := a.equal(v.Text); ok {
		if start, _, _ := a.secrets.spread.find(v.Text, false); start < 0 {
			return a.refer(t, v)
		}
	}
	out := v
	if parts := a.parts(v.Text, at); parts != nil {
		out = value.NewConcat(parts...)
	} else if parts := a.parts(fromBase64(v.Text), at); parts != nil {
		out = value.NewCall(value.OpBase64, value.NewConcat(parts...))
	}
	if i := slices.IndexFunc(a.sources, isLost); i >= 0 && len(a.ids.items) > 0 && out.Known() && digest.MatchString(v.Text) {
		a.assume(a.note(at), "it holds a hash from %s, which is taken not to be that of a live id", a.sources[i].lost)
	}
	given := a.any(func(s source) bool { return s.value != nil && s.value.Text == v.Text })
	a.glued = a.glued || out.Kind != value.Ref && out.Kind != value.Param && (!given || a.any(func(s source) bool { return s.indirect }))
	return out
}

// equal finds the attribute that the expression reads and that has this value.
func (a *argument) equal(text string) (target, bool) {
	o, generated := a.ids.items[text]
	for _, every := range []bool{false, true} {
		for _, s := range a.sources {
			instances := s.instances
			switch {
			case s.block == nil || every && (!s.open || len(instances) == len(s.block.all)):
				continue
			case generated && o.in.block == s.block && (s.open || o.in == instances[0]) && (len(s.path) == 0 || s.path[0] == o.attribute):
				return target{o.in, []string{o.attribute}}, true
			case every:
				instances = s.block.all
			}
			a.spend(len(instances))
			for _, in := range instances {
				if path := pathOf(in, s.path, text); path != nil && (!s.indirect || !in.configured(path[0])) {
					return target{in, path}, true
				}
			}
		}
	}
	return target{}, false
}

// pathOf returns the path of an instance's attribute that has a value, or nil.
// If the plan names no attribute, any text will do, and the id is tried first.
func pathOf(in *instance, path []string, text string) []string {
	if len(path) > 0 {
		if v := descend(in.values, path); v != nil && v.Scalar() && v.Text == text {
			return path
		}
		return nil
	}
	for _, identifying := range []bool{true, false} {
		for name, v := range in.values.All() {
			if v.Kind == value.String && v.Text == text && (name == "id" || name == "arn") == identifying {
				return []string{name}
			}
		}
	}
	return nil
}

// parts cuts text at the secrets and generated values in it. It returns nil if there is none.
func (a *argument) parts(text string, at place) (parts []*value.Value) {
	found := false
	for text != "" {
		start, end, val := a.first(text, at)
		if start < 0 {
			break
		}
		v := val()
		found = found || v.Kind != value.String
		parts, text = append(parts, value.Str(text[:start]), v), text[end:]
	}
	if !found {
		return nil
	}
	return append(parts, value.Str(text))
}

// first finds the first secret or generated value in text, and of those the longest.
func (a *argument) first(text string, at place) (start, end int, val func() *value.Value) {
	start = -1
	offer := func(from, to int, f func() *value.Value) {
		if from >= 0 && (start < 0 || from < start || from == start && to > end) {
			start, end, val = from, to, f
		}
	}
	// Nothing else may take a part of a secret, and leave the rest of it as text.
	if from, to, param := a.secrets.spread.find(text, false); from >= 0 {
		offer(from, to, func() *value.Value { return a.parameter(param) })
		text = text[:from]
	}
	for _, s := range a.sources {
		if len(s.path) == 0 || len(s.instances) == 0 || s.instances[0].configured(s.path[0]) {
			continue
		}
		a.spend(len(s.instances))
		for _, in := range s.instances {
			if v := descend(in.values, s.path); v != nil && v.Kind == value.String && len(v.Text) >= minPart {
				from := strings.Index(text, v.Text)
				offer(from, from+len(v.Text), func() *value.Value { return a.refer(target{in, s.path}, nil) })
			}
		}
	}
	if from, to, o := a.ids.find(text, true); from >= 0 {
		offer(from, to, func() *value.Value { return a.owned(o, text[from:to], at) })
	}
	return start, end, val
}

// owned returns what stands for a generated value that no reference names.
func (a *argument) owned(o owner, text string, at place) *value.Value {
	t := target{o.in, []string{o.attribute}}
	reads := a.any(func(s source) bool { return isLost(s) || s.block != nil })
	switch {
	case o.named && (o.in == a.in || !reads):
		return value.Str(text)
	case o.in == a.in:
		return value.NewOpaque("it holds the resource's own " + o.attribute + ", which a template cannot refer to").Typed(cty.String)
	case !reads:
		a.assume(a.note(at), "it holds the value of %s, and is taken to refer to it, though the plan shows no such reference", t)
	}
	return a.refer(t, nil)
}

// pending lists the attributes that the expression reads and that are not known yet.
func (a *argument) pending(at place) (found []target) {
	for _, s := range a.sources {
		for _, in := range s.instances {
			t := target{in, s.path}
			if len(t.path) == 0 {
				t.path = []string{likelyAttribute(in, at)}
			}
			v := descend(in.values, t.path)
			if v != nil && !v.Known() && (len(found) > 64 || !slices.ContainsFunc(found, func(o target) bool { return o.in == in && slices.Equal(o.path, t.path) })) {
				found = append(found, t)
			}
		}
	}
	return found
}

// likelyAttribute chooses the attribute that an argument reads, where the plan names none.
func likelyAttribute(in *instance, at place) string {
	name := strings.TrimSuffix(at.name, "s")
	isPending := func(name string) bool { return in.values.Get(name) != nil && in.values.Get(name).Pending() }
	switch {
	case (strings.HasSuffix(name, "arn") || name == "role" && at.kind == "aws_lambda_function") && isPending("arn"):
		return "arn"
	case isPending(name) && !strings.HasSuffix(name, "id"):
		return name
	case strings.HasPrefix(in.kind, "random_") && isPending("result"):
		return "result"
	}
	return "id"
}

func endsIn(name string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

func isDocument(name string) bool {
	return endsIn(name, "policy", "json", "document", "definition", "definitions", "pattern", "user_data", "base64", "content", "body", "template", "script")
}

// guess decides what the unknown parts of a value are taken to be. It returns the
// value, with a length if it is a list that had none.
func (a *argument) guess(planned *value.Value, at place) *value.Value {
	targets := a.pending(at)
	identifier := endsIn(strings.TrimSuffix(at.name, "s"), "_id", "_arn") || at.name == "arn"
	// Another operand may be a condition or a key, or else part of the text.
	mixed := a.any(func(s source) bool {
		return isLost(s) || s.value != nil && s.value.Kind == value.String && s.value.Text != ""
	})
	if len(targets) == 0 || mixed && !identifier || a.any(func(s source) bool { return s.indirect || s.value != nil && !s.value.Known() }) ||
		isDocument(at.name) && !isDocument(targets[0].path[0]) {
		return planned
	}
	node := targets[0].in.block.body
	for _, step := range targets[0].path {
		node = node.Child(step)
	}
	wanted, given := at.node.Type(), node.Type()
	scalars := given == cty.DynamicPseudoType || given.IsPrimitiveType()
	switch {
	case planned.Pending() && (wanted.IsListType() || wanted.IsSetType()) && wanted.ElementType().IsPrimitiveType() && scalars:
		planned = value.NewList(slices.Repeat([]*value.Value{unknown}, len(targets))...)
	case planned.Pending() && wanted != cty.DynamicPseudoType && wanted.IsPrimitiveType() != scalars, !planned.Pending() && !scalars:
		return planned
	}
	holes := len(slices.Collect(planned.Leaves()))
	if holes == len(targets) && (holes == 1 || planned.Kind == value.List && !slices.ContainsFunc(planned.Items, func(v *value.Value) bool { return v.Kind == value.Map })) {
		a.guesses = targets
	}
	return planned
}

// unknown returns what stands for the next part that is known only after apply.
func (a *argument) unknown(at place) *value.Value {
	if len(a.guesses) > 0 {
		t := a.guesses[0]
		a.guesses = a.guesses[1:]
		a.assume(a.note(at), "it is known only after apply, and is taken to be %s unchanged, as a plan does not show the expression", t)
		return a.refer(t, nil)
	}
	if a.secretPlace(at) {
		return a.secret(unknown, at)
	}
	how := "how it is computed"
	if i := slices.IndexFunc(a.sources, isLost); i >= 0 {
		how = "what is in " + a.sources[i].lost
	}
	return value.NewOpaque("it is known only after apply, and a plan does not show " + how + "; " + giveSource).Typed(at.node.Type())
}
