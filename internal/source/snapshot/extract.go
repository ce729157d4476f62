package snapshot

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"golang.org/x/sync/errgroup"
)

// Extract writes the tree into dir, which it creates if need be. It overwrites
// nothing. State files are left out. Anything else that was withheld, and a
// link that leaves the tree, becomes a link to itself: a program that reads it
// fails, where it would take a missing file for an answer.
func (t *Tree) Extract(dir string) error {
	if t.badID != nil {
		return t.badID
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	files, ctx := errgroup.WithContext(t.ctx)
	files.SetLimit(workers)
	err = extractor{t, root, files}.dir(ctx, ".", &t.top)
	if fileErr := files.Wait(); fileErr != nil {
		err = fileErr
	}
	if err != nil {
		return fmt.Errorf("extract to %s: %w", dir, err)
	}
	return nil
}

type extractor struct {
	tree  *Tree
	root  *os.Root
	files *errgroup.Group
}

func (x extractor) dir(ctx context.Context, name string, e *entry) error {
	d, err := x.tree.directory(e)
	if err != nil {
		return err
	}
	for i := range d.entries {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := x.entry(ctx, path.Join(name, d.entries[i].name), &d.entries[i]); err != nil {
			return err
		}
	}
	return nil
}

func (x extractor) entry(ctx context.Context, name string, e *entry) error {
	switch e.kind {
	case kindDir:
		if _, err := x.tree.directory(e); errors.Is(err, ErrNotStored) {
			break
		}
		if err := x.root.Mkdir(name, 0o755); err != nil {
			return err
		}
		return x.dir(ctx, name, e)
	case kindInline, kindBlob:
		x.files.Go(func() error { return x.file(name, e) })
		return nil
	case kindLink:
		target := string(e.data)
		_, err := x.tree.walk(name, true)
		if errors.Is(err, ErrStore) {
			return err
		}
		danglesInside := errors.Is(err, fs.ErrNotExist) && filepath.IsLocal(path.Join(path.Dir(name), target))
		if err == nil || danglesInside {
			return x.root.Symlink(target, name)
		}
	case kindWithheldFile:
		if string(e.data) == whyState {
			return nil
		}
	}
	return x.root.Symlink(e.name, name)
}

func (x extractor) file(name string, e *entry) error {
	content, err := x.tree.content(e)
	if errors.Is(err, ErrNotStored) {
		return x.root.Symlink(e.name, name)
	}
	if err != nil {
		return err
	}
	f, err := x.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, e.mode())
	if err != nil {
		return err
	}
	_, err = f.Write(content)
	return errors.Join(err, f.Close())
}
