package report

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/model/diag"
)

func TestSummaryCutsLongLists(t *testing.T) {
	var r Report
	for i := range 30 {
		r.Stacks = append(r.Stacks, Stack{Root: fmt.Sprint("root", i), Status: Incomplete, Diagnostics: diag.List{{Severity: diag.Error, Message: "lost"}}})
	}
	r.Stacks = append(r.Stacks, Stack{Root: "last", Status: Failed, Diagnostics: diag.List{{Severity: diag.Error, Message: "broken\x1b[2J"}}})
	got := r.Summary("out")
	for _, want := range []string{"broken\uFFFD", "failed      last", "11 more errors; see out", "11 more stacks", "31 stacks: 30 incomplete, 1 failed"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}
