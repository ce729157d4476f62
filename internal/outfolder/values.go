package outfolder

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	strictjson "github.com/go-json-experiment/json"

	"github.com/stackferry/stackferry/internal/textfile"
)

// A file of parameters is a list of objects that have nameKey, or an object whose
// sectionKey maps names to values.
const (
	nameKey    = "ParameterKey"
	sectionKey = "parameters"
)

var errOtherForm = errors.New("it holds more than one value for each parameter")

// values holds the entries of a file of parameters, as they are written, by the parameters' names.
type values map[string]json.RawMessage

// has reports whether v holds an entry, however that is spaced.
func (v values) has(name string, entry json.RawMessage) bool {
	var own, other bytes.Buffer
	if json.Compact(&own, v[name]) != nil || json.Compact(&other, entry) != nil {
		return false
	}
	return own.String() == other.String()
}

func (v values) equal(other values) bool {
	differs := func(name string) bool { return !v.has(name, other[name]) }
	return len(v) == len(other) && !slices.ContainsFunc(sortedKeys(other), differs)
}

func isList(file []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(file), []byte("[")) }

// parseValues refuses whatever it could not write again, such as a name that is given twice.
func parseValues(file []byte) (values, error) {
	file = textfile.Clean(file)
	if isList(file) {
		return parseList(file)
	}
	var sections map[string]values
	if err := strictjson.Unmarshal(file, &sections); err != nil {
		return nil, err
	}
	found := values{}
	maps.Copy(found, sections[sectionKey])
	delete(sections, sectionKey)
	if len(sections) > 0 {
		return nil, errOtherForm
	}
	return found, nil
}

func parseList(file []byte) (values, error) {
	var entries []json.RawMessage
	if err := strictjson.Unmarshal(file, &entries); err != nil {
		return nil, err
	}
	found := values{}
	for _, entry := range entries {
		var fields map[string]any
		if err := json.Unmarshal(entry, &fields); err != nil {
			return nil, err
		}
		name, _ := fields[nameKey].(string)
		if name == "" || found[name] != nil {
			return nil, errOtherForm
		}
		found[name] = entry
	}
	return found, nil
}

// encodeLike writes the values in the form that another file has.
func (v values) encodeLike(file []byte) ([]byte, error) {
	var document any = map[string]values{sectionKey: v}
	if isList(file) {
		entries := []json.RawMessage{}
		for _, name := range sortedKeys(v) {
			entries = append(entries, v[name])
		}
		document = entries
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(document)
	return out.Bytes(), err
}
