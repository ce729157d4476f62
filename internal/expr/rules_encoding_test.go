package expr

import (
	"testing"
)

func TestBase64(t *testing.T) {
	check(t, []row{
		{`base64encode("x${a.id}")`, `base64(concat("x", net.a.id))`},
		{`base64encode(var.env)`, `base64(var.env)`},
		{`base64encode(a.ips)`, `opaque(base64encode() needs the value of net.a.ips, which is known only after deployment)`},
		{`base64decode(base64encode(a.id))`, `net.a.id`},
		{`base64decode(a.dns)`, `opaque(base64decode() needs the value of net.a.dns, which is known only after deployment)`},
	})
}

func TestJSON(t *testing.T) {
	check(t, []row{
		{
			`jsonencode({ id = a.id, env = var.env, size = var.size })`,
			`json({env = var.env, id = net.a.id, size = 2}) inlining var.size`,
		},
		{`jsonencode([var.size, var.motto])`, `"[2,\"say \\\"hi\\\"\"]" inlining var.motto, var.size`},
		{`jsonencode(mod)`, `json({id = net.a.id, size = 3})`},
		{`jsonencode([nothing])`, `invalid(there is no nothing)`},
		{
			`jsonencode(toset([a.id, b.id]))`,
			`json(opaque(jsonencode() needs the value of net.a.id, which is known only after deployment))`,
		},
		{`jsondecode(jsonencode(tolist([a.id])))`, `[net.a.id]`},
		{`jsondecode("{\"id\": \"x/${a.id}\", \"env\": \"${var.env}\"}")`, `{env = quoted var.env, id = concat("x/", net.a.id)}`},
		{`jsondecode("[${var.port}, ${var.size}, ${jsonencode([a.id])}]")`, `[var.port, 2, [net.a.id]] inlining var.size`},
		{`jsondecode("[\"\\\"${a.id}\"]")`, `[concat("\"", net.a.id)]`},
		{
			`jsondecode("[\"\\${a.id}\"]")`,
			`opaque(jsondecode() needs the value of net.a.id, which is known only after deployment)`,
		},
		{`jsondecode("{\"${a.id}\": 1}")`, `object(net.a.id, 1, {})`},
		{`jsondecode("{\"${a.id}\": 1, \"${a.id}\": 2}")`, `opaque(a JSON key needs the value of net.a.id, which is known only after deployment)`},
		{`jsonencode({ "${a.id}:x" = 1, k = var.size, "${a.id}:x" = 2 })`, `json(object(concat(net.a.id, ":x"), 2, {k = 2})) inlining var.size`},
		{`merge({ (a.id) = 1, k = 1 }, null, { k = 2 })`, `object(net.a.id, 1, {k = 2})`},
		{`jsondecode("[${a.id}]")`, `opaque(jsondecode() needs the value of net.a.id, which is known only after deployment)`},
		{`jsondecode("[\"${a.id}\"")`, `opaque(jsondecode() needs the value of net.a.id, which is known only after deployment)`},
	})
}

func TestYAML(t *testing.T) {
	check(t, []row{
		{
			`yamlencode({ id = a.id, env = "x-${var.env}" })`,
			`concat("\"env\": \"x-", quoted var.env, "\"\n\"id\": \"", net.a.id, "\"\n")`,
		},
		{`yamlencode([jsonencode([a.id])])`, `concat("- \"[\\\"", net.a.id, "\\\"]\"\n")`},
		{`yamlencode([a.port])`, `opaque(yamlencode() needs the value of net.a.port, which is known only after deployment)`},
		{
			`yamlencode([a.id, "Zq7HoleQz"])`,
			`opaque(yamlencode() needs the value of net.a.id, which is known only after deployment)`,
		},
	})
}
