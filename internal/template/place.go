package template

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// item is a resource that is to be placed.
type item struct {
	id     string
	group  string
	needs  []*item
	users  []*item
	reads  []wire
	bytes  int
	bin    *bin
	placed bool
}

// wire is a value that may have to pass between templates. from is nil for the top's own.
type wire struct {
	name string
	from *item
}

// bin is a child template that is being filled.
type bin struct {
	name  string
	items []*item
	old   bool
	bytes int
	// reads counts the uses of each value by the bin's items.
	reads           map[wire]int
	inputs, outputs int
}

// placer decides which child each resource goes to.
type placer struct {
	quotas Quotas
	prefix string
	items  []*item
	bins   map[string]*bin
	// uses counts the uses of each value in the whole template, and offers lists an item's.
	uses   map[wire]int
	offers map[*item][]wire
	serial int
}

// wireBytes is about what a parameter or output adds to a template.
const wireBytes = 250

func newPlacer(t *Template, groups map[string]string, q Quotas, prefix string) *placer {
	p := &placer{quotas: q, prefix: prefix, bins: map[string]*bin{}, uses: map[wire]int{}, offers: map[*item][]wire{}}
	byID := make(map[string]*item, len(t.Resources))
	for _, id := range slices.Sorted(maps.Keys(t.Resources)) {
		byID[id] = &item{id: id, group: groups[id]}
		p.items = append(p.items, byID[id])
	}
	use := func(leaf *value.Value) (w wire) {
		if w.name = wireName(leaf); leaf.Kind == value.Native {
			w.from = byID[leaf.Text]
		}
		if p.uses[w]++; p.uses[w] == 1 && w.from != nil {
			p.offers[w.from] = append(p.offers[w.from], w)
		}
		return w
	}
	for _, it := range p.items {
		r := t.Resources[it.id]
		it.bytes = 2*r.Properties.Size() + 100*len(r.DependsOn) + 2*len(it.id) + 100
		need := func(other *item) {
			if other != nil {
				it.needs, other.users = append(it.needs, other), append(other.users, it)
			}
		}
		for _, leaf := range r.Leaves() {
			if w := use(leaf); w.name != "" {
				it.reads = append(it.reads, w)
				need(w.from)
			}
		}
		for _, id := range r.DependsOn {
			need(byID[id])
		}
	}
	for _, o := range t.Outputs {
		for leaf := range o.Value.Leaves() {
			use(leaf)
		}
	}
	slices.SortStableFunc(p.items, func(a, b *item) int { return strings.Compare(a.group, b.group) })
	return p
}

// units orders the items so that each follows what it needs, in runs that
// belong together: a group, or groups that need one another.
func (p *placer) units() [][]*item {
	members := map[string][]*item{}
	for _, it := range p.items {
		members[it.group] = append(members[it.group], it)
	}
	// Tarjan's algorithm gives the groups' strong components, those needed first.
	var units [][]*item
	var open []string
	index, low, closed, emitted := map[string]int{}, map[string]int{}, map[string]bool{}, map[*item]bool{}
	var emit func(it *item)
	emit = func(it *item) {
		if !emitted[it] {
			emitted[it] = true
			for _, need := range it.needs {
				emit(need)
			}
			units[len(units)-1] = append(units[len(units)-1], it)
		}
	}
	var visit func(group string)
	visit = func(group string) {
		start := len(open)
		index[group] = len(index) + 1
		low[group], open = index[group], append(open, group)
		for _, it := range members[group] {
			for _, need := range it.needs {
				if index[need.group] == 0 {
					visit(need.group)
				}
				if !closed[need.group] {
					low[group] = min(low[group], low[need.group])
				}
			}
		}
		if low[group] == index[group] {
			units = append(units, nil)
			for _, g := range open[start:] {
				closed[g] = true
				for _, it := range members[g] {
					emit(it)
				}
			}
			open = open[:start]
		}
	}
	for _, it := range p.items {
		if index[it.group] == 0 {
			visit(it.group)
		}
	}
	return units
}

func (p *placer) bin(name string) *bin {
	if p.bins[name] == nil {
		p.bins[name] = &bin{name: name, reads: map[wire]int{}}
	}
	return p.bins[name]
}

func (p *placer) freshBin() *bin {
	for {
		if p.serial++; p.bins[p.prefix+strconv.Itoa(p.serial)] == nil {
			return p.bin(p.prefix + strconv.Itoa(p.serial))
		}
	}
}

