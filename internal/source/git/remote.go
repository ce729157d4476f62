// Package git reads the files of one commit from a repository that is not
// trusted. It runs the git program, never through a shell.
package git

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"
	"unicode"
)

var (
	schemeForm = regexp.MustCompile(`(?i)^(https?|ssh|git|file)://`)
	scpForm    = regexp.MustCompile(`(?s)^([^@/:\s]+)@(\[[^\]/]+\]|[^@/:\s]+):(.*)$`)
	hostForm   = regexp.MustCompile(`^(\w[\w.-]*|[0-9a-f.]*:[0-9a-f:.]+)$`)
	loginForm  = regexp.MustCompile(`^\w[\w.+-]*$`)

	defaultPorts = map[string]string{"https": "443", "http": "80", "ssh": "22", "git": "9418"}
)

// IsURL reports whether s names a repository to clone: an https, http, ssh,
// git or file URL, or user@host:path. Anything else is a path.
func IsURL(s string) bool {
	return schemeForm.MatchString(s) || scpForm.MatchString(s)
}

// Remote is a checked repository address. Printing one never shows credentials.
type Remote struct {
	address  string // what git is given
	scheme   string
	login    string // the ssh account, which is no secret
	host     string // lower case
	port     string // empty for the scheme's default
	segments []string
	// A function, because fmt cannot look into one even by reflection.
	credentials func() *url.Userinfo
}

// Parse checks a repository URL and sets its credentials apart. It refuses
// whatever git, ssh or a server could read differently from Policy. Errors do
// not quote raw: nobody can tell which part of a malformed URL is a password.
func Parse(raw string) (Remote, error) {
	r, err := parse(raw)
	if err == nil && len(r.segments) == 0 && r.scheme == "file" {
		err = errors.New("it has no path")
	}
	if err != nil {
		return Remote{}, fmt.Errorf("invalid repository URL: %w", err)
	}
	return r, nil
}

func parse(raw string) (Remote, error) {
	switch {
	case strings.HasPrefix(raw, "-"):
		return Remote{}, errors.New("it starts with a dash")
	case strings.ContainsFunc(raw, unicode.IsControl):
		return Remote{}, errors.New("it contains a control character")
	case schemeForm.MatchString(raw):
		return parseURL(raw)
	}
	m := scpForm.FindStringSubmatch(raw)
	if m == nil {
		return Remote{}, errors.New("use https://, http://, ssh://, git://, file:// or user@host:path")
	}
	host := strings.ToLower(m[2])
	repoPath := m[3]
	r := Remote{scheme: "ssh", login: m[1], host: strings.Trim(host, "[]")}
	r.address = r.login + "@" + host + ":" + repoPath
	err := r.setPath(repoPath)
	return r, err
}

func parseURL(raw string) (Remote, error) {
	if strings.ContainsAny(raw, "?#") {
		return Remote{}, errors.New("it contains ? or #; give the ref separately, and percent-encode a password")
	}
	u, err := url.Parse(raw)
	if err != nil {
		return Remote{}, errors.New("it is malformed; check the host and port, and percent-encode a password")
	}
	r := Remote{scheme: u.Scheme, host: strings.ToLower(u.Hostname()), port: u.Port()}
	if r.scheme == "file" {
		return parseFile(u)
	}
	if r.port == defaultPorts[r.scheme] {
		r.port = ""
	}
	if _, rest, _ := strings.Cut(raw[len("://")+len(r.scheme):], "/"); strings.Contains(rest, "@") {
		return Remote{}, errors.New("its path contains @; write that as %40, and a slash in a password as %2F")
	}
	if strings.Contains(strings.ToLower(u.EscapedPath()), "%2f") {
		return Remote{}, errors.New("its path contains an encoded slash")
	}
	if user := u.User; user != nil {
		_, hasPassword := user.Password()
		switch {
		case r.isHTTP():
			r.credentials = func() *url.Userinfo { return user }
			u.User = nil
		case r.scheme == "ssh" && !hasPassword:
			r.login = user.Username()
		default:
			return Remote{}, fmt.Errorf("%s:// cannot carry these credentials; use an ssh key or https://", r.scheme)
		}
	}
	u.Host = strings.ToLower(u.Host)
	r.address = u.String()
	err = r.setPath(u.Path)
	return r, err
}

func parseFile(u *url.URL) (Remote, error) {
	local := u.Host == "" || strings.EqualFold(u.Host, "localhost")
	if u.User != nil || !local {
		return Remote{}, errors.New("file:// takes an absolute path, as in file:///srv/repo")
	}
	clean := path.Clean("/" + u.Path)
	return Remote{
		scheme:   "file",
		address:  (&url.URL{Scheme: "file", Path: clean}).String(),
		segments: splitPath(clean),
	}, nil
}

// setPath takes the decoded path of a network address, and checks the address.
func (r *Remote) setPath(decoded string) error {
	if !hostForm.MatchString(r.host) {
		return errors.New("its host is missing or is not a host name")
	}
	if r.login != "" && !loginForm.MatchString(r.login) {
		return errors.New("its ssh user is not a user name")
	}
	if strings.ContainsAny(decoded, `\%;`) || strings.ContainsFunc(decoded, unicode.IsControl) {
		return errors.New(`its path contains \, %, ; or a control character`)
	}
	r.segments = splitPath(decoded)
	for i, s := range r.segments {
		if s == "." || s == ".." {
			return errors.New("its path contains a . or .. segment; write the path in full")
		}
		if i == 0 && s[0] == '-' {
			return errors.New("its path starts with a dash")
		}
	}
	return nil
}

func splitPath(p string) []string {
	return strings.FieldsFunc(p, func(c rune) bool { return c == '/' })
}

// String returns the address without credentials. Parse accepts it.
func (r Remote) String() string { return r.address }

// Server returns the scheme, host and port, as in https://git.example.com:8443.
func (r Remote) Server() string {
	return r.scheme + "://" + strings.TrimSuffix(r.host+":"+r.port, ":")
}

// HasCredentials reports whether the URL carried a user name, password or
// token. They are lost if the Remote is passed on as a string.
func (r Remote) HasCredentials() bool { return r.credentials != nil }

func (r Remote) isHTTP() bool { return r.scheme == "https" || r.scheme == "http" }
