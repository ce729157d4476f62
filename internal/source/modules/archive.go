package modules

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"slices"

	"github.com/ulikunitz/xz"

	"github.com/stackferry/stackferry/internal/limits"
)

// entryCost is what each file counts for beside its bytes, which bounds their number.
const entryCost = 16 << 10

// Download unpacks a location's archive into dir, once it has matched its checksum.
// Only regular files are taken.
func (c Client) Download(ctx context.Context, archive Location, dir string, l limits.Limits) error {
	u, err := url.Parse(archive.Archive)
	if err != nil {
		return errors.New("the archive's URL is malformed")
	}
	sum, err := c.checksum(ctx, archive.Checksum, u)
	if err != nil {
		return err
	}
	data, _, err := c.get(ctx, c.downloadRequest(u), l.FileBytes)
	if err != nil {
		return err
	}
	if err := sum.check(data); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	unpack := &unpacker{root: root, limit: l.CloneBytes, left: int64(l.CloneBytes)}
	if err := unpack.archive(data); err != nil {
		return fmt.Errorf("%s cannot be unpacked: %w", shown(u), err)
	}
	return nil
}

// The first bytes of each kind of archive.
var (
	zipMagic   = []byte("PK")
	gzipMagic  = []byte("\x1f\x8b")
	bzip2Magic = []byte("BZh")
	xzMagic    = []byte("\xfd7zXZ")
)

func startsAsArchive(data []byte) bool {
	magics := [][]byte{zipMagic, gzipMagic, bzip2Magic, xzMagic}
	return slices.ContainsFunc(magics, func(magic []byte) bool { return bytes.HasPrefix(data, magic) })
}

// unpacker writes an archive's files under root, until they come to limit bytes.
type unpacker struct {
	root  *os.Root
	limit int
	left  int64
}

// archive goes by the content, as a registry's URL need not name a form.
func (u *unpacker) archive(data []byte) error {
	packed := bytes.NewReader(data)
	var stream io.Reader
	var err error
	switch {
	case bytes.HasPrefix(data, gzipMagic):
		stream, err = gzip.NewReader(packed)
	case bytes.HasPrefix(data, bzip2Magic):
		stream = bzip2.NewReader(packed)
	case bytes.HasPrefix(data, xzMagic):
		stream, err = xz.NewReader(packed)
	default:
		zipped, err := zip.NewReader(packed, packed.Size())
		if err != nil {
			return errors.New("it is no zip, tar.gz, tar.bz2 or tar.xz file; check the source, and that the host needs no login")
		}
		return u.zip(zipped)
	}
	if err != nil {
		return err
	}
	if err := u.tar(tar.NewReader(stream)); err != nil {
		return err
	}
	// The compression's own checksum comes after the last file.
	_, err = io.Copy(io.Discard, io.LimitReader(stream, u.left))
	return err
}

func (u *unpacker) zip(archive *zip.Reader) error {
	for _, file := range archive.File {
		if !file.Mode().IsRegular() {
			continue
		}
		content, err := file.Open()
		if err != nil {
			return err
		}
		err = u.write(file.Name, file.Mode(), content)
		if err := errors.Join(err, content.Close()); err != nil {
			return err
		}
	}
	return nil
}

func (u *unpacker) tar(archive *tar.Reader) error {
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if header.Typeflag != tar.TypeReg {
			continue
		}
		if err := u.write(header.Name, header.FileInfo().Mode(), archive); err != nil {
			return err
		}
	}
}

// write keeps, of a file's mode, only whether its owner may run it.
func (u *unpacker) write(name string, mode fs.FileMode, content io.Reader) error {
	if err := u.root.MkdirAll(path.Dir(name), 0o700); err != nil {
		return fmt.Errorf("the archive holds a path that leaves it: %s", name)
	}
	file, err := u.root.OpenFile(name, os.O_CREATE|os.O_WRONLY|os.O_TRUNC, 0o600|mode&0o100)
	if err != nil {
		return fmt.Errorf("the archive holds a path that cannot be written: %s", name)
	}
	written, err := io.Copy(file, io.LimitReader(content, u.left+1))
	u.left -= written + entryCost
	if u.left < 0 {
		err = limits.Exceeded("MAX_CLONE_BYTES", u.limit, "the unpacked archive")
	}
	return errors.Join(err, file.Close())
}
