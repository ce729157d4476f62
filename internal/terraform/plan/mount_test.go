package plan

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

const liveVPC = `{"format_version":"1.2","resource_changes":[
{"address":"aws_vpc.a","mode":"managed","type":"aws_vpc","name":"a","change":{"actions":["no-op"],"before":{},"after":{"id":"vpc-0123abcd"}}},
{"address":"aws_subnet.new","mode":"managed","type":"aws_subnet","name":"new","change":{"actions":["create"],"after":{"vpc_id":"vpc-0123abcd"},"after_unknown":{"id":true}}},
{"address":"random_id.r","mode":"managed","type":"random_id","name":"r","change":{"actions":["no-op"],"before":{},"after":{"hex":"beef01"}}},
{"address":"module.m[0].x_y.z","module_address":"module.m[0]","mode":"managed","type":"x_y","name":"z","change":{"actions":["create"],
 "after":{"whole":"vpc-0123abcd","part":"in vpc-0123abcd/*","digest":"9f86d081","by_hand":"vpc-0123abcd","local":"vpc-0123abcd","name":"a-beef01","unset":null,"default":5,
 "user_data":"da39a3ee5e6b4b0d3255bfef95601890afd80709","rule":[{"port":22,"vpc":"vpc-0123abcd","none":null}]},"after_unknown":{"subnet_id":true,"policy":true,"hidden":true}}}],
"configuration":{"provider_config":{"aws":{"name":"aws","expressions":{"region":{"constant_value":"eu-west-1"}}}},"root_module":{
"resources":[{"mode":"managed","type":"aws_vpc","name":"a","provisioners":[{}]},{"mode":"managed","type":"random_id","name":"r"},
 {"mode":"managed","type":"aws_subnet","name":"new","expressions":{"vpc_id":{"references":["aws_vpc.a.id","aws_vpc.a"]}}}],
"module_calls":{"m":{"count_expression":{"constant_value":1},
 "expressions":{"vpc":{"references":["aws_vpc.a"]},"subnet":{"references":["aws_subnet.new.id","aws_subnet.new"]},"suffix":{"references":["random_id.r.hex","random_id.r"]}},
 "module":{"resources":[{"mode":"managed","type":"x_y","name":"z","expressions":{
  "whole":{"references":["var.vpc.id","var.vpc"]},"part":{"references":["var.vpc.id","var.vpc"]},"digest":{"references":["var.vpc.id","var.vpc"]},
  "by_hand":{"constant_value":"vpc-0123abcd"},"local":{"references":["local.v"]},"name":{"references":["var.suffix"]},"unset":{"references":["local.v"]},"user_data":{},
  "subnet_id":{"references":["var.subnet"]},"policy":{"references":["var.subnet"]},"hidden":{"references":["local.v"]}}}]}}}}}}`

func TestGraphProvesAssumesOrGivesUp(t *testing.T) {
	g := alone(t, readText(t, liveVPC))
	z := g.Resources[3]
	want := `{"by_hand" = aws_vpc.a.id, "digest" = (untranslatable), "hidden" = (untranslatable), "local" = aws_vpc.a.id, "name" = concat("a-", random_id.r.hex), ` +
		`"part" = concat("in ", aws_vpc.a.id, "/*"), "policy" = (untranslatable), "rule" = [{"port" = 22, "vpc" = aws_vpc.a.id}], "subnet_id" = aws_subnet.new.id, ` +
		`"user_data" = (untranslatable), "whole" = aws_vpc.a.id}`
	if got := z.Args.String(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	var said []string
	for _, d := range g.Diagnostics.Sorted() {
		said = append(said, strings.TrimSpace(string(d.Code)+" "+d.Attribute))
	}
	want = "provisioner provisioner, live-resources, plan-alone, assumed-reference by_hand, assumed-reference subnet_id, external"
	if got := strings.Join(said, ", "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := fmt.Sprintln(z.DependsOn, g.Resources[0].Placement, g.Resources[2].Role == graph.External); got != "[aws_subnet.new aws_vpc.a random_id.r] {aws  eu-west-1} true\n" {
		t.Errorf("got %s", got)
	}
}

const withSecrets = `{"format_version":"1.2","variables":{"token":{"value":"t0ken-Value"},"pin":{"value":"4711"},"plain":{"value":"Plain-Passw0rd"}},
"resource_changes":[{"address":"x_y.z","mode":"managed","type":"x_y","name":"z","change":{"actions":["create"],
 "after":{"password":"Plain-Passw0rd","admin_password":"L1teral-text","header":"Bearer t0ken-Value","upper":"T0KEN-VALUE","code":"pin 4711","note":"use Plain-Passw0rd",
 "script":"ZWNobyBMMXRlcmFsLXRleHQ="},"after_sensitive":{"header":true,"upper":true,"code":true}}}],
"output_changes":{"o":{"actions":["create"],"after":"L1teral-text!"}},
"configuration":{"root_module":{"variables":{"token":{"sensitive":true,"description":"such as t0ken-Value"},"pin":{"sensitive":true}},"outputs":{"o":{"expression":{}}},
"resources":[{"mode":"managed","type":"x_y","name":"z","expressions":{"password":{"references":["var.plain"]},"admin_password":{"constant_value":"L1teral-text"},
 "header":{"references":["var.token"]},"upper":{"references":["local.u"]},"code":{"references":["var.pin"]},"note":{"references":["local.n"]},"script":{}}}]}}}`

func TestGraphHidesSecrets(t *testing.T) {
	g := alone(t, readText(t, withSecrets))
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
	must(0, json.Unmarshal(must(os.ReadFile(testenv.Shared(b, "corpus/aws/webshop/applied.json")))(b), &doc))(b)
	text := func(v any) string { return string(must(json.Marshal(v))(b)) }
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
			return must(&p, json.Unmarshal(data, &p))(b)
		},
		"alone": func() any {
			p := must(Read(data, "large", limits.Default()))(b)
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
