package yamldoc

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// readJSON builds the tree of valid JSON.
func readJSON(data []byte) (*yaml.Node, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	document := &yaml.Node{}
	open := []*yaml.Node{document}
	line := 1
	var counted int64 // the offset up to which line has counted
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return document.Content[0], nil
		}
		if err != nil {
			return nil, syntaxError(err)
		}
		line += bytes.Count(data[counted:decoder.InputOffset()], []byte("\n"))
		counted = decoder.InputOffset()
		if token == json.Delim('}') || token == json.Delim(']') {
			open = open[:len(open)-1]
			continue
		}
		node := jsonNode(token, line)
		parent := open[len(open)-1]
		parent.Content = append(parent.Content, node)
		if node.Kind != yaml.ScalarNode {
			open = append(open, node)
		}
	}
}

// jsonNode returns the node that a token starts. Null is the scalar with no text.
func jsonNode(token json.Token, line int) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: line}
	switch token := token.(type) {
	case json.Delim:
		node.Kind = yaml.SequenceNode
		if token == '{' {
			node.Kind = yaml.MappingNode
		}
	case string:
		node.Value = token
		node.Style = yaml.DoubleQuotedStyle
	case json.Number:
		node.Value = string(token)
		if strings.ContainsAny(node.Value, "eE") { // without the tag, 1e3 is text in YAML 1.1
			node.Tag = FloatTag
			node.Style = yaml.TaggedStyle
		}
	case bool:
		node.Value = strconv.FormatBool(token)
	}
	return node
}
