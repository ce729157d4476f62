package git

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// measureEvery is how often the size of a running download is checked.
const measureEvery = 50 * time.Millisecond

var commitForm = regexp.MustCompile(`^[0-9a-fA-F]{4,64}$`)

// fetch downloads ref into a new bare repository and returns its commit.
func fetch(ctx context.Context, g runner, gitDir string, r Remote, ref string, opts Options) (string, error) {
	return connect(ctx, g, r, opts, download{gitDir: gitDir, ref: ref, maxBytes: opts.MaxBytes}.run)
}

// exchange asks a server for something, and returns a commit.
type exchange func(context.Context, runner, Remote) (string, error)

// connect runs an exchange with the transports and credentials that r may have.
func connect(ctx context.Context, g runner, r Remote, opts Options, run exchange) (string, error) {
	// The token's prefix is checked first, so a bad setting fails every clone alike.
	token := ""
	if opts.Token != "" {
		p, err := parsePrefix(opts.TokenPrefix)
		if err != nil || !p.isHTTP() {
			return "", errors.New("a git token needs the https prefix that it belongs to, such as https://github.com/acme")
		}
		if p.covers(r) {
			token = opts.Token
		}
	}
	g = g.withEnv("GIT_ALLOW_PROTOCOL="+protocols(r)).
		withConfig("http.followRedirects", "false").
		withConfig("fetch.unpackLimit", "1")
	if opts.SSHKeyFile != "" {
		// Git gives this command to a shell, so the path travels in a variable.
		g = g.withEnv("STACKFERRY_SSH_IDENTITY="+opts.SSHKeyFile,
			`GIT_SSH_COMMAND=ssh -o BatchMode=yes -o IdentitiesOnly=yes -i "$STACKFERRY_SSH_IDENTITY"`)
	}
	commit, err := run.authenticated(ctx, g, r, opts.TokenUser, token)
	// Git follows all redirects or none. The usual one, which GitLab sends, only
	// adds .git, and that cannot lead out of a prefix.
	trimmed := strings.TrimRight(r.address, "/")
	lacksSuffix := len(r.segments) > 0 && !strings.HasSuffix(trimmed, ".git")
	if lacksSuffix && says(err, redirected) {
		r.address = trimmed + ".git"
		if commit, err := run.authenticated(ctx, g, r, opts.TokenUser, token); !says(err, noRepo) {
			return commit, explain(err)
		}
	}
	return commit, explain(err)
}

// protocols includes https and ssh because a user's insteadOf may swap them.
func protocols(r Remote) string { return "https:ssh:" + r.scheme }

// authenticated runs with the URL's credentials, else the token, else
// whatever the user's helpers offer.
func (run exchange) authenticated(ctx context.Context, g runner, r Remote, tokenUser, token string) (string, error) {
	if r.isHTTP() {
		// The most specific setting wins, so this one overrides the user's.
		g = g.withConfig("http."+r.address+".followRedirects", "false")
	}
	if r.HasCredentials() {
		user := r.credentials().Username()
		password, hasPassword := r.credentials().Password()
		g.secrets = []string{password, user}
		commit, err := run(ctx, g.withBasicAuth(r, user, password), r)
		// A name alone is either a token or the account to ask the helpers about.
		if hasPassword || !says(err, refused) {
			return commit, err
		}
		g = g.withConfig("credential.username", user)
	}
	if token != "" {
		g = g.withBasicAuth(r, cmp.Or(tokenUser, "x-access-token"), token)
	}
	return run(ctx, g, r)
}

// withBasicAuth also turns the helpers off: after a refusal git would tell them
// to erase a stored password that was never tried.
func (g runner) withBasicAuth(r Remote, user, password string) runner {
	encoded := base64.StdEncoding.EncodeToString([]byte(user + ":" + password))
	g.secrets = append([]string{encoded, password}, g.secrets...)
	return g.withConfig("http."+r.address+".extraHeader", "Authorization: Basic "+encoded).
		withConfig("credential.helper", "")
}

// download is the exchange that fetches a ref into gitDir.
type download struct {
	gitDir   string
	ref      string
	maxBytes int64
}

func (d download) run(ctx context.Context, g runner, r Remote) (string, error) {
	commit, err := d.runAs(ctx, g, r, "sha1")
	if says(err, otherHash) {
		return d.runAs(ctx, g, r, "sha256")
	}
	return commit, err
}

// runAs asks for one commit, and for whole histories only if it must.
func (d download) runAs(ctx context.Context, g runner, r Remote, objectFormat string) (string, error) {
	if err := os.RemoveAll(d.gitDir); err != nil {
		return "", transient(err)
	}
	if _, err := g.output(ctx, "init", "--quiet", "--bare", "--template=", "--object-format="+objectFormat); err != nil {
		return "", err
	}
	err := d.capped(ctx, g, "--depth=1", "--", r.address, d.ref)
	if says(err, noShallow) {
		err = d.capped(ctx, g, "--", r.address, d.ref)
	}
	switch {
	case err == nil:
		return resolve(ctx, g, "FETCH_HEAD", d.ref)
	case !says(err, noRef):
		return "", err
	case !commitForm.MatchString(d.ref):
		return "", refNotFound(d.ref)
	}
	if err := d.capped(ctx, g, "--", r.address, "+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*"); err != nil {
		return "", err
	}
	return resolve(ctx, g, d.ref, d.ref)
}

// capped runs git fetch, and stops it once the repository outgrows the limit.
func (d download) capped(ctx context.Context, g runner, args ...string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan error, 1)
	go func() {
		_, err := g.output(ctx, append([]string{"fetch", "--quiet", "--no-tags", "--no-recurse-submodules"}, args...)...)
		done <- err
	}()
	tick := time.NewTicker(measureEvery)
	defer tick.Stop()
	for {
		select {
		case err := <-done:
			if diskUse(d.gitDir) > d.maxBytes {
				return tooLarge(d.maxBytes)
			}
			return err
		case <-tick.C:
			if diskUse(d.gitDir) > d.maxBytes {
				cancel()
				<-done
				return fmt.Errorf("download stopped: %w", tooLarge(d.maxBytes))
			}
		}
	}
}

// diskUse ignores errors, since git renames files while they are counted.
func diskUse(dir string) (total int64) {
	_ = filepath.WalkDir(dir, func(_ string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			if info, err := e.Info(); err == nil {
				total += info.Size()
			}
		}
		return nil
	})
	return total
}
