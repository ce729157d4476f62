package spec

import (
	"regexp"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Linking is what the linker must know of the service, beyond its schema.
type Linking struct {
	// ParameterTypes gives the service's own parameter type for an attribute of a data
	// source, written TYPE.ATTRIBUTE without indexes. Its console then offers the values that exist.
	ParameterTypes map[string]string
	// LookUp, if set, tells whether the service can do a data source's look-up itself. It
	// returns the type of a parameter that does, and the default that says what to look up.
	LookUp func(dataType, attribute string, args *value.Value) (parameterType string, key *value.Value, ok bool)
	// NamingAttributes lists the Terraform attributes that only name a resource, as in a
	// policy. Whatever takes one does not need the resource to exist yet.
	NamingAttributes []string
	// TemplateProperties lists the properties that hold a whole template, whose function calls are meant.
	TemplateProperties []string
	// OwnStack matches the pseudo parameters of which a nested stack has other values than its parent.
	OwnStack *regexp.Regexp
}
