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
	left := int64(l.CloneBytes)
	return unpack(data, func(name string, mode fs.FileMode, content io.Reader) error {
		if err := root.MkdirAll(path.Dir(name), 0o700); err != nil {
			return fmt.Errorf("the archive holds a path that leaves it: %s", name)
		}
		file, err := root.OpenFile(name, os.O_CREATE|os.O_WRONLY|os.O_TRUNC, 0o600|mode&0o100)
		if err != nil {
			return fmt.Errorf("the archive holds a path that cannot be written: %s", name)
		}
		n, err := io.Copy(file, io.LimitReader(content, left+1))
		if left -= n + entryCost; left < 0 {
			err = limits.Exceeded("MAX_CLONE_BYTES", l.CloneBytes, "the unpacked archive")
		}
		return errors.Join(err, file.Close())
	})
}

func unpack(data []byte, write func(name string, mode fs.FileMode, content io.Reader) error) error {
	if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
		for _, f := range archive.File {
			if !f.Mode().IsRegular() {
				continue
			}
			content, err := f.Open()
			if err != nil {
				return err
			}
			if err := errors.Join(write(f.Name, f.Mode(), content), content.Close()); err != nil {
				return err
			}
		}
		return nil
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return errors.New("the download is neither a zip nor a tar.gz file")
	}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err == nil && header.Typeflag == tar.TypeReg {
			err = write(header.Name, header.FileInfo().Mode(), archive)
		}
		if err != nil {
			return err
		}
	}
}
