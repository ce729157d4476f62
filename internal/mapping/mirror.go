package mapping

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/mapping/lang"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target"
)

// mirror is a type of a provider that is generated from its service's own schemas. Each of
// its arguments is a property under another name, so its rule is written when it is needed.
type mirror struct {
	name     string
	from, to *schema.Type
}

// mirrorFile writes the rule of such a type. It reports false for any other.
func mirrorFile(resourceType string) (rule.File, bool) {
	provider, subject := graph.RuleSubject(resourceType)
	from := schema.Open(provider).Type(subject)
	if from == nil || from.Counterpart == "" {
		return rule.File{}, false
	}
	m := mirror{name: subject, from: from, to: schema.Open(target.ForProvider(provider).Name()).Type(from.Counterpart)}
	return rule.File{Name: "the generic rule for " + subject, Data: []byte(m.text())}, true
}

func (m mirror) text() string {
	var w strings.Builder
	if m.to == nil || m.to.Deprecated {
		fmt.Fprintf(&w, "Version: 1\nResourceType: {From: %s}\n", m.name)
		fmt.Fprintf(&w, "Unsupported: the built-in schemas lack %s, so it could not be validated\n", m.from.Counterpart)
		return w.String()
	}
	fmt.Fprintf(&w, "Version: 1\nResourceType: {From: %s, To: %s}\n", m.name, m.from.Counterpart)
	var arguments, attributes []string
	for _, name := range slices.Sorted(maps.Keys(m.from.Body.Fields)) {
		field := m.from.Body.Fields[name]
		if !field.ReadOnly {
			arguments = append(arguments, fmt.Sprintf("%q: %s", name, argumentEntry(name, field)))
		}
		if x := m.attribute(name, field); x != "" {
			attributes = append(attributes, fmt.Sprintf("%q: {Value: %q}", name, x))
		}
	}
	fmt.Fprintf(&w, "Properties: {%s}\n", strings.Join(arguments, ",\n  "))
	fmt.Fprintf(&w, "Attributes: {%s}\n", strings.Join(attributes, ",\n  "))
	return w.String()
}

func argumentEntry(name string, field *schema.Node) string {
	entry := "{To: " + strconv.Quote(field.Property)
	switch {
	case field.Document || !field.Kind.Scalar():
		entry += fmt.Sprintf(", Value: '%s(%q, value)'", lang.MirrorFunction, name)
	case field.Kind == schema.String:
		entry += ", KeepEmpty: true" // the provider sends an empty text as it is
	}
	if field.Default != nil {
		entry += ", Default: " + lang.DefaultOf(field).String()
	}
	return entry + "}"
}

// attribute returns the expression that reads a field from the stack, or "".
func (m mirror) attribute(name string, field *schema.Node) string {
	if field.Property == "" {
		return m.id()
	}
	if slices.Contains(m.from.Identifier, name) || field.ReadOnly || field.Computed && field.Default == nil {
		return m.read(field.Property, field)
	}
	return ""
}

// read returns the expression for a property, named by its dotted path, or "".
func (m mirror) read(path string, field *schema.Node) string {
	attribute := m.to.Attributes[path]
	switch {
	case field.Kind == schema.Object:
		return m.readObject(path, field)
	case attribute != nil && !attribute.Deprecated && readsAs(field, attribute):
		return fmt.Sprintf("att(%q)", path)
	case slices.Equal(m.to.Ref, []string{path}):
		return "ref()"
	}
	return ""
}

// readsAs reports whether a template gives an attribute in the provider's shape.
func readsAs(field, attribute *schema.Node) bool {
	if field.Kind.Scalar() {
		return !field.Document && attribute.Kind.Scalar()
	}
	return field.Kind != schema.Map && field.Elem.Kind.Scalar() && attribute.Elem != nil
}

// readObject keeps the fields that cannot be read, as errors, so that the object is never taken for whole.
func (m mirror) readObject(path string, object *schema.Node) string {
	var fields []string
	readable := false
	for _, name := range slices.Sorted(maps.Keys(object.Fields)) {
		field := object.Fields[name]
		x := m.read(path+"."+field.Property, field)
		if x == "" {
			x = fmt.Sprintf("unsupported(%q)", m.from.Counterpart+" has no attribute for "+name)
		} else {
			readable = true
		}
		fields = append(fields, fmt.Sprintf("%q = %s", name, x))
	}
	if !readable {
		return ""
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

// id joins the keys of the primary identifier with bars. A plain reference often gives something else.
func (m mirror) id() string {
	var parts []string
	for _, name := range m.from.Identifier {
		field := m.from.Body.Fields[name]
		if field == nil || !field.Kind.Scalar() {
			return ""
		}
		x := m.read(field.Property, field)
		if x == "" && field.ReadOnly {
			return ""
		}
		if x == "" {
			x = fmt.Sprintf("first(self.%s, unsupported(%q))", name, "its id holds "+name+", which is not set")
		}
		parts = append(parts, "${"+x+"}")
	}
	if parts == nil {
		return ""
	}
	return `"` + strings.Join(parts, "|") + `"`
}

// mirrorSecrets lists the dotted paths of the secret arguments below a node of such a type.
func mirrorSecrets(node *schema.Node, prefix string) []string {
	if node.Elem != nil {
		return mirrorSecrets(node.Elem, prefix)
	}
	var paths []string
	for _, name := range slices.Sorted(maps.Keys(node.Fields)) {
		field := node.Fields[name]
		if field.Sensitive {
			paths = append(paths, prefix+name)
		}
		paths = append(paths, mirrorSecrets(field, prefix+name+".")...)
	}
	return paths
}
