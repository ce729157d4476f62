package lang

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// MirrorFunction spells an argument as its property, for a provider that is generated from the service's schemas.
const MirrorFunction = "mirrored"

func mirrored(c *Context, args []*value.Value) *value.Value {
	t := schema.Open(addr.ProviderOfType(c.Resource.Type)).Type(c.Resource.Type)
	node := t.Property(args[0].Text)
	if node == nil || node.Property == "" {
		return value.NewInvalid(MirrorFunction + "() needs an argument that mirrors a property")
	}
	return c.asProperty(args[1], node)
}

// asProperty renames the fields of objects. The keys of maps and of JSON documents are the user's, and stay.
func (c *Context) asProperty(v *value.Value, node *schema.Node) *value.Value {
	switch {
	case v.Kind == value.Null:
		return v
	case node.Document:
		return document(c, v)
	case !holdsObjects(node):
		return v
	}
	v = c.Shape(v)
	switch {
	case v.Pending():
		return expr.Unknown("spelling its fields as properties", v).Typed(AnyMap)
	case node.Kind != schema.Object:
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return c.asProperty(item, node.Elem) })
	}
	return c.asProperties(v, node)
}

func (c *Context) asProperties(object *value.Value, node *schema.Node) *value.Value {
	if object.Kind != value.Map {
		return value.NewOpaque("the provider takes an object here", object).Typed(AnyMap)
	}
	properties := map[string]*value.Value{}
	for _, field := range node.Fields {
		if field.Default != nil && !field.ReadOnly {
			properties[field.Property] = DefaultOf(field)
		}
	}
	for name, item := range object.All() {
		field := node.Fields[name]
		switch {
		case item.Kind == value.Null:
		case field == nil:
			properties[name] = value.NewOpaque("the built-in schema of the provider has no field " + name).Typed(AnyMap)
		default:
			properties[field.Property] = c.asProperty(item, field)
		}
	}
	if len(properties) == 0 { // the provider sends nothing for it
		return value.Nil
	}
	return value.NewMap(properties)
}

func holdsObjects(node *schema.Node) bool {
	return node.Kind == schema.Object || node.Elem != nil && holdsObjects(node.Elem)
}

// DefaultOf returns the default of a scalar that has one.
func DefaultOf(node *schema.Node) *value.Value {
	switch node.Kind {
	case schema.Bool:
		return value.Boolean(*node.Default == "true")
	case schema.Number:
		return value.FromCty(cty.MustParseNumberVal(*node.Default))
	}
	return value.Str(*node.Default)
}
