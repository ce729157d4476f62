// Package modules works out where a module source that is not local leads, and
// speaks the registry protocol. Cloning is the caller's job.
package modules

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"
)

// Location is a package of module code, and a folder in it.
type Location struct {
	// Git is a repository to clone at Ref. If it is empty, Archive is the https
	// URL of a zip or tar.gz file.
	Git     string
	Ref     string
	Archive string
	// Subdir is the module's folder in the package.
	Subdir string
	// Fixed is set if the content can never change: a commit or a released version.
	Fixed bool
}

var errUnsupported = errors.New("only registry, git and https archive sources are fetched; run `terraform init` in the root and convert that folder")

// commitDigits is the length of a full commit id.
const commitDigits = 40

// Direct returns the location that a source spells out, without a registry.
func Direct(source string) (Location, error) {
	address, query, _ := strings.Cut(source, "?")
	values, err := url.ParseQuery(query)
	if err != nil {
		return Location{}, errors.New("the source's query is malformed; correct it")
	}
	address, forcedGit := strings.CutPrefix(address, "git::")
	address, subdir := cutSubdir(address)
	ref := values.Get("ref")
	l := Location{Ref: ref, Subdir: subdir, Fixed: isCommit(ref)}

	repo, folder, short := cutShorthand(address)
	namesArchive := values.Has("archive") || isArchive(address)
	switch {
	case short:
		l.Git = repo
		l.Subdir = path.Join(folder, subdir)
	case forcedGit || looksLikeGit(address):
		l.Git = address
	case strings.HasPrefix(address, "https://") && namesArchive:
		values.Del("archive")
		l.Archive = strings.TrimSuffix(address+"?"+values.Encode(), "?")
	default:
		return Location{}, errUnsupported
	}
	return l.within("")
}

// cutSubdir cuts https://host/package//folder at the double slash that is not the scheme's.
func cutSubdir(address string) (pkg, subdir string) {
	start := 0
	if i := strings.Index(address, "://"); i >= 0 {
		start = i + len("://")
	}
	rest, subdir, _ := strings.Cut(address[start:], "//")
	return address[:start] + rest, subdir
}

// cutShorthand reads HOST/OWNER/NAME[/FOLDER], which Terraform takes for git on two hosts.
func cutShorthand(address string) (repo, folder string, ok bool) {
	host, rest, _ := strings.Cut(address, "/")
	owner, rest, hasName := strings.Cut(rest, "/")
	name, folder, _ := strings.Cut(rest, "/")
	knownHost := host == "github.com" || host == "bitbucket.org"
	if !knownHost || !hasName {
		return "", "", false
	}
	return "https://" + strings.TrimSuffix(path.Join(host, owner, name), ".git") + ".git", folder, true
}

// looksLikeGit is false for an address that forces another kind, such as hg::https://host/x.git.
func looksLikeGit(address string) bool {
	if strings.HasPrefix(address, "git@") {
		return true
	}
	return strings.HasSuffix(address, ".git") && !strings.Contains(address, "::")
}

func isCommit(ref string) bool {
	return len(ref) == commitDigits && strings.Trim(ref, "0123456789abcdef") == ""
}

func isArchive(name string) bool {
	return strings.HasSuffix(name, ".zip") || strings.HasSuffix(name, ".tar.gz") || strings.HasSuffix(name, ".tgz")
}

// within returns the location of a folder below this one, which must not leave the package.
func (l Location) within(subdir string) (Location, error) {
	l.Subdir = path.Join(".", l.Subdir, subdir)
	if !fs.ValidPath(l.Subdir) {
		return Location{}, fmt.Errorf("the folder %s leaves the module's package; correct the source", l.Subdir)
	}
	return l, nil
}
