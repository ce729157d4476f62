// Package expr evaluates HCL expressions over symbolic values. Where every
// operand is known it leaves the work to hcl and cty; an operation with no rule
// for what is not known gives an opaque value, never a guess.
//
// # Inlining
//
// A variable is a parameter everywhere or nowhere. "${var.env}-logs" can stay as it is
// in a template. upper(var.env) cannot, so it takes the variable's default, and the
// variable is recorded in Evaluator.Inlined. The linker then writes that value into
// every use and makes no parameter. So an operation should ask for no more than it needs:
//
//	operand       Shape      Known      Expand           Concrete
//	var.env       "prod"     "prod"     "prod"           as it is
//	[var.env]     as it is   ["prod"]   as it is         as it is
//	aws_vpc.a.id  as it is   fails      as it is         as it is
//	module.net    as it is   fails      {its outputs}    {its outputs}
//	[module.net]  as it is   fails      as it is         [{its outputs}]
//
// Shape is for looking one level into a value, and Known for computing with all of it.
// Expand is Shape that also opens a Lazy object. Concrete opens those at every depth,
// and inlines nothing.
//
// # Faults
//
// No method returns an error. What Terraform itself would refuse is an Invalid value,
// and what only a template cannot say is an Opaque one (see Unknown). Both travel as
// values, and are reported if they reach a template. Only a limit stops evaluation (see Budget).
//
// # Functions
//
// Package funcs computes the functions for known arguments. The table in rules.go lists
// those that also have an answer for some arguments that are not known, and says how to add one.
package expr
