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
	built      *value.Value
	// hasIndexes is set once built holds an indexKey.
	hasIndexes bool
}

func newProperties(c *conversion) *properties {
	return &properties{conversion: c, built: value.NewMap(nil)}
}

// put adds a value at a property path. argument is the one to blame for a clash.
func (p *properties) put(path string, v *value.Value, argument string) {
	v = prune(v)
	if v == nil {
		return
	}
	if isPlainName(path) && p.built.Get(path) == nil { // by far the commonest case, which needs no merge
		p.built = p.built.Set(path, v)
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
	merged, clash, ok := value.Merge(p.built, more)
	p.built = merged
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
	if old := p.built.Get(path); join != "" && old != nil {
		p.built = p.built.Set(path, nil)
		if join == rule.JoinBefore {
			v = p.conversion.Concat(v, value.Str("/"), old)
		} else {
			v = p.conversion.Concat(old, value.Str("/"), v)
		}
	}
	p.put(path, v, argument)
}

// done returns the properties.
func (p *properties) done() *value.Value {
	if p.hasIndexes {
		return indexesToLists(p.built)
	}
	return p.built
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
