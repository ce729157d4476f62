package manifest

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/stackferry/stackferry/internal/source/git"
)

const separators = ",;\t"

var (
	comment       = regexp.MustCompile(`(^|\s)#.*`)
	repoHeader    = regexp.MustCompile(`(?i)^((git|clone|ssh|https?|source|remote|repo|repos|repository|repositories|urls?|paths?|or)[\s_/-]*)+$`)
	refHeader     = regexp.MustCompile(`(?i)^(ref|branch|tag|commit)$`)
	settingHeader = regexp.MustCompile(`(?i)^(folder|dirs?|roots?|vars?|variables|var.files?|plan|with|scale|constraints|import|workspace)$`)
)

func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;\ufeff\u200b", r) })
}

// parseList reads one repository a line. A spreadsheet's export has that form
// too, but for its title, header, quotes and further columns.
func parseList(text string, isFolder func(string) bool) ([]Entry, error) {
	var entries []Entry
	lines, inTitle := strings.Split(text, "\n"), true
	for i, line := range lines {
		repo := comment.ReplaceAllString(line, "")
		if whole := strings.TrimSpace(line); strings.TrimSpace(repo) != "" && whole != repo && isFolder(whole) {
			repo = whole
		}
		repo = trim(repo)
		if n := len(repo); n > 1 && strings.Contains(`"'`, repo[:1]) && strings.IndexByte(repo[1:], repo[0]) == n-2 {
			repo = strings.TrimSpace(repo[1 : n-1])
		}
		isURL, separator := git.IsURL(repo), strings.IndexAny(repo, separators)
		switch {
		case repo == "":
			continue
		case !isURL && isFolder(repo):
			inTitle = false
		case inTitle && repoHeader.MatchString(repo):
			entries, inTitle = nil, false
			continue
		case inTitle && separator >= 0:
			return parseTable(lines, i, rune(repo[separator]))
		case separator >= 0 || isURL && strings.Contains(repo, " "):
			return nil, tooManyColumns(i + 1)
		}
		entries, inTitle = append(entries, Entry{Repo: repo, Line: i + 1}), inTitle && !strings.ContainsAny(repo, `/\@`)
	}
	return entries, nil
}

func tooManyColumns(line int) error {
	return fmt.Errorf("line %d has more than one column; keep only the URL or path, with %%20 for a space in a URL, or start with a header that has one column named repo", line)
}

// parseTable reads the rows under the header at lines[top]. It takes their
// repository and ref, and leaves the columns that mean nothing here, such as an owner.
func parseTable(lines []string, top int, separator rune) ([]Entry, error) {
	reader := csv.NewReader(strings.NewReader(strings.Join(lines[top:], "\n")))
	reader.Comma, reader.Comment, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, '#', -1, separator != '\t'
	header, _ := reader.Read() // One that is malformed has no repository column.
	var repos, refs []int
	for i, name := range header {
		switch name = trim(name); {
		case repoHeader.MatchString(name):
			repos = append(repos, i)
		case refHeader.MatchString(name):
			refs = append(refs, i)
		case settingHeader.MatchString(name):
			return nil, fmt.Errorf("line %d: a table cannot set %s; rename that column, or use the YAML form", top+1, name)
		}
	}
	if len(repos) != 1 || len(refs) > 1 {
		return nil, tooManyColumns(top + 1)
	}
	var entries []Entry
	for {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return entries, nil
		} else if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, fmt.Errorf("line %d: %w", top+malformed.Line, malformed.Err)
		} else if err != nil {
			return nil, err
		}
		if trim(strings.Join(row, "")) == "" {
			continue
		}
		line, _ := reader.FieldPos(0)
		row = slices.Concat(row, make([]string, len(header)))
		e := Entry{Repo: trim(row[repos[0]]), Line: top + line}
		if e.Repo == "" {
			return nil, fmt.Errorf("line %d names no repository; fill it in, or remove the row", e.Line)
		}
		for _, i := range refs {
			e.Ref = trim(row[i])
		}
		entries = append(entries, e)
	}
}
