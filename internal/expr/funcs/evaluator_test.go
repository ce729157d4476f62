package funcs_test

import (
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

// The symbolic evaluator has rules of its own for many functions, so it is held
// to the results of the real console too.
func TestEvaluatorGivesTheConsolesResults(t *testing.T) {
	for _, name := range []string{"terraform", "tofu", "aws", "legacy", "evaluator", "impure"} {
		for _, c := range funcs.Cases(t, name) {
			// Secrecy is settled by a root's evaluation, and OpenTofu takes a literal template.
			if strings.Contains(c[0], "issensitive(") || c[0] == `templatestring("a", {})` {
				continue
			}
			x, _ := hclsyntax.ParseExpression([]byte(c[0]), "case", hcl.InitialPos)
			e := expr.New(limits.Default())
			e.Files = funcs.Testdata
			got, want := "error", c[1]
			if v, err := evaluate(e, x); err == nil && v.Known() {
				got = value.JSONText(v).Text + "\t" + funcs.TypeString(v.TypeOf())
			} else if err == nil && !v.Is(value.Invalid) && name == "impure" {
				got = "unknown"
			}
			if name == "impure" {
				want = "unknown"
			}
			if got != want {
				t.Errorf("%s: %s\n got %s\nwant %s", name, c[0], got, want)
			}
		}
	}
}

func evaluate(e *expr.Evaluator, x hclsyntax.Expression) (v *value.Value, err error) {
	defer limits.Recover(&err)
	return e.Eval(x, expr.NewScope(value.NewInvalid)), nil
}
