package rules

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/eval"
	"github.com/stackferry/stackferry/internal/graph"
)

// spread, as the last step of a path, merges a map into its parent.
const spread = "__single_to_multi_handler__"

// indexMark starts a map key that stands for a list index until the properties are whole.
const indexMark = "\x00"

// properties is a map of properties being built.
type properties struct {
	c       *conversion
	value   *graph.Value
	indexed bool
}

// build makes the properties that a layout gives for a view.
func (c *conversion) build(l *layout, v *view, scope *eval.Scope) *graph.Value {
	p := &properties{c: c, value: graph.NewMap(nil)}
	p.add(l, v, scope)
	return p.done()
}

func (p *properties) add(l *layout, v *view, scope *eval.Scope) {
	for _, name := range l.used(v) {
		p.argument(l.arguments[name], v, name, scope)
	}
	for _, path := range sortedKeys(l.constants) {
		constant := l.constants[path]
		if constant.Kind == graph.List && constant.Empty() {
			constant = constant.With(graph.Verbatim)
		}
		p.put(path, defaulted(constant), v.path)
	}
	for _, path := range sortedKeys(l.set) {
		p.put(path, p.c.value(l.set[path], scope, v.path), v.path)
	}
}

func sortedKeys[T any](m map[string]T) []string {
	if len(m) == 0 {
		return nil
	}
	return slices.Sorted(maps.Keys(m))
}

// used lists, in the order of the file, the entries that have something to map.
func (l *layout) used(v *view) []string {
	var names []string
	for name, a := range l.arguments {
		if (a.to != nil || a.inner != nil && a.shape == "Map") && (a.fallback != nil || v.args.Get(name) != nil) {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int {
		if d := l.arguments[a].line - l.arguments[b].line; d != 0 {
			return d
		}
		return strings.Compare(a, b)
	})
	return names
}

func (p *properties) argument(a *argument, v *view, name string, scope *eval.Scope) {
	c, path := p.c, v.pathOf(name)
	value := v.peek(name)
	if value == nil || a.only != nil && !c.among(value, a.only) {
		return
	}
	isDefault := v.args.Get(name) == nil
	switch {
	case a.inner != nil && a.shape != "":
		views := v.blocks(name, value)
		if views == nil || a.shape == "Map" && len(views) > 1 {
			v.whole(name)
			if value = c.stamp(value, path); views != nil || !value.Pending() {
				value = graph.NewOpaque(c.targetName() + " takes one such block only").UsedAt(c.resource.At(path))
			}
			value = eval.Unknown("mapping blocks", value).Typed(mapType)
			break
		}
		if a.to == nil {
			p.add(a.inner, views[0], scope.Bind("block", graph.NewLazy(views[0])))
			return
		}
		items := make([]*graph.Value, len(views))
		for i, block := range views {
			items[i] = c.build(a.inner, block, scope.Bind("block", graph.NewLazy(block)))
		}
		if value = graph.NewList(items...); a.shape == "Map" {
			value = items[0]
		}
	case a.value != nil:
		value = v.Attr(name)
	default:
		value = v.plain(name)
	}
	if a.values != nil {
		value = c.translate(value, a.values)
	}
	if a.value != nil {
		value = c.value(a.value, scope.Bind("value", value), path)
	}
	if a.handler != "" {
		value = handlers[a.handler](c, value)
	}
	if value = c.attribute(value, path); isDefault {
		value = defaulted(value)
	}
	if a.keepEmpty && value.Empty() {
		value = value.With(graph.Verbatim)
	}
	if a.to == nil {
		p.put(spread, value, path)
	}
	for _, to := range a.to {
		p.joined(a.mergeHandler, to, value, path)
	}
}

// joined puts a value, first joining it to the one that is there if rostran's MergeHandler says so.
func (p *properties) joined(handler, to string, value *graph.Value, from string) {
	if old := p.value.Get(to); handler != "" && old != nil {
		if handler == "insert_str" {
			old, value = value, old
		}
		p.value, value = p.value.Set(to, nil), p.c.Concat(old, graph.Str("/"), value)
	}
	p.put(to, value, from)
}

func (c *conversion) translate(v *graph.Value, table map[string]*graph.Value) *graph.Value {
	known, ok := c.Known(v)
	switch {
	case !ok:
		return eval.Unknown("choosing the target's spelling", v).Typed(v.Type)
	case known.Kind == graph.List:
		return known.MapItems(func(_ int, item *graph.Value) *graph.Value { return c.translate(item, table) })
	case table[known.Text] == nil || !known.Scalar():
		return graph.NewOpaque(fmt.Sprintf("%s has no counterpart of %s; it has those of %s", c.targetName(), known, strings.Join(sortedKeys(table), ", ")))
	}
	return table[known.Text]
}

// put adds a value at a path. from is the argument to blame for a clash.
func (p *properties) put(path string, v *graph.Value, from string) {
	if v = prune(v); v == nil {
		return
	}
	if path != spread && p.value.Get(path) == nil && !strings.ContainsAny(path, ".0123456789") {
		p.value = p.value.Set(path, v)
		return
	}
	steps := strings.Split(path, ".")
	if steps[len(steps)-1] == spread {
		if steps = steps[:len(steps)-1]; len(steps) == 0 && v.Kind != graph.Map {
			p.c.report(v, from)
			return
		}
	}
	for _, step := range slices.Backward(steps) {
		if i, err := strconv.Atoi(step); err == nil && i >= 0 {
			step, p.indexed = fmt.Sprintf("%s%09d", indexMark, i), true
		}
		v = graph.Pair(step, v)
	}
	merged, clash, ok := graph.Merge(p.value, v)
	if !ok {
		p.c.diags.Add(graph.Error, "conflicting-arguments", p.c.resource.At(from),
			"not carried over: another argument gives %s a different value; keep one of them", strings.ReplaceAll(strings.Join(clash, "."), indexMark, ""))
	}
	p.value = merged
}

func (p *properties) done() *graph.Value {
	if !p.indexed {
		return p.value
	}
	var lists func(v *graph.Value) *graph.Value
	lists = func(v *graph.Value) *graph.Value {
		if v.Kind != graph.Map {
			return v
		}
		if v = v.MapItems(func(_ int, item *graph.Value) *graph.Value { return lists(item) }); len(v.Keys) > 0 && strings.HasPrefix(v.Keys[0], indexMark) {
			return graph.NewList(v.Items...)
		}
		return v
	}
	return lists(p.value)
}

// prune drops nulls, empty lists, and maps that held only those. It gives nil if
// nothing is left. A map that was written empty stays: its presence may be the value.
func prune(v *graph.Value) *graph.Value {
	switch {
	case v.Is(graph.Verbatim):
		return v
	case v.Kind == graph.Null:
		return nil
	case v.Kind != graph.List && v.Kind != graph.Map || v.Kind == graph.Map && len(v.Items) == 0:
		return v
	}
	var keys []string
	var items []*graph.Value
	for i, item := range v.Items {
		if item = prune(item); item != nil {
			if items = append(items, item); v.Kind == graph.Map {
				keys = append(keys, v.Keys[i])
			}
		}
	}
	switch {
	case items == nil:
		return nil
	case v.Kind == graph.Map:
		return graph.SortedMap(keys, items)
	}
	return graph.NewList(items...).With(v.Flags & graph.Defaulted)
}
