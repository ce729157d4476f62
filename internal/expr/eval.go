// Package expr evaluates HCL expressions over symbolic values. Where every
// operand is known it leaves the work to hcl and cty; an operation with no rule
// for what is not known gives an opaque value, never a guess.
package expr

import (
	"fmt"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Func is a function that a caller adds to the language.
type Func func(e *Evaluator, args []*value.Value) *value.Value

// Evaluator holds what all expressions of one root, or one shard, share. It is
// not safe for concurrent use. Past a limit, its methods panic with a
// *limits.Error, which limits.Recover turns into an error.
type Evaluator struct {
	Limits limits.Limits
	// Files serves the file functions. Without it they fail.
	Files funcs.Files
	Funcs map[string]Func
	// Source, if set, may replace each piece of text as it enters evaluation.
	Source func(text *value.Value) *value.Value
	// Sensitive, if set, is told of each value that is passed to sensitive().
	Sensitive func(v *value.Value, at hcl.Range)
	// LeastFields, if set, says into how many fields, at least, a separator splits
	// the text that a Ref will give. It returns 0 if nothing is known.
	LeastFields func(ref *value.Value, separator string) int
	// Loose evaluates only the branch that a conditional takes, and so does not
	// unify the types of the two.
	Loose bool
	// Folded gathers the variables of which the value was needed.
	Inlined map[string]bool

	budget
	muted     bool
	rendering int
	templates map[string]hclsyntax.Expression
	free      map[hclsyntax.Expression][]string
}

// New returns an evaluator with the given limits.
func New(l limits.Limits) *Evaluator {
	return &Evaluator{
		Limits: l, Inlined: map[string]bool{}, budget: budget{started: time.Now()},
		templates: map[string]hclsyntax.Expression{}, free: map[hclsyntax.Expression][]string{},
	}
}

// Eval evaluates an expression. A fault gives an Opaque value.
func (e *Evaluator) Eval(x hclsyntax.Expression, s *Scope) *value.Value {
	e.at = x
	held := e.Descend()
	v := e.shared(x, s)
	e.at = x
	e.Ascend(held, v)
	if v.Kind == value.Opaque && v.Note == nil {
		return v.Noted(&value.Note{Place: diag.Place{Pos: diag.PosOf(x.Range())}})
	}
	return v
}

// Constant returns the value of an expression that needs no names and little work, else null.
func Constant(x hclsyntax.Expression) *value.Value {
	if v, err := constant(x); err == nil && v.Known() {
		return v
	}
	return value.Nil
}

func constant(x hclsyntax.Expression) (v *value.Value, err error) {
	if t, ok := x.(*hclsyntax.TemplateExpr); ok && t.IsStringLiteral() {
		x = t.Parts[0]
	}
	if literal, ok := x.(*hclsyntax.LiteralValueExpr); ok {
		return value.FromCty(literal.Val), nil
	}
	defer limits.Recover(&err)
	l := limits.Default()
	l.EvalSteps, l.ValueBytes = 100_000, 1<<20
	return New(l).Eval(x, NewScope(value.NewInvalid)), nil
}

func (e *Evaluator) node(x hclsyntax.Expression, s *Scope) *value.Value {
	switch x := x.(type) {
	case *hclsyntax.LiteralValueExpr:
		return e.literal(x, false)
	case *hclsyntax.ParenthesesExpr:
		return e.Eval(x.Expression, s)
	case *hclsyntax.TemplateWrapExpr:
		return e.Eval(x.Wrapped, s)
	case *hclsyntax.TemplateExpr:
		return e.template(x, s)
	case *hclsyntax.TemplateJoinExpr:
		return e.join(value.Str(""), e.Eval(x.Tuple, s))
	case *hclsyntax.ScopeTraversalExpr:
		return e.traverse(s.lookup(x.Traversal.RootName()), x.Traversal[1:])
	case *hclsyntax.RelativeTraversalExpr:
		return e.traverse(e.Eval(x.Source, s), x.Traversal)
	case *hclsyntax.IndexExpr:
		return e.Index(e.Eval(x.Collection, s), e.Eval(x.Key, s))
	case *hclsyntax.TupleConsExpr:
		items := make([]*value.Value, len(x.Exprs))
		for i, item := range x.Exprs {
			items[i] = e.Eval(item, s)
		}
		return value.NewList(items...)
	case *hclsyntax.ObjectConsExpr:
		return e.object(x, s)
	case *hclsyntax.ObjectConsKeyExpr:
		if name := hcl.ExprAsKeyword(x.Wrapped); name != "" && !x.ForceNonLiteral {
			return value.Str(name)
		}
		return e.Eval(x.Wrapped, s)
	case *hclsyntax.ConditionalExpr:
		return e.conditional(x, s)
	case *hclsyntax.BinaryOpExpr:
		return e.binary(x, s)
	case *hclsyntax.UnaryOpExpr:
		return e.apply("the operator", x.Op.Impl, e.Eval(x.Val, s))
	case *hclsyntax.ForExpr:
		return e.forExpr(x, s)
	case *hclsyntax.SplatExpr:
		return e.splat(x, s)
	case *hclsyntax.AnonSymbolExpr:
		return s.lookup(splatItem)
	case *hclsyntax.FunctionCallExpr:
		return e.call(x, s)
	}
	return value.NewInvalid("the expression has a syntax error")
}

func (e *Evaluator) literal(x *hclsyntax.LiteralValueExpr, fragment bool) *value.Value {
	v := value.FromCty(x.Val)
	if v.Kind != value.String {
		return v
	}
	v.Origin = &value.Origin{Site: &x.SrcRange, Fragment: fragment}
	if e.Source != nil {
		return e.Source(v)
	}
	return v
}

// Enter marks all text in a known value as coming from site.
func (e *Evaluator) Enter(v *value.Value, site *hcl.Range) *value.Value {
	if v.Kind == value.List || v.Kind == value.Map {
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return e.Enter(item, site) })
	}
	if v.Kind != value.String {
		return v
	}
	if v = v.At(&value.Origin{Site: site}); e.Source != nil {
		return e.Source(v)
	}
	return v
}

