package plan

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/provider"
)

// providerBlock is one provider configuration.
type providerBlock struct {
	place   provider.Place
	written *value.Value
	// computed is set if an argument that may choose an account is an expression, of
	// which a plan shows only what it refers to.
	computed bool
	// doubtful is set if it shares a stack with another only because such expressions look alike.
	doubtful bool
	// inherited is set if a module's resources are only taken to use it.
	inherited bool
}

// provider returns the configuration for a key such as aws.west or module.net:aws.
func (m *mounter) provider(key string) *providerBlock {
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
	p := &providerBlock{written: parseJSON(c.Expressions)}
	m.providers[key] = p
	config := provider.Config{Type: path.Base(cmp.Or(c.FullName, name)), Alias: alias, Account: map[string]string{}}
	if inModule {
		// In the plans of older versions, the key has the names of the calls alone.
		for call := range strings.SplitSeq(strings.ReplaceAll(modulePath, "module.", ""), ".") {
			config.Module = config.Module.Call(call)
		}
	}
	m.readDestination(p, &config, scope{module: m.root.descendant(c.Module)})
	if !config.IsDefault() {
		m.provider(name) // the default configuration takes the empty alias first
	}
	p.place = m.placer.Place(config)
	for _, other := range m.providers {
		if other != p && other.written != p.written && other.place == p.place && (p.computed || other.computed) {
			p.doubtful = true
		}
	}
	return p
}

// readDestination fills in the region and the account.
func (m *mounter) readDestination(p *providerBlock, config *provider.Config, at scope) {
	found := m.sources(p.written.Get(provider.Region), at, nil)
	if len(found) == 1 && found[0].value != nil && found[0].value.Kind == value.String && found[0].value != computed && !found[0].secret {
		config.Region = found[0].value.Text
	}
	for name, x := range p.written.All() {
		unknownRegion := name == provider.Region && config.Region == ""
		if !unknownRegion && !provider.ChoosesAccount(config.Type, name) {
			continue
		}
		if constant := constantOf(x); constant != nil && constant.Kind == value.Null {
			continue
		}
		config.Account[name] = x.String()
		p.computed = p.computed || !allConstant(x)
	}
}

// allConstant reports whether an expression, or all that a nested block holds, is constant.
func allConstant(x *value.Value) bool {
	switch {
	case constantOf(x) != nil:
		return true
	case x.Kind == value.Map && (len(x.Items) == 0 || x.Get("references") != nil):
		return false
	}
	return (x.Kind == value.Map || x.Kind == value.List) && !slices.ContainsFunc(x.Items, func(item *value.Value) bool { return !allConstant(item) })
}

// place sets where a resource goes, and the tags that its provider adds.
func (m *mounter) place(in *instance) {
	r, p := in.resource, m.provider(cmp.Or(in.block.Provider, addr.ProviderOfType(in.kind)))
	r.Placement = p.place.Placement
	region := in.values.TextAt("region")
	if region != "" && provider.TakesRegion(r.Placement.Provider, in.block.body) {
		r.Args = r.Args.Set("region", nil)
		if region != r.Placement.Region && r.Placement.Region != "" {
			r.Placement = m.placer.InRegion(p.place, region).Placement
		} else if r.Placement.Region == "" && in.configured("region") {
			m.assume(r.At("region"), "the plan does not give the provider's region, so this one is taken to be the same")
		}
	}
	if p.doubtful {
		m.assume(r.At("provider"), "the plan does not give the values that choose this provider's account, so it is taken to be that of another which is written alike")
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
		a := &argument{mounter: m, in: in, address: in.address.String(), sources: m.sources(x, scope{module: m.root}, nil)}
		r.DefaultTags = a.mount(tags, place{kind: in.kind, path: "tags_all", name: "tags_all", node: in.block.body.Child("tags_all")})
	}
}
