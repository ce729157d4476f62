package snapshot

import (
	"context"
	"crypto/sha256"
	"errors"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/stackferry/stackferry/storage"
)

// errDamaged ends a check at the first object that is lost or damaged.
var errDamaged = errors.New("damaged")

// Whole reports whether the store has every object of a snapshot, undamaged. It reads them all.
func Whole(ctx context.Context, store storage.Store, id string) (bool, error) {
	top, ok := parseID(id)
	if !ok {
		return false, nil
	}
	for level := []entry{{kind: kindDir, hash: top}}; len(level) > 0; {
		var err error
		level, err = checkLevel(ctx, store, level)
		if errors.Is(err, errDamaged) {
			return false, nil
		}
		if err != nil {
			return false, err
		}
	}
	return true, nil
}

// checkLevel checks the objects of some entries, and returns the entries below them that have objects.
func checkLevel(ctx context.Context, store storage.Store, level []entry) (below []entry, err error) {
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for _, e := range level {
		group.Go(func() error {
			children, err := check(ctx, store, e)
			mu.Lock()
			defer mu.Unlock()
			for _, child := range children {
				if child.kind == kindDir || child.kind == kindBlob {
					below = append(below, entry{kind: child.kind, hash: child.hash})
				}
			}
			return err
		})
	}
	err = group.Wait()
	return below, err
}

// check asks the store, and not the cache of directories, since other workers will.
func check(ctx context.Context, store storage.Store, e entry) ([]entry, error) {
	object, err := store.Get(ctx, e.hash.key())
	if err != nil && !errors.Is(err, storage.ErrNotFound) {
		return nil, err
	}
	if err != nil || sha256.Sum256(object) != e.hash {
		return nil, errDamaged
	}
	if e.kind == kindBlob {
		return nil, nil
	}
	d, err := decode(object)
	if err != nil {
		return nil, errDamaged
	}
	return d.entries, nil
}
