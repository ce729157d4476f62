package report

import (
	"bytes"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/stackferry/stackferry/internal/model/shelf"
)

// Outline is Read for a report that a job published, and that stays on its shelf. It only counts
// each stack's lists, and leaves them in the text, which is quicker where they are seldom needed.
func Outline(text shelf.Item) (*Report, error) {
	readStack := func(in *jsontext.Decoder, s *Stack) error {
		start := in.InputOffset()
		o := outline{bareStack: (*bareStack)(s)}
		if err := json.UnmarshalDecode(in, &o); err != nil {
			return err
		}
		own := text.Between(start, in.InputOffset())
		s.Aside = &Aside{
			lists:     func() (Stack, error) { return decodeStack(own) },
			resources: map[ResourceStatus]int{},
			edges:     len(o.Edges),
			listsIDs:  len(o.IDs) > 0,
		}
		for _, r := range o.Resources {
			s.Aside.resources[r.Status]++
		}
		return nil
	}
	return readWith(text.Open(), readStack)
}

// bareStack is a Stack for which the functions that read or write one are not called again.
type bareStack Stack

// outline hides the fields of a stack that swapLists names, behind ones that keep next to nothing.
type outline struct {
	*bareStack
	Resources []struct {
		Status ResourceStatus `json:"status"`
	} `json:"resources"`
	Edges     []skipped          `json:"edges"`
	IDs       map[string]skipped `json:"ids"`
	Placement skipped            `json:"placement"`
	Defaults  skipped            `json:"defaults"`
}

// skipped passes over any JSON value.
type skipped struct{}

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (*skipped) UnmarshalJSONFrom(in *jsontext.Decoder) error { return in.SkipValue() }

// decodeStack reads one element of a report's stacks.
func decodeStack(text shelf.Item) (Stack, error) {
	data, err := text.Bytes()
	if err != nil {
		return Stack{}, fmt.Errorf("read a stack of the report again: %w", err)
	}
	// The text starts where the element before ends.
	data = bytes.TrimLeft(data, ", \t\r\n")
	var s Stack
	err = json.Unmarshal(data, &s, jsontext.AllowDuplicateNames(true))
	return s, err
}
