package value

import (
	"iter"
	"slices"
	"strconv"
	"strings"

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
		for i, k := range v.Keys {
			if !yield(k, v.Items[i]) {
				return
			}
		}
	}
}

// Entries returns a Map's entries as a new Go map. It may be called on nil.
func (v *Value) Entries() map[string]*Value {
	entries := map[string]*Value{}
	for k, item := range v.All() {
		entries[k] = item
	}
	return entries
}

// Set returns the Map with one entry replaced, or removed if item is nil. It
// may be called on nil.
func (v *Value) Set(key string, item *Value) *Value {
	var keys []string
	var items []*Value
	if v != nil && v.Kind == Map {
		keys, items = slices.Clip(v.Keys), slices.Clip(v.Items)
	}
	i, found := slices.BinarySearch(keys, key)
	switch {
	case item == nil && found:
		keys, items = slices.Delete(slices.Clone(keys), i, i+1), slices.Delete(slices.Clone(items), i, i+1)
	case found:
		items = slices.Clone(items)
		items[i] = item
	case item != nil:
		keys, items = slices.Concat(keys[:i], []string{key}, keys[i:]), slices.Concat(items[:i], []*Value{item}, items[i:])
	}
	return SortedMap(keys, items)
}

// WithItems returns the same kind of value over other items. A Concat or Call
// is computed as far as the new items allow.
func (v *Value) WithItems(items []*Value) *Value {
	var out *Value
	switch v.Kind {
	case Concat:
		out = NewConcat(items...)
	case Call:
		if out = NewCall(v.Text, items...); v.Origin != nil && v.Origin.spelling != "" {
			out = out.Spelled(v.Origin.spelling)
		}
	default:
		c := *v
		c.Items = items
		c.Flags &^= Secret
		return seal(&c)
	}
	if v.Is(ReadBack) {
		return out.ReadFrom(v.Uses[0])
	}
	return out.Using(v.Uses...)
}

// MapItems applies f to each item, and returns v itself if none changes.
func (v *Value) MapItems(f func(i int, item *Value) *Value) *Value {
	var items []*Value
	for i, item := range v.Items {
		changed := f(i, item)
		if changed != item && items == nil {
			items = slices.Clone(v.Items)
		}
		if items != nil {
			items[i] = changed
		}
	}
	if items == nil {
		return v
	}
	return v.WithItems(items)
}

// Substitute replaces each leaf that is not known by what f makes of it.
func (v *Value) Substitute(f func(leaf *Value) *Value) *Value {
	switch {
	case v.Known():
		return v
	case v.leaf():
		return f(v)
	}
	return v.MapItems(func(_ int, item *Value) *Value { return item.Substitute(f) })
}

// Leaves yields each leaf that is not known.
func (v *Value) Leaves() iter.Seq[*Value] {
	return func(yield func(*Value) bool) { v.leaves(yield) }
}

func (v *Value) leaves(yield func(*Value) bool) bool {
	switch {
	case v == nil || v.Known():
		return true
	case v.leaf():
		return yield(v)
	}
	for _, item := range v.Items {
		if !item.leaves(yield) {
			return false
		}
	}
	return true
}

func (v *Value) leaf() bool {
	return v.Kind != List && v.Kind != Map && v.Kind != Concat && v.Kind != Call
}

// Find returns the first leaf of a kind, or nil.
func (v *Value) Find(kind Kind) *Value {
	for leaf := range v.Leaves() {
		if leaf.Kind == kind {
			return leaf
		}
	}
	return nil
}

// Defaults returns the value with defaults in place of its parameters.
func (v *Value) Defaults() *Value {
	return v.Substitute(func(leaf *Value) *Value {
		if def := leaf.Default(); def != nil {
			return def
		}
		return leaf
	})
}

// Same reports whether two values are written alike, and so are equal whatever
// the deployment supplies. No Opaque value is the same as another.
func Same(a, b *Value) bool {
	if a == nil || b == nil || a.Kind == Opaque || a.Kind == Lazy {
		return a == b
	}
	return a.Kind == b.Kind && a.Text == b.Text && slices.Equal(a.Keys, b.Keys) && slices.EqualFunc(a.Items, b.Items, Same)
}

// String writes the value much as HCL would, for messages and as a map key.
func (v *Value) String() string {
	var b strings.Builder
	v.write(&b)
	return b.String()
}

func (v *Value) write(b *strings.Builder) {
	items := func(before, after string) {
		b.WriteString(before)
		for i, item := range v.Items {
			if i > 0 {
				b.WriteString(", ")
			}
			if v.Kind == Map {
				b.WriteString(strconv.Quote(v.Keys[i]) + " = ")
			}
			item.write(b)
		}
		b.WriteString(after)
	}
	switch v.Kind {
	case Null:
		b.WriteString("null")
	case String:
		b.WriteString(strconv.Quote(v.Text))
	case List:
		items("[", "]")
	case Map:
		items("{", "}")
	case Concat:
		items("concat(", ")")
	case Call:
		items(v.Text+"(", ")")
	case Ref, Native:
		b.WriteString(addr.JoinPath(v.Text, v.Keys...))
	case Lazy:
		b.WriteString("(object)")
	case Opaque:
		b.WriteString("(untranslatable)")
	default:
		b.WriteString(v.Text)
	}
}

// ItemPath returns the path of item i of a List or Map that is at base.
func ItemPath(base string, v *Value, i int) string {
	if v.Kind == Map {
		return addr.JoinPath(base, v.Keys[i])
	}
	return base + "[" + strconv.Itoa(i) + "]"
}
