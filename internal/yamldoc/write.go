package yamldoc

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/stackferry/stackferry/internal/model/value"
)

// KeyOrder says in which order the keys of a mapping are written. A nil KeyOrder sorts
// them, at any depth. Mappings inside a list are always sorted.
type KeyOrder struct {
	// Rank puts a key before those of a higher rank. One that is not listed has rank 0,
	// and keys of one rank are sorted.
	Rank map[string]int
	// Below, if set, returns the order of the mapping under a key.
	Below func(key string) *KeyOrder
}

// arrange returns the keys and items of a Map in the order of writing.
func (o *KeyOrder) arrange(v *value.Value) ([]string, []*value.Value) {
	if o == nil || o.Rank == nil {
		return v.Keys, v.Items
	}
	keys := slices.Clone(v.Keys)
	slices.SortStableFunc(keys, func(a, b string) int { return o.Rank[a] - o.Rank[b] })
	items := make([]*value.Value, len(keys))
	for i, key := range keys {
		items[i] = v.Get(key)
	}
	return keys, items
}

func (o *KeyOrder) below(key string) *KeyOrder {
	if o == nil || o.Below == nil {
		return nil
	}
	return o.Below(key)
}

// emitter writes values as YAML or JSON.
//
// It is our own because of what BenchmarkWrite measures. For a template of 5,000 resources
// (1.2 MB of YAML) it takes 8 ms and allocates 2 MB, where go.yaml.in/yaml/v3 takes 260 ms
// and 238 MB. As JSON it takes 10 ms and 4 MB, where encoding/json takes 36 ms and 17 MB.
//
// The library would also change the bytes of templates that users keep and compare. Given
// nodes, which an order of keys needs, it leaves 10.0.0.0/24 without quotes, and also off
// and 22:22, which a reader of YAML 1.1 takes for a boolean and a number.
type emitter struct{ out []byte }

// maxPresize bounds the buffer that is made before anything is written.
const maxPresize = 64 << 20

func newEmitter(doc *value.Value) emitter {
	return emitter{out: make([]byte, 0, min(doc.Size(), maxPresize))}
}

func (e *emitter) write(s string) { e.out = append(e.out, s...) }

func (e *emitter) indent(depth int) {
	for range depth {
		e.out = append(e.out, ' ', ' ')
	}
}

func (e *emitter) newLine(depth int) {
	e.write("\n")
	e.indent(depth)
}

// holdsItems reports whether v is a collection that is not empty, and so takes lines of its own.
func holdsItems(v *value.Value) bool {
	return (v.Kind == value.List || v.Kind == value.Map) && len(v.Items) > 0
}

// atom writes a value that holds no items, in a form that is both JSON and YAML.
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
		panic("yamldoc: the value " + v.String() + " is not known, so it cannot be written")
	}
}

// printable reports whether a character means itself inside a line of YAML 1.1 or 1.2.
func printable(r rune) bool {
	const afterControls = 0xa0
	if r < afterControls {
		return ' ' <= r && r <= '~'
	}
	switch r {
	case '\u2028', '\u2029': // line breaks in YAML 1.1
		return false
	case '\ufeff', '\ufffe', '\uffff': // the byte order mark, and two that are no characters
		return false
	}
	return true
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
