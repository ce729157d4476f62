// Package fetch brings files from outside into the store, as snapshots: a clone, a
// local folder or an archive. It also runs the engines that make plans.
//
// An error that is the input's fault is a *convert.Refusal. Any other may pass on a retry.
package fetch

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/source/modules"
	"github.com/stackferry/stackferry/internal/source/repoconfig"
	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/storage"
)

// Client fetches what its Policy admits into Store.
type Client struct {
	Store  storage.Store
	Limits limits.Limits
	Policy git.Policy
	// Git holds the credentials, and the limits of a checkout.
	Git git.Options
	// Credentials are for module registries and archives.
	Credentials modules.Credentials
}

// Admit reads a repository's URL, and refuses one that the policy does not admit.
func (c Client) Admit(url string) (git.Remote, error) {
	remote, err := c.check(url)
	if err != nil {
		return remote, convert.Refuse(diag.Fetch, err)
	}
	return remote, nil
}

func (c Client) check(url string) (git.Remote, error) {
	remote, err := git.Parse(url)
	if err != nil {
		return remote, err
	}
	return remote, c.Policy.Check(remote)
}

// Upload stores the files of a local folder, and returns their snapshot's id.
func (c Client) Upload(ctx context.Context, dir string) (string, error) {
	id, err := snapshot.Save(ctx, c.Store, dir, snapshot.LimitsOf(c.Limits))
	if tooLarge, ok := errors.AsType[*snapshot.TooLargeError](err); ok {
		return "", convert.Refuse(diag.Limit, tooLarge)
	}
	return id, err
}

// Clone stores the files of a ref, and returns their snapshot's id and their commit.
func (c Client) Clone(ctx context.Context, remote git.Remote, ref string) (id, commit string, err error) {
	if err := c.Policy.Check(remote); err != nil {
		return "", "", convert.Refuse(diag.Fetch, err)
	}
	dir, err := os.MkdirTemp("", "stackferry-clone-")
	if err != nil {
		return "", "", err
	}
	defer os.RemoveAll(dir)
	commit, err = c.checkout(ctx, remote, ref, dir)
	if err != nil {
		return "", "", err
	}
	id, err = c.Upload(ctx, dir)
	return id, commit, err
}

// checkout marks a failure as bad input, unless a retry may cure it.
func (c Client) checkout(ctx context.Context, remote git.Remote, ref, dir string) (commit string, err error) {
	commit, err = git.Checkout(ctx, remote, ref, dir, c.gitOptions())
	if errors.Is(err, git.ErrTransient) {
		return "", withoutPath(err, dir)
	}
	if err != nil {
		return "", convert.Refuse(diag.Fetch, withoutPath(err, dir))
	}
	return commit, nil
}

// Tip asks the git host where a branch is, and returns "" if it is gone.
func (c Client) Tip(ctx context.Context, url, branch string) (string, error) {
	remote, err := c.Admit(url)
	if err != nil {
		return "", err
	}
	commit, err := git.Tip(ctx, remote, branch, c.gitOptions())
	if err != nil && !errors.Is(err, git.ErrTransient) {
		return "", convert.Refuse(diag.Fetch, err)
	}
	return commit, err
}

// Config reads a commit's stackferry.yaml, and stores none of its files.
func (c Client) Config(ctx context.Context, url, commit string) (repoconfig.Config, error) {
	remote, err := c.Admit(url)
	if err != nil {
		return repoconfig.Config{}, err
	}
	dir, err := os.MkdirTemp("", "stackferry-clone-")
	if err != nil {
		return repoconfig.Config{}, err
	}
	defer os.RemoveAll(dir)
	if _, err := c.checkout(ctx, remote, commit, dir); err != nil {
		return repoconfig.Config{}, err
	}
	return readConfig(dir, c.Limits)
}

func readConfig(dir string, l limits.Limits) (repoconfig.Config, error) {
	top, err := os.OpenRoot(dir)
	if err != nil {
		return repoconfig.Config{}, err
	}
	defer top.Close()
	if info, err := top.Stat(repoconfig.FileName); err == nil && info.Size() > int64(l.FileBytes) {
		tooLarge := repoconfig.Problem(0, "the file is over the limit STACKFERRY_MAX_FILE_BYTES; make it smaller")
		return repoconfig.Config{}, &convert.Refusal{Diagnostics: tooLarge}
	}
	config, problems := repoconfig.Load(top.FS(), l)
	if problems != nil {
		return repoconfig.Config{}, &convert.Refusal{Diagnostics: problems}
	}
	return config, nil
}

// gitOptions lets git follow a redirect to whatever the policy admits.
func (c Client) gitOptions() git.Options {
	options := c.Git
	options.Follow = c.Policy.Check
	return options
}

// withoutPath keeps a temporary folder's name out of a message that may be published.
func withoutPath(err error, dir string) error {
	return errors.New(strings.ReplaceAll(err.Error(), dir, "."))
}
