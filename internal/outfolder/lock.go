package outfolder

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"
)

const lockRetryEvery = 50 * time.Millisecond

var errLocked = errors.New("another process holds the folder")

// lock waits for a folder's lock. The system holds it for this process, so it cannot outlast a kill.
func lock(ctx context.Context, dir string, notify func(string)) (io.Closer, error) {
	held, err := tryLock(dir)
	if errors.Is(err, errLocked) {
		notify("waiting for another run that is writing to " + dir)
	}
	for errors.Is(err, errLocked) {
		select {
		case <-ctx.Done():
			return nil, fmt.Errorf("interrupted while %w", errLocked)
		case <-time.After(lockRetryEvery):
			held, err = tryLock(dir)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("the folder cannot be locked against other runs (%w); give an --out on a local disk", err)
	}
	return held, nil
}
