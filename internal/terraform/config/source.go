package config

import (
	"bytes"
	"io/fs"
	"path"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/limits"
)

// Source is where a module call gets its code.
type Source struct{ Address, Version string }

// Local reports whether the source is a folder beside its caller.
func (s Source) Local() bool {
	first, _, _ := strings.Cut(withSlashes(s.Address), "/")
	return first == "." || first == ".."
}

// Dir returns the folder of a local source that is called from dir.
func (s Source) Dir(dir string) string { return path.Join(dir, withSlashes(s.Address)) }

// withSlashes respells a path that was written on Windows.
func withSlashes(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// Calls lists the sources of a folder's module calls by their names. A file that
// does not parse is passed over; evaluating the folder reports it.
func Calls(files fs.FS, dir string, l limits.Limits) map[string]Source {
	entries, _ := fs.ReadDir(files, dir)
	calls := map[string]Source{}
	for _, name := range configFiles(entries) {
		src, err := readSource(files, path.Join(dir, name), l)
		if err != nil || !mayCall(name, src) {
			continue
		}
		body, err := parse(src, name, configFile, l)
		if err != nil {
			continue
		}
		for _, b := range Nested(body, CallBlock) {
			if len(b.Labels) == 1 {
				calls[b.Labels[0]] = calls[b.Labels[0]].updatedBy(b.Body)
			}
		}
	}
	return calls
}

// mayCall spares most files a parse. An override file may give a call's version alone.
func mayCall(name string, src []byte) bool {
	if !bytes.Contains(src, []byte(CallBlock)) {
		return false
	}
	return isOverride(name) || bytes.Contains(src, []byte("source"))
}

// updatedBy returns the source with what a module block says as constants.
func (s Source) updatedBy(body *hclsyntax.Body) Source {
	if address := Constant(body, "source"); address.Scalar() {
		s.Address = address.Text
	}
	if version := Constant(body, "version"); version.Scalar() {
		s.Version = version.Text
	}
	return s
}
