package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target"
)

// Check holds a type's rule against its target's schema. It returns a line, with
// the file and line, for each type, property or attribute that the schema lacks.
func (s *Set) Check(resourceType string) []string {
	r, err := s.rule(resourceType)
	d := target.ForProvider(addr.ProviderOfType(resourceType))
	switch {
	case err != nil:
		return []string{err.Error()}
	case r == nil:
		return []string{"there is no rule for " + resourceType}
	case d == nil || r.from != resourceType:
		return []string{fmt.Sprintf("%s:1: the rule is for %s, which is not the type of its name or has no target", r.file, r.from)}
	}
	c := &schemaCheck{set: s, rule: r, schemas: schema.Open(d.Name())}
	for _, v := range r.variants() {
		c.variant(v)
	}
	slices.Sort(c.faults)
	return slices.Compact(c.faults)
}

// variants lists the forms in which the rule can apply.
func (r *rule) variants() []*variant {
	return slices.DeleteFunc(append([]*variant{r.base}, r.cases...), func(v *variant) bool {
		return v.unsupported != "" || v.to == "" && v.folds == nil
	})
}

type schemaCheck struct {
	set     *Set
	rule    *rule
	schemas *schema.Catalog
	faults  []string
}

func (c *schemaCheck) fail(line int, format string, args ...any) {
	c.faults = append(c.faults, fmt.Sprintf("%s:%d: %s", c.rule.file, line, fmt.Sprintf(format, args...)))
}

func (c *schemaCheck) target(name string, line int) *schema.Type {
	t := c.schemas.Type(name)
	if t == nil {
		c.fail(line, "the schema has no type %s%s", name, diag.DidYouMean(name, c.schemas.Names()))
		return &schema.Type{MoreAttributes: true}
	}
	return t
}

func (c *schemaCheck) variant(v *variant) {
	to := v.to
	for i, f := range v.folds {
		host, _ := c.set.rule(f.hostType)
		if host == nil || len(host.variants()) == 0 || host.variants()[0].to == "" {
			c.fail(f.line, "%s has no rule that makes a resource to fold into", f.hostType)
			return
		}
		body := c.target(host.variants()[0].to, f.line).Body
		c.layout(&v.layout, body, f.line)
		c.layout(&f.layout, body, f.line)
		if i == 0 {
			to = host.variants()[0].to
		}
	}
	main := c.target(to, v.line)
	if v.folds == nil {
		c.layout(&v.layout, main.Body, v.line)
	}
	for _, x := range v.resources {
		c.layout(&x.layout, c.target(x.to, x.line).Body, x.line)
	}
	attribute := func(t *schema.Type, name string, line int) {
		if !t.HasAttribute(name) {
			c.fail(line, "the target has no attribute %s%s", name, diag.DidYouMean(name, sortedKeys(t.Attributes)))
		}
	}
	for _, a := range v.attributes {
		for _, name := range a.to {
			attribute(main, name, a.line)
		}
	}
	for _, x := range v.allExpressions() {
		_ = hclsyntax.VisitAll(x, func(node hclsyntax.Node) hcl.Diagnostics { // the visitor gives none
			if call, ok := node.(*hclsyntax.FunctionCallExpr); ok && call.Name == "att" {
				if name, diags := call.Args[0].Value(nil); !diags.HasErrors() {
					attribute(main, value.FromCty(name).Text, call.NameRange.Start.Line)
				}
			}
			return nil
		})
	}
}

func (c *schemaCheck) layout(l *layout, node *schema.Node, line int) {
	for path := range l.constants {
		c.path(node, path, line)
	}
	for path, x := range l.set {
		c.path(node, path, x.Range().Start.Line)
	}
	for _, a := range l.arguments {
		if a.to == nil && a.inner != nil && a.shape == "Map" {
			c.layout(a.inner, node, a.line)
		}
		for _, to := range a.to {
			if inner := c.path(node, to, a.line); a.inner != nil && a.shape != "" {
				if inner != nil && inner.Kind != schema.Object {
					inner = inner.Elem
				}
				c.layout(a.inner, inner, a.line)
			}
		}
	}
}

// path returns the node at a property path, or nil if the schema does not say.
func (c *schemaCheck) path(node *schema.Node, path string, line int) *schema.Node {
	for step := range strings.SplitSeq(strings.TrimSuffix(path, "."+spread), ".") {
		if node != nil && node.Kind == schema.Object && len(node.Fields) > 0 && node.Fields[step] == nil && step != spread {
			c.fail(line, "the target has no property %s in %s%s", step, path, diag.DidYouMean(step, sortedKeys(node.Fields)))
		}
		node = node.Child(step)
	}
	return node
}
