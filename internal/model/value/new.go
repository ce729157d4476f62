package value

import (
	"math"
	"slices"
	"strconv"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
)

// Shared constants.
var (
	Nil   = &Value{Kind: Null}
	True  = &Value{Kind: Bool, Text: "true"}
	False = &Value{Kind: Bool, Text: "false"}
)

// Str returns known text.
func Str(s string) *Value { return &Value{Kind: String, Text: s} }

// Int returns a known whole number.
func Int(n int) *Value { return &Value{Kind: Number, Text: strconv.Itoa(n)} }

// Boolean returns True or False.
func Boolean(b bool) *Value {
	if b {
		return True
	}
	return False
}

// Strings returns a tuple of known text.
func Strings(texts []string) *Value {
	items := make([]*Value, len(texts))
	for i, text := range texts {
		items[i] = Str(text)
	}
	return NewList(items...)
}

// NewList returns a tuple. It keeps the slice.
func NewList(items ...*Value) *Value { return seal(&Value{Kind: List, Items: items}) }

// NewMap returns an object.
func NewMap(entries map[string]*Value) *Value {
	keys := make([]string, 0, len(entries))
	for key := range entries {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	items := make([]*Value, len(keys))
	for i, key := range keys {
		items[i] = entries[key]
	}
	return SortedMap(keys, items)
}

// SortedMap returns an object whose keys are in order already. It keeps the slices.
func SortedMap(keys []string, items []*Value) *Value {
	return seal(&Value{Kind: Map, Keys: keys, Items: items})
}

// Pair returns an object of one entry.
func Pair(key string, v *Value) *Value { return SortedMap([]string{key}, []*Value{v}) }

// NewLazy returns an object whose attributes are computed on demand.
func NewLazy(o Object) *Value { return seal(&Value{Kind: Lazy, Object: o, Flags: NotNull}) }

// IsIdentifier reports whether, by the convention of providers, an attribute of this name
// identifies its resource. It is then text that is never null or empty, which settles
// a condition such as aws_vpc.main.id != "" before the id is known.
func IsIdentifier(attribute string) bool { return attribute == "id" || attribute == "arn" }

// NewRef returns a reference to an attribute of a resource instance.
func NewRef(instance addr.Instance, path []string, ty cty.Type) *Value {
	v := &Value{Kind: Ref, Text: instance.String(), Keys: path, Type: ty}
	if len(path) == 1 && IsIdentifier(path[0]) {
		v.Type = cty.String
		v.Flags = NotNull | NotEmpty
	}
	return seal(v)
}

// NewParam returns a template input. def is its default, and may be nil.
func NewParam(address string, ty cty.Type, def *Value) *Value {
	v := &Value{Kind: Param, Text: address, Type: ty, Flags: NotNull}
	if def != nil {
		v.Items = []*Value{def}
	}
	return seal(v)
}

// NewPseudo returns a fact about the deployment. known is its value if the
// configuration fixes it, and otherwise empty.
func NewPseudo(name, known string) *Value {
	v := &Value{Kind: Pseudo, Text: name, Type: cty.String, Flags: NotNull | NotEmpty}
	if known != "" {
		v.Items = []*Value{Str(known)}
	}
	return seal(v)
}

// NewNative returns a reference to a resource or parameter of the template.
func NewNative(name string, path ...string) *Value {
	return seal(&Value{Kind: Native, Text: name, Keys: path, Flags: NotNull | NotEmpty})
}

// NewOpaque returns a value that cannot be expressed, and that depends on from.
func NewOpaque(reason string, from ...*Value) *Value {
	return seal(&Value{Kind: Opaque, Text: reason}).DerivedFrom(from...)
}

// NewInvalid returns a value on which Terraform itself would fail.
func NewInvalid(reason string) *Value {
	return seal(&Value{Kind: Opaque, Text: reason, Flags: Invalid})
}

// seal finishes a new value: it sums up its Items in its flags, size and depth.
func seal(v *Value) *Value {
	v.Flags &^= symbolic | unbound | used
	v.depth = 0
	var size uint64
	for _, key := range v.Keys {
		size += uint64(len(key))
	}
	for _, item := range v.Items {
		v.Flags |= item.Flags & inherited
		if len(item.Uses) > 0 {
			v.Flags |= used
		}
		size += uint64(item.Size())
		v.depth = max(v.depth, min(item.depth, math.MaxUint8-1)+1)
	}
	v.size = uint32(min(size, math.MaxUint32))
	v.Flags |= v.ownDoubt()
	return v
}

// ownDoubt returns the flags for what is not known of a value itself, whatever it holds.
func (v *Value) ownDoubt() Flags {
	if v.Is(Unordered) || v.IsDeferred() || v.IsCall(OpStored) || v.IsCall(OpEither) {
		return symbolic | unbound
	}
	switch v.Kind {
	case Lazy, Ref, Opaque, Native:
		return symbolic | unbound
	case Param, Pseudo:
		if len(v.Items) == 0 {
			return symbolic | unbound
		}
		return symbolic
	}
	return 0
}
