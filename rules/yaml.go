package rules

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"go.yaml.in/yaml/v3"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

// maxNodes bounds what aliases can make of a rule file.
const maxNodes = 200_000

// reader reads the YAML of one rule file, and keeps the first fault.
type reader struct {
	file         string
	err          error
	nodes, depth int
	hints        graph.Hints
}

func (r *reader) fail(line int, format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("%s:%d: %s", r.file, line, fmt.Sprintf(format, args...))
	}
}

// resolve follows an alias. After a fault it gives null, which ends all reading.
func (r *reader) resolve(n *yaml.Node) *yaml.Node {
	if r.nodes++; r.nodes > maxNodes {
		r.fail(n.Line, "aliases expand to over %d values; write the rule out, or split it", maxNodes)
	}
	switch {
	case r.err != nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}
	case n.Kind == yaml.AliasNode:
		return n.Alias
	}
	return n
}

func (r *reader) entries(n *yaml.Node, each func(key string, value *yaml.Node)) {
	if n = r.resolve(n); n.Kind != yaml.MappingNode && n.Tag != "!!null" {
		r.fail(n.Line, "a map is needed here")
		return
	}
	seen := map[string]bool{}
	for i := 0; i+1 < len(n.Content) && r.err == nil; i += 2 {
		key := n.Content[i]
		if seen[key.Value] {
			r.fail(key.Line, "%q is given twice; remove one", key.Value)
		}
		if seen[key.Value] = true; key.Tag == "!!merge" {
			r.entries(n.Content[i+1], each)
		} else {
			each(key.Value, r.resolve(n.Content[i+1]))
		}
	}
}

// fields holds how to read each key that a map may have.
type fields map[string]func(*yaml.Node)

func (r *reader) fields(n *yaml.Node, known fields) {
	r.entries(n, func(key string, value *yaml.Node) {
		if read := known[key]; read != nil {
			read(value)
			return
		}
		line := value.Line
		if i := slices.Index(n.Content, value); i > 0 {
			line = n.Content[i-1].Line
		}
		r.fail(line, "%q is not a key here%s; see docs/rules.md", key, diag.DidYouMean(key, slices.Collect(maps.Keys(known))))
	})
}

// items returns the elements of a list, or a lone value as the only one.
func (r *reader) items(n *yaml.Node) []*yaml.Node {
	if n.Kind != yaml.SequenceNode {
		return []*yaml.Node{n}
	}
	items := make([]*yaml.Node, len(n.Content))
	for i, item := range n.Content {
		items[i] = r.resolve(item)
	}
	return items
}

func (r *reader) text(into *string) func(*yaml.Node) {
	return func(n *yaml.Node) {
		if n.Kind != yaml.ScalarNode || n.Value == "" {
			r.fail(n.Line, "text is needed here; quote it if it starts with [ or {")
		}
		*into = n.Value
	}
}

func (r *reader) texts(into *[]string) func(*yaml.Node) {
	return func(n *yaml.Node) {
		items := r.items(n)
		*into = make([]string, len(items))
		for i, item := range items {
			r.text(&(*into)[i])(item)
		}
	}
}

func (r *reader) flag(into *bool) func(*yaml.Node) {
	return func(n *yaml.Node) {
		if n.Decode(into) != nil {
			r.fail(n.Line, "true or false is needed here")
		}
	}
}

func (r *reader) constant(n *yaml.Node) *value.Value {
	if r.depth++; r.depth > 100 {
		r.fail(n.Line, "the value nests too deep, or holds itself")
	}
	defer func() { r.depth-- }()
	switch {
	case n.Kind == yaml.MappingNode:
		entries := map[string]*value.Value{}
		r.entries(n, func(key string, value *yaml.Node) { entries[key] = r.constant(value) })
		return value.NewMap(entries)
	case n.Kind == yaml.SequenceNode:
		var items []*value.Value
		for _, item := range r.items(n) {
			items = append(items, r.constant(item))
		}
		return value.NewList(items...)
	case n.Tag == "!!null":
		return value.Nil
	case n.Tag == "!!bool":
		return value.Boolean(n.Value[0] == 't' || n.Value[0] == 'T')
	case n.Tag == "!!int" || n.Tag == "!!float":
		if number, err := cty.ParseNumberVal(n.Value); err == nil && len(n.Value) < 40 && number.AsBigFloat().MantExp(nil) < 200 && number.AsBigFloat().MantExp(nil) > -200 {
			return value.FromCty(number)
		}
	}
	return value.Str(n.Value)
}

func (r *reader) constants(into *map[string]*value.Value) func(*yaml.Node) {
	return overlay(r, into, func(_ string, n *yaml.Node) *value.Value { return r.constant(n) })
}

// overlay reads a map's entries over a copy of those that are there already.
func overlay[T any](r *reader, into *map[string]T, read func(key string, n *yaml.Node) T) func(*yaml.Node) {
	return func(n *yaml.Node) {
		entries := map[string]T{}
		maps.Copy(entries, *into)
		r.entries(n, func(key string, value *yaml.Node) { entries[key] = read(key, value) })
		*into = entries
	}
}

func (r *reader) expressions(into *map[string]expression) func(*yaml.Node) {
	return overlay(r, into, func(_ string, n *yaml.Node) (x expression) {
		r.expression(&x)(n)
		return x
	})
}

func (r *reader) expression(into *expression) func(*yaml.Node) {
	return func(n *yaml.Node) {
		var text string
		r.text(&text)(n)
		src := []byte("(" + text + "\n)")
		if _, err := limits.Default().CheckConfig(src, r.file); err != nil {
			r.fail(n.Line, "the expression nests too deep")
			return
		}
		x, diags := hclsyntax.ParseExpression(src, r.file, hcl.Pos{Line: n.Line, Column: 1})
		if diags.HasErrors() {
			r.fail(n.Line, "the expression does not parse: %s. %s", diags[0].Summary, diags[0].Detail)
			return
		}
		*into = x
		_ = hclsyntax.VisitAll(x, func(node hclsyntax.Node) hcl.Diagnostics { // the visitor gives none
			if call, ok := node.(*hclsyntax.FunctionCallExpr); ok {
				r.call(call, n.Line)
			}
			return nil
		})
	}
}

func (r *reader) call(call *hclsyntax.FunctionCallExpr, line int) {
	f, own := functions[call.Name]
	switch {
	case !own && !expr.IsFunction(call.Name):
		r.fail(line, "there is no function %q%s", call.Name, diag.DidYouMean(call.Name, slices.Collect(maps.Keys(functions))))
	case own && !call.ExpandFinal && (len(call.Args) < f.minArgs || len(call.Args) > f.maxArgs):
		r.fail(line, "%s() cannot take %d arguments; see docs/rules.md", call.Name, len(call.Args))
	case call.Name == "peer" && len(call.Args) > 0:
		name := expr.Constant(call.Args[len(call.Args)-1])
		if name.Kind != value.String {
			r.fail(line, "the second argument of peer() must be plain text")
		} else if !slices.Contains(r.hints.Peers, name.Text) {
			r.hints.Peers = append(r.hints.Peers, name.Text)
		}
	}
}
