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
	Git, Ref, Archive string
	Subdir            string
	// Fixed is set if the content can never change: a commit or a released version.
	Fixed bool
}

var errUnsupported = errors.New("only registry, git and https archive sources are fetched; run `terraform init` in the root and convert that folder")

// Direct returns the location that a source spells out, without a registry.
func Direct(source string) (Location, error) {
	rest, query, _ := strings.Cut(source, "?")
	values, err := url.ParseQuery(query)
	if err != nil {
		return Location{}, errors.New("the source's query is malformed; correct it")
	}
	rest, forced := strings.CutPrefix(rest, "git::")
	l := Location{Ref: values.Get("ref")}
	start := 0
	if i := strings.Index(rest, "://"); i >= 0 {
		start = i + len("://")
	}
	if i := strings.Index(rest[start:], "//"); i >= 0 {
		rest, l.Subdir = rest[:start+i], rest[start+i+2:]
	}
	host, _, _ := strings.Cut(rest, "/")
	switch parts := strings.SplitN(rest, "/", 4); {
	case (host == "github.com" || host == "bitbucket.org") && len(parts) >= 3:
		l.Git = "https://" + strings.TrimSuffix(path.Join(parts[:3]...), ".git") + ".git"
		l.Subdir = path.Join(append(parts[3:], l.Subdir)...)
	case forced || strings.HasPrefix(rest, "git@") || strings.HasSuffix(rest, ".git") && !strings.Contains(rest, "::"):
		l.Git = rest
	case strings.HasPrefix(rest, "https://") && (values.Has("archive") || isArchive(rest)):
		values.Del("archive")
		l.Archive = strings.TrimSuffix(rest+"?"+values.Encode(), "?")
	default:
		return Location{}, errUnsupported
	}
	l.Fixed = len(l.Ref) == 40 && strings.Trim(l.Ref, "0123456789abcdef") == ""
	return l.within("")
}

func isArchive(name string) bool {
	return strings.HasSuffix(name, ".zip") || strings.HasSuffix(name, ".tar.gz") || strings.HasSuffix(name, ".tgz")
}

func (l Location) within(subdir string) (Location, error) {
	if l.Subdir = path.Join(".", l.Subdir, subdir); !fs.ValidPath(l.Subdir) {
		return Location{}, fmt.Errorf("the folder %s leaves the module's package; correct the source", l.Subdir)
	}
	return l, nil
}
