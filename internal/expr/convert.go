package expr

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Convert converts a value to a type, as Terraform does for a type constraint.
func (e *Evaluator) Convert(v *value.Value, ty cty.Type) *value.Value {
	switch e.Spend(1); {
	case ty == cty.DynamicPseudoType || v.Is(value.Invalid):
		return v
	case v.Kind == value.Null:
		return v.Typed(ty.WithoutOptionalAttributesDeep())
	case v.Pending():
		return e.convertPending(v, ty)
	case ty.IsPrimitiveType():
		return convertScalar(v, ty)
	case ty.IsObjectType():
		return e.convertObject(v, ty)
	}
	v = e.Expand(v)
	switch {
	case v.Kind == value.Opaque:
		return v
	case ty.IsMapType() != (v.Kind == value.Map) || v.Scalar() || ty.IsTupleType() && ty.Length() != len(v.Items):
		return value.NewInvalid(fmt.Sprintf("a %s is needed, not %s", ty.FriendlyNameForConstraint(), kindName(v)))
	case ty.IsTupleType():
		return firstInvalid(v.MapItems(func(i int, item *value.Value) *value.Value {
			return e.Convert(item, ty.TupleElementType(i))
		}).Typed(cty.NilType))
	}
	return e.convertCollection(v, ty)
}

func firstInvalid(v *value.Value) *value.Value {
	for _, item := range v.Items {
		if item.Is(value.Invalid) && item.Note == nil { // a fault of this conversion, not of the operand
			return item
		}
	}
	return v
}

func convertScalar(v *value.Value, ty cty.Type) *value.Value {
	if !v.Scalar() {
		return value.NewInvalid(fmt.Sprintf("a %s is needed, not a collection", ty.FriendlyName()))
	}
	if v.TypeOf() == ty {
		return v
	}
	if ty == cty.Number && len(v.Text) > 2000 && strings.Trim(v.Text[:2000], "+-.0123456789") == "" { // quadratic to read
		return value.NewOpaque("a number is over the fixed limit of 2,000 digits", v).Typed(ty)
	}
	c, err := convert.Convert(v.Cty(), ty)
	if err != nil {
		return value.NewInvalid(err.Error())
	}
	return traced(value.FromCty(c), []*value.Value{v}).ShapedBy(v)
}

func (e *Evaluator) convertPending(v *value.Value, ty cty.Type) *value.Value {
	have, def := v.TypeOf(), v.Default()
	switch {
	case have.Equals(ty):
		return v
	case v.Kind == value.Param && def != nil && def.Scalar() && ty.IsPrimitiveType():
		if converted := convertScalar(def, ty); converted.Scalar() && converted.Text == def.Text && have != cty.Bool {
			return v.WithItems([]*value.Value{converted}).Typed(ty)
		}
	case have.IsListType() && ty.IsListType() && ty.ElementType() == cty.DynamicPseudoType:
		return v
	}
	if known, ok := e.Known(v); ok {
		return e.Convert(known, ty)
	}
	if v.Kind != value.Opaque && have != cty.DynamicPseudoType && convert.GetConversionUnsafe(have, ty) == nil {
		return value.NewInvalid(fmt.Sprintf("a %s is needed, not %s", ty.FriendlyNameForConstraint(), kindName(v)))
	}
	switch {
	case have.IsSetType() && ty.IsListType():
		return v // still in no known order
	case have.IsCollectionType() && ty.IsSetType() && ty.ElementType() == cty.DynamicPseudoType:
		return v.Typed(cty.Set(have.ElementType()))
	case have != cty.DynamicPseudoType && ty.HasDynamicTypes():
		return v
	}
	return v.Typed(ty.WithoutOptionalAttributesDeep())
}

func (e *Evaluator) convertObject(v *value.Value, ty cty.Type) *value.Value {
	if v.Kind != value.Map && v.Kind != value.Lazy {
		return value.NewInvalid("an object is needed, not " + kindName(v))
	}
	names := slices.Sorted(maps.Keys(ty.AttributeTypes()))
	items := make([]*value.Value, len(names))
	for i, name := range names {
		item := entry(v, name)
		if item == nil && !ty.AttributeOptional(name) {
			return value.NewInvalid(fmt.Sprintf("the attribute %q is required", name))
		}
		if item == nil {
			item = value.Nil
		}
		items[i] = e.Convert(item, ty.AttributeType(name))
	}
	return firstInvalid(value.SortedMap(names, items)).ShapedBy(v)
}

// entry returns an entry of a Map or Lazy value, or nil if there is none.
func entry(v *value.Value, name string) *value.Value {
	if v.Kind != value.Lazy {
		return v.Get(name)
	}
	if item := v.Object.Attr(name); !item.Is(value.Invalid) || item.Note != nil {
		return item
	}
	return nil
}

