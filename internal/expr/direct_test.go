package expr

import (
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

func TestDirectAnswersAreThoseOfCty(t *testing.T) {
	number := func(text string) *value.Value { return value.FromCty(cty.MustParseNumberVal(text)) }
	operands := []*value.Value{
		number("0"), number("-0"), number("1"), number("7"), number("-7"), number("2.5"),
		value.Int(largestDirect), value.Int(largestDirect + 1), number("9223372036854775807"),
		value.True, value.False, value.Nil,
		value.Str(""), value.Str("7"), value.Str("true"), value.Str("caf\u00e9"), value.Str("cafe\u0301"),
		value.NewList(), value.Strings([]string{"7", "cafe\u0301"}), value.Strings([]string{"", "true"}).Typed(cty.Set(cty.String)),
		value.NewList(value.Int(7), value.Str("true")), value.NewList(value.Nil, value.Str("7")), value.Pair("7", value.Str("7")),
	}
	e := New(limits.Default())
	for f, answer := range directly {
		answered := 0
		for _, a := range operands {
			for _, b := range operands {
				args := []*value.Value{a, b}[:len(f.Params())]
				got := answer(args)
				if got == nil {
					continue
				}
				answered++
				ctyArgs, err := e.ctyArguments(f, args)
				if err != nil {
					t.Fatalf("%q of %v gives %v, but the arguments do not fit: %v", f.Description(), args, got, err)
				}
				want, err := f.Call(ctyArgs)
				if err != nil || !value.Same(got, value.FromCty(want)) {
					t.Errorf("%q of %v gives %v, and cty %#v, %v", f.Description(), args, got, want, err)
				}
			}
		}
		if answered == 0 {
			t.Errorf("%q is never answered directly", f.Description())
		}
	}
}
