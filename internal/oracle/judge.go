package oracle

import (
	"fmt"
	"io/fs"

	"github.com/stackferry/stackferry/internal/mapping"
	"github.com/stackferry/stackferry/rules"
)

// Judge compares a type's recording with its rule in files, which are laid out as the folder rules is.
func (f Folder) Judge(resourceType string, files fs.FS) ([]Finding, error) {
	recording, err := f.Recording(resourceType)
	if err != nil {
		return nil, err
	}
	set, err := LoadRules(files, resourceType)
	if err != nil {
		return nil, err
	}
	parsed, err := mapping.NewLibrary(files).Set().Rule(resourceType)
	if err != nil {
		return nil, err
	}
	return Compare(recording, set, parsed.Checked)
}

// RuleFile returns the path of a type's reviewed rule within the folder rules.
func RuleFile(resourceType string) string { return "cloudformation/" + resourceType + ".yaml" }

// LoadRules lays some types' rules in files over the built-in ones, so that an edit needs no new build.
func LoadRules(files fs.FS, types ...string) (*rules.Set, error) {
	var own []rules.File
	for _, resourceType := range types {
		data, err := fs.ReadFile(files, RuleFile(resourceType))
		if err != nil {
			return nil, fmt.Errorf("%s has no reviewed rule: %w", resourceType, err)
		}
		own = append(own, rules.File{Name: resourceType + ".yaml", Data: data})
	}
	return rules.Load(own)
}
