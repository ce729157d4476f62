package snapshot

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync/atomic"

	"github.com/stackferry/stackferry/storage"
)

const maxLinks = 40

// Tree is a stored snapshot. It is safe for concurrent use, and implements
// fs.ReadFileFS, fs.ReadDirFS, fs.StatFS and fs.ReadLinkFS. Relative links are
// followed while they stay inside it. Modification times are zero.
type Tree struct {
	view
	ctx     context.Context // fs.FS has no other place for it
	store   storage.Store
	top     entry
	badID   error
	failure atomic.Pointer[storeError]
	unsent  atomic.Pointer[fs.PathError]
}

// Open returns the snapshot with an id from Save, SaveRead or FolderID. It reads no file
// yet; ctx governs all later reads, and a wrong id shows in the first of them.
func Open(ctx context.Context, store storage.Store, id string) *Tree {
	t := &Tree{ctx: ctx, store: store, top: entry{name: ".", kind: kindDir}}
	t.tree = t
	if local, ok := store.(*Local); ok && local.Reads(id) {
		t.top.disk = local.folder(id).top
		return t
	}
	if strings.HasPrefix(id, folderPrefix) {
		left, err := store.Get(ctx, leftKey(id))
		if err != nil {
			t.badID = t.failed("the job's folder is no longer there; submit it again", err)
			return t
		}
		id = string(left)
	}
	var valid bool
	t.top.hash, valid = parseID(id)
	if !valid {
		t.badID = t.failed(fmt.Sprintf("%q", id), errors.New("not a snapshot id"))
	}
	return t
}

// Err returns the first failure of the store, which wraps ErrStore, or else the first
// read that met ErrUnsent. Check it before trusting anything computed from the tree:
// code in between may have taken that failure for a fault of the files, as try() does.
func (t *Tree) Err() error {
	if err := t.failure.Load(); err != nil {
		return err
	}
	if err := t.unsent.Load(); err != nil {
		return err
	}
	return nil
}

// fromDisk notes an error of a node as a failure, unless it is an answer.
func (t *Tree) fromDisk(n *node, err error) error {
	if err == nil || errors.Is(err, ErrNotStored) {
		return err
	}
	return t.failed(n.name, err)
}

func (t *Tree) failed(object string, cause error) error {
	err := &storeError{object, cause}
	t.failure.CompareAndSwap(nil, err)
	return err
}

func (t *Tree) object(h hash) ([]byte, error) {
	b, err := t.store.Get(t.ctx, h.key())
	if err == nil && sha256.Sum256(b) != h {
		err = errors.New("the content does not match its hash; submit again, which stores it anew")
	}
	if err != nil {
		return nil, t.failed(h.key(), err)
	}
	return b, nil
}

// unusable says why e has no content of the wanted sort, or returns nil.
func (e *entry) unusable(wantDir bool) error {
	isDir := e.mode().IsDir()
	switch {
	case isDir && !wantDir:
		return errIsDir
	case wantDir && !isDir:
		return errNotDir
	case e.kind != kindWithheldFile && e.kind != kindWithheldDir:
		return nil
	case string(e.data) == whyUnsent:
		return fmt.Errorf("%w: %w", ErrNotStored, ErrUnsent)
	}
	return fmt.Errorf("%w: %s", ErrNotStored, e.data)
}

func (t *Tree) directory(e *entry) (*directory, error) {
	if err := e.unusable(true); err != nil {
		return nil, err
	}
	if e.disk != nil {
		d, err := e.disk.directory()
		return d, t.fromDisk(e.disk, err)
	}
	if d := directories.get(e.hash); d != nil {
		return d, nil
	}
	b, err := t.object(e.hash)
	if err != nil {
		return nil, err
	}
	d, err := decode(b)
	if err != nil {
		return nil, t.failed(e.hash.key(), err)
	}
	directories.add(e.hash, d)
	return d, nil
}

// content returns bytes that the caller may change.
func (t *Tree) content(e *entry) ([]byte, error) {
	if err := e.unusable(false); err != nil {
		return nil, err
	}
	if e.kind == kindInline {
		return bytes.Clone(e.data), nil
	}
	if e.disk != nil {
		data, err := e.disk.content()
		return data, t.fromDisk(e.disk, err)
	}
	return t.object(e.hash)
}

func (t *Tree) contentHash(e *entry) (hash, error) {
	if err := e.unusable(false); err != nil {
		return hash{}, err
	}
	if e.disk == nil {
		return e.hash, nil
	}
	h, err := e.disk.digest()
	return h, t.fromDisk(e.disk, err)
}

// resolve walks to name as the kernel would, so a ".." in a link's target
// climbs from where the link really is. A link in the last place is followed
// only if follow is set.
func (t *Tree) resolve(name string, follow bool) (*entry, error) {
	if !fs.ValidPath(name) {
		return nil, fs.ErrInvalid
	}
	return t.walk(name, follow)
}

func (t *Tree) walk(name string, follow bool) (*entry, error) {
	if t.badID != nil {
		return nil, t.badID
	}
	trail := []*entry{&t.top}
	rest := strings.Split(name, "/")
	var link *entry
	links := 0
	for len(rest) > 0 {
		here := trail[len(trail)-1]
		step := rest[0]
		rest = rest[1:]
		switch {
		case !here.mode().IsDir():
			return nil, fs.ErrNotExist
		case step == "" || step == ".":
			continue
		case step == ".." && len(trail) == 1:
			return nil, outside(link)
		case step == "..":
			trail = trail[:len(trail)-1]
			continue
		}
		d, err := t.directory(here)
		if err != nil {
			return nil, err
		}
		e := d.find(step)
		if e == nil {
			return nil, fs.ErrNotExist
		}
		stopsHere := len(rest) == 0 && !follow
		if e.kind != kindLink || stopsHere {
			trail = append(trail, e)
			continue
		}
		links++
		if links > maxLinks {
			return nil, errLoop
		}
		link = e
		if path.IsAbs(string(e.data)) {
			return nil, outside(link)
		}
		rest = append(strings.Split(string(e.data), "/"), rest...)
	}
	return trail[len(trail)-1], nil
}

func outside(link *entry) error {
	return fmt.Errorf("%w: %s points to %s; put the file itself there", ErrOutside, link.name, link.data)
}
