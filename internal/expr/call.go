package expr

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// A rule gives a function's result for arguments that are not all known, or nil
// if it has nothing to say.
type rule struct {
	minArgs, maxArgs int
	apply            Func
}

const many = 1 << 30

var rules map[string]rule

func init() {
	rules = map[string]rule{
		"base64decode": {1, 1, base64decode}, "base64encode": {1, 1, base64encode}, "chomp": {1, 1, trimmer("", "\r\n")},
		"chunklist": {2, 2, chunklist}, "coalesce": {1, many, coalesce}, "coalescelist": {1, many, coalescelist},
		"compact": {1, 1, compact}, "concat": {1, many, concat}, "contains": {2, 2, contains},
		"distinct": {1, 1, distinct}, "element": {2, 2, element}, "endswith": {2, 2, endswith},
		"flatten": {1, 1, flatten}, "format": {1, many, format}, "formatlist": {1, many, formatlist},
		"indent": {2, 2, indent}, "join": {2, 2, join}, "jsondecode": {1, 1, jsondecode},
		"jsonencode": {1, 1, jsonencode}, "keys": {1, 1, keys}, "length": {1, 1, length},
		"list": {0, many, list}, "lookup": {2, 3, lookup}, "merge": {0, many, merge}, "one": {1, 1, one},
		"regexall": {2, 2, regexall}, "replace": {3, 3, replace}, "reverse": {1, 1, reverse}, "setproduct": {2, many, setproduct},
		"setunion": {1, many, setunion}, "slice": {3, 3, slice}, "sort": {1, 1, sorted}, "split": {2, 2, split},
		"startswith": {2, 2, startswith}, "trimspace": {1, 1, trimmer(whitespace, whitespace)},
		"trimprefix": {2, 2, trimprefix}, "trimsuffix": {2, 2, trimsuffix},
		"values": {1, 1, values}, "yamlencode": {1, 1, yamlencode}, "zipmap": {2, 2, zipmap},
		"tobool": converter(cty.Bool), "tonumber": converter(cty.Number), "tostring": converter(cty.String),
		"tolist": converter(cty.List(cty.DynamicPseudoType)), "toset": converter(cty.Set(cty.DynamicPseudoType)),
		"tomap": converter(cty.Map(cty.DynamicPseudoType)),
	}
}

// rearranging lists the functions whose rules also serve known arguments. They
// move elements without changing them, so each keeps its own origin and edges.
var rearranging = map[string]bool{
	"coalesce": true, "coalescelist": true, "compact": true, "concat": true, "element": true, "flatten": true, "keys": true,
	"length": true, "lookup": true, "merge": true, "one": true, "reverse": true, "slice": true, "values": true, "zipmap": true,
	"tolist": true, "tomap": true, "toset": true,
}

// selecting lists the functions that return one of the values that they are given.
var selecting = map[string]bool{"coalesce": true, "coalescelist": true, "element": true, "lookup": true, "one": true}

// leftToCty reports whether a call needs no rule. An untyped null beside
// collections changes how cty unifies types, so that case is left to it too.
func (e *Evaluator) leftToCty(name string, args []*value.Value) bool {
	if !value.NewList(args...).Known() || name == "distinct" && len(args[0].Items) > manyItems {
		return false
	}
	unified := args
	if strings.HasPrefix(name, "to") {
		unified = args[0].Items
	} else if !strings.HasPrefix(name, "coalesce") {
		unified = nil
	}
	untypedNull := func(v *value.Value) bool { return v.Kind == value.Null && v.TypeOf() == cty.DynamicPseudoType }
	collection := func(v *value.Value) bool { return v.Kind == value.List || v.Kind == value.Map }
	return !rearranging[name] || !e.Loose && slices.ContainsFunc(unified, untypedNull) && slices.ContainsFunc(unified, collection)
}

func converter(ty cty.Type) rule {
	return rule{1, 1, func(e *Evaluator, args []*value.Value) *value.Value { return e.Convert(args[0], ty) }}
}

// IsFunction reports whether the language has a function of that name.
func IsFunction(name string) bool { return slices.Contains(funcs.Names(), name) }

