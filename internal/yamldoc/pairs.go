package yamldoc

import (
	"iter"
	"slices"
)

// Pair is a key and its value, as they are written in a mapping.
type Pair struct {
	Entry
	// IsMerge is set for a << key.
	IsMerge bool
}

// Pairs yields what is written in a mapping, in order. It checks nothing and follows
// no <<, so it suits a reader that counts its own work: a << may name the very
// mapping that holds it. A key that is an alias gives its own name, and one that
// is a list or a mapping gives "".
func (n Node) Pairs() iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		content := n.target().Content
		for i := 0; i+1 < len(content); i += 2 {
			key := content[i]
			entry := Entry{Key: key.Value, Line: key.Line, Value: Node{content[i+1]}}
			if !yield(Pair{Entry: entry, IsMerge: key.Tag == mergeTag}) {
				return
			}
		}
	}
}

// KeyLine returns the line of the key under which a value is written in this mapping.
// A value that an alias or a << brought from elsewhere gives its own line.
func (n Node) KeyLine(value Node) int {
	content := n.target().Content
	if i := slices.Index(content, value.target()); i > 0 {
		return content[i-1].Line
	}
	return value.Line()
}
