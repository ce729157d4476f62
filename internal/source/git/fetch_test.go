package git

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
)

// onPath puts a shell script in the place of a program.
func onPath(t *testing.T, name, script string) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755))
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func TestCredentials(t *testing.T) {
	f := newFixture(t)
	backend := f.backend()
	var sent atomic.Bool
	base := serve(t, func(w http.ResponseWriter, r *http.Request) {
		user, password, ok := r.BasicAuth()
		if ok {
			sent.Store(true)
		}
		if password == "hunter2/ok" || user == "hunter2-ok" {
			backend.ServeHTTP(w, r)
			return
		}
		w.Header().Set("WWW-Authenticate", "Basic")
		http.Error(w, fmt.Sprintln("refused", user, password, r.Header.Get("Authorization")), http.StatusUnauthorized)
	})
	url := base + "/repo.git"
	as := func(userinfo string) string { return strings.Replace(url, "://", "://"+userinfo+"@", 1) }
	log := filepath.Join(t.TempDir(), "log")
	onPath(t, "git", fmt.Sprintf(`{ echo "$@"; cat "$GIT_DIR/config"; } >>%q 2>&1; exec %q "$@"`, log, testenv.Program(t, "git")))
	clean := func(text string) {
		t.Helper()
		if strings.Contains(text, "hunter2") || strings.Contains(text, base64.StdEncoding.EncodeToString([]byte("me:hunter"))) {
			t.Errorf("a secret shows in: %s", text)
		}
	}
	try := func(url string, opts Options, admitted bool) {
		t.Helper()
		_, _, err := clone(t, url, "", opts)
		if admitted {
			must(t, err)
			return
		}
		wantError(t, err, ErrDenied, "credentials")
		clean(fmt.Sprint(err))
	}

	try(url, Options{}, false)
	try(url, Options{Token: "hunter2/ok", TokenPrefix: base + "/rep"}, false)
	if sent.Load() {
		t.Error("the token was sent outside its prefix")
	}
	try(url, Options{Token: "hunter2/ok", TokenPrefix: base}, true)
	try(url, Options{Token: "hunter2-bad", TokenPrefix: base}, false)
	try(as("me:hunter2%2Fok"), Options{}, true)
	try(as("hunter2-ok"), Options{}, true)
	try(as("me:hunter2-bad"), Options{}, false)
	try(as("hunter2-bad"), Options{}, false)
	if _, _, err := clone(t, url, "", Options{Token: "hunter2/ok"}); err == nil {
		t.Error("a token without a prefix was accepted")
	}
	seen, err := os.ReadFile(log)
	must(t, err)
	clean(string(seen))

	f.git("config", "--global", "credential.helper", "!f() { echo username=me; echo password=hunter2/ok; }; f")
	try(url, Options{}, true)
	try(as("me"), Options{}, true)
}

func TestSSHKeyFile(t *testing.T) {
	f := newFixture(t)
	onPath(t, "ssh", fmt.Sprintf(`for a; do [ "$a" = "my key's file" ] && exec git upload-pack %q; done
echo 'Permission denied (publickey).' >&2; exit 255`, f.dir))
	t.Setenv("GIT_SSH_COMMAND", "ssh")
	if _, commit, err := clone(t, "git@example.invalid:repo", "old", Options{SSHKeyFile: "my key's file"}); commit != f.first {
		t.Errorf("got %s, %v", commit, err)
	}
	_, _, err := clone(t, "git@example.invalid:repo", "", Options{})
	wantError(t, err, ErrDenied, "publickey")
}

func TestRedirects(t *testing.T) {
	f := newFixture(t)
	f.git("config", "--global", "http.followRedirects", "true")
	other := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("followed a redirect to another host") })
	base := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/repo.git/") {
			f.backend().ServeHTTP(w, r)
			return
		}
		http.Redirect(w, r, other+r.RequestURI, http.StatusMovedPermanently)
	})
	_, _, err := clone(t, base+"/moved", "", Options{})
	wantError(t, err, ErrDenied, "redirects")
	_, _, err = clone(t, base+"/repo", "", Options{})
	must(t, err)
}

