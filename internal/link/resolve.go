package link

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
)

// resolve rewrites a value for the template that holds the instance user: parts
// by their logical ids, attributes as their rules export them, and folded
// variables as their values.
func (p *pass) resolve(v *value.Value, user *node) *value.Value {
	return v.Substitute(func(leaf *value.Value) *value.Value {
		switch leaf.Kind {
		case value.Param:
			if def := leaf.Default(); def != nil && p.inlined[leaf.Text] {
				return def
			}
		case value.Pseudo:
			return p.pseudo(leaf, user.stack)
		case value.Native:
			return p.native(leaf)
		case value.Ref:
			return p.reference(leaf, user)
		}
		return leaf
	})
}

// pseudo keeps a fact about another stack from being read as this one's.
func (p *pass) pseudo(v *value.Value, s *stack) *value.Value {
	if v.Note == nil || v.Note.Provider == "" || v.Note.Provider == s.placement.Name() {
		return v
	}
	if def := v.Default(); def != nil {
		return def
	}
	address := "provider." + v.Note.Provider + "." + v.Text
	s.describe(address, fmt.Sprintf("The %s of the provider %s", v.Text, v.Note.Provider))
	return value.NewParam(address, cty.String, nil)
}

func (s *stack) describe(address, text string) {
	if s.notes != nil {
		s.notes[address] = text
	}
}

func (p *pass) native(v *value.Value) *value.Value {
	address, part := graph.SplitPartName(v.Text)
	n := p.nodes[address.String()]
	if len(n.hosts) > 0 {
		n = n.hosts[0]
	}
	i := slices.IndexFunc(n.entries, func(e *entry) bool { return e.part == part })
	if i < 0 {
		return value.NewOpaque(fmt.Sprintf("the rule for %s refers to a resource %q that it did not make", n.Type, part))
	}
	e := n.entries[i]
	if t := n.stack.schemas.Type(e.Type); t != nil && len(v.Keys) > 0 && !t.HasAttribute(v.Keys[0]) {
		return value.NewOpaque(fmt.Sprintf("%s has no attribute %s%s", e.Type, v.Keys[0], diag.DidYouMean(v.Keys[0], sortedKeys(t.Attributes))))
	}
	return v.Renamed(e.id)
}

func (p *pass) reference(ref *value.Value, user *node) *value.Value {
	n, address := p.nodes[ref.Text], addr.JoinPath(ref.Text, ref.Keys...)
	at := *cmp.Or(ref.Note, &value.Note{Place: diag.Place{Address: user.Address, Pos: user.Pos}})
	opaque := func(code diag.Code, format string, args ...any) *value.Value {
		at.Code = code
		return value.NewOpaque(fmt.Sprintf(format, args...)).Typed(ref.Type).Noted(&at)
	}
	if live := p.liveValue(ref); live != nil {
		if p.lives[address] = live; p.outside != nil && p.outside(n) {
			return live
		}
	}
	if n != nil && n.imported != nil {
		v := p.importedAttribute(n, user.stack, ref, ref.Keys[0])
		if v.Kind == value.Param {
			return v.Renamed(address)
		}
		return follow(v, ref.Keys[1:])
	}
	if n != nil && n.external {
		return opaque(diag.Removed, "it refers to %s, which a constraint removes", ref.Text)
	}
	if n == nil || !n.present() {
		if user.entries == nil {
			return opaque(diag.LeftInTerraform, "it comes from %s, which stays in Terraform", ref.Text)
		}
		p.diags.Add(diag.Warning, diag.LeftInTerraform, at.Place, "it refers to %s, which stays in Terraform; give its value as a parameter", address)
		user.stack.describe(address, "The value of "+address+", which stays in Terraform")
		return value.NewParam(address, ref.Type, nil).With(secrecy(ref.Keys)).Noted(&at)
	}
	v := p.export(n, ref.Keys[0], slices.Contains(user.detached, n))
	if v == nil {
		return opaque(diag.NoSuchAttribute, "a template cannot read %s of %s", ref.Keys[0], ref.Text)
	}
	v = follow(v, ref.Keys[1:])
	if failed := v.Find(value.Opaque); failed != nil {
		return opaque(diag.NoSuchAttribute, "a template cannot read %s: %s", address, failed.Text)
	}
	if n.stack == user.stack || v.Known() {
		return v
	}
	if v.Is(value.Secret) || slices.ContainsFunc(slices.Collect(v.Leaves()), readsSecret) || !v.MaybeScalar() && v.Kind != value.List && !v.PendingList() {
		return opaque(diag.CrossStack, "%s is in another stack, and only plain values that are not secret can be passed between stacks", address)
	}
	return p.wire(address, v, n.stack, user.stack).Noted(&at)
}

