// Package manifest reads the list of repositories of a bulk run. It may be plain
// lines, a table that a spreadsheet exported, or YAML with settings for each repository.
package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"unicode/utf8"

	"github.com/stackferry/stackferry/internal/textfile"
)

var (
	// yamlStart matches a text that opens as YAML or JSON does, after any comments,
	// or that has the key "repositories" at the start of any line.
	yamlStart = regexp.MustCompile(`\A(?:\s*#.*\n)*\s*(?:---|%YAML|[{\[]|-\s|["']?\w+["']?\s*:(?:\s|\z))` +
		`|(?m:^\W*repositories\W*:)`)
	// wrapping is a Markdown fence, or the line that tells Excel the separator.
	wrapping = regexp.MustCompile("(?m)^(```\\w*|sep=.) *$")
)

// Parse reads a manifest in any form, and leaves out repeats. isFolder says
// whether a path names a folder, which settles a line that could also be a header
// or a row of several columns. Errors give a line, and never quote a repository.
func Parse(data []byte, isFolder func(string) bool) ([]Entry, error) {
	data = bytes.ReplaceAll(textfile.Clean(data), []byte("\r"), []byte("\n"))
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("it is not UTF-8 text; save it as UTF-8")
	}
	data = wrapping.ReplaceAll(data, nil)
	var entries []Entry
	var err error
	if yamlStart.Match(data) {
		entries, err = parseYAML(data)
	} else {
		entries, err = parseList(string(data), isFolder)
	}
	if err != nil {
		return nil, err
	}
	if len(entries) == 0 {
		return nil, errors.New("it lists no repository; give one URL or path a line")
	}
	return distinct(entries)
}

// distinct gives each entry its folder, and keeps the first of those that agree.
func distinct(entries []Entry) ([]Entry, error) {
	var kept []Entry
	owners := map[string]Entry{}
	for _, e := range entries {
		e.Dirs = cleanDirs(e.Dirs)
		if e.Folder == "" {
			e.Folder = e.defaultFolder()
		}
		owner, taken := owners[e.Folder]
		if !taken {
			owners[e.Folder] = e
			kept = append(kept, e)
		} else if !owner.same(e) {
			return nil, fmt.Errorf("lines %d and %d differ, but would share the folder %s; give each a `folder` of its own", owner.Line, e.Line, e.Folder)
		}
	}
	return kept, nil
}
