// Package constraints reads files of edits and assertions in Klotho's format.
package constraints

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template/merge"
	"github.com/stackferry/stackferry/internal/textfile"
)

// The scopes.
const (
	Application = "application"
	Edge        = "edge"
	Resource    = "resource"
	Output      = "output"
)

// The operators.
const (
	Add          = "add"
	Equals       = "equals"
	Import       = "import"
	MustExist    = "must_exist"
	MustNotExist = "must_not_exist"
	Remove       = "remove"
	Replace      = "replace"
)

// Constraint is one item of a file.
type Constraint struct {
	Scope, Operator string
	// Node is what the constraint is about; for an edge, its source.
	Node string
	// Other is an edge's target, or what replaces a node.
	Other    string
	Property Path
	// Value is a property's or an output's. Ref, if set, is an output's reference instead.
	Value *value.Value
	Ref   string
	// Name is an output's.
	Name string
	Pos  diag.Pos
}

var forms = map[string]struct{ operators, keys []string }{
	Application: {[]string{Add, Import, MustExist, MustNotExist, Remove, Replace}, []string{"node", "replacement_node"}},
	Edge:        {[]string{Add, MustExist, MustNotExist, Remove}, []string{"target", "data"}},
	Resource:    {[]string{Add, Equals, Remove}, []string{"target", "property", "value"}},
	Output:      {nil, []string{"name", "ref", "value"}},
}

// Parse reads a constraints file. Its error names the line of each faulty item.
func Parse(data []byte, name string, l limits.Limits) ([]Constraint, error) {
	doc, err := merge.Parse(data, name, l)
	if err != nil {
		return nil, err
	}
	list := doc.Get("constraints")
	if list == nil || len(doc.Keys) != 1 || list.Kind != value.List && list.Kind != value.Null {
		return nil, fmt.Errorf("%s:1: the file must hold `constraints:` with a list, and nothing else", name)
	}
	var places struct{ Constraints []yaml.Node }
	_ = yaml.Unmarshal(textfile.Clean(data), &places) // only for the lines; the file has parsed once
	var all []Constraint
	var faults []error
	for i, item := range list.Items {
		c, err := parseItem(item)
		if c.Pos = (diag.Pos{File: name, Line: 1}); i < len(places.Constraints) {
			c.Pos.Line = places.Constraints[i].Line
		}
		if all = append(all, c); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", c.Pos, err))
		}
	}
	return all, errors.Join(faults...)
}

func parseItem(item *value.Value) (c Constraint, err error) {
	c.Scope, c.Operator, c.Value = item.TextAt("scope"), item.TextAt("operator"), item.Get("value")
	form, ok := forms[c.Scope]
	if !ok {
		return c, fmt.Errorf("the scope is %q; use application, edge, resource or output", c.Scope)
	}
	if form.operators != nil && !slices.Contains(form.operators, c.Operator) {
		return c, fmt.Errorf("the operator is %q; in the scope %s use %s", c.Operator, c.Scope, strings.Join(form.operators, ", "))
	}
	for _, key := range item.Keys {
		if key != "scope" && key != "operator" && !slices.Contains(form.keys, key) {
			return c, fmt.Errorf("%q is not a key in the scope %s%s", key, c.Scope, diag.DidYouMean(key, form.keys))
		}
	}
	switch c.Scope {
	case Application:
		if c.Node, c.Other = item.TextAt("node"), item.TextAt("replacement_node"); c.Node == "" || (c.Other != "") != (c.Operator == Replace) {
			err = errors.New("it needs `node`, and `replacement_node` only to replace")
		}
	case Edge:
		if c.Node, c.Other = item.Get("target").TextAt("source"), item.Get("target").TextAt("target"); c.Node == "" || c.Other == "" || c.Node == c.Other {
			err = errors.New("it needs `target` with a `source` and another `target`")
		}
	case Resource:
		if c.Node = item.TextAt("target"); c.Node == "" || c.Value == nil {
			return c, errors.New("it needs `target`, `property` and `value`")
		}
		c.Property, err = ParsePath(item.TextAt("property"))
	case Output:
		if c.Name, c.Ref = item.TextAt("name"), item.TextAt("ref"); c.Name == "" || (c.Ref == "") == (c.Value == nil) {
			err = errors.New("it needs `name`, and either `ref` or `value`")
		}
	}
	return c, err
}

// Address returns the Terraform address that a node in Klotho's spelling stands
// for: aws:subnet:x is aws_subnet.x, and aws:subnet is the type aws_subnet. A
// namespace is dropped. It reports false for any other spelling.
func Address(node string) (string, bool) {
	parts := strings.SplitN(node, ":", 4)
	plain := func(s string) bool {
		return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r != '_' && (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	}
	if len(parts) < 2 || !plain(parts[0]) || !plain(parts[1]) || parts[0] == "arn" {
		return node, false
	}
	if len(parts) == 2 {
		return parts[0] + "_" + parts[1], true
	}
	return strings.TrimSuffix(parts[0]+"_"+parts[1]+"."+parts[len(parts)-1], "."), true
}
