package expr

import "testing"

func TestSubnetsOfANetworkOfKnownSize(t *testing.T) {
	check(t, []row{
		{`cidrsubnet(a.dns, 8, 1)`, `select(1, subnets(2, 64, net.a.dns))`},
		{`try(cidrsubnet(a.dns, 8, "255"), "")`, `select(255, subnets(256, 64, net.a.dns))`},
		{`cidrsubnet(a.dns, 16, 258)`, `select(2, subnets(3, 56, select(1, subnets(2, 64, net.a.dns))))`},
		{`cidrsubnet(cidrsubnet(a.dns, 4, 0), 4, 3)`, `select(3, subnets(4, 64, select(0, subnets(1, 68, net.a.dns))))`},
		{`cidrsubnets(a.dns, 8, 4)`, `list[select(0, subnets(1, 64, net.a.dns)), select(1, subnets(2, 68, net.a.dns))]`},
		{`cidrsubnet(a.dns, 8, 256)`, `invalid(cidrsubnet() fails: the network has no such subnet)`},
		{`cidrsubnets(a.dns, 1, 1, 8)`, `invalid(cidrsubnets() fails: the network has no room left for a subnet)`},
		{`cidrsubnet(a.id, 8, 1)`, `opaque(cidrsubnet() needs the value of net.a.id, which is known only after deployment)`},
	})
}

func TestARNs(t *testing.T) {
	check(t, []row{
		{`provider::aws::arn_build("aws", "iam", "", account, "root")`, `concat("arn:aws:iam::", account, ":root")`},
		{`provider::aws::arn_parse(a.arn).region`, `select(3, split(":", net.a.arn))`},
		{
			`provider::aws::arn_parse(a.arn).resource`,
			`opaque(the resource of arn_parse() needs the value of net.a.arn, which is known only after deployment)`,
		},
		{
			`provider::aws::arn_parse("arn:aws:logs::${account}:group:${a.dns}:*")`,
			`{account_id = account, partition = "aws", region = "", resource = concat("group:", net.a.dns, ":*"), service = "logs"}`,
		},
		{
			`provider::aws::arn_parse("arn:aws:${a.dns}:::x")`,
			`opaque(provider::aws::arn_parse() needs the value of net.a.dns, which is known only after deployment)`,
		},
		{`provider::aws::trim_iam_role_path(a.arn)`, `concat(select(0, split("/", net.a.arn)), "/", net.a.id)`},
		{`provider::aws::trim_iam_role_path("arn:aws:iam::${account}:role/team/app")`, `concat("arn:aws:iam::", account, ":role/app")`},
	})
}

func TestMembers(t *testing.T) {
	check(t, []row{
		{`matchkeys([a.id, b.id], [1, 2], ["2"])`, `list[net.b.id]`},
		{`matchkeys(["x", "y"], both[*].id, [a.id])`, `list["x"]`},
		{`matchkeys(["x"], [a.dns], [b.dns])`, `opaque(matchkeys() needs the value of net.a.dns, which is known only after deployment)`},
		{`index(both[*].id, b.id)`, `1`},
		{`index(both[*].dns, b.dns)`, `opaque(index() needs the value of net.a.dns, which is known only after deployment)`},
		{`setsubtract(both[*].id, [a.id])`, `set[net.b.id]`},
		{`setintersection(both[*].id, [a.id])`, `set[net.a.id]`},
		{`[anytrue([a.dns == "x", true]), alltrue([a.dns == "x", false])]`, `[true, false]`},
		{`strcontains("${a.id}/logs", "/log")`, `true`},
		{`map("k", a.id)`, `map{k = net.a.id}`},
		{`lower("Logs-${var.env}-${account}")`, `concat("logs-prod-", account) inlining var.env`},
	})
}

func TestReplacingInADocument(t *testing.T) {
	const needsID = `opaque(replace() needs the value of net.b.id, which is known only after deployment)`
	check(t, []row{
		{`replace(jsonencode([a.arn, "_NAME_/*", 1]), "_NAME_", b.id)`, `json([net.a.arn, concat(net.b.id, "/*"), 1])`},
		{`replace(jsonencode({ "_NAME_" = a.arn }), "_NAME_", "x")`, `json({x = net.a.arn})`},
		{`replace(jsonencode([a.arn]), ":aws:", ":aws-cn:")`, `json([join(":aws-cn:", split(":aws:", net.a.arn))])`},
		{`jsondecode(replace("[\"<x>${a.id}\"]", "<x", "y"))`, `[concat("y>", join("y", split("<x", net.a.id)))]`},
		{`jsondecode(replace("[\"a-${a.id}\"]", "-v", "+"))`, `[concat("a", join("+", split("-v", concat("-", net.a.id))))]`},
		// The name of b may hold this placeholder, and any id may hold an ordinary word.
		{`replace(jsonencode([b.id]), "TEAM_NAME", a.id)`, needsID},
		{`replace(jsonencode([b.id]), "prod", a.id)`, needsID},
		// These can match outside a string, or within an escape.
		{`replace(jsonencode([a.id, 10]), "1", "2")`, `join("2", split("1", json([net.a.id, 10])))`},
		{`replace(jsonencode([a.id, "<"]), "u00", "")`, `join("", split("u00", json([net.a.id, "<"])))`},
		{`replace(jsonencode([a.id]), "\"", "'")`, `join("'", split("\"", json([net.a.id])))`},
	})
}

func TestTheOperandThatCanBeSuppliedIsBlamed(t *testing.T) {
	const supply = ", which was not given (supply it with --var, --data or --plan))"
	const answer = `, which is not known before deployment (supply it with --plan or --data 'data.subnets.all={"ids": [...]}', ` +
		"or take a fixed number of elements with slice()))"
	check(t, []row{
		{`concat([a.id], subnets)`, `opaque(concat() needs the value of data.subnets.all.ids` + answer},
		{`flatten([a.id, var.name, subnets])`, `opaque(flatten() needs the value of data.subnets.all.ids` + answer},
		{`concat([a.id], subnets, var.cidrs)`, `opaque(concat() needs the value of data.subnets.all.ids` + answer},
		{`merge({ k = a.id }, var.labels)`, `opaque(merge() needs the value of var.labels` + supply},
		{`element(both[*].id, var.port)`, `opaque(element() needs the value of var.port` + supply},
		{`replace(a.id, var.name, "")`, `opaque(replace() needs the value of var.name` + supply},
		// Here the variable would be of no use.
		{`concat(a.ips, [var.name])`, `opaque(concat() needs the value of net.a.ips, which is known only after deployment)`},
	})
}
