package value

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
)

func use(attribute string) Use { return Use{Address: network, Attribute: attribute} }

func TestUses(t *testing.T) {
	item := Str("x").Using(use("item"))
	list := NewList(item).Using(use("list"))
	own := Str("y").Using(use("own"))
	for name, c := range map[string]struct {
		value *Value
		want  string
	}{
		"repeats":          {own.Using(use("item"), use("own")), "own item"},
		"held":             {list, "list item"},
		"shaped":           {Nil.ShapedBy(list), "list"},
		"shaped, with own": {own.ShapedBy(list, own), "own list"},
		"derived":          {own.DerivedFrom(list), "own list item"},
		"opaque":           {NewOpaque("why", list), "list item"},
		"joined":           {NewConcat(item, id, own), "item own"},
		"read back":        {list.ReadFrom(use("read")), "read"},
		"inlined":          {NewConcat(item, env).ReadFrom(use("read")).Defaults(), "read"},
	} {
		var attributes []string
		for _, u := range c.value.AllUses() {
			attributes = append(attributes, u.Attribute)
		}
		expect(t, name, strings.Join(attributes, " "), c.want)
	}
	expect(t, "a list holds uses", list.HoldsUses(), true)
	expect(t, "text holds uses", item.HoldsUses(), false)
}

func TestManyUsesAreSharedAndNotCopied(t *testing.T) {
	var uses []Use
	for i := range 100 {
		uses = append(uses, use(strconv.Itoa(i%50)))
	}
	v := Nil.Using(uses...)
	expect(t, "distinct uses", len(v.Uses), 50)
	expect(t, "shaped", &True.ShapedBy(v).Uses[0], &v.Uses[0])
	expect(t, "derived", &True.DerivedFrom(v).Uses[0], &v.Uses[0])
}

func TestOnlyAnOpaqueValueTakesSecrecyFromItsOperands(t *testing.T) {
	expect(t, "opaque", NewOpaque("why", password).Is(Secret), true)
	expect(t, "known", True.DerivedFrom(password).Is(Secret), false)
}

func TestOwner(t *testing.T) {
	expect(t, "a reference", id.Owner().String(), "net.a")
	expect(t, "an argument", True.ReadFrom(use("x")).Owner(), network)
	expect(t, "a result", True.Using(use("x")).Owner(), addr.Instance{})
}

func TestUsedAt(t *testing.T) {
	arose := diag.Place{Pos: diag.Pos{File: "locals.tf", Line: 3}}
	here := diag.Place{Address: "net.a", Pos: diag.Pos{File: "main.tf", Line: 7}}
	v := NewOpaque("why").Noted(&Note{Place: arose, Code: diag.Cycle, Provider: "p.west"})
	expect(t, "elsewhere", v.UsedAt(here).Text, "why (at locals.tf:3)")
	expect(t, "in the same place", v.UsedAt(arose).Text, "why")
	expect(t, "the note", *v.UsedAt(here).Note, Note{Place: here, Code: diag.Cycle, Provider: "p.west"})
	expect(t, "a first note", *id.UsedAt(here).Note, Note{Place: here})
}
