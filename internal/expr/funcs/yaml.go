package funcs

import (
	"fmt"
	"math"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"go.yaml.in/yaml/v3"
)

// yamlIndicators holds the text of which every collection, and every element after its first, needs one.
var yamlIndicators = []string{"[", "{", "- ", "-\n", "-\r", "-\t", "?", ":", ","}

const (
	// indicatorsPerElement is how many a document may have for each element that the bounds allow.
	indicatorsPerElement = 4
	// maxUnmeasuredIndicators bounds the depth of a document that could not be measured.
	maxUnmeasuredIndicators = 10 * maxDepth
	// rareLineBreaks may follow a dash too, where yamlIndicators does not find it.
	rareLineBreaks = "\u0085\u2028\u2029"
)

// checkYAML reads the document first with a parser that limits its own depth and
// leaves aliases unexpanded; the one that makes the value does neither.
func (b Bounds) checkYAML(args []cty.Value) error {
	src := args[0].AsString()
	indicators := 0
	for _, indicator := range yamlIndicators {
		indicators += strings.Count(src, indicator)
	}
	if indicators > indicatorsPerElement*b.Elements {
		return b.errElements()
	}
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(src), &root); err != nil {
		// The two parsers may disagree, so the second decides if it safely can.
		if b.safeUnmeasured(src, indicators) {
			return nil
		}
		return fmt.Errorf("%w, or the document is malformed: %w", ErrTooLarge, err)
	}
	_, err := b.measureYAML(yamlAnchors{}, &root, 0)
	return err
}

// safeUnmeasured reports whether a document is within the bounds however it is read.
func (b Bounds) safeUnmeasured(src string, indicators int) bool {
	written := size{elements: float64(indicators), bytes: float64(len(src))}
	aliases := strings.Count(src, "*")
	worst := written.times(math.Exp2(float64(aliases))) // an alias at most doubles a document
	return b.check(worst) == nil && indicators < maxUnmeasuredIndicators && !strings.ContainsAny(src, rareLineBreaks)
}

// yamlExtent is what a node comes to once its aliases are expanded.
type yamlExtent struct {
	size
	// height counts the levels below the node.
	height int
}

// yamlAnchors holds the largest extent that each name has had, since the two
// parsers differ on which nodes can redefine an anchor.
type yamlAnchors map[string]yamlExtent

func (anchors yamlAnchors) define(name string, extent yamlExtent) {
	largest := anchors[name]
	largest.elements = max(largest.elements, extent.elements)
	largest.bytes = max(largest.bytes, extent.bytes)
	largest.height = max(largest.height, extent.height)
	anchors[name] = largest
}

func (b Bounds) measureYAML(anchors yamlAnchors, node *yaml.Node, depth int) (yamlExtent, error) {
	extent := yamlExtent{size: size{bytes: float64(len(node.Value))}}
	if node.Kind == yaml.AliasNode {
		extent = anchors[node.Value]
	}
	if depth+extent.height > maxDepth {
		return extent, errDepth
	}
	for i, child := range node.Content {
		inner, err := b.measureYAML(anchors, child, depth+1)
		if err != nil {
			return extent, err
		}
		isEntry := node.Kind == yaml.MappingNode && i%2 == 1 // keys and values take turns
		if isEntry && mergesSequence(node.Content[i-1], child) {
			return extent, fmt.Errorf("line %d: Terraform merges one mapping with <<, not a sequence; repeat the key", child.Line)
		}
		if isEntry || node.Kind == yaml.SequenceNode {
			extent.elements++
		}
		extent.size = extent.plus(inner.size)
		extent.height = max(extent.height, inner.height+1)
	}
	if node.Anchor != "" {
		anchors.define(node.Anchor, extent)
	}
	return extent, b.check(extent.size)
}

// mergesSequence reports whether an entry is <<: [*a, *b].
func mergesSequence(key, value *yaml.Node) bool {
	if value.Kind == yaml.AliasNode {
		value = value.Alias
	}
	return key.Tag == "!!merge" && value.Kind == yaml.SequenceNode
}
