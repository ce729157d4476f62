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

// The keys of an item in a list that stands for a map, as a list of tags does.
const (
	pairKey   = "Key"
	pairValue = "Value"
)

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
	rest := "." + text // the first step is a name, like one after a dot
	for rest != "" {
		step, after, ok := cutStep(rest)
		if !ok || step.Text == "" || len(path) == maxSteps {
			return nil, fmt.Errorf("the property %q is not a path; write it as A.B, List[0].Field or Map[key]", text)
		}
		path = append(path, step)
		rest = after
	}
	return path, nil
}

// cutStep takes .name or [text] from the start of a path.
func cutStep(text string) (step Step, rest string, ok bool) {
	if inner, bracketed := strings.CutPrefix(text, "["); bracketed {
		inner, rest, ok = strings.Cut(inner, "]")
		return Step{Text: inner, Bracketed: true}, rest, ok
	}
	text, ok = strings.CutPrefix(text, ".")
	end := strings.IndexAny(text, ".[]")
	if end < 0 {
		end = len(text)
	}
	return Step{Text: text[:end]}, text[end:], ok
}

// index returns the number that a step such as [2] holds.
func (s Step) index() (int, bool) {
	index, err := strconv.Atoi(s.Text)
	return index, err == nil && s.Bracketed
}

// editor makes a new value of an old one. Nil stands for no value, both ways.
type editor = func(old *value.Value) (*value.Value, error)

// Edit returns root with the value at the path replaced by what edit makes of it.
// Nil stands for no value, both ways. Missing maps are made; an index past the
// end is an error. A list of Key and Value pairs is read as a map.
func (p Path) Edit(root *value.Value, edit editor) (*value.Value, error) {
	if len(p) == 0 {
		return edit(root)
	}
	step := p[0]
	kind := value.Null
	if root != nil {
		kind = root.Kind
	}
	if index, ok := step.index(); ok && kind != value.Map {
		return p[1:].editItem(root, index, edit)
	}
	switch kind {
	case value.List:
		return p[1:].editPair(root.Items, step.Text, edit)
	case value.Map, value.Null:
		item, err := p[1:].Edit(root.Get(step.Text), edit)
		return root.Set(step.Text, item), err
	}
	return nil, fmt.Errorf("%q lies inside a value that is not a map; set that value whole", step.Text)
}

// editItem follows the path from one item of a list.
func (p Path) editItem(list *value.Value, index int, edit editor) (*value.Value, error) {
	if length := len(list.Elements()); index < 0 || index >= length {
		return nil, fmt.Errorf("the index %d is past the end of a list of %d", index, length)
	}
	item, err := p.Edit(list.Items[index], edit)
	return replaced(list.Items, index, item), err
}

// editPair follows the path from the Value of the pair with a given Key, which it adds if there is none.
func (p Path) editPair(pairs []*value.Value, key string, edit editor) (*value.Value, error) {
	if slices.ContainsFunc(pairs, func(pair *value.Value) bool { return pair.Get(pairKey) == nil }) {
		return nil, fmt.Errorf("%q is not an index, and the value there is a list", key)
	}
	index := slices.IndexFunc(pairs, func(pair *value.Value) bool { return pair.TextAt(pairKey) == key })
	if index < 0 {
		index = len(pairs)
		pairs = append(slices.Clip(pairs), value.Pair(pairKey, value.Str(key)))
	}
	edited, err := p.Edit(pairs[index].Get(pairValue), edit)
	if edited == nil {
		return replaced(pairs, index, nil), err
	}
	return replaced(pairs, index, pairs[index].Set(pairValue, edited)), err
}

// replaced returns a list with another item at an index, or without that index for nil.
func replaced(items []*value.Value, index int, item *value.Value) *value.Value {
	items = slices.Clone(items)
	if item == nil {
		return value.NewList(slices.Delete(items, index, index+1)...)
	}
	items[index] = item
	return value.NewList(items...)
}
