package rule

import (
	"fmt"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/yamldoc"
)

// maxNodes bounds what aliases can make of a rule file.
const maxNodes = 200_000

// reader walks the YAML of one rule file. It keeps the first fault, and after one
// it finds every map empty. So its callers need not check for faults as they go.
type reader struct {
	file string
	err  error
	// nodes counts the nodes that were visited, each as often as aliases lead to it.
	nodes int
}

// field reads the value of one key.
type field func(yamldoc.Node)

// fields holds how to read each key that a map may have.
type fields map[string]field

// skip is the field of a key that is accepted and not read.
func skip(yamldoc.Node) {}

func (r *reader) fail(line int, format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("%s:%d: %s", r.file, line, fmt.Sprintf(format, args...))
	}
}

func (r *reader) count(line int) {
	r.nodes++
	if r.nodes > maxNodes {
		r.fail(line, "aliases expand to over %d values; write the rule out, or split it", maxNodes)
	}
}

// visit counts a node and returns it. After a fault it gives null, which ends all reading.
func (r *reader) visit(n yamldoc.Node) yamldoc.Node {
	r.count(n.UseLine())
	if r.err != nil {
		return yamldoc.Node{}
	}
	return n
}

// entries calls each for the entries of a map, in order. Null is an empty map.
func (r *reader) entries(n yamldoc.Node, each func(key string, item yamldoc.Node)) {
	r.count(n.Line())
	r.walk(n, each)
}

// walk puts the entries that a << brings where it stands, so a later key wins over them.
func (r *reader) walk(n yamldoc.Node, each func(key string, item yamldoc.Node)) {
	if n.Kind() != yamldoc.Mapping && !n.IsNull() {
		r.fail(n.Line(), "a map is needed here")
		return
	}
	seen := map[string]bool{}
	for pair := range n.Pairs() {
		if seen[pair.Key] {
			r.fail(pair.Line, "%q is given twice; remove one", pair.Key)
		}
		seen[pair.Key] = true
		item := r.visit(pair.Value)
		if r.err != nil {
			return
		}
		if pair.IsMerge {
			r.walk(item, each)
		} else {
			each(pair.Key, item)
		}
	}
}

// fields reads a map that may have only the known keys.
func (r *reader) fields(n yamldoc.Node, known fields) {
	r.entries(n, func(key string, item yamldoc.Node) {
		if read := known[key]; read != nil {
			read(item)
			return
		}
		suggestion := diag.DidYouMean(key, slices.Collect(maps.Keys(known)))
		r.fail(n.KeyLine(item), "%q is not a key here%s; see docs/rules.md", key, suggestion)
	})
}

// overlay reads a map's entries over a copy of those that are there already, as a
// case shares its maps with the rule that it is laid over.
func overlay[T any](r *reader, into *map[string]T, read func(key string, n yamldoc.Node) T) field {
	return func(n yamldoc.Node) {
		entries := map[string]T{}
		maps.Copy(entries, *into)
		r.entries(n, func(key string, item yamldoc.Node) { entries[key] = read(key, item) })
		*into = entries
	}
}

// items returns the elements of a list, or a lone value as the only one.
func (r *reader) items(n yamldoc.Node) []yamldoc.Node {
	if n.Kind() != yamldoc.List {
		return []yamldoc.Node{n}
	}
	items := make([]yamldoc.Node, n.Len())
	for i, item := range n.Items() {
		items[i] = r.visit(item)
	}
	return items
}

func (r *reader) textOf(n yamldoc.Node) string {
	if n.Text() == "" {
		r.fail(n.Line(), "text is needed here; quote it if it starts with [ or {")
	}
	return n.Text()
}

// textsOf reads a list of texts, or a lone one. The result is never nil.
func (r *reader) textsOf(n yamldoc.Node) []string {
	items := r.items(n)
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = r.textOf(item)
	}
	return texts
}

func (r *reader) flagOf(n yamldoc.Node) bool {
	truth, ok := n.Bool()
	if !ok {
		r.fail(n.Line(), "true or false is needed here")
	}
	return truth
}

func (r *reader) text(into *string) field {
	return func(n yamldoc.Node) { *into = r.textOf(n) }
}

func (r *reader) texts(into *[]string) field {
	return func(n yamldoc.Node) { *into = r.textsOf(n) }
}

// flag reads true or false. Null leaves the flag as Like or << set it.
func (r *reader) flag(into *bool) field {
	return func(n yamldoc.Node) {
		truth := r.flagOf(n)
		if !n.IsNull() {
			*into = truth
		}
	}
}
