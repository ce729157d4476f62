package expr

import (
	"testing"
)

func TestSelectingFromLists(t *testing.T) {
	check(t, []row{
		{`element([a.id, b.id], 3)`, `net.b.id`},
		{`element([a.id, b.id], -1)`, `net.b.id`},
		{`element([a.id, b.id], var.size)`, `net.a.id inlining var.size`},
		{`element([a.id], var.port)`, `opaque(element() needs the value of var.port, which was not given (supply it with --var, --data or --plan))`},
		{`element(var.cidrs, 0)`, `select(0, var.cidrs)`},
		{
			`element(var.cidrs, 1)`,
			`opaque(element() needs the value of var.cidrs, which was not given (supply it with --var, --data or --plan))`,
		},
		{`element(subnets, 3)`, `data.subnets.all.ids[3 mod length]`},
		{`element(split(":", a.arn), 4)`, `select(4, split(":", net.a.arn))`},
		{`element(split("/", a.dns), 1)`, `select(1, split("/", concat(net.a.dns, "/", net.a.dns)))`},
		{`element(split("id/", a.dns), 1)`, `select(1, split("id/", concat(net.a.dns, "id/", net.a.dns)))`},
		{`element(split("::", a.dns), 1)`, `opaque(element() needs the value of net.a.dns, which is known only after deployment)`},
		{`element(a.groups, 0)`, `opaque(element() needs the value of net.a.groups, which is known only after deployment)`},
		{`slice([a.id, b.id, "x"], 1, 3)`, `[net.b.id, "x"]`},
		{`slice(zones, 0, 2)`, `list[data.zones.all.names[0], data.zones.all.names[1]]`},
		{`slice([a.id], 1, 0)`, `opaque(slice() needs the value of net.a.id, which is known only after deployment)`},
		{`one([a.id])`, `net.a.id`},
		{`one([])`, `null`},
	})
}

func TestCountingAndSearching(t *testing.T) {
	check(t, []row{
		{`length(both)`, `2`},
		{`length(mod)`, `2`},
		{`length(var.zones)`, `2 inlining var.zones`},
		{`length(toset([a.id, b.id]))`, `2`},
		{`length(toset([a.dns, b.dns]))`, `opaque(length() needs the value of net.a.dns, which is known only after deployment)`},
		{`length(a.ips)`, `opaque(length() needs the value of net.a.ips, which is known only after deployment)`},
		{`contains([a.id, b.id], b.id)`, `true`},
		{`contains([a.id], "")`, `false`},
		{`contains([a.id], "x")`, `opaque(a comparison needs the value of net.a.id, which is known only after deployment)`},
		{`contains(var.zones, "a")`, `true inlining var.zones`},
	})
}

func TestRearrangingLists(t *testing.T) {
	check(t, []row{
		{`list(a.id, 1)`, `list[net.a.id, "1"]`},
		{`reverse([a.id, "x"])`, `["x", net.a.id]`},
		{`concat([a.id], var.zones)`, `[net.a.id, "b", "a"] inlining var.zones`},
		{`concat(tolist([1]), tolist([a.id]))`, `list["1", net.a.id]`},
		{`concat([], a.ips)`, `net.a.ips`},
		{`concat(["x"], a.ips)`, `opaque(concat() needs the value of net.a.ips, which is known only after deployment)`},
		{`concat(sort([a.id, b.id]), ["x"])`, `unordered [net.a.id, net.b.id, "x"]`},
		{`flatten([[a.id], [[b.id]], var.zones])`, `[net.a.id, net.b.id, "b", "a"] inlining var.zones`},
		{`flatten([[], a.ips])`, `net.a.ips`},
		{`flatten(["x", a.ips])`, `opaque(flatten() needs the value of net.a.ips, which is known only after deployment)`},
		{`flatten([a.untyped])`, `opaque(flatten() needs the value of net.a.untyped, which is known only after deployment)`},
		{`chunklist([a.id, b.id, "x"], 2)`, `list[list[net.a.id, net.b.id], list["x"]]`},
		{`chunklist([a.id], 0)`, `opaque(chunklist() needs the value of net.a.id, which is known only after deployment)`},
	})
}