// move puts an item into a bin, or takes the last one out, keeping the counts right.
func (p *placer) move(it *item, b *bin, in bool) {
	touched := slices.Concat(it.reads, p.offers[it])
	count := func(sign int) {
		seen := make(map[wire]bool, len(touched))
		for _, w := range touched {
			inside := w.from != nil && w.from.bin == b
			switch {
			case seen[w]:
			case inside && p.uses[w] > b.reads[w]:
				b.outputs += sign
			case !inside && b.reads[w] > 0:
				b.inputs += sign
			}
			seen[w] = true
		}
	}
	count(-1)
	step := 1
	if it.bin, it.placed, b.items = b, true, append(b.items, it); !in {
		it.bin, it.placed, b.items, step = nil, false, b.items[:len(b.items)-2], -1
	}
	for _, w := range it.reads {
		b.reads[w] += step
	}
	b.bytes += step * it.bytes
	count(1)
}

// try puts items into a bin if they fit within a share of the quotas and, where
// that is in doubt, make no cycle among the templates.
func (p *placer) try(items []*item, b *bin, percent int, doubt bool) bool {
	within := func(used, quota int) bool { return quota == 0 || used <= max(quota*percent/100, min(quota, 2)) }
	if !within(len(b.items)+len(items), p.quotas.Resources) {
		return false
	}
	for _, it := range items {
		p.move(it, b, true)
	}
	if within(b.inputs, p.quotas.Parameters) && within(b.outputs, p.quotas.Outputs) &&
		within(b.bytes+wireBytes*(b.inputs+b.outputs), p.quotas.Bytes) && (!doubt || !p.cyclic(b)) {
		return true
	}
	for _, it := range slices.Backward(items) {
		p.move(it, b, false)
	}
	return false
}

// cyclic reports whether a way leads out of a bin and back in.
func (p *placer) cyclic(b *bin) bool {
	seen, entered := map[*item]bool{}, map[*bin]bool{b: true}
	for queue := slices.Clone(b.items); len(queue) > 0; queue = queue[1:] {
		for _, need := range queue[0].needs {
			switch {
			case need.bin == b && queue[0].bin != b:
				return true
			case need.bin == nil && !seen[need]:
				seen[need], queue = true, append(queue, need)
			case need.bin != nil && !entered[need.bin]:
				entered[need.bin], queue = true, append(queue, need.bin.items...)
			}
		}
	}
	return false
}

// headroom is how full, in percent, a new child is made, so that its modules can grow.
const headroom = 80

// place gives every item a bin, or leaves it in the top template. fixed holds the
// items whose place is settled: a bin's name, or "" for the top. It reports false
// if those make a cycle.
func (p *placer) place(fixed map[string]string) bool {
	for _, it := range p.items {
		if name, ok := fixed[it.id]; name != "" {
			p.move(it, p.bin(name), true)
			it.bin.old = true
		} else {
			it.placed = ok
		}
	}
	// New items that follow all old ones, in order, cannot make a cycle.
	doubt := slices.ContainsFunc(p.items, func(it *item) bool {
		return it.placed && slices.ContainsFunc(it.needs, func(need *item) bool { return !need.placed })
	})
	current := p.freshBin()
	add := func(items []*item, percent int) bool {
		if p.try(items, current, percent, doubt) {
			return true
		}
		if len(current.items) == 0 {
			return p.try(items, current, 100, doubt)
		}
		next := p.freshBin()
		if !p.try(items, next, 100, doubt) {
			delete(p.bins, next.name)
			p.serial--
			return false
		}
		current = next
		return true
	}
	for _, unit := range p.units() {
		fresh := slices.DeleteFunc(slices.Clone(unit), func(it *item) bool { return it.placed })
		if i := slices.IndexFunc(unit, func(it *item) bool { return it.bin != nil }); len(fresh) == 0 || i >= 0 && p.try(fresh, unit[i].bin, 100, true) {
			doubt = doubt || len(fresh) > 0
			continue
		}
		if add(fresh, headroom) {
			continue
		}
		for _, it := range fresh {
			one := []*item{it}
			joins := func(other *item) bool { return other.bin != nil && other.bin.old && p.try(one, other.bin, 100, true) }
			if !add(one, headroom) && !slices.ContainsFunc(it.users, joins) {
				it.placed, doubt = true, true // no child can hold it
			}
		}
	}
	for _, b := range p.bins {
		if b.old && p.cyclic(b) {
			return false
		}
	}
	return true
}

func (p *placer) homes() map[string]string {
	home := make(map[string]string, len(p.items))
	for _, it := range p.items {
		if it.bin != nil {
			home[it.id] = it.bin.name
		}
	}
	return home
}
