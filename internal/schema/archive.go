package schema

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"slices"
)

// archiveFormat is the comment of every archive. An archive is a zip file with
// one entry per type, named after it, that holds the Type as JSON.
const archiveFormat = "stackferry schema 1"

// WriteArchive writes types in the format that Open reads. The same types give
// the same bytes.
func WriteArchive(w io.Writer, types map[string]*Type) error {
	archive := zip.NewWriter(w)
	if err := archive.SetComment(archiveFormat); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(types)) {
		if err := writeEntry(archive, name, types[name]); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return archive.Close()
}

// writeEntry compresses ahead of writing, which spares each entry a trailer.
func writeEntry(archive *zip.Writer, name string, t *Type) error {
	text, err := json.Marshal(t)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	packer, err := flate.NewWriter(&packed, flate.BestCompression)
	if err != nil {
		return err
	}
	if _, err := packer.Write(text); err != nil {
		return err
	}
	if err := packer.Close(); err != nil {
		return err
	}
	entry, err := archive.CreateRaw(&zip.FileHeader{
		Name:               name,
		Method:             zip.Deflate,
		CRC32:              crc32.ChecksumIEEE(text),
		CompressedSize64:   uint64(packed.Len()),
		UncompressedSize64: uint64(len(text)),
	})
	if err != nil {
		return err
	}
	_, err = packed.WriteTo(entry)
	return err
}

func readArchive(r io.ReaderAt, size int64) ([]*zip.File, error) {
	archive, err := zip.NewReader(r, size)
	if err != nil {
		return nil, err
	}
	if archive.Comment != archiveFormat {
		return nil, fmt.Errorf("the format is %q, not %q", archive.Comment, archiveFormat)
	}
	return archive.File, nil
}

func readEntry(entry *zip.File) (*Type, error) {
	r, err := entry.Open()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", entry.Name, err)
	}
	defer r.Close()
	t := new(Type)
	if err := json.NewDecoder(r).Decode(t); err != nil {
		return nil, fmt.Errorf("%s: %w", entry.Name, err)
	}
	return t, nil
}
