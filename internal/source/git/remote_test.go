package git

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func mustParse(t *testing.T, raw string) Remote {
	t.Helper()
	r, err := Parse(raw)
	if err != nil {
		t.Fatalf("Parse(%q): %v", raw, err)
	}
	return r
}

func TestIsURL(t *testing.T) {
	for s, want := range map[string]bool{
		"https://h/r": true, "HTTP://h/r": true, "ssh://h/r": true, "git://h/r": true, "file:///r": true, "git@h:r": true,
		".": false, "a/b": false, `C:\r`: false, "./a@b:c": false, "ext::true": false, "": false,
	} {
		if IsURL(s) != want {
			t.Errorf("IsURL(%q) = %v", s, !want)
		}
	}
}

func TestParseSetsCredentialsApart(t *testing.T) {
	for raw, want := range map[string]string{
		"https://me:hunter2@Example.com/Org/r.git": "https://example.com/Org/r.git",
		"https://hunter2@example.com/a%20b":        "https://example.com/a%20b",
		"ssh://git@example.com:2222/r":             "ssh://git@example.com:2222/r",
		"git@Example.com:org/r.git":                "git@example.com:org/r.git",
		"http://[::1]:8080/r":                      "http://[::1]:8080/r",
		"file:///srv/a/../b+c/":                    "file:///srv/b+c",
	} {
		r := mustParse(t, raw)
		if r.String() != want || mustParse(t, want).String() != want || r.HasCredentials() != strings.Contains(raw, "hunter2") {
			t.Errorf("%s: got %s, credentials %v", raw, r, r.HasCredentials())
		}
		if s := fmt.Sprintf("%#v %+v", r, struct{ r Remote }{r}); strings.Contains(s, "hunter2") {
			t.Errorf("printing shows the secret: %s", s)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for _, raw := range []string{
		"", "a/b", "ext::true", "fd::3", "ftp://me:hunter2@h/r", "--upload-pack=x", "-u@h:r", "git@-h:r", "git@h:-r",
		"ssh://-h/r", "ssh://-u@h/r", "ssh://me:hunter2@h/r", "https:///r", "https://h/r\n", "https://h/r%0a",
		"https://h/a/../b", "https://h/a/%2e%2E/b", "https://h/a/%252e%252e/b", "https://h/a%2Fb", `https://h/a\b`,
		"https://h/a/..;/b", "git@h:a/../b", "https://h/r?token=hunter2", "https://me:hunter2/x@h/r",
		"https://hunter2/x@h/r", "https://me:hunter2%zz@h/r", "file://host/r", "file://",
	} {
		if r, err := Parse(raw); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("Parse(%q) = %s, %v", raw, r, err)
		}
	}
}

func TestPolicy(t *testing.T) {
	for _, c := range []struct{ prefixes, admits, refuses string }{
		{"", "https://h/r ssh://h/r git@h:r", "http://h/r git://h/r file:///r"},
		{"https://h.com", "https://H.com/r https://h.com:443/r", "https://h.com.x/r https://h.com@x/r https://h.com:1/r http://h.com/r"},
		{"https://h/org", "https://h/org/r https://h/%6Frg/r https://h/org.git", "https://h/org2/r https://h/Org/r https://h/org.git/r https://h"},
		{"https://h/org/", "https://h/org/r", "https://h/org.git"},
		{"https://h/org/r.git", "https://h/org/r https://h/org/r.git/", "https://h/org/r2 https://h/org/r/x https://h/x/r"},
		{"git@h:org", "ssh://git@h:22/org/r git@H:org/r", "ssh://root@h/org/r https://h/org/r"},
		{"ssh://h/org file:///srv", "git@h:org/r file:///srv/r", "file:///srv2 file:///srv/../r file:///srv/%2e%2e/r"},
		{"file://", "file:///r", "https://h/r"},
		{"h/org", "", "https://h/org/r"},
	} {
		p := Policy{Prefixes: strings.Fields(c.prefixes)}
		for raw := range strings.FieldsSeq(c.admits) {
			if err := p.Check(mustParse(t, raw)); err != nil {
				t.Errorf("%q: %v", c.prefixes, err)
			}
		}
		for raw := range strings.FieldsSeq(c.refuses) {
			if err := p.Check(mustParse(t, raw)); !errors.Is(err, ErrDenied) {
				t.Errorf("%q with %s: %v", c.prefixes, raw, err)
			}
		}
		if err := p.Validate(); (err != nil) != (c.admits == "") {
			t.Errorf("Validate(%q) = %v", c.prefixes, err)
		}
		p.AllowFile = true
		if err := p.Check(mustParse(t, "file:///any")); err != nil {
			t.Error(err)
		}
	}
}
