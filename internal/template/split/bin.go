package split

import (
	"slices"

	"github.com/stackferry/stackferry/internal/dag"
)

// wireBytes is about what a parameter or output adds to a template.
const wireBytes = 250

// bin is a child template that is being filled.
type bin struct {
	name  string
	items []*item
	// fixed is set if the layout names the child, as it does for one that is deployed.
	fixed bool
	// uses counts the uses of each value in the whole template, and reads those by the bin's items.
	uses  map[wire]int
	reads map[wire]int
	// inputs and outputs count the values that would pass into and out of the child.
	inputs  int
	outputs int
	// itemBytes is the sum of the items' estimates.
	itemBytes int
}

// bytes is about how long the child's file is.
func (b *bin) bytes() int { return b.itemBytes + wireBytes*(b.inputs+b.outputs) }

func (b *bin) add(it *item) {
	b.recount(it, func() {
		it.bin = b
		it.placed = true
		b.items = append(b.items, it)
		b.itemBytes += it.bytes
		for _, w := range it.reads {
			b.reads[w]++
		}
	})
}

// removeLast undoes add.
func (b *bin) removeLast() {
	last := len(b.items) - 1
	it := b.items[last]
	b.recount(it, func() {
		it.bin = nil
		it.placed = false
		b.items = b.items[:last]
		b.itemBytes -= it.bytes
		for _, w := range it.reads {
			b.reads[w]--
		}
	})
}

// recount keeps inputs and outputs right across the move of an item. Only the wires that
// touch the item can change, so the others are not looked at.
func (b *bin) recount(it *item, move func()) {
	touched := slices.Concat(it.reads, it.offers)
	inputsBefore, outputsBefore := b.crossings(touched)
	move()
	inputsAfter, outputsAfter := b.crossings(touched)
	b.inputs += inputsAfter - inputsBefore
	b.outputs += outputsAfter - outputsBefore
}

// crossings counts those of the wires that lead into the bin and out of it, each once.
func (b *bin) crossings(wires []wire) (inputs, outputs int) {
	seen := make(map[wire]bool, len(wires))
	for _, w := range wires {
		if seen[w] {
			continue
		}
		seen[w] = true
		madeInside := w.from != nil && w.from.bin == b
		switch {
		case madeInside && b.uses[w] > b.reads[w]:
			outputs++
		case !madeInside && b.reads[w] > 0:
			inputs++
		}
	}
	return inputs, outputs
}

// onCycle reports whether a way leads out of the bin and back in. A child is deployed as
// a whole, so a way that reaches one of its items goes on from all of them.
func (b *bin) onCycle() bool {
	var needed []*item // one list serves every step, as Reaches keeps none
	next := func(from *item) []*item {
		members := []*item{from}
		if from.bin != nil {
			members = from.bin.items
		}
		needed = needed[:0]
		for _, member := range members {
			for _, need := range member.needs {
				if to := need.representative(); to != from {
					needed = append(needed, to)
				}
			}
		}
		return needed
	}
	return dag.Reaches(b.items[0], b.items[0], next)
}

// representative returns the one item that stands for all of a bin, or an item in none.
func (it *item) representative() *item {
	if it.bin == nil {
		return it
	}
	return it.bin.items[0]
}
