package parallel

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSortGivesTheOrderOfOneCore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	shapes := map[string]func(i int) int{
		"rising":  func(i int) int { return i },
		"falling": func(i int) int { return -i },
		"random":  func(int) int { return random.IntN(1000) },
	}
	for name, item := range shapes {
		for _, count := range []int{0, 3, leastSplit, 2*leastSplit + 1} {
			items := make([]int, count)
			for i := range items {
				items[i] = item(i)
			}
			want := slices.Sorted(slices.Values(items))
			Sort(items, cmp.Compare)
			if !slices.Equal(items, want) {
				t.Errorf("%d %s items are not sorted", count, name)
			}
		}
	}
}
