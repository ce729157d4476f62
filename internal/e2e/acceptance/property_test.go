package acceptance

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/tryfunc"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
)

// grammar gives the forms of a string (S), list (L), map (M), bool (B), whole
// number (N), separator (D) and search text (W). The first forms of each need no other.
var grammar = map[byte]struct {
	leaves int
	forms  []string
}{
	'D': {5, []string{`"-"`, `","`, `":"`, `"a"`, `"$${"`}},
	'W': {7, []string{`"-a"`, `"avpc"`, `":v"`, `"pc-"`, `"x-"`, `"n"`, `","`}},
	'N': {3, []string{"0", "1", "3", "length(@L)", "length(@S)", "(@N + 1)"}},
	'S': {12, []string{
		"aws_vpc.a.id", "aws_vpc.b.id", "aws_vpc.n[1].id", "aws_vpc.a.id", "var.word", "var.odd", `""`, `"x"`, `" a-b\n"`, `"$${y} \"q\" \\"`, `"$"`, `"{!z}"`,
		`"${@S}${@S}"`, `"<${@S}-${@N}>"`, `"%{for x in @L}${x};%{endfor}"`, "join(@D, @L)", "element(@L, @N)", "@L[@N]", "try(@L[@N], @S)", "(@B ? @S : @S)",
		`format("%s/%q/%03d", @S, @S, @N)`, `format("%[2]v%%%[1]s", @S, @S)`, `format("%5s", @S)`, "coalesce(@S, @S)", `lookup(@M, "k", @S)`, "@M.j", `one([@S])`,
		"jsonencode(@M)", "jsonencode([@L, @N, @B])", "jsondecode(jsonencode(@M)).j", `jsondecode("{\"k\":\"${@S}\"}").k`, "yamlencode({ k = aws_vpc.a.id, l = [@N] })",
		"base64encode(@S)", "base64decode(base64encode(@S))", "replace(@S, @D, @D)", "replace(@S, @D, @S)", "upper(@S)", "md5(@S)", "substr(@S, 0, 5)", "tostring(@S)",
		"trimspace(@S)", "chomp(@S)", "trimprefix(@S, @D)", "trimsuffix(@S, @D)", "indent(2, @S)",
		`replace(jsonencode(@M), @D, @D)`, `replace(jsonencode([@L, "_KEY_", @N]), "_KEY_", aws_vpc.b.id)`, `replace("[${@S}-a${@S}:${@S}]", @W, @D)`,
		`replace("{_KEY_${@S}_${@S}}", "_KEY_", @S)`, `replace(jsonencode(@L), @W, "+")`, `jsonencode({ "z${aws_vpc.a.id}" = @S, a = @N })`, "lower(@S)",
		`provider::aws::arn_build("aws", @S, "", @S, @S)`, `provider::aws::arn_parse("arn:aws:s3:::${@S}:${@S}").resource`, "tostring(index(@L, @S))",
		"cidrsubnet(aws_vpc.a.ipv6_cidr_block, 8, @N)", "cidrsubnet(aws_vpc.a.ipv6_cidr_block, 12, 1000 + @N)", "cidrsubnets(aws_vpc.a.ipv6_cidr_block, 8, 4, 10, @N + 1)[@N]",
	}},
	'L': {3, []string{
		"aws_vpc.n[*].id", "var.words", `["p", aws_vpc.b.id]`, "[@S]", "[@S, @S, @S]", "concat(@L, @L)", "flatten([@L, [@S]])", "compact(@L)", "distinct(@L)", "sort(@L)",
		"reverse(@L)", "tolist(toset(@L))", "slice(@L, 0, 1)", "split(@D, @S)", "values(@M)", "keys(@M)", `formatlist("%s+%s", @L, @S)`, "coalescelist(@L, @L)",
		`[for i, x in @L : "${i}${x}"]`, "[for x in @L : x if x != @S]", "[for x in toset(@L) : x]", "chunklist(@L, 2)[0]", "(@B ? @L : @L)", "setproduct(@L, @L)[0]",
		"matchkeys(@L, @L, @L)", "tolist(setsubtract(@L, @L))", "tolist(setintersection(@L, @L))",
	}},
	'M': {1, []string{"{ j = aws_vpc.a.id }", "{ j = @S, k = @S }", "merge(@M, @M)", `zipmap(["j", "k"], [@S, @S])`, "{ for k, v in @M : k => @S }", "tomap(@M)"}},
	'B': {2, []string{
		"true", "false", "(@S == @S)", `(@S != "")`, "(@S != null)", "(@L == @L)", "contains(@L, @S)", "can(@L[@N])", "(@B && @B)", "(@B || @B)", "!@B", "(@N > 1)",
		"startswith(@S, @D)", "endswith(@S, @D)", "strcontains(@S, @D)", "anytrue([@B, @B])", "alltrue([@B, @B])",
	}},
}

