package expiry

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	// DefaultCacheBytes is the size to which the embedded cache is cut back.
	DefaultCacheBytes = 1 << 30

	// lockFile is held shared by each process that uses the folder, and alone by one that prunes it.
	lockFile = "cache.lock"
	// stampFile was last written by the latest pruning, and holds its Bounds.
	stampFile = "cache.pruned"

	lockRetry = 20 * time.Millisecond
	// clockSlack allows for a file system whose times are coarser than the clock.
	clockSlack = 2 * time.Second
)

// Bounds say what a cache folder may keep.
type Bounds struct {
	Age   time.Duration
	Bytes int64
}

func (b Bounds) stamp() string {
	return fmt.Sprintf("stackferry pruned 1\n%v %d\n", b.Age, b.Bytes)
}

// Cache is a directory store that this process uses. Nothing is pruned from it meanwhile.
type Cache struct {
	dir    string
	lock   *flock.Flock
	opened time.Time
	// wasEmpty is set if the folder held nothing to prune when the hold began.
	wasEmpty bool
}

// HoldCache waits for any pruning of the folder to end, and then keeps others from starting.
// On a file system without locks, it holds nothing, and nobody can prune.
func HoldCache(ctx context.Context, dir string) *Cache {
	lock := flock.New(filepath.Join(dir, lockFile))
	_, _ = lock.TryRLockContext(ctx, lockRetry)
	return &Cache{dir: dir, lock: lock, opened: time.Now(), wasEmpty: isEmpty(os.DirFS(dir))}
}

// Release ends the hold.
func (c *Cache) Release() {
	_ = c.lock.Unlock() // the process's end releases it too
}

// Prune ends the hold, and removes what is past the bounds, but nothing that was written during
// the hold. It does nothing if another process holds the folder, or if that was done within the hour.
func (c *Cache) Prune(bounds Bounds) error {
	c.Release()
	if !c.due(bounds) {
		return nil
	}
	alone, err := c.lock.TryLock()
	if !alone {
		return err
	}
	defer c.Release()
	root, err := os.OpenRoot(c.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	if !c.wasEmpty { // else all is spared, and looking through it would only take time
		err = prune(root, bounds, c.opened.Add(-clockSlack))
	}
	return errors.Join(err, root.WriteFile(stampFile, []byte(bounds.stamp()), 0o600))
}

func (c *Cache) due(bounds Bounds) bool {
	files := os.DirFS(c.dir)
	info, err := fs.Stat(files, stampFile)
	if err != nil || time.Since(info.ModTime()).Abs() >= interval {
		return true
	}
	stamp, _ := fs.ReadFile(files, stampFile) // one that cannot be read differs
	return string(stamp) != bounds.stamp()
}
