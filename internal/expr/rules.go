package expr

import (
	"math"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// rules holds the functions that have an answer for some arguments that are not known:
// length([a.id, b.id]) is 2, whatever the ids are.
//
// To add one, write a Func and give it a line below. It is called with a number of arguments
// that is in range. It should use Shape on just those that it must look into, as that may
// inline a variable; pass Uses on with ShapedBy or DerivedFrom; and return nil unless its
// answer is right for every deployment. After nil, the call is treated as one with no rule:
// its arguments are inlined if that makes them known, and otherwise it cannot be translated.
var rules map[string]rule

// The rules call functions, and so refer to the table, which an initializer may not.
func init() {
	rules = map[string]rule{
		// Lists
		"chunklist":    {args: exactly(2), apply: chunklist},
		"coalesce":     {args: atLeast(1), apply: coalesce, role: selects, unifies: itsArguments},
		"coalescelist": {args: atLeast(1), apply: coalescelist, role: selects, unifies: itsArguments},
		"compact":      {args: exactly(1), apply: compact, role: rearranges},
		"concat":       {args: atLeast(1), apply: concat, role: rearranges},
		"contains":     {args: exactly(2), apply: contains},
		"element":      {args: exactly(2), apply: element, role: selects},
		"flatten":      {args: exactly(1), apply: flatten, role: rearranges},
		"length":       {args: exactly(1), apply: length, role: rearranges},
		"list":         {args: atLeast(0), apply: listOf},
		"one":          {args: exactly(1), apply: one, role: selects},
		"reverse":      {args: exactly(1), apply: reverse, role: rearranges},
		"slice":        {args: exactly(3), apply: slice, role: rearranges},

		// Sets and order
		"distinct":   {args: exactly(1), apply: distinct, takesLongLists: true},
		"setproduct": {args: atLeast(2), apply: setproduct},
		"setunion":   {args: atLeast(1), apply: setunion},
		"sort":       {args: exactly(1), apply: sorted},

		// Members
		"alltrue":         {args: exactly(1), apply: decidedBy(false)},
		"anytrue":         {args: exactly(1), apply: decidedBy(true)},
		"index":           {args: exactly(2), apply: indexOf},
		"matchkeys":       {args: exactly(3), apply: matchkeys},
		"setintersection": {args: atLeast(1), apply: setintersection},
		"setsubtract":     {args: exactly(2), apply: setsubtract},

		// Maps
		"map":    {args: atLeast(2), apply: mapOf},
		"keys":   {args: exactly(1), apply: keys, role: rearranges},
		"lookup": {args: between(2, 3), apply: lookup, role: selects},
		"merge":  {args: atLeast(0), apply: merge, role: rearranges},
		"values": {args: exactly(1), apply: values, role: rearranges},
		"zipmap": {args: exactly(2), apply: zipmap, role: rearranges},

		// Text
		"chomp":       {args: exactly(1), apply: chomp},
		"endswith":    {args: exactly(2), apply: back.has},
		"format":      {args: atLeast(1), apply: format},
		"formatlist":  {args: atLeast(1), apply: formatlist},
		"indent":      {args: exactly(2), apply: indent},
		"join":        {args: exactly(2), apply: join},
		"lower":       {args: exactly(1), apply: lower},
		"strcontains": {args: exactly(2), apply: strcontains},
		"regexall":    {args: exactly(2), apply: regexall},
		"replace":     {args: exactly(3), apply: replace},
		"split":       {args: exactly(2), apply: split},
		"startswith":  {args: exactly(2), apply: front.has},
		"trimprefix":  {args: exactly(2), apply: front.trimAffix},
		"trimspace":   {args: exactly(1), apply: trimspace},
		"trimsuffix":  {args: exactly(2), apply: back.trimAffix},

		// Networks and names
		"cidrsubnet":                        {args: exactly(3), apply: cidrsubnet},
		"cidrsubnets":                       {args: atLeast(2), apply: cidrsubnets},
		"provider::aws::arn_build":          {args: exactly(5), apply: arnBuild},
		"provider::aws::arn_parse":          {args: exactly(1), apply: arnParse},
		"provider::aws::trim_iam_role_path": {args: exactly(1), apply: trimRolePath},

		// Encodings
		"base64decode": {args: exactly(1), apply: base64decode},
		"base64encode": {args: exactly(1), apply: base64encode},
		"jsondecode":   {args: exactly(1), apply: jsondecode},
		"jsonencode":   {args: exactly(1), apply: jsonencode},
		"yamlencode":   {args: exactly(1), apply: yamlencode},

		// Conversions
		"tobool":   {args: exactly(1), apply: convertTo(cty.Bool)},
		"tolist":   {args: exactly(1), apply: convertTo(anyList), role: rearranges, unifies: itsElements},
		"tomap":    {args: exactly(1), apply: convertTo(anyMap), role: rearranges, unifies: itsElements},
		"tonumber": {args: exactly(1), apply: convertTo(cty.Number)},
		"toset":    {args: exactly(1), apply: convertTo(anySet), role: rearranges, unifies: itsElements},
		"tostring": {args: exactly(1), apply: convertTo(cty.String)},
	}
}

// The types of collections that rules take and give.
var (
	anyList  = cty.List(cty.DynamicPseudoType)
	anySet   = cty.Set(cty.DynamicPseudoType)
	anyMap   = cty.Map(cty.DynamicPseudoType)
	textList = cty.List(cty.String)
)

// A rule gives a function's result for arguments that are not all known.
type rule struct {
	args arity
	// apply returns nil if it has nothing to say.
	apply Func
	role  role
	// unifies, if set, returns the values for which the function finds one type.
	unifies func(args []*value.Value) []*value.Value
	// takesLongLists gives the rule a long list even if it is known, as cty would compare all pairs.
	takesLongLists bool
}

// role says what a function does with the values that it is given.
type role uint8

const (
	// computes is the role of most. Known arguments go to package funcs, and not to the rule.
	computes role = iota
	// rearranges moves or counts elements without changing them. The rule takes known
	// arguments too, so that each element keeps its own Origin and Uses.
	rearranges
	// selects is like rearranges, but returns a value that exists already, and so costs nothing.
	selects
)

// arity is how many arguments a function takes.
type arity struct{ least, most int }

func exactly(n int) arity           { return arity{n, n} }
func atLeast(n int) arity           { return arity{n, math.MaxInt} }
func between(least, most int) arity { return arity{least, most} }

func itsArguments(args []*value.Value) []*value.Value { return args }
func itsElements(args []*value.Value) []*value.Value  { return args[0].Items }

func convertTo(ty cty.Type) Func {
	return func(e *Evaluator, args []*value.Value) *value.Value { return e.Convert(args[0], ty) }
}

// callRule returns the answer of a function's rule, or nil if there is none.
func (e *Evaluator) callRule(name string, args []*value.Value) *value.Value {
	r, ok := rules[name]
	if !ok || len(args) < r.args.least || len(args) > r.args.most {
		return nil
	}
	all := value.NewList(args...)
	if all.Known() && !r.takesKnown(args, e.Loose) {
		return nil
	}
	e.CheckSize(all.Size() / 2)
	v := r.apply(e, args)
	if v != nil && r.role != selects {
		e.Spend(sortSteps(len(v.Keys))/2 + len(v.Items)/2)
		e.hold(len(v.Items) * slotBytes)
	}
	return v
}

// takesKnown reports whether the rule is used for these arguments, though they are all known.
func (r rule) takesKnown(args []*value.Value, loose bool) bool {
	switch {
	case r.takesLongLists && len(args[0].Items) > manyItems:
		return true
	case r.role == computes:
		return false
	case r.unifies == nil || loose:
		return true
	}
	// An untyped null beside collections changes how cty unifies types, so that case is left to it.
	unified := r.unifies(args)
	return !slices.ContainsFunc(unified, isUntypedNull) || !slices.ContainsFunc(unified, (*value.Value).IsCollection)
}

func isUntypedNull(v *value.Value) bool {
	return v.Kind == value.Null && v.TypeOf() == cty.DynamicPseudoType
}
