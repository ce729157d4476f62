package config

import (
	"encoding/json"
	"io/fs"
	"path"

	"github.com/stackferry/stackferry/internal/source/modules"
)

// Installation holds the modules that `terraform init` fetched for a root, by
// the dotted names of their calls.
type Installation map[string]modules.Installed

// Installed reads a root's Installation, which is empty if it has none.
func Installed(files fs.FS, root string) Installation {
	var manifest struct{ Modules []modules.Installed }
	found := Installation{}
	data, err := fs.ReadFile(files, path.Join(root, ".terraform/modules/modules.json"))
	if err != nil || json.Unmarshal(data, &manifest) != nil {
		return found
	}
	for _, entry := range manifest.Modules {
		entry.Dir = path.Join(root, withSlashes(entry.Dir))
		if _, err := fs.Stat(files, entry.Dir); err == nil {
			found[entry.Key] = entry
		}
	}
	return found
}

// Dir returns the folder of a call's module, or "" if what it asks for is not installed.
func (i Installation) Dir(key string, s Source) string {
	if entry := i[key]; entry.Serves(s.Address, s.Version) {
		return entry.Dir
	}
	return ""
}
