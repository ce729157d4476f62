package plan

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

// provider is one provider configuration.
type provider struct {
	placement graph.Placement
	written   *value.Value
	// account is the text of the arguments that may choose an account.
	account string
	// inherited is set if a module's resources are only taken to use it.
	inherited bool
}

// provider returns the configuration for a key such as aws.west or module.net:aws.
func (m *mounter) provider(key string) *provider {
	if p := m.providers[key]; p != nil {
		return p
	}
	configs := m.plan.config.Providers
	c := cmp.Or(configs[key], &providerConfig{})
	modulePath, local, inModule := strings.Cut(key, ":")
	if !inModule {
		local = key
	}
	name, alias, _ := strings.Cut(local, ".")
	if inModule && c.Expressions == nil {
		outer := local
		if i := strings.LastIndex(strings.TrimPrefix(modulePath, "module."), "."); i >= 0 {
			outer = strings.TrimSuffix(modulePath[:strings.LastIndex(modulePath, ".")], ".module") + ":" + local
		}
		p := *m.provider(outer)
		// Before Terraform 1.2, a plan does not say which configuration a module is passed.
		p.inherited = slices.ContainsFunc(slices.Collect(maps.Values(configs)), func(o *providerConfig) bool { return o != nil && o.Name == name && o.Alias != "" })
		m.providers[key] = &p
		return &p
	}
	p := &provider{written: parseJSON(c.Expressions), placement: graph.Placement{Provider: path.Base(cmp.Or(c.FullName, name))}}
	m.providers[key] = p
	found := m.sources(p.written.Get("region"), scope{module: m.root.descendant(c.Module)}, nil)
	if len(found) == 1 && found[0].value != nil && found[0].value.Kind == value.String && found[0].value != computed && !found[0].secret {
		p.placement.Region = found[0].value.Text
	}
	account := p.written.Set("default_tags", nil).Set("version", nil)
	if p.placement.Region != "" {
		account = account.Set("region", nil)
	}
	p.account = account.String()
	if alias != "" || inModule {
		m.provider(name) // the default configuration takes the empty alias first
		alias = cmp.Or(alias, strings.ReplaceAll(modulePath, "module.", ""))
	}
	p.placement.Alias = m.aliases.Of(p.placement, p.account, alias)
	return p
}

// place sets where a resource goes, and the tags that its provider adds.
func (m *mounter) place(in *instance) {
	r, p := in.resource, m.provider(cmp.Or(in.block.Provider, addr.ProviderOfType(in.kind)))
	r.Placement = p.placement
	node, region := in.block.body.Child("region"), in.values.TextAt("region")
	if node != nil && node.Computed && r.Placement.Provider != "alicloud" && region != "" {
		r.Args = r.Args.Set("region", nil)
		if region != r.Placement.Region && r.Placement.Region != "" {
			r.Placement.Region = region
			r.Placement.Alias = m.aliases.Of(r.Placement, p.account, region)
		} else if r.Placement.Region == "" && in.configured("region") {
			m.assume(r.At("region"), "the plan does not give the provider's region, so this one is taken to be the same")
		}
	}
	if p.inherited {
		m.assume(r.At("provider"), "the plan does not say which provider configuration the module is passed, so the default one is taken")
	}
	all, own := in.values.Get("tags_all"), in.values.Get("tags")
	if all == nil {
		return
	}
	x := p.written.Get("default_tags")
	if blocks := x.Elements(); len(blocks) > 0 {
		x = blocks[0].Get("tags")
	}
	tags := constantOf(x)
	switch {
	case tags != nil:
	case all.Kind == value.Map && (own == nil || !own.Pending()):
		tags = all
		for key := range own.All() {
			tags = tags.Set(key, nil)
		}
	case x != nil:
		r.DefaultTags = value.NewOpaque("the plan does not give the provider's default_tags for this resource; " + giveSource).Typed(cty.Map(cty.String))
	}
	if tags != nil && !tags.Empty() {
		a := &argument{mounter: m, in: in, address: in.address, sources: m.sources(x, scope{module: m.root}, nil)}
		r.DefaultTags = a.mount(tags, place{kind: in.kind, path: "tags_all", name: "tags_all", node: in.block.body.Child("tags_all")})
	}
}