func (e *Evaluator) call(x *hclsyntax.FunctionCallExpr, s *Scope) *value.Value {
	name := strings.TrimPrefix(x.Name, "core::")
	switch {
	case name == "try":
		return e.try(x, s)
	case name == "can" && len(x.Args) == 1:
		v := e.Eval(x.Args[0], s)
		e.walked(v)
		return can(v)
	case name == "convert" && len(x.Args) == 2:
		ty, defaults, diags := TypeConstraint(x.Args[1])
		if diags.HasErrors() {
			return value.NewInvalid("convert() fails: " + diags[0].Detail)
		}
		return e.Convert(e.ApplyDefaults(e.Eval(x.Args[0], s), defaults, &x.NameRange), ty)
	}
	args := make([]*value.Value, len(x.Args))
	for i, arg := range x.Args {
		if args[i] = e.Eval(arg, s); args[i].Is(value.Invalid) {
			return args[i]
		}
	}
	if x.ExpandFinal {
		last := e.Shape(args[len(args)-1])
		switch {
		case last.Pending() || last.Is(value.Unordered):
			return Unknown("expanding the arguments of "+name+"()", args...)
		case last.Kind != value.List:
			return value.NewInvalid("only a list can be expanded into arguments")
		}
		args = args[:len(args)-1]
		for _, item := range Elements(last) {
			args = append(args, item)
		}
	}
	return e.callAt(name, args, &x.NameRange)
}

// Call applies a function of the language.
func (e *Evaluator) Call(name string, args ...*value.Value) *value.Value {
	return e.callAt(name, args, &hcl.Range{})
}

func (e *Evaluator) callAt(name string, args []*value.Value, site *hcl.Range) *value.Value {
	if f := e.Funcs[name]; f != nil {
		return f(e, args)
	}
	if v := e.special(name, args, site); v != nil {
		return v
	}
	if r, ok := rules[name]; ok && len(args) >= r.minArgs && len(args) <= r.maxArgs && !e.leftToCty(name, args) {
		e.CheckSize(value.NewList(args...).Size() / 2)
		if v := r.apply(e, args); v != nil {
			if !selecting[name] {
				e.Spend(sorting(len(v.Keys))/2 + len(v.Items)/2)
				e.hold(len(v.Items) * 32)
			}
			return v
		}
	}
	f, ok := funcs.Within(e.Limits).Pure(name)
	source := name == "jsondecode" || name == "yamldecode" || name == "csvdecode"
	if !ok && e.Files != nil {
		f, ok = funcs.Within(e.Limits).File(name, e.Files)
		source = name == "file" || name == "filebase64"
	}
	switch {
	case funcs.Impure(name):
		return value.NewOpaque(name+"() gives another value on each run or machine", args...).Typed(cty.String).With(value.NotNull)
	case !ok && strings.HasPrefix(name, "provider::"):
		return value.NewOpaque(name+"() runs inside its provider", args...)
	case !ok:
		// Not Invalid: try() must not hide a function that only this program lacks.
		return value.NewOpaque(fmt.Sprintf("there is no function %q%s", name, diag.DidYouMean(name, funcs.Names())), args...)
	}
	e.Spend(e.dearSteps(name, args))
	v := e.apply(name+"()", f, args...)
	if v.Is(value.Invalid) && strings.Contains(v.Text, Unreadable) {
		return value.NewOpaque(v.Text, args...).Typed(cty.String)
	}
	if source && v.Known() {
		return e.Enter(v, site)
	}
	return v
}

// Unreadable is part of the error text of a file that Terraform might read but
// this program may not. Unlike a missing file, try() does not pass over it.
const Unreadable = "is out of reach"

// special applies the functions that need more than their arguments' values.
func (e *Evaluator) special(name string, args []*value.Value, site *hcl.Range) *value.Value {
	switch {
	case name == "templatefile" && len(args) == 2:
		return e.Render(e.readTemplate(args[0], site), args[0], args[1])
	case name == "templatestring" && len(args) == 2:
		return e.Render(args[0], value.Str(site.Filename), args[1])
	case len(args) != 1:
		return nil
	case name == "sensitive":
		if e.Sensitive != nil {
			e.Sensitive(args[0], *site)
		}
		return args[0]
	case name == "nonsensitive": // a secret stays one
		return args[0]
	case name == "issensitive" && (args[0].Known() || args[0].Is(value.Secret)):
		return value.Boolean(args[0].Is(value.Secret))
	case name == "issensitive" || name == "ephemeralasnull" && !args[0].Known():
		return Unknown(name+"()", args...)
	case name == "ephemeralasnull":
		return args[0]
	}
	return nil
}

