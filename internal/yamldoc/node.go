package yamldoc

import (
	"iter"

	"go.yaml.in/yaml/v3"
)

// Kind is the shape of a node.
type Kind int

// The kinds. An alias has the kind of what it names.
const (
	Scalar Kind = iota
	List
	Mapping
)

// The standard tags, as Node.Tag spells them.
const (
	NullTag      = "!!null"
	BoolTag      = "!!bool"
	IntTag       = "!!int"
	FloatTag     = "!!float"
	StringTag    = "!!str"
	TimestampTag = "!!timestamp"
	BinaryTag    = "!!binary"
	ListTag      = "!!seq"
	MappingTag   = "!!map"

	mergeTag = "!!merge"
)

// Node is a part of a document. Where an alias was written, it is what the alias
// names. The zero Node is a null on no line.
type Node struct{ written *yaml.Node }

var null = &yaml.Node{Kind: yaml.ScalarNode, Tag: NullTag}

func follow(node *yaml.Node) *yaml.Node {
	switch {
	case node == nil:
		return null
	case node.Kind == yaml.AliasNode:
		return node.Alias
	}
	return node
}

func (n Node) target() *yaml.Node { return follow(n.written) }

// IsZero reports whether n is the zero Node, and so no part of any document.
func (n Node) IsZero() bool { return n.written == nil }

// Line is where the node's content starts. For an alias, that is at its anchor.
func (n Node) Line() int { return n.target().Line }

// UseLine is where the node stands. For an alias, that is at the alias itself.
func (n Node) UseLine() int {
	if n.IsZero() {
		return 0
	}
	return n.written.Line
}

// Kind returns the node's shape.
func (n Node) Kind() Kind {
	switch n.target().Kind {
	case yaml.MappingNode:
		return Mapping
	case yaml.SequenceNode:
		return List
	}
	return Scalar
}

// Tag is the tag that was written, or else the one that the content implies.
func (n Node) Tag() string { return n.target().ShortTag() }

// WrittenTag is the tag that was written, such as !Ref, or empty.
func (n Node) WrittenTag() string {
	if node := n.target(); node.Style&yaml.TaggedStyle != 0 {
		return node.Tag
	}
	return ""
}

// IsPlain reports whether the node is a scalar with no tag, no quotes and no | or >.
func (n Node) IsPlain() bool { return n.Kind() == Scalar && n.target().Style == 0 }

// IsNull reports whether the node is null, as ~ and a key with no value are.
func (n Node) IsNull() bool { return n.Tag() == NullTag }

// IsText reports whether the node is a scalar that is neither null nor empty.
func (n Node) IsText() bool { return n.Text() != "" && !n.IsNull() }

// Text is a scalar as it was written, so 1.10 is "1.10" and ~ is "~". It is empty for other kinds.
func (n Node) Text() string { return n.target().Value }

// DecodedText is Text, but null is empty and !!binary is decoded. It reports false
// for a list, a mapping, or a scalar that does not fit its tag.
func (n Node) DecodedText() (text string, ok bool) {
	err := n.target().Decode(&text)
	return text, err == nil
}

// Bool reads true or false, and also YAML 1.1's yes, no, on and off. Null is false.
// To take only true and false, check for BoolTag as well.
func (n Node) Bool() (truth, ok bool) {
	err := n.target().Decode(&truth)
	return truth, err == nil
}

// Len is the number of a list's items, or of the keys that are written in a mapping.
func (n Node) Len() int {
	if n.Kind() == Mapping {
		return len(n.target().Content) / 2
	}
	return len(n.target().Content)
}

// Items yields the items of a list with their indexes. Any other node counts as a list of itself.
func (n Node) Items() iter.Seq2[int, Node] {
	return func(yield func(int, Node) bool) {
		if n.Kind() != List {
			yield(0, n)
			return
		}
		for i, item := range n.target().Content {
			if !yield(i, Node{item}) {
				return
			}
		}
	}
}
