package funcs

import (
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

// ARNFields are the parts of an ARN, in order, as arn_build and arn_parse name them.
var ARNFields = []string{"partition", "service", "region", "account_id", "resource"}

// providerFuncs holds those functions of providers that need nothing but their arguments.
func (b Bounds) providerFuncs() table {
	writingHCL := func(impl implementation, value function.Parameter) function.Function {
		return b.guarded(define(cty.String, impl, value), cty.String, b.checkEncoded(usualIndent))
	}
	return table{
		"provider::aws::arn_build":           define(cty.String, b.arnBuild, stringParams(ARNFields...)...),
		"provider::aws::arn_parse":           define(cty.DynamicPseudoType, arnParse, stringParams("arn")...),
		"provider::aws::trim_iam_role_path":  stringFunc("arn", trimRolePath),
		"provider::terraform::decode_tfvars": define(cty.DynamicPseudoType, b.decodeTfvars, stringParams("src")...),
		"provider::terraform::encode_expr":   writingHCL(encodeExpr, param("value", cty.DynamicPseudoType)),
		"provider::terraform::encode_tfvars": writingHCL(encodeTfvars, anyParam("value")),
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
	parsed, err := arn.Parse(args[0].AsString())
	if err != nil {
		return cty.NilVal, function.NewArgError(0, err)
	}
	fields := map[string]cty.Value{}
	for i, field := range []string{parsed.Partition, parsed.Service, parsed.Region, parsed.AccountID, parsed.Resource} {
		fields[ARNFields[i]] = cty.StringVal(field)
	}
	return cty.ObjectVal(fields), nil
}

// trimRolePath turns the resource role/team/app of an ARN into role/app.
func trimRolePath(text string) (string, error) {
	parsed, err := arn.Parse(text)
	if err != nil {
		return "", function.NewArgError(0, err)
	}
	if parsed.Service != "iam" || parsed.Region != "" || !strings.HasPrefix(parsed.Resource, "role/") {
		return "", function.NewArgErrorf(0, "the ARN of an IAM role is required")
	}
	parsed.Resource = "role" + parsed.Resource[strings.LastIndex(parsed.Resource, "/"):]
	return parsed.String(), nil
}
