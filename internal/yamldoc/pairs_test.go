package yamldoc

import (
	"fmt"
	"slices"
	"testing"
)

func TestPairsAreAsWritten(t *testing.T) {
	top, err := Parse([]byte("&top\na:\n  &one 1\n<<: *top\na: 2\nb: *one\n"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for pair := range top.Pairs() {
		got = append(got, fmt.Sprintf("%d %s=%s %v", pair.Line, pair.Key, pair.Value.Text(), pair.IsMerge))
	}
	if want := []string{"2 a=1 false", "4 <<= true", "5 a=2 false", "6 b=1 false"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestKeyLineIsWhereTheValueIsWritten(t *testing.T) {
	top, err := Parse([]byte("a:\n  inner:\n    &one 1\nb:\n  2\nc: *one\n"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	var got []int
	for pair := range top.Pairs() {
		got = append(got, top.KeyLine(pair.Value))
	}
	if want := []int{1, 4, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
