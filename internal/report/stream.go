package report

import (
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/stackferry/stackferry/internal/model/shelf"
)

// Write writes the report one stack at a time, so their lists may be set aside.
func (r Report) Write(w io.Writer) error {
	writeStack := func(out *jsontext.Encoder, s *Stack) error {
		whole, err := s.Whole()
		if err != nil {
			return err
		}
		whole.Naming = nil
		return json.MarshalEncode(out, bareStack(whole.withEmptyLists()))
	}
	r.Format = Format
	r.Stacks = listed(r.Stacks)
	err := json.MarshalWrite(w, r, spelling, json.WithMarshalers(json.MarshalToFunc(writeStack)))
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, "\n")
	return err
}

// Read is Decode for a report as a job published it. It sets each stack's lists aside as it goes.
func Read(text io.Reader, on *shelf.Shelf) (*Report, error) {
	readStack := func(in *jsontext.Decoder, s *Stack) error {
		if err := json.UnmarshalDecode(in, (*bareStack)(s)); err != nil {
			return err
		}
		return s.SetAside(on)
	}
	return readWith(text, readStack)
}

func readWith(text io.Reader, readStack func(*jsontext.Decoder, *Stack) error) (*Report, error) {
	r := &Report{}
	err := json.UnmarshalRead(text, r, jsontext.AllowDuplicateNames(true), json.WithUnmarshalers(json.UnmarshalFromFunc(readStack)))
	if err != nil {
		return nil, fmt.Errorf("it cannot be read as a stackferry report: %w", err)
	}
	return r, r.checkFormat()
}
