package snapshot

import (
	"errors"
	"fmt"
	"io/fs"
)

var (
	// ErrStore marks a failure of the store, a missing or corrupt object
	// included. It is never the fault of the files.
	ErrStore = errors.New("snapshot store failed")
	// ErrTooLarge marks a folder that holds more than Limits.MaxTotalBytes.
	ErrTooLarge = errors.New("too large")
	// ErrNotStored marks a file or folder that exists, but that Save withheld.
	ErrNotStored = errors.New("its content was not stored")
	// ErrUnsent marks a file or folder that was left out because nothing had read it.
	ErrUnsent = errors.New(whyUnsent)
	// ErrOutside marks a path that a symbolic link takes out of the tree.
	ErrOutside = errors.New("a symbolic link leaves the repository")

	errLoop    = errors.New("too many levels of symbolic links; they probably form a loop")
	errIsDir   = errors.New("is a directory")
	errNotDir  = errors.New("not a directory")
	errNotLink = errors.New("not a symbolic link")
)

// TooLargeError is ErrTooLarge with the limit that was passed.
type TooLargeError struct{ Limit int64 }

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("the repository's files are over the limit STACKFERRY_MAX_CLONE_BYTES=%d; choose a smaller folder, or raise that setting", e.Limit)
}

func (e *TooLargeError) Unwrap() error { return ErrTooLarge }

func (l Limits) exceeded() error { return &TooLargeError{Limit: l.MaxTotalBytes} }

// storeError matches ErrStore and its cause, but not fs.ErrNotExist: a lost
// object must not pass for a file that the repository lacks.
type storeError struct {
	object string
	cause  error
}

func (e *storeError) Error() string {
	return ErrStore.Error() + ": " + e.object + ": " + e.cause.Error()
}

func (e *storeError) As(target any) bool { return errors.As(e.cause, target) }

func (e *storeError) Is(target error) bool {
	if target == fs.ErrNotExist {
		return false
	}
	return target == ErrStore || errors.Is(e.cause, target)
}
