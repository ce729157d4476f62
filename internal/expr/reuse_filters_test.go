package expr

import (
	"fmt"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

func TestAFilterTellsApartMapsThatShareTheirItems(t *testing.T) {
	loop, faults := hclsyntax.ParseExpression([]byte(`[for key, item in all : item if key == "key105"]`), "main.tf", hcl.InitialPos)
	if faults.HasErrors() {
		t.Fatal(faults)
	}
	const count = 200
	items := make([]*value.Value, count)
	for i := range items {
		items[i] = value.Int(i)
	}
	e := New(limits.Default())
	for _, first := range []int{100, 101} {
		keys := make([]string, count)
		for i := range keys {
			keys[i] = fmt.Sprint("key", first+i)
		}
		all := value.SortedMap(keys, items)
		got := e.Eval(loop, NewScope(func(string) *value.Value { return all }))
		if want := value.NewList(value.Int(105 - first)); !value.Same(got, want) {
			t.Errorf("from key%d on: got %v, want %v", first, got, want)
		}
	}
}
