package rule

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/mapping/lang"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/yamldoc"
)

// Expression is HCL, with the lines of the rule's file. It is nil where a rule has none.
type Expression = hclsyntax.Expression

// The names that expressions can use, beside those of Let and the facts about the deployment.
const (
	SelfName        = graph.SelfName
	BlockName       = "block"
	ValueName       = "value"
	ImportedName    = "imported"
	EachName        = "each"
	LiveName        = "live"
	PropertiesName  = "properties"
	DefaultTagsName = graph.DefaultTagsName
	HelpersName     = "helpers"
	SecretName      = "used_as_secret"
	TextName        = "used_as_text"
	WantedName      = "wanted"
	KnownRegionName = "known_region"
	SurveyName      = "survey"
)

var fixedNames = []string{
	SelfName, BlockName, ValueName, EachName, LiveName, PropertiesName, DefaultTagsName, HelpersName, SecretName, SurveyName, ImportedName,
	value.Account, value.Region, value.Partition, value.DNSSuffix, value.StackToken, value.ShortToken,
	value.Zones, TextName, WantedName, KnownRegionName,
}

// LineOf returns the line on which an expression starts.
func LineOf(x Expression) int { return x.Range().Start.Line }

// EachCall visits every call of a function in an expression.
func EachCall(x Expression, visit func(*hclsyntax.FunctionCallExpr)) {
	_ = hclsyntax.VisitAll(x, func(node hclsyntax.Node) hcl.Diagnostics { // the visitor gives none
		if call, ok := node.(*hclsyntax.FunctionCallExpr); ok {
			visit(call)
		}
		return nil
	})
}

// namesIn lists the names that an expression, which may be nil, refers to.
func namesIn(x Expression) []string {
	if x == nil {
		return nil
	}
	var names []string
	for _, traversal := range x.Variables() {
		names = append(names, traversal.RootName())
	}
	return names
}

// Expressions lists all of the variant's expressions, by line.
func (v *Variant) Expressions() []Expression {
	all := v.appendExpressions(nil)
	all = append(all, v.When, v.ForEach, v.Identity)
	all = append(all, v.Helper.expressions()...)
	all = slices.AppendSeq(all, maps.Values(v.Lets))
	all = slices.AppendSeq(all, maps.Values(v.Beside))
	all = slices.AppendSeq(all, maps.Values(v.Identifiers))
	for _, attribute := range v.Attributes {
		all = append(all, attribute.Value, attribute.Detached, attribute.WarningWhen)
	}
	for _, extra := range v.Resources {
		all = extra.appendExpressions(all)
		all = append(all, extra.When, extra.ForEach)
		all = append(all, extra.Helper.expressions()...)
	}
	for _, fold := range v.Folds {
		all = fold.appendExpressions(all)
		all = append(all, fold.Into, fold.Identity, fold.When)
	}
	for _, check := range v.Checks {
		all = append(all, check.When)
	}
	all = slices.DeleteFunc(all, func(x Expression) bool { return x == nil })
	slices.SortFunc(all, func(a, b Expression) int { return LineOf(a) - LineOf(b) })
	return all
}

// appendExpressions adds those of a layout, at any depth. Some may be nil.
func (l *Layout) appendExpressions(all []Expression) []Expression {
	all = slices.AppendSeq(all, maps.Values(l.Set))
	for _, argument := range l.Arguments {
		all = append(all, argument.Value, argument.When, argument.Unless)
		if argument.Inner != nil {
			all = argument.Inner.appendExpressions(all)
		}
	}
	return all
}

// expressionReader parses the expressions of one rule.
type expressionReader struct {
	*reader
	// hints is told which attributes the rule asks of its peers.
	hints *graph.Hints
}

// one reads a key that holds an expression.
func (r expressionReader) one(into *Expression) field {
	return func(n yamldoc.Node) { *into = r.parse(n) }
}

// table reads a key that holds a map of expressions.
func (r expressionReader) table(into *map[string]Expression) field {
	return overlay(r.reader, into, func(_ string, n yamldoc.Node) Expression { return r.parse(n) })
}

func (r expressionReader) parse(n yamldoc.Node) Expression {
	// In brackets an expression may span lines. The line break ends a final comment.
	source := []byte("(" + r.textOf(n) + "\n)")
	if _, err := limits.Default().CheckConfig(source, r.file); err != nil {
		r.fail(n.Line(), "the expression nests too deep")
		return nil
	}
	x, faults := hclsyntax.ParseExpression(source, r.file, hcl.Pos{Line: n.Line(), Column: 1})
	if faults.HasErrors() {
		r.fail(n.Line(), "the expression does not parse: %s. %s", faults[0].Summary, faults[0].Detail)
		return nil
	}
	EachCall(x, func(call *hclsyntax.FunctionCallExpr) { r.checkCall(call, n.Line()) })
	return x
}

func (r expressionReader) checkCall(call *hclsyntax.FunctionCallExpr, line int) {
	function, own := lang.FindFunction(call.Name)
	switch {
	case !own && !expr.IsFunction(call.Name):
		r.fail(line, "there is no function %q%s", call.Name, diag.DidYouMean(call.Name, lang.FunctionNames()))
	case own && !call.ExpandFinal && !function.Takes(len(call.Args)):
		r.fail(line, "%s() cannot take %d arguments; see docs/rules.md", call.Name, len(call.Args))
	case call.Name == lang.PeerFunction && len(call.Args) > 0:
		r.notePeer(call.Args[len(call.Args)-1], line)
	case call.Name == lang.NeedsFunction:
		r.noteArguments(&r.hints.Needs, call, line)
	case call.Name == lang.NeededByFunction:
		r.noteArguments(&r.hints.NeededBy, call, line)
	}
}

// notePeer records an attribute that peer() reads. It must be known before the rule
// is applied, so that the shard can carry it.
func (r expressionReader) notePeer(attribute Expression, line int) {
	name := expr.Constant(attribute)
	if name.Kind != value.String {
		r.fail(line, "the second argument of peer() must be plain text")
		return
	}
	if !slices.Contains(r.hints.Peers, name.Text) {
		r.hints.Peers = append(r.hints.Peers, name.Text)
	}
}

// noteArguments is notePeer for a function whose arguments all name one.
func (r expressionReader) noteArguments(into *[]string, call *hclsyntax.FunctionCallExpr, line int) {
	for _, argument := range call.Args {
		name := expr.Constant(argument)
		if name.Kind != value.String {
			r.fail(line, "the arguments of %s() must be plain text", call.Name)
			return
		}
		*into = append(slices.Clip(*into), name.Text)
	}
}

// checkNames refuses a name that no expression of the variant can see.
func (r expressionReader) checkNames(v *Variant) {
	names := slices.AppendSeq(slices.Clone(fixedNames), maps.Keys(v.Lets))
	for _, x := range v.Expressions() {
		for _, traversal := range x.Variables() {
			name := traversal.RootName()
			if slices.Contains(names, name) {
				continue
			}
			r.fail(traversal.SourceRange().Start.Line,
				"%q is not a name here%s; arguments are self.NAME, and text needs quotes", name, diag.DidYouMean(name, names))
		}
	}
}