func (e *Evaluator) convertCollection(v *value.Value, ty cty.Type) *value.Value {
	elem := ty.ElementType()
	to := func(_ int, item *value.Value) *value.Value { return e.Convert(item, elem) }
	if v = firstInvalid(v.MapItems(to)); v.Kind == value.Opaque {
		return v
	}
	if elem.HasDynamicTypes() {
		common, ok := e.commonType(v)
		if !ok && v.Known() {
			return value.NewInvalid("all elements must have the same type")
		}
		if ok && common != cty.NilType {
			elem = common
			v = v.MapItems(to)
		}
	}
	elem = elem.WithoutOptionalAttributesDeep()
	switch {
	case ty.IsMapType():
		return v.Typed(cty.Map(elem))
	case ty.IsListType():
		return v.Typed(cty.List(elem))
	}
	return e.Set(v, elem)
}

// commonType unifies the types of a collection's items. It gives NilType if nothing tells.
func (e *Evaluator) commonType(v *value.Value) (cty.Type, bool) {
	var types []cty.Type
	for _, item := range v.Items {
		ty := item.TypeOf()
		if ty != cty.DynamicPseudoType && (len(types) == 0 || !ty.Equals(types[len(types)-1])) {
			types = append(types, ty)
		}
	}
	if len(types) == 0 {
		if v.Type.IsCollectionType() {
			return v.Type.ElementType(), true
		}
		return cty.NilType, true
	}
	ty := e.unified(types...)
	return ty, ty != cty.NilType
}

// Set returns a List as a set: sorted and without repeats if its items are
// known, and otherwise Unordered.
func (e *Evaluator) Set(list *value.Value, elem cty.Type) *value.Value {
	if len(list.Items) < 2 {
		return list.Typed(cty.Set(elem))
	}
	list, known := e.Known(list)
	byText := make(map[string]*value.Value, len(list.Items))
	var items []*value.Value
	for _, item := range list.Items {
		if text := item.String(); !value.Same(byText[text], item) {
			byText[text] = item
			items = append(items, item)
		}
	}
	out := value.NewList(items...).Typed(cty.Set(elem)).ShapedBy(list)
	if !known {
		if len(items) > 1 {
			return out.Disordered()
		}
		return out
	}
	e.Spend(2 * sorting(len(items)) * max(1, out.Size()/len(items)/32))
	e.copied(out)
	// cty decides the order; the items keep their origins.
	return value.FromCty(out.Cty()).MapItems(func(_ int, item *value.Value) *value.Value {
		if original := byText[item.String()]; original != nil {
			return original
		}
		return item
	}).ShapedBy(list)
}

// TypeConstraint reads a type. hcl evaluates its defaults under no limit, so one
// that computes anything is tried here first.
func TypeConstraint(x hclsyntax.Expression) (cty.Type, *typeexpr.Defaults, hcl.Diagnostics) {
	diags := hclsyntax.VisitAll(x, func(node hclsyntax.Node) hcl.Diagnostics {
		if call, ok := node.(*hclsyntax.FunctionCallExpr); ok && call.Name == "optional" && len(call.Args) == 2 {
			if _, err := constant(call.Args[1]); err != nil {
				return hcl.Diagnostics{{Severity: hcl.DiagError, Detail: limits.Fixed("a default", "100,000 steps and 1 MiB").Message}}
			}
		}
		return nil
	})
	if diags.HasErrors() {
		return cty.DynamicPseudoType, nil, diags
	}
	return typeexpr.TypeConstraintWithDefaults(x)
}

// ApplyDefaults fills in the optional() defaults of a type constraint.
func (e *Evaluator) ApplyDefaults(v *value.Value, d *typeexpr.Defaults, site *hcl.Range) *value.Value {
	if d == nil {
		return v
	}
	e.Spend(1 + len(d.DefaultValues))
	e.hold(nodeBytes * len(d.DefaultValues))
	if v.Kind == value.Lazy && d.Type.IsObjectType() {
		v = e.convertObject(v, d.Type)
	}
	if v.Kind == value.Map && d.Type.IsObjectType() {
		entries := v.Entries()
		for name, def := range d.DefaultValues {
			switch item := entries[name]; {
			case item == nil || item.Kind == value.Null:
				entries[name] = e.Enter(value.FromCty(def), site)
			case item.Pending() && !item.Is(value.NotNull):
				entries[name] = Unknown("an optional() default", item).Typed(item.Type)
			}
		}
		for name, child := range d.Children {
			if item := entries[name]; item != nil {
				entries[name] = e.ApplyDefaults(item, child, site)
			}
		}
		return value.NewMap(entries).ShapedBy(v)
	}
	if v.Kind != value.List && v.Kind != value.Map {
		return v
	}
	return v.MapItems(func(i int, item *value.Value) *value.Value {
		if d.Type.IsTupleType() {
			return e.ApplyDefaults(item, d.Children[fmt.Sprint(i)], site)
		}
		return e.ApplyDefaults(item, d.Children[""], site)
	}).Typed(cty.NilType)
}
