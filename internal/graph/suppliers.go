package graph

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// A supplier is a data source, or a resource such as a random_id, whose attributes the
// evaluator gives as parameters. If its rule says how, the stack supplies them itself.

// RuleName returns the name of the instance's rule: aws_vpc, or data.aws_vpc. A type
// that belongs to no cloud has a rule for each, as aws/random_id.
func (r *Resource) RuleName() string {
	switch r.Role {
	case Lookup:
		return addr.Qualify(string(addr.Data), r.Type)
	case External:
		return r.Host + "/" + r.Type
	}
	return r.Type
}

// RuleSubject undoes RuleName. It returns the provider whose target the rule is for,
// and the type as the rule's file and the provider's schema name it.
func RuleSubject(name string) (provider, subject string) {
	if provider, subject, found := strings.Cut(name, "/"); found {
		return provider, subject
	}
	return addr.ProviderOfType(strings.TrimPrefix(name, string(addr.Data)+".")), name
}

// Suppliers finds a graph's suppliers by address.
type Suppliers map[string]*Resource

// Suppliers indexes the graph's suppliers.
func (g *Graph) Suppliers() Suppliers {
	found := Suppliers{}
	for _, r := range g.Lookups {
		found[r.Address.String()] = r
	}
	for _, r := range g.Resources {
		if r.Role == External {
			found[r.Address.String()] = r
		}
	}
	return found
}

// Of returns the supplier of a parameter and the steps that lead into it, the first
// of which is an attribute. It returns nil for any other value.
func (s Suppliers) Of(param *value.Value) (supplier *Resource, path []string) {
	if param.Kind != value.Param || param.Default() != nil {
		return nil, nil
	}
	owner := addr.Parent(param.Text)
	for owner != "" && s[owner] == nil {
		owner = addr.Parent(owner)
	}
	if owner == "" {
		return nil, nil
	}
	spelled := owner
	for _, step := range addr.Steps(param.Text[len(owner):]) {
		spelled += "." + step.Name + string(step.Key)
		path = append(path, step.Name)
		if step.Key != "" {
			path = append(path, step.Key.Text())
		}
	}
	if spelled != param.Text { // it has two keys in a row, which Steps does not keep
		return nil, nil
	}
	return s[owner], path
}

// wantSupplied tells each supplier which attributes are asked of it, and in which cloud.
func (g *Graph) wantSupplied(hints func(ruleName string) Hints) {
	suppliers := g.Suppliers()
	if len(suppliers) == 0 {
		return
	}
	want := func(v *value.Value) {
		for leaf := range v.Leaves() {
			if supplier, path := suppliers.Of(leaf); supplier != nil {
				supplier.want(path[0])
				supplier.UsedAsSecret = supplier.UsedAsSecret || leaf.Is(value.Secret)
			}
		}
	}
	host := g.firstCloud(hints)
	for _, r := range g.All() {
		want(r.Args)
		suppliers.noteJoined(r.Args, false)
		want(r.DefaultTags)
		if r.Role == External {
			r.Host = host
		}
	}
	for _, output := range g.Outputs {
		want(output.Value)
		suppliers.noteJoined(output.Value, true)
	}
}

// firstCloud returns the provider of the first resource that has a rule, or "".
func (g *Graph) firstCloud(hints func(ruleName string) Hints) string {
	for _, r := range g.Resources {
		if r.Role == Managed && hints(r.Type).HasRule {
			return r.Placement.Provider
		}
	}
	return ""
}

// LookedUpInputs indexes the inputs that are data sources.
func (g *Graph) LookedUpInputs() map[string]*Input {
	found := map[string]*Input{}
	for i := range g.Inputs {
		if g.Inputs[i].Lookup != "" {
			found[g.Inputs[i].Address] = &g.Inputs[i]
		}
	}
	return found
}

// addLookedUpPeers gives a data source the named arguments of the others that it reads.
// So the version of a secret can be found by the name that the secret is looked up by.
func addLookedUpPeers(r *Resource, names []string, inputs map[string]*Input) {
	for leaf := range r.Args.Leaves() {
		other := inputs[addr.Parent(leaf.Text)]
		if leaf.Kind != value.Param || other == nil || names == nil {
			continue
		}
		configured := value.NewMap(nil)
		for _, name := range names {
			configured = configured.Set(name, other.Args.Get(name))
		}
		r.Peers = append(r.Peers, Peer{Address: addr.ParseInstance(other.Address), Type: other.Lookup, Attributes: configured})
	}
}
