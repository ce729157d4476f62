package expr

import (
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
)

func helped(defers bool) func() *Evaluator {
	return func() *Evaluator {
		e := newEvaluator()
		e.Helped = func(*value.Value) bool { return true }
		e.Defers = defers
		return e
	}
}

func TestDeferredCalls(t *testing.T) {
	const later = ", which is known only after deployment)"
	checkView(t, helped(true), outcome, []row{
		{`substr(md5(a.id), 0, 8)`, `core::substr(core::md5(net.a.id), "0", "8")`},
		{`upper("${var.env}-${a.id}")`, `core::upper(concat(var.env, "-", net.a.id))`},
		{`upper(var.env)`, `"PROD" inlining var.env`},
		{`coalesce(sha1(a.dns), "x")`, `core::sha1(net.a.dns)`},
		{`format("%s:%05d", a.id, a.port)`, `concat(net.a.id, ":", core::format("%05d", concat(net.a.port)))`},
		{`replace(a.arn, "/^.*\\d$/", "")`, `core::replace(net.a.arn, "/^.*[0-9]$/", "")`},
		{`regex("(a)-(b)", a.id)`, `[core::regex("(a)\\-(?:b)", net.a.id), core::regex("(?:a)\\-(b)", net.a.id)]`},
		{`cidrsubnets(a.id, 2, 1)[1]`, `core::cidrsubnet(net.a.id, "1", "1")`},
		{`coalesce(null, a.dns, "x")`, `core::coalesce(net.a.dns, "x")`},
		{`format("${a.dns}-%s-%02d", a.id, 1)`, `concat(core::format(net.a.dns), "-", net.a.id, "-01")`},

		{`format("%${a.dns}s", "x")`, `opaque(format() needs the value of net.a.dns` + later},
		{`format("x${a.dns}", "x")`, `opaque(format() needs the value of net.a.dns` + later},
		{`try(coalesce(a.dns), "x")`, `opaque(try() needs the value of net.a.dns` + later},
		{`try(regex("a", a.id), "")`, `opaque(try() needs the value of net.a.id` + later},
		{`replace(a.id, "/\\bx/", "")`, `opaque(replace() needs the value of net.a.id` + later},
		{`replace(a.id, "/(a*)*/", "")`, `opaque(replace() needs the value of net.a.id` + later},
		{`format("%x", a.port)`, `opaque(format() needs the value of net.a.port` + later},
		{`md5(jsonencode([a.id]))`, `opaque(md5() needs the value of net.a.id` + later},
		{`md5(var.password)`, `opaque(md5() needs the value of the secret var.password, which stays out of templates)`},
	})
}

func TestOnlyWhatAHelperWouldComputeIsHelpable(t *testing.T) {
	helpable := func(_ *Evaluator, v *value.Value) string { return value.Boolean(v.Is(value.Helpable)).Text }
	checkView(t, helped(false), helpable, []row{
		{`upper(substr("x${md5(a.id)}", 0, 8))`, "true"},
		{`format("%-9s", a.id)`, "true"},
		{`provider::aws::arn_parse(a.arn).resource`, "true"},
		{`upper(murky)`, "false"},
		{`upper(var.password)`, "false"},
		{`upper(a.id) == "X" ? 1 : 2`, "false"},
		{`regexall("a", a.id)`, "false"},
	})
}
