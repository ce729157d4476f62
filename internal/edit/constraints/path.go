package constraints

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// maxSteps bounds a path, and so the recursion that follows it.
const maxSteps = 100

// Path leads into a resource's properties.
type Path []Step

// Step is a name, or what stood in brackets: an index or a key.
type Step struct {
	Text      string
	Bracketed bool
}

// ParsePath reads A.B, List[0].Field or Map[key.with.dots].
func ParsePath(text string) (Path, error) {
	var path Path
	for rest := text; ; {
		step := Step{Bracketed: strings.HasPrefix(rest, "[") && path != nil}
		ok := true
		if step.Bracketed {
			step.Text, rest, ok = strings.Cut(rest[1:], "]")
		} else {
			if path != nil {
				rest, ok = strings.CutPrefix(rest, ".")
			}
			end := strings.IndexAny(rest+".", ".[]")
			step.Text, rest = rest[:end], rest[end:]
		}
		if path = append(path, step); !ok || step.Text == "" || len(path) > maxSteps {
			return nil, fmt.Errorf("the property %q is not a path; write it as A.B, List[0].Field or Map[key]", text)
		}
		if rest == "" {
			return path, nil
		}
	}
}

// Edit returns root with the value at the path replaced by what edit makes of it.
// Nil stands for no value, both ways. Missing maps are made; an index past the
// end is an error. A list of Key and Value pairs is read as a map.
func (p Path) Edit(root *value.Value, edit func(old *value.Value) (*value.Value, error)) (*value.Value, error) {
	if len(p) == 0 {
		return edit(root)
	}
	step := p[0]
	index, err := strconv.Atoi(step.Text)
	indexed := err == nil && step.Bracketed
	switch {
	case indexed && (root == nil || root.Kind != value.Map):
		if index < 0 || index >= len(root.Elements()) {
			return nil, fmt.Errorf("the index %d is past the end of a list of %d", index, len(root.Elements()))
		}
		item, err := p[1:].Edit(root.Items[index], edit)
		return replaced(root.Items, index, item), err
	case root != nil && root.Kind == value.List:
		if slices.ContainsFunc(root.Items, func(item *value.Value) bool { return item.Get("Key") == nil }) {
			return nil, fmt.Errorf("%q is not an index, and the value there is a list", step.Text)
		}
		items := root.Items
		if index = slices.IndexFunc(items, func(item *value.Value) bool { return item.TextAt("Key") == step.Text }); index < 0 {
			index, items = len(items), append(slices.Clip(items), value.Pair("Key", value.Str(step.Text)))
		}
		value, err := p[1:].Edit(items[index].Get("Value"), edit)
		if value != nil {
			value = items[index].Set("Value", value)
		}
		return replaced(items, index, value), err
	case root != nil && root.Kind != value.Map && root.Kind != value.Null:
		return nil, fmt.Errorf("%q lies inside a value that is not a map; set that value whole", step.Text)
	}
	item, err := p[1:].Edit(root.Get(step.Text), edit)
	return root.Set(step.Text, item), err
}

func replaced(items []*value.Value, i int, item *value.Value) *value.Value {
	if items = slices.Clone(items); item == nil {
		return value.NewList(slices.Delete(items, i, i+1)...)
	}
	items[i] = item
	return value.NewList(items...)
}

// Apply returns what a resource constraint's operator makes of a property.
func Apply(operator string, old, val *value.Value) (*value.Value, error) {
	items := []*value.Value{val}
	if val.Kind == value.List {
		items = val.Items
	}
	switch {
	case operator == Equals && val.Kind == value.Null:
		return nil, nil
	case operator == Equals || operator == Add && old == nil:
		return val, nil
	case old == nil || old.Kind != value.List && old.Kind != value.Map:
		return nil, fmt.Errorf("%s needs a list or a map there; use equals", operator)
	case operator == Add && old.Kind == value.List:
		return value.NewList(slices.Concat(old.Items, items)...), nil
	case operator == Add && val.Kind == value.Map:
		for key, item := range val.All() {
			old = old.Set(key, item)
		}
		return old, nil
	case operator == Add:
		return nil, fmt.Errorf("only a map can be added to a map")
	}
	if old.Kind == value.Map && val.Kind == value.Map {
		items = value.Strings(val.Keys).Items
	}
	for _, item := range items {
		i := slices.IndexFunc(old.Items, func(have *value.Value) bool {
			return alike(have, item) || item.Scalar() && have.TextAt("Key") == item.Text
		})
		switch {
		case old.Kind == value.Map && old.Get(item.Text) != nil:
			old = old.Set(item.Text, nil)
		case old.Kind == value.List && i >= 0:
			old = replaced(old.Items, i, nil)
		default:
			return nil, fmt.Errorf("it holds no %s to remove", item)
		}
	}
	return old, nil
}

// alike compares values as a template would give them, where 80 is "80".
func alike(a, b *value.Value) bool {
	return a.Scalar() && b.Scalar() && a.Text == b.Text ||
		a.Kind == b.Kind && a.Kind != value.Opaque && a.Text == b.Text && slices.Equal(a.Keys, b.Keys) && slices.EqualFunc(a.Items, b.Items, alike)
}
