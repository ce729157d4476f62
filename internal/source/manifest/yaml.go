package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/stackferry/stackferry/internal/model/diag"
)

// version is the format of the YAML form.
const version = "1"

// folderForm has no dot, so a folder cannot be named as a report is.
var folderForm = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,99}$`)

func parseYAML(data []byte) ([]Entry, error) {
	var doc yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	if err := decoder.Decode(&doc); err != nil {
		return nil, err
	}
	var more any
	if err := decoder.Decode(&more); more != nil || err != nil && !errors.Is(err, io.EOF) {
		return nil, errors.New("it holds more than one YAML document; join their repositories in one list")
	}
	// Decoding it whole refuses repeated keys, and aliases that loop or multiply.
	if err := doc.Decode(&more); err != nil {
		return nil, err
	}
	top := doc.Content[0]
	if top.Kind != yaml.MappingNode {
		return nil, fmt.Errorf("line %d: the YAML form starts with `version: %s`, and lists the repositories under `repositories:`", top.Line, version)
	}
	var given string
	var list []yaml.Node
	err := readFields(top, map[string]any{"version": &given, "repositories": &list})
	if given != version && (given != "" || err == nil) {
		return nil, fmt.Errorf("this program reads manifests that say `version: %s`, and this one does not", version)
	} else if err != nil {
		return nil, err
	}
	entries := make([]Entry, len(list))
	for i := range list {
		if entries[i], err = readEntry(&list[i]); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func readEntry(n *yaml.Node) (e Entry, err error) {
	e.Line = n.Line
	var variables map[string]yaml.Node
	if n = resolved(n); n.Kind == yaml.ScalarNode {
		err = n.Decode(&e.Repo)
	} else {
		err = readFields(n, map[string]any{
			"repo": &e.Repo, "folder": &e.Folder, "ref": &e.Ref, "dirs": &e.Dirs, "vars": &variables, "var_files": &e.VarFiles,
			"plan": &e.Plan, "with": &e.With, "scale": &e.Scale, "constraints": &e.Constraints, "import": &e.Import,
		})
	}
	switch e.Repo = strings.TrimSpace(e.Repo); {
	case err != nil:
		return e, err
	case e.Repo == "":
		return e, fmt.Errorf("line %d: the entry needs `repo`, a URL or a path", e.Line)
	case e.Folder != "" && !folderForm.MatchString(e.Folder):
		return e, fmt.Errorf("line %d: `folder` takes up to 100 lower-case letters, digits, - and _", e.Line)
	}
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		value := variables[name]
		text, err := variableText(&value)
		if err != nil {
			return e, fmt.Errorf("line %d: the variable %s %w", value.Line, name, err)
		}
		if e.Variables == nil {
			e.Variables = map[string]string{}
		}
		e.Variables[name] = text
	}
	return e, nil
}

// readFields decodes each key of a mapping into its target. One value may stand
// for a list of one. The library's errors are replaced, as they quote values.
func readFields(n *yaml.Node, targets map[string]any) error {
	var fields map[string]yaml.Node
	if n.Decode(&fields) != nil {
		return fmt.Errorf("line %d: give a URL, a path, or a mapping with `repo`", n.Line)
	}
	names := slices.Sorted(maps.Keys(targets))
	var faults []error
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		field := fields[key]
		value, want := resolved(&field), "a list"
		switch targets[key].(type) {
		case nil:
			faults = append(faults, fmt.Errorf("line %d: unknown key%s; the keys are %s", field.Line, diag.DidYouMean(key, names), strings.Join(names, ", ")))
			continue
		case *[]string:
			if value.Kind == yaml.ScalarNode {
				value = &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{value}}
			}
		case *string:
			want = "one value"
		case *bool:
			want = "true or false"
		case *map[string]yaml.Node:
			want = "a mapping"
		}
		if value.Decode(targets[key]) != nil {
			faults = append(faults, fmt.Errorf("line %d: `%s` takes %s", field.Line, key, want))
		}
	}
	return errors.Join(faults...)
}

func resolved(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// variableText gives a scalar as it was typed, so that 010 and 1.10 stay what they
// are, and a list or mapping as an expression.
func variableText(n *yaml.Node) (string, error) {
	if n = resolved(n); n.ShortTag() == "!!null" {
		return "", errors.New(`has no value; write "" for empty text, or set null in a file of variables`)
	} else if n.Kind == yaml.ScalarNode {
		return n.Value, nil
	}
	value, err := plain(n)
	if err != nil {
		return "", errors.New("has a key that is not text")
	}
	text, err := json.Marshal(value)
	return strings.NewReplacer("${", "$${", "%{", "%%{").Replace(string(text)), err
}

func plain(n *yaml.Node) (value any, err error) {
	switch n = resolved(n); {
	case n.Kind == yaml.SequenceNode:
		items := make([]any, len(n.Content))
		for i := 0; i < len(items) && err == nil; i++ {
			items[i], err = plain(n.Content[i])
		}
		return items, err
	case n.Kind == yaml.MappingNode:
		var fields map[string]yaml.Node
		items, err := map[string]any{}, n.Decode(&fields)
		for key, field := range fields {
			if err == nil {
				items[key], err = plain(&field)
			}
		}
		return items, err
	case n.ShortTag() == "!!null":
		return nil, nil
	case n.ShortTag() != "!!str" && json.Valid([]byte(n.Value)):
		return json.RawMessage(n.Value), nil
	}
	return n.Value, nil
}
