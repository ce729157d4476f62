package repoconfig

import (
	"encoding/json"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/stackferry/stackferry/internal/limits"
)

// Aliases may expand a file to maxExpansion times its size, and minRoom bytes more.
const (
	maxExpansion = 8
	minRoom      = 4 << 20
)

// plainNumber matches the numbers that read the same when they are written out again.
var plainNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d*[1-9])?$`)

// expand replaces the aliases below n with what they name. It reports false if
// they loop, or make the document too large.
func (p *parser) expand(n *yaml.Node, depth int) bool {
	if depth > p.limits.Nesting {
		p.fail(n, "%v", limits.Exceeded(limits.Nesting, p.limits.Nesting, "the nesting"))
		return false
	}
	if p.room -= len(n.Value) + 1; p.room < 0 {
		p.fail(n, "the aliases make the file too large; move what they repeat to a variables file")
		return false
	}
	for i, child := range n.Content {
		if child.Kind == yaml.AliasNode {
			n.Content[i] = child.Alias
		}
		if !p.expand(n.Content[i], depth+1) {
			return false
		}
	}
	return true
}

func isNull(n *yaml.Node) bool { return n.ShortTag() == "!!null" }

func isText(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && !isNull(n) && n.Value != "" }

// entries visits a mapping in order. Null counts as an empty one.
func (p *parser) entries(n *yaml.Node, what string, visit func(key, value *yaml.Node)) {
	if n.Kind != yaml.MappingNode {
		if !isNull(n) {
			p.fail(n, "%s must be a mapping of keys to values", what)
		}
		return
	}
	seen := map[string]bool{}
	for i := 0; i < len(n.Content); i += 2 {
		key := n.Content[i]
		switch {
		case key.ShortTag() == "!!merge":
			p.fail(key, "<< is not supported; write the keys out, or put what all roots share at the top of the file")
		case !isText(key):
			p.fail(key, "a key of %s must be text", what)
		case seen[key.Value]:
			p.fail(key, "the key %q is given twice; remove one", key.Value)
		default:
			visit(key, n.Content[i+1])
		}
		seen[key.Value] = true
	}
}

// texts returns the items of a list of text. One text counts as a list of it.
func (p *parser) texts(n *yaml.Node, what string) (texts []*yaml.Node) {
	items := n.Content
	if n.Kind != yaml.SequenceNode && !isNull(n) {
		items = []*yaml.Node{n}
	}
	for _, item := range items {
		if isText(item) {
			texts = append(texts, item)
		} else {
			p.fail(item, "each item of %s must be text", what)
		}
	}
	return texts
}

func (p *parser) json(n *yaml.Node) json.RawMessage {
	data, _ := json.Marshal(p.value(n)) // value returns only what encodes
	return data
}

// value keeps 1.10, 007 and dates as the text that was written: Terraform makes a
// number of such text where it needs one, but could not get the text back.
func (p *parser) value(n *yaml.Node) any {
	switch tag := n.ShortTag(); {
	case !strings.HasPrefix(tag, "!!") || tag == "!!binary":
		p.fail(n, "tags are not supported; quote a value that starts with !")
		return nil
	case n.Kind == yaml.MappingNode:
		object := map[string]any{}
		p.entries(n, "a value", func(key, value *yaml.Node) { object[key.Value] = p.value(value) })
		return object
	case n.Kind == yaml.SequenceNode:
		list := make([]any, len(n.Content))
		for i, item := range n.Content {
			list[i] = p.value(item)
		}
		return list
	case tag == "!!null":
		return nil
	case tag == "!!bool":
		return strings.EqualFold(n.Value, "true")
	case (tag == "!!int" || tag == "!!float") && plainNumber.MatchString(n.Value):
		return json.Number(n.Value)
	}
	return n.Value
}
