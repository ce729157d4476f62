package eval

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/internal/terraform/provider"
)

var tagsType = cty.Map(cty.String)

// providerBlock is one provider configuration.
type providerBlock struct {
	module *module
	// block is nil for the empty configuration that Terraform implies.
	block *config.Block
	place provider.Place
	// placing is set while the arguments that decide the place are evaluated.
	placing bool
	tags    cell
}

// providerName returns the name by which a module refers to one of its provider blocks: aws or aws.west.
func providerName(b *config.Block) string {
	return strings.TrimSuffix(addr.Qualify(b.Kind(), config.Constant(b.Body, "alias").Text), ".")
}

// provider returns the configuration that the block uses.
func (b *resourceBlock) provider() *providerBlock {
	name := addr.ProviderOfType(b.Kind())
	if x := config.Expression(b.Body, "provider"); x != nil {
		name = config.Dotted(x)
	}
	p := b.module.provider(name)
	if p.block == nil && p.place.Alias != "" && strings.Contains(name, ".") {
		b.module.say(diag.Warning, diag.UnknownProvider, diag.Place{Address: b.address.String(), Attribute: "provider", Pos: b.Pos()},
			"no provider block configures %s, so the region and account of its stack are not known; correct the name, or add the block", name)
	}
	if p.placing {
		address := providerAddress(p.module, p.block)
		b.module.say(diag.Error, diag.Cycle, diag.Place{Address: address.String(), Pos: p.block.Pos()},
			"there is a cycle: %s -> %s -> %[1]s; give the provider its region and account directly", address, b.address)
	}
	return p
}

// provider resolves a local name, such as aws or aws.west, to a configuration.
func (m *module) provider(name string) *providerBlock {
	if p := m.providers[name]; p != nil {
		return p
	}
	b := m.config.Block(config.ProviderPrefix, name)
	if !m.isRoot() && !configuresProvider(b) {
		return m.outer().provider(m.parent.passedProvider(name))
	}
	p := &providerBlock{module: m, block: b}
	m.providers[name] = p // its own arguments may lead back to it
	p.findPlace(name)
	return p
}

// configuresProvider reports whether there is a block, and it does more than declare
// a name that the module's caller is to fill.
func configuresProvider(b *config.Block) bool {
	return b != nil && slices.ContainsFunc(b.Arguments(), func(a config.Argument) bool { return a.Name != "alias" })
}

// passedProvider returns the caller's name for a configuration that the called module knows by name.
func (c *call) passedProvider(name string) string {
	passed, ok := config.Expression(c.Body, "providers").(*hclsyntax.ObjectConsExpr)
	if !ok {
		return name
	}
	for _, item := range passed.Items {
		if config.Dotted(item.KeyExpr) == name {
			return config.Dotted(item.ValueExpr)
		}
	}
	return name
}

func providerAddress(m *module, b *config.Block) addr.Instance {
	return m.address.Resource(addr.Managed, config.ProviderPrefix, b.Kind())
}

// providerArguments lets a provider block's arguments be evaluated as a resource's are, with no schema.
func providerArguments(m *module, b *config.Block) *arguments {
	args := newArguments(&declaration{Block: b, module: m, facts: &typeFacts{}}, providerAddress(m, b), m.scope)
	return &args
}

// findCredentials evaluates the secret arguments of a provider block, so that their
// text is hidden wherever else it appears.
func findCredentials(m *module, b *config.Block) {
	args := providerArguments(m, b)
	for _, a := range b.Arguments() {
		if secret.IsName(a.Name) {
			args.arg(a.Name)
		}
	}
}

func (p *providerBlock) findPlace(name string) {
	m := p.module
	localName, alias, _ := strings.Cut(name, ".")
	c := provider.Config{Type: m.config.ProviderType(localName), Module: m.address, Alias: alias}
	p.place.Provider = c.Type
	if p.block != nil {
		p.placing = true
		p.readDestination(&c)
		p.placing = false
	}
	if !c.IsDefault() {
		top := m
		for !top.isRoot() {
			top = top.outer()
		}
		top.provider(localName) // the default configuration takes the empty alias first
	}
	p.place = m.placer.Place(c)
}

// readDestination fills in the region and the account.
func (p *providerBlock) readDestination(c *provider.Config) {
	e := p.module.evaluator
	args := providerArguments(p.module, p.block)
	c.Account = map[string]string{}
	// No parameter can move a stack, so a variable that gives its region is inlined.
	region := e.Memo(func() *value.Value { return e.Shape(args.arg(provider.Region)) })
	if region.Scalar() {
		c.Region = region.Text
		p.place.Region = region.Text
	} else if region.Kind != value.Null {
		c.Account[provider.Region] = p.describe(provider.Region, region)
	}
	for _, a := range p.block.Arguments() {
		if !provider.ChoosesAccount(c.Type, a.Name) {
			continue
		}
		if v := args.arg(a.Name); v.Kind != value.Null {
			c.Account[a.Name] = p.describe(a.Name, v)
		}
	}
	if x := config.Expression(p.block.Body, forEachArgument); x != nil {
		at := diag.Place{Address: args.address.String(), Attribute: forEachArgument, Pos: diag.PosOf(x.Range())}
		p.module.say(diag.Error, diag.ProviderInstances, at,
			"the resources of all this provider's instances land in one stack; write one provider block per region or account")
	}
}

// describe tells the value of an argument from any other. All untranslatable values
// look alike, such as pathexpand("~/prod") and pathexpand("~/audit"), so there the
// argument's source text decides, with the module that gives its names their meaning.
func (p *providerBlock) describe(name string, v *value.Value) string {
	known := v.Defaults()
	text := known.String()
	for leaf := range known.Leaves() {
		if leaf.Kind == value.Pseudo && leaf.Note != nil { // each provider has an account of its own
			text += " of " + leaf.Note.Provider
		}
	}
	if v.Find(value.Opaque) == nil {
		return text
	}
	i, _ := p.block.ArgumentIndex(name) // it has a value, so it is there
	return fmt.Sprintf("%s in %s %s", text, p.module.address, p.module.loader.Spelling(p.block.Arguments()[i]))
}

// defaultTags returns the tags that the configuration adds, or nil.
func (p *providerBlock) defaultTags(names *spec.DefaultTags) *value.Value {
	if p.block == nil {
		return nil
	}
	tags := p.module.memo.once(&p.tags, func() *value.Value { return p.readDefaultTags(names) })
	if tags.Empty() {
		return nil
	}
	return tags
}

func (p *providerBlock) readDefaultTags(names *spec.DefaultTags) *value.Value {
	block := providerArguments(p.module, p.block).arg(names.Block)
	if blocks := block.Elements(); len(blocks) > 0 { // JSON syntax may give it without the list
		block = blocks[0]
	}
	if block.Pending() {
		return expr.Unknown(names.Block, block).Typed(tagsType)
	}
	tags := p.module.evaluator.Convert(cmp.Or(block.Get(names.Argument), value.Nil), tagsType)
	if tags.Kind == value.Map {
		return withoutNulls(tags)
	}
	return tags
}
