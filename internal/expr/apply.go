package expr

import (
	"errors"
	"fmt"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"

	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

// apply calls a cty function if its arguments are known, or can be by inlining.
// Otherwise the result is Opaque. what names the operation in messages.
func (e *Evaluator) apply(what string, f function.Function, args ...*value.Value) *value.Value {
	return e.applyFor(what, f, args, nil)
}

// applyFor is apply for arguments that stand in for larger ones, which are known and give the
// same result. That result is computed from those. larger is nil if the arguments are the real ones.
func (e *Evaluator) applyFor(what string, f function.Function, args, larger []*value.Value) *value.Value {
	what = e.operation(what)
	all, known := e.Known(e.Concrete(value.NewList(args...)))

	held := e.held
	e.CheckSize(all.Size())
	e.copied(all)
	from := all.Items
	if larger != nil {
		from = larger
	}
	if answer := directly[f]; answer != nil && known {
		if result := answer(all.Items); result != nil {
			e.held = held
			e.copied(result)
			return result.DerivedFrom(from...)
		}
	}
	ctyArgs, err := e.ctyArguments(f, all.Items)
	e.held = held // cty's copy does not outlive the call

	if !known {
		unknown := Unknown(what, all.Items...)
		if err != nil {
			return unknown
		}
		return withReturnType(unknown, f, ctyArgs)
	}
	if err != nil {
		return e.failedCall(what, err)
	}
	ctyResult, err := f.Call(ctyArgs)
	if errors.Is(err, ErrUnreadable) {
		return value.NewOpaque(fmt.Sprintf("%s fails: %v", what, err), args...).Typed(cty.String)
	}
	if err != nil {
		return e.failedCall(what, err)
	}
	result := value.FromCty(ctyResult)
	e.copied(result)
	return traced(result, from).DerivedFrom(from...)
}

// withReturnType gives a value the type that a call would return, if cty can tell it.
func withReturnType(v *value.Value, f function.Function, args []cty.Value) *value.Value {
	ty, err := f.ReturnTypeForValues(args)
	if err != nil {
		return v
	}
	return v.Typed(ty)
}

// failedCall returns the Invalid value for a function's error. A limit is no fault
// that try() may pass over, so for one it panics.
func (e *Evaluator) failedCall(what string, err error) *value.Value {
	if over, ok := errors.AsType[*limits.Error](err); ok {
		panic(&limits.Error{Message: what + " at " + e.where() + ": " + over.Message})
	}
	if errors.Is(err, funcs.ErrTooLarge) {
		panic(limits.Fixed(what+" at "+e.where(), fmt.Sprintf("a function (%v)", err)))
	}
	if crash, ok := errors.AsType[function.PanicError](err); ok { // its own text holds a stack trace
		return value.NewInvalid(fmt.Sprintf("%s fails: %v", what, crash.Value))
	}
	return value.NewInvalid(fmt.Sprintf("%s fails: %v", what, err))
}

// ctyArguments converts values to the types of a function's parameters, as HCL does.
func (e *Evaluator) ctyArguments(f function.Function, args []*value.Value) ([]cty.Value, error) {
	params := f.Params()
	rest := f.VarParam()
	tooMany := rest == nil && len(args) > len(params)
	if len(args) < len(params) || tooMany {
		return nil, fmt.Errorf("it is given %d arguments and takes %d", len(args), len(params))
	}
	ctyArgs := make([]cty.Value, len(args))
	for i, arg := range args {
		param := rest
		if i < len(params) {
			param = &params[i]
		}
		prepared, err := e.convertAhead(arg, param.Type)
		if err != nil {
			return nil, err
		}
		ctyArgs[i], err = convert.Convert(prepared.Cty(), param.Type)
		if err != nil {
			return nil, fmt.Errorf("argument %d: %w", i+1, err)
		}
	}
	return ctyArgs, nil
}

// convertAhead makes those conversions for which cty may take quadratic time: to a
// number, and of a long collection. If one fails, cty is left to say why.
func (e *Evaluator) convertAhead(arg *value.Value, ty cty.Type) (*value.Value, error) {
	longCollection := len(arg.Items) > manyItems && ty.IsCollectionType()
	if ty != cty.Number && !longCollection {
		return arg, nil
	}
	converted := e.Convert(arg, ty)
	if converted.Known() {
		return converted, nil
	}
	overLimit := arg.Known() && converted.Kind == value.Opaque && !converted.Is(value.Invalid)
	if overLimit {
		return nil, fmt.Errorf("%w: %s", funcs.ErrTooLarge, converted.Text)
	}
	e.Spend(len(arg.Items) * len(arg.Items) / pairsPerStep)
	return arg, nil
}
