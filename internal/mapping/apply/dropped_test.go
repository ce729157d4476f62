package apply

import (
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

const unused = ": left out, which changes nothing: it has no effect here in Terraform either"

// withVariable sets an argument to a variable of its name, whose default may be nil.
func withVariable(name string, ty cty.Type, usual *value.Value) func(*graph.Resource) {
	return func(r *graph.Resource) { r.Args = r.Args.Set(name, value.NewParam("var."+name, ty, usual)) }
}

func TestZeroIsUnset(t *testing.T) {
	const zero = "Properties: {a: {To: A, ZeroIsUnset: true}}"
	run(t, []example{{
		name: "known values",
		rule: "Properties: {a: &z {To: A, ZeroIsUnset: true}, b: *z, c: *z, d: *z, e: {ZeroIsUnset: true}}\nSet: {E: given(self.a)}",
		args: `a = 0, b = "0", c = false, d = "false", e = 0`,
		want: []string{`Thing {"A" = "false", "E" = false}`},
	}, {
		name: "a zero takes no Default",
		rule: "Properties: {a: {To: A, ZeroIsUnset: true, Default: 5}, b: {To: B, ZeroIsUnset: true, Default: 5}}",
		args: "a = 0",
		want: []string{`Thing {"B" = 5}`},
	}, {
		name: "a variable that is zero", rule: zero, adjust: withVariable("a", cty.Number, value.Int(0)),
		want: []string{"Thing {}", "inlined var.a"},
	}, {
		name: "a variable that is not", rule: zero, adjust: withVariable("a", cty.Number, value.Int(3)),
		want: []string{`Thing {"A" = var.a}`},
	}, {
		name: "a variable with no value", rule: zero, adjust: withVariable("a", cty.Number, nil),
		want: []string{`Thing {"A" = var.a}`},
	}})
}

func TestWhenAndUnless(t *testing.T) {
	run(t, []example{{
		name: "When",
		rule: "Properties: {a: {To: A, When: self.z == 1}, b: {To: B, Default: 1, When: self.z == 1}, c: {To: C, When: value > self.z}}\nSet: {D: self.a}",
		args: "a = 1, c = 3, z = 2",
		want: []string{`Thing {"C" = 3}`, "info omitted a" + unused},
	}, {
		name: "When of an unset argument inlines nothing",
		rule: `Properties: {a: {To: A, When: 'self.b == "x"'}, b: B}`,
		args: "b = env",
		want: []string{`Thing {"B" = var.env}`},
	}, {
		name: "When does not carry its own argument",
		rule: "Properties: {b: {When: self.b == self.a}}",
		args: "a = 1, b = 1",
		want: []string{"Thing {}", "error unsupported-argument b" + noPlace},
	}, {
		name: "When in a block",
		rule: "Properties: {a: {To: A, Type: List, Schema: {b: {To: B, When: block.c}, c: C}}}",
		args: "a = [{ b = 1, c = false }, { b = 2, c = true }]",
		want: []string{`Thing {"A" = [{"C" = false}, {"B" = 2, "C" = true}]}`, "info omitted a[0].b" + unused},
	}, {
		name: "When that cannot be decided",
		rule: `Properties: {a: {To: A, When: 'unsupported("who knows")'}}`,
		args: "a = 1",
		want: []string{
			`Thing {"A" = 1}`,
			"warning stack-differs a: the provider uses this only beside certain other values, and who knows. The template always has it; check that it applies",
		},
	}, {
		name: "When that holds inlines nothing",
		rule: "Let: {wanted: self.b != \"other\"}\nProperties: {a: {To: A, When: wanted}, b: B}",
		args: "a = 1, b = env",
		want: []string{`Thing {"A" = 1, "B" = var.env}`},
	}, {
		name: "When that fails inlines what it tested",
		rule: "Let: {wanted: self.b == \"other\"}\nProperties: {a: {To: A, When: wanted}, b: B}",
		args: "a = 1, b = env",
		want: []string{`Thing {"B" = var.env}`, "info omitted a" + unused, "inlined var.env"},
	}, {
		name: "Unless",
		rule: "Properties: {a: {To: A, Type: List, Unless: block.b == 1, Schema: {b: B}}}\nSet: {N: length(self.a)}",
		args: "a = [{ b = 1, c = 1 }, { b = 2, c = 1 }]",
		want: []string{`Thing {"A" = [{"B" = 2}], "N" = 1}`, "info omitted a[0]" + unused, "error unsupported-argument a[1].c" + noPlace},
	}, {
		name: "a Map of no block",
		rule: "Properties: {a: {To: A, Type: Map, KeepEmpty: true, Schema: {b: B}}}",
		args: "a = []",
		want: []string{"Thing {}"},
	}})
}

func TestBlocksOfASetThatDifferOnlyByDefaults(t *testing.T) {
	run(t, []example{{
		name:   "merged",
		rule:   "Properties: {ingress: {To: A, Type: List, Schema: {to_port: P, description: D, self: {To: S, Default: false}}}}",
		args:   `ingress = [{ to_port = 1 }, { to_port = 1, self = false, description = "" }, { to_port = 1, self = true }]`,
		adjust: func(r *graph.Resource) { r.Type = "aws_security_group" },
		want:   []string{`Thing {"A" = [{"P" = 1, "S" = false}, {"P" = 1, "S" = true}]}`},
	}})
}

func TestWhatDiffers(t *testing.T) {
	run(t, []example{{
		name:   "OnDelete",
		rule:   "Properties: {a: &d {OnDelete: mind}, b: *d, c: &e {OnDelete: mind, Default: 30}, d: *e, e: {OnDelete: mind, Default: true}, f: *d}",
		args:   "a = true, b = false, c = 30, d = 0, e = false",
		adjust: withVariable("f", cty.Bool, value.False),
		want:   []string{"Thing {}", "warning deletion-differs a: mind", "warning deletion-differs d: mind", "warning deletion-differs e: mind"},
	}, {
		name: "checks",
		rule: "Checks: [{When: 'true', Info: one}, {When: 'true', Info: two, Code: differs}]",
		want: []string{"Thing {}", "info rule-check : one", "info stack-differs : two"},
	}, {
		name:   "an attribute's Warning",
		rule:   "Attributes: {a: {Warning: mind}, b: {Warning: unread}, c: {Warning: no, WarningWhen: 'false'}}",
		adjust: func(r *graph.Resource) { r.Wanted = []string{"a", "c"} },
		want:   []string{"Thing {}", "warning stack-differs a: mind"},
	}, {
		name: "a difference inlines nothing",
		rule: "Properties: {a: A}\nChecks: [{When: self.a != \"other\", Warning: mind, Code: differs}]",
		args: "a = env",
		want: []string{`Thing {"A" = var.env}`, "warning stack-differs : mind"},
	}, {
		name: "Adopts",
		rule: "Checks: [{When: 'true', Error: other}]\nCases: [{When: self.a, Adopts: it exists, Checks: [{When: self.b, Warning: own}]}]",
		args: "a = true, b = true",
		want: []string{"info adopted : no resource is written: it exists", "warning rule-check : own"},
	}})
}

func TestCut(t *testing.T) {
	const rule = `Set: {A: 'keep(cut(self.a, "/"))'}`
	run(t, []example{
		{name: "known", rule: rule, args: `a = "x/y/z"`, want: []string{`Thing {"A" = ["x", "y/z"]}`}},
		{name: "before a reference", rule: rule, args: `a = "12/${id}"`, want: []string{`Thing {"A" = ["12", aws_host.h.id]}`}},
		{name: "between two", rule: rule, args: `a = "${env}/${id}"`, want: []string{`Thing {"A" = [var.env, aws_host.h.id]}`}},
		{name: "none", rule: rule, args: `a = id`, want: []string{`Thing {"A" = [aws_host.h.id]}`}},
		{
			name: "in a variable", rule: rule, adjust: withVariable("a", cty.String, value.Str("x/y")),
			want: []string{`Thing {"A" = ["x", "y"]}`, "inlined var.a"},
		},
	})
}

func TestMentionsAndTrimmed(t *testing.T) {
	const rule = `Set: {A: 'mentions(self.a, "spot")', B: trimmed(self.a)}`
	run(t, []example{
		{name: "known", rule: rule, args: `a = " spot "`, want: []string{`Thing {"A" = true, "B" = "spot"}`}},
		{name: "a reference", rule: rule, args: `a = id`, want: []string{`Thing {"A" = false, "B" = aws_host.h.id}`}},
		{name: "a variable with neither", rule: rule, args: `a = env`, want: []string{`Thing {"A" = false, "B" = var.env}`}},
	})
}
