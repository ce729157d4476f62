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
	at := func(address string, line int, takenBy string) instance {
		return instance{address: addr.ParseInstance(address), pos: diag.Pos{File: "main.tf", Line: line}, takenBy: takenBy}
	}
	got := releaseOf([]instance{
		at("t_x.whole[0]", 1, "here"),
		at("t_x.whole[1]", 1, "here"),
		at(`module.a["it's"].t_x.shared`, 2, "here"),
		at("module.b.t_x.shared", 2, ""),
		at("t_x.user", 3, "there"),
	}, "here")
	const partial = `terraform state rm 'module.a["it'\''s"].t_x.shared'`
	want := release{
		Blocks:   []report.Block{{Address: "t_x.whole", File: "main.tf", Line: 1}},
		Commands: []string{"terraform state rm 't_x.whole[0]'", "terraform state rm 't_x.whole[1]'", partial},
		Partial:  []string{partial},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestWithNoPlacesBlocksOfOneNameInModulesCountAsOne(t *testing.T) {
	got := releaseOf([]instance{
		{address: addr.ParseInstance("t_x.this"), takenBy: "here"},
		{address: addr.ParseInstance("module.a.t_x.this"), takenBy: "here"},
		{address: addr.ParseInstance("module.b.t_x.this")},
	}, "here")
	if diff := cmp.Diff([]report.Block{{Address: "t_x.this"}}, got.Blocks); diff != "" {
		t.Error(diff)
	}
}

func TestTerraformLetsGoOfAllTheStacksOfARootAtOnce(t *testing.T) {
	at := addr.ParseInstance
	got := partingOf([]instance{
		{address: at("t_x.kept_m_stays")},
		{address: at("module.m.t_x.east"), takenBy: "east"},
		{address: at("module.m.t_x.west"), takenBy: "west"},
		{address: at("module.m.t_x.anew"), remade: true},
		{address: at("module.m.t_x.stays")},
		{address: at("module.other.t_x.user"), dependsOn: []addr.Instance{at("module.m.t_x.stays")}},
	})
	if len(got.Kept) != 1 || got.Kept[0].From != at("module.m.t_x.stays") || got.Kept[0].To == at("t_x.kept_m_stays") {
		t.Errorf("it keeps %v", got.Kept)
	}
	got.Kept = nil
	const anew = "terraform state rm 'module.m.t_x.anew'"
	want := parting{
		Stacks:    []string{"east", "west"},
		Delete:    []report.Block{{Address: "module.m"}},
		Referrers: []string{"module.other"},
		Commands:  []string{"terraform state rm 'module.m.t_x.east'", "terraform state rm 'module.m.t_x.west'", anew},
		Unlisted:  []string{anew},
	}
	if diff := cmp.Diff(want, got); diff != "" {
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
