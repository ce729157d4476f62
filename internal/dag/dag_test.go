package dag_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/dag"
)

// edges reads a graph such as "ab ac", in which a leads to b and to c.
func edges(text string) func(string) []string {
	targets := map[string][]string{}
	for _, edge := range strings.Fields(text) {
		targets[edge[:1]] = append(targets[edge[:1]], edge[1:])
	}
	return func(n string) []string { return targets[n] }
}

func joined(groups ...[]string) string {
	var words []string
	for _, group := range groups {
		words = append(words, strings.Join(group, ""))
	}
	return strings.Join(words, " ")
}

func TestWalks(t *testing.T) {
	for _, c := range []struct{ name, graph, starts, breadth, post, cycles, components, order string }{
		{"nothing", "", "", "", "", "", "", ""},
		{"no edges", "", "ba", "ba", "ba", "", "b a", "ba"},
		{"diamond", "ab ac bd cd", "abcd", "abcd", "dbca", "", "d b c a", "dbca"},
		{"later need", "ab", "abc", "abc", "bac", "", "b a c", "bca"},
		{"need not given", "ab bd ac", "a", "abcd", "dbca", "", "d b c a", ""},
		{"loop", "aa", "ab", "ab", "ab", "a", "a b", "b"},
		{"behind a cycle", "ab bc cb cd", "abcd", "abcd", "dcba", "bc", "d bc a", "d"},
		{"two cycles", "ab ba bc ca", "abc", "abc", "cba", "ab abc", "abc", ""},
		{"repeated edge", "ab ba ba", "ab", "ab", "ba", "ab ab", "ab", ""},
		{"cross edge", "ab ba ac cb", "abc", "abc", "bca", "ab", "abc", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			next := edges(c.graph)
			starts := strings.Split(c.starts, "")
			check := func(walk, got, want string) {
				if got != want {
					t.Errorf("%s gives %q, want %q", walk, got, want)
				}
			}
			var cycles [][]string
			for cycle := range dag.Cycles(starts, next) {
				cycles = append(cycles, slices.Clone(cycle))
			}
			check("BreadthFirst", joined(slices.Collect(dag.BreadthFirst(starts, next))), c.breadth)
			check("PostOrder", joined(dag.PostOrder(starts, next)), c.post)
			check("Cycles", joined(cycles...), c.cycles)
			check("Components", joined(dag.Components(starts, next)...), c.components)
			check("Order", joined(dag.Order(starts, next)), c.order)
		})
	}
}

func TestReaches(t *testing.T) {
	next := edges("ab bc cb ad")
	for pair, want := range map[string]bool{"ab": true, "ac": true, "ad": true, "bb": true, "aa": false, "ca": false, "dd": false} {
		if got := dag.Reaches(pair[:1], pair[1:], next); got != want {
			t.Errorf("Reaches(%s) = %v, want %v", pair, got, want)
		}
	}
}

func TestCyclesStopsWhenAsked(t *testing.T) {
	found := 0
	for range dag.Cycles([]string{"a"}, edges("ab bb ba aa")) {
		found++
		break
	}
	if found != 1 {
		t.Errorf("found %d cycles, want 1", found)
	}
}

func TestOrderIsThatOfRepeatedPasses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	nodes := []int{0, 1, 2, 3, 4, 5, 6, 7}
	for range 2000 {
		needs := make([][]int, len(nodes))
		for range random.IntN(10) {
			n := random.IntN(len(nodes))
			needs[n] = append(needs[n], random.IntN(len(nodes)))
		}
		var want []int
		missing := func(n int) bool { return !slices.Contains(want, n) }
		for range nodes {
			for _, n := range nodes {
				if missing(n) && !slices.ContainsFunc(needs[n], missing) {
					want = append(want, n)
				}
			}
		}
		if got := dag.Order(nodes, func(n int) []int { return needs[n] }); !slices.Equal(got, want) {
			t.Fatalf("with the needs %v: got %v, want %v", needs, got, want)
		}
	}
}

func TestLongChain(t *testing.T) {
	const size = 100_000
	nodes := make([]int, size)
	for i := range nodes {
		nodes[i] = i
	}
	next := func(n int) []int { return nodes[n+1 : min(n+2, size)] }
	got := fmt.Sprint(
		dag.Reaches(0, size-1, next),
		dag.PostOrder(nodes, next)[0],
		dag.Order(nodes, next)[0],
		len(dag.Components(nodes, next)),
		len(slices.Collect(dag.Cycles(nodes, next))),
	)
	if want := "true 99999 99999 100000 0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
