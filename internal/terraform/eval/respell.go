package eval

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// hintPath spells a path as hints do: with dots, and without indexes.
func hintPath(path []string) string {
	isIndex := func(step string) bool { return strings.Trim(step, "0123456789") == "" }
	return strings.Join(slices.DeleteFunc(slices.Clone(path), isIndex), ".")
}

// zeroIsReplaced reports whether an argument is a zero that the provider takes for
// null, and reads back as the cloud has it. One that the cloud never fills in stays zero.
func (in *instance) zeroIsReplaced(v *value.Value, node *schema.Node, path []string) bool {
	facts := in.facts
	if facts.ZeroIsUnset == nil || !slices.Contains(facts.ZeroIsUnset, hintPath(path)) || !graph.IsZero(v) {
		return false
	}
	return node == nil || node.Computed || slices.Contains(facts.Readable, path[0])
}

// respelled returns a configured value as the provider spells it when it is read back.
func (in *instance) respelled(v *value.Value, node *schema.Node, path []string) *value.Value {
	if in.facts.Respelled == nil {
		return v
	}
	x := in.facts.Respelled[hintPath(path)]
	if x == nil || v.Empty() || v.Find(value.Opaque) != nil {
		return v
	}
	e := in.module.evaluator
	if v.Inlinable() {
		usual := v.Defaults()
		if value.Same(usual, respell(e, x, usual)) {
			return v // so a variable stays a parameter
		}
	}
	// A try that fails must inline nothing.
	tried := e.Muted(func() *value.Value { return respell(e, x, v) })
	if tried.Find(value.Opaque) == nil {
		read := respell(e, x, v)
		in.noteRespelling(v.Defaults(), read.Defaults())
		return read
	}
	if slices.Contains(in.facts.Readable, path[0]) {
		return value.NewRef(in.address, path, node.Type()).With(v.Flags & (value.NotNull | value.NotEmpty))
	}
	soFar := graph.Resource{Address: in.address, Pos: in.Pos(), Places: in.places}
	in.module.say(diag.Warning, diag.StackDiffers, soFar.At(addr.JoinPath(path[0], path[1:]...)),
		"the provider may respell this value when it is read back, which a template cannot do, so its readers get it as it is written; "+
			"write it as the provider spells it")
	return v
}

// noteRespelling tells the graph which texts of a value were changed, for the comparison with a plan.
func (in *instance) noteRespelling(written, read *value.Value) {
	g := in.module.graph
	if written.Kind == value.String && read.Kind == value.String && written.Text != read.Text && written.Text != "" {
		g.Respellings = append(g.Respellings, graph.Respelling{Written: written.Text, Read: read.Text})
	}
	if len(written.Items) == len(read.Items) {
		for i, item := range written.Items {
			in.noteRespelling(item, read.Items[i])
		}
	}
}

// respell evaluates a rule's expression over a value.
func respell(e *expr.Evaluator, x hclsyntax.Expression, v *value.Value) *value.Value {
	noNames := expr.NewScope(func(string) *value.Value { return value.Nil })
	return evalLoosely(e, x, noNames.Bind(graph.RespelledName, v))
}

// evalLoosely evaluates a rule's expression as loosely as a rule's others are.
func evalLoosely(e *expr.Evaluator, x hclsyntax.Expression, scope *expr.Scope) *value.Value {
	wasLoose := e.Loose
	e.Loose = true
	defer func() { e.Loose = wasLoose }()
	return e.Eval(x, scope)
}
