package eval

import (
	"bytes"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/limits"
)

// jsonBlocks gives, for each type of block, the nested blocks that JSON syntax
// can tell without a provider's schema. The others are read as attributes, and
// take their shape from the schema later.
var jsonBlocks = func() map[string][]hcl.BlockHeaderSchema {
	header := func(name string, labels int) hcl.BlockHeaderSchema {
		return hcl.BlockHeaderSchema{Type: name, LabelNames: slices.Repeat([]string{"name"}, labels)}
	}
	body := []hcl.BlockHeaderSchema{header("dynamic", 1), header("lifecycle", 0), header("provisioner", 1), header("connection", 0)}
	return map[string][]hcl.BlockHeaderSchema{
		"": {
			header("resource", 2), header("data", 2), header("ephemeral", 2), header("action", 2), header("variable", 1), header("output", 1),
			header("module", 1), header("provider", 1), header("check", 1), header("locals", 0), header("terraform", 0),
			header("import", 0), header("moved", 0), header("removed", 0),
		},
		"resource": body, "data": body, "provider": body[:1], "content": body[:1],
		"dynamic":   {header("content", 0)},
		"variable":  {header("validation", 0)},
		"terraform": {header("required_providers", 0)},
		"lifecycle": {header("precondition", 0), header("postcondition", 0), header("action_trigger", 0)},
	}
}()

// jsonReader rewrites JSON syntax as native syntax, so that one evaluator serves both.
type jsonReader struct {
	limits limits.Limits
	diags  hcl.Diagnostics
}

func parseJSON(src []byte, file string, l limits.Limits, kind string) (*hclsyntax.Body, error) {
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
func jsonTokens(src []byte) (n int) {
	for _, c := range []byte(",:[{$%") {
		n += 4 * bytes.Count(src, []byte{c})
	}
	return n
}

func parseJSONConfig(src []byte, file string, l limits.Limits) (*hclsyntax.Body, error) {
	return parseJSON(src, file, l, "")
}

func (r *jsonReader) body(from hcl.Body, kind string) *hclsyntax.Body {
	content, rest, diags := from.PartialContent(&hcl.BodySchema{Blocks: jsonBlocks[kind]})
	r.diags = append(r.diags, diags...)
	body := &hclsyntax.Body{Attributes: hclsyntax.Attributes{}}
	for _, b := range content.Blocks {
		body.Blocks = append(body.Blocks, &hclsyntax.Block{Type: b.Type, Labels: b.Labels, Body: r.body(b.Body, b.Type), TypeRange: b.DefRange})
	}
	attrs, diags := rest.JustAttributes()
	if kind != "" || len(attrs) > 0 { // a file may also be an array of objects, which has no attributes
		r.diags = append(r.diags, diags...)
	}
	for name, attr := range attrs {
		literal := kind == "variable" || kind == "tfvars" || kind == "output" && name == "description"
		body.Attributes[name] = &hclsyntax.Attribute{Name: name, Expr: r.expr(attr.Expr, literal), SrcRange: attr.Range, NameRange: attr.NameRange}
	}
	return body
}

func (r *jsonReader) expr(x hcl.Expression, literal bool) hclsyntax.Expression {
	at := x.Range()
	if items, diags := hcl.ExprList(x); !diags.HasErrors() {
		tuple := &hclsyntax.TupleConsExpr{SrcRange: at, OpenRange: at}
		for _, item := range items {
			tuple.Exprs = append(tuple.Exprs, r.expr(item, literal))
		}
		return tuple
	}
	if pairs, diags := hcl.ExprMap(x); !diags.HasErrors() {
		object := &hclsyntax.ObjectConsExpr{SrcRange: at, OpenRange: at}
		for _, pair := range pairs {
			object.Items = append(object.Items, hclsyntax.ObjectConsItem{KeyExpr: r.expr(pair.Key, literal), ValueExpr: r.expr(pair.Value, literal)})
		}
		return object
	}
	v, _ := x.Value(nil) // with no context a string is its own text
	constant := &hclsyntax.LiteralValueExpr{Val: v, SrcRange: at}
	switch {
	case v.Type() != cty.String:
		return constant
	case literal:
		return &hclsyntax.TemplateExpr{Parts: []hclsyntax.Expression{constant}, SrcRange: at}
	}
	if _, err := r.limits.CheckTemplate([]byte(v.AsString()), at.Filename); err != nil {
		r.diags = append(r.diags, &hcl.Diagnostic{Severity: hcl.DiagError, Summary: err.Error(), Subject: &at})
		return constant
	}
	template, diags := hclsyntax.ParseTemplate([]byte(v.AsString()), at.Filename, at.Start)
	r.diags = append(r.diags, diags...)
	return template
}

func parseJSONValues(src []byte, file string, l limits.Limits) (*hclsyntax.Body, error) {
	return parseJSON(src, file, l, "tfvars")
}
