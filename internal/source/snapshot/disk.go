package snapshot

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"sync"
	"sync/atomic"
)

// folder is a tree on this machine's disk, of which nothing is read until it is asked for.
// Each question gets one answer for good, so it is as steady as a stored snapshot.
type folder struct {
	path   string
	limits Limits
	top    *node
	// kept counts the bytes of content in memory. All folders of a Local share it.
	kept *atomic.Int64
	// total counts the bytes of the files in the directories that were listed.
	total atomic.Int64
	// unread counts the files and directories that are known of, and that no reader has asked for.
	unread atomic.Int64
}

// maxKept is how much content stays in memory. The rest is read again when it is needed.
const maxKept = 64 << 20

func newFolder(path string, limits Limits, kept *atomic.Int64) *folder {
	f := &folder{path: path, limits: limits.withDefaults(), kept: kept}
	f.top = f.node(".", 0)
	return f
}

func (f *folder) node(name string, size int64) *node {
	f.unread.Add(1)
	return &node{folder: f, name: name, size: size}
}

// node is a file or a directory of a folder. An error of its methods wraps ErrNotStored
// if a stored snapshot would give the same; any other is a fault of the disk or a limit.
type node struct {
	folder *folder
	name   string
	size   int64
	// wanted is set once a reader has asked for the content. Comparing hashes does not set it.
	wanted atomic.Bool

	once sync.Once
	err  error
	dir  *directory
	hash hash
	data []byte // nil if it is not kept
}

func (n *node) want() {
	if !n.wanted.Swap(true) {
		n.folder.unread.Add(-1)
	}
}

func (n *node) directory() (*directory, error) {
	n.want()
	n.once.Do(func() {
		entries, err := n.list()
		n.dir = &directory{entries: entries, listing: listingOf(entries)}
		n.err = withheldIfDenied(err)
	})
	return n.dir, n.err
}

func (n *node) list() ([]entry, error) {
	top, err := os.OpenRoot(n.folder.path)
	if err != nil {
		return nil, err
	}
	defer top.Close()
	root, err := top.OpenRoot(n.name)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	list, err := listDir(root, n.name)
	if err != nil {
		return nil, err
	}
	entries := make([]entry, len(list))
	for i, d := range list {
		e := &entries[i]
		if err := e.describe(root, d, n.folder.limits); err != nil {
			return nil, err
		}
		if e.kind == kindDir || e.kind == kindBlob {
			e.disk = n.folder.node(path.Join(n.name, e.name), e.size)
			n.folder.total.Add(e.size)
		}
	}
	if n.folder.total.Load() > n.folder.limits.MaxTotalBytes {
		return nil, n.folder.limits.exceeded()
	}
	return entries, nil
}

// digest returns the hash of a file's content.
func (n *node) digest() (hash, error) {
	n.once.Do(func() { n.err = withheldIfDenied(n.load()) })
	return n.hash, n.err
}

func (n *node) load() error {
	data, err := n.read()
	if err != nil {
		return err
	}
	n.hash = sha256.Sum256(data)
	if n.folder.kept.Add(n.size) > maxKept {
		n.folder.kept.Add(-n.size)
		return nil
	}
	n.data = data
	return nil
}

// content returns bytes that the caller may change.
func (n *node) content() ([]byte, error) {
	first, err := n.digest()
	if err != nil {
		return nil, err
	}
	if n.data != nil {
		return bytes.Clone(n.data), nil
	}
	data, err := n.read()
	if err == nil && sha256.Sum256(data) != first {
		return nil, changed(n.name)
	}
	return data, err
}

func (n *node) read() ([]byte, error) {
	f, err := os.OpenInRoot(n.folder.path, n.name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return readExactly(f, n.name, n.size)
}

func withheldIfDenied(err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%w: %s", ErrNotStored, whyUnreadable)
	}
	return err
}
