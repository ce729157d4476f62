// Package value holds Terraform values as far as they are known before deployment.
package value

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
)

// Kind says what a Value is, and so which of its fields have meaning.
type Kind uint8

const (
	// Null is no value. Type may say of which type.
	Null Kind = iota
	// Bool has Text "true" or "false".
	Bool
	// Number has its exact decimal form in Text.
	Number
	// String has Text.
	String
	// List has Items. Type is a list or set type, or unset for a tuple.
	List
	// Map has sorted Keys and their Items. Type is a map type, or unset for an object.
	Map
	// Lazy has an Object whose attributes are computed when they are read.
	Lazy
	// Ref is what the cloud gives for the path Keys of the resource instance Text.
	Ref
	// Param is an input of the template, named by the Terraform address Text.
	// Items holds its default, if it has one.
	Param
	// Pseudo is a fact about the deployment, named by Text. Items holds its
	// value, if the configuration fixes it.
	Pseudo
	// Concat is the text of its Items, joined.
	Concat
	// Call applies the operation Text to Items.
	Call
	// Opaque cannot be expressed in a template, for the reason in Text.
	Opaque
	// Native refers to the template's own resource or parameter Text, or to its
	// attribute at the path Keys.
	Native
)

// The names of Pseudo values.
const (
	Account   = "account"
	Region    = "region"
	Partition = "partition"
	DNSSuffix = "dns_suffix"
	// StackToken is eight hexadecimal digits that differ from stack to stack.
	StackToken = "stack_token"
)

// Flags is what is known of a value beyond its content.
type Flags uint16

const (
	// Secret values stay out of all that is published. Whatever holds one is secret too.
	Secret Flags = 1 << iota
	// NotNull and NotEmpty refine a value that is not known yet.
	NotNull
	NotEmpty
	// Invalid marks an Opaque value on which Terraform itself would fail.
	Invalid
	// Unordered marks a List whose order and repeats depend on values not known yet.
	Unordered
	// ReadBack marks the unchanged argument of the instance in Uses[0].
	ReadBack
	// Defaulted marks a value that a rule wrote for an unset argument.
	Defaulted
	// Quoted marks a Param that stands inside JSON or YAML quotes.
	Quoted
	// NeedsEscape marks a Param whose value cannot stand inside quotes as it is.
	NeedsEscape
	// Packaged marks text that is the path of an Asset, relative to the template.
	Packaged
	// Verbatim marks a document, whose nulls and empty parts have meaning.
	Verbatim

	symbolic // is or holds something that is not known
	unbound  // is or holds something that has no default either
	used     // holds something that has Uses

	inherited = Secret | symbolic | unbound | used
)

// Value is a Terraform value as far as it is known before deployment. Values
// are immutable and freely shared; make them with this package's constructors.
type Value struct {
	Kind  Kind
	depth uint8
	Flags Flags
	size  uint32
	Text  string
	Items []*Value
	Keys  []string
	Type  cty.Type
	// Uses lists the instances that the value was read from, apart from those
	// that its Items list.
	Uses   []Use
	Object Object
	Origin *Origin
	Note   *Note
}

// Use is the reading of one attribute of a resource instance.
type Use struct {
	Address   addr.Instance
	Attribute string
}

// Object gives the attributes of a Lazy value.
type Object interface {
	// Attr returns an attribute, or an Opaque value that says why it cannot.
	Attr(name string) *Value
	// Names lists the attributes in order, if the object may be used whole.
	Names() (names []string, ok bool)
}

// Origin says where known text came from, so that a secret can be traced back.
// It does not outlive evaluation.
type Origin struct {
	Site *hcl.Range
	// Fragment marks the fixed part of a string template.
	Fragment bool
	From     []*Value
	exact    *big.Float
	spelling string
}

// Note says where a value that may turn out untranslatable is used.
type Note struct {
	diag.Place
	// Code is the diagnostic to report if the value cannot be translated. Empty
	// means the general one.
	Code diag.Code
	// Provider is the configuration that a region or account came from, such as
	// "aws.west". In another stack, the service's own region would be the wrong answer.
	Provider string
}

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
	for i, s := range texts {
		items[i] = Str(s)
	}
	return NewList(items...)
}

// NewList returns a tuple. It keeps the slice.
func NewList(items ...*Value) *Value { return seal(&Value{Kind: List, Items: items}) }

