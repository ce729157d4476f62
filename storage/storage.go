// Package storage keeps artifacts by key, in a directory or an S3 bucket.
package storage

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"
	"unicode"
)

// ErrNotFound is wrapped by the error that Get returns for a missing key.
var ErrNotFound = errors.New("object not found")

// Store holds objects by key. It is safe for use by many goroutines and
// processes at once.
//
// A key is a relative, slash-separated path such as "graphs/3f/9a1c", with no
// empty, "." or ".." segment, no backslash and no control character; any other
// key is an error. Do not use one key as the folder of another ("a" and "a/b"):
// a directory cannot hold both, and some servers read "a" as an empty object.
type Store interface {
	// Put writes an object, replacing any under that key. A reader sees the
	// old content or the new, never part of either.
	Put(ctx context.Context, key string, data []byte) error
	// Get reads an object, or fails with ErrNotFound.
	Get(ctx context.Context, key string) ([]byte, error)
	// Has reports whether an object exists.
	Has(ctx context.Context, key string) (bool, error)
	// List returns the objects whose keys start with prefix, sorted by key.
	// The prefix may be empty, or end in the middle of a segment.
	List(ctx context.Context, prefix string) ([]Object, error)
	// Delete removes an object. A missing key is not an error.
	Delete(ctx context.Context, key string) error
}

// Object describes a stored object.
type Object struct {
	Key      string
	Size     int64
	Modified time.Time
}

// tempPrefix starts the name of a file that is still being written. Every
// store refuses it in keys, so that all of them accept the same keys.
const tempPrefix = ".stackferry-tmp-"

func checkKey(key string) error {
	forbidden := func(r rune) bool { return r == '\\' || unicode.IsControl(r) }
	if key == "." || !fs.ValidPath(key) || strings.ContainsFunc(key, forbidden) {
		return fmt.Errorf(`invalid storage key %q: use a relative path with no empty, "." or ".." segment, backslash or control character`, key)
	}
	if strings.Contains(key, tempPrefix) {
		return fmt.Errorf("invalid storage key %q: %q is reserved for unfinished writes", key, tempPrefix)
	}
	return nil
}

// checkPrefix accepts whatever a valid key could start with.
func checkPrefix(prefix string) error {
	if checkKey(prefix+"x") != nil {
		return fmt.Errorf("invalid storage prefix %q: no valid key starts with it", prefix)
	}
	return nil
}
