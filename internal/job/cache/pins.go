package cache

import (
	"context"
	"errors"

	"github.com/stackferry/stackferry/internal/job/artifact"
	"github.com/stackferry/stackferry/storage"
)

// Pins implements packages.Pins in a store, so that all jobs share them.
type Pins struct{ Store storage.Store }

func pinKey(repo, ref string) string {
	return "modules/1/" + artifact.DigestOf(repo, ref)
}

// Get returns the id of the snapshot of a repository at a ref, or "" if none is known.
func (p Pins) Get(ctx context.Context, repo, ref string) (string, error) {
	id, err := p.Store.Get(ctx, pinKey(repo, ref))
	if errors.Is(err, storage.ErrNotFound) {
		return "", nil
	}
	return string(id), err
}

// Put notes the snapshot of a repository at a ref that cannot change.
func (p Pins) Put(ctx context.Context, repo, ref, id string) error {
	return p.Store.Put(ctx, pinKey(repo, ref), []byte(id))
}
