package apply

import (
	"slices"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// verdict says whether the provider uses an argument that has a When.
type verdict uint8

const (
	used verdict = iota
	dropped
	// undecided has been reported as an error.
	undecided
)

// decide evaluates, once, the When of an argument that is set or has a Default.
func (v *view) decide(name string, argument *value.Value) verdict {
	if known, ok := v.verdicts[name]; ok {
		return known
	}
	if v.verdicts == nil {
		v.verdicts = map[string]verdict{}
	}
	v.verdicts[name] = used // so the condition sees the argument itself

	c := v.conversion
	scope := v.bind(c.scope).Bind(rule.ValueName, argument)
	holds := c.permits(v.layout.Entry(name).When, scope)
	delete(v.read, name) // to test an argument is not to carry it
	switch {
	case holds.Is(value.Invalid):
		c.reportUnknown(holds, v.pathOf(name))
		v.verdicts[name] = undecided
	case holds.Kind == value.Opaque:
		c.Diagnostics.Add(diag.Warning, diag.StackDiffers, c.Resource.At(v.pathOf(name)),
			"the provider uses this only beside certain other values, and %s. The template always has it; check that it applies", holds.Text)
	case !holds.Truth():
		v.verdicts[name] = dropped
	}
	return v.verdicts[name]
}

// permits evaluates an argument's When. The variables that it tests are inlined only if it
// fails, as the argument is then gone for good. Otherwise they stay parameters.
func (c *conversion) permits(when rule.Expression, scope *expr.Scope) *value.Value {
	holds := c.glance(when, scope)
	if holds.Truth() || holds.Kind == value.Opaque {
		return holds
	}
	return c.Memo(func() *value.Value { return c.conditionAfresh(when, scope) })
}

// glance evaluates a condition by the values that variables have now, and leaves them parameters.
func (c *conversion) glance(when rule.Expression, scope *expr.Scope) *value.Value {
	return c.Muted(func() *value.Value { return c.conditionAfresh(when, scope) })
}

// conditionAfresh neither takes nor keeps an entry of Let, as one that is kept does not inline again.
func (c *conversion) conditionAfresh(when rule.Expression, scope *expr.Scope) *value.Value {
	lets := c.lets
	c.lets = nil
	holds := c.Condition(c.Eval(when, scope))
	c.lets = lets
	return holds
}

// passing is why the provider makes nothing of a block.
type passing uint8

const (
	notPassedOver passing = iota
	// repeated is a block of a set that equals an earlier one.
	repeated
	// skipped is a block for which its entry's Unless holds.
	skipped
)

func (v *view) isPassedOver() bool { return v.passedOver != notPassedOver }

func usedBlocks(blocks []*view) []*view {
	if !slices.ContainsFunc(blocks, (*view).isPassedOver) {
		return blocks
	}
	return slices.DeleteFunc(slices.Clone(blocks), (*view).isPassedOver)
}

// markSkipped applies an argument's Unless. A block that cannot be judged is an error, and stays.
func (v *view) markSkipped(name string, blocks []*view) {
	unless := v.layout.Entry(name).Unless
	if unless == nil {
		return
	}
	c := v.conversion
	for _, block := range usedBlocks(blocks) {
		// The verdict is kept, so it inlines even if a When is the first to ask.
		holds := c.Memo(func() *value.Value { return c.Condition(c.Eval(unless, block.bind(c.scope))) })
		if holds.Kind == value.Opaque {
			c.reportUnknown(holds, block.path)
		}
		if holds.Truth() {
			block.passedOver = skipped
		}
	}
}

// markRepeats finds the blocks of a set that are equal once their defaults are filled
// in. The evaluator, which knows no defaults, has merged those that are written alike.
func (v *view) markRepeats(name string, blocks []*view) {
	node := v.schema.Child(name)
	if len(blocks) < 2 || node == nil || node.Kind != schema.Set {
		return
	}
	members := graph.NewMembers(node.Elem)
	for _, block := range blocks {
		if members.Repeats(asReceived(block.args, block.layout, node.Elem)) {
			block.passedOver = repeated
		}
	}
}

// asReceived returns a block with its defaults, and without what counts as not set, at any depth.
func asReceived(block *value.Value, layout *rule.Layout, node *schema.Node) *value.Value {
	fields := block.Entries()
	if layout != nil {
		for name, entry := range layout.Arguments {
			if fields[name] == nil && entry.Default != nil {
				fields[name] = entry.Default
			}
		}
	}
	for name, field := range fields {
		entry := layout.Entry(name)
		isZero := entry.ZeroIsUnset && field.Known() && graph.IsZero(field)
		switch {
		case isZero || field.Empty() && !entry.KeepEmpty:
			delete(fields, name)
		case field.Scalar():
			fields[name] = value.Str(field.Text) // a Default need not have the argument's type
		case isListOfMaps(field):
			fields[name] = innerAsReceived(field, entry.Inner, node.Child(name))
		}
	}
	return value.NewMap(fields)
}

// innerAsReceived is asReceived for each of a list of blocks. In a list of plain maps, "" is a value.
func innerAsReceived(list *value.Value, layout *rule.Layout, node *schema.Node) *value.Value {
	if element := node.Element(); element != nil {
		node = element
	}
	if node == nil || node.Kind != schema.Object {
		return list
	}
	return list.MapItems(func(_ int, block *value.Value) *value.Value { return asReceived(block, layout, node) })
}
