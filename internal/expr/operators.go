package expr

import (
	"errors"
	"fmt"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"

	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Condition returns a value as a known bool, or else an Opaque value.
func (e *Evaluator) Condition(v *value.Value) *value.Value {
	k, ok := e.Known(v)
	switch {
	case !ok:
		return Unknown("a condition", v).Typed(cty.Bool)
	case k.Kind == value.Null:
		return value.NewInvalid("a condition is null")
	}
	return e.Convert(k, cty.Bool)
}

func (e *Evaluator) conditional(x *hclsyntax.ConditionalExpr, s *Scope) *value.Value {
	cond := e.Condition(e.Eval(x.Condition, s))
	switch {
	case cond.Is(value.Invalid) || cond.Kind == value.Opaque && e.Loose:
		return cond.Typed(cty.NilType)
	case cond.Kind == value.Opaque:
		a := e.Muted(func() *value.Value { return e.Eval(x.TrueResult, s) })
		b := e.Muted(func() *value.Value { return e.Eval(x.FalseResult, s) })
		ty := e.unified(a.TypeOf(), b.TypeOf())
		return cond.DerivedFrom(a, b).Typed(ty)
	}
	taken, other := x.TrueResult, x.FalseResult
	if !cond.Truth() {
		taken, other = other, taken
	}
	v := e.Eval(taken, s)
	// The branch not taken can only change the type, and text stays text.
	if !e.Loose && v.Type != cty.String && v.Kind != value.String && v.Kind != value.Lazy && v.Kind != value.Opaque {
		v = e.unify(v, e.Muted(func() *value.Value { return e.Eval(other, s) }))
	}
	return v.ShapedBy(cond)
}

// unify converts v to the type that it has in common with other, if there is one.
func (e *Evaluator) unify(v, other *value.Value) *value.Value {
	e.Spend((v.Size() + other.Size()) / stepBytes)
	mine, theirs := v.TypeOf(), other.TypeOf()
	if theirs == cty.DynamicPseudoType || mine.Equals(theirs) {
		return v
	}
	if v.Kind == value.Null && mine == cty.DynamicPseudoType {
		return v.Typed(theirs)
	}
	ty := e.unified(mine, theirs)
	if ty == cty.NilType {
		return v
	}
	if converted := e.Convert(v, ty); !converted.Is(value.Invalid) {
		return converted
	}
	return v
}

func (e *Evaluator) binary(x *hclsyntax.BinaryOpExpr, s *Scope) *value.Value {
	a := e.Eval(x.LHS, s)
	if x.Op == hclsyntax.OpLogicalAnd || x.Op == hclsyntax.OpLogicalOr {
		decides := func(v *value.Value) bool { return v.Kind == value.Bool && v.Truth() == (x.Op == hclsyntax.OpLogicalOr) }
		if a = e.Condition(a); decides(a) || a.Is(value.Invalid) {
			return a
		}
		b := e.Condition(e.Eval(x.RHS, s))
		if a.Kind == value.Opaque && !decides(b) {
			return a.DerivedFrom(b)
		}
		return b.ShapedBy(a)
	}
	b := e.Eval(x.RHS, s)
	switch x.Op {
	case hclsyntax.OpEqual:
		return e.Equal(a, b)
	case hclsyntax.OpNotEqual:
		return e.apply("the operator", hclsyntax.OpLogicalNot.Impl, e.Equal(a, b))
	}
	return e.apply("arithmetic or a comparison", x.Op.Impl, a, b)
}

// Equal compares two values as == does. The result is a known bool or Opaque.
func (e *Evaluator) Equal(a, b *value.Value) *value.Value {
	e.Spend(1)
	if equal, ok := decide(a, b); ok {
		return value.Boolean(equal).ShapedBy(a, b)
	}
	if equal, ok := decide(b, a); ok {
		return value.Boolean(equal).ShapedBy(a, b)
	}
	if e.Loose && a.Kind == b.Kind && a.Empty() && b.Empty() {
		return value.True
	}
	return e.apply("a comparison", hclsyntax.OpEqual.Impl, a, b)
}

// decide compares two values by what is known of a, without folding anything.
func decide(a, b *value.Value) (equal, decided bool) {
	switch {
	case a.Is(value.Invalid) || b.Is(value.Invalid):
		return false, false
	case b.Kind == value.Null:
		return a.Kind == value.Null, !a.Pending() || a.Is(value.NotNull)
	case a.Kind == value.String && b.Kind == value.String && a.Text == b.Text:
		return true, true
	case a.Pending() && a.Is(value.NotEmpty) && b.Empty():
		return false, true
	case a.Pending() && a.Is(value.NotNull) && a.TypeOf().IsPrimitiveType() && !b.Pending() && a.Type != b.TypeOf():
		return false, true
	case a.Pending() && a.TypeOf().IsPrimitiveType() && a.Type == b.TypeOf() && value.Same(a, b):
		return true, true
	case a.Kind == value.List || a.Kind == value.Map:
		sized := !a.Is(value.Unordered) && !b.Is(value.Unordered) || len(b.Items) == 0
		return false, !b.Pending() && b.Kind != value.Lazy && (a.Kind != b.Kind || sized && len(a.Items) != len(b.Items))
	}
	return false, false
}

// apply calls a cty function if its arguments are, or can be folded to be, known.
func (e *Evaluator) apply(what string, f function.Function, args ...*value.Value) *value.Value {
	all := e.Concrete(value.NewList(args...))
	known, ok := e.Known(all)
	held := e.held
	e.CheckSize(known.Size())
	e.copied(known)
	values, err := e.arguments(f, known.Items)
	e.held = held
	if !ok {
		out := Unknown(what, all.Items...)
		if err == nil {
			if ty, err := f.ReturnTypeForValues(values); err == nil {
				return out.Typed(ty)
			}
		}
		return out
	}
	var result cty.Value
	if err == nil {
		result, err = f.Call(values)
	}
	var crash function.PanicError
	var over *limits.Error
	switch {
	case errors.As(err, &over):
		panic(&limits.Error{Message: what + " at " + e.where() + ": " + over.Message})
	case errors.Is(err, funcs.ErrTooLarge):
		panic(limits.Fixed(what+" at "+e.where(), fmt.Sprintf("a function (%v)", err)))
	case errors.As(err, &crash):
		return value.NewInvalid(fmt.Sprintf("%s fails: %v", what, crash.Value))
	case err != nil:
		return value.NewInvalid(fmt.Sprintf("%s fails: %v", what, err))
	}
	out := value.FromCty(result)
	e.copied(out)
	return traced(out, known.Items).DerivedFrom(known.Items...)
}

// manyItems is the length from which cty's quadratic ways with a collection are avoided.
const manyItems = 64

// arguments converts values to the types of a function's parameters, as HCL does.
func (e *Evaluator) arguments(f function.Function, args []*value.Value) ([]cty.Value, error) {
	params, rest := f.Params(), f.VarParam()
	if len(args) < len(params) || rest == nil && len(args) > len(params) {
		return nil, fmt.Errorf("it is given %d arguments and takes %d", len(args), len(params))
	}
	values := make([]cty.Value, len(args))
	for i, arg := range args {
		param := rest
		if i < len(params) {
			param = &params[i]
		}
		if param.Type == cty.Number || len(arg.Items) > manyItems && param.Type.IsCollectionType() {
			if converted := e.Convert(arg, param.Type); converted.Known() {
				arg = converted
			} else if arg.Known() && converted.Kind == value.Opaque && !converted.Is(value.Invalid) {
				return nil, fmt.Errorf("%w: %s", funcs.ErrTooLarge, converted.Text)
			} else {
				e.Spend(len(arg.Items) * len(arg.Items) / 64)
			}
		}
		var err error
		if values[i], err = convert.Convert(arg.Cty(), param.Type); err != nil {
			return nil, fmt.Errorf("argument %d: %w", i+1, err)
		}
	}
	return values, nil
}
