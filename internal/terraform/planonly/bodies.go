package planonly

import (
	"cmp"
	"math"
	"slices"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
)

// bodies works out the arguments of one instance, and of the blocks nested in it.
// Throughout, written is what the plan's configuration shows, and planned the values.
type bodies struct {
	builder *builder
	in      *instance
}

// body returns the configured arguments of the resource, or of a block in it.
func (b bodies) body(written, planned *value.Value, at compare.Place) *value.Value {
	entries := map[string]*value.Value{}
	for name, expression := range written.All() {
		v := cmp.Or(planned.Get(name), value.Nil)
		if planned.Pending() {
			v = planned
		} else if at.Path == "" && !b.in.configured(name) {
			continue
		}
		if restored := b.entry(expression, v, at.Field(name)); restored != nil && restored.Kind != value.Null {
			entries[name] = restored
		}
	}
	// A plan's configuration leaves out dynamic blocks, so only their values show them.
	for name, v := range planned.All() {
		if !isListOfObjects(v) || written.Get(name) != nil {
			continue
		}
		here := at.Field(name)
		if isReadOnly(here.Node) {
			continue
		}
		if blocks := b.unwritten(v.Items, 0, here); len(blocks) > 0 {
			entries[name] = value.NewList(blocks...)
		}
	}
	return value.NewMap(entries)
}

// entry returns one argument, or the blocks of one name. It returns nil for what is not set after all.
func (b bodies) entry(expression, planned *value.Value, at compare.Place) *value.Value {
	constant := plan.Constant(expression)
	// A plan shows some blocks, such as ingress, as a constant list, and leaves out the dynamic ones among them.
	if isListOfObjects(constant) && len(planned.Elements()) > len(constant.Items) {
		return b.blocks(asBlocks(constant), planned, at)
	}
	if expression.Kind == value.List || isSingleBlock(expression, at.Node) {
		return b.blocks(expression, planned, at)
	}
	a := b.builder.argumentOf(b.in)
	if constant != nil {
		a.constant = true
		return a.whole(constant, at)
	}
	a.sources = b.builder.resolver.sources(expression, b.in.scope)
	return a.whole(planned, at)
}

// isListOfObjects goes by the first element. v may be nil.
func isListOfObjects(v *value.Value) bool {
	elements := v.Elements()
	return len(elements) > 0 && elements[0].Kind == value.Map
}

// asBlocks turns a constant list of objects into the expressions of blocks.
func asBlocks(objects *value.Value) *value.Value {
	asExpression := func(_ int, v *value.Value) *value.Value { return value.Pair(plan.ConstantKey, v) }
	return objects.MapItems(func(_ int, object *value.Value) *value.Value { return object.MapItems(asExpression) })
}

// isSingleBlock tells a block that can occur only once from an expression.
func isSingleBlock(written *value.Value, node *schema.Node) bool {
	if written.Get(plan.ConstantKey) != nil || written.Get(plan.ReferencesKey) != nil {
		return false
	}
	if node != nil {
		return node.Block
	}
	return len(written.Items) > 0
}

// blocksOf lists the blocks of one name, which are a list or a single object.
func blocksOf(v *value.Value) []*value.Value {
	if v.Kind == value.Map {
		return []*value.Value{v}
	}
	return v.Elements()
}

// blocks pairs the blocks that are written with those that are planned. The rest are dynamic.
func (b bodies) blocks(writtenList, plannedList *value.Value, at compare.Place) *value.Value {
	written := blocksOf(writtenList)
	planned := blocksOf(plannedList)
	partners := b.pair(written, planned, at)

	writtenFirst := make([]*value.Value, 0, len(planned))
	restored := make([]*value.Value, len(planned))
	for i, body := range written {
		partner := partners[i]
		if partner == noPartner {
			writtenFirst = append(writtenFirst, b.body(body, plan.Unknown, at.Element(i)))
			continue
		}
		restored[partner] = b.body(body, planned[partner], at.Element(i))
		writtenFirst = append(writtenFirst, restored[partner])
	}
	var asPlanned []*value.Value
	for j := range planned {
		if restored[j] != nil {
			asPlanned = append(asPlanned, restored[j])
			continue
		}
		dynamic := b.unwritten(planned[j:j+1], len(writtenFirst), at)
		writtenFirst = append(writtenFirst, dynamic...)
		asPlanned = append(asPlanned, dynamic...)
	}
	// Only a list is planned in the order of the source.
	if at.Is(schema.List) && len(asPlanned) == len(writtenFirst) {
		return value.NewList(asPlanned...)
	}
	return value.NewList(writtenFirst...)
}

