package expr

import (
	"testing"
)

func TestStringTemplates(t *testing.T) {
	check(t, []row{
		{`"${a.id}"`, `net.a.id`},
		{`"arn:${region}:${account}:${var.env}-${1 + 1}"`, `concat("arn:", region, ":", account, ":", var.env, "-2")`},
		{`"x${"y${a.id}"}z"`, `concat("xy", net.a.id, "z")`},
		{`"n${var.size}"`, `concat("n", var.size)`},
		{`"is ${var.on}"`, `"is true" inlining var.on`},
		{`"x${null}"`, `invalid(a null value cannot be part of a string)`},
		{`"x${a.ips}"`, `invalid(a collection cannot be part of a string)`},
		{`"x${nothing}"`, `invalid(there is no nothing)`},
		{`"%{for n in both}${n.id};%{endfor}"`, `concat(net.a.id, ";", net.b.id, ";")`},
		{`"%{if var.on}yes%{else}no%{endif}"`, `"yes" inlining var.on`},
	})
}

func TestTemplateFunctions(t *testing.T) {
	check(t, []row{
		{`templatefile("hello.tpl", { who = a.id })`, `concat("Hello, ", net.a.id, "!")`},
		{
			`templatefile("hello.tpl", { whom = 1 })`,
			`invalid(the template uses "who", which is not among its variables (did you mean "whom"?))`,
		},
		{
			`templatefile("hello.tpl", var.labels)`,
			`opaque(a template needs the value of var.labels, which was not given (supply it with --var, --data or --plan))`,
		},
		{`templatefile("hello.tpl", [])`, `invalid(a template needs text and a map of variables)`},
		{`templatefile("broken.tpl", {})`, `invalid(the template at root/broken.tpl:1 does not parse: Missing expression)`},
		{
			`templatefile("self.tpl", {})`,
			`limit: the template root/self.tpl, which may include itself in a cycle, is over the fixed limit of 1024 templates within templates; make it smaller`,
		},
		{`templatestring("$${id}/$${size}", mod)`, `concat(net.a.id, "/3")`},
		{`templatestring(a.dns, {})`, `opaque(a template needs the value of net.a.dns, which is known only after deployment)`},
	})
}
