package expr

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

// What a constant may cost, and how a message says that.
const (
	constantSteps  = 100_000
	constantBytes  = 1 << 20
	constantLimits = "100,000 steps and 1 MiB"
)

// Constant returns the value of an expression that needs no names and little work, else null.
func Constant(x hclsyntax.Expression) *value.Value {
	v, err := constant(x)
	if err != nil || !v.Known() {
		return value.Nil
	}
	return v
}

// constant evaluates an expression with no names in scope. The error is for one that costs too much.
func constant(x hclsyntax.Expression) (v *value.Value, err error) {
	if template, ok := x.(*hclsyntax.TemplateExpr); ok && template.IsStringLiteral() {
		x = template.Parts[0]
	}
	if literal, ok := x.(*hclsyntax.LiteralValueExpr); ok {
		return value.FromCty(literal.Val), nil
	}
	defer limits.Recover(&err)
	small := limits.Default()
	small.EvalSteps = constantSteps
	small.ValueBytes = constantBytes
	return New(small).Eval(x, NewScope(value.NewInvalid)), nil
}
