package value

import (
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
)

// Values that the tests share: one of each sort that is not known.
var (
	network  = addr.ParseInstance(`module.m["a"].net.main[0]`)
	id       = NewRef(addr.ParseInstance("net.a"), []string{"id"}, cty.NilType)
	dns      = NewRef(addr.ParseInstance("net.a"), []string{"dns"}, cty.String)
	ips      = NewRef(addr.ParseInstance("net.a"), []string{"ips"}, cty.List(cty.String))
	env      = NewParam("var.env", cty.String, Str("prod"))
	port     = NewParam("var.port", cty.Number, nil)
	password = NewParam("var.password", cty.String, nil).With(Secret)
)

type entries = map[string]*Value

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// A spelling is a value and what its String should give.
type spelling struct {
	value *Value
	want  string
}

func expectSpellings(t *testing.T, rows []spelling) {
	t.Helper()
	for i, row := range rows {
		if got := row.value.String(); got != row.want {
			t.Errorf("row %d: got %s, want %s", i, got, row.want)
		}
	}
}

func TestHowMuchIsKnown(t *testing.T) {
	type knowledge struct{ known, inlinable, pending bool }
	for _, c := range []struct {
		value *Value
		want  knowledge
	}{
		{Nil, knowledge{known: true, inlinable: true}},
		{Strings([]string{"x"}), knowledge{known: true, inlinable: true}},
		{env, knowledge{inlinable: true, pending: true}},
		{NewPseudo(Region, "eu-west-1"), knowledge{inlinable: true, pending: true}},
		{Pair("x", NewList(env)), knowledge{inlinable: true}},
		{NewList(env, id), knowledge{}},
		{NewList(Int(1), Int(2)).Disordered(), knowledge{}},
		{NewLazy(nil), knowledge{}},
		{port, knowledge{pending: true}},
		{NewPseudo(Account, ""), knowledge{pending: true}},
		{NewNative("Net"), knowledge{pending: true}},
		{NewInvalid("why"), knowledge{pending: true}},
	} {
		got := knowledge{c.value.Known(), c.value.Inlinable(), c.value.Pending()}
		expect(t, c.value.String(), got, c.want)
	}
}

func TestScalars(t *testing.T) {
	for v, want := range map[*Value]bool{Nil: true, Str(""): true, NewList(): true, NewMap(nil): true, Int(0): false, dns: false} {
		expect(t, v.String()+" is empty", v.Empty(), want)
	}
	for v, want := range map[*Value]bool{Int(7): true, Str("7"): true, Str("7.5"): false, NewOpaque("7"): false} {
		n, whole := v.AsInt()
		expect(t, v.String()+" is 7", whole && n == 7, want)
	}
	for v, want := range map[*Value]bool{Boolean(true): true, Boolean(false): false, Str("true"): false} {
		expect(t, v.String()+" is true", v.Truth(), want)
	}
}

func TestReferencesAndParameters(t *testing.T) {
	expect(t, "an id's type", id.Type, cty.String)
	expect(t, "an id is not empty", id.Is(NotEmpty), true)
	expect(t, "another attribute is not empty", dns.Is(NotEmpty), false)
	expect(t, "the instance", NewRef(network, []string{"arn"}, cty.NilType).Instance(), network)
	expect(t, "the prefix", port.Starting("80").Prefix(), "80")
	expect(t, "a reference's prefix", id.Prefix(), "")

	for v, want := range map[*Value]string{env: "env", NewParam("data.x.y", cty.String, nil): "", Str("var.env"): ""} {
		name, ok := v.Variable()
		expect(t, v.String()+" is a variable", ok, want != "")
		if ok {
			expect(t, "its name", name, want)
		}
	}
}

func TestWhatACollectionInherits(t *testing.T) {
	v := Pair("key", NewList(Str("ab"), password))
	expect(t, "secret", v.Is(Secret), true)
	expect(t, "secret once it is replaced", v.WithItems([]*Value{Nil}).Is(Secret), false)
	expect(t, "depth", v.Depth(), 2)
	expect(t, "size", v.Size(), 4*16+len("key")+len("ab")+len("var.password"))
}

func TestChangesLeaveTheOriginalAlone(t *testing.T) {
	v := Str("x").With(Verbatim)
	changed := v.With(Secret).Without(Verbatim).Typed(cty.String).Noted(&Note{}).Renamed("y").At(&Origin{})
	expect(t, "the copy's flags", changed.Flags, Secret)
	expect(t, "the copy's text", changed.Text, "y")
	expect(t, "the original's flags", v.Flags, Verbatim)
	expect(t, "the original's text", v.Text, "x")
	expect(t, "no change makes no copy", v.With(Verbatim).Without(Secret), v)
}

func TestMaps(t *testing.T) {
	var none *Value
	m := NewMap(entries{"c": Int(3), "a": id})
	expectSpellings(t, []spelling{
		{m.Set("b", True), `{"a" = net.a.id, "b" = true, "c" = 3}`},
		{m.Set("a", Nil), `{"a" = null, "c" = 3}`},
		{m.Set("a", nil), `{"c" = 3}`},
		{m.Set("z", nil), `{"a" = net.a.id, "c" = 3}`},
		{NewMap(m.Entries()), `{"a" = net.a.id, "c" = 3}`},
		{none.Set("a", True), `{"a" = true}`},
		{NewMap(none.Entries()), `{}`},
		{NewList(m.Elements()...), `[]`},
	})
	expect(t, "an entry", m.Get("a"), id)
	expect(t, "an entry of nil", none.Get("a"), nil)
	expect(t, "text", m.TextAt("c"), "3")
	expect(t, "text that is not known", m.TextAt("a"), "")
	expect(t, "an entry's path", ItemPath("x", m, 1), "x.c")
	expect(t, "an element's path", ItemPath("x", NewList(), 1), "x[1]")
}

func TestSubstitution(t *testing.T) {
	v := NewList(NewConcat(Str("x-"), env), NewCall(OpBase64, env), id)
	expect(t, "with defaults", v.Defaults().String(), `["x-prod", "cHJvZA==", net.a.id]`)
	expect(t, "with no change", v.Substitute(func(leaf *Value) *Value { return leaf }), v)
	expect(t, "the first reference", v.Find(Ref), id)
	expect(t, "the first opaque value", v.Find(Opaque), nil)
}

func TestSame(t *testing.T) {
	expect(t, "alike", Same(NewList(id, Int(1)), NewList(id.With(Secret), Int(1))), true)
	expect(t, "another attribute", Same(id, dns), false)
	expect(t, "another kind", Same(Int(1), Str("1")), false)
	expect(t, "opaque", Same(NewOpaque("why"), NewOpaque("why")), false)
	expect(t, "nil", Same(nil, Nil), false)
}
