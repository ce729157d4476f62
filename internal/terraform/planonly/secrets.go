package planonly

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// secrets is what is secret in a plan: each text, with the parameter that stands for it.
type secrets struct {
	secret.Index[*value.Value]
	// sensitive holds the root variables that are declared so.
	sensitive map[string]bool
	// owners gives the text of each parameter that is named after a key.
	owners map[string]string
	// inferred holds the parameters of other spellings, and of what only its key makes a secret.
	inferred map[string]bool
}

// add records a secret scalar, and the other forms in which it may stand in a text.
func (s *secrets) add(v, param *value.Value) {
	if v.Text == "" || v.Kind == value.Bool || !s.Add(v.Text, param) {
		return
	}
	for _, spelling := range secret.Spellings(v.Text) {
		s.inferred[spelling.Address(param.Text)] = true
		s.AddSpelling(spelling.Text, secret.Param(spelling.Address(param.Text), value.Str(spelling.Text)))
	}
	for _, escaped := range secret.Escapes(v.Text) {
		s.AddSpelling(escaped, value.InQuotes(param))
	}
}

// onlyInferred reports whether v has secret parameters, all of which are inferred.
func (s *secrets) onlyInferred(v *value.Value) bool {
	for leaf := range v.Leaves() {
		if leaf.Is(value.Secret) && !s.inferred[leaf.Text] {
			return false
		}
	}
	return v.Is(value.Secret)
}

// inVariable reports whether a part of a root variable is or holds a secret.
func (s *secrets) inVariable(name string, part *value.Value) bool {
	found := s.sensitive[name] && !part.Empty()
	plan.EachScalar(part, "", func(_ string, v *value.Value) {
		if param, ok := s.Get(v.Text); ok && addr.Within(param.Text, addr.Variable(name)) {
			found = true
		}
	})
	return found
}

// leftIn reports whether any secret is left in v, even one that is too short to be looked for in all text.
func (s *secrets) leftIn(v *value.Value) bool {
	switch v.Kind {
	case value.String:
		return s.AnyIn(v.Text)
	case value.Concat, value.Call:
		return slices.ContainsFunc(v.Items, s.leftIn)
	}
	return false
}

// isSecretArgument reports whether a type's rule, or the name alone, makes an argument secret.
func isSecretArgument(hints graph.Hints, path string) bool {
	plain := addr.WithoutKeys(path)
	return slices.Contains(hints.Secret, plain) || secret.IsName(plain)
}

// secretSearch collects a plan's secrets.
type secretSearch struct {
	secrets  *secrets
	resolver *resolver
	// variables gives, by its text, the path of each scalar in a root variable that is
	// not sensitive. If the text proves secret, its parameter is named after the variable.
	variables map[string]string
	// judged remembers isSecretArgument, which is asked for every text of every instance.
	judged map[typedPath]bool
}

type typedPath struct{ resourceType, path string }

// findSecrets fills in the builder's secrets. The order counts, since the first
// address that holds a text names its parameter.
func findSecrets(b *builder) {
	search := &secretSearch{
		secrets:   b.secrets,
		resolver:  b.resolver,
		variables: map[string]string{},
		judged:    map[typedPath]bool{},
	}
	search.inRootVariables(b.plan.Variables, b.tree.root.config.Variables)
	for _, in := range b.tree.instances {
		search.inGenerated(in)
	}
	search.inData(b.plan.Data)
	for _, in := range b.tree.instances {
		search.inArguments(in)
	}
	for _, key := range slices.Sorted(maps.Keys(b.plan.Config.Providers)) {
		search.inProvider(key, b.providers.get(key))
	}
	search.inModuleVariables(b.tree.root)
	search.underKeys(b)
	// What the search itself resolved does not know of the secrets that it found later.
	b.tree.root.forget()
}

func (s *secretSearch) add(address string, v *value.Value) {
	s.secrets.add(v, secret.Param(cmp.Or(s.variables[v.Text], address), v))
}

