package eval

import (
	"slices"

	"github.com/stackferry/stackferry/internal/terraform/config"
)

// repeats lets the instances of a block share a list that is the same for them, such as the
// names of their arguments. It holds the latest one of each block.
type repeats[T comparable] map[*config.Block][]T

// share returns a list with the same items. Appending to it changes no other's.
func (r repeats[T]) share(b *config.Block, items []T) []T {
	if !slices.Equal(r[b], items) {
		r[b] = slices.Clip(items)
	}
	return r[b]
}
