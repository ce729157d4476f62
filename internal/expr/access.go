package expr

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

func (e *Evaluator) traverse(v *value.Value, steps hcl.Traversal) *value.Value {
	for _, step := range steps {
		switch step := step.(type) {
		case hcl.TraverseAttr:
			v = e.Attr(v, step.Name)
		case hcl.TraverseIndex:
			v = e.Index(v, value.FromCty(step.Key))
		}
	}
	return v
}

// Attr reads an attribute or a map's entry.
func (e *Evaluator) Attr(v *value.Value, name string) *value.Value {
	switch v = e.Shape(v); v.Kind {
	case value.Lazy:
		return v.Object.Attr(name).ShapedBy(v)
	case value.Map:
		if item := v.Get(name); item != nil {
			return item.ShapedBy(v)
		}
		near := v.Keys[:min(len(v.Keys), manyItems)] // try() may miss a key of a large map for each instance
		return value.NewInvalid(fmt.Sprintf("there is no attribute or key %q%s", name, diag.DidYouMean(name, near)))
	case value.Null:
		return value.NewInvalid(fmt.Sprintf("the attribute %q is read from a null value", name))
	}
	if len(v.Items) > 0 && v.Items[0].Kind == value.Lazy && v.Kind == value.List {
		return value.NewInvalid(fmt.Sprintf("the attribute %q is read from a list of instances, as only Terraform 0.11 allowed; use an index, [*] or length()", name))
	}
	if !v.Pending() {
		return value.NewInvalid(fmt.Sprintf("the attribute %q is read from a value that is not an object", name))
	}
	return Step(v, name)
}

// Index reads an element or entry.
func (e *Evaluator) Index(v, key *value.Value) *value.Value {
	k, ok := e.Known(key)
	switch v = e.Shape(v); {
	case v.Is(value.Invalid):
		return v
	case !ok:
		return Unknown("an index", key).DerivedFrom(v)
	case !k.Scalar():
		return value.NewInvalid("an index must be a number or a string")
	case v.IsSet() && !v.Known(): // or a list that was made from one, so Terraform may succeed
		return Unknown("an index into a set", v)
	case v.IsSet():
		return value.NewInvalid("a set has no indexes")
	case v.Kind != value.List:
		return e.Attr(v, k.Text).ShapedBy(k)
	}
	i, whole := k.AsInt()
	switch {
	case !whole || i < 0 || i >= len(v.Items):
		return value.NewInvalid(fmt.Sprintf("the index %s is not in a list of %d", k, len(v.Items)))
	case v.Is(value.Unordered):
		return Unknown("an index into a set", v)
	}
	return v.Items[i].ShapedBy(v, k)
}

// Step goes one attribute, key or index into a value whose shape is not known.
// The step "*" starts a splat.
func Step(v *value.Value, step string) *value.Value {
	index, err := strconv.Atoi(step)
	indexed := err == nil && index >= 0
	ty, ok := stepType(v.TypeOf(), step, indexed)
	if !ok && v.Kind != value.Opaque {
		return value.NewInvalid(fmt.Sprintf("%s has no attribute or element %q", v, step))
	}
	var out *value.Value
	switch {
	case v.Kind == value.Opaque:
		return v.Without(value.NotNull | value.NotEmpty).Typed(ty)
	case v.Kind == value.Ref:
		path := append(slices.Clip(v.Keys), step)
		if star := slices.Index(v.Keys, "*"); star >= 0 && indexed {
			path = slices.Clone(v.Keys)
			path[star] = step
		}
		out = value.NewRef(v.Instance(), path, ty)
	case v.Kind == value.Param && indexed && strings.Contains(v.Text, "[*]"):
		out = value.NewParam(strings.Replace(v.Text, "[*]", "["+step+"]", 1), ty, nil)
	case v.Kind == value.Param && (!indexed || !wholeList(v)):
		out = value.NewParam(addr.JoinPath(v.Text, step), ty, nil)
	case indexed:
		return value.NewCall(value.OpSelect, value.Int(index), v)
	default:
		return Unknown("reading "+strconv.Quote(step), v)
	}
	if v.Prefix() != "" {
		out = out.Starting(v.Prefix()).With(value.NotEmpty)
	}
	identifier := step == "id" || step == "arn" || indexed && strings.HasSuffix(v.Text, ".ids")
	if identifier && out.Kind == value.Param && !strings.HasPrefix(v.Text, "var.") {
		out = out.With(value.NotEmpty)
	}
	return out.With(v.Flags & value.Secret).ShapedBy(v).Noted(v.Note)
}

// wholeList reports whether a parameter is a list variable, which stays one
// parameter. Of a data source, only the elements that are used are asked for.
func wholeList(v *value.Value) bool {
	return strings.HasPrefix(v.Text, "var.") && v.Type.IsListType() && v.Type.ElementType().IsPrimitiveType()
}

func stepType(ty cty.Type, step string, indexed bool) (cty.Type, bool) {
	switch {
	case ty.IsObjectType():
		if !ty.HasAttribute(step) {
			return cty.DynamicPseudoType, false
		}
		return ty.AttributeType(step), true
	case ty.IsMapType():
		return ty.ElementType(), true
	case ty.IsListType() || ty.IsSetType():
		return ty.ElementType(), indexed || step == "*"
	}
	return cty.DynamicPseudoType, !ty.IsPrimitiveType()
}

// Expand returns a Lazy value as a Map if it can be used whole, and any other
// value with its shape known if it can be.
func (e *Evaluator) Expand(v *value.Value) *value.Value {
	if v.Kind != value.Lazy {
		return e.Shape(v)
	}
	names, ok := v.Object.Names()
	if !ok {
		return Unknown("this operation", v)
	}
	items := make([]*value.Value, len(names))
	for i, name := range names {
		items[i] = v.Object.Attr(name)
	}
	return value.SortedMap(names, items).ShapedBy(v)
}

// Concrete returns the value with every Lazy in it expanded, or made Opaque.
func (e *Evaluator) Concrete(v *value.Value) *value.Value {
	return e.concrete(v, nil)
}

func (e *Evaluator) concrete(v *value.Value, within []value.Object) *value.Value {
	e.walked(v)
	size := v.Size()
	return v.Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Kind != value.Lazy {
			return leaf
		}
		if slices.Contains(within, leaf.Object) {
			return value.NewOpaque(fmt.Sprintf("there is a cycle: %v holds itself", leaf.Object)).Noted(&value.Note{Code: diag.Cycle})
		}
		if len(within) > e.Limits.Nesting {
			e.exceeded(limits.Nesting, e.Limits.Nesting)
		}
		held := e.Descend()
		whole := e.concrete(e.Expand(leaf), append(within, leaf.Object))
		e.Spend(len(whole.Items))
		e.Ascend(held, whole)
		size += whole.Size()
		e.CheckSize(size)
		return whole
	})
}
