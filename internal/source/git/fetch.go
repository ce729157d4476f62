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
	"sync"
	"time"
)

// measureEvery is how often the size of a running download is checked.
const measureEvery = 50 * time.Millisecond

var commitForm = regexp.MustCompile(`^[0-9a-fA-F]{4,64}$`)

// fetch downloads ref into a new bare repository and returns its commit.
func fetch(ctx context.Context, g runner, gitDir string, r Remote, ref string, opts Options) (string, error) {
	return connect(ctx, g, r, opts, download{gitDir: gitDir, ref: ref, maxBytes: opts.MaxBytes, patience: opts.Patience}.run)
}

// exchange asks a server for something, and returns a commit.
type exchange func(context.Context, runner, Remote) (string, error)

// connect runs an exchange with the transports and credentials that r may have.
func connect(ctx context.Context, g runner, r Remote, opts Options, run exchange) (string, error) {
	// The token's prefix is checked first, so a bad setting fails every clone alike.
	if p, err := parsePrefix(opts.TokenPrefix); opts.Token != "" && (err != nil || !p.isHTTP()) {
		return "", errors.New("a git token needs the https prefix that it belongs to, such as https://github.com/acme")
	}
	if opts.IgnoreNetrc {
		hidden, remove, err := g.withoutNetrc()
		if err != nil {
			return "", transient(err)
		}
		defer remove()
		g = hidden
	}
	g = g.withEnv("GIT_ALLOW_PROTOCOL="+protocols(r)).
		withConfig("http.followRedirects", "false").
		withConfig("fetch.unpackLimit", "1")
	if opts.SSHKeyFile != "" {
		// Git gives this command to a shell, so the path travels in a variable.
		g = g.withEnv("STACKFERRY_SSH_IDENTITY="+opts.SSHKeyFile,
			`GIT_SSH_COMMAND=ssh -o BatchMode=yes -o IdentitiesOnly=yes -i "$STACKFERRY_SSH_IDENTITY"`)
	}
	for range maxRedirects + 1 {
		commit, err := run.authenticated(ctx, g, r, opts)
		if !says(err, redirected) {
			return commit, explain(err)
		}
		next, err := movedTo(ctx, g, r, opts)
		if err != nil {
			return run.withSuffix(ctx, g, r, opts, err)
		}
		r = next
	}
	return "", notFollowed(errors.New("there are too many redirects"))
}

// withSuffix is the last try after a redirect that was not followed, for the reason why.
// The usual one, which GitLab sends, only adds .git, and that cannot lead out of a prefix.
func (run exchange) withSuffix(ctx context.Context, g runner, r Remote, opts Options, why error) (string, error) {
	trimmed := strings.TrimRight(r.address, "/")
	if len(r.segments) == 0 || strings.HasSuffix(trimmed, ".git") {
		return "", notFollowed(why)
	}
	r.address = trimmed + ".git"
	commit, err := run.authenticated(ctx, g, r, opts)
	if says(err, noRepo) || says(err, redirected) {
		return "", notFollowed(why)
	}
	return commit, explain(err)
}

// protocols includes https and ssh because a user's insteadOf may swap them.
func protocols(r Remote) string { return "https:ssh:" + r.scheme }

// authenticated runs with the URL's credentials, else the token, else
// whatever the user's helpers offer.
func (run exchange) authenticated(ctx context.Context, g runner, r Remote, opts Options) (string, error) {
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
	if p, err := parsePrefix(opts.TokenPrefix); opts.Token != "" && err == nil && p.covers(r) {
		g = g.withBasicAuth(r, cmp.Or(opts.TokenUser, "x-access-token"), opts.Token)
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
	patience time.Duration
}

func (d download) run(ctx context.Context, g runner, r Remote) (string, error) {
	ctx, stop := context.WithCancelCause(ctx)
	var watcher sync.WaitGroup
	defer watcher.Wait()
	defer stop(nil)
	if d.patience > 0 {
		watcher.Go(func() { stop(d.awaitSilence(ctx, g, r)) })
	}
	commit, err := d.runAs(ctx, g, r, "sha1")
	if says(err, otherHash) {
		commit, err = d.runAs(ctx, g, r, "sha256")
	}
	if silence, ok := errors.AsType[Unreachable](context.Cause(ctx)); ok && err != nil {
		return "", silence
	}
	return commit, err
}

// awaitSilence returns once the server has stopped answering, or ctx has ended. A server that
// is packing a large repository sends nothing either, so it is asked a second, small question.
func (d download) awaitSilence(ctx context.Context, g runner, r Remote) error {
	for {
		before := diskUse(d.gitDir)
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(d.patience / 2):
		}
		asking, cancel := context.WithTimeout(ctx, d.patience/2)
		_, _ = g.output(asking, "ls-remote", "--", r.address, "HEAD") // a refusal is an answer too
		silent := asking.Err() != nil
		cancel()
		// An empty repository is all that the first round may have written.
		received := diskUse(filepath.Join(d.gitDir, "objects")) > 0 && diskUse(d.gitDir) != before
		if silent && !received && ctx.Err() == nil {
			return Silence(d.patience)
		}
	}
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
