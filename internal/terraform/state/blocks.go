package state

import (
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
)

// holdsBlocks reports whether a live value is a list of blocks that the schema describes.
func holdsBlocks(theirs *value.Value, at spot) bool {
	return areMaps(theirs) && at.Element(0).Is(schema.Object)
}

// asBlocks spells live blocks as a graph does. A state has one that can occur only once
// as a map, and may have an empty one as null.
func asBlocks(theirs *value.Value, at spot) *value.Value {
	switch {
	case !at.Element(0).Is(schema.Object):
		return theirs
	case theirs.Kind == value.Map && at.Node.Block:
		return value.NewList(theirs)
	case theirs.Kind != value.List:
		return theirs
	}
	return theirs.MapItems(func(_ int, block *value.Value) *value.Value {
		if block.Kind == value.Null {
			return value.NewMap(nil)
		}
		return block
	})
}

func areMaps(v *value.Value) bool {
	isOther := func(item *value.Value) bool { return item.Kind != value.Map }
	return v.Kind == value.List && !slices.ContainsFunc(v.Items, isOther)
}

// blocks compares each live block with its partner in the source. If some block has
// none, the list is first made to have the live one's.
func (s *survey) blocks(ours, theirs *value.Value, at spot) {
	partners := s.partners(ours, theirs, at)
	var kept, live []*value.Value
	paired := make([]bool, len(theirs.Items))
	for i, j := range partners {
		if j >= 0 {
			kept = append(kept, ours.Items[i])
			live = append(live, theirs.Items[j])
			paired[j] = true
		}
	}
	regrouped := len(kept) < len(ours.Items)
	for j, block := range theirs.Items {
		if !paired[j] {
			kept = append(kept, s.written(block, at.element(len(kept))))
			live = append(live, block)
			regrouped = true
		}
	}
	if regrouped {
		s.add(graph.Regrouped, value.NewList(kept...), at)
	}
	for i := range kept {
		s.fields(kept[i], live[i], at.element(i))
	}
}

// partners gives the index of the live block for each of the source's, or -1.
func (s *survey) partners(ours, theirs *value.Value, at spot) []int {
	partners := slices.Repeat([]int{-1}, len(ours.Items))
	if !at.Is(schema.Set) { // the order has meaning
		for i := range min(len(ours.Items), len(theirs.Items)) {
			partners[i] = i
		}
		return partners
	}
	resolved := s.estate.resolve(ours)
	taken := make([]bool, len(theirs.Items))
	// Blocks that agree are paired first, so that one which changed cannot take another's partner.
	for _, mustAgree := range []bool{true, false} {
		for i, block := range resolved.Items {
			if partners[i] >= 0 {
				continue
			}
			j, differences := nearestFree(block, theirs.Items, taken, mustAgree, at.Element(i))
			if j >= 0 && (differences == 0 || !mustAgree) {
				partners[i] = j
				taken[j] = true
			}
		}
	}
	return partners
}

// nearestFree finds the candidate that is not taken and differs least from a block, or -1.
// Of two that differ as much, it prefers the one that sets less beyond the block's arguments.
func nearestFree(block *value.Value, candidates []*value.Value, taken []bool, exact bool, at compare.Place) (index, differences int) {
	index = -1
	leastBeyond := 0
	for j, candidate := range candidates {
		if taken[j] || exact && !mayAgree(block, candidate) {
			continue
		}
		count := len(compare.Values(block, candidate, at).Differences)
		beyond := setBeyond(block, candidate)
		if index < 0 || count < differences || count == differences && beyond < leastBeyond {
			index = j
			differences = count
			leastBeyond = beyond
		}
		if count == 0 && beyond == 0 {
			break
		}
	}
	return index, differences
}

// mayAgree is a quick test that spares most comparisons in a large set: numbers and flags have one spelling.
func mayAgree(block, live *value.Value) bool {
	for name, ours := range block.All() {
		theirs := live.Get(name)
		isPlain := ours.Kind == value.Number || ours.Kind == value.Bool
		if isPlain && theirs != nil && theirs.Kind == ours.Kind && theirs.Text != ours.Text {
			return false
		}
	}
	return true
}

func setBeyond(block, live *value.Value) int {
	count := 0
	for name, v := range live.All() {
		if block.Get(name) == nil && !compare.Zero(v) {
			count++
		}
	}
	return count
}

// newBlocks adds live blocks that have no partners in the source, and then what is left out of them.
func (s *survey) newBlocks(kind graph.DriftKind, theirs *value.Value, at spot) {
	blocks := s.writtenAll(theirs, at)
	s.add(kind, blocks, at)
	if blocks.Known() {
		for i, block := range blocks.Items {
			s.fields(block, theirs.Items[i], at.element(i))
		}
	}
}

func (s *survey) writtenAll(blocks *value.Value, at spot) *value.Value {
	return blocks.MapItems(func(i int, block *value.Value) *value.Value { return s.written(block, at.element(i)) })
}

// written returns a live block as someone would write it. A state has a zero for each
// argument that was left out, and a rule would take that for a setting. Only
// a block with nothing else keeps its flags, which are then why it is there.
func (s *survey) written(block *value.Value, at spot) *value.Value {
	fields := map[string]*value.Value{}
	keepsFlags := compare.Zero(block)
	for name, v := range block.All() {
		field := at.field(name)
		field.block = block
		v = asBlocks(v, field)
		if field.Node == nil || field.Node.ReadOnly || v.Kind == value.Null {
			continue
		}
		switch {
		case holdsBlocks(v, field) && !v.Empty():
			fields[name] = s.writtenAll(v, field)
		case field.Node.Required || !compare.Zero(v) || keepsFlags && v.Kind == value.Bool:
			fields[name] = s.publishable(v, field)
		}
	}
	return value.NewMap(fields)
}
