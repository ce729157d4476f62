package split

import (
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/internal/template"
)

// level is one round of dividing the top template. The first nests its resources, and
// each later one the holders that the round before left there.
type level struct {
	// prefix starts the names of the children that the round makes.
	prefix string
	// groups gives the group of every resource.
	groups map[string]string
	// fixed holds the resources whose place is settled: a child's name, or stayInTop.
	fixed map[string]string
	// required is set if the round cannot be skipped.
	required bool
	// outline has the comments, which count towards a child's length.
	outline *template.Outline
}

// stayInTop is the place of a resource that a round must not nest.
const stayInTop = ""

// divide nests the resources, and then the holders while there are too many.
// It returns all the templates by name, and does not change t.
func (l Layout) divide(t *template.Template, budget template.Quotas) map[string]*template.Template {
	top := *t
	all := map[string]*template.Template{Top: &top}
	nesting := l.Dialect.Nesting()
	for number := 1; number <= nesting.Depth; number++ {
		round := l.level(&top, number)
		if !round.required && !exceeds(len(top.Resources), budget.Resources) {
			break
		}
		var homes map[string]string
		var names wireNames
		parallel.Do(
			func() { homes = round.place(&top, nesting, budget) },
			func() { names = newWireNames(&top, nesting) },
		)
		if !round.required && !sharesChild(homes) {
			break // the top would have as many resources as before
		}
		maps.Copy(all, nest(&top, homes, names, l.location))
	}
	return all
}

// location is how a holder names a child's file.
func (l Layout) location(child string) string {
	if l.Dialect.Nesting().Type == "" {
		return l.File(child)
	}
	return l.URLPrefix + l.File(child)
}

// level prepares a round, which is numbered from 1.
func (l Layout) level(top *template.Template, number int) level {
	round := level{
		prefix:   childPrefix(number),
		groups:   make(map[string]string, len(top.Resources)),
		fixed:    map[string]string{},
		required: number == 1,
		outline:  l.Outline,
	}
	for id := range top.Resources {
		group := l.Groups[id]
		if group == "" {
			// Padding sorts the holders by their numbers: NestedStack2 before NestedStack10.
			group = fmt.Sprintf("%24s", id)
		}
		round.groups[id] = group

		home, isFixed := l.Fixed[id]
		switch {
		case strings.HasPrefix(home, round.prefix):
			round.fixed[id] = home
			round.required = true
		case isFixed:
			round.fixed[id] = stayInTop
		}
	}
	return round
}

func childPrefix(level int) string {
	if level == 1 {
		return "stack-"
	}
	return "level" + strconv.Itoa(level) + "-"
}

// place returns the child of each resource that leaves the top. If the fixed children
// would wait for one another, their resources are placed afresh.
func (round level) place(top *template.Template, nesting template.Nesting, budget template.Quotas) map[string]string {
	p := newPlacer(round.wiring(top, nesting), budget, round.prefix)
	p.place(round.fixed)
	if p.fixedOnCycle() {
		maps.DeleteFunc(round.fixed, func(_, home string) bool { return home != stayInTop })
		p = newPlacer(round.wiring(top, nesting), budget, round.prefix)
		p.place(round.fixed)
	}
	return p.homes()
}

func (round level) wiring(top *template.Template, nesting template.Nesting) wiring {
	w := newWiring(top, round.groups, nesting)
	for _, it := range w.items {
		it.bytes += round.outline.CommentBytes(it.id)
	}
	return w
}

// sharesChild reports whether two resources have the same home.
func sharesChild(homes map[string]string) bool {
	taken := map[string]bool{}
	for _, child := range homes {
		if taken[child] {
			return true
		}
		taken[child] = true
	}
	return false
}
