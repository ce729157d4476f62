package eval

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"time"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

type archiveEntry struct {
	data []byte
	mode fs.FileMode
}

// archiveFile builds the zip of an archive_file, the same bytes on every run. An
// argument that names its output_path then publishes it.
func archiveFile(in *instance) *value.Value {
	m := in.block.module
	args, ok := m.Known(in.args())
	switch {
	case !ok:
		return expr.Unknown("building "+in.address.String(), args)
	case args.TextAt("type") != "zip":
		return value.NewOpaque(in.address.String() + ` is not of type "zip", the only one that is built`)
	case in.block.Body.Attributes["depends_on"] != nil:
		return value.NewOpaque(in.address.String() + " packs files that other resources prepare; build the archive yourself and commit it")
	}
	entries, err := m.archiveEntries(args)
	var data []byte
	if err == nil && len(entries) == 0 {
		err = errors.New("it would hold no file; check its source and excludes")
	} else if err == nil {
		data, err = writeZip(entries, args.TextAt("output_file_mode"))
	}
	if err != nil {
		return value.NewOpaque(fmt.Sprintf("%s cannot be built: %v", in.address, err))
	}
	m.Keep(len(data))
	m.archives[m.files.Locate(args.TextAt("output_path"))] = data
	result := map[string]*value.Value{"output_path": args.Get("output_path")}
	for _, name := range []string{"id", "output_base64sha256", "output_base64sha512", "output_md5", "output_sha", "output_sha256", "output_sha512", "output_size"} {
		result[name] = value.NewOpaque("the published archive has the same files as Terraform's, but not the same bytes").Typed(cty.String).With(value.NotNull)
	}
	return filled(result)
}

func (r *run) archiveEntries(args *value.Value) (map[string]archiveEntry, error) {
	entries, size := map[string]archiveEntry{}, 0
	add := func(name, file string) error {
		data, err := r.files.ReadFile(file)
		if size += len(data); size > r.Limits.FileBytes {
			return limits.Exceeded(limits.FileBytes, r.Limits.FileBytes, "its content")
		}
		r.Spend(len(data) / 16)
		entry := archiveEntry{data, 0o644}
		if info, err := fs.Stat(r.files.files, r.files.Locate(file)); err == nil && info.Mode()&0o100 != 0 {
			entry.mode = 0o755
		}
		entries[name] = entry
		return err
	}
	if name := args.TextAt("source_content_filename"); name != "" {
		entries[name] = archiveEntry{[]byte(args.TextAt("source_content")), 0o644}
	}
	for _, source := range args.Get("source").Elements() {
		entries[source.TextAt("filename")] = archiveEntry{[]byte(source.TextAt("content")), 0o644}
	}
	if file := args.TextAt("source_file"); file != "" {
		return entries, add(path.Base(file), file)
	}
	dir := args.TextAt("source_dir")
	if dir == "" {
		return entries, nil
	}
	names, err := r.files.Walk(dir, func(e funcs.Entry) bool {
		excludes := func(pattern *value.Value) bool { return doublestar.MatchUnvalidated(pattern.Text, e.Name) }
		return !slices.ContainsFunc(args.Get("excludes").Elements(), excludes) && (!e.Folder || !e.Link || args.TextAt("exclude_symlink_directories") != "true")
	})
	for i := 0; i < len(names) && err == nil; i++ {
		err = add(names[i], path.Join(dir, names[i]))
	}
	return entries, err
}

func writeZip(entries map[string]archiveEntry, fileMode string) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(entries[name].mode)
		if mode, err := strconv.ParseUint(fileMode, 8, 32); err == nil {
			header.SetMode(fs.FileMode(mode))
		}
		file, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(entries[name].data); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}
