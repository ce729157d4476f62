package split

import (
	"slices"
	"strconv"

	"github.com/stackferry/stackferry/internal/template"
)

// share is a part of each quota, in percent.
type share int

const (
	full share = 100
	// withHeadroom is how full a new child is made, so that its modules can grow.
	withHeadroom share = 80
)

// minAllowance is what a share of a quota is never less than, if the quota itself is not.
const minAllowance = 2

// allows reports whether an amount is within the share of a quota. A quota of zero is none.
func (s share) allows(used, quota int) bool {
	if quota == 0 {
		return true
	}
	allowance := quota * int(s) / int(full)
	return used <= max(allowance, min(quota, minAllowance))
}

// placer decides which child each resource goes to.
type placer struct {
	wiring
	quotas template.Quotas
	bins   map[string]*bin
	// A new child is named by prefix and the next free number after serial.
	prefix string
	serial int
	// current is the new child that is being filled.
	current *bin
	// outOfOrder is set once an item may have been placed before one that it needs. Until
	// then the children cannot wait for one another, which saves searching for cycles.
	outOfOrder bool
	// overtaken is set if an item has stayed in the top since current got its first. That item may
	// need some of current and be needed by more. It cannot need anything of a later child.
	overtaken bool
}

func newPlacer(w wiring, quotas template.Quotas, prefix string) *placer {
	return &placer{wiring: w, quotas: quotas, prefix: prefix, bins: map[string]*bin{}}
}

// place gives every item a bin, or leaves it in the top template. fixed holds the items
// whose place is settled: a bin's name, or stayInTop.
func (p *placer) place(fixed map[string]string) {
	p.placeFixed(fixed)
	p.outOfOrder = slices.ContainsFunc(p.items, placedBeforeNeed)
	p.current = p.freshBin()
	for _, unit := range p.units() {
		p.placeUnit(unit)
	}
}

func (p *placer) placeFixed(fixed map[string]string) {
	for _, it := range p.items {
		name, isFixed := fixed[it.id]
		switch {
		case !isFixed:
		case name == stayInTop:
			it.placed = true
		default:
			b := p.bin(name)
			b.fixed = true
			b.add(it)
		}
	}
}

func placedBeforeNeed(it *item) bool {
	return it.placed && slices.ContainsFunc(it.needs, func(need *item) bool { return !need.placed })
}

// placeUnit keeps a unit together if it can: beside its fixed members, or else in a new child.
func (p *placer) placeUnit(unit []*item) {
	unplaced := slices.DeleteFunc(slices.Clone(unit), func(it *item) bool { return it.placed })
	if len(unplaced) == 0 {
		return
	}
	nested := slices.IndexFunc(unit, func(it *item) bool { return it.bin != nil })
	if nested >= 0 && p.addToFixed(unplaced, unit[nested].bin) {
		p.outOfOrder = true
		return
	}
	if p.addToNew(unplaced) {
		return
	}
	for _, it := range unplaced {
		p.placeAlone(it)
	}
}

// placeAlone puts an item into a new child, or else beside a user in a fixed one. If no
// child can hold it, it stays in the top.
func (p *placer) placeAlone(it *item) {
	alone := []*item{it}
	if p.addToNew(alone) {
		return
	}
	for _, user := range it.users {
		if user.bin != nil && user.bin.fixed && p.addToFixed(alone, user.bin) {
			return
		}
	}
	it.placed = true
	p.overtaken = len(p.current.items) > 0
}

// addToFixed puts items into a child that the layout names, if they fit. Such a child has
// no known place in the order, so a cycle is always looked for.
func (p *placer) addToFixed(items []*item, b *bin) bool {
	return p.try(items, b, full, true)
}

// addToNew puts items into the current child, or else starts the next with them. Items
// that have a child to themselves may take its headroom too.
func (p *placer) addToNew(items []*item) bool {
	if p.try(items, p.current, withHeadroom, p.outOfOrder || p.overtaken) {
		return true
	}
	if len(p.current.items) == 0 {
		return p.try(items, p.current, full, p.outOfOrder)
	}
	next := p.freshBin()
	if !p.try(items, next, full, p.outOfOrder) {
		delete(p.bins, next.name)
		p.serial--
		return false
	}
	p.current = next
	p.overtaken = false
	return true
}

// try puts items into a bin if they fit within a share of the quotas and, with
// checkCycle, make no cycle among the templates. Otherwise it changes nothing.
func (p *placer) try(items []*item, b *bin, limit share, checkCycle bool) bool {
	if !limit.allows(len(b.items)+len(items), p.quotas.Resources) {
		return false
	}
	for _, it := range items {
		b.add(it)
	}
	fits := limit.allows(b.inputs, p.quotas.Parameters) &&
		limit.allows(b.outputs, p.quotas.Outputs) &&
		limit.allows(b.bytes(), p.quotas.Bytes)
	if fits && checkCycle {
		fits = !b.onCycle()
	}
	if !fits {
		for range items {
			b.removeLast()
		}
	}
	return fits
}

// bin returns the bin of a name, and makes it if need be.
func (p *placer) bin(name string) *bin {
	if p.bins[name] == nil {
		p.bins[name] = &bin{name: name, uses: p.uses, reads: map[wire]int{}}
	}
	return p.bins[name]
}

// freshBin makes a bin under the next name that is free.
func (p *placer) freshBin() *bin {
	for {
		p.serial++
		name := p.prefix + strconv.Itoa(p.serial)
		if p.bins[name] == nil {
			return p.bin(name)
		}
	}
}

// fixedOnCycle reports whether a child that the layout names would wait for itself.
func (p *placer) fixedOnCycle() bool {
	for _, b := range p.bins {
		if b.fixed && b.onCycle() {
			return true
		}
	}
	return false
}

// homes returns, by logical id, the child of each item that has one.
func (p *placer) homes() map[string]string {
	homes := make(map[string]string, len(p.items))
	for _, it := range p.items {
		if it.bin != nil {
			homes[it.id] = it.bin.name
		}
	}
	return homes
}
