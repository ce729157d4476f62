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
	// MergeDefaults is the merge that YAML defines: << names a mapping or a list of
	// them, which give the keys that are still missing. The library does it, and keeps
	// neither the order nor the keys' lines. So entries come sorted by key, each with
	// the line of its value. Null keys are left out, and any fault is NotMapping.
	MergeDefaults
)

// Entries yields the entries of a mapping in order. Null counts as an empty
// mapping. A fault is yielded in place of its entry, and the caller may go on.
func (n Node) Entries(merge Merge) iter.Seq2[Entry, *Error] {
	return func(yield func(Entry, *Error) bool) {
		switch {
		case n.IsNull():
		case n.Kind() != Mapping:
			yield(Entry{}, &Error{Fault: NotMapping, Line: n.Line()})
		case merge == MergeDefaults:
			n.entriesWithDefaults(yield)
		default:
			n.entriesAsWritten(yield)
		}
	}
}

func (n Node) entriesAsWritten(yield func(Entry, *Error) bool) {
	lines := map[string]int{}
	content := n.target().Content
	for i := 0; i < len(content); i += 2 {
		key := follow(content[i])
		entry := Entry{Key: key.Value, Line: key.Line, Value: Node{content[i+1]}}
		fault := checkKey(key, lines)
		if fault != nil {
			entry = Entry{}
		}
		lines[key.Value] = key.Line
		if !yield(entry, fault) {
			return
		}
	}
}

// checkKey is given the lines of the keys that came before.
func checkKey(key *yaml.Node, lines map[string]int) *Error {
	if key.Tag == mergeTag {
		return &Error{Fault: MergeRefused, Line: key.Line}
	}
	if !(Node{key}).IsText() {
		return &Error{Fault: KeyNotText, Line: key.Line}
	}
	if first, repeated := lines[key.Value]; repeated {
		return &Error{Fault: RepeatedKey, Line: key.Line, Name: key.Value, FirstLine: first}
	}
	return nil
}

func (n Node) entriesWithDefaults(yield func(Entry, *Error) bool) {
	var values map[string]yaml.Node
	if n.target().Decode(&values) != nil { // its message may quote a value
		yield(Entry{}, &Error{Fault: NotMapping, Line: n.Line()})
		return
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		node := values[key]
		if !yield(Entry{Key: key, Line: node.Line, Value: Node{&node}}, nil) {
			return
		}
	}
}
