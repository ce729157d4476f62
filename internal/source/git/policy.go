package git

import (
	"fmt"
	"slices"
	"strings"
)

// Policy says which repositories may be cloned.
type Policy struct {
	// Prefixes match on scheme, host, port and whole path segments. The case of
	// the host, percent-encoding and a final .git do not matter, and
	// user@host:path equals ssh://user@host/path. A prefix that ends in .git
	// names one repository. With no prefixes, any https or ssh URL is admitted.
	Prefixes []string
	// AllowFile admits every file:// URL, whatever the prefixes.
	AllowFile bool
}

// Validate reports the first malformed prefix, so that a program can refuse to start.
func (p Policy) Validate() error {
	for i, raw := range p.Prefixes {
		if _, err := parsePrefix(raw); err != nil {
			return fmt.Errorf("entry %d of STACKFERRY_ALLOW_REPOS is not a URL prefix: %w", i+1, err)
		}
	}
	return nil
}

// Check returns an error that wraps ErrDenied unless r is admitted. A malformed
// prefix admits nothing.
func (p Policy) Check(r Remote) error {
	if r.scheme == "file" && p.AllowFile {
		return nil
	}
	if len(p.Prefixes) == 0 {
		if r.scheme == "https" || r.scheme == "ssh" {
			return nil
		}
		return fmt.Errorf("%w: %s is not an https or ssh URL; to allow it, name it in STACKFERRY_ALLOW_REPOS", ErrDenied, r)
	}
	for _, raw := range p.Prefixes {
		if prefix, err := parsePrefix(raw); err == nil && prefix.covers(r) {
			return nil
		}
	}
	if err := p.Validate(); err != nil {
		return fmt.Errorf("%w: %s: %w", ErrDenied, r, err)
	}
	return fmt.Errorf("%w: %s matches no prefix in STACKFERRY_ALLOW_REPOS; add one to allow it", ErrDenied, r)
}

type prefix struct {
	Remote
	folder bool // written with a final slash, so org/ does not cover org.git
}

func parsePrefix(raw string) (prefix, error) {
	raw = strings.TrimSpace(raw)
	r, err := parse(raw)
	return prefix{Remote: r, folder: strings.HasSuffix(raw, "/")}, err
}

func (p prefix) covers(r Remote) bool {
	n := len(p.segments)
	sameServer := p.scheme == r.scheme && p.host == r.host && p.port == r.port
	sameLogin := p.login == "" || p.login == r.login
	if !sameServer || !sameLogin || len(r.segments) < n {
		return false
	}
	if slices.Equal(p.segments, r.segments[:n]) {
		return true
	}
	if len(r.segments) > n || !slices.Equal(p.segments[:n-1], r.segments[:n-1]) {
		return false
	}
	// The two differ in their last segment alone, which may be by a final .git.
	want := p.segments[n-1]
	got := r.segments[n-1]
	if want == got+".git" {
		return true
	}
	return want+".git" == got && !p.folder
}
