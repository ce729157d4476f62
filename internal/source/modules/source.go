// Package modules works out where a module source that is not local leads, and
// speaks the registry protocol. Cloning is the caller's job.
package modules

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	tfaddr "github.com/hashicorp/terraform-registry-address"
)

// Location is a package of module code, and a folder in it.
type Location struct {
	// Git is a repository to clone at Ref.
	Git string
	Ref string
	// Archive is the URL of a zip or compressed tar file, and Checksum what the source says of it.
	Archive  string
	Checksum string
	// Page is a URL that has yet to be asked where the package is. Locate never returns one.
	Page string
	// Subdir is the module's folder in the package. It may be a pattern, such as *.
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
	web := strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
	checksum := values.Get("checksum")
	namesArchive := isArchive(address, values.Get("archive"))
	if values.Has("archive") || values.Has("checksum") {
		values.Del("archive")
		values.Del("checksum")
		query = values.Encode()
	}
	switch {
	case short:
		l.Git = repo
		l.Subdir = path.Join(folder, subdir)
	case forcedGit || looksLikeGit(address):
		l.Git = address
	case web && namesArchive:
		l = Location{Archive: withQuery(address, query), Checksum: checksum, Subdir: subdir}
	case web:
		l = Location{Page: withQuery(address, query), Subdir: subdir}
	default:
		return Location{}, errUnsupported
	}
	if checksum != "" && l.Archive == "" {
		return Location{}, errors.New("only an archive can have a checksum; remove it, or add archive=FORM to the query")
	}
	return l.within("")
}

// IsGit reports whether a source names a git repository outright.
func IsGit(source string) bool {
	_, notRegistry := tfaddr.ParseModuleSource(source)
	l, err := Direct(source)
	return notRegistry != nil && err == nil && l.Git != ""
}

// Split returns the parts of a source of the form PACKAGE//SUBDIR?QUERY.
func Split(source string) (pkg, query, subdir string) {
	address, query, _ := strings.Cut(source, "?")
	pkg, subdir = cutSubdir(address)
	return pkg, query, subdir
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

// archiveForms are the endings of an archive's name, and the values of archive= in a query.
var archiveForms = []string{"zip", "tar.gz", "tgz", "tar.bz2", "tar.tbz2", "tbz2", "tar.xz", "txz"}

// isArchive goes by the form that the query forces, if any. Of archive=false, that is none.
func isArchive(address, forced string) bool {
	if forced != "" {
		wanted, err := strconv.ParseBool(forced)
		return wanted || err != nil
	}
	return slices.ContainsFunc(archiveForms, func(form string) bool { return strings.HasSuffix(address, "."+form) })
}

func withQuery(address, query string) string {
	return strings.TrimSuffix(address+"?"+query, "?")
}

// within returns the location of a folder below this one, which must not leave the package.
func (l Location) within(subdir string) (Location, error) {
	l.Subdir = path.Join(".", l.Subdir, subdir)
	if !fs.ValidPath(l.Subdir) {
		return Location{}, fmt.Errorf("the folder %s leaves the module's package; correct the source", l.Subdir)
	}
	return l, nil
}
