package schema

import "github.com/zclconf/go-cty/cty"

// Type returns the type of a node's values. It may be called on nil, for any type.
func (n *Node) Type() cty.Type {
	if n == nil {
		return cty.DynamicPseudoType
	}
	switch n.Kind {
	case String:
		return cty.String
	case Number:
		return cty.Number
	case Bool:
		return cty.Bool
	case List:
		return cty.List(n.Elem.Type())
	case Set:
		return cty.Set(n.Elem.Type())
	case Map:
		return cty.Map(n.Elem.Type())
	case Object:
		fields := make(map[string]cty.Type, len(n.Fields))
		for name, field := range n.Fields {
			fields[name] = field.Type()
		}
		return cty.Object(fields)
	}
	return cty.DynamicPseudoType
}
