package plan

import (
	"bytes"
	"runtime"
	"slices"
	"strconv"
	"sync"

	"github.com/stackferry/stackferry/internal/graph"
)

// unknown stands for what a plan calls "known after apply".
var unknown = graph.NewOpaque("it is known only after apply")

// value returns the planned value, with unknown in place of what is not known,
// and what is under the sensitive mask flagged graph.Secret.
func (c change) value() *graph.Value { return new(jsonParser).change(c) }

// values returns the value of each instance. They are read on all cores, and share their keys.
func values(instances []*planned) []*graph.Value {
	all, cores := make([]*graph.Value, len(instances)), runtime.GOMAXPROCS(0)
	var running sync.WaitGroup
	for first := range min(cores, len(all)) {
		running.Go(func() {
			p := jsonParser{names: map[string]string{}, masks: map[string]*graph.Value{}}
			for i := first; i < len(all); i += cores {
				all[i] = p.change(instances[i].change)
			}
		})
	}
	running.Wait()
	return all
}

func (p *jsonParser) change(c change) *graph.Value {
	v := masked(p.parse(c.After), p.mask(c.Unknown), func(*graph.Value) *graph.Value { return unknown })
	return masked(v, p.mask(c.Sensitive), allSecret)
}

func (p *jsonParser) mask(raw []byte) *graph.Value {
	if !bytes.Contains(raw, []byte("true")) {
		return graph.False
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
func masked(v, mask *graph.Value, f func(*graph.Value) *graph.Value) *graph.Value {
	switch {
	case mask.Truth():
		return f(v)
	case mask.Kind == graph.List && v.Kind == graph.List:
		return v.MapItems(func(i int, item *graph.Value) *graph.Value {
			if i < len(mask.Items) {
				return masked(item, mask.Items[i], f)
			}
			return item
		})
	case mask.Kind == graph.Map && v.Kind == graph.Map:
		keys, items := slices.Grow(slices.Clone(v.Keys), len(mask.Keys)), slices.Grow(slices.Clone(v.Items), len(mask.Keys))
		for key, inner := range mask.All() {
			if i, found := slices.BinarySearch(keys, key); found {
				items[i] = masked(items[i], inner, f)
			} else if item := masked(graph.Nil, inner, f); item.Kind != graph.Null {
				keys, items = slices.Insert(keys, i, key), slices.Insert(items, i, item)
			}
		}
		return graph.SortedMap(keys, items)
	}
	return v
}

func allSecret(v *graph.Value) *graph.Value {
	if v.Kind == graph.Null {
		return v
	}
	return v.MapItems(func(_ int, item *graph.Value) *graph.Value { return allSecret(item) }).With(graph.Secret)
}

// keySuffix returns an instance key as an address spells it.
func keySuffix(key *graph.Value) string {
	switch key.Kind {
	case graph.Number:
		return "[" + key.Text + "]"
	case graph.String:
		return "[" + graph.QuoteKey(key.Text) + "]"
	}
	return ""
}

func indexed(path string, i int) string { return path + "[" + strconv.Itoa(i) + "]" }

// eachScalar visits the known texts and numbers in v, which may be nil, with their paths after base.
func eachScalar(v *graph.Value, base string, visit func(path string, v *graph.Value)) {
	switch {
	case v == nil:
	case v.Scalar():
		visit(base, v)
	case v.Kind == graph.List || v.Kind == graph.Map:
		for i, item := range v.Items {
			if !item.Empty() && item.Kind != graph.Bool {
				eachScalar(item, graph.ItemPath(base, v, i), visit)
			}
		}
	}
}
