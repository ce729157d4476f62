package planonly

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"

	json "github.com/go-json-experiment/json/v1"
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/plantest"
)

func alone(tb testing.TB, p *plan.Plan) *graph.Graph {
	tb.Helper()
	g := plantest.Must(Graph(p, plantest.NoHints))(tb)
	g.Finish(plantest.NoHints)
	return g
}

func TestGraphProvesAssumesOrGivesUp(t *testing.T) {
	g := alone(t, plantest.ReadFile(t, "testdata/live-vpc.json"))
	z := g.Resources[3]
	want := `{"by_hand" = "vpc-0123abcd", "digest" = (untranslatable), "hidden" = (untranslatable), "local" = aws_vpc.a.id, "name" = concat("a-", random_id.r.hex), ` +
		`"part" = concat("in ", aws_vpc.a.id, "/*"), "policy" = (untranslatable), "rule" = [{"port" = 22, "vpc" = aws_vpc.a.id}], "subnet_id" = aws_subnet.new.id, ` +
		`"user_data" = (untranslatable), "whole" = aws_vpc.a.id}`
	if got := z.Args.String(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	var said []string
	for _, d := range g.Diagnostics.Sorted() {
		said = append(said, strings.TrimSpace(string(d.Code)+" "+d.Attribute))
	}
	want = "provisioner provisioner, live-resources, plan-alone, assumed-reference subnet_id, external"
	if got := strings.Join(said, ", "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := fmt.Sprintln(z.DependsOn, g.Resources[0].Placement.Name(), g.Resources[0].Placement.Region, g.Resources[2].Role == graph.External); got != "[aws_subnet.new aws_vpc.a random_id.r] aws eu-west-1 true\n" {
		t.Errorf("got %s", got)
	}
}

func TestGraphHidesSecrets(t *testing.T) {
	g := alone(t, plantest.ReadFile(t, "testdata/secrets.json"))
	want := `{"admin_password" = x_y.z.admin_password, "code" = x_y.z.code, "header" = concat("Bearer ", var.token), "note" = concat("use ", var.plain), ` +
		`"password" = var.plain, "script" = base64(concat("echo ", x_y.z.admin_password)), "upper" = x_y.z.upper} concat(x_y.z.admin_password, "!")`
	if got := g.Resources[0].Args.String() + " " + g.Outputs[0].Value.String(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	for name, v := range g.Resources[0].Args.All() {
		if !v.Is(value.Secret) || v.Inlinable() {
			t.Errorf("%s is not a secret without a default", name)
		}
	}
	if text := fmt.Sprint(g.Inputs, g.Diagnostics, g.Inlined); strings.Contains(text, "t0ken") || len(g.Inlined) > 0 {
		t.Errorf("a secret shows in %s", text)
	}
}

// largePlan repeats a real plan's root module as instances of a module, up to 50 MB.
func largePlan(b *testing.B) []byte {
	var doc map[string]any
	plantest.Must(0, json.Unmarshal(plantest.Must(os.ReadFile(testenv.Shared(b, "corpus/aws/webshop/applied.json")))(b), &doc))(b)
	text := func(v any) string { return string(plantest.Must(json.Marshal(v))(b)) }
	member := func(v any, name string) any { return v.(map[string]any)[name] }
	var changes, modules []string
	ids := regexp.MustCompile(`-[0-9a-f]{17}`)
	for size, i := 0, 0; size < 50e6; i++ {
		prefix := fmt.Sprintf("module.copy[%d]", i)
		own := func(v any) string { return ids.ReplaceAllString(text(v), fmt.Sprintf("${0}%04d", i)) }
		for _, c := range doc["resource_changes"].([]any) {
			c := maps.Clone(c.(map[string]any))
			module, _ := c["module_address"].(string)
			c["address"], c["module_address"] = addr.Qualify(prefix, c["address"].(string)), strings.TrimSuffix(addr.Qualify(prefix, module), ".")
			changes = append(changes, own(c))
			size += len(changes[len(changes)-1])
		}
		modules = append(modules, own(member(member(doc["prior_state"], "values"), "root_module")))
		size += 2 * len(modules[i])
	}
	return fmt.Appendf(nil, `{"format_version":"1.2","planned_values":{"root_module":{"child_modules":[%[1]s]}},"resource_changes":[%[2]s],`+
		`"prior_state":{"format_version":"1.0","values":{"root_module":{"child_modules":[%[1]s]}}},`+
		`"configuration":{"root_module":{"module_calls":{"copy":{"count_expression":{},"module":%[3]s}}}}}`,
		strings.Join(modules, ","), strings.Join(changes, ","), text(member(doc["configuration"], "root_module")))
}

func BenchmarkLargePlan(b *testing.B) {
	data := largePlan(b)
	for name, read := range map[string]func() any{
		"tfjson": func() any {
			var p tfjson.Plan
			return plantest.Must(&p, json.Unmarshal(data, &p))(b)
		},
		"alone": func() any {
			p := plantest.Must(plan.Read(data, "large", limits.Default()))(b)
			return []any{p, alone(b, p)}
		},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(len(data)))
			var kept any
			for b.Loop() {
				kept = read()
			}
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			b.ReportMetric(float64(stats.HeapAlloc)/1e6, "MB-held")
			runtime.KeepAlive(kept)
		})
	}
}
