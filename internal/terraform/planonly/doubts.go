package planonly

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
)

const (
	carriedOver = "the plan's configuration lacks this block, so it is taken for a dynamic one and carried over, though the provider may have read it from the cloud"
	leftOut     = "the plan's configuration lacks this block, and it is left out as one that the provider read from the cloud, though a dynamic block may have made it"
)

// doubt is a block of a live instance that is planned and not written: either a
// dynamic block made it, or the provider read it from the cloud.
type doubt struct {
	in   *instance
	name string
}

// settleDoubts leaves out the blocks that only mirror other resources, such as
// the routes of a route table, which would else be made twice.
func (b *builder) settleDoubts() {
	if len(b.doubts) == 0 {
		return
	}
	users := map[*instance][]*instance{}
	for _, in := range b.tree.instances {
		for _, to := range in.uses {
			users[to] = append(users[to], in)
		}
	}
	groups := b.groupsByMember()
	for _, d := range b.doubts {
		all := withWaiting(users[d.in], groups[d.in])
		b.budget.spend(len(all))
		b.settle(d, all)
	}
	b.dropEdgesOfLeftOut()
}

// settle decides one doubt. users lists the instances that refer to its own.
func (b *builder) settle(d doubt, users []*instance) {
	r := d.in.resource
	node := d.in.block.body.Child(d.name)
	elsewhere := argumentParts(users)
	own := slices.DeleteFunc(slices.Clone(r.Args.Get(d.name).Items), func(block *value.Value) bool {
		return repeatsList(block, d.name, r.Args)
	})
	if len(own) == 0 { // whoever made the blocks, the list says all that they do
		r.Args = r.Args.Set(d.name, nil)
		return
	}
	own = slices.DeleteFunc(own, func(block *value.Value) bool { return isMirror(block, node, elsewhere) })
	if len(own) == 0 {
		r.Args = r.Args.Set(d.name, nil)
		b.assume(r.At(d.name), leftOut)
		return
	}
	r.Args = r.Args.Set(d.name, value.NewList(own...))
	b.assume(r.At(d.name), carriedOver)
}

// argumentParts holds the spelling of every part of the instances' arguments.
func argumentParts(instances []*instance) map[string]bool {
	parts := map[string]bool{}
	for _, in := range instances {
		plan.EveryPart(in.resource.Args, func(v *value.Value) bool {
			parts[v.String()] = true
			return true
		})
	}
	return parts
}

// isMirror reports whether a block is deprecated, or is one that the provider can fill
// in and holds only what is configured elsewhere.
func isMirror(block *value.Value, node *schema.Node, elsewhere map[string]bool) bool {
	switch {
	case node == nil:
		return false
	case node.Deprecated:
		return true
	case !node.Computed || len(elsewhere) == 0:
		return false
	}
	return plan.EveryPart(block, func(v *value.Value) bool { return compare.Zero(v) || elsewhere[v.String()] })
}

// repeatsList reports whether a block holds only elements of a list that it is named
// after, as a load balancer's subnet_mapping does those of its subnets.
func repeatsList(block *value.Value, name string, args *value.Value) bool {
	stem, _, _ := strings.Cut(name, "_")
	elements := args.Get(stem + "s").Elements()
	listed := func(v *value.Value) bool {
		return compare.Zero(v) || slices.ContainsFunc(elements, func(element *value.Value) bool { return value.Same(element, v) })
	}
	return len(elements) > 0 && plan.EveryPart(block, listed)
}

func (b *builder) dropEdgesOfLeftOut() {
	type start struct {
		from      addr.Instance
		attribute string
	}
	dropped := map[start]bool{}
	for _, d := range b.doubts {
		dropped[start{d.in.Address, d.name}] = d.in.resource.Args.Get(d.name) == nil
	}
	b.graph.Edges = slices.DeleteFunc(b.graph.Edges, func(e graph.Edge) bool { return dropped[start{e.From, e.Attribute}] })
	for _, g := range b.groups {
		g.waits = slices.DeleteFunc(g.waits, func(w wait) bool { return dropped[start{w.from.Address, w.attribute}] })
	}
}
