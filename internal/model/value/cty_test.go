package value

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestCtyRoundTrip(t *testing.T) {
	x := cty.StringVal("x")
	for _, want := range []cty.Value{
		x,
		cty.True,
		cty.NumberIntVal(-7),
		cty.MustParseNumberVal("123456789012345678901234567890"),
		cty.MustParseNumberVal("1").Divide(cty.MustParseNumberVal("3")),
		cty.NullVal(cty.List(cty.String)),
		cty.UnknownVal(cty.Number),
		cty.ListVal([]cty.Value{x}),
		cty.ListValEmpty(cty.Bool),
		cty.SetVal([]cty.Value{x}),
		cty.SetValEmpty(cty.Bool),
		cty.MapVal(map[string]cty.Value{"k": x}),
		cty.MapValEmpty(cty.Bool),
		cty.ObjectVal(map[string]cty.Value{"k": cty.TupleVal([]cty.Value{x, cty.False})}),
	} {
		v := FromCty(want)
		if got := v.Cty(); !got.RawEquals(want) || !v.TypeOf().Equals(want.Type()) {
			t.Errorf("got %#v of type %#v, want %#v", got, v.TypeOf(), want)
		}
	}
}

func TestNumbersAreWrittenOut(t *testing.T) {
	expectSpellings(t, []spelling{
		{FromCty(cty.MustParseNumberVal("1e20")), "100000000000000000000"},
		{FromCty(cty.MustParseNumberVal("0.10")), "0.1"},
		{FromCty(cty.MustParseNumberVal("-0")), "-0"},
		{FromCty(cty.MustParseNumberVal("1e2000")), "(untranslatable)"},
	})
}

func TestShapesThatAreNotKnown(t *testing.T) {
	for v, want := range map[*Value]bool{Int(1): true, dns: true, NewOpaque("why"): true, ips: false, Nil: false} {
		expect(t, v.String()+" may be a scalar", v.MaybeScalar(), want)
	}
	for v, want := range map[*Value]bool{ips: true, dns: false, NewList(id): false} {
		expect(t, v.String()+" is a pending list", v.PendingList(), want)
	}
}
