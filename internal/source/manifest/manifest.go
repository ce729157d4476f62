// Package manifest reads the list of repositories of a bulk run.
package manifest

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/textfile"
)

// Entry is one repository of a manifest. Its paths are as they were written.
type Entry struct {
	// Repo is a URL, which may hold a password, or a path.
	Repo string
	Line int
	// Folder is where the repository's files are published. It is one lower-case
	// path segment, no other entry has it, and it does not depend on the others.
	Folder string
	Settings
}

// Settings are what the YAML form may say of a repository.
type Settings struct {
	Ref  string
	Dirs []string
	// Variables holds the text of each, as --var takes it.
	Variables                          map[string]string
	VarFiles, With, Scale, Constraints []string
	Plan                               string
	Import                             bool
}

// Label returns Repo without credentials.
func (e Entry) Label() string {
	if remote, err := git.Parse(e.Repo); err == nil {
		return remote.String()
	}
	if e.malformed() {
		return fmt.Sprintf("line %d of the manifest", e.Line)
	}
	return path.Clean(filepath.ToSlash(e.Repo))
}

// malformed reports whether Repo is a URL that cannot be read. Any part of it may be a password.
func (e Entry) malformed() bool {
	_, err := git.Parse(e.Repo)
	return err != nil && (git.IsURL(e.Repo) || strings.Contains(e.Repo, "://") || credentials.MatchString(e.Repo))
}

// Fault returns why the repository's address cannot be used, without quoting it.
func (e Entry) Fault() error {
	if !e.malformed() {
		return nil
	}
	_, err := git.Parse(e.Repo)
	return err
}

var (
	credentials = regexp.MustCompile(`:.*@`)
	yamlStart   = regexp.MustCompile(`\A(?:\s*#.*\n)*\s*(?:---|%YAML|[{\[]|-\s|["']?\w+["']?\s*:(?:\s|\z))|(?m:^\W*repositories\W*:)`)
	// wrapping is a Markdown fence, or the line that tells Excel the separator.
	wrapping    = regexp.MustCompile("(?m)^(```\\w*|sep=.) *$")
	notInFolder = regexp.MustCompile(`[^a-z0-9_]+`)
)

// Parse reads a manifest in either form, and leaves out repeats. isFolder says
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
		for i, dir := range e.Dirs {
			e.Dirs[i] = path.Clean(filepath.ToSlash(dir))
		}
		slices.Sort(e.Dirs)
		e.Dirs = slices.Compact(e.Dirs)
		e.Folder = cmp.Or(e.Folder, e.defaultFolder())
		owner, taken := owners[e.Folder]
		if !taken {
			owners[e.Folder], kept = e, append(kept, e)
		} else if owner.identity() != e.identity() || !reflect.DeepEqual(owner.Settings, e.Settings) {
			return nil, fmt.Errorf("lines %d and %d differ, but would share the folder %s; give each a `folder` of its own", owner.Line, e.Line, e.Folder)
		}
	}
	return kept, nil
}

// identity is the same for the usual ways of writing one repository: over https
// or ssh, with or without a login, .git or a final slash.
func (e Entry) identity() string {
	address := e.Label()
	if e.malformed() || !git.IsURL(e.Repo) {
		return address
	}
	if !strings.Contains(address, "://") {
		login, rest, _ := strings.Cut(address, ":")
		address = "ssh://" + login + "/" + rest
	}
	u, err := url.Parse(address)
	if err != nil {
		return e.Label()
	}
	name := path.Clean("/" + u.Path)
	if u.Scheme == "file" { // A disk can hold both x and x.git.
		return "file://" + name
	}
	return "//" + u.Host + strings.TrimSuffix(name, ".git")
}

func (e Entry) defaultFolder() string {
	const maxName = 48
	id := e.identity()
	name := notInFolder.ReplaceAllString(strings.ToLower(strings.TrimSuffix(path.Base(id), ".git")), "-")
	name = cmp.Or(strings.Trim(name[:min(len(name), maxName)], "-_"), "repo")
	sum := sha256.Sum256([]byte(strings.Join(append([]string{id, e.Ref}, e.Dirs...), "\x00")))
	return fmt.Sprintf("%s-%x", name, sum[:4])
}
