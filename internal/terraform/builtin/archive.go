package builtin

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

// archiveDigests lists the attributes of an archive_file that depend on its very bytes.
var archiveDigests = []string{
	"id", "output_base64sha256", "output_base64sha512", "output_md5", "output_sha", "output_sha256", "output_sha512", "output_size",
}

// archiveFile builds the zip of an archive_file, the same bytes on every run. An
// argument that names its output_path then publishes it.
func archiveFile(in Instance) *value.Value {
	address := in.Address().String()
	args, ok := in.Evaluator().Known(in.Args())
	switch {
	case !ok:
		return expr.Unknown("building "+address, args)
	case args.TextAt("type") != "zip":
		return value.NewOpaque(address + ` is not of type "zip", the only one that is built`)
	case in.HasDependsOn():
		return value.NewOpaque(address + " packs files that other resources prepare; build the archive yourself and commit it")
	}
	a := archive{evaluator: in.Evaluator(), files: in.Files(), args: args, entries: map[string]archiveEntry{}}
	data, err := a.build()
	if err != nil {
		return value.NewOpaque(fmt.Sprintf("%s cannot be built: %v", address, err))
	}
	in.Evaluator().Keep(len(data))
	in.Built(args.TextAt("output_path"), data)

	attributes := map[string]*value.Value{}
	if outputPath := args.Get("output_path"); outputPath != nil && !outputPath.Empty() {
		attributes["output_path"] = outputPath
	}
	for _, name := range archiveDigests {
		digest := value.NewOpaque("the published archive has the same files as Terraform's, but not the same bytes")
		attributes[name] = digest.Typed(cty.String).With(value.NotNull)
	}
	return value.NewMap(attributes)
}

// archive gathers the files that the known arguments of an archive_file name.
type archive struct {
	evaluator *expr.Evaluator
	files     Files
	args      *value.Value

	entries map[string]archiveEntry
	// bytesRead counts what was taken from the repository.
	bytesRead int
}

type archiveEntry struct {
	data []byte
	mode fs.FileMode
}

const (
	plainMode      fs.FileMode = 0o644
	executableMode fs.FileMode = 0o755
	// packedBytesPerStep is how much of a file counts as one step of evaluation.
	packedBytesPerStep = 16
)

// zipEpoch is the earliest time that a zip can hold. Every entry has it, so that builds are alike.
var zipEpoch = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)

func (a *archive) build() ([]byte, error) {
	if err := a.gather(); err != nil {
		return nil, err
	}
	if len(a.entries) == 0 {
		return nil, errors.New("it would hold no file; check its source and excludes")
	}
	return a.zip()
}

func (a *archive) gather() error {
	if name := a.args.TextAt("source_content_filename"); name != "" {
		a.addText(name, a.args.TextAt("source_content"))
	}
	for _, source := range a.args.Get("source").Elements() {
		a.addText(source.TextAt("filename"), source.TextAt("content"))
	}
	if file := a.args.TextAt("source_file"); file != "" {
		return a.addFile(path.Base(file), file)
	}
	if dir := a.args.TextAt("source_dir"); dir != "" {
		return a.addFolder(dir)
	}
	return nil
}

func (a *archive) addText(name, text string) {
	a.entries[name] = archiveEntry{data: []byte(text), mode: plainMode}
}

func (a *archive) addFile(name, file string) error {
	data, err := a.files.ReadFile(file)
	a.bytesRead += len(data)
	if limit := a.evaluator.Limits.FileBytes; a.bytesRead > limit {
		return limits.Exceeded(limits.FileBytes, limit, "its content")
	}
	a.evaluator.Spend(len(data) / packedBytesPerStep)
	if err != nil {
		return err
	}
	entry := archiveEntry{data: data, mode: plainMode}
	if a.files.IsExecutable(file) {
		entry.mode = executableMode
	}
	a.entries[name] = entry
	return nil
}

func (a *archive) addFolder(dir string) error {
	names, err := a.files.Walk(dir, a.includes)
	if err != nil {
		return err
	}
	for _, name := range names {
		if err := a.addFile(name, path.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

// includes reports whether a file or folder below source_dir is packed.
func (a *archive) includes(entry funcs.Entry) bool {
	for _, pattern := range a.args.Get("excludes").Elements() {
		if doublestar.MatchUnvalidated(pattern.Text, entry.Name) {
			return false
		}
	}
	linkedFolder := entry.Folder && entry.Link
	return !linkedFolder || a.args.TextAt("exclude_symlink_directories") != "true"
}

func (a *archive) zip() ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(a.entries)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: zipEpoch}
		header.SetMode(a.entries[name].mode)
		if mode, err := strconv.ParseUint(a.args.TextAt("output_file_mode"), 8, 32); err == nil {
			header.SetMode(fs.FileMode(mode))
		}
		file, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(a.entries[name].data); err != nil {
			return nil, err
		}
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
