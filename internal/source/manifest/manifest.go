// Package manifest reads the list of repositories of a bulk run. It may be plain
// lines, a table that a spreadsheet exported, or YAML with settings for each repository.
package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"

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

// Manifest is what a file lists.
type Manifest struct {
	Entries []Entry
	// Warning, if not empty, names what the file holds and was not read.
	Warning string
}

// Parse reads a manifest in any form, and leaves out repeats. isFolder says
// whether a path names a folder, which settles a line that could also be a header
// or a row of several columns. Errors give a line, and never quote a repository.
func Parse(data []byte, isFolder func(string) bool) (Manifest, error) {
	data = bytes.ReplaceAll(textfile.Clean(data), []byte("\r"), []byte("\n"))
	if err := textfile.Check(data); err != nil {
		return Manifest{}, err
	}
	data = wrapping.ReplaceAll(data, nil)
	var m Manifest
	var err error
	if yamlStart.Match(data) {
		m.Entries, err = parseYAML(data)
	} else {
		m, err = parseList(string(data), isFolder)
	}
	if err != nil {
		return Manifest{}, err
	}
	if len(m.Entries) == 0 {
		return Manifest{}, errors.New("it lists no repository; give one URL or path a line")
	}
	m.Entries, err = distinct(m.Entries)
	return m, err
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
