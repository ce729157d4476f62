package eval

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
)

func evaluateWithin(rootBytes int, root, module string) error {
	l := limits.Default()
	l.RootBytes = rootBytes
	_, err := Evaluate(Request{
		Files:  fstest.MapFS{"main.tf": {Data: []byte(root)}, "m/main.tf": {Data: []byte(module)}},
		Root:   ".",
		Hints:  func(string) graph.Hints { return graph.Hints{} },
		Limits: l,
	})
	return err
}

// sitesRoot gives a map of n sites to each of n instances, by the expression given.
func sitesRoot(n int, given string) string {
	var written strings.Builder
	for i := range n {
		fmt.Fprintf(&written, "s%d = { name = \"name%d\", topic = \"topic%d\" }\n", i, i, i)
	}
	return "locals {\nwritten = {\n" + written.String() + "}\n}" + fmt.Sprintf(`
variable "token" { sensitive = true }
resource "aws_sns_topic" "t" { count = %d }
locals {
  sites  = { for i, t in aws_sns_topic.t : "s${i}" => { name = "site-${i}", topic = t.arn } }
  tokens = { for key, site in local.sites : key => { name = var.token, topic = site.topic } }
}
module "m" {
  source   = "./m"
  for_each = local.sites
  sites    = %s
  key      = each.key
}
output "names" { value = [for key, m in module.m : m.sites[key].name] }
`, n, given)
}

func sitesModule(settings string) string {
	return `
variable "key" {}
variable "sites" {
  type = map(object({ name = string, topic = string, size = optional(number, 1) }))
  ` + settings + `
}
output "sites" {
  type  = map(object({ name = string, zone = optional(string, "a") }))
  value = var.sites
}`
}

func TestInstancesShareATypedInput(t *testing.T) {
	const validation = `validation {
	  condition     = alltrue([for site in var.sites : site.size > 0])
	  error_message = "no size"
	}`
	for _, c := range []struct{ name, given, settings string }{
		{"validated", "local.sites", validation},
		{"chosen", `each.key == "" ? {} : local.sites`, ""},
		{"sensitive", `{ for key, site in local.tokens : key => merge(site, { size = null }) }`, "sensitive = true"},
		{"sensitive literals", "local.written", "sensitive = true"},
		{"sensitive templates", "local.sites", "sensitive = true"},
		{"sensitive computed text", `{ for key, site in local.tokens : key => { name = upper(key), topic = site.name } }`, "sensitive = true"},
	} {
		allocations := func(n int) float64 {
			return testing.AllocsPerRun(1, func() {
				if err := evaluateWithin(limits.Default().RootBytes, sitesRoot(n, c.given), sitesModule(c.settings)); err != nil {
					t.Fatal(err)
				}
			})
		}
		if small, large := allocations(40), allocations(160); large > 6*small {
			t.Errorf("%s: %v allocations, and %v for four times as many", c.name, small, large)
		}
	}
}

func TestMemoryThatCounts(t *testing.T) {
	const limit = 4 << 20
	topics := func(n int, body string) string {
		return fmt.Sprintf("resource \"aws_sns_topic\" \"t\" {\ncount = %d\n%s\n}\n", n, body)
	}
	for _, c := range []struct {
		name string
		root func(n int) string
		// A root of the size fits is under the limit, and one of the size over is not.
		fits, over int
	}{
		{"a copy for each instance", func(n int) string {
			return sitesRoot(n, `merge(local.sites, { own = { name = each.key, topic = "" } })`)
		}, 20, 100},
		{"what text was made from", func(n int) string {
			return topics(n, `name = md5(join("", [for i in range(200) : "${count.index}-${i}"]))`)
		}, 10, 100},
		{"resources", func(n int) string { return topics(n, "") }, 1000, 2000},
		{"a shared value in each resource", func(n int) string {
			return topics(n, `tags = { for i in range(50) : i => "x" }`)
		}, 100, 500},
		{"dependencies", func(n int) string {
			// Fifteen are too few for a group, so each pair is an edge.
			return topics(15, `name = "t${count.index}"`) + `
			resource "aws_sqs_queue" "q" {
			  count = ` + fmt.Sprint(n) + `
			  name  = md5(join("", aws_sns_topic.t[*].name))
			}`
		}, 40, 900},
	} {
		if err := evaluateWithin(limit, c.root(c.fits), sitesModule("")); err != nil {
			t.Errorf("%s, %d: %v", c.name, c.fits, err)
		}
		err := evaluateWithin(limit, c.root(c.over), sitesModule(""))
		if err == nil || !strings.Contains(err.Error(), limits.RootBytes) {
			t.Errorf("%s, %d: got %v, want %s", c.name, c.over, err, limits.RootBytes)
		}
	}
}
