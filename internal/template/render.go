package template

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Format is a file format for templates, and also its file name extension.
type Format string

// The formats that every service reads.
const (
	YAML Format = "yaml"
	JSON Format = "json"
)

// Render writes a wholly known document, with a newline at the end. Keys are
// sorted, except where templates have a conventional order. The YAML reads the
// same under versions 1.1 and 1.2. Any format but JSON gives YAML.
func Render(doc *value.Value, format Format) []byte {
	e := emitter{out: make([]byte, 0, min(doc.Size(), 1<<26))}
	if format == JSON {
		e.json(doc, 0, atTop)
		return append(e.out, '\n')
	}
	e.yaml(doc, 0, atTop)
	return e.out
}

var jsonNumber = regexp.MustCompile(`^-?(0|[1-9][0-9]*)(\.[0-9]+)?$`)

// place is where in a template a map stands, as far as that decides its order.
type place uint8

const (
	elsewhere place = iota
	atTop
	inSection // the parameters, resources or outputs
	inEntry   // one of them
)

var conventions = [...]map[string]int{
	atTop: ranks("AWSTemplateFormatVersion", "ROSTemplateFormatVersion", "heat_template_version", "Transform",
		"Description", "Metadata", "parameter_groups", "Parameters", "Rules", "Mappings", "Locals", "Conditions", "Resources", "Outputs"),
	inEntry: ranks("Type", "Description", "Condition", "Count", "external_id", "DependsOn", "depends_on",
		"DeletionPolicy", "deletion_policy", "UpdateReplacePolicy", "Properties", "Default", "Value"),
}

// ranks numbers keys from below zero, so that all others come after them. Heat
// spells in lower case the keys that it shares.
func ranks(keys ...string) map[string]int {
	rank := map[string]int{}
	for i, key := range keys {
		rank[key], rank[strings.ToLower(key)] = i-len(keys), i-len(keys)
	}
	return rank
}

func (p place) below(key string) place {
	switch {
	case p == inSection:
		return inEntry
	case p == atTop && slices.Contains([]string{"parameters", "resources", "outputs"}, strings.ToLower(key)):
		return inSection
	}
	return elsewhere
}

// ordered returns the keys and items of a Map in the order of writing.
func (p place) ordered(v *value.Value) ([]string, []*value.Value) {
	rank := conventions[p]
	if rank == nil {
		return v.Keys, v.Items
	}
	keys := slices.Clone(v.Keys)
	slices.SortStableFunc(keys, func(a, b string) int { return rank[a] - rank[b] })
	items := make([]*value.Value, len(keys))
	for i, key := range keys {
		items[i] = v.Get(key)
	}
	return keys, items
}

type emitter struct{ out []byte }

func (e *emitter) write(s string) { e.out = append(e.out, s...) }

func (e *emitter) indent(depth int) {
	for range depth {
		e.out = append(e.out, ' ', ' ')
	}
}

// nests reports whether v is a collection that holds something.
func nests(v *value.Value) bool {
	return (v.Kind == value.List || v.Kind == value.Map) && len(v.Items) > 0
}

// atom writes a value that does not nest, in a form that is both JSON and YAML.
func (e *emitter) atom(v *value.Value) {
	switch v.Kind {
	case value.Null:
		e.write("null")
	case value.Bool, value.Number:
		e.write(v.Text)
	case value.String:
		e.quote(v.Text)
	case value.List:
		e.write("[]")
	case value.Map:
		e.write("{}")
	default:
		panic(unwritable(v))
	}
}

// printable reports whether a character means itself inside a line of YAML 1.1 or 1.2.
func printable(r rune) bool {
	if r < 0xa0 {
		return ' ' <= r && r <= '~'
	}
	return r != 0x2028 && r != 0x2029 && r != 0xfeff && r != 0xfffe && r != 0xffff
}

// quote uses only the escapes that JSON and YAML share. Bytes that are not UTF-8 become U+FFFD.
func (e *emitter) quote(s string) {
	e.write(`"`)
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			e.out = append(e.out, '\\', byte(r))
		case r == '\n':
			e.write(`\n`)
		case r == '\r':
			e.write(`\r`)
		case r == '\t':
			e.write(`\t`)
		case printable(r):
			e.out = utf8.AppendRune(e.out, r)
		default:
			e.out = fmt.Appendf(e.out, `\u%04x`, r)
		}
	}
	e.write(`"`)
}

func (e *emitter) json(v *value.Value, depth int, at place) {
	if !nests(v) {
		e.atom(v)
		return
	}
	before, after := "[\n", "]"
	var keys []string
	items := v.Items
	if v.Kind == value.Map {
		before, after = "{\n", "}"
		keys, items = at.ordered(v)
	}
	for i, item := range items {
		e.write(before)
		before = ",\n"
		e.indent(depth + 1)
		below := elsewhere
		if keys != nil {
			e.quote(keys[i])
			e.write(": ")
			below = at.below(keys[i])
		}
		e.json(item, depth+1, below)
	}
	e.write("\n")
	e.indent(depth)
	e.write(after)
}
