package yamldoc

import (
	"iter"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"
)

// Entry is a key of a mapping, with its value.
type Entry struct {
	Key string
	// Line is the key's.
	Line  int
	Value Node
}

// Merge says what a << key means, and with that which keys are accepted.
type Merge int

const (
	// NoMerge refuses <<, and any key that is null, empty or not a scalar.
	NoMerge Merge = iota
	// MergeInPlace puts the entries of one mapping where the << stands. A key may
	// then come twice, and the reader should let the later one win. Keys are taken as
	// they are written, so an alias gives its own name, and a list or mapping gives "".
	MergeInPlace
	// MergeDefaults is the merge that YAML defines: << names a mapping or a list of
	// them, which give the keys that are still missing. The library does it, and keeps
	// neither the order nor the keys' lines. So entries come sorted by key, each with
	// the line of its value. Null keys are left out, and any fault is NotMapping.
	MergeDefaults
)

// Entries yields the entries of a mapping in order. Null counts as an empty
// mapping. A fault is yielded in place of its entry, and the caller may go on.
func (n Node) Entries(merge Merge) iter.Seq2[Entry, *Error] {
	return func(yield func(Entry, *Error) bool) { n.entries(merge, yield) }
}

// entries reports false once yield has asked to stop.
func (n Node) entries(merge Merge, yield func(Entry, *Error) bool) bool {
	if n.Kind() != Mapping {
		return n.IsNull() || yield(Entry{}, &Error{Fault: NotMapping, Line: n.Line()})
	}
	if merge == MergeDefaults {
		return n.entriesWithDefaults(yield)
	}
	lines := map[string]int{}
	content := n.target().Content
	for i := 0; i < len(content); i += 2 {
		key := content[i]
		if merge == NoMerge {
			key = follow(key)
		}
		entry := Entry{Key: key.Value, Line: key.Line, Value: Node{content[i+1]}}
		fault := checkKey(key, merge, lines)
		lines[key.Value] = key.Line
		var more bool
		switch {
		case fault != nil:
			more = yield(Entry{}, fault)
		case key.Tag == mergeTag:
			more = entry.Value.entries(merge, yield)
		default:
			more = yield(entry, nil)
		}
		if !more {
			return false
		}
	}
	return true
}

// checkKey is given the lines of the keys that came before.
func checkKey(key *yaml.Node, merge Merge, lines map[string]int) *Error {
	if merge == NoMerge && key.Tag == mergeTag {
		return &Error{Fault: MergeRefused, Line: key.Line}
	}
	if merge == NoMerge && !(Node{key}).IsText() {
		return &Error{Fault: KeyNotText, Line: key.Line}
	}
	if first, repeated := lines[key.Value]; repeated {
		return &Error{Fault: RepeatedKey, Line: key.Line, Name: key.Value, FirstLine: first}
	}
	return nil
}

func (n Node) entriesWithDefaults(yield func(Entry, *Error) bool) bool {
	var values map[string]yaml.Node
	if n.target().Decode(&values) != nil { // its message may quote a value
		return yield(Entry{}, &Error{Fault: NotMapping, Line: n.Line()})
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		node := values[key]
		if !yield(Entry{Key: key, Line: node.Line, Value: Node{&node}}, nil) {
			return false
		}
	}
	return true
}
