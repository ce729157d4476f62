package planonly

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
	"github.com/stackferry/stackferry/internal/terraform/provider"
)

// place sets where a resource goes, and the tags that its provider adds.
func (b *builder) place(in *instance) {
	r := in.resource
	p := b.providers.of(in.block.config)
	r.Placement = p.place.Placement
	b.moveToOwnRegion(in, p)
	if p.accountVaries || (p.regionVaries && r.Placement.Region == "") {
		r.Role = graph.Unexpanded
		b.graph.Diagnostics.Add(diag.Error, diag.ProviderInstances, r.At("provider"),
			"it is not converted: its provider has for_each, and a plan does not show which instance it uses; %s", giveSource)
	}
	if p.doubtful {
		b.assume(r.At("provider"),
			"the plan does not give the values that choose this provider's account, so it is taken to be that of another which is written alike")
	}
	if p.inherited {
		b.assume(r.At("provider"),
			"the plan does not say which provider configuration the module is passed, so the default one is taken")
	}
	r.DefaultTags = b.defaultTags(in, p)
}

// moveToOwnRegion lets a resource's region argument choose its stack.
func (b *builder) moveToOwnRegion(in *instance, p *providerBlock) {
	r := in.resource
	region := in.values.TextAt(provider.Region)
	if region == "" || !provider.TakesRegion(r.Placement.Provider, in.block.body) {
		return
	}
	r.Args = r.Args.Set(provider.Region, nil)
	if r.Placement.Region == "" && !p.regionVaries {
		if in.configured(provider.Region) {
			b.assume(r.At(provider.Region), "the plan does not give the provider's region, so this one is taken to be the same")
		}
		return
	}
	if region != r.Placement.Region {
		r.Placement = b.providers.placer.InRegion(p.place, region).Placement
	}
}

// defaultTags returns the tags that a configuration adds to an instance, or nil.
func (b *builder) defaultTags(in *instance, p *providerBlock) *value.Value {
	names := target.PlannedTags(in.Type)
	if in.values.Get(names.Merged) == nil {
		return nil
	}
	expression := p.written.Get(names.Block)
	if blocks := expression.Elements(); len(blocks) > 0 {
		expression = blocks[0].Get(names.Argument)
	}
	tags := plan.Constant(expression)
	if tags == nil {
		tags = in.addedTags(names)
	}
	if tags == nil && expression != nil {
		reason := "the plan does not give the provider's " + names.Block + " for this resource; " + giveSource
		return value.NewOpaque(reason).Typed(cty.Map(cty.String))
	}
	if tags == nil || tags.Empty() {
		return nil
	}
	a := b.argumentOf(in)
	a.sources = b.resolver.sources(expression, scope{module: b.tree.root})
	return a.restore(tags, compare.Argument(in.Type, in.block.body, names.Merged))
}

// addedTags returns the planned tags that are not the instance's own, or nil if that cannot be told.
func (in *instance) addedTags(names spec.DefaultTags) *value.Value {
	tags := in.values.Get(names.Merged)
	own := in.values.Get(names.Argument)
	ownUnknown := own != nil && own.Pending()
	if tags.Kind != value.Map || ownUnknown {
		return nil
	}
	for key := range own.All() {
		tags = tags.Set(key, nil)
	}
	return tags
}