// NewMap returns an object.
func NewMap(entries map[string]*Value) *Value {
	keys := make([]string, 0, len(entries))
	for k := range entries {
		keys = append(keys, k)
	}
	slices.Sort(keys)
	items := make([]*Value, len(keys))
	for i, k := range keys {
		items[i] = entries[k]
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

// NewRef returns a reference to an attribute of a resource instance.
func NewRef(instance addr.Instance, path []string, ty cty.Type) *Value {
	v := &Value{Kind: Ref, Text: instance.String(), Keys: path, Type: ty}
	if len(path) == 1 && (path[0] == "id" || path[0] == "arn") {
		v.Type, v.Flags = cty.String, NotNull|NotEmpty
	}
	return seal(v)
}

// NewParam returns a template input. def may be nil.
func NewParam(address string, ty cty.Type, def *Value) *Value {
	v := &Value{Kind: Param, Text: address, Type: ty, Flags: NotNull}
	if def != nil {
		v.Items = []*Value{def}
	}
	return seal(v)
}

// NewPseudo returns a fact about the deployment. known may be empty.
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

// seal computes what a new value inherits from its Items.
func seal(v *Value) *Value {
	v.Flags &^= symbolic | unbound | used
	size := uint64(0)
	v.depth = 0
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
	if v.Is(Unordered) {
		v.Flags |= symbolic | unbound
	}
	switch v.Kind {
	case Lazy, Ref, Opaque, Native:
		v.Flags |= symbolic | unbound
	case Param, Pseudo:
		v.Flags |= symbolic
		if len(v.Items) == 0 {
			v.Flags |= unbound
		}
	}
	return v
}

// Size is about the number of bytes that the value takes when written out.
func (v *Value) Size() int { return int(v.size) + len(v.Text) + 16 }

// Depth is how many levels of items the value has, counted as far as 255.
func (v *Value) Depth() int { return int(v.depth) }

// Is reports whether the value has any of the flags.
func (v *Value) Is(f Flags) bool { return v.Flags&f != 0 }

// Known reports whether the value and all that it holds are known.
func (v *Value) Known() bool { return !v.Is(symbolic) }

// Foldable reports whether the value is known once defaults stand in for its parameters.
func (v *Value) Inlinable() bool { return !v.Is(unbound) }

// Scalar reports whether the value is a known string, number or bool.
func (v *Value) Scalar() bool { return v.Kind == String || v.Kind == Number || v.Kind == Bool }

// Pending reports whether not even the value's outermost shape is known.
func (v *Value) Pending() bool { return v.Kind > Lazy }

// Empty reports whether the value is known to be null, "" or a collection of nothing.
func (v *Value) Empty() bool {
	return v.Kind == Null || (v.Kind == String || v.Kind == List || v.Kind == Map) && v.Text == "" && len(v.Items) == 0
}

// Truth reports whether the value is known to be true.
func (v *Value) Truth() bool { return v.Kind == Bool && v.Text == "true" }

// AsInt returns a known whole number, also one written as text.
func (v *Value) AsInt() (int, bool) {
	n, err := strconv.Atoi(v.Text)
	return n, err == nil && (v.Kind == Number || v.Kind == String)
}

// Default returns what a Param or Pseudo is unless the deployment says otherwise, or nil.
func (v *Value) Default() *Value {
	if (v.Kind == Param || v.Kind == Pseudo) && len(v.Items) == 1 {
		return v.Items[0]
	}
	return nil
}

// Instance returns the instance that a Ref refers to. A Value holds only its text,
// which keeps small the many values that are no Ref.
func (v *Value) Instance() addr.Instance { return addr.ParseInstance(v.Text) }

// Variable returns the root variable that a Param stands for, or the path into one.
func (v *Value) Variable() (path string, ok bool) {
	if v.Kind != Param {
		return "", false
	}
	return addr.CutVariable(v.Text)
}

// Starting returns a Param whose text, or each element of it, is known to start with prefix.
func (v *Value) Starting(prefix string) *Value {
	c := *v
	c.Keys = []string{prefix}
	return &c
}

// Prefix returns what Starting was given, or "".
func (v *Value) Prefix() string {
	if v.Kind == Param && len(v.Keys) == 1 {
		return v.Keys[0]
	}
	return ""
}

// With returns the value with more flags.
func (v *Value) With(f Flags) *Value {
	if v.Flags&f == f {
		return v
	}
	c := *v
	c.Flags |= f
	return &c
}

// Without returns the value with fewer flags.
func (v *Value) Without(f Flags) *Value {
	if !v.Is(f) {
		return v
	}
	c := *v
	c.Flags &^= f
	return &c
}

// Disordered returns a List as one whose order and repeats are not known.
func (v *Value) Disordered() *Value { return v.With(Unordered | symbolic | unbound) }

// Typed returns the value with another Type. It converts nothing.
func (v *Value) Typed(ty cty.Type) *Value {
	c := *v
	c.Type = ty
	return &c
}

// Noted returns the value with another Note.
func (v *Value) Noted(n *Note) *Value {
	c := *v
	c.Note = n
	return &c
}

// Renamed returns the value with another Text.
func (v *Value) Renamed(text string) *Value {
	c := *v
	c.Text = text
	return &c
}

// At returns the value with another Origin.
func (v *Value) At(o *Origin) *Value {
	c := *v
	c.Origin = o
	return &c
}