func (e *Evaluator) template(x *hclsyntax.TemplateExpr, s *Scope) *value.Value {
	if x.IsStringLiteral() {
		return e.literal(x.Parts[0].(*hclsyntax.LiteralValueExpr), false)
	}
	parts := make([]*value.Value, len(x.Parts))
	for i, part := range x.Parts {
		if lit, ok := part.(*hclsyntax.LiteralValueExpr); ok {
			parts[i] = e.literal(lit, !fixed(x))
		} else {
			parts[i] = e.Eval(part, s)
		}
	}
	return e.Concat(parts...)
}

// fixed reports whether a template, such as a heredoc, interpolates nothing.
func fixed(x *hclsyntax.TemplateExpr) bool {
	for _, part := range x.Parts {
		if _, ok := part.(*hclsyntax.LiteralValueExpr); !ok {
			return false
		}
	}
	return true
}

// Concat joins values as a string template does.
func (e *Evaluator) Concat(parts ...*value.Value) *value.Value {
	texts := make([]*value.Value, len(parts))
	size := 0
	for i, p := range parts {
		if p.Kind == value.Param && p.Type == cty.Bool {
			p = e.Shape(p) // the services spell a boolean in different ways
		}
		switch {
		case p.Is(value.Invalid):
			return p
		case p.Kind == value.Null:
			return value.NewInvalid("a null value cannot be part of a string")
		case !p.MaybeScalar():
			return value.NewInvalid("a collection cannot be part of a string")
		}
		size += p.Size() - value.Nil.Size()
		e.CheckSize(size)
		texts[i] = p
	}
	e.Spend(len(parts)/4 + size/stepBytes)
	e.hold(size)
	return value.NewConcat(texts...)
}

