package storage

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"syscall"
)

type dirStore struct{ root *os.Root }

// NewDir returns a Store that keeps each object as a file below path, which it
// creates if needed. Artifacts hold secrets, so only the owner can read what it
// creates. No key or symbolic link leads outside path.
//
// Writes are not synced to disk: they survive the death of the process, but a
// power cut may lose or empty the latest ones.
func NewDir(path string) (Store, error) {
	if path == "" {
		return nil, errors.New("storage directory: the path is empty")
	}
	if err := os.MkdirAll(path, 0o700); err != nil {
		return nil, fmt.Errorf("create storage directory: %w", err)
	}
	root, err := os.OpenRoot(path)
	if err != nil {
		return nil, fmt.Errorf("open storage directory: %w", err)
	}
	return dirStore{root}, nil
}

func (d dirStore) Put(ctx context.Context, key string, data []byte) error {
	return d.PutFrom(ctx, key, bytes.NewReader(data))
}

// PutFrom is Put for content that need not be in memory.
func (d dirStore) PutFrom(ctx context.Context, key string, content io.ReadSeeker) error {
	if err := errors.Join(ctx.Err(), checkKey(key)); err != nil {
		return err
	}
	// Each use of a path opens every folder on its way, so the last one is opened once.
	folder, err := d.openFolder(path.Dir(key))
	if err != nil {
		return d.fail("write", key, err)
	}
	defer folder.Close()
	if err := replaceFile(folder, path.Base(key), content); err != nil {
		return d.fail("write", key, err)
	}
	return nil
}

// openFolder makes the folder if it is missing.
func (d dirStore) openFolder(name string) (*os.Root, error) {
	folder, err := d.root.OpenRoot(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return folder, err
	}
	if err := d.root.MkdirAll(name, 0o700); err != nil {
		return nil, err
	}
	return d.root.OpenRoot(name)
}

// replaceFile gives a file all of its new content at once.
func replaceFile(folder *os.Root, name string, content io.Reader) error {
	temp := tempPrefix + rand.Text()
	file, err := folder.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	err = errors.Join(err, file.Close())
	if err == nil {
		err = folder.Rename(temp, name)
	}
	if err != nil {
		_ = folder.Remove(temp) // the first fault is the one to report
	}
	return err
}

func (d dirStore) Get(ctx context.Context, key string) ([]byte, error) {
	if err := errors.Join(ctx.Err(), checkKey(key)); err != nil {
		return nil, err
	}
	data, err := d.root.ReadFile(key)
	if absent(err) {
		err = ErrNotFound
	}
	if err != nil {
		return nil, d.fail("read", key, err)
	}
	return data, nil
}

// GetInto is Get for content that need not be in memory.
func (d dirStore) GetInto(ctx context.Context, key string, w io.Writer) error {
	if err := errors.Join(ctx.Err(), checkKey(key)); err != nil {
		return err
	}
	file, err := d.root.Open(key)
	if err == nil {
		defer file.Close()
		_, err = io.Copy(w, file)
	}
	if absent(err) {
		err = ErrNotFound
	}
	if err != nil {
		return d.fail("read", key, err)
	}
	return nil
}

func (d dirStore) Has(ctx context.Context, key string) (bool, error) {
	if err := errors.Join(ctx.Err(), checkKey(key)); err != nil {
		return false, err
	}
	info, err := d.root.Stat(key)
	if absent(err) {
		return false, nil
	}
	if err != nil {
		return false, d.fail("look for", key, err)
	}
	return info.Mode().IsRegular(), nil
}

func (d dirStore) List(ctx context.Context, prefix string) ([]Object, error) {
	if err := checkPrefix(prefix); err != nil {
		return nil, err
	}
	var objects []Object
	start := path.Dir(prefix + "x")
	err := fs.WalkDir(d.root.FS(), start, func(key string, entry fs.DirEntry, err error) error {
		if absent(err) {
			return ctx.Err()
		}
		if err = errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		matches := strings.HasPrefix(key, prefix)
		if entry.IsDir() && key != start && !matches {
			return fs.SkipDir
		}
		if !matches || !entry.Type().IsRegular() || strings.HasPrefix(entry.Name(), tempPrefix) {
			return nil
		}
		info, err := entry.Info()
		if absent(err) {
			return nil
		}
		if err == nil {
			objects = append(objects, Object{Key: key, Size: info.Size(), Modified: info.ModTime()})
		}
		return err
	})
	if err != nil {
		return nil, d.fail("list", prefix, err)
	}
	slices.SortFunc(objects, func(a, b Object) int { return strings.Compare(a.Key, b.Key) })
	return objects, nil
}

// Delete leaves empty folders in place: removing one would race with a Put into it.
func (d dirStore) Delete(ctx context.Context, key string) error {
	if found, err := d.Has(ctx, key); !found {
		return err
	}
	if err := d.root.Remove(key); err != nil && !absent(err) {
		return d.fail("delete", key, err)
	}
	return nil
}

func (d dirStore) fail(action, key string, err error) error {
	return fmt.Errorf("%s %q in %s: %w", action, key, d.root.Name(), err)
}

// absent reports whether err means that no object has the key: the path is
// missing, is a folder, or passes through a file.
func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.EISDIR) || errors.Is(err, syscall.ENOTDIR)
}
