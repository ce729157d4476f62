package secret

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// nextObject stands between two objects in JSON, or two items in YAML.
var nextObject = regexp.MustCompile(`[{}]|\n\s*- `)

// paired gives the value of each pair such as {"name": "DB_PASSWORD", "value": "x"} its name for a key.
func paired(text string, spans []span) []span {
	var result []span
	fields := map[string]span{}
	flush := func() {
		held, ok := fields["value"]
		name := cmp.Or(fields["name"], fields["key"]).in(text)
		if ok && name != "" && !isStoreType(fields["type"].in(text)) {
			held.key = name
			result = append(result, held)
		}
		clear(fields)
	}
	done := 0
	for _, s := range spans {
		field := pairField(s.key)
		if field == "" || strengthOf(s.key) != unrelated {
			result = append(result, s)
			continue
		}
		if s.start < done { // it is inside the last field's value
			continue
		}
		if _, repeats := fields[field]; repeats || nextObject.MatchString(text[done:s.start]) {
			flush()
		}
		fields[field] = s
		done = s.end
	}
	flush()
	return result
}

// pairField returns name, key, value or type for a field of a pair, such as ParameterValue, and else "".
func pairField(key string) string {
	lower := strings.ToLower(key)
	for _, field := range []string{"name", "key", "value", "type"} {
		prefix, ok := strings.CutSuffix(lower, field)
		if ok && slices.Contains(pairPrefixes, strings.TrimSuffix(prefix, "_")) {
			return field
		}
	}
	return ""
}

var pairPrefixes = []string{"", "parameter", "param", "option", "header", "env", "variable", "property", "attribute"}

func isPairField(key string) bool { return pairField(key) != "" }

// wrapperField is the one field of an object that only wraps a value, as in "password": {"S": "x"}.
const wrapperField = `(S|[Vv]alue)`

var (
	wrapperKey = regexp.MustCompile(`^` + wrapperField + `$`)
	// wrapperStart matches such an object in JSON, up to the quote of its text.
	wrapperStart = regexp.MustCompile(`^(\{\s*\\*"` + wrapperField + `\\*"\s*:\s*)\\*"`)
)

const storeName = `(?i:parameter[_-]?store|secrets?[_-]?manager)`

var (
	storeType = regexp.MustCompile(`^` + storeName + `$`)
	// storeObject and storeHeading match a section of names in a store, in JSON and in YAML.
	storeObject  = regexp.MustCompile(storeName + `\\*":\s*\{[^{}]*\}`)
	storeHeading = regexp.MustCompile(`^"?` + storeName + `"?:\s*$`)
)

// isStoreType reports whether a pair's type, or a section's key, says that its values are names in a store.
func isStoreType(text string) bool { return storeType.MatchString(text) }

// withoutStores returns text of the same length, with blanks for each section of names in a store.
func withoutStores(text string) string {
	blank := func(section string) string { return strings.Repeat(" ", len(section)) }
	var kept strings.Builder
	// heading is the indent of the heading whose section the line may be in.
	heading := -1
	for line := range strings.Lines(storeObject.ReplaceAllStringFunc(text, blank)) {
		content := strings.TrimLeft(line, " \t")
		indent := len(line) - len(content)
		if heading >= 0 && indent > heading {
			kept.WriteString(blank(line[1:]) + "\n")
			continue
		}
		heading = -1
		if storeHeading.MatchString(content) {
			heading = indent
		}
		kept.WriteString(line)
	}
	return kept.String()
}
