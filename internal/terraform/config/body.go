package config

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Expression returns the expression of an attribute, or nil.
func Expression(body *hclsyntax.Body, name string) hclsyntax.Expression {
	if attribute := body.Attributes[name]; attribute != nil {
		return attribute.Expr
	}
	return nil
}

// Has reports whether a body sets an attribute.
func Has(body *hclsyntax.Body, name string) bool { return body.Attributes[name] != nil }

// Constant returns an attribute's value if it needs no names, and else null.
func Constant(body *hclsyntax.Body, name string) *value.Value {
	if x := Expression(body, name); x != nil {
		return expr.Constant(x)
	}
	return value.Nil
}

// IsTrue reports whether an attribute is the constant true, or "true".
func IsTrue(body *hclsyntax.Body, name string) bool { return Constant(body, name).Text == "true" }

// IsFalse reports whether an attribute is the constant false, or "false".
func IsFalse(body *hclsyntax.Body, name string) bool { return Constant(body, name).Text == "false" }

// Nested lists the blocks of one type in a body. It leaves out dynamic ones.
func Nested(body *hclsyntax.Body, blockType string) []*hclsyntax.Block {
	var found []*hclsyntax.Block
	for _, b := range body.Blocks {
		if b.Type == blockType {
			found = append(found, b)
		}
	}
	return found
}

// Unquoted returns the expression that a string spells, as JSON syntax and older
// Terraform write references and types: "aws.west" or "${aws.west}" for aws.west.
// Anything else is returned as it is.
func Unquoted(x hclsyntax.Expression) hclsyntax.Expression {
	if wrap, ok := x.(*hclsyntax.TemplateWrapExpr); ok {
		return wrap.Wrapped
	}
	template, ok := x.(*hclsyntax.TemplateExpr)
	if !ok || !template.IsStringLiteral() {
		return x
	}
	text := []byte(expr.Constant(template).Text)
	// An expression on its own may run over several lines, as one in parentheses does.
	if _, err := limits.Default().CheckConfig(slices.Concat([]byte("("), text), ""); err != nil {
		return x
	}
	inner, diags := hclsyntax.ParseExpression(text, template.SrcRange.Filename, template.SrcRange.Start)
	if diags.HasErrors() {
		return x
	}
	return inner
}

// Dotted returns the names of a static reference, such as aws.west, without any
// index. For another expression it returns "".
func Dotted(x hclsyntax.Expression) string {
	if key, ok := x.(*hclsyntax.ObjectConsKeyExpr); ok {
		x = key.Wrapped
	}
	traversal, _ := hcl.AbsTraversalForExpr(Unquoted(x))
	var names []string
	for _, step := range traversal {
		switch step := step.(type) {
		case hcl.TraverseRoot:
			names = append(names, step.Name)
		case hcl.TraverseAttr:
			names = append(names, step.Name)
		}
	}
	return strings.Join(names, ".")
}
