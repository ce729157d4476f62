package git

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

const (
	defaultTimeout  = 10 * time.Minute
	defaultMaxBytes = 2 << 30
)

// Options bound a checkout and give it credentials.
type Options struct {
	// Timeout covers the whole checkout. Zero means ten minutes.
	Timeout time.Duration
	// MaxBytes caps the download and, separately, the files. Zero means 2 GiB.
	MaxBytes int64
	// Token is sent as the HTTP password to repositories under TokenPrefix, which
	// is matched like a Policy prefix and is required with it. A password in the
	// URL wins over it. TokenUser defaults to x-access-token.
	Token, TokenPrefix, TokenUser string
	// SSHKeyFile, if set, is the only key offered, in place of the user's own.
	SSHKeyFile string
	// IgnoreNetrc keeps git from the passwords in the home folder's .netrc.
	IgnoreNetrc bool
	// Follow refuses a repository to which a server redirects. If it is nil, all are refused.
	Follow func(Remote) error
	// Patience is how long a server may be silent. With zero, only Timeout ends the wait.
	Patience time.Duration
}

var badRef = regexp.MustCompile(`^[-+/.]|[[:cntrl:] ~^:?*\[\\]|\.\.|@\{|//|/\.|[/.]$|\.lock($|/)|^@$`)

// Checkout writes the files of ref into dir and returns the full commit id. It
// does not consult a Policy. The ref is empty for the default branch, or is a
// branch, a tag, or a full or abbreviated commit. The directory must be absent
// or empty; it is left empty after an error, and never keeps a .git folder.
//
// Files have the bytes that were committed: no attribute, filter, hook or LFS
// applies, and a submodule is a link to SubmoduleTarget. A file whose content a
// local partial repository lacks becomes a link to AbsentTarget.
func Checkout(ctx context.Context, r Remote, ref, dir string, opts Options) (commit string, err error) {
	if r.scheme == "" {
		return "", errors.New("no repository URL was given")
	}
	if badRef.MatchString(ref) {
		return "", fmt.Errorf("clone %s: %q is not the name of a branch, tag or commit", r, ref)
	}
	opts.Timeout = cmp.Or(opts.Timeout, defaultTimeout)
	opts.MaxBytes = cmp.Or(opts.MaxBytes, defaultMaxBytes)
	dir, err = emptyDir(dir)
	if err != nil {
		return "", fmt.Errorf("clone %s: %w", r, err)
	}
	limited, cancel := context.WithTimeout(ctx, opts.Timeout)
	defer cancel()
	commit, err = checkout(limited, r, cmp.Or(ref, "HEAD"), dir, opts)
	switch {
	case err == nil:
		return commit, nil
	case ctx.Err() != nil:
		err = transient(ctx.Err())
	case limited.Err() != nil:
		err = TooSlow(opts.Timeout)
	}
	entries, _ := os.ReadDir(dir) // err matters more than a failure to tidy up
	for _, e := range entries {
		_ = os.RemoveAll(filepath.Join(dir, e.Name()))
	}
	return "", fmt.Errorf("clone %s: %w", r, err)
}

func checkout(ctx context.Context, r Remote, ref, dir string, opts Options) (string, error) {
	if r.scheme == "file" {
		return checkoutLocal(ctx, r, ref, dir, opts.MaxBytes)
	}
	gitDir := filepath.Join(dir, ".git")
	g := newRunner().withEnv("GIT_DIR=" + gitDir)
	commit, err := fetch(ctx, g, gitDir, r, ref, opts)
	if err != nil {
		return "", err
	}
	if err := writeTree(ctx, g, commit, dir, nil, opts.MaxBytes); err != nil {
		return "", err
	}
	if err := os.RemoveAll(gitDir); err != nil {
		return "", transient(err)
	}
	return commit, nil
}

// checkoutLocal reads the repository in place. That copies no pack, and works
// where a fetch would not: on a repository that lacks some blobs.
func checkoutLocal(ctx context.Context, r Remote, ref, dir string, maxBytes int64) (string, error) {
	path := filepath.FromSlash("/" + strings.Join(r.segments, "/"))
	if !isRepository(path) {
		path += ".git"
	}
	if !isRepository(path) {
		return "", fmt.Errorf("repository %w: name the top folder of a git repository, or give a plain path to read a folder as it is", ErrNotFound)
	}
	// Discovery, unlike GIT_DIR, applies git's check of who owns the repository.
	g := newRunner()
	gitDir, err := g.withEnv("GIT_CEILING_DIRECTORIES="+filepath.Dir(path)).
		output(ctx, "-C", path, "rev-parse", "--absolute-git-dir")
	if err != nil {
		return "", explain(err)
	}
	g = g.withEnv("GIT_DIR=" + gitDir)
	commit, err := resolve(ctx, g, ref, ref)
	if err != nil {
		return "", err
	}
	list, err := g.output(ctx, "rev-list", "--objects", "--no-object-names", "--missing=print", "--no-walk", commit, "--")
	if err != nil {
		return "", fmt.Errorf("commit %s is damaged or incomplete: %w", commit, err)
	}
	absent := map[string]bool{}
	for line := range strings.FieldsSeq(list) {
		if id, ok := strings.CutPrefix(line, "?"); ok {
			absent[id] = true
		}
	}
	return commit, writeTree(ctx, g, commit, dir, absent, maxBytes)
}

func isRepository(path string) bool {
	_, work := os.Stat(filepath.Join(path, ".git"))
	_, bare := os.Stat(filepath.Join(path, "HEAD"))
	return work == nil || bare == nil
}

// resolve returns the commit called name here, which the user knows as ref.
func resolve(ctx context.Context, g runner, name, ref string) (string, error) {
	commit, err := g.output(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", name+"^{commit}")
	if _, failed := errors.AsType[*failure](err); failed {
		return "", refNotFound(ref)
	}
	return commit, err
}

// emptyDir makes sure of an empty directory and returns its absolute path.
func emptyDir(dir string) (string, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", transient(err)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", transient(err)
	}
	if len(entries) > 0 {
		return "", fmt.Errorf("the folder %s is not empty", dir)
	}
	return filepath.Abs(dir)
}
