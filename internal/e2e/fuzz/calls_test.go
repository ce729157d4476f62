package fuzz

import (
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr/funcs"
)

var (
	functions = funcs.Names()
	// forms are the expressions that are not calls. Each _ takes an operand.
	forms = []string{
		"_[_]", "_[*].id", "_ ? _ : _", "_ == _", "_ + _", "_ * _", "_ / _", "_ % _", "-_", "_ && _", "[_, _]", "{ (_) = _ }", `"${_}-${_}"`,
		"[for k, v in _ : [k, v] if _]", "{ for k, v in _ : v => k... }", "concat(_...)", `"%{ for v in _ }${v}%{ endfor }"`,
	}
	operands = []string{
		"null", "true", "0", "1", "-1", "2.5", "1e18", "1e400", `""`, `"a,b"`, `"t.tpl"`, `"10.0.0.0/8"`, "[]", "{}", "[null]", `["a", 1]`, "[[1], []]",
		"{ a = [1] }", `toset(["b", "a"])`, "tolist(null)", "var.s", "var.n", "var.l", "var.p", "aws_vpc.v", "aws_vpc.v.id", "aws_sqs_queue.q",
		"aws_sqs_queue.q[*].arn", "toset(aws_sqs_queue.q[*].id)", "{ a = aws_vpc.v.id }", `"x/${aws_vpc.v.id}"`, "data.aws_region.r.name",
		"data.aws_availability_zones.z.names", "timestamp()", "local.x", "var",
	}
)

// calls spells the expression that choices stand for. Its operands may be text.
func calls(choices []byte, text string) string {
	next := func() int {
		if len(choices) == 0 {
			return 0
		}
		n := choices[0]
		choices = choices[1:]
		return int(n)
	}
	var operand, compound func(depth int) string
	operand = func(depth int) string {
		switch n := next() % (len(operands) + 16); {
		case n < len(operands):
			return operands[n]
		case n < len(operands)+4 || depth == 0:
			return string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes())
		}
		return "(" + compound(depth-1) + ")"
	}
	compound = func(depth int) string {
		n := next() % (len(functions) + 4*len(forms))
		if n < len(functions) {
			args := make([]string, 1+next()%4)
			for i := range args {
				args[i] = operand(depth)
			}
			return functions[n] + "(" + strings.Join(args, ", ") + ")"
		}
		parts := strings.Split(forms[n%len(forms)], "_")
		for i := range len(parts) - 1 {
			parts[i] += operand(depth)
		}
		return strings.Join(parts, "")
	}
	return compound(3)
}
