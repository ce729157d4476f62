package value

import (
	"iter"
	"slices"
	"strconv"

	"github.com/stackferry/stackferry/internal/model/addr"
)

// Get returns the entry of a Map, or nil. It may be called on nil.
func (v *Value) Get(key string) *Value {
	if v == nil || v.Kind != Map {
		return nil
	}
	if i, ok := slices.BinarySearch(v.Keys, key); ok {
		return v.Items[i]
	}
	return nil
}

// TextAt returns the text of a Map's scalar entry, or "". It may be called on nil.
func (v *Value) TextAt(key string) string {
	if entry := v.Get(key); entry != nil && entry.Scalar() {
		return entry.Text
	}
	return ""
}

// Elements returns the items of a List, or nil. It may be called on nil.
func (v *Value) Elements() []*Value {
	if v == nil || v.Kind != List {
		return nil
	}
	return v.Items
}

// All yields the entries of a Map in key order. It may be called on nil.
func (v *Value) All() iter.Seq2[string, *Value] {
	return func(yield func(string, *Value) bool) {
		if v == nil || v.Kind != Map {
			return
		}
		for i, key := range v.Keys {
			if !yield(key, v.Items[i]) {
				return
			}
		}
	}
}

// Entries returns a Map's entries as a new Go map. It may be called on nil.
func (v *Value) Entries() map[string]*Value {
	entries := map[string]*Value{}
	for key, item := range v.All() {
		entries[key] = item
	}
	return entries
}

// Set returns the Map with one entry replaced, or removed if item is nil. It
// may be called on nil.
func (v *Value) Set(key string, item *Value) *Value {
	var keys []string
	var items []*Value
	if v != nil && v.Kind == Map {
		keys = slices.Clip(v.Keys)
		items = slices.Clip(v.Items)
	}
	i, found := slices.BinarySearch(keys, key)
	switch {
	case found && item == nil:
		keys = slices.Delete(slices.Clone(keys), i, i+1)
		items = slices.Delete(slices.Clone(items), i, i+1)
	case found:
		items = slices.Clone(items)
		items[i] = item
	case item != nil:
		keys = slices.Concat(keys[:i], []string{key}, keys[i:])
		items = slices.Concat(items[:i], []*Value{item}, items[i:])
	}
	return SortedMap(keys, items)
}

// ItemPath returns the path of item i of a List or Map that is at base.
func ItemPath(base string, v *Value, i int) string {
	if v.Kind == Map {
		return addr.JoinPath(base, v.Keys[i])
	}
	return base + "[" + strconv.Itoa(i) + "]"
}
