package funcs

import (
	"fmt"
	"math"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

var arnFields = []string{"partition", "service", "region", "account_id", "resource"}

func (b Bounds) providerFuncs() table {
	return table{
		"provider::aws::arn_build":           define(cty.String, b.arnBuild, stringParams(arnFields...)...),
		"provider::aws::arn_parse":           define(cty.DynamicPseudoType, arnParse, stringParams("arn")...),
		"provider::aws::trim_iam_role_path":  stringFunc("arn", trimRolePath),
		"provider::terraform::decode_tfvars": define(cty.DynamicPseudoType, b.decodeTfvars, stringParams("src")...),
		"provider::terraform::encode_expr":   b.guarded(define(cty.String, encodeExpr, param("value", cty.DynamicPseudoType)), cty.String, b.checkEncoded(2)),
		"provider::terraform::encode_tfvars": b.guarded(define(cty.String, encodeTfvars, anyParam("value")), cty.String, b.checkEncoded(2)),
	}
}

func (b Bounds) arnBuild(args []cty.Value) (cty.Value, error) {
	parts := []string{"arn"}
	for _, arg := range args {
		parts = append(parts, arg.AsString())
	}
	if err := b.checkArguments(args); err != nil {
		return cty.NilVal, err
	}
	return cty.StringVal(strings.Join(parts, ":")), nil
}

func arnParse(args []cty.Value) (cty.Value, error) {
	a, err := arn.Parse(args[0].AsString())
	if err != nil {
		return cty.NilVal, function.NewArgError(0, err)
	}
	fields := map[string]cty.Value{}
	for i, field := range []string{a.Partition, a.Service, a.Region, a.AccountID, a.Resource} {
		fields[arnFields[i]] = cty.StringVal(field)
	}
	return cty.ObjectVal(fields), nil
}

func trimRolePath(s string) (string, error) {
	a, err := arn.Parse(s)
	if err != nil {
		return "", function.NewArgError(0, err)
	}
	if a.Service != "iam" || a.Region != "" || !strings.HasPrefix(a.Resource, "role/") {
		return "", function.NewArgErrorf(0, "the ARN of an IAM role is required")
	}
	a.Resource = "role" + a.Resource[strings.LastIndex(a.Resource, "/"):]
	return a.String(), nil
}

func encodeExpr(args []cty.Value) (cty.Value, error) {
	return cty.StringVal(string(hclwrite.TokensForValue(args[0]).Bytes())), nil
}

func encodeTfvars(args []cty.Value) (cty.Value, error) {
	if ty := args[0].Type(); args[0].IsNull() || (!ty.IsObjectType() && !ty.IsMapType()) {
		return cty.NilVal, function.NewArgErrorf(0, "an object whose attributes name the variables is required")
	}
	file := hclwrite.NewEmptyFile()
	for name, value := range args[0].Elements() {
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
	values := make(map[string]cty.Value, len(attributes))
	var first *hcl.Diagnostic
	for name, attribute := range attributes {
		values[name], diags = attribute.Expr.Value(nil)
		// The earliest problem is reported, whatever order the map gives.
		if diags.HasErrors() && (first == nil || diags[0].Subject.Start.Byte < first.Subject.Start.Byte) {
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
	const maxSource, maxOperators = 1 << 20, 10_000
	if len(src) > maxSource {
		return fmt.Errorf("%w: the source has more than %d bytes", ErrTooLarge, maxSource)
	}
	// The parser reports any lexical error again.
	tokens, _ := hclsyntax.LexConfig(src, "", hcl.InitialPos)
	var depth, operators, loops int
	for i, token := range tokens {
		switch token.Type {
		case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen, hclsyntax.TokenTemplateInterp, hclsyntax.TokenTemplateControl:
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
