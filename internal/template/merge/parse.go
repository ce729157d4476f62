// Package merge reads hand-written templates, and merges and scales them as
// TripleO's merge.py did. Documents are trees of graph values, in any dialect.
package merge

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/textfile"
)

// Parse reads one document of JSON or YAML 1.1. Short tags become their long
// forms, a date stays text, and a repeated key is an error. Errors start with name.
func Parse(data []byte, name string, l limits.Limits) (doc *value.Value, err error) {
	defer limits.Recover(&err)
	if len(data) > l.FileBytes {
		return nil, limits.Exceeded(limits.FileBytes, l.FileBytes, name)
	}
	root, err := syntax(data)
	if err != nil {
		return nil, syntaxError(name, err)
	}
	if root == nil {
		return value.Nil, nil
	}
	p := parser{name: name, budget: budget{limits: l}, anchors: map[*yaml.Node]*value.Value{}}
	v, err := p.value(root, 0)
	if err != nil {
		return nil, err
	}
	p.charge(v, 0, name)
	return v, nil
}

// syntax returns the tree of a document, or nil if there is none.
func syntax(data []byte) (*yaml.Node, error) {
	data = textfile.Clean(data)
	if !utf8.Valid(data) {
		return nil, errors.New("the text is neither UTF-8 nor UTF-16; save it as UTF-8")
	}
	if json.Valid(data) {
		return jsonSyntax(data)
	}
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var doc yaml.Node
		if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return nil, err
		}
		switch n := doc.Content[0]; {
		case n.Tag == "!!null" && n.Value == "":
		case root != nil:
			return nil, fmt.Errorf("line %d: a second document starts here; give each a file of its own", doc.Line)
		default:
			root = n
		}
	}
}

var linePrefix = regexp.MustCompile(`^line (\d+):`)

func syntaxError(name string, err error) error {
	text := strings.TrimPrefix(err.Error(), "yaml: ")
	if m := linePrefix.FindStringSubmatch(text); m != nil {
		return fmt.Errorf("%s:%s:%s", name, m[1], text[len(m[0]):])
	}
	return fmt.Errorf("%s: %s", name, text)
}

// jsonSyntax reads valid JSON, of which YAML 1.1 misreads exponents and surrogate pairs.
func jsonSyntax(data []byte) (*yaml.Node, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	open, line, counted := []*yaml.Node{{}}, 1, int64(0)
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return open[0].Content[0], nil
		} else if err != nil {
			return nil, err
		}
		line += bytes.Count(data[counted:decoder.InputOffset()], []byte("\n"))
		counted = decoder.InputOffset()
		n, parent := &yaml.Node{Kind: yaml.ScalarNode, Line: line}, open[len(open)-1]
		switch token := token.(type) {
		case json.Delim:
			if token == '}' || token == ']' {
				open = open[:len(open)-1]
				continue
			}
			if n.Kind = yaml.SequenceNode; token == '{' {
				n.Kind = yaml.MappingNode
			}
			open = append(open, n)
		case string:
			n.Value, n.Style = token, yaml.DoubleQuotedStyle
		case json.Number:
			if n.Value = string(token); strings.ContainsAny(n.Value, "eE") {
				n.Tag, n.Style = "!!float", yaml.TaggedStyle
			}
		case bool:
			n.Value = strconv.FormatBool(token)
		}
		parent.Content = append(parent.Content, n)
	}
}

type parser struct {
	budget
	name string
	// anchors holds nil for a node that is still being read.
	anchors map[*yaml.Node]*value.Value
}

func (p *parser) errorf(n *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", p.name, n.Line, fmt.Sprintf(format, args...))
}

func (p *parser) value(n *yaml.Node, depth int) (*value.Value, error) {
	p.nest(depth, p.name)
	if n.Kind == yaml.AliasNode {
		if v := p.anchors[n.Alias]; v != nil {
			return v, nil
		}
		return nil, p.errorf(n, "the alias *%s stands inside its own anchor; write the value out", n.Value)
	}
	v, err := p.tagged(n, depth)
	if n.Anchor != "" {
		p.anchors[n] = v
	}
	return v, err
}

var shortTag = regexp.MustCompile(`^![A-Z][A-Za-z0-9]*$`)

func (p *parser) tagged(n *yaml.Node, depth int) (v *value.Value, err error) {
	tag := ""
	if n.Style&yaml.TaggedStyle != 0 {
		tag = n.Tag
	}
	short := tag != "" && shortTag.MatchString(tag)
	switch {
	case n.Kind == yaml.MappingNode && (short || tag == "" || tag == "!!map"):
		v, err = p.mapping(n, depth)
	case n.Kind == yaml.SequenceNode && (short || tag == "" || tag == "!!seq"):
		v, err = p.sequence(n, depth)
	case n.Kind != yaml.ScalarNode:
		return nil, p.errorf(n, "%v", unknownTag(tag))
	case short || tag == "" && n.Style != 0:
		v = value.Str(n.Value)
	default:
		if v, err = scalar(n.Value, tag); err != nil {
			err = p.errorf(n, "%v", err)
		}
	}
	if err != nil || !short {
		return v, err
	}
	if tag == "!Ref" || tag == "!Condition" {
		return value.Pair(tag[1:], v), nil
	}
	if tag == "!GetAtt" && strings.Contains(v.Text, ".") {
		v = value.Strings(strings.SplitN(v.Text, ".", 2))
	}
	return value.Pair("Fn::"+tag[1:], v), nil
}

func (p *parser) sequence(n *yaml.Node, depth int) (*value.Value, error) {
	items := make([]*value.Value, len(n.Content))
	for i, child := range n.Content {
		var err error
		if items[i], err = p.value(child, depth+1); err != nil {
			return nil, err
		}
	}
	return value.NewList(items...), nil
}

func (p *parser) mapping(n *yaml.Node, depth int) (*value.Value, error) {
	entries, lines := map[string]*value.Value{}, map[string]int{}
	for i := 0; i < len(n.Content); i += 2 {
		at := n.Content[i]
		key, err := p.value(at, depth+1)
		if err != nil {
			return nil, err
		}
		v, err := p.value(n.Content[i+1], depth+1)
		if err != nil {
			return nil, err
		}
		name := key.Text
		switch {
		case at.Kind == yaml.ScalarNode && at.Style == 0 && at.Value == "<<":
			if err := p.inherit(entries, v, at); err != nil {
				return nil, err
			}
			continue
		case key.Kind == value.Null:
			name = "null"
		case !key.Scalar():
			return nil, p.errorf(at, "a key must be text; put it in quotes")
		}
		if first, repeated := lines[name]; repeated {
			return nil, p.errorf(at, "the key %q is on line %d too; remove or rename one", name, first)
		}
		entries[name], lines[name] = v, at.Line
	}
	return value.NewMap(entries), nil
}

// inherit adds the entries that a "<<" key brings and that are not there yet.
func (p *parser) inherit(entries map[string]*value.Value, from *value.Value, at *yaml.Node) error {
	sources := []*value.Value{from}
	if from.Kind == value.List {
		sources = from.Items
	}
	for _, source := range sources {
		if source.Kind != value.Map {
			return p.errorf(at, "<< takes a mapping or a list of mappings")
		}
		for key, v := range source.All() {
			if p.spend(len(key), p.name); entries[key] == nil {
				entries[key] = v
			}
		}
	}
	return nil
}
