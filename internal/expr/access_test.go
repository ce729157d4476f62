package expr

import (
	"testing"
)

func TestAttributesAndIndexes(t *testing.T) {
	check(t, []row{
		{`a.id`, `net.a.id`},
		{`a.name`, `"main"`},
		{`a["dns"]`, `net.a.dns`},
		{`a.nothing`, `invalid(net.a has no nothing)`},
		{`a.tags.team`, `net.a.tags.team`},
		{`a.tags["a.b"]`, `net.a.tags["a.b"]`},
		{`a.peers[1].id`, `net.a.peers[1].id`},
		{`a.peers[0].nothing`, `invalid(net.a.peers[0] has no attribute or element "nothing")`},
		{`a.id.more`, `invalid(net.a.id has no attribute or element "more")`},
		{`a.untyped.x[2]`, `net.a.untyped.x[2]`},
		{`both[1].id`, `net.b.id`},
		{
			`both.id`,
			`invalid(the attribute "id" is read from a list of instances, as only Terraform 0.11 allowed; use an index, [*] or length())`,
		},
		{`both[2]`, `invalid(the index 2 is not in a list of 2)`},
		{`both[var.size - 1].id`, `net.b.id inlining var.size`},
		{
			`both[var.port]`,
			`opaque(an index needs the value of var.port, which was not given (supply it with --var, --data or --plan))`,
		},
		{`both[null]`, `invalid(an index must be a number or a string)`},
		{`{ size = 1 }.sise`, `invalid(there is no attribute or key "sise" (did you mean "size"?))`},
		{`{ prod = a.id }[var.env]`, `net.a.id inlining var.env`},
		{`(null).x`, `invalid(the attribute "x" is read from a null value)`},
		{`"text".x`, `invalid(the attribute "x" is read from a value that is not an object)`},
		{`nothing[0]`, `invalid(there is no nothing)`},
		{`toset(["x"])[0]`, `invalid(a set has no indexes)`},
		{
			`toset([a.id, b.id])[0]`,
			`opaque(an index into a set needs the value of net.a.id, which is known only after deployment)`,
		},
		{
			`tolist(toset([a.id, b.id]))[0]`,
			`opaque(an index into a set needs the value of net.a.id, which is known only after deployment)`,
		},
		{`murky.x[0]`, `opaque(it is murky)`},
	})
}

func TestStepsIntoParameters(t *testing.T) {
	check(t, []row{
		{`var.zones[0]`, `"b" inlining var.zones`},
		{`var.cidrs[1]`, `select(1, var.cidrs)`},
		{`var.labels.team`, `var.labels.team`},
		{`var.db.id`, `var.db.id`},
		{`zones[2]`, `data.zones.all.names[2]`},
		{`images[*].id`, `data.images.all.found[*].id`},
		{`(images[*].id)[1]`, `data.images.all.found[1].id`},
		{`(a.peers[*].id)[1]`, `net.a.peers[1].id`},
		{`split(",", a.dns)[1]`, `select(1, split(",", net.a.dns))`},
	})
}

func TestObjects(t *testing.T) {
	check(t, []row{
		{`{ x = a.id, (var.env) = 1, 2 = true }`, `{2 = true, prod = 1, x = net.a.id} inlining var.env`},
		{`{ (a.id) = 1 }`, `object(net.a.id, 1, {})`},
		{`{ (var.password) = 1 }`, `opaque(a map key needs the value of the secret var.password, which stays out of templates)`},
		{`{ ([]) = 1 }`, `invalid(a map key must be a string)`},
	})
}