func (e *Evaluator) object(x *hclsyntax.ObjectConsExpr, s *Scope) *value.Value {
	entries := make(map[string]*value.Value, len(x.Items))
	var keys []*value.Value
	var failed *value.Value
	for _, item := range x.Items {
		key, val := e.key(e.Eval(item.KeyExpr, s)), e.Eval(item.ValueExpr, s)
		if key.Kind == value.Opaque && failed == nil {
			failed = key
		}
		entries[key.Text] = val
		if len(key.Uses) > 0 {
			keys = append(keys, key)
		}
	}
	if failed != nil {
		return failed.DerivedFrom(value.NewMap(entries)).Typed(cty.Map(cty.DynamicPseudoType))
	}
	return value.NewMap(entries).ShapedBy(keys...)
}

// key returns a value as a known map key, or else an Opaque value.
func (e *Evaluator) key(v *value.Value) *value.Value {
	k, ok := e.Known(v)
	switch {
	case !ok:
		return Unknown("a map key", v)
	case !k.Scalar():
		return value.NewInvalid("a map key must be a string")
	}
	return k
}

// Known returns the value with nothing left unknown, folding in the defaults of
// its parameters. If that is not enough, it folds nothing and reports false.
func (e *Evaluator) Known(v *value.Value) (*value.Value, bool) {
	if e.walked(v); !v.Inlinable() { // the caller then walks it, to say why
		return v, false
	}
	return v.Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Kind == value.Param && !e.muted {
			e.Inlined[leaf.Text] = true
		}
		out := traced(leaf.Default(), []*value.Value{leaf})
		if leaf.Is(value.ReadBack) {
			return out.ReadFrom(leaf.Uses[0])
		}
		return out.ShapedBy(leaf)
	}), true
}

// traced records that all text in a known value was computed from others.
func traced(v *value.Value, from []*value.Value) *value.Value {
	if v.Kind == value.String {
		return v.At(&value.Origin{From: from})
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return traced(item, from) })
}

// Shape returns the value with its outermost shape known, if folding achieves that.
func (e *Evaluator) Shape(v *value.Value) *value.Value {
	if v.Pending() {
		v, _ = e.Known(v)
	}
	return v
}

// Memo runs f for a result that will be kept, and so must record what it folds
// even if it is first needed by a branch that is not taken.
func (e *Evaluator) Memo(f func() *value.Value) *value.Value {
	muted := e.muted
	e.muted = false
	held := e.held
	e.depth++ // what is memoised stands on a deep stack of its own
	v := f()
	e.depth--
	e.muted, e.kept, e.held = muted, e.kept+e.held-held, held
	return v
}

// Muted runs f for a result that reaches no template, and so folds nothing.
func (e *Evaluator) Muted(f func() *value.Value) *value.Value {
	muted := e.muted
	e.muted = true
	v := f()
	e.muted = muted
	return v
}

// Unknown returns the Opaque result of an operation that needed its operands known.
func Unknown(operation string, operands ...*value.Value) *value.Value {
	var blocker *value.Value
	for _, v := range operands {
		for leaf := range v.Leaves() {
			switch {
			case leaf.Is(value.Invalid):
				return leaf
			case !leaf.Inlinable() && (blocker == nil || leaf.Kind == value.Opaque && blocker.Kind != value.Opaque):
				blocker = leaf
			}
		}
	}
	if blocker == nil {
		return value.NewOpaque(operation+" depends on the order of values that are known only at deployment", operands...)
	}
	if blocker.Kind == value.Opaque {
		return value.NewOpaque(blocker.Text, operands...).Noted(blocker.Note)
	}
	return value.NewOpaque(fmt.Sprintf("%s needs %s", operation, describe(blocker)), operands...)
}

func describe(leaf *value.Value) string {
	switch {
	case leaf.Kind == value.Lazy:
		return "a whole resource, of which a template can read only single attributes"
	case leaf.Is(value.Secret):
		return "the value of the secret " + leaf.Text + ", which stays out of templates"
	case leaf.Kind == value.Param:
		return "the value of " + leaf.Text + ", which was not given (supply it with --var, --data or --plan)"
	case leaf.Kind == value.Pseudo:
		return "the " + leaf.Text + " of the deployment, which is not known yet (supply it with --data or --plan)"
	}
	return "the value of " + leaf.String() + ", which is known only after deployment"
}
