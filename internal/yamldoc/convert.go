package yamldoc

import (
	"go.yaml.in/yaml/v3"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Converter turns nodes into values. Only Scalar must be set.
type Converter struct {
	// Scalar gives the meaning of a scalar. Formats disagree on such as 007 and yes.
	Scalar func(Node) (*value.Value, error)
	// Check may refuse a node of any kind, before it is read.
	Check func(Node) error
	// Wrap may replace the value of a node of any kind, after it is read.
	Wrap func(Node, *value.Value) *value.Value

	// Merge says how a mapping's entries are found, unless TypedKeys is set.
	Merge Merge
	// TypedKeys converts keys as it does values, so 0x10 and 16 may be the same key.
	// A << then gives the keys that are still missing, from what its value converts to.
	TypedKeys bool
	// Inherit is told of each key that a << offers under TypedKeys, to count the work.
	Inherit func(key string)

	// ShareAliases converts an anchored node once, and gives every alias that same
	// value. The time taken then does not grow with what the aliases expand to.
	ShareAliases bool
	// MaxDepth is how far nodes may nest; the node given is at depth 1. Zero sets no limit.
	MaxDepth int
	// Report, if set, is given each fault, and the conversion goes on without the
	// faulty part. Otherwise the first fault ends it.
	Report func(error)
}

// Convert returns the value of a node. An error is an *Error, or one that Scalar or Check gave.
func (c Converter) Convert(n Node) (*value.Value, error) {
	run := conversion{Converter: c}
	if c.ShareAliases {
		run.anchors = map[*yaml.Node]*value.Value{}
	}
	return run.convert(n, 1)
}

// conversion is the state of one call of Convert.
type conversion struct {
	Converter
	// anchors holds the values of anchored nodes, and nil for one that is still being read.
	anchors map[*yaml.Node]*value.Value
}

// fail returns err if it is to end the conversion.
func (c *conversion) fail(err error) error {
	if c.Report == nil {
		return err
	}
	c.Report(err)
	return nil
}

func (c *conversion) convert(n Node, depth int) (*value.Value, error) {
	if over(depth, c.MaxDepth) {
		return value.Nil, c.fail(&Error{Fault: TooDeep, Line: n.Line()})
	}
	target := n.target()
	if !c.ShareAliases || target.Anchor == "" {
		return c.read(n, depth)
	}
	if shared, started := c.anchors[target]; started {
		if shared == nil {
			return value.Nil, c.fail(&Error{Fault: AliasLoop, Line: n.UseLine(), Name: target.Anchor})
		}
		return shared, nil
	}
	c.anchors[target] = nil
	result, err := c.read(n, depth)
	c.anchors[target] = result
	return result, err
}

func (c *conversion) read(n Node, depth int) (*value.Value, error) {
	if c.Check != nil {
		if err := c.Check(n); err != nil {
			return value.Nil, c.fail(err)
		}
	}
	result, err := c.content(n, depth)
	if err != nil {
		return value.Nil, c.fail(err)
	}
	if c.Wrap != nil {
		result = c.Wrap(n, result)
	}
	return result, nil
}

func (c *conversion) content(n Node, depth int) (*value.Value, error) {
	switch kind := n.Kind(); {
	case kind == Scalar:
		return c.Scalar(n)
	case kind == List:
		return c.list(n, depth)
	case c.TypedKeys:
		return c.typedMapping(n, depth)
	}
	return c.mapping(n, depth)
}

func (c *conversion) list(n Node, depth int) (*value.Value, error) {
	items := make([]*value.Value, n.Len())
	for i, child := range n.target().Content {
		item, err := c.convert(Node{child}, depth+1)
		if err != nil {
			return nil, err
		}
		items[i] = item
	}
	return value.NewList(items...), nil
}

func (c *conversion) mapping(n Node, depth int) (*value.Value, error) {
	entries := map[string]*value.Value{}
	for entry, fault := range n.Entries(c.Merge) {
		if fault != nil {
			if err := c.fail(fault); err != nil {
				return nil, err
			}
			continue
		}
		item, err := c.convert(entry.Value, depth+1)
		if err != nil {
			return nil, err
		}
		entries[entry.Key] = item
	}
	return value.NewMap(entries), nil
}

func (c *conversion) typedMapping(n Node, depth int) (*value.Value, error) {
	entries := map[string]*value.Value{}
	lines := map[string]int{}
	content := n.target().Content
	for i := 0; i < len(content); i += 2 {
		written := content[i]
		key, err := c.convert(Node{written}, depth+1)
		if err != nil {
			return nil, err
		}
		item, err := c.convert(Node{content[i+1]}, depth+1)
		if err != nil {
			return nil, err
		}
		if isPlainMergeKey(written) {
			if !c.inherit(entries, item) {
				return nil, &Error{Fault: BadMerge, Line: written.Line}
			}
			continue
		}
		name, ok := keyName(key)
		if !ok {
			return nil, &Error{Fault: KeyNotText, Line: written.Line}
		}
		if first, repeated := lines[name]; repeated {
			return nil, &Error{Fault: RepeatedKey, Line: written.Line, Name: name, FirstLine: first}
		}
		entries[name] = item
		lines[name] = written.Line
	}
	return value.NewMap(entries), nil
}

func isPlainMergeKey(key *yaml.Node) bool {
	return key.Kind == yaml.ScalarNode && key.Style == 0 && key.Value == "<<"
}

func keyName(key *value.Value) (name string, ok bool) {
	if key.Kind == value.Null {
		return "null", true
	}
	return key.Text, key.Scalar()
}

// inherit adds the entries that a << brings and that are not there yet. It
// reports false unless they come from a map or a list of maps.
func (c *conversion) inherit(entries map[string]*value.Value, from *value.Value) bool {
	sources := []*value.Value{from}
	if from.Kind == value.List {
		sources = from.Items
	}
	for _, source := range sources {
		if source.Kind != value.Map {
			return false
		}
		for key, item := range source.All() {
			if c.Inherit != nil {
				c.Inherit(key)
			}
			if entries[key] == nil {
				entries[key] = item
			}
		}
	}
	return true
}
