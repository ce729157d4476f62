package planonly

import (
	"fmt"
	"testing"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/terraform/plan/plantest"
)

// sharedText is a plan in which x_gate.g has a generated attribute, and module.m's x_rule.r an argument with
// the same text. Left to fill in: the attribute's name, the gate's expressions, the call's, and the argument's.
const sharedText = `{"format_version":"1.2","variables":{"other":{"value":"text"}},
"resource_changes":[
 {"address":"x_gate.g","mode":"managed","type":"x_gate","name":"g","change":{"actions":["no-op"],"before":{},"after":{%q:"net-0a1b2c3d4e"}}},
 {"address":"module.m.x_rule.r","module_address":"module.m","mode":"managed","type":"x_rule","name":"r",
  "change":{"actions":["no-op"],"before":{},"after":{"id":"rule-99887766","net_id":"net-0a1b2c3d4e"}}}],
"configuration":{"root_module":{
 "resources":[{"mode":"managed","type":"x_gate","name":"g","expressions":{%s}}],
 "module_calls":{"m":{"expressions":{%s},"module":{
  "outputs":{"rule":{"expression":{"references":["x_rule.r.id"]}}},
  "resources":[{"mode":"managed","type":"x_rule","name":"r","expressions":{"net_id":%s}}]}}}}}}`

func TestEqualTextAloneMakesNoReference(t *testing.T) {
	const (
		literal   = `"net-0a1b2c3d4e" []`
		fromLocal = `{"references":["local.net"]}`
		passLocal = `"in":{"references":["local.gate"]}`
	)
	for _, c := range []struct {
		name, attribute, gate, call, argument, want string
		warned                                      bool
	}{
		{"a constant", "id", "", passLocal, `{"constant_value":"net-0a1b2c3d4e"}`, literal, false},
		{"a local that can read the gate", "id", "", passLocal, fromLocal, "x_gate.g.id [x_gate.g]", false},
		{"a local in a module that is passed nothing of it", "id", "", `"in":{"references":["var.other"]}`, fromLocal, literal, true},
		{"a gate that is made later", "id", `"rule":{"references":["module.m.rule"]}`, passLocal, fromLocal, literal, true},
		{"an id that the gate only repeats", "net_id", "", passLocal, fromLocal, literal, true},
		{"that id, where it is named", "net_id", "", `"in":{"references":["x_gate.g.net_id"]}`, `{"references":["var.in"]}`, "x_gate.g.net_id [x_gate.g]", false},
	} {
		g := alone(t, plantest.ReadText(t, fmt.Sprintf(sharedText, c.attribute, c.gate, c.call, c.argument)))
		for _, r := range g.Resources {
			if got := fmt.Sprint(r.Args.Get("net_id"), r.DependsOn); r.Type == "x_rule" && got != c.want {
				t.Errorf("%s: got %s, want %s", c.name, got, c.want)
			}
		}
		if warned := len(plantest.WithCode(g, diag.AssumedReference)) > 0; warned != c.warned {
			t.Errorf("%s: %v", c.name, g.Diagnostics)
		}
	}
}

// oneQueue is a plan of a queue in module.m. Left to fill in: its values, its provider's key, and the providers.
const oneQueue = `{"format_version":"1.2",
"resource_changes":[{"address":"module.m.aws_sqs_queue.q","module_address":"module.m","mode":"managed","type":"aws_sqs_queue","name":"q","change":{"after":{%s}}}],
"configuration":{"root_module":{"module_calls":{"m":{"module":{
 "resources":[{"mode":"managed","type":"aws_sqs_queue","name":"q","provider_config_key":%q}]}}}},"provider_config":{%s}}}`

func TestProvidersOfAPlanGoByAddress(t *testing.T) {
	const (
		renamed   = `"cloud":{"name":"cloud","full_name":"registry.terraform.io/hashicorp/aws","expressions":{"region":{"constant_value":"r1"}}}`
		bare      = `,"aws":{"name":"aws","full_name":"registry.terraform.io/hashicorp/aws"}`
		foreign   = `"aws":{"name":"aws","full_name":"registry.terraform.io/someone/aws"}`
		byRegion  = `"aws.all":{"name":"aws","alias":"all","expressions":{"region":{"references":["each.key"]}}}`
		byProfile = `"aws.all":{"name":"aws","alias":"all","expressions":{"profile":{"references":["each.key"]}}}`
	)
	for _, c := range []struct{ values, key, providers, want string }{
		{"", "aws", renamed + bare, "aws r1"},
		{"", "module.m:aws", renamed, "aws r1"},
		{"", "aws", foreign, "someone/aws "},
		{`"region":"r2"`, "aws.all", byRegion, "aws.r2 r2"},
		{"", "aws.all", byRegion, "refused"},
		{`"region":"r2"`, "aws.all", byProfile, "refused"},
	} {
		g := alone(t, plantest.ReadText(t, fmt.Sprintf(oneQueue, c.values, c.key, c.providers)))
		got := g.Resources[0].Placement.Name() + " " + g.Resources[0].Placement.Region
		if len(plantest.WithCode(g, diag.ProviderInstances)) > 0 {
			got = "refused"
		}
		if got != c.want {
			t.Errorf("%s among %s: got %q, want %q", c.key, c.providers, got, c.want)
		}
	}
}