var hole = regexp.MustCompile(`@[A-Z]`)

func generate(random *rand.Rand, kind byte, depth int) string {
	forms := grammar[kind].forms
	if depth == 0 {
		forms = forms[:grammar[kind].leaves]
	}
	return hole.ReplaceAllStringFunc(forms[random.IntN(len(forms))], func(h string) string { return generate(random, h[1], depth-1) })
}

// deployment evaluates CloudFormation's functions with given values for Ref.
type deployment map[string]any

var subVariable = regexp.MustCompile(`\$\{[^}]*\}`)

func (d deployment) eval(node any) any {
	if list, ok := node.([]any); ok {
		out := make([]any, len(list))
		for i, item := range list {
			out[i] = d.eval(item)
		}
		return out
	}
	call, _ := node.(map[string]any)
	for name, arg := range call {
		args, _ := arg.([]any)
		switch name {
		case "Ref":
			return d[arg.(string)]
		case "Fn::GetAtt":
			return []any{ipv6Block}
		case "Fn::Cidr":
			return subnets(d.eval(args[0]).(string), args[1], args[2])
		case "Fn::Base64":
			return base64.StdEncoding.EncodeToString([]byte(d.eval(arg).(string)))
		case "Fn::Select":
			i, _ := strconv.Atoi(fmt.Sprint(args[0]))
			return d.eval(args[1]).([]any)[i]
		case "Fn::Split":
			var out []any
			for part := range strings.SplitSeq(d.eval(args[1]).(string), args[0].(string)) {
				out = append(out, part)
			}
			return out
		case "Fn::Join":
			var parts []string
			for _, part := range d.eval(args[1]).([]any) {
				parts = append(parts, part.(string))
			}
			return strings.Join(parts, args[0].(string))
		case "Fn::Sub":
			if args == nil {
				args = []any{arg, map[string]any{}}
			}
			return subVariable.ReplaceAllStringFunc(args[0].(string), func(variable string) string {
				name := variable[2 : len(variable)-1]
				if literal, ok := strings.CutPrefix(name, "!"); ok {
					return "${" + literal + "}"
				}
				if own, ok := args[1].(map[string]any)[name]; ok {
					return d.eval(own).(string)
				}
				return d[name].(string)
			})
		}
		panic("the template uses " + name)
	}
	return node
}

// ipv6Block is the only attribute that the expressions read.
const ipv6Block = "2001:db8:12:3400::/56"

// subnets is Fn::Cidr for IPv6.
func subnets(block string, count, hostBits any) []any {
	n, _ := strconv.Atoi(fmt.Sprint(count))
	bits, _ := strconv.Atoi(fmt.Sprint(hostBits))
	if n > 256 {
		panic("Fn::Cidr gives 256 blocks at most")
	}
	address := new(big.Int).SetBytes(netip.MustParsePrefix(block).Addr().AsSlice())
	var out []any
	for range n {
		start, _ := netip.AddrFromSlice(address.Bytes())
		out = append(out, netip.PrefixFrom(start, 128-bits).String())
		address.Add(address, new(big.Int).Lsh(big.NewInt(1), uint(bits)))
	}
	return out
}

