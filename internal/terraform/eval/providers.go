package eval

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
)

var tagsType = cty.Map(cty.String)

// provider is one provider configuration.
type provider struct {
	module    *module
	block     *block // nil for the implied, empty configuration
	placement graph.Placement
	// account is the text of the arguments that choose an account.
	account string
	// reading is set while those are evaluated.
	reading bool
	tags    cell
}

// accountArguments can point a provider at another account or project.
var accountArguments = []string{
	"access_key", "account_id", "allowed_account_ids", "assume_role", "assume_role_with_oidc", "assume_role_with_web_identity", "auth_url",
	"cloud", "ecs_role_name", "profile", "tenant_id", "tenant_name",
}

func (b *resourceBlock) provider() *provider {
	name := addr.ProviderOfType(b.kind())
	if x := attrExpr(b.Body, "provider"); x != nil {
		name = dotted(x)
	}
	p := b.module.provider(name)
	if p.block == nil && p.placement.Alias != "" && strings.Contains(name, ".") {
		b.module.say(diag.Warning, diag.UnknownProvider, diag.Place{Address: b.address, Attribute: "provider", Pos: b.pos()},
			"no provider block configures %s, so the region and account of its stack are not known; correct the name, or add the block", name)
	}
	if p.reading {
		address := p.asInstance().address
		b.module.say(diag.Error, diag.Cycle, diag.Place{Address: address, Pos: p.block.pos()},
			"there is a cycle: %s -> %s -> %[1]s; give the provider its region and account directly", address, b.address)
	}
	return p
}

// provider resolves a local name, such as aws or aws.west, to a configuration.
func (m *module) provider(name string) *provider {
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
	p := &provider{module: m, block: b, placement: graph.Placement{Provider: cmp.Or(m.config.providers[local], local)}}
	m.providers[name] = p
	p.readAccount()
	if alias != "" || m.parent != nil {
		root := m
		for root.parent != nil {
			root = root.outer()
		}
		root.provider(local) // the default configuration takes the empty alias first
		alias = cmp.Or(alias, strings.ReplaceAll(addr.BlockOfAddress(m.address), "module.", ""))
	}
	p.placement.Alias = m.aliases.Of(p.placement, p.account, alias)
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
func (p *provider) asInstance() *instance {
	address := addr.Qualify(p.module.address, "provider."+p.block.Labels[0])
	b := &resourceBlock{block: p.block, module: p.module, facts: &typeFacts{}, address: address}
	return &instance{block: b, address: address, scope: p.module.scope, cells: make([]cell, len(b.args()))}
}

func (p *provider) readAccount() {
	if p.block == nil {
		return
	}
	in := p.asInstance()
	p.reading = true
	defer func() { p.reading = false }()
	// No parameter can move a stack, so a variable that places it is folded.
	if region := p.module.Memo(func() *value.Value { return p.module.Shape(in.arg("region")) }); region.Scalar() {
		p.placement.Region = region.Text
	} else if region.Kind != value.Null {
		p.account = region.String()
	}
	for _, name := range accountArguments {
		if v := in.arg(name); v.Kind != value.Null {
			p.account += name + "=" + v.Defaults().String()
		}
	}
	if each := attrExpr(p.block.Body, "for_each"); each != nil {
		p.module.say(diag.Error, diag.ProviderInstances, diag.Place{Address: in.address, Attribute: "for_each", Pos: diag.PosOf(each.Range())},
			"the resources of all this provider's instances land in one stack; write one provider block per region or account")
	}
}

// defaultTags returns the tags that the configuration adds, or nil.
func (p *provider) defaultTags() *value.Value {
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
	r.Placement = p.placement
	if body.Child("tags_all") != nil {
		r.DefaultTags = p.defaultTags()
	}
	node := body.Child("region")
	if region := r.Args.Get("region"); region != nil && node != nil && node.Computed && r.Placement.Provider != "alicloud" {
		if region.Kind == value.Pseudo && region.Default() == nil {
			r.Args = r.Args.Set("region", nil)
		} else if region = p.module.Shape(region); region.Scalar() {
			r.Args = r.Args.Set("region", nil)
			r.Placement.Region = cmp.Or(region.Text, r.Placement.Region)
			r.Placement.Alias = p.module.aliases.Of(r.Placement, p.account, region.Text)
		}
	}
}

// findProviderSecrets notes the credentials in the module's provider blocks.
func (m *module) findProviderSecrets() {
	for _, b := range m.config.providerBlocks {
		in := (&provider{module: m, block: b}).asInstance()
		for _, a := range b.args() {
			if secret.IsName(a.name) {
				in.arg(a.name)
			}
		}
	}
}
