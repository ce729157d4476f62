package handover

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
)

func TestABlockLeavesTheSourceOnlyIfAllThatItMakesIsTaken(t *testing.T) {
	at := func(address string, line int, taken bool, needs ...addr.Instance) instance {
		return instance{address: addr.ParseInstance(address), pos: diag.Pos{File: "main.tf", Line: line}, taken: taken, dependsOn: needs}
	}
	got := releaseOf([]instance{
		at("t_x.whole[0]", 1, true),
		at("t_x.whole[1]", 1, true),
		at(`module.a["it's"].t_x.shared`, 2, true),
		at("module.b.t_x.shared", 2, false),
		at("t_x.user", 3, false, addr.ParseInstance("t_x.whole[1]")),
	})
	const partial = `terraform state rm 'module.a["it'\''s"].t_x.shared'`
	want := release{
		Blocks:    []report.Block{{Address: "t_x.whole", File: "main.tf", Line: 1}},
		Commands:  []string{"terraform state rm 't_x.whole[0]'", "terraform state rm 't_x.whole[1]'", partial},
		Partial:   []string{partial},
		Referrers: []string{"t_x.user"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestWithNoPlacesBlocksOfOneNameInModulesCountAsOne(t *testing.T) {
	got := releaseOf([]instance{
		{address: addr.ParseInstance("t_x.this"), taken: true},
		{address: addr.ParseInstance("module.a.t_x.this"), taken: true},
		{address: addr.ParseInstance("module.b.t_x.this")},
	})
	if diff := cmp.Diff([]report.Block{{Address: "t_x.this"}}, got.Blocks); diff != "" {
		t.Error(diff)
	}
}

func TestChanged(t *testing.T) {
	variable := value.NewParam("var.port", cty.Number, value.Int(80))
	for _, c := range []struct {
		was, now *value.Value
		want     bool
	}{
		{nil, value.Int(80), true},
		{value.Int(80), value.Str("80"), false},
		{variable, value.Int(80), false},
		{variable, value.Int(81), true},
		{value.NewOpaque("it is lost"), value.Int(81), false},
		{value.Strings([]string{"a"}), value.Strings([]string{"b"}), true},
	} {
		if got := changed(c.was, c.now); got != c.want {
			t.Errorf("from %v to %v: got %v", c.was, c.now, got)
		}
	}
}
