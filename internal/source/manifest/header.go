package manifest

import (
	"fmt"
	"regexp"
	"slices"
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

// Looser spellings, such as "GitHub link" and "Branch Name". They count only where no
// column has a plain one: beside "Branch", "Commit SHA" is more likely a note than an order.
var (
	looseRepoHeader = regexp.MustCompile(
		`(?i)^((git|github|gitlab|gitea|bitbucket|clone|ssh|https?|web|html|source|remote|project|terraform|repo|repository)[\s_./-]*)*` +
			`(urls?|uri|link|address|location|repo|repository|url[\s_]to[\s_]repo)$`)
	looseRefHeader = regexp.MustCompile(
		`(?i)^((git|source|repo|repository)[\s_.-]*)?` +
			`((ref|branch|tag|commit|revision|sha)[\s_./-]*(or[\s_-]*)?)+(name|id|hash)?$`)
)

func namesRepo(name string) bool {
	return repoHeader.MatchString(name) || looseRepoHeader.MatchString(name)
}

// noColumn stands for a column that a table lacks.
const noColumn = -1

// columns says where a table has what is read of it.
type columns struct{ repo, ref int }

// findColumns needs one column of repositories, and at most one of refs.
func findColumns(header []string, line int) (columns, error) {
	at := columns{repo: noColumn, ref: noColumn}
	if settings := matching(header, settingHeader); settings != nil {
		return at, fmt.Errorf("line %d: a table cannot set %s; rename that column, or use the YAML form", line, cell(header, settings[0]))
	}
	repos := matching(header, repoHeader, looseRepoHeader)
	refs := matching(header, refHeader, looseRefHeader)
	switch {
	case len(repos) == 0:
		return at, tooManyColumns(line)
	case len(repos) > 1:
		return at, fmt.Errorf("line %d: the columns %s could each be the repository; remove all but one", line, columnNames(header, repos))
	case len(refs) > 1:
		return at, fmt.Errorf("line %d: the columns %s could each be the ref; remove all but one", line, columnNames(header, refs))
	}
	at.repo = repos[0]
	if refs != nil {
		at.ref = refs[0]
	}
	return at, nil
}

// matching returns the columns that match the first of the patterns that any does.
func matching(header []string, patterns ...*regexp.Regexp) []int {
	for _, pattern := range patterns {
		var found []int
		for i := range header {
			if pattern.MatchString(cell(header, i)) {
				found = append(found, i)
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// unread lists the other columns that have anything in a row.
func (at columns) unread(row []string) []int {
	var found []int
	for i := range row {
		if i != at.repo && i != at.ref && cell(row, i) != "" {
			found = append(found, i)
		}
	}
	return found
}

// columnNames names columns for a message. One with no header, or with one that may be a URL with a password, goes by its number.
func columnNames(header []string, which []int) string {
	var names []string
	for _, i := range slices.Sorted(slices.Values(which)) {
		name := cell(header, i)
		if name == "" || strings.Contains(name, "@") {
			names = append(names, fmt.Sprintf("number %d", i+1))
		} else {
			names = append(names, fmt.Sprintf("%q", name))
		}
	}
	return strings.Join(names, ", ")
}