// terraformGives evaluates an expression with hcl alone, as Terraform does once the ids are known.
func terraformGives(src string, ids []string) (string, bool) {
	vpc := func(i int) cty.Value {
		return cty.ObjectVal(map[string]cty.Value{"id": cty.StringVal(ids[i]), "ipv6_cidr_block": cty.StringVal(ipv6Block)})
	}
	ctx := &hcl.EvalContext{
		Functions: map[string]function.Function{"try": tryfunc.TryFunc, "can": tryfunc.CanFunc},
		Variables: map[string]cty.Value{
			"aws_vpc": cty.ObjectVal(map[string]cty.Value{"a": vpc(0), "b": vpc(1), "n": cty.TupleVal([]cty.Value{vpc(2), vpc(3)})}),
			"var": cty.ObjectVal(map[string]cty.Value{
				"word": cty.StringVal("w-1"), "odd": cty.StringVal(`a"b`), "words": cty.ListVal([]cty.Value{cty.StringVal("u"), cty.StringVal("t")}),
			}),
		},
	}
	for _, name := range funcs.Names() {
		if f, ok := funcs.Within(limits.Default()).Pure(name); ok {
			ctx.Functions[name] = f
		}
	}
	x, _ := hclsyntax.ParseExpression([]byte(src), "", hcl.InitialPos)
	v, diags := x.Value(ctx)
	if diags.HasErrors() {
		return "", false
	}
	return v.AsString(), true
}

func TestTemplatesEvaluateAsTerraformDoesOrSayThatTheyDoNot(t *testing.T) {
	t.Parallel()
	const roots, probes = 60, 100
	random := rand.New(rand.NewPCG(2026, 1))
	right, withReferences, declared := 0, 0, 0
	for range roots {
		source := `
resource "aws_vpc" "a" {
  cidr_block                       = "10.0.0.0/16"
  assign_generated_ipv6_cidr_block = true
}
resource "aws_vpc" "b" { cidr_block = "10.1.0.0/16" }
resource "aws_vpc" "n" {
  count      = 2
  cidr_block = "10.2.0.0/16"
}
variable "word" { default = "w-1" }
variable "odd" { default = "a\"b" }
variable "words" {
  type    = list(string)
  default = ["u", "t"]
}
`
		ids := make([]string, 4)
		for i := range ids {
			ids[i] = fmt.Sprintf("vpc-%08x", random.Uint32())
		}
		var exprs, wants []string
		for len(exprs) < probes {
			x := `"=${` + generate(random, 'S', 1+random.IntN(4)) + `}"`
			if want, ok := terraformGives(x, ids); ok {
				source += fmt.Sprintf("resource \"aws_ssm_parameter\" \"p%d\" {\n name = \"p%[1]d\"\n type = \"String\"\n value = %s\n}\n", len(exprs), x)
				exprs, wants = append(exprs, x), append(wants, want)
			}
		}
		r := convert(t, source)
		var doc struct {
			Resources map[string]struct{ Properties struct{ Value any } }
		}
		readJSON(t, r.path(), &doc)
		d := deployment{"Word": "w-1", "Odd": `a"b`, "Words": []any{"u", "t"}}
		for i, address := range []string{"aws_vpc.a", "aws_vpc.b", "aws_vpc.n[0]", "aws_vpc.n[1]"} {
			d[r.resource(address).LogicalID] = ids[i]
		}
		for i, x := range exprs {
			address := fmt.Sprintf("aws_ssm_parameter.p%d", i)
			if slices.ContainsFunc(r.Diagnostics, func(d diag.Diagnostic) bool { return d.Severity == diag.Error && d.Address == address }) {
				declared++
				continue
			}
			value := doc.Resources[r.resource(address).LogicalID].Properties.Value
			if got := d.eval(value); got != wants[i] {
				written, _ := json.Marshal(value)
				t.Errorf("%s\nbecame %s\nwhich gives %q\n and not %q", x, written, got, wants[i])
			}
			if right++; strings.Contains(wants[i], "vpc-") {
				withReferences++
			}
		}
	}
	t.Logf("%d right, %d of them holding an id; %d declared", right, withReferences, declared)
	if withReferences < roots*probes/4 {
		t.Errorf("only %d translated values hold an id, which proves too little", withReferences)
	}
}
