package plan

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
)

// minSpread is the least length of an id or secret that is looked for in all text.
const minSpread = 8

// finder looks for many texts at once.
type finder[T any] struct {
	items map[string]T
	// lengths lists the lengths of the texts, longest first, by their first minSpread bytes.
	lengths map[string][]int
}

func (f *finder[T]) add(text string, item T) {
	if f.items == nil {
		f.items, f.lengths = map[string]T{}, map[string][]int{}
	}
	if f.items[text] = item; len(text) < minSpread {
		return
	}
	lengths := f.lengths[text[:minSpread]]
	if i, found := slices.BinarySearchFunc(lengths, len(text), func(a, b int) int { return b - a }); !found {
		f.lengths[text[:minSpread]] = slices.Insert(lengths, i, len(text))
	}
}

// find returns the first and longest text within s, or a start of -1. With words
// set, it may not be part of a longer word.
func (f *finder[T]) find(s string, words bool) (start, end int, item T) {
	for i := 0; len(f.lengths) > 0 && i+minSpread <= len(s); i++ {
		if words && i > 0 && wordByte(s[i-1]) && (i < 2 || s[i-2] != '\\') {
			continue
		}
		for _, n := range f.lengths[s[i:i+minSpread]] {
			if i+n > len(s) || words && i+n < len(s) && wordByte(s[i+n]) {
				continue
			}
			if item, ok := f.items[s[i:i+n]]; ok {
				return i, i + n, item
			}
		}
	}
	return -1, -1, item
}

