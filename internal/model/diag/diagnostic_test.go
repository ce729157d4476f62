package diag

import (
	"slices"
	"strings"
	"testing"
)

func TestSortedPutsErrorsFirstAndDropsRepeats(t *testing.T) {
	want := List{
		{Severity: Error, File: "a.tf", Line: 2, Address: "b"},
		{Severity: Error, File: "a.tf", Line: 10, Address: "a"},
		{Severity: Error, File: "a.tf", Line: 10, Address: "b", Attribute: "a", Message: "z"},
		{Severity: Error, File: "a.tf", Line: 10, Address: "b", Attribute: "b", Message: "a"},
		{Severity: Error, File: "b.tf", Line: 1},
		{Severity: Warning, File: "a.tf"},
		{Severity: Info},
	}
	given := slices.Concat(want, want[:2])
	slices.Reverse(given)
	if got := given.Sorted(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestDidYouMean(t *testing.T) {
	long := strings.Repeat("a", maxNameLength+1)
	for _, c := range []struct {
		name  string
		names []string
		want  string
	}{
		{"Too", []string{"Type", "To"}, ` (did you mean "To"?)`},
		{"cat", []string{"cut", "bat"}, ` (did you mean "bat"?)`},
		{"cat", []string{"dog"}, ""},
		{"cat", nil, ""},
		{long, []string{long}, ""},
	} {
		if got := DidYouMean(c.name, c.names); got != c.want {
			t.Errorf("%q among %q gives %q; want %q", c.name, c.names, got, c.want)
		}
	}
}
