package template

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"
)

// Top names the template that is deployed, among those that it is split into.
const Top = "template"

// Layout says how a template is written out.
type Layout struct {
	Dialect Dialect
	Format  Format
	Quotas  Quotas
	// Groups gives, by logical id, a name that the resources share that should stay together.
	Groups map[string]string
	// Fixed gives, by logical id, the template that a resource must be in.
	Fixed map[string]string
	// URLPrefix goes before a child's file name, where the service takes a URL.
	URLPrefix string
}

// Written is a template as files.
type Written struct {
	// Templates and Texts hold the top template and its children by name.
	Templates map[string]*Template
	Texts     map[string][]byte
	// Homes gives the template of each resource, the holders of children too.
	Homes map[string]string
	// Unlifted describes each quota that is still passed.
	Unlifted []string
}

// File returns the file name of one of the templates.
func (l Layout) File(name string) string {
	if name == Top {
		return name + "." + string(l.Format)
	}
	return l.Dialect.Nesting().File(name, l.Format)
}

// Write renders a template, as nested templates if it is over a quota or if
// Fixed says so. Where Fixed would make the templates wait for one another, it
// is not followed.
func (l Layout) Write(t *Template) *Written {
	nested := slices.ContainsFunc(slices.Collect(maps.Values(l.Fixed)), func(name string) bool { return name != Top })
	if !nested && (l.Quotas.Resources == 0 || len(t.Resources) <= l.Quotas.Resources) {
		if w := l.finish(map[string]*Template{Top: t}); l.Quotas.Bytes == 0 || len(w.Texts[Top]) <= l.Quotas.Bytes {
			return w
		}
	}
	// Sizes are estimated, so a child that comes out too long tightens the estimate.
	for budget, tries := l.Quotas, 1; ; tries++ {
		w := l.finish(l.divide(t, budget))
		tooLong := func(name string) bool { return name != Top && len(w.Texts[name]) > l.Quotas.Bytes }
		if tries == 4 || l.Quotas.Bytes == 0 || !slices.ContainsFunc(slices.Collect(maps.Keys(w.Texts)), tooLong) {
			return w
		}
		budget.Bytes /= 2
	}
}

// levelPrefix starts the names of the children that one round of dividing makes.
func levelPrefix(level int) string {
	if level == 1 {
		return "stack-"
	}
	return "level" + strconv.Itoa(level) + "-"
}

// divide nests the resources, and then the holders while there are too many.
func (l Layout) divide(t *Template, budget Quotas) map[string]*Template {
	top := *t
	all, nesting := map[string]*Template{Top: &top}, l.Dialect.Nesting()
	locate := func(child string) string {
		if nesting.Type == "" {
			return l.File(child)
		}
		return l.URLPrefix + l.File(child)
	}
	for level := 1; level <= nesting.Depth; level++ {
		prefix, fixed, groups, needed := levelPrefix(level), map[string]string{}, map[string]string{}, false
		for id := range top.Resources {
			if groups[id] = l.Groups[id]; groups[id] == "" {
				groups[id] = fmt.Sprintf("%24s", id) // holders in the order of their numbers
			}
			if home, ok := l.Fixed[id]; strings.HasPrefix(home, prefix) {
				fixed[id], needed = home, true
			} else if ok {
				fixed[id] = ""
			}
		}
		if level > 1 && !needed && (budget.Resources == 0 || len(top.Resources) <= budget.Resources) {
			break
		}
		p := newPlacer(&top, groups, budget, prefix)
		if !p.place(fixed) {
			maps.DeleteFunc(fixed, func(_, home string) bool { return home != "" })
			p = newPlacer(&top, groups, budget, prefix)
			p.place(fixed)
		}
		homes := p.homes()
		if useless := len(homes) <= len(slices.Compact(slices.Sorted(maps.Values(homes)))); level > 1 && !needed && useless {
			break
		}
		maps.Copy(all, nest(&top, homes, nesting, locate))
	}
	return all
}

func (l Layout) finish(templates map[string]*Template) *Written {
	w := &Written{Templates: templates, Texts: map[string][]byte{}, Homes: map[string]string{}}
	names := slices.Sorted(maps.Keys(templates))
	texts := make([][]byte, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		group.Go(func() error {
			texts[i] = Render(l.Dialect.Document(templates[name]), l.Format)
			return nil
		})
	}
	_ = group.Wait() // rendering cannot fail
	over := func(what, unit string, used, quota int) {
		if quota > 0 && used > quota {
			w.Unlifted = append(w.Unlifted, fmt.Sprintf("%s has %d %s, and the service's quota is %d", what, used, unit, quota))
		}
	}
	for i, name := range names {
		t, file := templates[name], l.File(name)
		w.Texts[name] = texts[i]
		for id := range t.Resources {
			w.Homes[id] = name
		}
		over(file, "resources", len(t.Resources), l.Quotas.Resources)
		over(file, "bytes", len(texts[i]), l.Quotas.Bytes)
		over(file, "parameters", len(t.Parameters), l.Quotas.Parameters)
		over(file, "outputs", len(t.Outputs), l.Quotas.Outputs)
	}
	over("the stack with all that is nested in it", "resources", len(w.Homes), l.Quotas.TreeResources)
	over("the stack", "stacks, counting the nested ones", len(names), l.Dialect.Nesting().Stacks)
	return w
}
