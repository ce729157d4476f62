package apply

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/mapping/lang"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/value"
)

// build makes the properties that a layout gives for a resource or block.
func build(layout *rule.Layout, v *view, scope *expr.Scope) *value.Value {
	p := newProperties(v.conversion)
	p.add(layout, v, scope)
	return p.done()
}

// add puts all that a layout gives: its arguments, then its Constants, then its Set.
func (p *properties) add(layout *rule.Layout, v *view, scope *expr.Scope) {
	for _, name := range argumentsToMap(layout, v) {
		p.addArgument(layout.Arguments[name], v, name, scope)
	}
	for _, path := range sortedKeys(layout.Constants) {
		constant := layout.Constants[path]
		if constant.Kind == value.List && constant.Empty() {
			constant = constant.With(value.Verbatim) // the rule wrote [], so it is not to be pruned
		}
		p.put(path, defaulted(constant), v.path)
	}
	for _, path := range sortedKeys(layout.Set) {
		p.put(path, p.conversion.result(layout.Set[path], scope, v.path), v.path)
	}
}

// argumentsToMap lists, in the order of the rule's file, the entries that have both
// a value and a place for it.
func argumentsToMap(layout *rule.Layout, v *view) []string {
	var names []string
	for name, entry := range layout.Arguments {
		if entry.To == nil && !entry.MapsOneBlock() {
			continue
		}
		if entry.Default != nil || v.args.Get(name) != nil {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int {
		if gap := layout.Arguments[a].Line - layout.Arguments[b].Line; gap != 0 {
			return gap
		}
		return strings.Compare(a, b)
	})
	return names
}

// addArgument reads one argument, converts it as its entry says, and puts it in its places.
func (p *properties) addArgument(entry *rule.Argument, v *view, name string, scope *expr.Scope) {
	c := p.conversion
	path := v.pathOf(name)
	argument := v.peek(name)
	if argument == nil || !c.supports(entry, argument) {
		return // accounting reports a value that is not supported
	}

	switch {
	case entry.MapsBlocks():
		blocks, areBlocks := v.blocks(name, argument)
		tooMany := entry.Shape == rule.MapShape && len(blocks) > 1
		switch {
		case !areBlocks || tooMany:
			v.markRead(name)
			argument = c.unmappable(argument, path, tooMany)
		case len(blocks) == 0 && entry.Shape == rule.MapShape:
			return // KeepEmpty let an empty list through
		case entry.To == nil:
			p.add(entry.Inner, blocks[0], blocks[0].bind(scope))
			return
		default:
			argument = mapBlocks(entry, blocks, scope)
		}
	case entry.Value != nil:
		argument = v.Attr(name) // of its blocks, only what the expression reads counts as read
	default:
		argument = v.plain(name)
	}

	result := c.convertArgument(entry, argument, path, scope)
	if v.args.Get(name) == nil {
		result = defaulted(result)
	}
	if entry.KeepEmpty && result.Empty() {
		result = result.With(value.Verbatim)
	}
	if entry.To == nil {
		p.put(rule.Spread, result, path)
	}
	for _, to := range entry.To {
		p.putJoined(entry.Join, to, result, path)
	}
}

// mapBlocks maps blocks by their entry's Schema.
func mapBlocks(entry *rule.Argument, blocks []*view, scope *expr.Scope) *value.Value {
	items := make([]*value.Value, len(blocks))
	for i, block := range blocks {
		items[i] = build(entry.Inner, block, block.bind(scope))
	}
	if entry.Shape == rule.MapShape {
		return items[0]
	}
	return value.NewList(items...)
}

// unmappable returns the Opaque value that stands for blocks which Schema cannot map,
// as they are too many, or not blocks, or not known yet.
func (c *conversion) unmappable(argument *value.Value, path string, tooMany bool) *value.Value {
	cause := c.Stamp(argument, path)
	if tooMany || !cause.Pending() {
		cause = value.NewOpaque(c.variant.TargetName() + " takes one such block only").UsedAt(c.Resource.At(path))
	}
	return expr.Unknown("mapping blocks", cause).Typed(lang.AnyMap)
}

// convertArgument applies an entry's Values, Value and Handler, in that order.
func (c *conversion) convertArgument(entry *rule.Argument, v *value.Value, path string, scope *expr.Scope) *value.Value {
	if entry.Values != nil {
		v = c.respell(v, entry.Values)
	}
	if entry.Value != nil {
		v = c.result(entry.Value, scope.Bind(rule.ValueName, v), path)
	}
	if entry.Handler != nil {
		v = entry.Handler(&c.Context, v)
	}
	return c.blame(v, path)
}

// respell looks a value, or each element of it, up in a table of Values.
func (c *conversion) respell(v *value.Value, table map[string]*value.Value) *value.Value {
	known, ok := c.Known(v)
	if !ok {
		return expr.Unknown("choosing the target's spelling", v).Typed(v.Type)
	}
	if known.Kind == value.List {
		return known.MapItems(func(_ int, item *value.Value) *value.Value { return c.respell(item, table) })
	}
	if spelling := table[known.Text]; spelling != nil && known.Scalar() {
		return spelling
	}
	choices := strings.Join(sortedKeys(table), ", ")
	return value.NewOpaque(fmt.Sprintf("%s has no counterpart of %s; it has those of %s", c.variant.TargetName(), known, choices))
}

// supports reports whether a value, or each element of it, is known to be among an entry's Only.
func (c *conversion) supports(entry *rule.Argument, v *value.Value) bool {
	if entry.Only == nil {
		return true
	}
	v, _ = c.Known(v)
	if v.Kind != value.List {
		return v.Scalar() && slices.Contains(entry.Only, v.Text)
	}
	for _, item := range v.Items {
		if !c.supports(entry, item) {
			return false
		}
	}
	return true
}

// defaulted marks a value, or each value in a map, as one that yields to a configured one.
func defaulted(v *value.Value) *value.Value {
	if v.Kind == value.Map {
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return defaulted(item) })
	}
	return v.With(value.Defaulted)
}
