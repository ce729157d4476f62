package convert

import (
	"io/fs"
	"regexp"
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/internal/textfile"
)

const (
	maxExcerptRunes = 160
	hiddenText      = "(hidden)"
)

// Lines are judged by pattern, not by the lexer: the file may not parse, and after
// one lost quote the lexer takes every later string for code.
var (
	leadingName  = regexp.MustCompile(`^(?:([A-Za-z_][\w-]*)\s*=(?:[^=]|$)|"([A-Za-z_][\w-]*)"\s*[:=])`)
	assignedName = regexp.MustCompile(`([A-Za-z_][\w-]*)\\?"?\s*[:=]`)
	heredocStart = regexp.MustCompile(`<<-?([\w-]+)\s*$`)
	quoted       = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	comment      = regexp.MustCompile(`\s*(#|//|/\*).*`)
)

// quoter gives diagnostics the source lines that they point to, less any secret.
type quoter struct {
	files fs.FS
	// given holds the variable files from outside the repository, by name.
	given map[string][]byte
	// hidden is nil if the root's secrets were never settled.
	hidden map[diag.Pos]bool
	read   map[string][]sourceLine
}

type sourceLine struct {
	text string
	// opener is the line that starts the heredoc that holds this one, or "".
	opener string
}

func newQuoter(files fs.FS, variables []config.Assignment, g *graph.Graph) *quoter {
	q := &quoter{files: files, given: map[string][]byte{}, read: map[string][]sourceLine{}}
	for _, v := range variables {
		if v.File != "" {
			q.given[v.File] = v.Value
		}
	}
	if g != nil {
		q.hidden = map[diag.Pos]bool{}
		for _, pos := range g.Hidden {
			q.hidden[pos] = true
		}
	}
	return q
}

func (q *quoter) fill(stacks []report.Stack) {
	for _, stack := range stacks {
		for i, d := range stack.Diagnostics {
			stack.Diagnostics[i].Excerpt = shorten(q.excerpt(diag.Pos{File: d.File, Line: d.Line}, stack.Status == report.Failed))
		}
	}
}

func (q *quoter) excerpt(pos diag.Pos, failed bool) string {
	_, given := q.given[pos.File]
	variables := given || textfile.Ext(pos.File) == ".tfvars"
	if !variables && !textfile.IsSource(pos.File) {
		return "" // nothing is known of the secrets in other files
	}
	lines := q.lines(pos.File)
	if pos.Line < 1 || pos.Line > len(lines) {
		return ""
	}
	line, unsettled := lines[pos.Line-1], q.hidden == nil
	hide := variables || q.hidden[pos] || assignsSecret(line.text, failed) || assignsSecret(line.opener, failed)
	switch {
	case line.opener != "" && (hide || unsettled):
		return hiddenText
	case hide:
		return nameOnly(line.text)
	case unsettled:
		return blankStrings(line.text)
	}
	return urlSecret.ReplaceAllString(line.text, "${1}${3}"+hiddenText+"${2}")
}

// urlSecret matches the credentials before a URL's host, and those in its query.
var urlSecret = regexp.MustCompile(`(?i)(://)[^/@\s"]+(@)|([?&][\w-]*(?:key|token|sig|signature|password)=)[^&\s"]+`)

func (q *quoter) lines(file string) []sourceLine {
	if lines, ok := q.read[file]; ok {
		return lines
	}
	data, ok := q.given[file]
	if !ok {
		data, _ = fs.ReadFile(q.files, file) // a file that cannot be read has no excerpt
	}
	var lines []sourceLine
	var opener, end string
	for text := range strings.Lines(string(textfile.Clean(data))) {
		text = strings.TrimSpace(text)
		lines = append(lines, sourceLine{text, opener})
		if opener != "" {
			if text == end {
				opener = ""
			}
		} else if match := heredocStart.FindStringSubmatch(text); match != nil {
			opener, end = text, match[1]
		}
	}
	q.read[file] = lines
	return lines
}

// assignsSecret reports whether a line gives a value to a name that suggests a
// secret. In a failed root, any variable's default may be one.
func assignsSecret(text string, failed bool) bool {
	for _, match := range assignedName.FindAllStringSubmatch(text, -1) {
		if secret.IsName(strings.ToLower(match[1])) || failed && match[1] == "default" {
			return true
		}
	}
	return false
}

func nameOnly(text string) string {
	if match := leadingName.FindStringSubmatch(text); match != nil {
		return match[1] + match[2] + " = " + hiddenText
	}
	return hiddenText
}

// blankStrings empties a line's string literals and drops its comment.
func blankStrings(text string) string {
	// With a quote missing, or quotes within an interpolation, there is no telling what is text.
	unbalanced := strings.Contains(quoted.ReplaceAllString(text, ""), `"`)
	if unbalanced || strings.Contains(text, "${") || strings.Contains(text, "%{") || strings.ContainsAny(text, "'`“”") {
		return nameOnly(text)
	}
	return comment.ReplaceAllString(quoted.ReplaceAllString(text, `"..."`), "")
}

func shorten(text string) string {
	count := 0
	for i := range text {
		if count++; count > maxExcerptRunes {
			return text[:i] + "..."
		}
	}
	return text
}
