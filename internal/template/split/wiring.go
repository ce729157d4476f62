package split

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/dag"
	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// item is a resource that is to be placed.
type item struct {
	id    string
	group string
	// bytes is about what the resource adds to a template.
	bytes int
	// needs lists the items that it refers to or waits for, and users those that need it.
	needs []*item
	users []*item
	// reads has a wire for each of its references, and offers one for each of its own
	// values that is used.
	reads  []wire
	offers []wire
	// placed is set once its place is decided. It then stays in the top if bin is nil.
	placed bool
	bin    *bin
}

// wire is a value that may have to pass between templates.
type wire struct {
	name string
	// from is nil for a value of the top's own, such as a parameter.
	from *item
}

// wiring is the resources of a template, and the values that pass among them.
type wiring struct {
	// items is in the order of groups, and then of ids.
	items []*item
	// uses counts the uses of each value in the whole template.
	uses map[wire]int
}

func newWiring(t *template.Template, groups map[string]string, nesting template.Nesting) wiring {
	w := wiring{uses: map[wire]int{}}
	byID := make(map[string]*item, len(t.Resources))
	ids := parallel.SortedKeys(t.Resources)
	w.items = make([]*item, len(ids))
	parallel.Each(len(ids), func(i int) {
		id := ids[i]
		w.items[i] = &item{id: id, group: groups[id], bytes: estimateBytes(id, t.Resources[id])}
	})
	for _, it := range w.items {
		byID[it.id] = it
	}
	wireOf := func(leaf *value.Value) wire {
		used := wire{name: wireName(leaf, nesting)}
		if leaf.Kind == value.Native {
			used.from = byID[leaf.Text]
		}
		return used
	}

	for _, it := range w.items {
		r := t.Resources[it.id]
		for _, leaf := range r.Leaves() {
			read := wireOf(leaf)
			w.countUse(read)
			if read.name != "" {
				it.reads = append(it.reads, read)
				it.need(read.from)
			}
		}
		for _, id := range r.DependsOn {
			it.need(byID[id])
		}
	}
	for _, o := range t.Outputs {
		for leaf := range o.Value.Leaves() {
			w.countUse(wireOf(leaf))
		}
	}
	slices.SortStableFunc(w.items, func(a, b *item) int { return strings.Compare(a.group, b.group) })
	return w
}

// estimateBytes guesses how long a resource is once it is written.
func estimateBytes(id string, r *template.Resource) int {
	const (
		margin      = 2
		perResource = 100
		perWait     = 100
	)
	return perResource + margin*(len(id)+r.Properties.Size()) + perWait*len(r.DependsOn)
}

func (w wiring) countUse(used wire) {
	w.uses[used]++
	if w.uses[used] == 1 && used.from != nil {
		used.from.offers = append(used.from.offers, used)
	}
}

// need notes that the item must come after another. It ignores nil, which is no resource.
func (it *item) need(other *item) {
	if other == nil {
		return
	}
	it.needs = append(it.needs, other)
	other.users = append(other.users, it)
}

// units orders the items so that each follows what it needs, in runs that belong
// together: a group, or groups that need one another.
func (w wiring) units() [][]*item {
	var groups []string
	members := map[string][]*item{}
	for _, it := range w.items {
		if members[it.group] == nil {
			groups = append(groups, it.group)
		}
		members[it.group] = append(members[it.group], it)
	}
	neededGroups := func(group string) []string {
		var needed []string
		for _, it := range members[group] {
			for _, need := range it.needs {
				if need.group != group {
					needed = append(needed, need.group)
				}
			}
		}
		return needed
	}

	starts := make([]*item, 0, len(w.items))
	var ends []int
	for _, component := range dag.Components(groups, neededGroups) {
		for _, group := range component {
			starts = append(starts, members[group]...)
		}
		ends = append(ends, len(starts))
	}

	// An item needs nothing of a later component, so ordering moves it only within its own.
	ordered := dag.PostOrder(starts, func(it *item) []*item { return it.needs })
	units := make([][]*item, len(ends))
	start := 0
	for i, end := range ends {
		units[i] = ordered[start:end]
		start = end
	}
	return units
}