func TestRenamedRepository(t *testing.T) {
	f := newFixture(t)
	other := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("credentials followed a redirect to another server")
		}
		f.backend().ServeHTTP(w, r)
	})
	base := serve(t, func(w http.ResponseWriter, r *http.Request) {
		name, rest, _ := strings.Cut(r.RequestURI[1:], "/")
		moves := map[string]string{"old.git": "/repo.git/", "gone.git": other + "/repo.git/", "loop.git": "/loop.git/", "local.git": "file://" + f.dir + "/"}
		switch _, password, _ := r.BasicAuth(); {
		case password != "secret":
			w.WriteHeader(http.StatusUnauthorized)
		case name == "repo.git":
			f.backend().ServeHTTP(w, r)
		default:
			http.Redirect(w, r, moves[name]+rest, http.StatusMovedPermanently)
		}
	})
	withPassword := strings.Replace(base, "://", "://me:secret@", 1)
	both := Policy{Prefixes: []string{base, other}, AllowFile: true}
	for _, name := range []string{"/old.git", "/gone.git"} {
		_, _, err := clone(t, withPassword+name, "", Options{Follow: both.Check})
		must(t, err)
		_, _, err = clone(t, base+name, "", Options{Follow: both.Check, Token: "secret", TokenPrefix: base})
		must(t, err)
	}
	_, _, err := clone(t, withPassword+"/gone.git", "", Options{Follow: Policy{Prefixes: []string{base}}.Check})
	wantError(t, err, ErrDenied, "STACKFERRY_ALLOW_REPOS")
	_, _, err = clone(t, withPassword+"/loop.git", "", Options{Follow: both.Check})
	wantError(t, err, ErrDenied, "too many redirects")
	_, _, err = clone(t, withPassword+"/local.git", "", Options{Follow: both.Check})
	wantError(t, err, ErrDenied, "from http to file")
}

func TestPassingFaults(t *testing.T) {
	newFixture(t)
	for _, h := range []http.HandlerFunc{
		func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) },
		func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		_, _, err := clone(t, serve(t, h)+"/repo.git", "", Options{})
		wantError(t, err, ErrTransient, "git said")
	}
}

func TestServerThatNeverAnswers(t *testing.T) {
	newFixture(t)
	url := serve(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	_, _, err := clone(t, url+"/repo.git", "", Options{Timeout: 100 * time.Millisecond})
	wantError(t, err, ErrLimit, "MAX_CLONE_TIME=100ms")

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	url = serve(t, func(_ http.ResponseWriter, r *http.Request) { cancel(); <-r.Context().Done() })
	_, err = Checkout(ctx, mustParse(t, url+"/repo.git"), "", t.TempDir(), Options{})
	if !errors.Is(err, context.Canceled) || !errors.Is(err, ErrTransient) {
		t.Errorf("got %v", err)
	}
}

// The server never finishes the pack, so only the size limit can end the fetch.
func TestSizeLimitStopsTheDownload(t *testing.T) {
	f := newFixture(t)
	noise := make([]byte, 1<<20)
	rand.Read(noise)
	f.commit("noise", string(noise))
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		answer := httptest.NewRecorder()
		f.backend().ServeHTTP(answer, r)
		w.Header().Set("Content-Type", answer.Header().Get("Content-Type"))
		if _, _ = w.Write(answer.Body.Next(len(noise) / 2)); answer.Body.Len() > 0 {
			<-r.Context().Done()
		}
	})
	_, _, err := clone(t, url+"/repo.git", "", Options{MaxBytes: 100_000})
	wantError(t, err, ErrLimit, "MAX_CLONE_BYTES=100000")
}
