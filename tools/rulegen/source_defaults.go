package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/stackferry/stackferry/internal/schema"
)

// defaultsFile holds, by resource type and dotted argument, the value that a plan
// knows though the argument is not set. A provider's printed schema has none of them.
type defaultsFile map[string]map[string]any

// readWithDefaults reads a provider's schema, or takes the embedded one if file is
// empty, and adds the defaults of another file, if one is named.
func readWithDefaults(provider, file, defaults string) (all types, err error) {
	if file == "" {
		all, err = copyOf(schema.Open(provider))
	} else {
		all, err = readProvider(file)
	}
	if err != nil || defaults == "" {
		return all, err
	}
	var source defaultsFile
	if err := readJSON(defaults, &source); err != nil {
		return nil, err
	}
	if err := source.addTo(all); err != nil {
		return nil, fmt.Errorf("%s: %w", defaults, err)
	}
	return all, nil
}

// copyOf returns a catalog's types as ones that may be changed.
func copyOf(c catalog) (types, error) {
	all := types{}
	for _, name := range c.Names() {
		text, err := json.Marshal(c.Type(name))
		if err != nil {
			return nil, err
		}
		all[name] = &schema.Type{}
		if err := json.Unmarshal(text, all[name]); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// addTo sets the defaults that are scalars, which are all that a schema holds.
func (f defaultsFile) addTo(all types) error {
	for _, name := range sortedKeys(f) {
		if all[name] == nil {
			return fmt.Errorf("the schema has no type %s; take both from one version of the provider", name)
		}
		for _, argument := range sortedKeys(f[name]) {
			node := fieldAt(all[name].Body, argument)
			if node == nil {
				return fmt.Errorf("%s has no argument %s; take both from one version of the provider", name, argument)
			}
			if !node.ReadOnly {
				node.Default = scalarText(f[name][argument])
			}
		}
	}
	return nil
}

// fieldAt follows a dotted path without indexes, and gives nil if it leads nowhere.
func fieldAt(node *schema.Node, path string) *schema.Node {
	for step := range strings.SplitSeq(path, ".") {
		if node = innermost(node).Fields[step]; node == nil {
			return nil
		}
	}
	return node
}
