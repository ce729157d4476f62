package yamldoc

import "go.yaml.in/yaml/v3"

// Bounds limit a document as it would be with every alias written out, so that
// a reader may follow aliases without care. Zero sets no limit. Whoever sets a
// size should set Depth too, as that is what stops an alias inside its own anchor early.
type Bounds struct {
	// Depth is how far nodes may nest; the top node is at depth 1. Past it the fault is TooDeep.
	Depth int
	// Values is the number of nodes, apart from scalar keys. Past it the fault is TooLarge.
	Values int
	// Bytes is the length of all text, plus one for each node. Past it the fault is TooLarge.
	Bytes int
}

func (b Bounds) check(top *yaml.Node) error {
	if b == (Bounds{}) {
		return nil
	}
	m := meter{bounds: b}
	return m.measure(top, 1, false)
}

// meter adds up the size of a document.
type meter struct {
	bounds Bounds
	values int
	bytes  int
}

func (m *meter) measure(node *yaml.Node, depth int, isKey bool) error {
	node = follow(node)
	if over(depth, m.bounds.Depth) {
		return &Error{Fault: TooDeep, Line: node.Line}
	}
	m.bytes += len(node.Value) + 1
	if !isKey || node.Kind != yaml.ScalarNode {
		m.values++
	}
	if over(m.values, m.bounds.Values) || over(m.bytes, m.bounds.Bytes) {
		return &Error{Fault: TooLarge, Line: node.Line}
	}
	for i, child := range node.Content {
		childIsKey := node.Kind == yaml.MappingNode && i%2 == 0
		if err := m.measure(child, depth+1, childIsKey); err != nil {
			return err
		}
	}
	return nil
}

func over(amount, limit int) bool { return limit > 0 && amount > limit }
