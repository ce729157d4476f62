package funcs

import (
	"fmt"
	"math"
	"strings"

	ctyyaml "github.com/zclconf/go-cty-yaml"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"
	"go.yaml.in/yaml/v3"
)

func (b Bounds) documentFuncs() table {
	return table{
		"csvdecode":  b.guarded(stdlib.CSVDecodeFunc, cty.DynamicPseudoType, b.checkCSV),
		"jsondecode": b.guarded(stdlib.JSONDecodeFunc, cty.DynamicPseudoType, b.checkJSON),
		"jsonencode": b.guarded(stdlib.JSONEncodeFunc, cty.String, b.checkEncoded(0)),
		"yamldecode": b.guarded(ctyyaml.YAMLDecodeFunc, cty.DynamicPseudoType, b.checkYAML),
		"yamlencode": b.guarded(ctyyaml.YAMLEncodeFunc, cty.String, b.checkEncoded(2)),
	}
}

// checkEncoded estimates a document that quotes its strings and indents each
// line by some spaces a level.
func (b Bounds) checkEncoded(indent int) func([]cty.Value) error {
	text := func(s string, depth int) int {
		n := len(s) + 2 + indent*depth
		for i := range len(s) {
			switch c := s[i]; {
			case c == '\n':
				n += 1 + indent*depth
			case c == '"' || c == '\\':
				n++
			case c < ' ' || c == '<' || c == '>' || c == '&':
				n += len(`\u0000`) - 1
			}
		}
		return n
	}
	return func(args []cty.Value) error {
		m := meter{bounds: b, text: text}
		return m.add(args[0], 0)
	}
}

// checkCSV counts the header once for each row, which repeats it as keys.
func (b Bounds) checkCSV(args []cty.Value) error {
	src := strings.TrimLeft(args[0].AsString(), "\r\n")
	header, rows, _ := strings.Cut(src, "\n")
	lines := float64(strings.Count(rows, "\n") + 1)
	return b.check(size{lines + float64(strings.Count(rows, ",")), lines*float64(len(header)) + float64(len(rows))})
}

func (b Bounds) checkJSON(args []cty.Value) error {
	src := args[0].AsString()
	depth, elements, quoted := 0, 0, false
	for i := 0; i < len(src); i++ {
		switch c := src[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
			if c == '\\' {
				i++
			}
		case c == '[' || c == '{':
			elements++
			if depth++; depth > maxDepth {
				return errDepth
			}
		case c == ']' || c == '}':
			depth--
		case c == ',':
			elements++
		}
	}
	return b.check(size{float64(elements), float64(len(src))})
}

// checkYAML reads the document first with a parser that limits its own depth and
// leaves aliases unexpanded; the one that makes the value does neither.
func (b Bounds) checkYAML(args []cty.Value) error {
	src := args[0].AsString()
	// Every collection, and every element after its first, needs one of these.
	var openers int
	for _, indicator := range []string{"[", "{", "- ", "-\n", "-\r", "-\t", "?", ":", ","} {
		openers += strings.Count(src, indicator)
	}
	if openers > 4*b.Elements {
		return b.errElements()
	}
	// An alias at most doubles a document.
	worst := size{float64(openers), float64(len(src))}.times(math.Exp2(float64(strings.Count(src, "*"))))
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(src), &root); err != nil {
		// The two parsers may disagree, so the second decides if it safely can.
		if b.check(worst) == nil && openers < 10*maxDepth && !strings.ContainsAny(src, "\u0085\u2028\u2029") {
			return nil
		}
		return fmt.Errorf("%w, or the document is malformed: %w", ErrTooLarge, err)
	}
	_, err := b.measureYAML(yamlAnchors{}, &root, 0)
	return err
}

type yamlExtent struct {
	size
	height int
}

// yamlAnchors holds the largest extent that each name has had, since the two
// parsers differ on which nodes can redefine an anchor.
type yamlAnchors map[string]yamlExtent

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
		if node.Kind == yaml.MappingNode && i%2 == 1 && mergesSequence(node.Content[i-1], child) {
			return extent, fmt.Errorf("line %d: Terraform merges one mapping with <<, not a sequence; repeat the key", child.Line)
		}
		if node.Kind == yaml.SequenceNode || i%2 == 1 {
			extent.elements++
		}
		extent = yamlExtent{extent.plus(inner.size), max(extent.height, inner.height+1)}
	}
	if node.Anchor != "" {
		old := anchors[node.Anchor]
		anchors[node.Anchor] = yamlExtent{
			size{max(old.elements, extent.elements), max(old.bytes, extent.bytes)},
			max(old.height, extent.height),
		}
	}
	return extent, b.check(extent.size)
}

func mergesSequence(key, value *yaml.Node) bool {
	if value.Kind == yaml.AliasNode {
		value = value.Alias
	}
	return key.Tag == "!!merge" && value.Kind == yaml.SequenceNode
}
