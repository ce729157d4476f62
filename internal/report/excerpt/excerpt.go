// Package excerpt gives diagnostics the source lines that they point to, less any
// secret. A report is passed around more freely than source, so in doubt a line is hidden.
package excerpt

import (
	"io/fs"
	"regexp"
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/textfile"
)

// maxRunes is the length at which an excerpt is cut short.
const maxRunes = 160

var heredocStart = regexp.MustCompile(`<<-?([\w-]+)\s*$`)

// Source is the files of one root, and what is known of their secrets.
type Source struct {
	Files fs.FS
	// VariableFiles holds the files of variables that were given with the root, by name.
	VariableFiles map[string][]byte
	// Settled is set if the root was evaluated far enough to find its secrets.
	// Hidden then lists the lines that hold one.
	Settled bool
	Hidden  []diag.Pos
}

// Fill sets the Excerpt of each diagnostic of a root's stacks.
func Fill(source Source, stacks []report.Stack) {
	q := quoter{source: source, hidden: map[diag.Pos]bool{}, files: map[string][]line{}}
	for _, pos := range source.Hidden {
		q.hidden[pos] = true
	}
	for _, stack := range stacks {
		failed := stack.Status == report.Failed
		for i, d := range stack.Diagnostics {
			text := q.quote(diag.Pos{File: d.File, Line: d.Line}, failed)
			stack.Diagnostics[i].Excerpt = shorten(text)
		}
	}
}

// quoter reads each file of a Source once.
type quoter struct {
	source Source
	hidden map[diag.Pos]bool
	files  map[string][]line
}

// line is a line of source, without the space around it.
type line struct {
	text string
	// opener is the line that starts the heredoc that holds this one, or "".
	opener string
}

// quote returns as much of a line as may be shown.
func (q quoter) quote(pos diag.Pos, failed bool) string {
	_, given := q.source.VariableFiles[pos.File]
	ofVariables := given || textfile.Ext(pos.File) == ".tfvars"
	if !ofVariables && !textfile.IsSource(pos.File) {
		return "" // nothing is known of the secrets in other files
	}
	lines := q.lines(pos.File)
	if pos.Line < 1 || pos.Line > len(lines) {
		return ""
	}
	at := lines[pos.Line-1]
	mayHoldSecret := ofVariables || q.hidden[pos] || assignsSecret(at.text, failed) || assignsSecret(at.opener, failed)
	switch {
	case q.source.Settled && !mayHoldSecret:
		return hideInURLs(at.text)
	case at.opener != "":
		return hiddenText
	case mayHoldSecret:
		return nameOnly(at.text)
	}
	return blankStrings(at.text)
}

func (q quoter) lines(file string) []line {
	if lines, ok := q.files[file]; ok {
		return lines
	}
	data, given := q.source.VariableFiles[file]
	if !given {
		data, _ = fs.ReadFile(q.source.Files, file) // a file that cannot be read has no excerpt
	}
	q.files[file] = splitLines(string(textfile.Clean(data)))
	return q.files[file]
}

func splitLines(content string) []line {
	var lines []line
	// Within a heredoc, opener is its first line and marker the word that ends it.
	var opener, marker string
	for text := range strings.Lines(content) {
		text = strings.TrimSpace(text)
		lines = append(lines, line{text: text, opener: opener})
		if opener != "" {
			if text == marker {
				opener = ""
			}
			continue
		}
		if match := heredocStart.FindStringSubmatch(text); match != nil {
			opener = text
			marker = match[1]
		}
	}
	return lines
}

func shorten(text string) string {
	runes := 0
	for i := range text {
		if runes == maxRunes {
			return text[:i] + "..."
		}
		runes++
	}
	return text
}
