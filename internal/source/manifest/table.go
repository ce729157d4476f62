package manifest

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// The headers that mean something. A table cannot give settings, and a column
// that looks like one is refused so that nobody believes it was applied.
var (
	repoHeader = regexp.MustCompile(
		`(?i)^((git|clone|ssh|https?|source|remote|repo|repos|repository|repositories|urls?|paths?|or)[\s_/-]*)+$`)
	refHeader     = regexp.MustCompile(`(?i)^(ref|branch|tag|commit)$`)
	settingHeader = regexp.MustCompile(
		`(?i)^(folder|dirs?|roots?|vars?|variables|var.files?|plan|with|scale|constraints|import|workspace)$`)
)

// noColumn stands for a column that a table lacks.
const noColumn = -1

// columns says where a table has what is read of it.
type columns struct{ repo, ref int }

// parseTable reads the rows under the header at lines[top]. It takes their
// repository and ref, and leaves the columns that mean nothing here, such as an owner.
func parseTable(lines []string, top int, separator rune) ([]Entry, error) {
	reader := csv.NewReader(strings.NewReader(strings.Join(lines[top:], "\n")))
	reader.Comma = separator
	reader.Comment = '#'
	reader.FieldsPerRecord = -1                 // rows may differ in length
	reader.TrimLeadingSpace = separator != '\t' // it would swallow an empty cell between tabs

	header, _ := reader.Read() // One that is malformed has no repository column.
	at, err := findColumns(header, top+1)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	for {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return entries, nil
		}
		if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, fmt.Errorf("line %d: %w", top+malformed.Line, malformed.Err)
		}
		if err != nil {
			return nil, err
		}
		if trim(strings.Join(row, "")) == "" {
			continue
		}
		line, _ := reader.FieldPos(0)
		e := Entry{Repo: cell(row, at.repo), Ref: cell(row, at.ref), Line: top + line}
		if e.Repo == "" {
			return nil, fmt.Errorf("line %d names no repository; fill it in, or remove the row", e.Line)
		}
		entries = append(entries, e)
	}
}

// findColumns needs one column of repositories, and at most one of refs.
func findColumns(header []string, line int) (columns, error) {
	at := columns{repo: noColumn, ref: noColumn}
	var repos, refs int
	for i := range header {
		name := cell(header, i)
		switch {
		case repoHeader.MatchString(name):
			at.repo = i
			repos++
		case refHeader.MatchString(name):
			at.ref = i
			refs++
		case settingHeader.MatchString(name):
			return at, fmt.Errorf("line %d: a table cannot set %s; rename that column, or use the YAML form", line, name)
		}
	}
	if repos != 1 || refs > 1 {
		return at, tooManyColumns(line)
	}
	return at, nil
}

// cell returns "" for a column that the row does not reach.
func cell(row []string, column int) string {
	if column == noColumn || column >= len(row) {
		return ""
	}
	return trim(row[column])
}
