package report

import (
	"bytes"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	v1 "github.com/go-json-experiment/json/v1"

	"github.com/stackferry/stackferry/internal/textfile"
)

// FileName is the report's name among the published files.
const FileName = "report.json"

// PageName is the name of the page, beside it, that shows it in a browser.
const PageName = "report.html"

// ScriptName is the name of the script, beside it, that deploys all, and ValuesName that of the script's values.
const (
	ScriptName = "deploy.sh"
	ValuesName = "deploy-values.json"
)

// Encode writes the report in the current format. An empty list is [], never null.
func (r Report) Encode() ([]byte, error) {
	out := bytes.NewBuffer(make([]byte, 0, r.roughLength()))
	// Given the buffer itself, the encoder would double it once it is four fifths full.
	err := r.Write(struct{ io.Writer }{out})
	return out.Bytes(), err
}

// roughLength is a little more than report.json commonly takes, so that its text need not be moved as it grows.
func (r Report) roughLength() int {
	const bytesPerEntry = 320
	entries := 0
	for _, s := range r.Stacks {
		entries += len(s.Resources) + len(s.Edges) + len(s.Diagnostics) + len(s.Parameters) + len(s.Placement)/4
	}
	return entries * bytesPerEntry
}

// withEmptyLists returns a copy in which no list that report.json always has is nil.
func (s Stack) withEmptyLists() Stack {
	s.Resources = listed(s.Resources)
	s.Parameters = listed(s.Parameters)
	s.Outputs = listed(s.Outputs)
	s.Edges = listed(s.Edges)
	s.Diagnostics = listed(s.Diagnostics)
	s.Remainders = mapped(s.Remainders, Remainder.withEmptyLists)
	if s.Import != nil {
		kit := *s.Import
		kit.Steps = listed(kit.Steps)
		s.Import = &kit
	}
	return s
}

func (r Remainder) withEmptyLists() Remainder {
	r.Variables = listed(r.Variables)
	r.Outputs = listed(r.Outputs)
	return r
}

// listed returns an empty list for nil, which JSON would spell null.
func listed[S ~[]E, E any](items S) S {
	if items == nil {
		return S{}
	}
	return items
}

// spelling gives the bytes that encoding/json would, with two spaces and no HTML escapes.
var spelling = json.JoinOptions(v1.DefaultOptionsV1(), jsontext.EscapeForHTML(false), jsontext.WithIndent("  "))

func indented(v any) ([]byte, error) {
	text, err := json.Marshal(v, spelling)
	return append(text, '\n'), err
}

// Decode reads a report, and refuses one of another format.
func Decode(data []byte) (*Report, error) {
	text := textfile.Clean(data)
	if err := textfile.Check(text); err != nil {
		return nil, err
	}
	r := &Report{}
	if err := json.Unmarshal(text, r, jsontext.AllowDuplicateNames(true)); err != nil {
		return nil, fmt.Errorf("it is not a stackferry report: %w", err)
	}
	if err := r.checkFormat(); err != nil {
		return nil, err
	}
	return r, nil
}

func (r Report) checkFormat() error {
	if r.Format != Format {
		return fmt.Errorf("it is not a stackferry report of format %d; convert again with this version", Format)
	}
	return nil
}

// Files lists, in order, the report's page and the files that it names.
func (r Report) Files() []string {
	names := []string{PageName}
	for _, s := range r.WithKept() {
		names = append(names, s.Files()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Files lists the files that the stack names.
func (s Stack) Files() []string {
	names := slices.Concat([]string{s.Template}, s.Assets, s.Nested, s.Import.Files())
	for _, remainder := range s.Remainders {
		names = append(names, remainder.Files...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// Files lists the kit's files, the runbook first. It may be called on nil.
func (kit *Import) Files() []string {
	if kit == nil {
		return nil
	}
	names := []string{kit.Runbook, kit.Removed, kit.Parameters}
	if kit.Kept != "" {
		names = append(names, kit.Kept)
	}
	for _, step := range kit.Steps {
		names = append(names, step.Template, step.Resources)
	}
	return names
}
