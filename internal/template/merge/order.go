package merge

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/intrinsic"
)

// compare orders values as Python 2 did. The order of Merge::Map's result decides such
// things as which node leads a cluster, so it must not change.
func compare(a, b *value.Value) int {
	if a == b {
		return 0
	}
	a = spelled(a)
	b = spelled(b)
	if c := cmp.Compare(rank(a), rank(b)); c != 0 {
		return c
	}
	switch a.Kind {
	case value.Bool, value.Number:
		return magnitude(a).Cmp(magnitude(b))
	case value.Map:
		return compareMaps(a, b)
	}
	if c := strings.Compare(a.Text, b.Text); c != 0 {
		return c
	}
	if c := slices.Compare(a.Keys, b.Keys); c != 0 {
		return c
	}
	return slices.CompareFunc(a.Items, b.Items, compare)
}

// spelled gives a Native the form that it has in a template.
func spelled(v *value.Value) *value.Value {
	switch {
	case v.Kind != value.Native:
		return v
	case len(v.Keys) == 0:
		return intrinsic.Ref(v.Text)
	}
	return value.Pair(intrinsic.GetAttKey, value.Strings(append([]string{v.Text}, v.Keys...)))
}

// The order of values of different kinds. Those that are not known come last.
const (
	nullRank = iota
	numberRank
	mapRank
	listRank
	textRank
)

func rank(v *value.Value) int {
	switch v.Kind {
	case value.Null:
		return nullRank
	case value.Bool, value.Number:
		return numberRank
	case value.Map:
		return mapRank
	case value.List:
		return listRank
	case value.String:
		return textRank
	}
	return textRank + int(v.Kind)
}

// magnitude counts false as 0 and true as 1.
func magnitude(v *value.Value) *big.Rat {
	if v.Truth() {
		return big.NewRat(1, 1)
	}
	if n, ok := new(big.Rat).SetString(v.Text); ok {
		return n
	}
	return new(big.Rat)
}

// compareMaps goes by size, and then by the first key that one side lacks or holds
// another value for.
func compareMaps(a, b *value.Value) int {
	if c := cmp.Compare(len(a.Keys), len(b.Keys)); c != 0 {
		return c
	}
	for i, key := range a.Keys {
		if key != b.Keys[i] {
			return strings.Compare(key, b.Keys[i])
		}
		if c := compare(a.Items[i], b.Items[i]); c != 0 {
			return c
		}
	}
	return 0
}
