package eval

import (
	"cmp"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

// knownAttributes evaluates the Known of a data source's rule. It leaves out
// those that are null or cannot be told, which are then read as any other is.
func (l lookup) knownAttributes() *value.Value {
	scope := expr.NewScope(l.knownName)
	attributes := value.NewMap(nil)
	for _, name := range slices.Sorted(maps.Keys(l.facts.Known)) {
		v := evalLoosely(l.module.evaluator, l.facts.Known[name], scope)
		if v.Kind != value.Null && v.Kind != value.Opaque {
			attributes = attributes.Set(name, v)
		}
	}
	return attributes
}

// knownName gives the meaning of a name in a rule's Known.
func (l lookup) knownName(name string) *value.Value {
	switch name {
	case graph.SelfName:
		return value.NewLazy(ownArguments(l))
	case graph.DefaultTagsName:
		return l.providerTags()
	}
	return l.fact(name)
}

func (l lookup) providerTags() *value.Value {
	none := value.NewMap(nil).Typed(tagsType)
	names := l.facts.source.DefaultTags
	if names == nil {
		return none
	}
	return cmp.Or(l.block.provider().defaultTags(names), none)
}

// fact returns a fact about the deployment, with its text if an answer or the provider block gives that.
func (l lookup) fact(name string) *value.Value {
	in := standIn(l)
	attribute := l.facts.Answers[name]
	switch name {
	case value.Account:
		return in.Fact(name, attribute, "")
	case value.Region:
		return in.Fact(name, attribute, in.Region())
	}
	var configured string
	if factsOf := l.facts.source.FactsOfRegion; factsOf != nil {
		configured = factsOf(in.Region())[name]
	}
	// These are not tied to the provider block that they came through, so each stack takes them from the service.
	return in.Fact(name, attribute, configured).Noted(nil)
}

// ownArguments is self in a rule's Known.
type ownArguments struct{ *instance }

// Attr fails for an argument that is not set, so that try() and can() tell, even beside one that is not known yet.
func (o ownArguments) Attr(name string) *value.Value {
	if v := o.arg(name); !v.Empty() {
		return v
	}
	return value.NewInvalid(name + " is not set")
}

// Names refuses use of all arguments at once.
func (ownArguments) Names() ([]string, bool) { return nil, false }
