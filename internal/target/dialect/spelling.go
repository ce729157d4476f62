// Package dialect holds the parts that every template.Dialect is built from: reading a
// hand-written template by a table of key names, and the steps of writing one that do not
// depend on the service.
//
// To lower a value is to spell it in a service's functions, so that it is wholly known.
// To lift one is the reverse.
package dialect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Keys is how a format names the parts of a template.
type Keys struct {
	// These are sections. Declarations have a Description too.
	Description string
	Parameters  string
	Resources   string
	Outputs     string
	Conditions  string
	Mappings    string

	// These are keys of a resource. Parameters have a Type too.
	Type           string
	Properties     string
	Metadata       string
	DependsOn      string
	DeletionPolicy string

	// These are keys of a parameter.
	Default string
	Secret  string

	// Value is a key of an output.
	Value string
}

// Retain is the deletion policy that keeps a resource.
const Retain = "Retain"

// Spelling is what tells one service's templates from another's.
type Spelling struct {
	// Service is its name in messages.
	Service string
	// VersionKey is the key of the line that gives the format's version.
	VersionKey string
	// TypePrefixes is what the resource types of this service alone start with.
	TypePrefixes []string
	// PseudoPrefix is what its pseudo parameters start with, if it has any.
	PseudoPrefix string
	Keys
}

// Spellings lists every spelling that is known, so that a dialect can tell a template
// that was written for another service. Of two that a template shows signs of, the first is named.
type Spellings []Spelling

// IsPseudo reports whether a name is any service's own for a pseudo parameter.
func (all Spellings) IsPseudo(name string) bool {
	return slices.ContainsFunc(all, func(s Spelling) bool {
		return s.PseudoPrefix != "" && strings.HasPrefix(name, s.PseudoPrefix)
	})
}

// checkService returns an error if doc shows itself to be for another service than own.
func (all Spellings) checkService(doc *value.Value, own Spelling) error {
	for _, other := range all {
		if other.Service == own.Service {
			continue
		}
		if sign := other.signIn(doc); sign != "" {
			return fmt.Errorf("this is a %s template (it has %s), and the stack is for %s; write it for %[3]s",
				other.Service, sign, own.Service)
		}
	}
	return nil
}

// signIn describes what in doc belongs to this service alone, or returns "".
func (s Spelling) signIn(doc *value.Value) string {
	if doc.Get(s.VersionKey) != nil {
		return s.VersionKey
	}
	for _, r := range doc.Get(s.Resources).All() {
		resourceType := r.TextAt(s.Type)
		for _, prefix := range s.TypePrefixes {
			if strings.HasPrefix(resourceType, prefix) {
				return "the type " + resourceType
			}
		}
	}
	return ""
}

// checkCase returns an error if doc has a section of declarations in the wrong case,
// which would otherwise pass for a section of some other kind.
func (s Spelling) checkCase(doc *value.Value) error {
	for _, key := range doc.Keys {
		for _, own := range []string{s.Parameters, s.Resources, s.Outputs} {
			if key != own && strings.EqualFold(key, own) {
				return fmt.Errorf("%s spells the section %s as %s; rename it", s.Service, key, own)
			}
		}
	}
	return nil
}
