package cache

import (
	"context"
	"errors"

	"github.com/stackferry/stackferry/internal/job/artifact"
	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/storage"
)

// Pins implements packages.Pins in a store, so that all jobs share them.
type Pins struct{ Store storage.Store }

func pinKey(repo, ref string) string {
	return "modules/1/" + artifact.DigestOf(repo, ref)
}

// Get returns the id of the snapshot of a repository at a ref, or "" if none is known.
// A damaged pin or snapshot counts as none, so the repository is cloned and stored again.
func (p Pins) Get(ctx context.Context, repo, ref string) (string, error) {
	id, err := p.Store.Get(ctx, pinKey(repo, ref))
	if errors.Is(err, storage.ErrNotFound) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	whole, err := snapshot.Whole(ctx, p.Store, string(id))
	if !whole {
		return "", err
	}
	return string(id), nil
}

// Put notes the snapshot of a repository at a ref that cannot change.
func (p Pins) Put(ctx context.Context, repo, ref, id string) error {
	return p.Store.Put(ctx, pinKey(repo, ref), []byte(id))
}
