package constraints

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template/merge"
	"github.com/stackferry/stackferry/internal/yamldoc"
)

// listKey is the only key at the top of a file.
const listKey = "constraints"

// form says what an item of one scope may hold.
type form struct {
	// operators is nil for a scope that ignores the operator.
	operators []string
	// keys are those beside scope and operator.
	keys []string
	// read fills in what the keys say.
	read func(c *Constraint, item *value.Value) error
}

var forms = map[string]form{
	Application: {
		operators: []string{Add, Import, MustExist, MustNotExist, Remove, Replace},
		keys:      []string{"node", "replacement_node"},
		read:      readApplication,
	},
	Edge: {
		operators: []string{Add, MustExist, MustNotExist, Remove},
		keys:      []string{"target", "data"},
		read:      readEdge,
	},
	Resource: {
		operators: []string{Add, Equals, Remove},
		keys:      []string{"target", "property", "value"},
		read:      readResource,
	},
	Output: {
		keys: []string{"name", "ref", "value"},
		read: readOutput,
	},
}

// Parse reads a constraints file, whose values are written as a template's are.
// Its error names the line of each faulty item.
func Parse(data []byte, name string, l limits.Limits) ([]Constraint, error) {
	doc, top, err := merge.ParseWithNodes(data, name, l)
	if err != nil {
		return nil, err
	}
	list := doc.Get(listKey)
	isList := list != nil && (list.Kind == value.List || list.Kind == value.Null)
	if !isList || len(doc.Keys) != 1 {
		return nil, fmt.Errorf("%s:1: the file must hold `constraints:` with a list, and nothing else", name)
	}
	lines := itemLines(top)
	var all []Constraint
	var faults []error
	for i, item := range list.Items {
		c, err := parseItem(item)
		c.Pos = diag.Pos{File: name, Line: 1}
		if i < len(lines) {
			c.Pos.Line = lines[i]
		}
		all = append(all, c)
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", c.Pos, err))
		}
	}
	return all, errors.Join(faults...)
}

// itemLines returns the line of each item of the list, or none if the list cannot be found.
func itemLines(top yamldoc.Node) []int {
	var lines []int
	for entry, fault := range top.Entries(yamldoc.MergeDefaults) {
		if fault != nil || entry.Key != listKey {
			continue
		}
		for _, item := range entry.Value.Items() {
			lines = append(lines, item.UseLine())
		}
	}
	return lines
}

func parseItem(item *value.Value) (Constraint, error) {
	c := Constraint{Scope: item.TextAt("scope"), Operator: item.TextAt("operator"), Value: item.Get("value")}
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
	err := form.read(&c, item)
	return c, err
}

func readApplication(c *Constraint, item *value.Value) error {
	c.Node = item.TextAt("node")
	c.Other = item.TextAt("replacement_node")
	hasReplacement := c.Other != ""
	replaces := c.Operator == Replace
	if c.Node == "" || hasReplacement != replaces {
		return errors.New("it needs `node`, and `replacement_node` only to replace")
	}
	return nil
}

func readEdge(c *Constraint, item *value.Value) error {
	ends := item.Get("target")
	c.Node = ends.TextAt("source")
	c.Other = ends.TextAt("target")
	if c.Node == "" || c.Other == "" || c.Node == c.Other {
		return errors.New("it needs `target` with a `source` and another `target`")
	}
	return nil
}

func readResource(c *Constraint, item *value.Value) error {
	c.Node = item.TextAt("target")
	if c.Node == "" || c.Value == nil {
		return errors.New("it needs `target`, `property` and `value`")
	}
	property, err := ParsePath(item.TextAt("property"))
	c.Property = property
	return err
}

func readOutput(c *Constraint, item *value.Value) error {
	c.Name = item.TextAt("name")
	c.Ref = item.TextAt("ref")
	hasRef := c.Ref != ""
	hasValue := c.Value != nil
	if c.Name == "" || hasRef == hasValue {
		return errors.New("it needs `name`, and either `ref` or `value`")
	}
	return nil
}
