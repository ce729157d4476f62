package template

import "github.com/stackferry/stackferry/internal/model/value"

// Dialect is how one stack service spells a template, and its limits. Package target lists them.
type Dialect interface {
	// Name is the target's name in reports, in the rules and among the schemas.
	Name() string
	// Provider is the Terraform provider whose resources go to this service.
	Provider() string
	Quotas() Quotas
	Nesting() Nesting
	// Expresses returns "" if the dialect can write a Pseudo, a Call, known text or
	// the value of an output, with all that it holds, and otherwise the reason why not.
	Expresses(v *value.Value) string
	// ExactValues reports whether the schema's lists of values and ranges are
	// those that the service's validator enforces.
	ExactValues() bool
	// Document writes a template in the dialect, as a wholly known value. It
	// panics on a value for which the dialect has no spelling, so ask Expresses first.
	Document(t *Template) *value.Value
	// Read is the inverse of Document for a hand-written template. A reference
	// becomes a Native, whether or not the template declares its name, and Fn::Sub a
	// Concat, in which a pseudo parameter is a Pseudo named as it is spelled. Any
	// other call stays a Map over its operands, as does a reference whose path a
	// Native cannot hold. The error joins every fault, and names no file.
	Read(doc *value.Value) (*Template, error)
	// IsCall reports whether v is a Map that calls one of the dialect's functions.
	IsCall(v *value.Value) bool
}

// Quotas are a service's limits on one template. Zero means that there is none.
type Quotas struct {
	Resources  int
	Bytes      int
	Parameters int
	Outputs    int
	// TreeResources bounds a stack together with all that is nested in it.
	TreeResources int
	// RequestBytes bounds the one request in which a client sends all the templates, as JSON.
	RequestBytes int
}
