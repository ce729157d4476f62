package merge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
)

// Scaling copies all that starts with Prefix and "0", once for each index below
// Count that is not in Skip.
type Scaling struct {
	Prefix string
	Count  int
	Skip   []int
}

// ParseScaling reads PREFIX=COUNT[,SKIP...].
func ParseScaling(text string, l limits.Limits) (Scaling, error) {
	prefix, numbers, _ := strings.Cut(text, "=")
	fields := strings.Split(numbers, ",")
	count, ok := wholeNumber(fields[0])
	if prefix == "" || !ok {
		return Scaling{}, malformedScaling(text)
	}
	s := Scaling{Prefix: prefix, Count: count}
	for _, field := range fields[1:] {
		if field == "" {
			continue
		}
		index, ok := wholeNumber(field)
		if !ok {
			return Scaling{}, malformedScaling(text)
		}
		s.Skip = append(s.Skip, index)
	}
	if s.Count > l.Copies {
		return Scaling{}, limits.Exceeded(limits.Copies, l.Copies, "the scaling "+text)
	}
	return s, nil
}

func wholeNumber(text string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	return n, err == nil && n >= 0
}

func malformedScaling(text string) error {
	return fmt.Errorf("the scaling %q is not PREFIX=COUNT[,SKIP...] with whole numbers, such as Node=5,1,2", text)
}

// original is how the names start that the scaling copies.
func (s Scaling) original() string { return s.Prefix + "0" }

// group is a scaling with the start of each copy's names spelled out. For Node=3,1 the
// original is Node0, and the stems are Node0 and Node2.
type group struct {
	original string
	stems    []string
}

// rename gives a name that starts with the original another stem.
func (g *group) rename(name, stem string) string { return stem + name[len(g.original):] }

// groupsOf returns the groups in the order in which they are tried on a name: the longest
// original first, and of two equal ones that of the later scaling.
func groupsOf(scalings []Scaling, l limits.Limits) ([]*group, error) {
	var groups []*group
	for _, scaling := range slices.Backward(scalings) {
		if scaling.Count > l.Copies {
			return nil, limits.Exceeded(limits.Copies, l.Copies, "the scaling of "+scaling.Prefix)
		}
		g := &group{original: scaling.original()}
		for i := range scaling.Count {
			if !slices.Contains(scaling.Skip, i) {
				g.stems = append(g.stems, scaling.Prefix+strconv.Itoa(i))
			}
		}
		groups = append(groups, g)
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return len(b.original) - len(a.original) })
	return groups, nil
}

// within is the chain of copies that a value stands in, innermost first. It is nil outside all.
type within struct {
	group *group
	// stem holds the copy's one stem, as a part of the group's.
	stem  []string
	outer *within
}

// stems returns those that a name of the group takes here: its copy's inside one, and otherwise all.
func (in *within) stems(g *group) []string {
	for ; in != nil; in = in.outer {
		if in.group == g {
			return in.stem
		}
	}
	return g.stems
}
