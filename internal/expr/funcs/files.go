package funcs

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

// Files is what the file functions read. Paths come from the configuration and
// may be absolute or hold .. or ~: confining them is the implementation's job.
// The error for a missing path wraps fs.ErrNotExist. Errors reach the function's
// caller wrapped.
type Files interface {
	ReadFile(path string) ([]byte, error)
	Stat(path string) (isDir bool, err error)
	// Walk lists the wanted files in dir and in the wanted folders below it. It follows links.
	Walk(dir string, want func(Entry) bool) ([]string, error)
}

// Entry is a file or folder that a walk meets. Its Name is relative to the walk's start, and slash separated.
type Entry struct {
	Name   string
	Folder bool
	Link   bool
}

// fileReaders holds the functions that turn the content of one file into text.
func (b Bounds) fileReaders() map[string]encoder {
	return map[string]encoder{
		"file":             b.fileText,
		"filebase64":       b.encodeBase64,
		"filebase64sha256": base64SHA256,
		"filebase64sha512": base64SHA512,
		"filemd5":          hexMD5,
		"filesha1":         hexSHA1,
		"filesha256":       hexSHA256,
		"filesha512":       hexSHA512,
	}
}

// File returns a function that reads from files. The name may have the core:: prefix.
func (b Bounds) File(name string, files Files) (function.Function, bool) {
	name = bareName(name)
	switch name {
	case "fileexists":
		impl := func(args []cty.Value) (cty.Value, error) { return fileExists(files, args[0].AsString()) }
		return define(cty.Bool, impl, stringParams("path")...), true
	case "fileset":
		impl := func(args []cty.Value) (cty.Value, error) {
			return b.fileSet(files, args[0].AsString(), args[1].AsString())
		}
		return define(cty.Set(cty.String), impl, stringParams("path", "pattern")...), true
	}
	encode, ok := b.fileReaders()[name]
	if !ok {
		return function.Function{}, false
	}
	return stringFunc("path", func(file string) (string, error) { return readEncoded(files, file, encode) }), true
}

func readEncoded(files Files, file string, encode encoder) (string, error) {
	data, err := files.ReadFile(file)
	if err != nil {
		return "", fmt.Errorf("cannot read %q: %w", file, err)
	}
	text, err := encode(data)
	if err != nil {
		return "", fmt.Errorf("cannot use %q: %w", file, err)
	}
	return text, nil
}

func (b Bounds) fileText(data []byte) (string, error) {
	if err := b.checkBytes(float64(len(data))); err != nil {
		return "", err
	}
	if !utf8.Valid(data) {
		return "", errors.New("it is not UTF-8 text; read it with filebase64, or hash it with filesha256")
	}
	return string(data), nil
}

func fileExists(files Files, file string) (cty.Value, error) {
	isDir, err := files.Stat(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return cty.False, nil
	case err != nil:
		return cty.NilVal, fmt.Errorf("cannot examine %q: %w", file, err)
	case isDir:
		return cty.NilVal, fmt.Errorf("%q is a directory; fileexists takes the path of a file", file)
	}
	return cty.True, nil
}

// compoundAlternative finds a slash or a brace within braces, as in {a/b,c}.
var compoundAlternative = regexp.MustCompile(`(^|[^\\])\{[^}]*[/{]`)

func (b Bounds) fileSet(files Files, dir, pattern string) (cty.Value, error) {
	dir = path.Clean(dir)
	base, glob := doublestar.SplitPattern(path.Join(dir, pattern))
	// Terraform negates a class with ^ alone, and matches one path segment at a time.
	glob = strings.ReplaceAll(glob, "[!", `[\!`)
	if compoundAlternative.MatchString(glob) {
		return cty.NilVal, function.NewArgErrorf(1, "an alternative in braces cannot hold a slash or more braces; join several calls with setunion")
	}
	if !doublestar.ValidatePattern(glob) {
		return cty.NilVal, function.NewArgErrorf(1, "the pattern has an unclosed or empty bracket, brace or escape")
	}
	names, err := matchingFiles(files, base, glob)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return cty.NilVal, fmt.Errorf("cannot list %q: %w", base, err)
	}
	var matches []cty.Value
	for _, name := range names {
		relative, err := filepath.Rel(dir, path.Join(base, name))
		if err != nil {
			return cty.NilVal, err
		}
		if len(matches) == b.Elements {
			return cty.NilVal, b.errElements()
		}
		matches = append(matches, cty.StringVal(filepath.ToSlash(relative)))
	}
	if len(matches) == 0 {
		return cty.SetValEmpty(cty.String), nil
	}
	return cty.SetVal(matches), nil
}

// matchingFiles lists the files below base that match a valid glob.
func matchingFiles(files Files, base, glob string) ([]string, error) {
	isDir, err := files.Stat(base)
	if err != nil || !isDir {
		return nil, err
	}
	return files.Walk(base, func(entry Entry) bool {
		if entry.Folder {
			return mayHoldMatches(glob, entry.Name)
		}
		return matchesFile(glob, entry.Name)
	})
}

// mayHoldMatches reports whether a glob reaches as deep as what a folder holds.
func mayHoldMatches(glob, folder string) bool {
	return strings.Contains(glob, "**") || strings.Count(folder, "/") < strings.Count(glob, "/")
}

func matchesFile(glob, file string) bool {
	if !doublestar.MatchUnvalidated(glob, file) {
		return false
	}
	// The matcher lets a/** match a file named a; Terraform does not.
	return path.Base(glob) != "**" || doublestar.MatchUnvalidated(glob+"/*", file)
}
