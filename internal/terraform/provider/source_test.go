package provider_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
)

var resourceTypes = map[string]string{"aws": "aws_vpc", "alicloud": "alicloud_vpc", "openstack": "openstack_networking_network_v2"}

// The ways to write a default provider block and one with the alias b. Each takes the
// provider's name and the two blocks' arguments.
const (
	native = `
		provider %[1]q {
			%[2]s
		}
		provider %[1]q {
			alias = "b"
			%[3]s
		}
	`
	overridden = `
		provider %[1]q {
			%[2]s
		}
		provider %[1]q {
			alias = "b"
			%[2]s
		}
		-- override.tf --
		provider %[1]q {
			alias = "b"
			%[3]s
		}
	`
	inJSON = `
		-- main.tf.json --
		{"provider": {%[1]q: [{%[2]s}, {"alias": "b", %[3]s}]}}
	`
	overriddenInJSON = `
		-- main.tf.json --
		{"provider": {%[1]q: [{%[2]s}, {"alias": "b", %[2]s}]}}
		-- main_override.tf.json --
		{"provider": {%[1]q: {"alias": "b", %[3]s}}}
	`
)

type twoBlocks struct {
	name, provider string
	first, second  string
	stacks         int
}

// check puts a resource in each block's stack. Two blocks written alike must always give one.
func (c twoBlocks) check(t *testing.T, layout string) {
	t.Helper()
	stacks := func(first, second string) int {
		source := fmt.Sprintf(layout, c.provider, first, second) + fmt.Sprintf(`
			-- resources.tf --
			resource %[1]q "a" {}
			resource %[1]q "b" { provider = %[2]s.b }
		`, resourceTypes[c.provider], c.provider)
		placements := map[graph.Placement]bool{}
		for _, r := range evaltest.Evaluate(t, evaltest.Request(source)).Resources {
			placements[r.Placement] = true
		}
		return len(placements)
	}
	if got := stacks(c.first, c.second); got != c.stacks {
		t.Errorf("%d stacks, not %d, from%s", got, c.stacks, fmt.Sprintf(layout, c.provider, c.first, c.second))
	}
	if got := stacks(c.first, c.first); got != 1 {
		t.Errorf("%d stacks from%s", got, fmt.Sprintf(layout, c.provider, c.first, c.first))
	}
}

func TestStacksFromNativeSyntax(t *testing.T) {
	dynamicRole := func(file string) string {
		return "dynamic \"assume_role\" {\nfor_each = [1]\ncontent { role_arn = file(\"" + file + "\") }\n}"
	}
	for _, c := range []twoBlocks{
		{"credential files", "aws", `shared_credentials_files = ["a"]`, `shared_credentials_files = ["b"]`, 2},
		{"files in the home folder", "aws", `shared_credentials_files = [pathexpand("~/a")]`, `shared_credentials_files = [pathexpand("~/b")]`, 2},
		{"other spacing", "aws", `shared_credentials_files = [ pathexpand("~/a") ]`, "shared_credentials_files  = [\npathexpand(\"~/a\")\n]", 1},
		{"roles", "aws", `assume_role { role_arn = "a" }`, `assume_role { role_arn = "b" }`, 2},
		{"roles from files", "aws", `assume_role { role_arn = file("~/a") }`, `assume_role { role_arn = file("~/b") }`, 2},
		{"dynamic roles", "aws", dynamicRole("~/a"), dynamicRole("~/b"), 2},
		{"regions", "aws", `region = "us-east-1"`, `region = "us-west-2"`, 2},
		{"regions from files", "aws", `region = file("~/a")`, `region = file("~/b")`, 2},
		{"credential services", "alicloud", `credentials_uri = "https://a.invalid"`, `credentials_uri = "https://b.invalid"`, 2},
		{"project domains", "openstack", `project_domain_name = "a"`, `project_domain_name = "b"`, 2},
		{"retries", "aws", `max_retries = 1`, `max_retries = 2`, 1},
		{"retries of another provider", "openstack", `max_retries = 1`, `max_retries = 2`, 1},
		{"default tags", "aws", `default_tags { tags = { a = 1 } }`, `default_tags { tags = { b = 2 } }`, 1},
		{"null is unset", "aws", `max_retries = 1`, `profile = null`, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.check(t, native)
			c.check(t, overridden)
		})
	}
}

func TestStacksFromJSONSyntax(t *testing.T) {
	files := func(x string) string { return `"shared_credentials_files": [` + strconv.Quote(x) + `]` }
	profile := func(x string) string { return `"profile": ` + strconv.Quote(x) }
	dynamicRole := func(x string) string {
		return `"dynamic": {"assume_role": {"for_each": [1], "content": {"role_arn": ` + strconv.Quote(x) + `}}}`
	}
	for _, c := range []twoBlocks{
		{"credential files", "aws", files("a"), files("b"), 2},
		{"files in the home folder", "aws", files(`${pathexpand("~/a")}`), files(`${pathexpand("~/b")}`), 2},
		{"a difference after many escapes", "aws", profile(`${file(join("/", ["~", "x", "a"]))}`), profile(`${file(join("/", ["~", "x", "b"]))}`), 2},
		{"dynamic roles", "aws", dynamicRole(`${file("~/a")}`), dynamicRole(`${file("~/b")}`), 2},
		{"credential services", "alicloud", `"credentials_uri": "https://a.invalid"`, `"credentials_uri": "https://b.invalid"`, 2},
		{"project domains", "openstack", `"project_domain_name": "a"`, `"project_domain_name": "b"`, 2},
		{"retries", "aws", `"max_retries": 1`, `"max_retries": 2`, 1},
		{"default tags", "aws", `"default_tags": {"tags": {"a": "1"}}`, `"default_tags": {"tags": {"b": "2"}}`, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.check(t, inJSON)
			c.check(t, overriddenInJSON)
		})
	}
}
