package fetch

import (
	"context"
	"os"
	"path/filepath"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/source/snapshot"
)

// ReadingFolders returns the client's store as one that reads this machine's folders in place.
func (c Client) ReadingFolders() *snapshot.Local {
	return snapshot.NewLocal(c.Store, snapshot.LimitsOf(c.Limits))
}

// CloneForJob is Clone for files that no later job needs. Where the stages run in
// this process, they read the clone in place, and none of it is stored.
func (c Client) CloneForJob(ctx context.Context, remote git.Remote, ref string) (id, commit string, err error) {
	local, inPlace := c.Store.(*snapshot.Local)
	if !inPlace {
		return c.Clone(ctx, remote, ref)
	}
	if err := c.Policy.Check(remote); err != nil {
		return "", "", convert.Refuse(diag.Fetch, err)
	}
	temp, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", "", err
	}
	dir, err := os.MkdirTemp(temp, "stackferry-clone-")
	if err != nil {
		return "", "", err
	}
	id = local.Adopt(dir)
	commit, err = c.checkout(ctx, remote, ref, dir)
	if err != nil {
		return "", "", err
	}
	return id, commit, nil
}
