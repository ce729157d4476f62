package value

import (
	"math/big"
	"strconv"

	"github.com/zclconf/go-cty/cty"
)

const (
	// maxExponent bounds a number's binary exponent, since writing out its digits
	// takes more than linear time.
	maxExponent = 1 << 12
	// literalPrecision is the bits that HCL gives a literal. Arithmetic keeps its operands' precision.
	literalPrecision = 512
)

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
		return numberFromCty(c)
	}
	return collectionFromCty(c)
}

func numberFromCty(c cty.Value) *Value {
	number := c.AsBigFloat()
	whole, accuracy := number.Int64()
	negativeZero := whole == 0 && number.Signbit()
	if accuracy == big.Exact && !negativeZero {
		return &Value{Kind: Number, Text: strconv.FormatInt(whole, 10)}
	}
	exponent := number.MantExp(nil)
	if max(exponent, -exponent) > maxExponent {
		return NewOpaque("a number is over the fixed limit of 1,200 digits on either side of the point").Typed(cty.Number)
	}
	return &Value{Kind: Number, Text: number.Text('f', -1), Origin: &Origin{exact: number}}
}

func collectionFromCty(c cty.Value) *Value {
	ty := c.Type()
	v := &Value{Kind: List, Items: make([]*Value, 0, c.LengthInt())}
	if ty.IsMapType() || ty.IsObjectType() {
		v.Kind = Map
	}
	if ty.IsCollectionType() {
		v.Type = ty
	}
	for elements := c.ElementIterator(); elements.Next(); {
		key, item := elements.Element()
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
		return v.ctyNumber()
	case List:
		return v.ctyList()
	case Map:
		return v.ctyMap()
	}
	return cty.UnknownVal(v.TypeOf())
}

func (v *Value) ctyNumber() cty.Value {
	whole, err := strconv.ParseInt(v.Text, 10, 64)
	if err == nil && v.Text != "-0" {
		return cty.NumberVal(cty.NumberIntVal(whole).AsBigFloat().SetPrec(literalPrecision))
	}
	if v.Origin != nil && v.Origin.exact != nil {
		return cty.NumberVal(v.Origin.exact)
	}
	number, err := cty.ParseNumberVal(v.Text)
	if err != nil {
		return cty.UnknownVal(cty.Number)
	}
	return number
}

// ctyList gives a tuple if the items do not have the one type that a list or set needs.
func (v *Value) ctyList() cty.Value {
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
}

// ctyMap gives an object if the entries do not have the one type that a map needs.
func (v *Value) ctyMap() cty.Value {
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
	if !v.Pending() {
		return v.Scalar()
	}
	ty := v.TypeOf()
	return ty.IsPrimitiveType() || ty == cty.DynamicPseudoType
}

// PendingList reports whether the value is a list or set whose length is not known.
func (v *Value) PendingList() bool {
	if !v.Pending() {
		return false
	}
	return v.Type.IsListType() || v.IsSet() || v.Type.IsTupleType()
}
