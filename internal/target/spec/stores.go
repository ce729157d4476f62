package spec

import "github.com/stackferry/stackferry/internal/model/value"

// Stores says where the service can read a value.OpStored.
type Stores struct {
	// Most is how many one template may hold.
	Most int
	// Refusal returns why one cannot stand in a resource's property, or "".
	Refusal func(stored value.Stored, at Property) string
}

// Property is a place in a resource.
type Property struct {
	ResourceType string
	// Path has the names of properties and keys that lead to it, without indexes.
	Path []string
	// Identifies is set if it is a part of the resource's identifier.
	Identifies bool
	// Secret is set if it is named like a password.
	Secret bool
	// Custom is set if the helper function serves the resource.
	Custom bool
	// AfterResource is set if the stack itself may have to store the value first.
	AfterResource bool
}
