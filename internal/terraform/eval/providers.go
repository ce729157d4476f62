package eval

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/provider"
)

var tagsType = cty.Map(cty.String)

// providerBlock is one provider configuration.
type providerBlock struct {
	module *module
	block  *block // nil for the implied, empty configuration
	place  provider.Place
	// reading is set while the arguments that decide the place are evaluated.
	reading bool
	tags    cell
}

func (b *resourceBlock) provider() *providerBlock {
	name := addr.ProviderOfType(b.kind())
	if x := attrExpr(b.Body, "provider"); x != nil {
		name = dotted(x)
	}
	p := b.module.provider(name)
	if p.block == nil && p.place.Alias != "" && strings.Contains(name, ".") {
		b.module.say(diag.Warning, diag.UnknownProvider, diag.Place{Address: b.address.String(), Attribute: "provider", Pos: b.pos()},
			"no provider block configures %s, so the region and account of its stack are not known; correct the name, or add the block", name)
	}
	if p.reading {
		address := p.asInstance().address
		b.module.say(diag.Error, diag.Cycle, diag.Place{Address: address.String(), Pos: p.block.pos()},
			"there is a cycle: %s -> %s -> %[1]s; give the provider its region and account directly", address, b.address)
	}
	return p
}

// provider resolves a local name, such as aws or aws.west, to a configuration.
func (m *module) provider(name string) *providerBlock {
	if p := m.providers[name]; p != nil {
		return p
	}
	b := m.config.blocks["provider."+name]
	if m.parent != nil && (b == nil || len(b.args()) == 0 || len(b.args()) == 1 && b.args()[0].name == "alias") {
		if passed, ok := attrExpr(m.parent.Body, "providers").(*hclsyntax.ObjectConsExpr); ok {
			for _, item := range passed.Items {
				if dotted(item.KeyExpr) == name {
					name = dotted(item.ValueExpr)
					break
				}
			}
		}
		return m.outer().provider(name)
	}
	local, alias, _ := strings.Cut(name, ".")
	c := provider.Config{Type: cmp.Or(m.config.providers[local], local), Module: m.address, Alias: alias}
	p := &providerBlock{module: m, block: b}
	p.place.Provider = c.Type
	m.providers[name] = p
	p.readDestination(&c)
	if !c.IsDefault() {
		root := m
		for root.parent != nil {
			root = root.outer()
		}
		root.provider(local) // the default configuration takes the empty alias first
	}
	p.place = m.placer.Place(c)
	return p
}

// providerBefore reports whether the module, or one that calls it, pins a
// provider below a major version.
func (m *module) providerBefore(name string, major int) bool {
	for ; m != nil; m = m.outer() {
		pinned := m.config.versions[name]
		if b := m.config.blocks["provider."+name]; b != nil && pinned == "" {
			pinned = constant(b.Body, "version").Text
		}
		wanted, _ := version.NewConstraint(pinned) // Terraform refuses a malformed one
		for _, c := range wanted {
			text := strings.TrimSpace(c.String())
			bound, err := version.NewVersion(strings.TrimLeft(text, "<>=!~ "))
			if err == nil && text[0] != '>' && text[0] != '!' && (bound.Segments()[0] < major || text[0] == '<' && bound.Equal(version.Must(version.NewVersion(strconv.Itoa(major))))) {
				return true
			}
		}
	}
	return false
}

// asInstance lets the configuration's arguments be evaluated as a resource's are.
func (p *providerBlock) asInstance() *instance {
	address := addr.ParseInstance(p.module.address.Qualify("provider." + p.block.Labels[0]))
	b := &resourceBlock{block: p.block, module: p.module, facts: &typeFacts{}, address: address}
	return &instance{block: b, address: address, scope: p.module.scope, cells: make([]cell, len(b.args()))}
}

// readDestination fills in the region and the account.
func (p *providerBlock) readDestination(c *provider.Config) {
	if p.block == nil {
		return
	}
	in := p.asInstance()
	p.reading = true
	defer func() { p.reading = false }()
	c.Account = map[string]string{}
	// No parameter can move a stack, so a variable that places it is inlined.
	region := p.module.Memo(func() *value.Value { return p.module.Shape(in.arg(provider.Region)) })
	if region.Scalar() {
		c.Region = region.Text
		p.place.Region = region.Text
	} else if region.Kind != value.Null {
		c.Account[provider.Region] = p.describe(provider.Region, region)
	}
	for _, a := range p.block.args() {
		if !provider.ChoosesAccount(c.Type, a.name) {
			continue
		}
		if v := in.arg(a.name); v.Kind != value.Null {
			c.Account[a.name] = p.describe(a.name, v)
		}
	}
	if each := attrExpr(p.block.Body, "for_each"); each != nil {
		p.module.say(diag.Error, diag.ProviderInstances, diag.Place{Address: in.address.String(), Attribute: "for_each", Pos: diag.PosOf(each.Range())},
			"the resources of all this provider's instances land in one stack; write one provider block per region or account")
	}
}

// describe tells the value of an argument from any other. All untranslatable values
// look alike, such as pathexpand("~/prod") and pathexpand("~/audit"), so there the
// argument's source text decides, with the module that gives its names their meaning.
func (p *providerBlock) describe(name string, v *value.Value) string {
	text := v.Defaults().String()
	if v.Find(value.Opaque) == nil {
		return text
	}
	var ranges []hcl.Range
	if x := attrExpr(p.block.Body, name); x != nil {
		ranges = append(ranges, x.Range())
	}
	for _, b := range p.block.Body.Blocks {
		if blockName(b) == name {
			ranges = append(ranges, b.Range())
		}
	}
	text += " in " + p.module.address.String()
	for _, r := range ranges {
		text += " " + strings.Join(strings.Fields(string(r.SliceBytes(p.module.loader.sources[r.Filename]))), " ")
	}
	return text
}

// defaultTags returns the tags that the configuration adds, or nil.
func (p *providerBlock) defaultTags() *value.Value {
	if p.block == nil {
		return nil
	}
	tags := p.module.once(&p.tags, func() *value.Value {
		v := p.asInstance().arg("default_tags")
		if blocks := v.Elements(); len(blocks) > 0 {
			v = blocks[0]
		}
		if v.Pending() {
			return expr.Unknown("default_tags", v).Typed(tagsType)
		}
		tags := p.module.Convert(cmp.Or(v.Get("tags"), value.Nil), tagsType)
		if tags.Kind == value.Map {
			return tidy(tags, false)
		}
		return tags
	})
	if tags.Empty() {
		return nil
	}
	return tags
}

// place sets where a resource goes. A region argument of its own moves it.
func (in *instance) place(r *graph.Resource) {
	p, body := in.block.provider(), in.block.facts.body
	r.Placement = p.place.Placement
	if body.Child("tags_all") != nil {
		r.DefaultTags = p.defaultTags()
	}
	if region := r.Args.Get("region"); region != nil && provider.TakesRegion(r.Placement.Provider, body) {
		if region.Kind == value.Pseudo && region.Default() == nil {
			r.Args = r.Args.Set("region", nil)
		} else if region = p.module.Shape(region); region.Scalar() {
			r.Args = r.Args.Set("region", nil)
			r.Placement = p.module.placer.InRegion(p.place, region.Text).Placement
		}
	}
}

// findProviderSecrets notes the credentials in the module's provider blocks.
func (m *module) findProviderSecrets() {
	for _, b := range m.config.providerBlocks {
		in := (&providerBlock{module: m, block: b}).asInstance()
		for _, a := range b.args() {
			if secret.IsName(a.name) {
				in.arg(a.name)
			}
		}
	}
}
