package expr

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/internal/model/value"
)

func TestConversion(t *testing.T) {
	check(t, []row{
		{`tostring(a.id)`, `net.a.id`},
		{`tostring(var.size)`, `var.size`},
		{`tostring(var.on)`, `"true" inlining var.on`},
		{`tonumber(var.env)`, `invalid(a number is required) inlining var.env`},
		{`tonumber(a.dns)`, `net.a.dns`},
		{`tobool("true")`, `true`},
		{`tostring([a.id])`, `invalid(a string is needed, not a collection)`},
		{`tolist([a.id, 1])`, `list[net.a.id, "1"]`},
		{`tolist(var.zones)`, `var.zones`},
		{`tolist(a.groups)`, `net.a.groups`},
		{`tolist(a.id)`, `invalid(a list of any single type is needed, not a string)`},
		{`tolist([1, []])`, `invalid(all elements must have the same type)`},
		{`tolist({ x = a.id })`, `invalid(a list of any single type is needed, not a object)`},
		{`tomap(mod)`, `map{id = net.a.id, size = "3"}`},
		{`tomap(a)`, `opaque(this operation needs a whole resource, of which a template can read only single attributes)`},
		{`toset(var.zones)`, `set["a", "b"] inlining var.zones`},
		{`toset([var.env])`, `set[var.env]`},
		{`toset([var.env, "a", "prod"])`, `set["a", "prod"] inlining var.env`},
		{`toset([a.id, a.id])`, `set[net.a.id]`},
		{`toset([b.id, a.id, b.id])`, `unordered set[net.b.id, net.a.id]`},
		{`convert(format("%02001d", 1), number)`, `opaque(a number is over the fixed limit of 2,000 digits)`},
		{
			`format("%02001d", 1) + 1`,
			`limit: arithmetic or a comparison at main.tf:1 is over the fixed limit of a function (the result is too large: a number is over the fixed limit of 2,000 digits); make it smaller`,
		},
	})
}

func TestTypeConstraints(t *testing.T) {
	check(t, []row{
		{`convert([a.id, "1"], tuple([string, number]))`, `[net.a.id, 1]`},
		{`convert([a.id], tuple([string, number]))`, `invalid(a tuple is needed, not a tuple)`},
		{`convert(a, object({ id = string, more = optional(number) }))`, `{id = net.a.id, more = null}`},
		{`convert(a, object({ more = optional(number, 5) }))`, `{more = 5}`},
		{`convert({}, object({ id = string }))`, `invalid(the attribute "id" is required)`},
		{`convert(1, object({}))`, `invalid(an object is needed, not a number)`},
		{`convert([{ x = null }, { x = 2 }], list(object({ x = optional(number, 1) })))`, `list[{x = 1}, {x = 2}]`},
		{`convert([{}], tuple([object({ x = optional(object({ y = optional(bool, true) }), {}) })]))`, `[{x = {y = true}}]`},
		{
			`convert({ x = a.dns }, object({ x = optional(string, "d") }))`,
			`{x = opaque(an optional() default needs the value of net.a.dns, which is known only after deployment)}`,
		},
		{`convert(1, sometype)`, `invalid(convert() fails: The keyword "sometype" is not a valid type specification.)`},
		{
			`convert({}, object({ x = optional(string, format("%2000000s", "")) }))`,
			`invalid(convert() fails: a default is over the fixed limit of 100,000 steps and 1 MiB; make it smaller)`,
		},
	})
}

func TestTypesOfWhatIsNotKnown(t *testing.T) {
	checkView(t, newEvaluator, typeName, []row{
		{`upper(a.id)`, `string`},
		{`var.port + 1`, `number`},
		{`a.dns == "x"`, `bool`},
		{`a.dns == "x" ? 1 : "y"`, `string`},
		{`a.peers[*].id`, `list of string`},
		{`var.cidrs[0]`, `string`},
		{`toset(a.ips)`, `set of string`},
		{`tostring(var.size)`, `string`},
		{`convert(a.untyped, list(string))`, `list of string`},
		{`{ (a.id) = 1 }`, `map of dynamic`},
		{`true ? null : "x"`, `string`},
	})
}

func TestANumberBecomesTextAsCtySpellsIt(t *testing.T) {
	for _, text := range []string{"0", "-0", "007", "+1", "-443", "1.10", "9223372036854775807", "9223372036854775808"} {
		number := &value.Value{Kind: value.Number, Text: text}
		want, err := convert.Convert(number.Cty(), cty.String)
		if err != nil {
			t.Fatal(err)
		}
		if got := newEvaluator().Convert(number, cty.String); !value.Same(got, value.FromCty(want)) {
			t.Errorf("%s: got %s, want %#v", text, got, want)
		}
	}
}

func typeName(_ *Evaluator, v *value.Value) string { return v.TypeOf().FriendlyName() }
