package expr

import (
	"testing"
)

func TestJoiningAndSplitting(t *testing.T) {
	check(t, []row{
		{`join("-", [a.id, var.env, 1])`, `concat(net.a.id, "-", var.env, "-1")`},
		{`join(",", a.ips)`, `join(",", net.a.ips)`},
		{`join(",", var.zones)`, `join(",", var.zones)`},
		{`join(",", a.groups)`, `opaque(join() needs the value of net.a.groups, which is known only after deployment)`},
		{`join(",", sort([a.id, b.id]))`, `opaque(join() needs the value of net.a.id, which is known only after deployment)`},
		{`split(",", a.dns)`, `split(",", net.a.dns)`},
		{`split(",", var.env)`, `list["prod"] inlining var.env`},
		{`split("", a.dns)`, `opaque(split() needs the value of net.a.dns, which is known only after deployment)`},
		{`replace(a.dns, ".", "-")`, `join("-", split(".", net.a.dns))`},
		{`replace("x.y", ".", a.id)`, `concat("x", net.a.id, "y")`},
		{`replace(a.dns, "/x+/", "-")`, `opaque(replace() needs the value of net.a.dns, which is known only after deployment)`},
		{`replace(a.dns, ".", b.id)`, `opaque(replace() needs the value of net.a.dns, which is known only after deployment)`},
		{`indent(2, "x\n${a.id}\n${a.dns}")`, `concat("x\n  ", net.a.id, "\n  ", join("\n  ", split("\n", net.a.dns)))`},
		{`indent(-1, a.id)`, `opaque(indent() needs the value of net.a.id, which is known only after deployment)`},
	})
}

func TestTheEndsOfText(t *testing.T) {
	check(t, []row{
		{`trimspace(" x ${a.id}\n")`, `concat("x ", net.a.id)`},
		{`trimspace(" ${a.dns} x")`, `opaque(trimspace() needs the value of net.a.dns, which is known only after deployment)`},
		{`chomp("${a.dns}x\n")`, `concat(net.a.dns, "x")`},
		{`chomp("${a.dns}\n")`, `opaque(chomp() needs the value of net.a.dns, which is known only after deployment)`},
		{`startswith("https://${a.dns}", "http")`, `true`},
		{
			`startswith("h${a.dns}", "http")`,
			`opaque(startswith() needs the value of net.a.dns, which is known only after deployment)`,
		},
		{`endswith("${a.dns}.com", ".org")`, `false`},
		{`trimprefix("https://${a.dns}", "https://")`, `net.a.dns`},
		{`trimsuffix("${a.dns}.com", ".org")`, `concat(net.a.dns, ".com")`},
		{`trimsuffix(a.dns, ".")`, `opaque(trimsuffix() needs the value of net.a.dns, which is known only after deployment)`},
		{`regexall("^[a-z]{2}-", zones[0])`, `list["eu-"]`},
		{`regexall("^(x|y)?z", "abc${a.id}")`, `list[]`},
		{
			`regexall("^[a-z]+", zones[0])`,
			`opaque(regexall() needs the value of data.zones.all.names[0], which was not given (supply it with --var, --data or --plan))`,
		},
		{
			`regexall("^.{20}", zones[0])`,
			`opaque(regexall() needs the value of data.zones.all.names[0], which was not given (supply it with --var, --data or --plan))`,
		},
		{
			`regexall("eu", zones[0])`,
			`opaque(regexall() needs the value of data.zones.all.names[0], which was not given (supply it with --var, --data or --plan))`,
		},
	})
}

func TestFormatting(t *testing.T) {
	check(t, []row{
		{`format("%s-%03d%%", a.id, var.size)`, `concat(net.a.id, "-002%") inlining var.size`},
		{`format("%[2]s %[1]v", a.id, var.env)`, `concat(var.env, " ", net.a.id)`},
		{`format("%q", a.id)`, `concat("\"", net.a.id, "\"")`},
		{`format("%q", a.dns)`, `opaque(format() needs the value of net.a.dns, which is known only after deployment)`},
		{
			`format("%v", var.port)`,
			`opaque(format() needs the value of var.port, which was not given (supply it with --var, --data or --plan))`,
		},
		{`format("%5s", a.id)`, `opaque(format() needs the value of net.a.id, which is known only after deployment)`},
		{`format("%s", a.id, 1)`, `opaque(format() needs the value of net.a.id, which is known only after deployment)`},
		{`format("%s %s", a.id)`, `opaque(format() needs the value of net.a.id, which is known only after deployment)`},
		{`format(a.dns, 1)`, `opaque(format() needs the value of net.a.dns, which is known only after deployment)`},
		{
			`formatlist("%s/%s", [a.id, b.id], var.zones)`,
			`list[concat(net.a.id, "/b"), concat(net.b.id, "/a")] inlining var.zones`,
		},
		{`formatlist("%s", a.id)`, `list[net.a.id]`},
		{`formatlist("%s", toset([a.id, b.id]))`, `unordered list[net.a.id, net.b.id]`},
		{`formatlist("%s", a.ips)`, `opaque(formatlist() needs the value of net.a.ips, which is known only after deployment)`},
		{
			`formatlist("%s%s", [a.id], [1, 2])`,
			`opaque(formatlist() needs the value of net.a.id, which is known only after deployment)`,
		},
	})
}
