package rules

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// spread, as the last step of a path, merges a map into its parent.
const spread = "__single_to_multi_handler__"

// indexMark starts a map key that stands for a list index until the properties are whole.
const indexMark = "\x00"

// properties is a map of properties being built.
type properties struct {
	c       *conversion
	value   *value.Value
	indexed bool
}

// build makes the properties that a layout gives for a view.
func (c *conversion) build(l *layout, v *view, scope *expr.Scope) *value.Value {
	p := &properties{c: c, value: value.NewMap(nil)}
	p.add(l, v, scope)
	return p.done()
}

func (p *properties) add(l *layout, v *view, scope *expr.Scope) {
	for _, name := range l.used(v) {
		p.argument(l.arguments[name], v, name, scope)
	}
	for _, path := range sortedKeys(l.constants) {
		constant := l.constants[path]
		if constant.Kind == value.List && constant.Empty() {
			constant = constant.With(value.Verbatim)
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

func (p *properties) argument(a *argument, v *view, name string, scope *expr.Scope) {
	c, path := p.c, v.pathOf(name)
	val := v.peek(name)
	if val == nil || a.only != nil && !c.among(val, a.only) {
		return
	}
	isDefault := v.args.Get(name) == nil
	switch {
	case a.inner != nil && a.shape != "":
		views := v.blocks(name, val)
		if views == nil || a.shape == "Map" && len(views) > 1 {
			v.whole(name)
			if val = c.stamp(val, path); views != nil || !val.Pending() {
				val = value.NewOpaque(c.targetName() + " takes one such block only").UsedAt(c.resource.At(path))
			}
			val = expr.Unknown("mapping blocks", val).Typed(mapType)
			break
		}
		if a.to == nil {
			p.add(a.inner, views[0], scope.Bind("block", value.NewLazy(views[0])))
			return
		}
		items := make([]*value.Value, len(views))
		for i, block := range views {
			items[i] = c.build(a.inner, block, scope.Bind("block", value.NewLazy(block)))
		}
		if val = value.NewList(items...); a.shape == "Map" {
			val = items[0]
		}
	case a.value != nil:
		val = v.Attr(name)
	default:
		val = v.plain(name)
	}
	if a.values != nil {
		val = c.translate(val, a.values)
	}
	if a.value != nil {
		val = c.value(a.value, scope.Bind("value", val), path)
	}
	if a.handler != "" {
		val = handlers[a.handler](c, val)
	}
	if val = c.attribute(val, path); isDefault {
		val = defaulted(val)
	}
	if a.keepEmpty && val.Empty() {
		val = val.With(value.Verbatim)
	}
	if a.to == nil {
		p.put(spread, val, path)
	}
	for _, to := range a.to {
		p.joined(a.mergeHandler, to, val, path)
	}
}

// joined puts a value, first joining it to the one that is there if rostran's MergeHandler says so.
func (p *properties) joined(handler, to string, val *value.Value, from string) {
	if old := p.value.Get(to); handler != "" && old != nil {
		if handler == "insert_str" {
			old, val = val, old
		}
		p.value, val = p.value.Set(to, nil), p.c.Concat(old, value.Str("/"), val)
	}
	p.put(to, val, from)
}

func (c *conversion) translate(v *value.Value, table map[string]*value.Value) *value.Value {
	known, ok := c.Known(v)
	switch {
	case !ok:
		return expr.Unknown("choosing the target's spelling", v).Typed(v.Type)
	case known.Kind == value.List:
		return known.MapItems(func(_ int, item *value.Value) *value.Value { return c.translate(item, table) })
	case table[known.Text] == nil || !known.Scalar():
		return value.NewOpaque(fmt.Sprintf("%s has no counterpart of %s; it has those of %s", c.targetName(), known, strings.Join(sortedKeys(table), ", ")))
	}
	return table[known.Text]
}

// put adds a value at a path. from is the argument to blame for a clash.
func (p *properties) put(path string, v *value.Value, from string) {
	if v = prune(v); v == nil {
		return
	}
	if path != spread && p.value.Get(path) == nil && !strings.ContainsAny(path, ".0123456789") {
		p.value = p.value.Set(path, v)
		return
	}
	steps := strings.Split(path, ".")
	if steps[len(steps)-1] == spread {
		if steps = steps[:len(steps)-1]; len(steps) == 0 && v.Kind != value.Map {
			p.c.report(v, from)
			return
		}
	}
	for _, step := range slices.Backward(steps) {
		if i, err := strconv.Atoi(step); err == nil && i >= 0 {
			step, p.indexed = fmt.Sprintf("%s%09d", indexMark, i), true
		}
		v = value.Pair(step, v)
	}
	merged, clash, ok := value.Merge(p.value, v)
	if !ok {
		p.c.diags.Add(diag.Error, diag.ConflictingArguments, p.c.resource.At(from),
			"not carried over: another argument gives %s a different value; keep one of them", strings.ReplaceAll(strings.Join(clash, "."), indexMark, ""))
	}
	p.value = merged
}

func (p *properties) done() *value.Value {
	if !p.indexed {
		return p.value
	}
	var lists func(v *value.Value) *value.Value
	lists = func(v *value.Value) *value.Value {
		if v.Kind != value.Map {
			return v
		}
		if v = v.MapItems(func(_ int, item *value.Value) *value.Value { return lists(item) }); len(v.Keys) > 0 && strings.HasPrefix(v.Keys[0], indexMark) {
			return value.NewList(v.Items...)
		}
		return v
	}
	return lists(p.value)
}

// prune drops nulls, empty lists, and maps that held only those. It gives nil if
// nothing is left. A map that was written empty stays: its presence may be the value.
func prune(v *value.Value) *value.Value {
	switch {
	case v.Is(value.Verbatim):
		return v
	case v.Kind == value.Null:
		return nil
	case v.Kind != value.List && v.Kind != value.Map || v.Kind == value.Map && len(v.Items) == 0:
		return v
	}
	var keys []string
	var items []*value.Value
	for i, item := range v.Items {
		if item = prune(item); item != nil {
			if items = append(items, item); v.Kind == value.Map {
				keys = append(keys, v.Keys[i])
			}
		}
	}
	switch {
	case items == nil:
		return nil
	case v.Kind == value.Map:
		return value.SortedMap(keys, items)
	}
	return value.NewList(items...).With(v.Flags & value.Defaulted)
}