func wordByte(c byte) bool { return c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z' }

// owner is the attribute of a live instance that a text is the value of.
type owner struct {
	in        *instance
	attribute string
	// named is set if the text ends in a configured name, so that it can be written by hand.
	named bool
}

// generatedEndings are those of the attributes, besides id and arn, that identify one resource.
var generatedEndings = []string{"_id", "_arn", "_address", "_ip", "dns", "_name", "endpoint", "url", "uri", "connection_string", "hex", "result"}

// findIDs indexes what the cloud or Terraform generated for the live instances.
func (m *mounter) findIDs() {
	shared, rest := map[string]bool{}, map[string]owner{}
	for _, in := range m.instances {
		for name, v := range in.values.All() {
			identifies := name == "id" || name == "arn"
			if v.Kind != value.String || len(v.Text) < minSpread || !in.live() || in.configured(name) || name == "owner_id" || strings.HasSuffix(name, "account_id") {
				continue
			}
			if node := in.block.body.Child(name); !identifies && (in.block.body != nil && (node == nil || !node.ReadOnly) ||
				!slices.ContainsFunc(generatedEndings, func(ending string) bool { return strings.HasSuffix(name, ending) })) {
				continue
			}
			o, copied := owner{in: in, attribute: name}, false
			for argument := range in.block.written().All() {
				if text := in.values.TextAt(argument); text != "" {
					copied, o.named = copied || text == v.Text, o.named || strings.HasSuffix(v.Text, text)
				}
			}
			if earlier, taken := m.ids.items[v.Text]; identifies && !copied && (!taken || earlier.in == in && !strings.HasPrefix(v.Text, "arn:")) {
				m.ids.add(v.Text, o)
			} else if earlier, taken := rest[v.Text]; taken && earlier.in != in {
				shared[v.Text] = true
			} else if !taken && !copied {
				rest[v.Text] = o
			}
		}
	}
	for text, o := range rest {
		if _, taken := m.ids.items[text]; !taken && !shared[text] {
			m.ids.add(text, o)
		}
	}
}

// secrets is what is secret in a plan.
type secrets struct {
	// whole holds the parameter of each secret text, and spread those that are also looked for in other text.
	whole  map[string]*value.Value
	spread finder[*value.Value]
	// sensitive holds the root variables that are declared so.
	sensitive map[string]bool
}

func (s *secrets) add(v, param *value.Value) {
	if v.Text == "" || v.Kind == value.Bool || s.whole[v.Text] != nil {
		return
	}
	s.whole[v.Text] = param
	// Other text may hold a plain word by chance.
	if strings.ContainsFunc(v.Text, func(r rune) bool { return !unicode.IsLower(r) }) {
		s.spread.add(v.Text, param)
		if quoted := value.JSONText(value.Str(v.Text)).Text; len(quoted) > len(v.Text)+2 {
			s.spread.add(quoted[1:len(quoted)-1], value.InQuotes(param))
		}
	}
}

// holdsVariable reports whether a part of a root variable is or holds a secret.
func (s *secrets) holdsVariable(name string, part *value.Value) (found bool) {
	eachScalar(part, "", func(_ string, v *value.Value) {
		found = found || s.whole[v.Text] != nil && within(s.whole[v.Text].Text, "var."+name)
	})
	return found || s.sensitive[name] && !part.Empty()
}

func (s *secrets) redact(text string) string {
	if start, end, _ := s.spread.find(text, false); start >= 0 {
		return text[:start] + "(hidden)" + s.redact(text[end:])
	}
	return text
}

func secretArgument(hints graph.Hints, path string) bool {
	plain := addr.WithoutKeys(path)
	return slices.Contains(hints.Secret, plain) || secret.IsName(plain)
}

// findSecrets lists the secret texts. The first address that holds one names its parameter.
func (m *mounter) findSecrets() {
	s, declared := &m.secrets, m.root.config.Variables
	s.whole, s.sensitive = map[string]*value.Value{}, map[string]bool{}
	variables := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(m.plan.Variables)) {
		s.sensitive[name] = declared[name].Sensitive
		eachScalar(m.plan.Variables[name], "var."+name, func(address string, v *value.Value) {
			if s.sensitive[name] {
				s.add(v, secret.Param(address, v))
			} else if variables[v.Text] == "" || secret.IsName(address) {
				variables[v.Text] = address
			}
		})
	}
	add := func(address string, v *value.Value) {
		if variable := variables[v.Text]; variable != "" {
			address = variable
		}
		s.add(v, secret.Param(address, v))
	}
	for _, in := range m.instances {
		for name, v := range in.values.All() {
			if param := builtin.Generated(in.address, name); param != nil && param.Is(value.Secret) && v.Kind == value.String && name != "id" && !in.configured(name) {
				s.add(v, param.ReadFrom(value.Use{Address: in.address, Attribute: name}))
			}
		}
	}
	for _, address := range slices.Sorted(maps.Keys(m.plan.Data)) {
		eachScalar(m.plan.Data[address], address, func(path string, v *value.Value) {
			if v.Kind == value.String && (v.Is(value.Secret) || secret.IsName(path)) {
				add(path, v)
			}
		})
	}
	places := map[[2]string]bool{}
	for _, in := range m.instances {
		visit := func(path string, v *value.Value) {
			key := [2]string{in.kind, strings.Replace(path, ".constant_value", "", 1)}
			secret, judged := places[key]
			if !judged {
				secret = secretArgument(in.block.hints, key[1])
				places[key] = secret
			}
			if secret && v.Kind == value.String {
				add(in.address.String()+"."+key[1], v)
			}
		}
		eachScalar(in.values, "", visit)
		if in == in.block.all[0] { // a provider may plan a hash, or nothing
			eachScalar(in.block.written(), "", visit)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(m.plan.config.Providers)) {
		for name, x := range m.provider(key).written.All() {
			if secret.IsName(name) {
				m.addSources("provider."+key+"."+name, m.sources(x, scope{module: m.root}, nil), add)
			}
		}
	}
	m.findSensitiveVariables(m.root, add)
	m.forget(m.root)
}

func (m *mounter) findSensitiveVariables(in *module, add func(string, *value.Value)) {
	for _, name := range slices.Sorted(maps.Keys(in.config.Variables)) {
		if in.config.Variables[name].Sensitive && in != m.root {
			m.addSources(in.address.Qualify(addr.Variable(name)), m.variable(in, name, nil), add)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(in.calls)) {
		for _, child := range in.calls[name].all {
			m.findSensitiveVariables(child, add)
		}
	}
}

func (m *mounter) addSources(address string, sources []source, add func(string, *value.Value)) {
	for _, s := range sources {
		if s.value != computed {
			eachScalar(s.value, address, add)
		}
	}
}

// forget drops what was resolved before all secrets were known.
func (m *mounter) forget(in *module) {
	clear(in.resolved)
	for _, call := range in.calls {
		for _, child := range call.all {
			m.forget(child)
		}
	}
}
