package git

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// AbsentTarget is where a file links to if the repository lacks its content.
// The file is then still listed, and a reader that is confined to the checkout
// gets an error, where a missing or empty file would give a wrong answer.
const AbsentTarget = "/(the git repository does not hold this file's content)"

// SubmoduleTarget is where a submodule links to, for the same reason.
const SubmoduleTarget = "/(a git submodule, which is not fetched; convert a clone that has it)"

const (
	// entryCost is charged for each name besides its content, so that the size
	// limit also stops a small pack that unfolds into millions of empty files.
	entryCost = 512
	maxLink   = 4096

	modeTree      = "040000"
	modeSubmodule = "160000"
	modeLink      = "120000"
	modeProgram   = "100755"
)

type treeEntry struct{ mode, id, path string }

// link is a symbolic link that is yet to be made.
type link struct{ target, path string }

// treeWriter writes blobs itself, since git checkout obeys the attributes of
// the repository and knows no size limit.
type treeWriter struct {
	root  *os.Root
	used  int64
	limit int64
	links []link
}

// writeTree writes the files of a commit into dir. absent holds the ids of the blobs that the repository lacks.
func writeTree(ctx context.Context, g runner, commit, dir string, absent map[string]bool, limit int64) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return transient(err)
	}
	defer root.Close()
	w := treeWriter{root: root, limit: limit}
	entries, err := w.list(ctx, g, commit)
	if err != nil {
		return err
	}
	var blobs []treeEntry
	var ids strings.Builder
	for _, e := range entries {
		switch {
		case e.mode == modeSubmodule:
			w.links = append(w.links, link{target: SubmoduleTarget, path: e.path})
		case e.mode == modeTree:
			if err := root.Mkdir(e.path, 0o755); err != nil {
				return writeError(e.path, err)
			}
		case absent[e.id]:
			w.links = append(w.links, link{target: AbsentTarget, path: e.path})
		default:
			blobs = append(blobs, e)
			ids.WriteString(e.id + "\n")
		}
	}
	err = g.stream(ctx, strings.NewReader(ids.String()), func(r *bufio.Reader) error {
		for _, e := range blobs {
			if err := w.blob(r, e); err != nil {
				return err
			}
		}
		return nil
	}, "cat-file", "--batch", "--buffer")
	if err != nil {
		return err
	}
	// Links come last, so that no file is written through one.
	for _, l := range w.links {
		if err := root.Symlink(l.target, l.path); err != nil {
			return writeError(l.path, err)
		}
	}
	return nil
}

func (w *treeWriter) charge(n int64) error {
	if n > w.limit-w.used {
		return tooLarge(w.limit)
	}
	w.used += n
	return nil
}

// list returns the commit's entries, each folder before what it holds.
func (w *treeWriter) list(ctx context.Context, g runner, commit string) (entries []treeEntry, err error) {
	err = g.stream(ctx, nil, func(r *bufio.Reader) error {
		for {
			record, err := r.ReadSlice(0)
			if errors.Is(err, io.EOF) {
				return nil
			}
			if err != nil {
				return fmt.Errorf("list the files of %s: %w", commit, err)
			}
			meta, path, _ := strings.Cut(string(record[:len(record)-1]), "\t")
			fields := strings.Fields(meta)
			if len(fields) != 3 || !safePath(path) {
				return fmt.Errorf("the commit holds the path %q, which git does not allow; remove it", path)
			}
			if err := w.charge(entryCost + int64(len(path))); err != nil {
				return err
			}
			entries = append(entries, treeEntry{mode: fields[0], id: fields[2], path: path})
		}
	}, "ls-tree", "-r", "-t", "-z", "--full-tree", commit)
	return entries, err
}

func safePath(path string) bool {
	for s := range strings.SplitSeq(path, "/") {
		if s == "" || s == "." || s == ".." || strings.EqualFold(s, ".git") {
			return false
		}
	}
	return filepath.IsLocal(path)
}

// blob consumes one answer of git cat-file --batch.
func (w *treeWriter) blob(r *bufio.Reader, e treeEntry) error {
	header, err := r.ReadString('\n')
	if err != nil {
		return err
	}
	size, err := strconv.ParseInt(strings.TrimPrefix(strings.TrimSpace(header), e.id+" blob "), 10, 64)
	fitsLink := size != 0 && size <= maxLink
	badLink := e.mode == modeLink && !fitsLink
	if err != nil || badLink {
		return fmt.Errorf("the content of %q is missing or damaged; check the repository with git fsck", e.path)
	}
	if err := w.charge(size); err != nil {
		return err
	}
	if e.mode == modeLink {
		var target strings.Builder
		_, err = io.CopyN(&target, r, size)
		w.links = append(w.links, link{target: target.String(), path: e.path})
	} else {
		err = w.file(r, e, size)
	}
	if err != nil {
		return writeError(e.path, err)
	}
	_, err = r.Discard(1) // the newline after the content
	return err
}

func (w *treeWriter) file(r io.Reader, e treeEntry, size int64) error {
	perm := fs.FileMode(0o644)
	if e.mode == modeProgram {
		perm = 0o755
	}
	f, err := w.root.OpenFile(e.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	_, err = io.CopyN(f, r, size)
	return errors.Join(err, f.Close())
}

// writeError tells a name that this file system cannot hold from a faulty disk.
func writeError(path string, err error) error {
	for _, cause := range []error{fs.ErrExist, fs.ErrNotExist, syscall.ENAMETOOLONG, syscall.EINVAL, syscall.EILSEQ} {
		if errors.Is(err, cause) {
			return fmt.Errorf("%q cannot be written on this file system; rename it: %w", path, err)
		}
	}
	return transient(err)
}