// readTemplate reads a file whose literals, not whose whole text, are traced as secrets.
func (e *Evaluator) readTemplate(path *value.Value, site *hcl.Range) *value.Value {
	source := e.Source
	e.Source = nil
	text := e.callAt("file", []*value.Value{path}, site)
	e.Source = source
	return text
}

// Render evaluates text as a template that sees only vars. name is for messages.
func (e *Evaluator) Render(text, name, vars *value.Value) *value.Value {
	text, ok := e.Known(text)
	vars = e.Expand(vars)
	switch {
	case !ok || vars.Pending():
		return Unknown("a template", text, vars).Typed(cty.String)
	case text.Kind != value.String || vars.Kind != value.Map:
		return value.NewInvalid("a template needs text and a map of variables")
	}
	e.Spend(len(text.Text) / stepBytes)
	file := name.Defaults().Text
	if located, ok := e.Files.(interface{ Locate(string) string }); ok {
		file = located.Locate(file)
	}
	x, ok := e.templates[file+"\x00"+text.Text]
	if !ok {
		tokens, err := e.Limits.CheckTemplate([]byte(text.Text), file)
		if err != nil {
			panic(err)
		}
		e.Spend(tokens * ctySteps)
		e.Keep(tokens*nodeBytes + 2*len(text.Text))
		var diags hcl.Diagnostics
		if x, diags = hclsyntax.ParseTemplate([]byte(text.Text), file, hcl.InitialPos); diags.HasErrors() {
			return value.NewInvalid(fmt.Sprintf("the template at %s does not parse: %s", diag.PosOf(*diags[0].Subject), diags[0].Summary))
		}
		e.templates[file+"\x00"+text.Text] = x
	}
	if e.rendering++; e.rendering > maxRendering {
		panic(limits.Fixed("the template "+file+", which may include itself in a cycle,", fmt.Sprintf("%d templates within templates", maxRendering)))
	}
	defer func() { e.rendering-- }()
	return e.Eval(x, NewScope(func(name string) *value.Value {
		if v := vars.Get(name); v != nil {
			return v
		}
		return value.NewInvalid(fmt.Sprintf("the template uses %q, which is not among its variables%s", name, diag.DidYouMean(name, vars.Keys)))
	})).ShapedBy(text, vars)
}

// maxRendering is how deep OpenTofu lets templates include templates.
const maxRendering = 1024

func (e *Evaluator) try(x *hclsyntax.FunctionCallExpr, s *Scope) *value.Value {
	last := value.NewInvalid("try() needs an argument")
	for i, arg := range x.Args {
		v := e.Eval(arg, s)
		e.walked(v)
		if failed := failure(v); failed != nil {
			last = failed
			continue
		}
		if i < len(x.Args)-1 && mayFail(v) {
			return Unknown("try()", v).Typed(v.TypeOf())
		}
		return v
	}
	return last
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
	if v.Kind == value.Call && v.Text == value.OpSelect {
		return v.Items[0].Text != "0" || v.Items[1].Text != value.OpSplit
	}
	for _, item := range v.Items {
		if !item.Known() && mayFail(item) {
			return true
		}
	}
	return false
}

func can(v *value.Value) *value.Value {
	if failure(v) != nil {
		return value.False
	}
	risky := mayFail(v)
	for leaf := range v.Leaves() {
		deep := leaf.Kind == value.Ref && len(leaf.Keys) > 1 || leaf.Kind == value.Param && !leaf.Inlinable() && strings.Count(leaf.Text, ".")+strings.Count(leaf.Text, "[") > 1
		if leaf.Kind == value.Opaque || deep || risky {
			return Unknown("can()", v).Typed(cty.Bool)
		}
	}
	return value.True.DerivedFrom(v)
}
