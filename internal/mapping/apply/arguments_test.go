package apply

import (
	"testing"

	"github.com/stackferry/stackferry/internal/graph"
)

const noPlace = ": not carried over: the rule has no place for it in Thing"

func TestKeysOfAnArgument(t *testing.T) {
	run(t, []example{{
		name: "To",
		rule: "Properties: {a: A, b: {To: [B.C, D]}, c: E}",
		args: `a = id, b = env, c = ""`,
		want: []string{`Thing {"A" = aws_host.h.id, "B" = {"C" = var.env}, "D" = var.env}`},
	}, {
		name: "Default",
		rule: "Properties: {a: {To: A, Default: 1}, b: {To: B, Default: 1}, c: {To: B}}",
		args: "c = 2",
		want: []string{`Thing {"A" = 1, "B" = 2}`},
	}, {
		name: "Default of a missing block",
		rule: "Properties: {a: {To: A, Type: Map, Default: [{}], Schema: {b: {To: B, Default: 1}}}}",
		want: []string{`Thing {"A" = {"B" = 1}}`},
	}, {
		name: "Only",
		rule: "Properties: {a: {To: A, Only: [dev]}, b: {To: B, Only: [x]}, c: {Only: [1], Unsupported: it is fixed}}",
		args: `a = env, b = ["x", "y"], c = 2`,
		want: []string{
			`Thing {"A" = var.env}`,
			`error unsupported-value b: this value is not carried over: Thing can express only ["x"]`,
			`error unsupported-value c: this value is not carried over: Thing can express only ["1"], as it is fixed`,
			"inlined var.env",
		},
	}, {
		name: "Harmless, Unsupported and Warning",
		rule: "Properties: {a: {Harmless: why}, b: {Unsupported: why}, c: {To: C, Warning: mind}, d: {Warning: unset}}",
		args: "a = 1, b = 1, c = 1",
		want: []string{
			`Thing {"C" = 1}`,
			"info omitted a: left out, which changes nothing: why",
			"error unsupported-argument b: not carried over: why",
			"warning rule-warning c: mind",
		},
	}, {
		name: "a List of blocks",
		rule: "Properties: {a: {To: A, Type: List, Schema: {b: B}, Constants: {C: 1}, Set: {D: block.d}}}",
		args: "a = [{ b = 1, d = 2 }, { e = 3 }]",
		want: []string{`Thing {"A" = [{"B" = 1, "C" = 1, "D" = 2}, {"C" = 1}]}`, "error unsupported-argument a[1].e" + noPlace},
	}, {
		name: "a Map with no To",
		rule: "Properties: {a: {Type: Map, Schema: {b: B}}}",
		args: "a = [{ b = 1 }]",
		want: []string{`Thing {"B" = 1}`},
	}, {
		name: "a Map of two blocks",
		rule: "Properties: {a: {To: A, Type: Map, Schema: {b: B}}}",
		args: "a = [{ b = 1 }, { b = 2 }]",
		want: []string{`Thing {"A" = (untranslatable)}`, "opaque a: Thing takes one such block only"},
	}, {
		name: "Values",
		rule: "Properties: {a: {To: A, Values: &v {x: X, y: null}}, b: {To: B, Values: *v}, c: {To: C, Values: *v}}",
		args: `a = ["x", "y"], b = "y", c = "z"`,
		want: []string{`Thing {"A" = ["X"], "C" = (untranslatable)}`, `opaque c: Thing has no counterpart of "z"; it has those of x, y`},
	}, {
		name: "Values, then Value, then Handler",
		rule: `Properties: {a: {To: A, Handler: comma_join, Value: '[value, "y"]', Values: {x: X}}}`,
		args: `a = "x"`,
		want: []string{`Thing {"A" = "X,y"}`},
	}, {
		name: "Value reads only a part of a block, unless it is raw",
		rule: "Properties: {a: {To: A, Value: 'value[0].x'}, b: {To: B, Value: raw(value)}}",
		args: "a = [{ x = 1, y = 2 }], b = [{ x = 1, y = 2 }]",
		want: []string{`Thing {"A" = 1, "B" = [{"x" = 1, "y" = 2}]}`, "error unsupported-argument a[0].y" + noPlace},
	}, {
		name: "KeepEmpty",
		rule: "Properties: {a: {To: A, KeepEmpty: true}, b: {To: B, KeepEmpty: true}, c: C}",
		args: `a = "", b = [], c = []`,
		want: []string{`Thing {"A" = "", "B" = []}`},
	}, {
		name: "MergeHandler",
		rule: "Properties:\n  c: A\n  b: {To: A, MergeHandler: append_str}\n  a: {To: A, MergeHandler: insert_str}",
		args: `a = "a", b = "b", c = "c"`,
		want: []string{`Thing {"A" = "a/c/b"}`},
	}})
}

func TestPropertyPaths(t *testing.T) {
	run(t, []example{{
		name: "digits index a list",
		rule: "Properties: {a: L.10.A, b: L.2.B, c: L.2.C}",
		args: "a = 1, b = 2, c = 3",
		want: []string{`Thing {"L" = [{"B" = 2, "C" = 3}, {"A" = 1}]}`},
	}, {
		name: "maps merge and lists join",
		rule: "Properties: {a: M, b: M, c: L, d: L, e: __single_to_multi_handler__}",
		args: "a = { x = 1 }, b = { y = 2 }, c = [1], d = [2], e = { E = 3 }",
		want: []string{`Thing {"E" = 3, "L" = [1, 2], "M" = {"x" = 1, "y" = 2}}`},
	}, {
		name: "scalars clash",
		rule: "Properties: {a: M.X, b: M.X}",
		args: "a = 1, b = 2",
		want: []string{
			`Thing {"M" = {"X" = 1}}`,
			"error conflicting-arguments b: not carried over: another argument gives M.X a different value; keep one of them",
		},
	}, {
		name: "what is left with nothing is left out",
		rule: "Constants: {Written: []}\nSet: {Gone: '{ a = [null] }', Empty: '{}', Kept: 'keep([null])'}",
		want: []string{`Thing {"Empty" = {}, "Kept" = [null], "Written" = []}`},
	}})
}

func TestArgumentsThatNeedNoEntry(t *testing.T) {
	tagged := func(r *graph.Resource) { r.DefaultTags = object(`Team = "all", Name = "default"`) }
	run(t, []example{{
		name: "timeouts",
		args: `timeouts = [{ create = "1h" }], other = 1`,
		want: []string{
			"Thing {}",
			"error unsupported-argument other" + noPlace,
			"info omitted timeouts: left out, which changes nothing: it only says how long Terraform waits",
		},
	}, {
		name:   "default tags lie under the resource's own",
		rule:   "Properties: {tags: Tags}\nSet: {Team: default_tags.Team}",
		args:   `tags = { Name = "own" }, tags_all = { Name = "own" }`,
		adjust: tagged,
		want:   []string{`Thing {"Tags" = {"Name" = "own", "Team" = "all"}, "Team" = "all"}`},
	}, {
		name:   "default tags with no place",
		adjust: tagged,
		want: []string{
			"Thing {}",
			"warning default-tags tags: the provider's default_tags are not set, as Thing is given no tags; tag the stack instead",
		},
	}})
}
