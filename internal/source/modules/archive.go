package modules

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"

	"github.com/stackferry/stackferry/internal/limits"
)

// entryCost is what each file counts for beside its bytes, which bounds their number.
const entryCost = 16 << 10

// Download unpacks the archive at a URL into dir. Only regular files are taken.
func (c Client) Download(ctx context.Context, archive, dir string, l limits.Limits) error {
	ctx, cancel := context.WithTimeout(ctx, l.CloneTime)
	defer cancel()
	u, err := url.Parse(archive)
	if err != nil {
		return errors.New("the archive's URL is malformed")
	}
	data, _, err := c.get(ctx, "", u, l.FileBytes)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	unpack := &unpacker{root: root, limit: l.CloneBytes, left: int64(l.CloneBytes)}
	if zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
		return unpack.zip(zipped)
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return errors.New("the download is neither a zip nor a tar.gz file")
	}
	return unpack.tar(tar.NewReader(unzipped))
}

// unpacker writes an archive's files under root, until they come to limit bytes.
type unpacker struct {
	root  *os.Root
	limit int
	left  int64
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
