package spec

import (
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// Helpers is how a service runs code of ours inside a stack.
type Helpers interface {
	// Kinds lists what a rule's Helper can name.
	Kinds() []string
	// Serve connects a template's custom resources to the one function that serves them.
	// It returns, by logical id, the resources that must be added for that.
	Serve(served []Served, t *template.Template) (added map[string]*template.Resource, findings diag.List)
}

// Served is a custom resource.
type Served struct {
	Resource *template.Resource
	Kind     string
	// Allow is a List of Maps, each with two Lists: some actions, and what they are allowed on.
	Allow *value.Value
}

// The keys of an element of Served.Allow.
const (
	AllowedActions = "Actions"
	AllowedOn      = "On"
)
