package expr

import (
	"testing"
)

func TestForExpressions(t *testing.T) {
	check(t, []row{
		{`[for n in both : n.id]`, `[net.a.id, net.b.id]`},
		{`[for i, z in var.zones : "${i}${z}"]`, `["0b", "1a"] inlining var.zones`},
		{`[for k, v in mod : k]`, `["id", "size"]`},
		{`[for k, v in toset(["y", "x"]) : k]`, `["x", "y"]`},
		{`[for n in [1, 2, 3] : n if n != var.size]`, `[1, 3] inlining var.size`},
		{`{ for i, n in both : "n${i}" => n.arn }`, `{n0 = net.a.arn, n1 = net.b.arn}`},
		{`{ for n in both : n.name => n.id... }`, `{main = [net.a.id, net.b.id]}`},
		{`{ for n in both : n.name => n.id }`, `invalid(a for expression gives the key "main" twice)`},
		{`{ for n in both : n.id => 1 }`, `opaque(a map key needs the value of net.a.id, which is known only after deployment)`},
		{
			`[for n in both : 1 if n.dns == "x"]`,
			`opaque(a comparison needs the value of net.a.dns, which is known only after deployment)`,
		},
		{`[for ip in a.ips : ip]`, `opaque(a for expression needs the value of net.a.ips, which is known only after deployment)`},
		{
			`[for k, v in a : k]`,
			`opaque(this operation needs a whole resource, of which a template can read only single attributes)`,
		},
		{`[for x in null : x]`, `invalid(a for expression needs a collection, not null)`},
		{`[for x in "text" : x]`, `invalid(a for expression needs a collection, not a string)`},
		{`[for id in toset([a.id, b.id]) : "${id}/*"]`, `unordered [concat(net.a.id, "/*"), concat(net.b.id, "/*")]`},
		{
			`[for i, id in sort([a.id, b.id]) : i]`,
			`unordered [opaque(the position of an element in a set depends on values that are known only at deployment), opaque(the position of an element in a set depends on values that are known only at deployment)]`,
		},
	})
}

func TestSplats(t *testing.T) {
	check(t, []row{
		{`both[*].id`, `[net.a.id, net.b.id]`},
		{`both[*].nothing`, `invalid(net.a has no nothing)`},
		{`a[*].id`, `[net.a.id]`},
		{`a.id[*]`, `[net.a.id]`},
		{`a.dns[*]`, `opaque(a splat needs the value of net.a.dns, which is known only after deployment)`},
		{`a.ips[*]`, `net.a.ips`},
		{`a.peers[*].id`, `net.a.peers[*].id`},
		{`a.untyped[*].x`, `net.a.untyped[*].x`},
		{`null[*]`, `[]`},
		{`(true ? null : var.zones)[*]`, `invalid(a splat cannot be applied to a null list)`},
		{`tolist([{ x = 1 }])[*].x`, `list[1]`},
		{`tolist([])[*].x`, `list[]`},
		{`var.zones[*]`, `list["b", "a"] inlining var.zones`},
	})
}
