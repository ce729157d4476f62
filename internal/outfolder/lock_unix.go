//go:build unix

package outfolder

import (
	"errors"
	"io"
	"os"
	"syscall"
)

// tryLock locks the folder itself, so that no lock file lies among the results.
func tryLock(dir string) (io.Closer, error) {
	folder, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	err = syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if err == nil {
		return folder, nil
	}
	_ = folder.Close() // it was only read
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return nil, errLocked
	}
	return nil, err
}
