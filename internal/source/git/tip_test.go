package git

import (
	"fmt"
	"testing"
)

func TestTip(t *testing.T) {
	f := newFixture(t)
	f.git("branch", "release/1", f.first)
	f.git("branch", "copy/refs/heads/gone", f.first) // git matches a pattern against the end of a name
	f.git("tag", "gone")
	onPath(t, "ssh", fmt.Sprintf(`for a; do [ "$a" = key ] && exec git upload-pack %q; done
echo 'Permission denied (publickey).' >&2; exit 255`, f.dir))
	for _, url := range []string{"file://" + f.dir, "git@example.invalid:repo"} {
		for branch, want := range map[string]string{"release/1": f.first, "gone": ""} {
			if got, err := Tip(t.Context(), mustParse(t, url), branch, Options{SSHKeyFile: "key"}); got != want || err != nil {
				t.Errorf("%s of %s: got %q, %v; want %q", branch, url, got, err, want)
			}
		}
	}
	_, err := Tip(t.Context(), mustParse(t, "git@example.invalid:repo"), "main", Options{SSHKeyFile: "another"})
	wantError(t, err, ErrDenied, "publickey")
}

func TestPath(t *testing.T) {
	for url, want := range map[string]string{
		"https://me:pw@Example.com/acme/estate.git/": "example.com/acme/estate",
		"git@example.com:acme/estate":                "example.com/acme/estate",
		"ssh://example.com:2222/a%20b/%40main":       "example.com%3A2222/a+b/%40main",
		"file:///srv/estate/.git":                    "~file/srv/estate/.git",
	} {
		if got := mustParse(t, url).Path(); got != want {
			t.Errorf("%s: got %s, want %s", url, got, want)
		}
	}
}
