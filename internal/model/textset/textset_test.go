package textset

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func setOf(texts ...string) *Set[int] {
	var s Set[int]
	for i, text := range texts {
		s.Put(text, i)
	}
	return &s
}

func TestFindAndFindWord(t *testing.T) {
	s := setOf("vpc-0123", "vpc-0123abcd", "sg-45678", "short")
	const none = "{0 0 0} false"
	for _, c := range []struct{ text, anywhere, word string }{
		{"", none, none},
		{"short", none, none},
		{"vpc-0123abcd", "{0 12 1} true", "{0 12 1} true"},
		{"vpc-0123abc", "{0 8 0} true", none},
		{"xsg-45678 vpc-0123/*", "{1 9 2} true", "{10 18 0} true"},
		{`a\nsg-45678`, "{3 11 2} true", "{3 11 2} true"},
		{"sg-45678Z", "{0 8 2} true", none},
	} {
		if got := fmt.Sprint(s.Find(c.text)); got != c.anywhere {
			t.Errorf("Find(%q) = %s, want %s", c.text, got, c.anywhere)
		}
		if got := fmt.Sprint(s.FindWord(c.text)); got != c.word {
			t.Errorf("FindWord(%q) = %s, want %s", c.text, got, c.word)
		}
	}
}

func TestPutReplacesTheItem(t *testing.T) {
	s := setOf("a", "b", "a")
	if got := fmt.Sprintln(s.Get("a")) + fmt.Sprint(s.Len(), slices.Sorted(s.All())); got != "2 true\n2 [a b]" {
		t.Errorf("got %q", got)
	}
}

func TestAnyInAgreesWithContains(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func(longest int) string {
		letters := make([]byte, 1+random.IntN(longest))
		for i := range letters {
			letters[i] = "ab"[random.IntN(2)]
		}
		return string(letters)
	}
	for range 2000 {
		first := text(12)
		second := text(12)
		in := text(40)
		want := strings.Contains(in, first) || strings.Contains(in, second)
		if got := setOf(first, second).AnyIn(in); got != want {
			t.Fatalf("%q or %q in %q: got %t", first, second, in, got)
		}
	}
}
