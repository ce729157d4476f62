package eval

import (
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
	"github.com/stackferry/stackferry/internal/terraform/provider"
)

// newResource returns a managed instance as the graph holds it, and adds its edges to the graph.
func newResource(in *instance) *graph.Resource {
	m := in.module
	r := &graph.Resource{Address: in.address, Module: m.address, Type: in.Kind(), Pos: in.Pos(), Args: in.args()}
	place(r, in)
	in.places = m.argumentPlaces.share(in.Block, in.places)
	r.Places = in.places
	addEdges(in)
	if in.onlyPacks() {
		r.Role = graph.External
		m.say(diag.Info, diag.External, r.At(""), "it only has a script make an archive, which is built and published beside the template")
		return r
	}
	if severity, note, ok := builtin.Helper(r.Type); ok {
		r.Role = graph.External
		m.say(severity, diag.External, r.At(""), "%s", note)
	}
	for _, b := range in.Body.Blocks {
		switch b.Type {
		case provisionerBlock:
			reportProvisioner(in, diag.PosOf(b.TypeRange))
			r.Role = graph.Managed // a helper that runs one does make something
		case "lifecycle":
			lifecycle{instance: in, resource: r, body: b.Body}.apply()
		}
	}
	if in.block.provider().fault != "" {
		r.Role = graph.Unexpanded
	}
	return r
}

func reportProvisioner(in *instance, pos diag.Pos) {
	m := in.module
	at := diag.Place{Address: in.address.String(), Attribute: provisionerBlock, Pos: pos}
	switch {
	case !m.keeper.runsProvisioners(in):
		m.say(diag.Error, diag.Provisioner, at, "a stack service runs no provisioner; move its work into user data, or into a step of your deployment")
	case m.keeper.TakesOver:
		m.say(diag.Warning, diag.Provisioner, at,
			"it has run for the live resource, so the remainder leaves it out; if the stack ever replaces the resource, do its work yourself")
	default:
		m.say(diag.Info, diag.Provisioner, at, "the remainder runs it, once the stack has made the resource")
	}
}

// place sets where a resource goes, and the tags that its provider block adds. A region
// argument of its own moves it.
func place(r *graph.Resource, in *instance) {
	p := in.block.provider()
	r.Placement = p.place.Placement
	if p.block != nil && p.module.isRoot() {
		r.RootProvider = providerName(p.block)
	}
	if names := in.facts.defaultTags(); names != nil {
		r.DefaultTags = p.defaultTags(names)
	}
	region := r.Args.Get(provider.Region)
	if region == nil || !provider.TakesRegion(r.Placement.Provider, in.facts.body) {
		return
	}
	if region.Kind == value.Pseudo && region.Default() == nil { // it names the region that it is deployed to
		r.Args = r.Args.Set(provider.Region, nil)
		return
	}
	if known := in.module.evaluator.Shape(region); known.Scalar() {
		r.Args = r.Args.Set(provider.Region, nil)
		r.Placement = in.module.placer.InRegion(p.place, known.Text).Placement
	}
}
