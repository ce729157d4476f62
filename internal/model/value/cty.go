package value

import (
	"strconv"

	"github.com/zclconf/go-cty/cty"
)

// maxExponent bounds a number's binary exponent, since writing out its digits
// takes more than linear time.
const maxExponent = 1 << 12

// FromCty returns a cty value as a Value. What is unknown in it becomes Opaque.
func FromCty(c cty.Value) *Value {
	ty := c.Type()
	switch {
	case !c.IsKnown():
		return NewOpaque("the value is not known before deployment").Typed(ty)
	case c.IsNull():
		return &Value{Kind: Null, Type: ty}
	case ty == cty.String:
		return Str(c.AsString())
	case ty == cty.Bool:
		return Boolean(c.True())
	case ty == cty.Number:
		f := c.AsBigFloat()
		if n, accuracy := f.Int64(); accuracy == 0 && (n != 0 || !f.Signbit()) {
			return &Value{Kind: Number, Text: strconv.FormatInt(n, 10)}
		}
		if exponent := f.MantExp(nil); max(exponent, -exponent) > maxExponent {
			return NewOpaque("a number is over the fixed limit of 1,200 digits on either side of the point").Typed(ty)
		}
		return &Value{Kind: Number, Text: f.Text('f', -1), Origin: &Origin{exact: f}}
	}
	v := &Value{Kind: List, Items: make([]*Value, 0, c.LengthInt())}
	if ty.IsMapType() || ty.IsObjectType() {
		v.Kind = Map
	}
	if ty.IsCollectionType() {
		v.Type = ty
	}
	for it := c.ElementIterator(); it.Next(); {
		key, item := it.Element()
		if v.Kind == Map {
			v.Keys = append(v.Keys, key.AsString())
		}
		v.Items = append(v.Items, FromCty(item))
	}
	return seal(v)
}

// Cty returns the value as cty sees it: what is not known here is unknown there.
func (v *Value) Cty() cty.Value {
	switch v.Kind {
	case Null:
		return cty.NullVal(v.TypeOf())
	case Bool:
		return cty.BoolVal(v.Truth())
	case String:
		return cty.StringVal(v.Text)
	case Number:
		if n, err := strconv.ParseInt(v.Text, 10, 64); err == nil && v.Text != "-0" {
			// Arithmetic keeps its operands' precision, which is 512 bits for a literal.
			return cty.NumberVal(cty.NumberIntVal(n).AsBigFloat().SetPrec(512))
		}
		if v.Origin != nil && v.Origin.exact != nil {
			return cty.NumberVal(v.Origin.exact)
		}
		if n, err := cty.ParseNumberVal(v.Text); err == nil {
			return n
		}
	case List:
		items := make([]cty.Value, len(v.Items))
		for i, item := range v.Items {
			items[i] = item.Cty()
		}
		switch {
		case v.IsSet() && len(items) == 0:
			return cty.SetValEmpty(v.Type.ElementType())
		case v.IsSet() && cty.CanSetVal(items):
			return cty.SetVal(items)
		case v.Type.IsListType() && len(items) == 0:
			return cty.ListValEmpty(v.Type.ElementType())
		case v.Type.IsListType() && cty.CanListVal(items):
			return cty.ListVal(items)
		}
		return cty.TupleVal(items)
	case Map:
		entries := make(map[string]cty.Value, len(v.Items))
		for i, item := range v.Items {
			entries[v.Keys[i]] = item.Cty()
		}
		switch {
		case v.Type.IsMapType() && len(entries) == 0:
			return cty.MapValEmpty(v.Type.ElementType())
		case v.Type.IsMapType() && cty.CanMapVal(entries):
			return cty.MapVal(entries)
		}
		return cty.ObjectVal(entries)
	}
	return cty.UnknownVal(v.TypeOf())
}

// TypeOf returns the value's type, with cty.DynamicPseudoType where it is not known.
func (v *Value) TypeOf() cty.Type {
	switch {
	case v.Kind == String:
		return cty.String
	case v.Kind == Number:
		return cty.Number
	case v.Kind == Bool:
		return cty.Bool
	case v.Type != cty.NilType:
		return v.Type
	case v.Kind == List:
		types := make([]cty.Type, len(v.Items))
		for i, item := range v.Items {
			types[i] = item.TypeOf()
		}
		return cty.Tuple(types)
	case v.Kind == Map:
		types := make(map[string]cty.Type, len(v.Items))
		for i, item := range v.Items {
			types[v.Keys[i]] = item.TypeOf()
		}
		return cty.Object(types)
	}
	return cty.DynamicPseudoType
}

// IsSet reports whether the value is of a set type.
func (v *Value) IsSet() bool { return v.Type.IsSetType() }

// MaybeScalar reports whether the value is, or may turn out to be, a scalar.
func (v *Value) MaybeScalar() bool {
	return v.Scalar() || v.Pending() && (v.TypeOf().IsPrimitiveType() || v.TypeOf() == cty.DynamicPseudoType)
}

// PendingList reports whether the value is a list or set whose length is not known.
func (v *Value) PendingList() bool {
	return v.Pending() && (v.Type.IsListType() || v.IsSet() || v.Type.IsTupleType())
}
