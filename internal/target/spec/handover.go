package spec

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Handover is how the service takes live resources over.
type Handover struct {
	// ImportList writes resources as an import call takes them. It is nil for a
	// service that cannot import.
	ImportList func(resources []LiveResource) *value.Value
	// ExternalKey is for such a service: the key by which a resource refers to a live
	// one that the stack does not manage.
	ExternalKey string
	// StepLength counts how many of the first resources one import call takes beside the
	// parameters. It is nil if only their number is bounded.
	StepLength func(resources []LiveResource, parameters map[string]string) int
	// StackIDKey identifies a nested stack in an import. It is empty if the service cannot import one.
	StackIDKey string
	// LookupPrefix starts the types that only read a resource, if there are any.
	LookupPrefix string
	// ParameterFile writes the values of parameters as the service's command line takes them.
	ParameterFile func(values map[string]*value.Value) *value.Value
	// Runbook is a text/template for the steps, in Markdown. Package handover says what it is given.
	Runbook string
	// InlineBytes is the longest template that the runbook sends in a request. It matters
	// only to a runbook that can upload a longer one.
	InlineBytes int
}

// Imports reports whether a stack can come to manage a resource that it did not make.
func (h Handover) Imports() bool { return h.ImportList != nil }

// OnlyLooksUp reports whether a type reads a resource and makes none.
func (h Handover) OnlyLooksUp(resourceType string) bool {
	return h.LookupPrefix != "" && strings.HasPrefix(resourceType, h.LookupPrefix)
}

// LiveResource ties a resource of a template to the one that exists.
type LiveResource struct {
	LogicalID, Type string
	Identifier      map[string]string
}

// Keys returns the Identifier as a Map.
func (r LiveResource) Keys() *value.Value {
	keys := make(map[string]*value.Value, len(r.Identifier))
	for key, text := range r.Identifier {
		keys[key] = value.Str(text)
	}
	return value.NewMap(keys)
}

// ParameterText returns a parameter's value as a command line takes it: a list has commas between its items.
func ParameterText(v *value.Value) string {
	if v.Kind == value.List {
		v = value.NewCall(value.OpJoin, value.Str(","), v)
	}
	return v.Text
}
