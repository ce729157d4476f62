package config

import (
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

func TestPiecesGiveWhatOneParserDoes(t *testing.T) {
	blocks := strings.Repeat("resource \"a_b\" \"c\" {\n  x = \"é\"\n}\n", 8000)
	whole, _ := hclsyntax.ParseConfig([]byte(blocks), "f", hcl.InitialPos)
	got, want := parseInPieces([]byte(blocks), "f").Blocks, whole.Body.(*hclsyntax.Body).Blocks
	if len(got) != len(want) || got[len(got)-1].Range() != want[len(want)-1].Range() {
		t.Errorf("%d blocks ending at %v, not %d ending at %v", len(got), got[len(got)-1].Range(), len(want), want[len(want)-1].Range())
	}
	for _, around := range [][2]string{{"/*\n", "*/\n"}, {"locals {\n  a = <<T\n", "T\n}\n"}, {"outer {\n", "}\n"}} {
		if parseInPieces([]byte(around[0]+blocks+around[1]), "f") != nil {
			t.Errorf("a cut inside %q went unnoticed", around[0])
		}
	}
}
