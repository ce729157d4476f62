// Package lang holds what a rule can call beyond Terraform's own functions: the
// functions of its expressions, such as given() and att(), and the handlers that
// rostran's format names. docs/rules.md lists both.
package lang

import (
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// AnyMap is the type of a map of which nothing more is known.
var AnyMap = cty.Map(cty.DynamicPseudoType)

// Context is what a function knows of the resource that is being converted.
type Context struct {
	*expr.Evaluator
	Resource *graph.Resource
	Outcome  Outcome
	// Schemas holds the types of the resource's target.
	Schemas *schema.Catalog
	// Diagnostics gathers the findings about the resource.
	Diagnostics diag.List
	// Asked holds the properties that tell a look-up what found() has read from it. It may be nil.
	Asked *value.Value
}

// Outcome says what a rule makes of a resource.
type Outcome interface {
	// TargetName names, for a message, what the resource becomes.
	TargetName() string
	// TypeOfPart returns the target's type of a part. The main part's name is empty.
	TypeOfPart(part string) string
}

// Native refers to a part of the resource, or to an attribute of that part.
func (c *Context) Native(part string, path ...string) *value.Value {
	reference := value.NewNative(graph.PartName(c.Resource.Address, part), path...)
	return reference.Typed(c.attributeType(part, path))
}

// attributeType is text, unless the target's schema says otherwise.
func (c *Context) attributeType(part string, path []string) cty.Type {
	partType := c.Schemas.Type(c.Outcome.TypeOfPart(part))
	if partType == nil || len(path) != 1 {
		return cty.String
	}
	attribute := partType.Attributes[path[0]]
	if attribute == nil {
		return cty.String
	}
	switch attribute.Kind {
	case schema.List, schema.Set:
		return cty.List(cty.String)
	case schema.Number:
		return cty.Number
	case schema.Bool:
		return cty.Bool
	case schema.Map, schema.Object:
		return AnyMap
	case schema.Any:
		return cty.DynamicPseudoType
	}
	return cty.String
}

// NamedAttribute refers to an attribute of the main part as a rule's To spells it:
// Name, or Name.0 for an element of it.
func (c *Context) NamedAttribute(name string) *value.Value {
	dot := strings.LastIndex(name, ".")
	if dot <= 0 {
		return c.Native("", name)
	}
	index, err := strconv.Atoi(name[dot+1:])
	if err != nil {
		return c.Native("", name)
	}
	list := c.Native("", name[:dot]).Typed(cty.List(cty.String))
	return value.NewCall(value.OpSelect, value.Int(index), list)
}

// Stamp notes, in each reference or untranslatable part of an argument, where it is
// used. It also makes the argument count as set: if it is not, the report says so anyway.
func (c *Context) Stamp(argument *value.Value, path string) *value.Value {
	if argument.Known() {
		return argument
	}
	if argument.Kind == value.List && argument.Items[0].Kind == value.Map {
		return argument // these are blocks, whose arguments are stamped as they are read
	}
	stamped := argument.Substitute(func(leaf *value.Value) *value.Value {
		if !needsPlace(leaf) {
			return leaf.With(value.NotEmpty)
		}
		return leaf.UsedAt(c.Resource.At(path)).Without(value.Invalid).With(value.NotNull | value.NotEmpty)
	})
	if stamped.Pending() {
		return stamped.With(value.NotNull | value.NotEmpty)
	}
	return stamped
}

// needsPlace reports whether a leaf may turn out untranslatable, and names no argument yet.
func needsPlace(leaf *value.Value) bool {
	hasDefault := leaf.Inlinable() && leaf.Kind != value.Pseudo
	hasPlace := leaf.Note != nil && leaf.Note.Attribute != ""
	return !hasDefault && !hasPlace
}
