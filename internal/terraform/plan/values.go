package plan

import (
	"bytes"
	"runtime"
	"slices"
	"strconv"
	"sync"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// unknown stands for what a plan calls "known after apply".
var unknown = value.NewOpaque("it is known only after apply")

// value returns the planned value, with unknown in place of what is not known,
// and what is under the sensitive mask flagged graph.Secret.
func (c change) value() *value.Value { return new(jsonParser).change(c) }

// values returns the value of each instance. They are read on all cores, and share their keys.
func values(instances []*planned) []*value.Value {
	all, cores := make([]*value.Value, len(instances)), runtime.GOMAXPROCS(0)
	var running sync.WaitGroup
	for first := range min(cores, len(all)) {
		running.Go(func() {
			p := jsonParser{names: map[string]string{}, masks: map[string]*value.Value{}}
			for i := first; i < len(all); i += cores {
				all[i] = p.change(instances[i].change)
			}
		})
	}
	running.Wait()
	return all
}

func (p *jsonParser) change(c change) *value.Value {
	v := masked(p.parse(c.After), p.mask(c.Unknown), func(*value.Value) *value.Value { return unknown })
	return masked(v, p.mask(c.Sensitive), allSecret)
}

func (p *jsonParser) mask(raw []byte) *value.Value {
	if !bytes.Contains(raw, []byte("true")) {
		return value.False
	}
	mask := p.masks[string(raw)]
	if mask == nil {
		if mask = p.parse(raw); p.masks != nil {
			p.masks[string(raw)] = mask
		}
	}
	return mask
}

// masked applies f where mask is true. An entry that v lacks is null to f.
func masked(v, mask *value.Value, f func(*value.Value) *value.Value) *value.Value {
	switch {
	case mask.Truth():
		return f(v)
	case mask.Kind == value.List && v.Kind == value.List:
		return v.MapItems(func(i int, item *value.Value) *value.Value {
			if i < len(mask.Items) {
				return masked(item, mask.Items[i], f)
			}
			return item
		})
	case mask.Kind == value.Map && v.Kind == value.Map:
		keys, items := slices.Grow(slices.Clone(v.Keys), len(mask.Keys)), slices.Grow(slices.Clone(v.Items), len(mask.Keys))
		for key, inner := range mask.All() {
			if i, found := slices.BinarySearch(keys, key); found {
				items[i] = masked(items[i], inner, f)
			} else if item := masked(value.Nil, inner, f); item.Kind != value.Null {
				keys, items = slices.Insert(keys, i, key), slices.Insert(items, i, item)
			}
		}
		return value.SortedMap(keys, items)
	}
	return v
}

func allSecret(v *value.Value) *value.Value {
	if v.Kind == value.Null {
		return v
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return allSecret(item) }).With(value.Secret)
}

// keySuffix returns an instance key as an address spells it.
func keySuffix(key *value.Value) string {
	switch key.Kind {
	case value.Number:
		return "[" + key.Text + "]"
	case value.String:
		return string(addr.TextKey(key.Text))
	}
	return ""
}

func indexed(path string, i int) string { return path + "[" + strconv.Itoa(i) + "]" }

// eachScalar visits the known texts and numbers in v, which may be nil, with their paths after base.
func eachScalar(v *value.Value, base string, visit func(path string, v *value.Value)) {
	switch {
	case v == nil:
	case v.Scalar():
		visit(base, v)
	case v.Kind == value.List || v.Kind == value.Map:
		for i, item := range v.Items {
			if !item.Empty() && item.Kind != value.Bool {
				eachScalar(item, value.ItemPath(base, v, i), visit)
			}
		}
	}
}
