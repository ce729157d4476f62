package convert

import (
	"encoding/binary"
	"fmt"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/estate"
	"github.com/stackferry/stackferry/internal/model/codec"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

// Result is what is published for a root. Its stacks name no repository or commit,
// so that it serves every job that has the same files.
type Result struct {
	Stacks []report.Stack
	// Files holds templates and assets by their paths relative to the report.
	Files map[string][]byte
	// Face is what other roots need of this one. A joined result has none.
	Face estate.Face
}

// Failed is FailedRoot for a folder that has no environment.
func Failed(dir string, why diag.List) Result {
	return FailedRoot(report.RootID{Dir: dir}, why)
}

// FailedRoot returns the result of a root that gives no template.
func FailedRoot(id report.RootID, why diag.List) Result {
	return Result{Stacks: []report.Stack{{Root: id.Dir, Environment: id.Environment, Status: report.Failed, Diagnostics: why}}}
}

// Clash returns the result of a root that would write over another's file.
func Clash(id report.RootID, name string) Result {
	return FailedRoot(id, Problem(diag.BadPath, fmt.Sprintf("another root also publishes %s; convert this one alone, with --dir", name)))
}

// Join puts the results of a repository's roots together, in the order given. Of
// two roots that publish the same path, the later one fails.
func Join(roots []Result) Result {
	all := Result{Files: map[string][]byte{}}
	taken := func(name string) bool {
		_, published := all.Files[name]
		return published || slices.Contains([]string{report.FileName, report.PageName, report.ScriptName, report.ValuesName}, name)
	}
	for _, root := range roots {
		names := slices.Sorted(maps.Keys(root.Files))
		if i := slices.IndexFunc(names, taken); i >= 0 {
			root = Clash(root.Stacks[0].RootID(), names[i])
		}
		maps.Copy(all.Files, root.Files)
		all.Stacks = append(all.Stacks, root.Stacks...)
	}
	return all
}

// Encode writes the result as an artifact.
func (r Result) Encode() []byte { return codec.Encode(r.fields) }

// DecodeResult undoes Result.Encode.
func DecodeResult(data []byte) (Result, error) {
	var r Result
	err := codec.Decode(data, r.fields)
	return r, err
}

func (r *Result) fields(c *codec.Codec) {
	codec.Each(c, &r.Stacks, func(s *report.Stack) { s.Fields(c) })
	c.Reserve(r.filesBytes())
	codec.Entries(c, &r.Files, c.Bytes)
	r.Face.Fields(c)
}

// filesBytes is enough for the files with their names and lengths.
func (r *Result) filesBytes() int {
	total := 0
	for name, data := range r.Files {
		total += len(name) + len(data) + 3*binary.MaxVarintLen64
	}
	return total
}
