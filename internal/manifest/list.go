package manifest

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/stackferry/stackferry/internal/git"
)

var (
	comment = regexp.MustCompile(`(^|\s)#.*`)
	header  = regexp.MustCompile(`(?i)^((git|clone|ssh|https?|source|remote|repo|repos|repository|repositories|urls?|paths?|or)[\s_/-]*)+$`)
)

// parseList reads one repository a line. A column saved from a spreadsheet has
// that form too, but for its header, quotes and empty cells.
func parseList(text string, isFolder func(string) bool) ([]Entry, error) {
	var entries []Entry
	for i, line := range strings.Split(text, "\n") {
		repo := comment.ReplaceAllString(line, "")
		if whole := strings.TrimSpace(line); strings.TrimSpace(repo) != "" && whole != repo && isFolder(whole) {
			repo = whole
		}
		repo = strings.TrimFunc(repo, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;\ufeff\u200b", r) })
		if n := len(repo); n > 1 && repo[0] == repo[n-1] && (repo[0] == '"' || repo[0] == '\'') {
			repo = strings.TrimSpace(repo[1 : n-1])
		}
		switch {
		case repo == "":
			continue
		case !git.IsURL(repo) && isFolder(repo):
		case len(entries) == 0 && header.MatchString(repo):
			continue
		case strings.ContainsAny(repo, ",;\t") || git.IsURL(repo) && strings.Contains(repo, " "):
			return nil, fmt.Errorf("line %d has more than one column; keep only the URL or path, with %%20 for a space in a URL, or give settings in the YAML form", i+1)
		}
		entries = append(entries, Entry{Repo: repo, Line: i + 1})
	}
	return entries, nil
}
