package outfolder

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// tryLock opens a file that it shares with nobody, as Windows cannot lock a folder.
// The system deletes the file when it is closed, or when the process ends.
func tryLock(dir string) (io.Closer, error) {
	name := filepath.Join(dir, ".stackferry-lock")
	wide, err := windows.UTF16PtrFromString(name)
	if err != nil {
		return nil, err
	}
	const unshared = 0
	handle, err := windows.CreateFile(wide, windows.GENERIC_WRITE, unshared, nil, windows.OPEN_ALWAYS, windows.FILE_FLAG_DELETE_ON_CLOSE, 0)
	if errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
		return nil, errLocked
	}
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(handle), name), nil
}
