package value

import (
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/codec"
	"github.com/stackferry/stackferry/internal/model/diag"
)

func encode(v *Value) []byte {
	return codec.Encode(func(c *codec.Codec) { NewCodec(c).Values(&v) })
}

func decode(data []byte) (v *Value, err error) {
	err = codec.Decode(data, func(c *codec.Codec) { NewCodec(c).Values(&v) })
	return v, err
}

func roundTrip(t *testing.T, v *Value) *Value {
	t.Helper()
	got, err := decode(encode(v))
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func TestCodecKeepsContentAndFlags(t *testing.T) {
	for _, v := range []*Value{
		Nil,
		NewList(Int(1), Str("1"), Str("1").With(Packaged)),
		NewMap(entries{"a": NewConcat(env, id), "b": NewCall(OpJoin, Str(","), ips)}),
		NewList(password, NewNative("Net", "Id")).Disordered(),
	} {
		got := roundTrip(t, v)
		expect(t, v.String()+" is the same", Same(got, v), true)
		expect(t, v.String()+" has its flags", got.Flags, v.Flags)
		expect(t, v.String()+" has its size", got.Size(), v.Size())
	}
	expect(t, "a prefix", roundTrip(t, port.Starting("80")).Prefix(), "80")
	expect(t, "nil", roundTrip(t, nil), nil)
}

func TestCodecKeepsOnlyWhatLaterStagesNeed(t *testing.T) {
	note := Note{Place: diag.Place{Address: "net.a", Pos: diag.Pos{File: "main.tf", Line: 2}}, Code: diag.Cycle, Provider: "p"}
	expect(t, "a note", *roundTrip(t, id.Noted(&note)).Note, note)
	expect(t, "an owner", roundTrip(t, True.ReadFrom(use("x"))).Uses[0], use("x"))
	expect(t, "other uses", len(roundTrip(t, True.Using(use("x"))).Uses), 0)
	expect(t, "an origin", roundTrip(t, Str("x").At(&Origin{})).Origin, nil)
	expect(t, "a lazy object", roundTrip(t, NewLazy(nil)).Kind, Opaque)

	repeated := roundTrip(t, Strings([]string{"x", "x"}))
	expect(t, "a repeated scalar is shared", repeated.Items[0], repeated.Items[1])
}

func TestCodecKeepsTheRoughShapeOfAType(t *testing.T) {
	for _, c := range []struct {
		ty   cty.Type
		want string
	}{
		{cty.NilType, "dynamic"},
		{cty.Bool, "bool"},
		{cty.Number, "number"},
		{cty.Set(cty.Number), "list of number"},
		{cty.List(cty.Bool), "list of string"},
		{cty.List(cty.EmptyObject), "list of map of dynamic"},
		{cty.EmptyTuple, "list of map of dynamic"},
		{cty.EmptyObject, "map of dynamic"},
	} {
		expect(t, c.ty.GoString(), roundTrip(t, dns.Typed(c.ty)).TypeOf().FriendlyName(), c.want)
	}
}

func TestCodecRefusesWhatIsMalformed(t *testing.T) {
	for name, v := range map[string]*Value{
		"no such kind":      {Kind: Native + 1},
		"a missing item":    {Kind: List, Items: []*Value{nil}},
		"a key and no item": {Kind: Map, Keys: []string{"a"}},
	} {
		if _, err := decode(encode(v)); err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}
