package value

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestJSONHoldsOnlyKeysThatAreSureToDiffer(t *testing.T) {
	a := NewNative("A").Typed(cty.String)
	b := NewNative("B").Typed(cty.String)
	for _, c := range []struct {
		first, second *Value
		written       bool
	}{
		{NewConcat(a, Str(":sub")), NewConcat(a, Str(":aud")), true},
		{NewConcat(a, Str(":sub")), NewConcat(b, Str(":aud")), true},
		{NewConcat(Str("x/"), a), NewConcat(Str("y/"), b), true},
		{NewConcat(a, Str(":sub")), Str("aws:SourceArn"), true},
		{NewConcat(a, Str(":sub")), Str("sub"), true},
		{NewConcat(a, Str(":sub")), a, true},
		{NewConcat(a, Str(":sub")), NewConcat(b, Str(":sub")), false},
		{NewConcat(a, Str(":sub")), NewConcat(b, Str("sub")), false},
		{NewConcat(a, Str(":sub")), Str("example.org:sub"), false},
		{NewConcat(a, b), a, false},
		{NewConcat(a, Str("x")), NewConcat(Str("x"), a), false},
		{a, Str("name"), false},
	} {
		text := JSONText(NewObject(Entry{Key: c.first, Value: Int(1)}, Entry{Key: c.second, Value: Int(2)}))
		if written := text.Find(Opaque) == nil; written != c.written {
			t.Errorf("the keys %s and %s give %s", c.first, c.second, text)
		}
	}
}

func TestAnObjectBecomesAMapOnceItsKeysAreKnown(t *testing.T) {
	object := NewObject(Entry{Key: NewNative("A"), Value: Int(1)}, Entry{Key: Str("k"), Value: Int(2)})
	for key, want := range map[string]string{"j": `{"j" = 1, "k" = 2}`, "k": "(untranslatable)"} {
		got := object.Substitute(func(*Value) *Value { return Str(key) })
		if got.String() != want {
			t.Errorf("with the key %q it is %s, want %s", key, got, want)
		}
	}
}
