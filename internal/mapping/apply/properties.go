package apply

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// indexMark starts a map key that stands for a list index until the properties are
// whole. So A.0.B and A.0.C meet in one element, as maps merge where lists would join.
const indexMark = "\x00"

// indexKey pads the index, since a map's keys are sorted as text.
func indexKey(index int) string { return fmt.Sprintf("%s%09d", indexMark, index) }

// properties is a map of properties that is being built.
type properties struct {
	conversion *conversion
	// names is sorted, and values has the value of each. Only this builder holds the two, so they grow in place.
	names  []string
	values []*value.Value
	// hasIndexes is set once a value holds an indexKey.
	hasIndexes bool
}

// usualProperties is how many properties most resources have at most.
const usualProperties = 8

func newProperties(c *conversion) *properties {
	return &properties{conversion: c, names: make([]string, 0, usualProperties), values: make([]*value.Value, 0, usualProperties)}
}

// built returns the properties so far. It is good only until the next change.
func (p *properties) built() *value.Value { return value.SortedMap(p.names, p.values) }

// put adds a value at a property path. argument is the one to blame for a clash.
func (p *properties) put(path string, v *value.Value, argument string) {
	v = prune(v)
	if v == nil {
		return
	}
	i, taken := slices.BinarySearch(p.names, path)
	if isPlainName(path) && !taken { // by far the commonest case, which needs no merge
		p.names = slices.Insert(p.names, i, path)
		p.values = slices.Insert(p.values, i, v)
		return
	}
	steps := strings.Split(path, ".")
	if last := len(steps) - 1; steps[last] == rule.Spread {
		steps = steps[:last]
	}
	if len(steps) == 0 && v.Kind != value.Map {
		p.conversion.reportUnknown(v, argument)
		return
	}
	p.merge(p.nest(steps, v), argument)
}

// isPlainName reports whether a path is surely one name: no steps, no index and no Spread.
func isPlainName(path string) bool {
	return path != rule.Spread && !strings.ContainsAny(path, ".0123456789")
}

// nest wraps a value in a map for each step: A.B gives {A = {B = v}}.
func (p *properties) nest(steps []string, v *value.Value) *value.Value {
	for _, step := range slices.Backward(steps) {
		if index, err := strconv.Atoi(step); err == nil && index >= 0 {
			step = indexKey(index)
			p.hasIndexes = true
		}
		v = value.Pair(step, v)
	}
	return v
}

func (p *properties) merge(more *value.Value, argument string) {
	merged, clash, ok := value.Merge(p.built(), more)
	p.names = append(p.names[:0], merged.Keys...)
	p.values = append(p.values[:0], merged.Items...)
	if ok {
		return
	}
	c := p.conversion
	property := strings.ReplaceAll(strings.Join(clash, "."), indexMark, "")
	c.Diagnostics.Add(diag.Error, diag.ConflictingArguments, c.Resource.At(argument),
		"not carried over: another argument gives %s a different value; keep one of them", property)
}

// putJoined is put, but first joins the value to the one that is there, if the entry asks for that.
func (p *properties) putJoined(join rule.Join, path string, v *value.Value, argument string) {
	i, taken := slices.BinarySearch(p.names, path)
	if join != "" && taken {
		old := p.values[i]
		p.names = slices.Delete(p.names, i, i+1)
		p.values = slices.Delete(p.values, i, i+1)
		if join == rule.JoinBefore {
			v = p.conversion.Concat(v, value.Str("/"), old)
		} else {
			v = p.conversion.Concat(old, value.Str("/"), v)
		}
	}
	p.put(path, v, argument)
}

// done returns the properties. Nothing may be put afterwards.
func (p *properties) done() *value.Value {
	if p.hasIndexes {
		return indexesToLists(p.built())
	}
	return p.built()
}

// indexesToLists turns each map of index keys into a list. Gaps between the indexes close.
func indexesToLists(v *value.Value) *value.Value {
	if v.Kind != value.Map {
		return v
	}
	v = v.MapItems(func(_ int, item *value.Value) *value.Value { return indexesToLists(item) })
	if len(v.Keys) > 0 && strings.HasPrefix(v.Keys[0], indexMark) {
		return value.NewList(v.Items...)
	}
	return v
}

// prune drops nulls, empty lists, and maps that held only those. It gives nil if
// nothing is left. A map that was written empty stays: its presence may be the value.
func prune(v *value.Value) *value.Value {
	if v.Is(value.Verbatim) {
		return v
	}
	switch v.Kind {
	case value.Null:
		return nil
	case value.List:
		return pruneList(v)
	case value.Map:
		return pruneMap(v)
	}
	return v
}

func pruneList(list *value.Value) *value.Value {
	var items []*value.Value
	for _, item := range list.Items {
		if kept := prune(item); kept != nil {
			items = append(items, kept)
		}
	}
	if items == nil {
		return nil
	}
	return value.NewList(items...).With(list.Flags & value.Defaulted)
}

func pruneMap(entries *value.Value) *value.Value {
	if len(entries.Items) == 0 {
		return entries
	}
	var keys []string
	var items []*value.Value
	for i, item := range entries.Items {
		if kept := prune(item); kept != nil {
			keys = append(keys, entries.Keys[i])
			items = append(items, kept)
		}
	}
	if items == nil {
		return nil
	}
	return value.SortedMap(keys, items)
}