const noPartner = -1

// pair returns, for each written block, the index of its planned one. A set is planned
// in its own order, so each block takes the element that fits it best. Those that have
// something in common with an element choose first.
func (b bodies) pair(written, planned []*value.Value, at compare.Place) []int {
	keepsOrder := len(planned) == 1 || at.Is(schema.List)
	byPosition := keepsOrder && len(written) == len(planned)
	partners := slices.Repeat([]int{noPartner}, len(written))
	taken := make([]bool, len(planned))
	for _, leastScore := range []int{1, math.MinInt} {
		for i, body := range written {
			if partners[i] != noPartner {
				continue
			}
			needed := leastScore
			for j, candidate := range planned {
				outOfPlace := byPosition && i != j
				if taken[j] || outOfPlace {
					continue
				}
				if score := b.fit(body, candidate, at.Element(i)); score >= needed {
					partners[i] = j
					needed = score + 1
				}
			}
			if partners[i] != noPartner {
				taken[partners[i]] = true
			}
		}
	}
	return partners
}

// differenceCost lets one differing constant outweigh all that two blocks have in common.
const differenceCost = 1000

// fit scores how well a planned block agrees with a written one.
func (b bodies) fit(written, planned *value.Value, at compare.Place) int {
	b.builder.budget.spend(len(written.Items))
	score := 0
	for name, expression := range written.All() {
		v := cmp.Or(planned.Get(name), value.Nil)
		if constant := plan.Constant(expression); constant != nil {
			result := compare.Values(constant, v, at.Field(name))
			score += result.Count - differenceCost*len(result.Differences)
			continue
		}
		explains := func(s source) bool { return mayGive(s, v) }
		if b.builder.resolver.sources(expression, b.in.scope).any(explains) {
			score++
		}
	}
	return score
}

// mayGive reports whether a source's value may be a planned value, or one of its elements.
func mayGive(s source, planned *value.Value) bool {
	read := s.value
	if len(s.instances) == 1 {
		read = plan.At(s.instances[0].values, s.path)
	}
	if read == nil {
		return false
	}
	bothUnknown := read.Pending() && !planned.Known()
	isRead := func(v *value.Value) bool { return value.Same(read, v) }
	return bothUnknown || isRead(planned) || slices.ContainsFunc(planned.Elements(), isRead)
}

// unwritten carries over planned blocks that the configuration does not show. The first gets an index.
func (b bodies) unwritten(planned []*value.Value, index int, at compare.Place) []*value.Value {
	var blocks []*value.Value
	for _, v := range planned {
		if b.in.Live() && compare.Zero(v) {
			continue
		}
		a := b.builder.argumentOf(b.in)
		a.sources = sources{{lost: "a dynamic block", lostIn: b.in.scope.module}}
		a.dynamic = true
		if block := a.whole(v, at.Element(index+len(blocks))); block != nil {
			blocks = append(blocks, block)
		}
	}
	if len(blocks) == 0 || !b.in.Live() {
		return blocks
	}
	if wholeArgument := index == 0 && at.Path == at.Name; wholeArgument {
		b.builder.doubts = append(b.builder.doubts, doubt{in: b.in, name: at.Name})
	} else {
		b.builder.assume(b.in.resource.At(at.Path), carriedOver)
	}
	return blocks
}
