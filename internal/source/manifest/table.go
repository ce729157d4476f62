package manifest

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// parseTable reads the rows under the header at lines[top]. It takes their
// repository and ref, and warns of the columns that mean nothing here, such as an owner.
func parseTable(lines []string, top int, separator rune) (Manifest, error) {
	reader := csv.NewReader(strings.NewReader(strings.Join(lines[top:], "\n")))
	reader.Comma = separator
	reader.Comment = '#'
	reader.FieldsPerRecord = -1                 // rows may differ in length
	reader.TrimLeadingSpace = separator != '\t' // it would swallow an empty cell between tabs

	header, _ := reader.Read() // One that is malformed has no repository column.
	at, err := findColumns(header, top+1)
	if err != nil {
		return Manifest{}, err
	}
	var entries []Entry
	unread := map[int]bool{}
	for _, column := range at.unread(header) {
		unread[column] = true
	}
	for {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return Manifest{Entries: entries, Warning: unreadWarning(header, unread)}, nil
		}
		if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
			return Manifest{}, fmt.Errorf("line %d: %w", top+malformed.Line, malformed.Err)
		}
		if err != nil {
			return Manifest{}, err
		}
		if trim(strings.Join(row, "")) == "" {
			continue
		}
		line, _ := reader.FieldPos(0)
		e := Entry{Repo: cell(row, at.repo), Ref: cell(row, at.ref), Line: top + line}
		if e.Repo == "" {
			return Manifest{}, fmt.Errorf("line %d names no repository; fill it in, or remove the row", e.Line)
		}
		entries = append(entries, e)
		for _, column := range at.unread(row) {
			unread[column] = true
		}
	}
}

func unreadWarning(header []string, unread map[int]bool) string {
	if len(unread) == 0 {
		return ""
	}
	names := columnNames(header, slices.Collect(maps.Keys(unread)))
	return "these columns are not read: " + names + "; a table gives only `repo` and `ref`, and the YAML form gives other settings"
}

// cell returns "" for a column that the row does not reach.
func cell(row []string, column int) string {
	if column == noColumn || column >= len(row) {
		return ""
	}
	return trim(row[column])
}
