package config

import (
	"bytes"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/textfile"
)

func header(blockType string, labels int) hcl.BlockHeaderSchema {
	return hcl.BlockHeaderSchema{Type: blockType, LabelNames: slices.Repeat([]string{"name"}, labels)}
}

var jsonResourceBlocks = []hcl.BlockHeaderSchema{
	header("dynamic", 1), header("lifecycle", 0), header("provisioner", 1), header("connection", 0),
}

// jsonBlocks gives, for each type of block, the nested blocks that JSON syntax
// can tell without a provider's schema. The others are read as attributes, and
// take their shape from the schema later.
var jsonBlocks = map[string][]hcl.BlockHeaderSchema{
	configFile: {
		header(ResourceBlock, 2), header(DataBlock, 2), header(EphemeralBlock, 2), header("action", 2),
		header(VariableBlock, 1), header(OutputBlock, 1), header(CallBlock, 1), header(ProviderBlock, 1), header("check", 1),
		header("locals", 0), header("terraform", 0), header("import", 0), header("moved", 0), header("removed", 0),
	},
	ResourceBlock: jsonResourceBlocks,
	DataBlock:     jsonResourceBlocks,
	ProviderBlock: {header("dynamic", 1)},
	VariableBlock: {header("validation", 0)},
	"dynamic":     {header("content", 0)},
	"content":     {header("dynamic", 1)},
	"terraform":   {header("required_providers", 0), header("cloud", 0), header("backend", 1)},
	"cloud":       {header("workspaces", 0)},
	"backend":     {header("workspaces", 0)},
	"lifecycle":   {header("precondition", 0), header("postcondition", 0), header("action_trigger", 0)},
}

// parseJSON reads a file of JSON syntax, whose kind is configFile or valuesFile.
func parseJSON(src []byte, file, kind string, l limits.Limits) (*hclsyntax.Body, error) {
	if err := textfile.Check(src); err != nil {
		return nil, failure(diag.Syntax, diag.Pos{File: file}, "%s: %v", file, err)
	}
	if err := l.CheckJSON(src, file); err != nil {
		return nil, err
	}
	if jsonTokens(src) > l.Tokens {
		return nil, limits.Exceeded(limits.Tokens, l.Tokens, file)
	}
	parsed, diags := hcljson.Parse(src, file)
	if diags.HasErrors() {
		return nil, syntaxFailure(diags, file)
	}
	r := &jsonReader{limits: l}
	body := r.body(parsed.Body, kind)
	if r.diags.HasErrors() {
		return nil, syntaxFailure(r.diags, file)
	}
	return body, nil
}

// jsonTokens is about how many tokens of native syntax would take the same memory.
func jsonTokens(src []byte) int {
	// Each of these marks starts a value or an interpolation.
	const marks = ",:[{$%"
	const tokensPerMark = 4
	tokens := 0
	for _, mark := range []byte(marks) {
		tokens += tokensPerMark * bytes.Count(src, []byte{mark})
	}
	return tokens
}

// jsonReader rewrites JSON syntax as native syntax, so that one evaluator serves both.
type jsonReader struct {
	limits limits.Limits
	diags  hcl.Diagnostics
}

// body rewrites a file or a block. kind is that of the file, or the block's type.
func (r *jsonReader) body(from hcl.Body, kind string) *hclsyntax.Body {
	content, rest, diags := from.PartialContent(&hcl.BodySchema{Blocks: jsonBlocks[kind]})
	r.diags = append(r.diags, diags...)
	body := &hclsyntax.Body{Attributes: hclsyntax.Attributes{}}
	for _, b := range content.Blocks {
		body.Blocks = append(body.Blocks, &hclsyntax.Block{
			Type:      b.Type,
			Labels:    b.Labels,
			Body:      r.body(b.Body, b.Type),
			TypeRange: b.DefRange,
			// hcl places a missing item at the object's closing brace.
			CloseBraceRange: b.Body.MissingItemRange(),
		})
	}
	attributes, diags := rest.JustAttributes()
	if kind != configFile || len(attributes) > 0 { // a file may also be an array of objects, which has no attributes
		r.diags = append(r.diags, diags...)
	}
	for name, attribute := range attributes {
		body.Attributes[name] = &hclsyntax.Attribute{
			Name:      name,
			Expr:      r.expression(attribute.Expr, takesLiterals(kind, name)),
			SrcRange:  attribute.Range,
			NameRange: attribute.NameRange,
		}
	}
	return body
}

// takesLiterals reports whether the strings of an attribute are plain text, in which ${ means nothing.
func takesLiterals(kind, attribute string) bool {
	if kind == OutputBlock {
		return attribute == "description"
	}
	return kind == VariableBlock || kind == valuesFile || kind == "backend"
}

func (r *jsonReader) expression(x hcl.Expression, literal bool) hclsyntax.Expression {
	at := x.Range()
	if items, diags := hcl.ExprList(x); !diags.HasErrors() {
		tuple := &hclsyntax.TupleConsExpr{SrcRange: at, OpenRange: at}
		for _, item := range items {
			tuple.Exprs = append(tuple.Exprs, r.expression(item, literal))
		}
		return tuple
	}
	if pairs, diags := hcl.ExprMap(x); !diags.HasErrors() {
		object := &hclsyntax.ObjectConsExpr{SrcRange: at, OpenRange: at}
		for _, pair := range pairs {
			object.Items = append(object.Items, hclsyntax.ObjectConsItem{
				KeyExpr:   r.expression(pair.Key, literal),
				ValueExpr: r.expression(pair.Value, literal),
			})
		}
		return object
	}
	return r.scalar(x, literal)
}

func (r *jsonReader) scalar(x hcl.Expression, literal bool) hclsyntax.Expression {
	at := x.Range()
	v, _ := x.Value(nil) // with no context a string is its own text
	constant := &hclsyntax.LiteralValueExpr{Val: v, SrcRange: at}
	if v.Type() != cty.String {
		return constant
	}
	if literal {
		return &hclsyntax.TemplateExpr{Parts: []hclsyntax.Expression{constant}, SrcRange: at}
	}
	text := []byte(v.AsString())
	if _, err := r.limits.CheckTemplate(text, at.Filename); err != nil {
		r.diags = append(r.diags, &hcl.Diagnostic{Severity: hcl.DiagError, Summary: err.Error(), Subject: &at})
		return constant
	}
	template, diags := hclsyntax.ParseTemplate(text, at.Filename, at.Start)
	r.diags = append(r.diags, diags...)
	return template
}
