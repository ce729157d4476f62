package planonly

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/terraform/plan/plantest"
)

// stacks names each resource's stack, with a question mark if that is only assumed.
func stacks(g *graph.Graph) string {
	var names []string
	for _, r := range g.Resources {
		name := r.Placement.Name()
		isDoubt := func(d diag.Diagnostic) bool { return d.Address == r.Address.String() && d.Attribute == "provider" }
		if slices.ContainsFunc(plantest.WithCode(g, diag.AssumedReference), isDoubt) {
			name += "?"
		}
		names = append(names, name)
	}
	return strings.Join(names, " ")
}

// twoProviders is a plan with a resource for each of two configurations, whose expressions are left to fill in.
const twoProviders = `{"format_version":"1.2","variables":{"a":{"value":"prod"},"b":{"value":"prod"},"c":{"value":"audit"}},
"resource_changes":[
 {"address":"aws_vpc.a","mode":"managed","type":"aws_vpc","name":"a","change":{"after":{}}},
 {"address":"aws_vpc.b","mode":"managed","type":"aws_vpc","name":"b","change":{"after":{}}}],
"configuration":{
 "provider_config":{"aws":{"name":"aws","expressions":{%s}},"aws.other":{"name":"aws","alias":"other","expressions":{%s}}},
 "root_module":{"resources":[
  {"mode":"managed","type":"aws_vpc","name":"a","provider_config_key":"aws"},
  {"mode":"managed","type":"aws_vpc","name":"b","provider_config_key":"aws.other"}]}}}`

func TestConfigurationsShareAStackOnlyInOneAccount(t *testing.T) {
	const one, two, assumed = "aws aws", "aws aws.other", "aws aws?"
	is := func(name, constant string) string { return fmt.Sprintf(`%q:{"constant_value":%s}`, name, constant) }
	reads := func(name, reference string) string { return fmt.Sprintf(`%q:{"references":[%q]}`, name, reference) }
	role := func(reference string) string { return `"assume_role":[{` + reads("role_arn", reference) + "}]" }
	for _, c := range []struct{ first, second, want string }{
		{is("shared_credentials_files", `["prod"]`), is("shared_credentials_files", `["audit"]`), two},
		{is("shared_credentials_files", `["prod"]`), is("shared_credentials_files", `["prod"]`), one},
		{is("max_retries", "3"), is("max_retries", "9"), one},
		{is("max_retries", "3"), `"default_tags":[{` + reads("tags", "local.tags") + "}]", one},
		{is("profile", "null"), "", one},
		{is("region", `"eu-west-1"`), is("region", `"us-east-1"`), two},
		{reads("region", "var.a"), is("region", `"prod"`), one},
		{reads("region", "local.a"), reads("region", "local.b"), two},
		{`"shared_credentials_files":{}`, `"shared_credentials_files":{}`, assumed},
		{reads("profile", "local.a"), reads("profile", "local.a"), assumed},
		{reads("profile", "var.a"), reads("profile", "var.b"), assumed},
		{reads("profile", "var.a"), reads("profile", "var.c"), two},
		{reads("profile", "var.ephemeral"), reads("profile", "var.also_ephemeral"), two},
		{role("var.a"), role("var.b"), assumed},
		{role("var.a"), role("var.c"), two},
	} {
		g := alone(t, plantest.ReadText(t, fmt.Sprintf(twoProviders, c.first, c.second)))
		if got := stacks(g); got != c.want {
			t.Errorf("%s and %s: got %q, want %q", c.first, c.second, got, c.want)
		}
	}
}

// inModule is a plan in which a nested module has its own configuration, whose key is left to fill in.
// Both configurations read a var.profile, and those have different values.
const inModule = `{"format_version":"1.2","variables":{"profile":{"value":"prod"}},
"resource_changes":[
 {"address":"aws_vpc.a","mode":"managed","type":"aws_vpc","name":"a","change":{"after":{}}},
 {"address":"module.net.module.far.aws_vpc.a","module_address":"module.net.module.far",
  "mode":"managed","type":"aws_vpc","name":"a","change":{"after":{}}}],
"configuration":{
 "provider_config":{
  "aws":{"name":"aws","expressions":{"profile":{"references":["var.profile"]}}},
  %q:{"name":"aws","module_address":"module.net.module.far","expressions":{"profile":{"references":["var.profile"]}}}},
 "root_module":{"resources":[{"mode":"managed","type":"aws_vpc","name":"a"}],
  "module_calls":{"net":{"module":{"module_calls":{"far":{"module":{"variables":{"profile":{"default":"audit"}},
   "resources":[{"mode":"managed","type":"aws_vpc","name":"a","provider_config_key":%[1]q}]}}}}}}}}}`

func TestModuleConfigurationIsNamedAsFromSource(t *testing.T) {
	const shared = `
provider "aws" { profile = var.profile }
resource "aws_vpc" "a" {}
`
	source := fstest.MapFS{
		"main.tf":         {Data: []byte(`variable "profile" {}` + shared + `module "net" { source = "./net" }`)},
		"net/main.tf":     {Data: []byte(`module "far" { source = "./far" }`)},
		"net/far/main.tf": {Data: []byte(`variable "profile" { default = "audit" }` + shared)},
	}
	const want = "aws aws.net.far"
	for _, key := range []string{"module.net.module.far:aws", "net.far:aws"} {
		p := plantest.ReadText(t, fmt.Sprintf(inModule, key))
		if got := stacks(alone(t, p)); got != want {
			t.Errorf("%s: the plan alone gives %q, want %q", key, got, want)
		}
		if got := stacks(plantest.Evaluate(t, source, ".", p)); got != want {
			t.Errorf("the source gives %q, want %q", got, want)
		}
	}
}
