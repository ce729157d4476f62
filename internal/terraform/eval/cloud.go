package eval

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// referents is the evaluator's expr.Cloud. It holds the instances that a Ref was made to, by their addresses.
type referents map[string]*instance

// HostBits implements expr.Cloud.
func (r referents) HostBits(ref *value.Value) int {
	in := r[ref.Text]
	if in == nil || len(ref.Keys) != 1 {
		return 0
	}
	network, ok := in.facts.source.Networks[in.Kind()+"."+ref.Keys[0]]
	if !ok {
		return 0
	}
	e := in.module.evaluator
	if length, given := e.Shape(in.arg(network.LengthArgument)).AsInt(); given && length > 0 {
		return max(network.AddressBits-length, 0)
	}
	if network.ProvidedArgument != "" && e.Condition(in.arg(network.ProvidedArgument)).Truth() {
		return network.AddressBits - network.ProvidedLength
	}
	return 0
}

// Mentions implements expr.Cloud.
func (r referents) Mentions(ref *value.Value, word string) bool {
	return r.mention(ref.Text, word, map[string]bool{})
}

// mention also looks at the instances that the arguments refer to, as one name may be made of another.
func (r referents) mention(address, word string, seen map[string]bool) bool {
	in := r[address]
	if in == nil || seen[address] {
		return in == nil
	}
	seen[address] = true
	var holds func(v *value.Value) bool
	holds = func(v *value.Value) bool {
		switch v.Kind {
		case value.String:
			return strings.Contains(v.Text, word)
		case value.Ref:
			return r.mention(v.Text, word, seen)
		}
		return slices.ContainsFunc(v.Items, holds)
	}
	return holds(standIn{in}.Args())
}

// RoleName implements expr.Cloud.
func (r referents) RoleName(ref *value.Value) *value.Value {
	in := r[ref.Text]
	if in == nil {
		return nil
	}
	name := in.facts.source.RoleNames[in.Kind()+"."+strings.Join(ref.Keys, ".")]
	if name == "" {
		return nil
	}
	return in.Attr(name)
}
