package oracle

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// unknown stands in a leaf's text for a part that is known only at deployment, and matches any text.
const unknown = "…"

// longestText keeps scripts and archives out of recordings. A longer text goes by its hash.
const longestText = 600

// leaf is one scalar of a request, of a resource's properties or of its state.
type leaf struct {
	// path has no indexes: the order of a list is not compared.
	path []string
	text string
}

func (l leaf) String() string { return strings.Join(l.path, ".") + "=" + l.text }

func parseLeaf(parameter string) leaf {
	path, text, _ := strings.Cut(parameter, "=")
	return leaf{path: strings.Split(path, "."), text: text}
}

// Parameters returns the scalars of a decoded request as a Request holds them.
func Parameters(body any) []string {
	var parameters []string
	for _, l := range leavesOf(body, nil) {
		parameters = append(parameters, l.String())
	}
	return parameters
}

// wrappers are the names that a protocol puts round the elements of a list.
var wrappers = []string{"member", "entry", "item", "Items"}

// pairKeys are the spellings of a map's entry as an element of a list.
var pairKeys = [][2]string{
	{"Key", "Value"}, {"key", "value"}, {"Name", "Value"}, {"name", "value"}, {"TagKey", "TagValue"}, {"ParameterName", "ParameterValue"},
}

// leavesOf flattens JSON data. Both sides of the comparison pass through it, so that their
// different ways of writing a document or a map come out the same.
func leavesOf(data any, path []string) []leaf {
	var leaves []leaf
	switch data := data.(type) {
	case nil:
	case []any:
		for _, item := range data {
			leaves = append(leaves, leavesOf(item, path)...)
		}
	case map[string]any:
		data = withPairAsEntry(data)
		for _, key := range slices.Sorted(maps.Keys(data)) {
			leaves = append(leaves, leavesOf(data[key], below(path, key))...)
		}
	case string:
		if document, ok := parseDocument(data); ok {
			return leavesOf(document, path)
		}
		if len(data) > longestText && !strings.Contains(data, unknown) {
			data = fmt.Sprintf("%d bytes with the hash %.6x", len(data), sha256.Sum256([]byte(data)))
		}
		if data != "" {
			leaves = append(leaves, leaf{path: path, text: data})
		}
	default:
		leaves = append(leaves, leaf{path: path, text: fmt.Sprint(data)})
	}
	return leaves
}

func below(path []string, key string) []string {
	_, err := strconv.Atoi(key)
	if err == nil || slices.Contains(wrappers, key) {
		return path
	}
	// Dots and = would end the name in a leaf's text form.
	return append(slices.Clip(path), strings.NewReplacer(".", "_", "=", "_").Replace(key))
}

// withPairAsEntry turns {Key: k, Value: v} into {k: v}, and keeps what else it has.
func withPairAsEntry(entries map[string]any) map[string]any {
	for _, keys := range pairKeys {
		name, isText := entries[keys[0]].(string)
		if item, ok := entries[keys[1]]; ok && isText && !strings.Contains(name, unknown) && len(entries) <= 3 {
			entries = maps.Clone(entries)
			delete(entries, keys[0])
			delete(entries, keys[1])
			entries[name] = item
			return entries
		}
	}
	return entries
}

func parseDocument(text string) (document any, ok bool) {
	trimmed := strings.TrimSpace(text)
	if !strings.HasPrefix(trimmed, "{") && !strings.HasPrefix(trimmed, "[") || !json.Valid([]byte(trimmed)) {
		return nil, false
	}
	decoder := json.NewDecoder(strings.NewReader(trimmed))
	decoder.UseNumber()
	return document, decoder.Decode(&document) == nil
}

// facts are the values of the pseudo parameters in a recording.
var facts = map[string]string{value.Region: Region, value.Account: Account, value.Partition: "aws", value.DNSSuffix: "amazonaws.com"}

// plain turns a converted value into JSON data, with what the recording knows of its references.
func plain(v *value.Value, others map[string]any) any {
	v = v.Substitute(func(leaf *value.Value) *value.Value {
		if text, ok := others[addr.JoinPath(leaf.Text, leaf.Keys...)].(string); ok && leaf.Kind == value.Ref {
			return value.Str(text)
		}
		if fact := facts[leaf.Text]; fact != "" && leaf.Kind == value.Pseudo {
			return value.Str(fact)
		}
		return cmp.Or(leaf.Default(), leaf)
	})
	return dataOf(v)
}

func dataOf(v *value.Value) any {
	switch {
	case v.Kind == value.Null:
		return nil
	case v.Is(value.Packaged): // the path is replaced when the file is uploaded
		return unknown
	case v.Scalar():
		return v.Text
	case v.Kind == value.List:
		items := make([]any, len(v.Items))
		for i, item := range v.Items {
			items[i] = dataOf(item)
		}
		return items
	case v.Kind == value.Map:
		entries := map[string]any{}
		for key, item := range v.All() {
			entries[key] = dataOf(item)
		}
		return entries
	case v.Kind == value.Concat:
		var text strings.Builder
		for _, part := range v.Items {
			fmt.Fprint(&text, dataOf(part))
		}
		return text.String()
	case v.IsCall(value.OpJSON):
		return dataOf(v.Items[0])
	}
	return unknown
}

// sameText reports whether a template's text is, or may turn out to be, another.
func sameText(ours, theirs string) bool {
	if strings.Contains(ours, unknown) {
		pattern := strings.ReplaceAll(regexp.QuoteMeta(ours), unknown, ".*")
		return regexp.MustCompile("(?s)^" + pattern + "$").MatchString(theirs)
	}
	a, errA := strconv.ParseFloat(ours, 64)
	b, errB := strconv.ParseFloat(theirs, 64)
	if errA == nil && errB == nil {
		return a == b
	}
	return ours == theirs || isFlag(ours) && strings.EqualFold(ours, theirs)
}

func isFlag(text string) bool {
	return strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
}

// distinctive reports whether two places are unlikely to hold a text by chance.
func distinctive(text string) bool {
	known := strings.ReplaceAll(text, unknown, "")
	return len(known) > 1 && !isFlag(known) && known != "-1"
}
