package expr

import (
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// try returns the first of the choices on which Terraform would not fail. It does not
// pass over one that is merely untranslatable, as Terraform would have taken that one.
func (e *Evaluator) try(choices []hclsyntax.Expression, s *Scope) *value.Value {
	var fault *value.Value
	for i, choice := range choices {
		v := e.Eval(choice, s)
		e.walked(v)
		fault = failure(v)
		if fault != nil {
			continue
		}
		if i < len(choices)-1 && mayFail(v) {
			return e.unknown("try()", v).Typed(v.TypeOf())
		}
		return v
	}
	if fault == nil {
		return value.NewInvalid("try() needs an argument")
	}
	return fault
}

// can tells whether Terraform would evaluate an expression without a fault, if that is known.
func (e *Evaluator) can(x hclsyntax.Expression, s *Scope) *value.Value {
	v := e.Eval(x, s)
	e.walked(v)
	if failure(v) != nil {
		return value.False
	}
	risky := mayFail(v)
	for leaf := range v.Leaves() {
		if risky || leaf.Kind == value.Opaque || mayBeAbsent(leaf) {
			return e.unknown("can()", v).Typed(cty.Bool)
		}
	}
	return value.True.DerivedFrom(v)
}

// failure returns what makes Terraform fail on a value, or nil.
func failure(v *value.Value) *value.Value {
	for leaf := range v.Leaves() {
		if leaf.Is(value.Invalid) {
			return leaf
		}
	}
	return nil
}

// mayFail reports whether only deployment tells if the value can be computed. A
// reference is safe: a template either has the attribute or reports that it has not.
func mayFail(v *value.Value) bool {
	if mayFailDeferred(v) {
		return true
	}
	if v.IsCall(value.OpSelect) && !isSubnet(v) {
		firstOfSplit := v.Items[0].Text == "0" && v.Operand().Text == value.OpSplit // a split gives at least one field
		return !firstOfSplit || mayFail(v.Operand())
	}
	for _, item := range v.Items {
		if !item.Known() && mayFail(item) {
			return true
		}
	}
	return false
}

// mayBeAbsent reports whether a leaf reaches into something that is not known, which
// may lack that part. var.tags and aws_vpc.a.tags exist; var.tags.team may not.
func mayBeAbsent(leaf *value.Value) bool {
	switch leaf.Kind {
	case value.Ref:
		return len(leaf.Keys) > 1
	case value.Param:
		steps := strings.Count(leaf.Text, ".") + strings.Count(leaf.Text, "[")
		return !leaf.Inlinable() && steps > 1
	}
	return false
}
