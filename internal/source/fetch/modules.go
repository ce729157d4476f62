package fetch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/source/modules"
)

// maxSilence is how long a module's host may send nothing before it counts as down.
const maxSilence = 20 * time.Second

// Modules fetches the remote modules of one repository, and waits for each dead host once.
// Its errors are a *convert.Refusal, also for a host that is down, or a fault of the store or the disk.
// It is not safe for concurrent use.
type Modules struct {
	client Client
	hosts  *modules.Hosts
	web    modules.Client
}

// Modules returns a fetcher that knows of no failed host yet.
func (c Client) Modules() *Modules {
	// Under a short time limit, a dead host must still be told from a slow download.
	c.Git.Patience = min(maxSilence, c.Limits.CloneTime*2/3)
	c.Git.IgnoreNetrc = !c.Credentials.IsUsers()
	allow := func(url string) error {
		_, err := c.check(url)
		return err
	}
	hosts := modules.NewHosts(c.Git.Patience)
	web := modules.Client{Allow: allow, Credentials: c.Credentials, Transport: hosts}
	return &Modules{client: c, hosts: hosts, web: web}
}

// Locate returns where a module's source leads, asking a registry if it names one.
func (m *Modules) Locate(ctx context.Context, source, version string) (modules.Location, error) {
	ctx, cancel := m.limited(ctx)
	defer cancel()
	location, err := m.web.Locate(ctx, source, version)
	if err != nil {
		return location, refuse(err, err)
	}
	return location, nil
}

// Download stores the files of a location's archive, and returns their snapshot's id.
func (m *Modules) Download(ctx context.Context, archive modules.Location) (string, error) {
	return m.store(ctx, func(dir string) error {
		ctx, cancel := m.limited(ctx)
		defer cancel()
		return m.web.Download(ctx, archive, dir, m.client.Limits)
	})
}

// Clone stores the files of a ref in a repository that the policy has admitted, and returns their snapshot's id.
func (m *Modules) Clone(ctx context.Context, remote git.Remote, ref string) (string, error) {
	return m.store(ctx, func(dir string) error {
		return m.hosts.Try(ctx, remote.Server(), func() error {
			_, err := git.Checkout(ctx, remote, ref, dir, m.client.gitOptions())
			return err
		})
	})
}

// store uploads what fill writes into an empty folder.
func (m *Modules) store(ctx context.Context, fill func(dir string) error) (string, error) {
	dir, err := os.MkdirTemp("", "stackferry-module-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	if err := fill(dir); err != nil {
		return "", refuse(err, withoutPath(err, dir))
	}
	return m.client.Upload(ctx, dir)
}

func (m *Modules) limited(ctx context.Context) (context.Context, context.CancelFunc) {
	limit := m.client.Limits.CloneTime
	return context.WithTimeoutCause(ctx, limit, git.TooSlow(limit))
}

// refuse returns the error to show, with the way out if its cause may pass.
func refuse(cause, shown error) error {
	if errors.Is(cause, git.ErrTransient) {
		shown = fmt.Errorf("%w; convert again later, or give a local copy with --module-source", shown)
	}
	return convert.Refuse(diag.Fetch, shown)
}
