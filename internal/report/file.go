package report

import (
	"bytes"
	"fmt"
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

// Encode writes the report in the current format. An empty list is [], never null.
func (r Report) Encode() ([]byte, error) {
	r.Format, r.Stacks = Format, listed(slices.Clone(r.Stacks))
	for i := range r.Stacks {
		s := &r.Stacks[i]
		s.Resources, s.Parameters, s.Outputs = listed(s.Resources), listed(s.Parameters), listed(s.Outputs)
		s.Edges, s.Diagnostics = listed(s.Edges), listed(s.Diagnostics)
		if s.Import != nil {
			kit := *s.Import
			kit.Steps, s.Import = listed(kit.Steps), &kit
		}
	}
	return indented(r)
}

func listed[S ~[]E, E any](items S) S {
	if items == nil {
		return S{}
	}
	return items
}

func indented(v any) ([]byte, error) {
	var out bytes.Buffer
	err := json.MarshalWrite(&out, v, v1.DefaultOptionsV1(), jsontext.EscapeForHTML(false), jsontext.WithIndent("  "))
	return append(out.Bytes(), '\n'), err
}

// Decode reads a report, and refuses one of another format.
func Decode(data []byte) (*Report, error) {
	r := &Report{}
	if err := json.Unmarshal(textfile.Clean(data), r, jsontext.AllowDuplicateNames(true)); err != nil {
		return nil, fmt.Errorf("it is not a stackferry report: %w", err)
	}
	if r.Format != Format {
		return nil, fmt.Errorf("it is not a stackferry report of format %d; convert again with this version", Format)
	}
	return r, nil
}

// Files lists, in order, the report's page and the files that it names.
func (r Report) Files() []string {
	names := []string{PageName}
	for _, s := range r.Stacks {
		names = append(append(append(names, s.Template), s.Assets...), s.Nested...)
		names = append(names, s.Import.Files()...)
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}

// Status is the worst status of any stack.
func (r Report) Status() StackStatus {
	worst := Complete
	for _, s := range r.Stacks {
		if s.Status == Failed {
			return Failed
		} else if s.Status != Complete {
			worst = Incomplete
		}
	}
	return worst
}

// Files lists the kit's files, the runbook first. It may be called on nil.
func (kit *Import) Files() []string {
	if kit == nil {
		return nil
	}
	names := []string{kit.Runbook, kit.Removed, kit.Parameters}
	for _, step := range kit.Steps {
		names = append(names, step.Template, step.Resources)
	}
	return names
}
