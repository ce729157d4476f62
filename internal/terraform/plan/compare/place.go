package compare

import (
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/schema"
)

// Place says where in a resource a value stands, which decides what a provider may do to it.
type Place struct {
	// Type is the resource type.
	Type string
	// Path leads to the value, as ingress[0].port does, and Name is the innermost argument on it.
	Path, Name string
	// Node is the value's schema, or nil if that is not known.
	Node *schema.Node
	// Literal is set where no provider rewrites text or adds entries, as in a map of tags.
	Literal bool
	// Written is set if the plan's configuration has the argument, or may have it.
	Written bool
}

// Argument returns the place of one of a resource's own arguments. body is its type's schema, or nil.
func Argument(resourceType string, body *schema.Node, name string) Place {
	return Place{Type: resourceType, Path: name, Name: name, Node: body.Child(name)}
}

// Field returns the place of an argument of the block here, or of an entry of the map.
func (at Place) Field(key string) Place {
	at.Path = addr.JoinPath(at.Path, key)
	if at.Node == nil || at.Is(schema.Object) {
		at.Name = key
	} else {
		at.Literal = true
	}
	at.Node = at.Node.Child(key)
	return at
}

// Element returns the place of an element of the list here.
func (at Place) Element(index int) Place {
	at.Path = at.Path + "[" + strconv.Itoa(index) + "]"
	// A block that can occur only once is an object in the schema, and a list of one in a graph.
	if !at.Is(schema.Object) {
		at.Node = at.Node.Element()
	}
	return at
}

// Is reports whether the schema is known, and gives the value this kind.
func (at Place) Is(kind schema.Kind) bool { return at.Node != nil && at.Node.Kind == kind }

// Top returns the resource's own argument that the path starts with.
func (at Place) Top() string {
	if end := strings.IndexAny(at.Path, ".["); end >= 0 {
		return at.Path[:end]
	}
	return at.Path
}
