package manifest

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/stackferry/stackferry/internal/source/git"
)

// separators are what may stand between the columns of a table.
const separators = ",;\t"

var comment = regexp.MustCompile(`(^|\s)#.*`)

// parseList reads one repository a line. A spreadsheet's export has that form
// too, but for its title, header, quotes and further columns.
func parseList(text string, isFolder func(string) bool) (Manifest, error) {
	var entries []Entry
	lines := strings.Split(text, "\n")
	// inTitle holds until a line is surely a repository. Until then, a header
	// shows that the lines above it were a title.
	inTitle := true
	for i, line := range lines {
		repo := unquote(trim(withoutComment(line, isFolder)))
		if repo == "" {
			continue
		}
		isURL := git.IsURL(repo)
		separator := strings.IndexAny(repo, separators)
		switch {
		case !isURL && isFolder(repo):
			inTitle = false
		case inTitle && namesRepo(repo):
			entries = nil
			inTitle = false
			continue
		case inTitle && separator >= 0:
			return parseTable(lines, i, rune(repo[separator]))
		case separator >= 0, isURL && strings.Contains(repo, " "):
			return Manifest{}, tooManyColumns(i + 1)
		}
		entries = append(entries, Entry{Repo: repo, Line: i + 1})
		if strings.ContainsAny(repo, `/\@`) {
			inTitle = false
		}
	}
	return Manifest{Entries: entries}, nil
}

// withoutComment cuts a line at its #, unless the whole line names a folder.
func withoutComment(line string, isFolder func(string) bool) string {
	cut := comment.ReplaceAllString(line, "")
	whole := strings.TrimSpace(line)
	if strings.TrimSpace(cut) != "" && whole != cut && isFolder(whole) {
		return whole
	}
	return cut
}

// trim removes spaces, the separators of empty cells, and the invisible characters that pasting brings along.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",;\ufeff\u200b", r)
	})
}

// unquote removes one pair of quotes that holds the whole text. It leaves "a","b" as it is.
func unquote(text string) string {
	if len(text) < 2 {
		return text
	}
	quote := text[0]
	if quote != '"' && quote != '\'' {
		return text
	}
	inner, after, closed := strings.Cut(text[1:], string(quote))
	if !closed || after != "" {
		return text
	}
	return strings.TrimSpace(inner)
}

func tooManyColumns(line int) error {
	return fmt.Errorf("line %d has more than one column; keep only the URL or path, with %%20 for a space in a URL, or start with a header that has one column named repo", line)
}