func secrecy(path []string) value.Flags {
	if name := path[len(path)-1]; secret.IsName(name) || name == "secret" {
		return value.Secret
	}
	return 0
}

var secretAttribute = regexp.MustCompile(`(?i)(secret(accesskey|key)?|password|private_?key(body)?)$`)

// readsSecret reports whether a leaf is an attribute that the service makes and that is secret, such as an access key's.
func readsSecret(leaf *value.Value) bool {
	return leaf.Kind == value.Native && len(leaf.Keys) > 0 && secretAttribute.MatchString(leaf.Keys[len(leaf.Keys)-1])
}

// export returns how an attribute of a present instance is read, or nil.
func (p *pass) export(n *node, name string, detached bool) *value.Value {
	if v := n.unit.Detached.Get(name); detached && v != nil {
		return p.resolve(v, n.user())
	}
	if v := n.exports[name]; v != nil {
		return v
	}
	v := n.unit.Exports.Get(name)
	if v == nil || v.Known() {
		return v
	}
	n.setExport(name, value.NewOpaque("it depends on itself"))
	n.setExport(name, p.resolve(v, n.user()))
	return n.exports[name]
}

func (n *node) setExport(name string, v *value.Value) {
	if n.exports == nil {
		n.exports = map[string]*value.Value{}
	}
	n.exports[name] = v
}

// user returns the instance whose template resource holds this one's values.
func (n *node) user() *node {
	if len(n.hosts) > 0 {
		return n.hosts[0]
	}
	return n
}

// follow goes along a path inside an exported value.
func follow(v *value.Value, path []string) *value.Value {
	for i, step := range path {
		index, err := strconv.Atoi(step)
		switch {
		case v.Kind == value.List && step == "*":
			return v.MapItems(func(_ int, item *value.Value) *value.Value { return follow(item, path[i+1:]) })
		case v.Kind == value.List && err == nil && index >= 0 && index < len(v.Items):
			v = v.Items[index]
		case v.Get(step) != nil:
			v = v.Get(step)
		case err == nil && (v.PendingList() || v.Kind == value.Native && v.TypeOf() == cty.DynamicPseudoType):
			v = expr.Step(v, step)
		default:
			return value.NewOpaque("it has no " + strconv.Quote(step) + " there")
		}
	}
	return v
}

// wire passes a value from one stack to another, as an output and a parameter.
func (p *pass) wire(address string, v *value.Value, from, to *stack) *value.Value {
	i := slices.IndexFunc(from.outputs, func(o *output) bool { return o.address == address })
	ty := cty.String
	if !v.MaybeScalar() {
		ty, v = cty.List(cty.String), value.NewCall(value.OpJoin, value.Str(","), v)
	}
	if i < 0 {
		i, from.outputs = len(from.outputs), append(from.outputs, &output{address: address, description: "For another stack: " + address, value: v, stack: from})
	}
	to.wires[address], to.after[from] = from.outputs[i], true
	to.describe(address, "The output for "+address+" of "+from.file)
	return value.NewParam(address, ty, nil)
}

// placeOutputs puts each of the root's outputs in the stack that it first refers to.
func (p *pass) placeOutputs() {
	for _, o := range p.Graph.Outputs {
		s, at := p.stacks[0], diag.Place{Address: "output." + o.Name, Attribute: "value", Pos: o.Pos}
		if ref := o.Value.Find(value.Ref); ref != nil && p.nodes[ref.Text] != nil {
			s = p.nodes[ref.Text].stack
		}
		if o.Value.Kind == value.Null { // Terraform leaves it out too
			continue
		}
		if s.dialect == nil {
			p.diags.Add(diag.Warning, diag.NoTarget, at, "the root has no resource for any stack service, so no template holds this output")
			continue
		}
		val := p.resolve(o.Value, &node{Resource: &graph.Resource{Address: addr.ParseInstance(at.Address), Pos: o.Pos}, Address: at.Address, stack: s})
		s.outputs = append(s.outputs, &output{address: at.Address, description: o.Description, value: val, stack: s, pos: o.Pos})
		if o.Sensitive && !val.Is(value.Secret) && val.Find(value.Opaque) == nil {
			p.diags.Add(diag.Warning, diag.SensitiveOutput, at, "the output is sensitive, but a stack shows its outputs to whoever may read the stack; remove it if that is too many")
		}
	}
}
