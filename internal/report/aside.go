package report

import (
	"bytes"

	"github.com/stackferry/stackferry/internal/model/codec"
	"github.com/stackferry/stackferry/internal/model/shelf"
)

// Aside stands in for the lists of a stack that grow with its resources. What is left of
// the stack is enough to link, order, deploy and sum it up, so a report on thousands of
// repositories needs the lists of only one root in memory at a time.
type Aside struct {
	// lists returns a stack that has them.
	lists     func() (Stack, error)
	resources map[ResourceStatus]int
	edges     int
	listsIDs  bool
}

// swapLists exchanges what is set aside.
func swapLists(a, b *Stack) {
	swap(&a.Resources, &b.Resources)
	swap(&a.Edges, &b.Edges)
	swap(&a.Placement, &b.Placement)
	swap(&a.IDs, &b.IDs)
	swap(&a.Defaults, &b.Defaults)
}

func swap[T any](a, b *T) { *a, *b = *b, *a }

// SetAside moves the stack's Resources, Edges, Placement, IDs and Defaults to a shelf.
// They must have their final paths.
func (s *Stack) SetAside(on *shelf.Shelf) error {
	aside := &Aside{resources: s.ResourceCounts(), edges: len(s.Edges), listsIDs: len(s.IDs) > 0}
	var lists Stack
	swapLists(s, &lists)
	s.Aside = aside
	// An encoding may come in a larger buffer, which the shelf would keep.
	item, err := on.Put(bytes.Clone(codec.Encode(lists.Fields)))
	aside.lists = func() (Stack, error) { return decodeLists(item) }
	return err
}

func decodeLists(item shelf.Item) (Stack, error) {
	data, err := item.Bytes()
	if err != nil {
		return Stack{}, err
	}
	var lists Stack
	err = codec.Decode(data, lists.Fields)
	return lists, err
}

// Whole returns the stack with what was set aside, if anything was.
func (s Stack) Whole() (Stack, error) {
	if s.Aside == nil {
		return s, nil
	}
	lists, err := s.Aside.lists()
	if err != nil {
		return Stack{}, err
	}
	swapLists(&s, &lists)
	s.Aside = nil
	return s, nil
}

// ResourceCount counts the stack's resources, even if they are set aside.
func (s *Stack) ResourceCount() int {
	if s.Aside == nil {
		return len(s.Resources)
	}
	count := 0
	for _, n := range s.Aside.resources {
		count += n
	}
	return count
}

// EdgeCount counts the stack's Edges, even if they are set aside.
func (s *Stack) EdgeCount() int {
	if s.Aside == nil {
		return len(s.Edges)
	}
	return s.Aside.edges
}

func (s Stack) listsIDs() bool {
	return len(s.IDs) > 0 || s.Aside != nil && s.Aside.listsIDs
}
