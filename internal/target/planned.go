package target

import (
	"maps"
	"sync"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// Planned returns what all targets say of plans, joined. It is shared.
//
// It is applied to the resources of every provider, because the habits are not one
// provider's own: user_data is hashed and protocol is lowered by several, and a
// provider with no target may be handed another's policy or identifier.
// DropsNeedless is left out, as it would excuse any missing argument.
func Planned() *spec.Planned { return joinedPlanned() }

var joinedPlanned = sync.OnceValue(func() *spec.Planned {
	joined := spec.Planned{Environment: map[string]string{}}
	for _, t := range All() {
		joined.Spellings = append(joined.Spellings, t.Planned.Spellings...)
		joined.Synonyms = append(joined.Synonyms, t.Planned.Synonyms...)
		joined.Documents = append(joined.Documents, t.Planned.Documents...)
		joined.Unused = append(joined.Unused, t.Planned.Unused...)
		joined.Identifiers = append(joined.Identifiers, t.Planned.Identifiers...)
		joined.Generated = append(joined.Generated, t.Planned.Generated...)
		joined.Shared = append(joined.Shared, t.Planned.Shared...)
		joined.Composed = append(joined.Composed, t.Planned.Composed...)
		maps.Copy(joined.Environment, t.Planned.Environment)
	}
	return &joined
})

// DropsNeedless reports whether a type's own provider plans null for a configured
// argument that its other arguments make needless.
func DropsNeedless(resourceType string) bool {
	t := ForProvider(addr.ProviderOfType(resourceType))
	return t != nil && t.Planned.DropsNeedless
}

// AddedTo returns the argument whose value a type's provider adds to a set, or "".
func AddedTo(resourceType, set string) string {
	t := ForProvider(addr.ProviderOfType(resourceType))
	if t == nil {
		return ""
	}
	return t.Planned.AddsTo[resourceType+"."+set]
}

// PlannedTags returns the names under which a plan may show a type's default tags. If the
// type's own target has none, they are another's, since its provider may follow that example.
func PlannedTags(resourceType string) spec.DefaultTags {
	if t := ForProvider(addr.ProviderOfType(resourceType)); t != nil && t.Source.DefaultTags != nil {
		return *t.Source.DefaultTags
	}
	for _, t := range All() {
		if t.Source.DefaultTags != nil {
			return *t.Source.DefaultTags
		}
	}
	return spec.DefaultTags{}
}
