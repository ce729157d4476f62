package value

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestConcat(t *testing.T) {
	expectSpellings(t, []spelling{
		{NewConcat(), `""`},
		{NewConcat(Str("a"), Int(1), True), `"a1true"`},
		{NewConcat(Str(""), id), `net.a.id`},
		{NewConcat(port), `concat(var.port)`},
		{NewConcat(Str("a"), NewConcat(Str("b"), id, Str("c")), Str("d")), `concat("ab", net.a.id, "cd")`},
		{NewConcat(Str("a"), Nil), `concat("a", (untranslatable))`},
	})
	expect(t, "with text it is not empty", NewConcat(dns, Str("/")).Is(NotEmpty), true)
	expect(t, "without text it is not empty", NewConcat(dns, dns).Is(NotEmpty), false)
}

func TestCalls(t *testing.T) {
	comma := Str(",")
	expectSpellings(t, []spelling{
		{NewCall(OpBase64, Str("hi")), `"aGk="`},
		{NewCall(OpBase64, id), `base64(net.a.id)`},
		{NewCall(OpJSON, NewList(Int(1))), `"[1]"`},
		{NewCall(OpJSON, NewList(id)), `json([net.a.id])`},
		{NewCall(OpSplit, comma, Str("a,b")), `["a", "b"]`},
		{NewCall(OpSplit, comma, dns), `split(",", net.a.dns)`},
		{NewCall(OpJoin, comma, NewList(id, Str("b"))), `concat(net.a.id, ",b")`},
		{NewCall(OpJoin, comma, ips), `join(",", net.a.ips)`},
		{NewCall(OpSelect, Int(1), NewList(Nil, id)), `net.a.id`},
		{NewCall(OpSelect, Int(1), ips), `select(1, net.a.ips)`},
	})
	expect(t, "past the end", NewCall(OpSelect, Int(1), NewList(id)).Text, "index 1 is outside a list of 1")
	expect(t, "an element's type", NewCall(OpSelect, Int(0), ips.Typed(cty.List(cty.Number))).Type, cty.Number)
}

func TestTheSizeOfAnEncodingIsWhatItMayGrowTo(t *testing.T) {
	inner := NewCall(OpJSON, id)
	expect(t, "base64", NewCall(OpBase64, id).Size(), 16+len(OpBase64)+id.Size()*4/3)
	expect(t, "JSON", inner.Size(), 16+len(OpJSON)+id.Size())
	expect(t, "JSON in JSON", NewCall(OpJSON, inner).Size(), 16+len(OpJSON)+inner.Size()*2)
}

func TestJSONText(t *testing.T) {
	expectSpellings(t, []spelling{
		{JSONText(NewMap(entries{"b": NewList(Nil, True, Int(1)), "a": Str("<")})), `"{\"a\":\"\\u003c\",\"b\":[null,true,1]}"`},
		{JSONText(NewList(port, NewConcat(id, Str("\n")))), `concat("[", var.port, ",\"", net.a.id, "\\n\"]")`},
		{JSONText(NewCall(OpJSON, NewList(id))), `concat("\"[\\\"", net.a.id, "\\\"]\"")`},
		{JSONText(NewList(ips)), `concat("[", (untranslatable), "]")`},
	})
	expect(t, "a parameter is marked", JSONText(env).Find(Param).Is(Quoted), true)
}

func TestInQuotes(t *testing.T) {
	multiline := env.With(NeedsEscape)
	expectSpellings(t, []spelling{
		{InQuotes(multiline), `(untranslatable)`},
		{InQuotes(NewCall(OpBase64, multiline)), `base64(var.env)`},
		{InQuotes(NewCall(OpJoin, Str(","), ips)), `join(",", net.a.ips)`},
		{InQuotes(NewCall(OpJoin, Str("\n"), ips)), `join((untranslatable), net.a.ips)`},
	})
}

func TestASpellingAppliesOnceTheTextIsKnown(t *testing.T) {
	v := NewCall(OpJSON, NewList(env)).Spelled(`[ "prod" ]`)
	expect(t, "before", v.String(), "json([var.env])")
	expect(t, "after", v.Defaults().Text, `[ "prod" ]`)
}
