package helper

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/template"
)

// placeProperty says what a custom resource occupies, such as a key in a bucket.
const placeProperty = "Place"

// owners puts a digest in place of each Place, and returns code that tells the function who has which.
// When a list of files shifts, one resource takes over another's key, whose clean-up must then leave it.
func owners(served []spec.Served, t *template.Template) string {
	ids := map[*template.Resource]string{}
	for id, r := range t.Resources {
		ids[r] = id
	}
	holders := map[string]string{}
	for _, one := range served {
		place := one.Resource.Properties.Get(placeProperty)
		if place == nil {
			continue
		}
		digest := template.DigestID("P", one.Kind+place.String())
		one.Resource.Properties = one.Resource.Properties.Set(placeProperty, value.Str(digest))
		holders[digest] = ids[one.Resource]
	}
	if len(holders) == 0 {
		return ""
	}
	var code strings.Builder
	code.WriteString("\n\n")
	for _, digest := range slices.Sorted(maps.Keys(holders)) {
		fmt.Fprintf(&code, "OWNERS[%q] = %q\n", digest, holders[digest])
	}
	return code.String()
}
