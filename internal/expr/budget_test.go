package expr

import (
	"fmt"
	"testing"
	"time"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Limits are stated in these units, so a change here changes which inputs are refused.
func TestCosts(t *testing.T) {
	checkView(t, newEvaluator, costs, []row{
		{`1`, `1 steps, 200 bytes held, 0 kept`},
		{`"x${a.id}"`, `2 steps, 408 bytes held, 0 kept`},
		{`upper(var.env)`, `14 steps, 604 bytes held, 0 kept`},
		{`true ? [1] : ["x", "y"]`, `15 steps, 602 bytes held, 0 kept`},
		{`[for i in range(100) : i if i % 2 == 0]`, `4366 steps, 11387 bytes held, 0 kept`},
		{`[for i in range(100) : element(both[*].id, i)]`, `721 steps, 28950 bytes held, 610 kept`},
		{`toset([for i in range(100) : "n${i}"])`, `2673 steps, 60780 bytes held, 0 kept`},
		{`setunion(range(50), range(70))`, `22853 steps, 15825 bytes held, 0 kept`},
		{`setproduct(toset(range(5)), range(5))`, `3496 steps, 15825 bytes held, 0 kept`},
		{`merge([for i in range(20) : { "k${i}" = a.id }]...)`, `257 steps, 6575 bytes held, 0 kept`},
		{`regexall("x+y", format("%5000s", ""))`, `1637 steps, 200 bytes held, 0 kept`},
		{`replace(format("%5000s", ""), "/x+y/", "")`, `2286 steps, 11211 bytes held, 0 kept`},
		{`templatefile("hello.tpl", { who = a.id })`, `35 steps, 1221 bytes held, 828 kept`},
	})
}

func TestLimits(t *testing.T) {
	checkView(t, tight, outcome, []row{
		{
			`[for i in range(40) : [for j in range(40) : i == j][0]]`,
			`limit: main.tf:1 is over the limit STACKFERRY_MAX_EVAL_STEPS=5000; make it smaller, or raise that setting`,
		},
		{`[[[[[[1]]]]]]`, `limit: main.tf:1 is over the limit STACKFERRY_MAX_NESTING=5; make it smaller, or raise that setting`},
		{
			`((((((((((((((((((((1))))))))))))))))))))`,
			`limit: main.tf:1 is over the limit STACKFERRY_MAX_EVAL_DEPTH=20; make it smaller, or raise that setting`,
		},
		{
			`[for s in [format("%4000s", "")] : "${s}${s}${s}"]`,
			`limit: main.tf:1 is over the limit STACKFERRY_MAX_VALUE_BYTES=11000; make it smaller, or raise that setting`,
		},
		{
			`[for i in range(300) : [i]]`,
			`limit: main.tf:1 is over the limit STACKFERRY_MAX_ROOT_BYTES=100000; make it smaller, or raise that setting`,
		},
		{
			`try(range(1001), [])`,
			`limit: range() at main.tf:1: its result is over the limit STACKFERRY_MAX_CALL_ELEMENTS=1000; make it smaller, or raise that setting`,
		},
		{`jsondecode("1e99999") + 1`, `opaque(a number is over the fixed limit of 1,200 digits on either side of the point)`},
	})
}

func TestTheClockIsABackstop(t *testing.T) {
	e := newEvaluator()
	e.Limits.EvalTime = -time.Second
	_, err := evaluate(t, e, "1")
	want := limits.Exceeded(limits.EvalTime, -time.Second, "main.tf:1")
	if err == nil || err.Error() != want.Error() {
		t.Errorf("got %v, want %v", err, want)
	}
}

func costs(e *Evaluator, _ *value.Value) string {
	return fmt.Sprintf("%d steps, %d bytes held, %d kept", e.steps, e.held, e.kept)
}

func tight() *Evaluator {
	e := newEvaluator()
	e.Limits.EvalSteps = 5000
	e.Limits.EvalDepth = 20
	e.Limits.Nesting = 5
	e.Limits.ValueBytes = 11_000
	e.Limits.RootBytes = 100_000
	e.Limits.CallElements = 1000
	return e
}
