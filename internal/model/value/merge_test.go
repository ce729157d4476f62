package value

import (
	"strings"
	"testing"
)

func TestMerge(t *testing.T) {
	one := Int(1)
	two := Int(2)
	for name, c := range map[string]struct {
		a, b *Value
		want string
	}{
		"nothing yet":         {nil, one, "1"},
		"the same":            {id, id, "net.a.id"},
		"over a default":      {one.With(Defaulted), two, "2"},
		"under a default":     {one, two.With(Defaulted), "1"},
		"two defaults":        {one.With(Defaulted), two.With(Defaulted), "1"},
		"lists":               {NewList(one, id), NewList(id, two), "[1, net.a.id, 2]"},
		"maps":                {Pair("a", one), Pair("b", two), `{"a" = 1, "b" = 2}`},
		"a map of defaults":   {Pair("a", one).With(Defaulted), Pair("b", two), `{"a" = 1, "b" = 2}`},
		"scalars that differ": {Pair("a", Pair("b", one)), Pair("a", Pair("b", two)), "clash at a.b"},
		"kinds that differ":   {NewList(), NewMap(nil), "clash at "},
		"a document":          {Pair("a", one).With(Verbatim), Pair("b", two), "clash at "},
	} {
		merged, clash, ok := Merge(c.a, c.b)
		got := merged.String()
		if !ok {
			got = "clash at " + strings.Join(clash, ".")
		}
		expect(t, name, got, c.want)
	}
}