func (s *secretSearch) addSources(address string, found sources) {
	for _, from := range found {
		// Of jsonencode({engine = var.engine, password = var.password}), the engine is no secret elsewhere.
		describes := len(found) > 1 && from.value != nil && secret.Describes(s.variables[from.value.Text], from.value)
		if from.value != computed && !describes {
			plan.EachScalar(from.value, address, s.add)
		}
	}
}

func (s *secretSearch) inRootVariables(given map[string]*value.Value, declared map[string]plan.Variable) {
	s.secrets.sensitive = map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		sensitive := declared[name].Sensitive
		s.secrets.sensitive[name] = sensitive
		plan.EachScalar(given[name], addr.Variable(name), func(path string, v *value.Value) {
			if sensitive {
				s.secrets.add(v, secret.Param(path, v))
			} else if s.variables[v.Text] == "" || secret.IsName(path) {
				s.variables[v.Text] = path
			}
		})
	}
}

// inGenerated adds what Terraform itself generates as a secret, such as a random password.
func (s *secretSearch) inGenerated(in *instance) {
	for name, v := range in.values.All() {
		if v.Kind != value.String || name == "id" {
			continue
		}
		param := builtin.Generated(in.Address, name)
		if param != nil && param.Is(value.Secret) && !in.configured(name) {
			s.secrets.add(v, param.ReadFrom(value.Use{Address: in.Address, Attribute: name}))
		}
	}
}

func (s *secretSearch) inData(answers map[string]*value.Value) {
	for _, address := range slices.Sorted(maps.Keys(answers)) {
		plan.EachScalar(answers[address], address, func(path string, v *value.Value) {
			if v.Kind != value.String {
				return
			}
			if v.Is(value.Secret) || secret.IsName(path) {
				s.add(path, v)
			}
		})
	}
}

func (s *secretSearch) inArguments(in *instance) {
	visit := func(path string, v *value.Value) {
		path = strings.Replace(path, "."+plan.ConstantKey, "", 1)
		if v.Kind == value.String && s.isSecret(in, path) {
			s.add(in.Address.String()+"."+path, v)
		}
	}
	plan.EachScalar(in.values, "", visit)
	// A provider may plan a hash of the secret, or nothing. Its constant is in the block, which needs one visit.
	if in == in.block.all[0] {
		plan.EachScalar(in.block.written, "", visit)
	}
}

func (s *secretSearch) isSecret(in *instance, path string) bool {
	key := typedPath{in.Type, path}
	verdict, ok := s.judged[key]
	if !ok {
		verdict = isSecretArgument(in.block.hints, path)
		s.judged[key] = verdict
	}
	return verdict
}

func (s *secretSearch) inProvider(key string, p *providerBlock) {
	for name, expression := range p.written.All() {
		if secret.IsName(name) {
			s.addSources("provider."+key+"."+name, s.resolver.sources(expression, scope{module: s.resolver.tree.root}))
		}
	}
}

// inModuleVariables adds the values of the sensitive variables below the root.
func (s *secretSearch) inModuleVariables(m *module) {
	for _, name := range slices.Sorted(maps.Keys(m.config.Variables)) {
		if m.config.Variables[name].Sensitive && !m.isRoot() {
			s.addSources(m.address.Qualify(addr.Variable(name)), s.resolver.variable(m, name, nil))
		}
	}
	for _, child := range m.children() {
		s.inModuleVariables(child)
	}
}

// input describes a secret parameter among the graph's inputs, and returns it.
func (b *builder) input(param *value.Value) *value.Value {
	if param.Kind != value.Param {
		return param
	}
	input := graph.Input{Address: param.Text, Description: "The secret in " + param.Text}
	if path, ok := param.Variable(); ok && !strings.Contains(path, "#") {
		name := addr.Parts(path)[0].Text
		input.Address = addr.Variable(name)
		input.Description = b.secrets.Redact(b.tree.root.config.Variables[name].Description)
	}
	b.inputs[input.Address] = input
	return param
}
