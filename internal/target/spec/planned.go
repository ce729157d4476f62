package spec

import (
	"regexp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Planned is what must be known of the provider to make and read its plans: how it
// respells configured values, and which attributes identify a resource.
type Planned struct {
	// Spellings says which texts the provider takes for the same. The first entry
	// that matches an argument counts.
	Spellings []Spelling
	Synonyms  []Synonyms
	Documents []Document
	Unused    []Unused
	// AddsTo gives, by the TYPE.ARGUMENT of a set, another argument whose value the provider adds to it.
	AddsTo map[string]string
	// DropsNeedless is set if the provider plans null for any configured argument that
	// others make needless, such as the period of a resource that is paid by use.
	DropsNeedless bool

	// Identifiers lists the attributes, besides id, that identify a resource of any type.
	Identifiers []Identifier
	// Generated names further attributes whose value belongs to one resource alone.
	Generated Names
	// Shared names attributes that look generated, but that many resources have in common.
	Shared Names
	// Composed lists the data sources that build their answer from blocks. Those may be
	// dynamic, so a plan may not show all that the answer was made of.
	Composed []string

	// Environment holds variables that the provider must see while a worker makes a plan.
	Environment map[string]string
}

// Names lists names of arguments or attributes. A star at either end of one stands for any text.
type Names []string

// Match reports whether a name is among them.
func (n Names) Match(name string) bool {
	return slices.ContainsFunc(n, func(pattern string) bool {
		if ending, ok := strings.CutPrefix(pattern, "*"); ok {
			return strings.HasSuffix(name, ending)
		}
		if start, ok := strings.CutSuffix(pattern, "*"); ok {
			return strings.HasPrefix(name, start)
		}
		return name == pattern
	})
}

// Form is what a provider may do to the text of an argument.
type Form uint8

const (
	// Plain text stays as it is, unless it is JSON, whose spacing and order of keys may change.
	Plain Form = iota
	// Verbatim text stays as it is, even if it is JSON.
	Verbatim
	// Hashed text may be encoded in base64 or decoded from it, and replaced by its SHA-1 hash.
	Hashed
	// CaseFolded text may change its case.
	CaseFolded
	// DomainName may change its case, and gain or lose its last dot.
	DomainName
	// Trimmed text may lose the space around it, and then be replaced by its SHA-1 hash.
	Trimmed
	// Completed text is JSON whose lists may be sorted, and whose objects may gain defaults.
	Completed
)

// Spelling gives some arguments a Form.
type Spelling struct {
	Form      Form
	Arguments Names
	// Types matches the resource types of which this is true. Nil means all.
	Types *regexp.Regexp
}

// Synonyms says that the provider may write a name for a number, or the reverse.
type Synonyms struct {
	Arguments Names
	// ByNumber gives each number's name, in lower case.
	ByNumber map[string]string
}

// Document is a kind of JSON document that can say one thing in several ways.
type Document struct {
	// Marker is the key, at the top, by which such a document is known.
	Marker string
	// Normal gives all that mean the same one form.
	Normal func(*value.Value) *value.Value
}

// Unused says that the provider plans the text Planned for Arguments, whatever
// is configured, if the argument When has the text Is.
type Unused struct {
	Arguments Names
	Planned   string
	When, Is  string
}

// Identifier is an attribute that identifies a resource. An argument whose name
// ends in the attribute's is taken to want it: role_arn wants an arn.
type Identifier struct {
	Attribute string
	// Prefix is what its value starts with.
	Prefix string
	// WantedBy names, by resource type, the arguments that want it and do not say so.
	WantedBy map[string]Names
}

// FormOf returns what the provider may do to the text of an argument.
func (p *Planned) FormOf(resourceType, argument string) Form {
	for _, s := range p.Spellings {
		if s.Arguments.Match(argument) && (s.Types == nil || s.Types.MatchString(resourceType)) {
			return s.Form
		}
	}
	return Plain
}

// Identifies reports whether an attribute is id or one of the Identifiers.
func (p *Planned) Identifies(attribute string) bool {
	return attribute == "id" || slices.ContainsFunc(p.Identifiers, func(i Identifier) bool { return i.Attribute == attribute })
}
