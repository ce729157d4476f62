package snapshot

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"time"
)

// view holds the fs methods of both Tree and Recorder.
type view struct {
	tree     *Tree
	recorder *Recorder // nil for a Tree
}

func pathError(op, name string, err error) error {
	return &fs.PathError{Op: op, Path: name, Err: err}
}

// refused is pathError for a reader's question, which the tree's Err must know of if the answer was left out.
func (v view) refused(op, name string, cause error) error {
	err := &fs.PathError{Op: op, Path: name, Err: cause}
	if errors.Is(cause, ErrUnsent) {
		v.tree.unsent.CompareAndSwap(nil, err)
	}
	return err
}

// Open implements fs.FS. It loads a file's whole content.
func (v view) Open(name string) (fs.File, error) {
	info, err := v.stat("open", OpStat, name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return &dirHandle{handle: handle{info}, view: v, path: name}, nil
	}
	content, err := v.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return &fileHandle{handle{info}, bytes.NewReader(content)}, nil
}

// ReadFile implements fs.ReadFileFS.
func (v view) ReadFile(name string) (content []byte, err error) {
	v.note(OpRead, name)
	e, err := v.tree.resolve(name, true)
	if err != nil {
		return nil, v.refused("read", name, err)
	}
	if e.disk != nil && e.kind == kindBlob {
		e.disk.want()
	}
	content, err = v.tree.content(e)
	if err != nil {
		return nil, v.refused("read", name, err)
	}
	return content, nil
}

// ReadDir implements fs.ReadDirFS.
func (v view) ReadDir(name string) ([]fs.DirEntry, error) {
	v.note(OpList, name)
	e, err := v.tree.resolve(name, true)
	if err != nil {
		return nil, v.refused("readdir", name, err)
	}
	d, err := v.tree.directory(e)
	if err != nil {
		return nil, v.refused("readdir", name, err)
	}
	list := make([]fs.DirEntry, len(d.entries))
	for i := range d.entries {
		list[i] = dirEntry{v, name, &d.entries[i]}
	}
	return list, nil
}

// Stat implements fs.StatFS.
func (v view) Stat(name string) (fs.FileInfo, error) { return v.stat("stat", OpStat, name) }

// Lstat implements fs.ReadLinkFS.
func (v view) Lstat(name string) (fs.FileInfo, error) { return v.stat("lstat", OpLstat, name) }

// ReadLink implements fs.ReadLinkFS.
func (v view) ReadLink(name string) (string, error) {
	v.note(OpLstat, name)
	e, err := v.tree.resolve(name, false)
	if err == nil && e.kind != kindLink {
		err = errNotLink
	}
	if err != nil {
		return "", v.refused("readlink", name, err)
	}
	return string(e.data), nil
}

func (v view) stat(verb string, op Op, name string) (fs.FileInfo, error) {
	v.note(op, name)
	e, err := v.tree.resolve(name, op == OpStat)
	if err != nil {
		return nil, v.refused(verb, name, err)
	}
	return fileInfo{path.Base(name), e}, nil
}

type fileInfo struct {
	name  string
	entry *entry
}

func (i fileInfo) Name() string       { return i.name }
func (i fileInfo) Size() int64        { return i.entry.size }
func (i fileInfo) Mode() fs.FileMode  { return i.entry.mode() }
func (i fileInfo) ModTime() time.Time { return time.Time{} }
func (i fileInfo) IsDir() bool        { return i.Mode().IsDir() }
func (i fileInfo) Sys() any           { return nil }

type dirEntry struct {
	view  view
	dir   string
	entry *entry
}

func (d dirEntry) Name() string      { return d.entry.name }
func (d dirEntry) IsDir() bool       { return d.Type().IsDir() }
func (d dirEntry) Type() fs.FileMode { return d.entry.mode().Type() }

// Info tells more than the listing did, so it is recorded as a read of its own.
func (d dirEntry) Info() (fs.FileInfo, error) { return d.view.Lstat(path.Join(d.dir, d.entry.name)) }

type handle struct{ info fs.FileInfo }

func (h handle) Stat() (fs.FileInfo, error) { return h.info, nil }
func (h handle) Close() error               { return nil }

type fileHandle struct {
	handle
	*bytes.Reader
}

type dirHandle struct {
	handle
	view   view
	path   string
	unread []fs.DirEntry // nil until it is first listed
}

func (d *dirHandle) Read([]byte) (int, error) { return 0, pathError("read", d.path, errIsDir) }

func (d *dirHandle) ReadDir(n int) (list []fs.DirEntry, err error) {
	if d.unread == nil {
		d.unread, err = d.view.ReadDir(d.path)
		if err != nil {
			return nil, err
		}
	}
	if n > 0 && len(d.unread) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(d.unread) {
		n = len(d.unread)
	}
	list = d.unread[:n:n]
	d.unread = d.unread[n:]
	return list, nil
}
