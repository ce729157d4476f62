package planonly

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
)

// underKeys adds the secrets that stand under a key or in a URL, so that they are hidden in their other uses too.
func (s *secretSearch) underKeys(b *builder) {
	f := secret.Finder{Names: map[string]bool{}}
	for _, in := range b.tree.instances {
		f.Names[in.values.TextAt("name")] = true
	}
	add := func(found secret.Found) {
		text := found.Text
		// A URL holds the password encoded, and the variable as it is.
		if decoded, err := url.QueryUnescape(text); err == nil && s.variables[decoded] != "" {
			text = decoded
		}
		_, isKnown := s.secrets.Find(text)
		spreads := secret.IsKey(s.variables[text]) || (len(text) >= secret.MinLength && !secret.IsPlain(text))
		if spreads && !isKnown {
			address := cmp.Or(s.variables[text], b.secrets.ownPath(found.Path, text))
			s.secrets.inferred[address] = true
			s.add(address, value.Str(text))
		}
	}
	// The search changes nothing, so it runs on all cores. What it finds is added in order.
	finds := make([][]secret.Found, len(b.tree.instances))
	parallel.Each(len(finds), func(i int) {
		in := b.tree.instances[i]
		f.Each(in.values, in.block.body, in.Address.String(), func(found secret.Found) { finds[i] = append(finds[i], found) })
	})
	for _, found := range slices.Concat(finds...) {
		add(found)
	}
	for _, name := range slices.Sorted(maps.Keys(b.plan.Variables)) {
		if v := b.plan.Variables[name]; v.Kind == value.String {
			// As a parameter, it is judged by its name too.
			f.Each(value.Pair(name, value.NewParam(addr.Variable(name), v.TypeOf(), v)), nil, "var", add)
		}
	}
}

// ownPath names the parameter of a secret after its place. Two secrets never share one.
func (s *secrets) ownPath(path, text string) string {
	free := path
	for n := 2; s.owners[free] != "" && s.owners[free] != text; n++ {
		free = fmt.Sprintf("%s#%d", path, n)
	}
	s.owners[free] = text
	return free
}

// hideUnderKeys goes over the finished graph. It hides, where they stand, the secrets that
// are too short or plain to be looked for in all text, and those that are under base64.
func (b *builder) hideUnderKeys() {
	g := b.graph
	f := secret.Finder{Hide: b.hideFound, Decoded: b.hideKnown, Names: g.Names()}
	for _, in := range b.tree.instances {
		r := in.resource
		address := r.Address.String()
		f.Doubt = nil
		r.DefaultTags = f.Value(r.DefaultTags, addr.Qualify(address, "default_tags"))
		if in.block.body != nil { // without a schema, it reaches no template
			f.Doubt = func(path string) { g.DoubtSecret(r.At(strings.TrimPrefix(path, address+"."))) }
		}
		r.Args = f.Arguments(r.Args, in.block.body, address)
	}
	for i, output := range g.Outputs {
		address := addr.Output(output.Name)
		f.Doubt = func(string) { g.DoubtSecret(diag.Place{Address: address}) }
		g.Outputs[i].Value = f.Value(output.Value, address)
	}
}

func (b *builder) hideFound(found secret.Found) *value.Value {
	if found.Text == "" {
		return found.Pieces[0].Value.With(value.Secret)
	}
	var address string
	if param, ok := b.secrets.Get(found.Text); ok {
		address = param.Text
	} else {
		address = b.secrets.ownPath(found.Path, found.Text)
	}
	return b.input(found.Param(address))
}

// hideKnown replaces the secrets in a known text by their parameters.
func (b *builder) hideKnown(v *value.Value) *value.Value {
	var parts []*value.Value
	rest := v.Text
	for {
		match, found := b.secrets.Find(rest)
		if !found {
			break
		}
		parts = append(parts, value.Str(rest[:match.Start]), b.input(match.Item))
		rest = rest[match.End:]
	}
	if parts == nil {
		return v
	}
	return value.NewConcat(append(parts, value.Str(rest))...)
}
