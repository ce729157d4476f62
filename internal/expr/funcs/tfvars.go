package funcs

import (
	"fmt"
	"math"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

// The functions here are those of the built-in terraform provider, which write and read HCL.

func encodeExpr(args []cty.Value) (cty.Value, error) {
	return cty.StringVal(string(hclwrite.TokensForValue(args[0]).Bytes())), nil
}

func encodeTfvars(args []cty.Value) (cty.Value, error) {
	variables := args[0]
	keyed := variables.Type().IsObjectType() || variables.Type().IsMapType()
	if variables.IsNull() || !keyed {
		return cty.NilVal, function.NewArgErrorf(0, "an object whose attributes name the variables is required")
	}
	file := hclwrite.NewEmptyFile()
	for name, value := range variables.Elements() {
		if !hclsyntax.ValidIdentifier(name.AsString()) {
			return cty.NilVal, function.NewArgErrorf(0, "%q cannot be the name of a variable", name.AsString())
		}
		file.Body().SetAttributeValue(name.AsString(), value)
	}
	return cty.StringVal(string(file.Bytes())), nil
}

func (b Bounds) decodeTfvars(args []cty.Value) (cty.Value, error) {
	src := []byte(args[0].AsString())
	if err := b.checkTfvars(src); err != nil {
		return cty.NilVal, err
	}
	file, diags := hclsyntax.ParseConfig(src, "argument", hcl.InitialPos)
	if diags.HasErrors() {
		return cty.NilVal, function.NewArgError(0, diags)
	}
	attributes, diags := file.Body.JustAttributes()
	if diags.HasErrors() {
		return cty.NilVal, function.NewArgError(0, diags)
	}
	return attributeValues(attributes)
}

// attributeValues evaluates attributes with no names in scope. It reports the
// earliest problem, whatever order the map gives.
func attributeValues(attributes hcl.Attributes) (cty.Value, error) {
	values := make(map[string]cty.Value, len(attributes))
	var first *hcl.Diagnostic
	for name, attribute := range attributes {
		value, diags := attribute.Expr.Value(nil)
		values[name] = value
		if !diags.HasErrors() {
			continue
		}
		if first == nil || diags[0].Subject.Start.Byte < first.Subject.Start.Byte {
			first = diags[0]
		}
	}
	if first != nil {
		return cty.NilVal, function.NewArgError(0, first)
	}
	return cty.ObjectVal(values), nil
}

// checkTfvars bounds what the parser recurses on and what loops can produce.
func (b Bounds) checkTfvars(src []byte) error {
	const (
		maxSource    = 1 << 20
		maxOperators = 10_000
	)
	if len(src) > maxSource {
		return fmt.Errorf("%w: the source has more than %d bytes", ErrTooLarge, maxSource)
	}
	// The parser reports any lexical error again.
	tokens, _ := hclsyntax.LexConfig(src, "", hcl.InitialPos)
	var depth, operators, loops int
	for i, token := range tokens {
		switch token.Type {
		case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen,
			hclsyntax.TokenTemplateInterp, hclsyntax.TokenTemplateControl:
			depth++
		case hclsyntax.TokenCBrace, hclsyntax.TokenCBrack, hclsyntax.TokenCParen, hclsyntax.TokenTemplateSeqEnd:
			depth = max(depth-1, 0)
		case hclsyntax.TokenBang, hclsyntax.TokenMinus, hclsyntax.TokenQuestion, hclsyntax.TokenStar:
			operators++
		case hclsyntax.TokenIdent:
			// The last token is always the end of the file.
			if string(token.Bytes) == "for" && tokens[i+1].Type != hclsyntax.TokenEqual {
				loops++
			}
		}
		if depth > maxDepth || operators > maxOperators {
			return errDepth
		}
	}
	// A loop at most squares the size of what it is given.
	return b.checkBytes(math.Pow(float64(len(src)), math.Exp2(float64(loops))))
}
