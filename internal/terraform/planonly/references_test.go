package planonly

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/plantest"
)

// readingRoles is a plan with two roles that are still to be made, and one instance of another
// resource. That one's type, change and expressions are left to fill in.
const readingRoles = `{"format_version":"1.2","variables":{"suffix":{"value":"-x"}},
"resource_changes":[
 {"address":"x_role.r[0]","mode":"managed","type":"x_role","name":"r","index":0,"change":{"after":{},"after_unknown":{"id":true,"arn":true}}},
 {"address":"x_role.r[1]","mode":"managed","type":"x_role","name":"r","index":1,"change":{"after":{},"after_unknown":{"id":true,"arn":true}}},
 {"address":"%[1]s.z[1]","mode":"managed","type":"%[1]s","name":"z","index":1,"change":{%[2]s}}],
"configuration":{"root_module":{
 "resources":[
  {"mode":"managed","type":"x_role","name":"r","count_expression":{}},
  {"mode":"data","type":"aws_iam_policy_document","name":"d","expressions":{"statement":[{"resources":{"references":["x_role.r[0].arn"]}}]}},
  {"mode":"managed","type":"%[1]s","name":"z","count_expression":{},"expressions":{%[3]s}}],
 "module_calls":{"m":{"expressions":{"in":{"references":["x_role.r[0].arn"]}},
  "module":{"outputs":{"out":{"expression":{"references":["var.in"]}}}}}}}}}`

func TestUnknownValuesAreGuessedOnlyWhereLikely(t *testing.T) {
	const opaque = "(untranslatable)"
	for _, c := range []struct{ kind, argument, references, want, after string }{
		{"x_y", "role_id", `"x_role.r","count.index"`, "x_role.r[1].id", "[x_role.r[1]]"},
		{"x_y", "role_arn", `"x_role.r","count.index","var.suffix"`, "x_role.r[1].arn", "[x_role.r[1]]"},
		{"aws_lambda_function", "role", `"x_role.r[0]"`, "x_role.r[0].arn", "[x_role.r[0]]"},
		{"x_y", "role", `"x_role.r[0]"`, "x_role.r[0].id", "[x_role.r[0]]"},
		{"aws_lb", "subnets", `"x_role.r"`, "[x_role.r[0].id, x_role.r[1].id]", "[x_role.r[0] x_role.r[1]]"},
		{"x_y", "role", `"module.m.out","module.m"`, "x_role.r[0].arn", "[x_role.r[0]]"},
		{"x_y", "role", `"x_role.r"`, opaque, "[x_role.r[0] x_role.r[1]]"},
		{"x_y", "name", `"x_role.r[0].id","var.suffix"`, opaque, "[x_role.r[0]]"},
		{"x_y", "text", `"data.aws_iam_policy_document.d.json"`, opaque, "[x_role.r[0]]"},
	} {
		change := fmt.Sprintf(`"after":{},"after_unknown":{%q:true}`, c.argument)
		expression := fmt.Sprintf(`%q:{"references":[%s]}`, c.argument, c.references)
		g := alone(t, plantest.ReadText(t, fmt.Sprintf(readingRoles, c.kind, change, expression)))
		for _, r := range g.Resources {
			if got := fmt.Sprint(r.Args.Get(c.argument), r.DependsOn); r.Type == c.kind && got != c.want+" "+c.after {
				t.Errorf("%s: got %s, want %s %s", expression, got, c.want, c.after)
			}
		}
		if warned := len(plantest.WithCode(g, diag.AssumedReference)) > 0; warned == (c.want == opaque) {
			t.Errorf("%s: a warning is for a guess, and only for one: %v", expression, g.Diagnostics)
		}
	}
}

func TestBlocksTakeThePlannedOnesThatFit(t *testing.T) {
	const change = `"after":{"rule":[{"port":80,"note":"dynamic"},{"port":443,"note":"second"},{"port":22,"note":"first"}]}`
	const written = `"rule":[{"port":{"constant_value":22},"note":{}},{"port":{"constant_value":443},"note":{}}]`
	g := alone(t, plantest.ReadText(t, fmt.Sprintf(readingRoles, "x_y", change, written)))
	const want = `{"rule" = [{"note" = "first", "port" = 22}, {"note" = "second", "port" = 443}, {"note" = "dynamic", "port" = 80}]}`
	if got := g.Resources[2].Args.String(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestGraphKeepsToItsLimits(t *testing.T) {
	for setting, lower := range map[string]func(*plan.Plan){
		limits.Instances: func(p *plan.Plan) { p.Limits.Instances = 3 },
		limits.EvalSteps: func(p *plan.Plan) { p.Limits.EvalSteps = 3 },
	} {
		p := plantest.ReadFile(t, "testdata/live-vpc.json")
		lower(p)
		_, err := Graph(p, plantest.NoHints)
		if _, ok := errors.AsType[*limits.Error](err); !ok || !strings.Contains(err.Error(), setting) {
			t.Errorf("got %v, want the limit %s", err, setting)
		}
	}
}
