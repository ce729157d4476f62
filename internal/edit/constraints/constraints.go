// Package constraints reads files of edits and assertions in Klotho's format, and
// applies an edit to the value of a property.
package constraints

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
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
	Scope    string
	Operator string
	// Node is what the constraint is about; for an edge, its source.
	Node string
	// Other is the second node: an edge's target, or what replaces Node.
	Other string
	// Property is what a constraint on a resource edits.
	Property Path
	// Value is a property's or an output's.
	Value *value.Value
	// Ref is what an output refers to, if it has no Value.
	Ref string
	// Name is an output's.
	Name string
	Pos  diag.Pos
}

// maxNodeParts counts the parts of a node in Klotho's spelling: provider, type, namespace and name.
const maxNodeParts = 4

// Address returns the Terraform address that a node in Klotho's spelling stands
// for: aws:subnet:x is aws_subnet.x, and aws:subnet is the type aws_subnet. A
// namespace is dropped. It reports false for any other spelling, such as an ARN.
func Address(node string) (string, bool) {
	parts := strings.SplitN(node, ":", maxNodeParts)
	if len(parts) < 2 || !isWord(parts[0]) || !isWord(parts[1]) || parts[0] == "arn" {
		return node, false
	}
	resourceType := parts[0] + "_" + parts[1]
	if len(parts) == 2 {
		return resourceType, true
	}
	name := parts[len(parts)-1]
	return strings.TrimSuffix(resourceType+"."+name, "."), true
}

// isWord reports whether text is one or more lower-case letters, digits and underscores.
func isWord(text string) bool {
	return text != "" && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
}
