package link

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/template"
)

// names gives each address a readable name, and a suffix only where two would share one.
func names(addresses []string, taken map[string]bool) map[string]string {
	out, count := make(map[string]string, len(addresses)), map[string]int{}
	for _, address := range addresses {
		words := strings.Split(strings.Replace(address, addr.Wrapping, "", 1), ".")
		words = slices.DeleteFunc(words, func(w string) bool {
			return len(words) > 1 && slices.Contains([]string{"var", "output", "data", "module"}, w)
		})
		if !strings.HasPrefix(address, "var.") && !strings.HasPrefix(address, "output.") {
			for i, word := range words {
				if provider, rest, ok := strings.Cut(word, "_"); ok && target.ForProvider(provider) != nil {
					words[i] = rest
				}
			}
		}
		out[address] = template.Name(strings.Join(words, "."))
		count[out[address]]++
	}
	for address, name := range out {
		if count[name] > 1 || taken[name] || name == "" || len(name) > 200 || name[0] <= '9' {
			out[address] = template.LogicalID(address, "")
		}
	}
	return out
}

// fitParameters folds a stack's variables in if it would have more parameters than its
// service takes. It also folds one whose default the service would not take as it is.
func (p *pass) fitParameters(s *stack) {
	foldable := map[string]bool{}
	s.rewrite(func(leaf *value.Value) *value.Value {
		if leaf.Kind == value.Param {
			foldable[leaf.Text] = leaf.Inlinable()
			if def := leaf.Default(); def != nil && s.dialect.Expresses(def) != "" {
				p.inlined[leaf.Text] = true
			}
		}
		return leaf
	})
	if quota := s.dialect.Quotas().Parameters; quota > 0 && len(foldable)+len(s.parameters) > quota {
		for address, can := range foldable {
			if can {
				p.inlined[address] = true
			}
		}
	}
}

// declare gives the template a parameter for each Param in it, and refers to those instead.
func (p *pass) declare(s *stack, t *template.Template) []report.Parameter {
	// One address may be used as text and as a list, which takes two parameters.
	key := func(leaf *value.Value) string {
		if leaf.PendingList() {
			return leaf.Text + "\x00"
		}
		return leaf.Text
	}
	found := map[string]*template.Parameter{}
	values := t.Values()
	for _, v := range values {
		for leaf := range (*v).Leaves() {
			if leaf.Kind == value.Param {
				found[key(leaf)] = p.parameter(s, leaf, found[key(leaf)])
			}
		}
	}
	keys := sortedKeys(found)
	taken := map[string]bool{}
	for name, written := range s.parameters {
		t.Parameters[name], taken[name] = written, true
	}
	for id := range s.entries {
		taken[id] = true
	}
	named := names(keys, taken)
	for _, v := range values {
		*v = (*v).Substitute(func(leaf *value.Value) *value.Value {
			if leaf.Kind != value.Param {
				return leaf
			}
			return value.NewNative(named[key(leaf)]).Typed(leaf.Type)
		})
	}
	listed := make([]report.Parameter, len(keys))
	for i, k := range keys {
		address := strings.TrimSuffix(k, "\x00")
		t.Parameters[named[k]] = found[k]
		listed[i] = report.Parameter{Name: named[k], Address: address, Required: found[k].Default == nil, Secret: found[k].Secret}
		if wire := s.wires[address]; wire != nil {
			listed[i].From = &report.Wire{Template: wire.stack.file, Output: wire.name}
		}
	}
	for _, name := range sortedKeys(s.parameters) {
		listed = append(listed, report.Parameter{Name: name, Address: s.sources[name], Required: s.parameters[name].Default == nil, Secret: s.parameters[name].Secret})
	}
	return listed
}

func kindOf(ty cty.Type) template.ParameterKind {
	switch {
	case ty == cty.Number:
		return template.Number
	case ty == cty.Bool:
		return template.Bool
	case ty.Equals(cty.List(cty.Number)):
		return template.NumberList
	case ty.IsListType() || ty.IsSetType():
		return template.TextList
	}
	return template.Text
}

// parameter returns the declaration that serves one more use of a Param.
func (p *pass) parameter(s *stack, leaf *value.Value, so *template.Parameter) *template.Parameter {
	kind := kindOf(leaf.TypeOf())
	if so == nil {
		so = &template.Parameter{Kind: kind, Default: leaf.Default(), Description: s.notes[leaf.Text]}
		if input := p.inputOf(leaf.Text); input != nil && so.Description == "" {
			p.describeInput(s, so, leaf.Text, input)
		}
	}
	if so.Kind != kind { // uses that disagree take text
		if so.Kind = template.Text; leaf.PendingList() {
			so.Kind = template.TextList
		} else if so.Default != nil {
			so.Default = value.Str(so.Default.Text)
		}
	}
	so.Quoted = so.Quoted || leaf.Is(value.Quoted)
	if leaf.Is(value.Secret) && (so.Type == "" || so.Default == nil) { // a public look-up keeps the name that it looks up
		so.Secret, so.Default, so.Allowed, so.Type = true, nil, nil, ""
	}
	return so
}

// inputOf returns the input that a parameter's address is, or lies within.
func (p *pass) inputOf(address string) *graph.Input {
	for address != "" && p.inputs[address] == nil {
		address = address[:max(strings.LastIndexAny(address, ".["), 0)]
	}
	return p.inputs[address]
}

func (p *pass) describeInput(s *stack, param *template.Parameter, address string, input *graph.Input) {
	if input.Lookup == "" {
		param.Description = input.Description
		if address == input.Address && (param.Default == nil || slices.Contains(input.Allowed, param.Default.Text)) {
			param.Allowed = input.Allowed
		}
		return
	}
	param.Description = "What Terraform looks up as " + address
	if args := input.Args; args != nil && len(args.Items) > 0 && args.Find(value.Opaque) == nil {
		param.Description += ", for " + strings.ReplaceAll(args.String(), `"`, "")
	}
	at := diag.Place{Address: input.Address, Attribute: strings.TrimPrefix(address[len(input.Address):], "."), Pos: input.Pos}
	if typeLookup(s, param, input, at.Attribute) {
		return
	}
	p.diags.Add(diag.Info, diag.DataParameter, at, "the look-up becomes a parameter of %s; give its value at deployment, or here with --data or --plan", cmp.Or(s.file, "the template"))
}
