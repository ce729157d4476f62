package config

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/textfile"
)

// configFiles lists a folder's Terraform files in the order in which they apply.
// The entries must be sorted by name.
func configFiles(entries []fs.DirEntry) []string {
	var names []string
	for _, entry := range entries {
		if isConfig(entry) {
			names = append(names, entry.Name())
		}
	}
	var ordinary, overrides []string
	for _, name := range names {
		switch {
		case hiddenByTofu(name, names):
		case isOverride(name):
			overrides = append(overrides, name)
		default:
			ordinary = append(ordinary, name)
		}
	}
	return append(ordinary, overrides...)
}

func isConfig(entry fs.DirEntry) bool {
	return textfile.IsSource(entry.Name()) && !strings.HasPrefix(entry.Name(), ".") && !entry.IsDir()
}

// hiddenByTofu reports whether x.tofu stands beside x.tf, or x.tofu.json beside
// x.tf.json. OpenTofu then reads only its own.
func hiddenByTofu(name string, sortedNames []string) bool {
	base := stem(name)
	rest, ok := strings.CutPrefix(name[len(base):], ".tf")
	if !ok {
		return false
	}
	_, found := slices.BinarySearch(sortedNames, base+".tofu"+rest)
	return found
}

// stem returns a Terraform file's name without its ending: main for main.tf.json.
func stem(name string) string {
	base := strings.TrimSuffix(name, ".json")
	return strings.TrimSuffix(base, path.Ext(base))
}

func isOverride(name string) bool {
	base := stem(name)
	return base == "override" || strings.HasSuffix(base, "_override")
}

func isJSON(name string) bool { return strings.HasSuffix(name, ".json") }

func hasTerragrunt(entries []fs.DirEntry) bool {
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == "terragrunt.hcl" })
}

// readSource returns a file's text as it is to be parsed.
func readSource(files fs.FS, file string, l limits.Limits) ([]byte, error) {
	data, err := fs.ReadFile(files, file)
	if err != nil {
		return nil, failure(diag.Unreadable, diag.Pos{File: file, Line: 1}, "%v", err)
	}
	if len(data) > l.FileBytes {
		return nil, limits.Exceeded(limits.FileBytes, l.FileBytes, file)
	}
	return textfile.Clean(data), nil
}