func TestSkippingEmptyValues(t *testing.T) {
	check(t, []row{
		{`compact([a.id, "", null, var.env])`, `list[net.a.id, "prod"] inlining var.env`},
		{`compact([a.dns])`, `opaque(compact() needs the value of net.a.dns, which is known only after deployment)`},
		{`coalesce("", null, a.id, "x")`, `net.a.id`},
		{`coalesce(var.size, 1)`, `var.size`},
		{`coalesce(var.env, "x")`, `"prod" inlining var.env`},
		{`coalesce(a.dns, "x")`, `opaque(coalesce() needs the value of net.a.dns, which is known only after deployment)`},
		{`coalesce(1, a.id)`, `"1"`},
		{`coalesce(null, [1])`, `[1]`},
		{`coalescelist([], null, [a.id])`, `[net.a.id]`},
		{
			`coalescelist(a.ips, ["x"])`,
			`opaque(coalescelist() needs the value of net.a.ips, which is known only after deployment)`,
		},
	})
}

func TestSetsAndOrder(t *testing.T) {
	check(t, []row{
		{`distinct([a.id, b.id, a.id])`, `list[net.a.id, net.b.id]`},
		{`distinct([a.dns, b.dns])`, `unordered list[net.a.dns, net.b.dns]`},
		{`distinct([var.env, "prod"])`, `list["prod"] inlining var.env`},
		{`distinct([for i in range(70) : i % 2])`, `list[0, 1]`},
		{`sort([a.id])`, `list[net.a.id]`},
		{`sort([b.id, a.id])`, `unordered list[net.b.id, net.a.id]`},
		{`sort(var.zones)`, `list["a", "b"] inlining var.zones`},
		{`setunion([a.id], [b.id, a.id])`, `unordered set[net.a.id, net.b.id]`},
		{`setproduct([a.id], ["x", "y"])`, `list[[net.a.id, "x"], [net.a.id, "y"]]`},
		{`setproduct(toset([a.id]), ["x", "y"])`, `unordered set[[net.a.id, "x"], [net.a.id, "y"]]`},
		{`setproduct(a.ips, ["x"])`, `opaque(setproduct() needs the value of net.a.ips, which is known only after deployment)`},
	})
}

func TestMaps(t *testing.T) {
	check(t, []row{
		{`keys({ y = a.id, x = 1 })`, `["x", "y"]`},
		{`keys(tomap({ x = a.id }))`, `list["x"]`},
		{`keys(mod)`, `["id", "size"]`},
		{`values(mod)`, `[net.a.id, 3]`},
		{`values(tomap({ x = a.id }))`, `list[net.a.id]`},
		{`lookup({ x = a.id }, "x", "d")`, `net.a.id`},
		{`lookup({ x = a.id }, var.env, "d")`, `"d" inlining var.env`},
		{`lookup(tomap({ x = a.id }), "y", 1)`, `"1"`},
		{`lookup({ x = a.id }, "y")`, `invalid(there is no attribute or key "y" (did you mean "x"?))`},
		{`lookup({}, a.id, "d")`, `"d"`},
		{`lookup({ x = 1 }, a.id, "d")`, `opaque(lookup() needs the value of net.a.id, which is known only after deployment)`},
		{`lookup(a, "nothing", "d")`, `"d"`},
		{`lookup(a.tags, "team")`, `net.a.tags.team`},
		{`lookup(a.tags, "team", "d")`, `opaque(lookup() needs the value of net.a.tags, which is known only after deployment)`},
		{`lookup(var.db, "id", "d")`, `var.db.id`},
		{`merge({ x = 1, id = 2 }, null, mod)`, `{id = net.a.id, size = 3, x = 1}`},
		{`merge(tomap({ x = a.id }), tomap({ y = "b" }))`, `map{x = net.a.id, y = "b"}`},
		{`merge(tomap({ x = a.id }), { y = "b" })`, `{x = net.a.id, y = "b"}`},
		{`merge({ x = 1 }, a.tags)`, `opaque(merge() needs the value of net.a.tags, which is known only after deployment)`},
		{`zipmap(var.zones, [a.id, b.id])`, `{a = net.b.id, b = net.a.id} inlining var.zones`},
		{`zipmap(["x"], tolist([a.id]))`, `map{x = net.a.id}`},
		{`zipmap([a.id], [1])`, `opaque(zipmap() needs the value of net.a.id, which is known only after deployment)`},
	})
}
