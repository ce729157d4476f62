package limits

import (
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

var shallow = []string{
	"a = \"(((\" # (((\n", "/* [[[ */ a = -1\n", "a = <<-E\n  {{{ \" $${ ${b} %{ if c }d%{ endif }\n  E\n", "a = [-1, b ? 1 : 2, c[*].d]\n",
	"a = {\n b : !c\n}\n", "a \"\\\"(\" {\n b = { for k, v in c : k => v if v != 1 }\n}\n",
}

func TestLongSourceIsNotDeep(t *testing.T) {
	for _, text := range shallow {
		if tokens, err := Default().CheckConfig([]byte(strings.Repeat(text, 1000)), "f"); err != nil || tokens < 1000 {
			t.Errorf("%q: %d tokens, %v", text, tokens, err)
		}
	}
}

// FuzzScan holds the scan against hcl's own lexer: no text before a deep nest may hide it.
func FuzzScan(f *testing.F) {
	for _, text := range shallow {
		f.Add(text)
	}
	f.Add("\xd6\"")
	l := Default()
	l.Nesting = 20
	f.Fuzz(func(t *testing.T, text string) {
		src := []byte(text + strings.Repeat("(", 30))
		tokens, diags := hclsyntax.LexConfig(src, "f", hcl.InitialPos)
		deep := len(tokens) > 30 && tokens[len(tokens)-31].Type == hclsyntax.TokenOParen
		if _, err := l.CheckConfig(src, "f"); err == nil && deep {
			t.Errorf("%q hides what follows it (%v)", text, diags)
		}
	})
}
