package validate

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
)

// Unique reports each resource of a stack that would make the same cloud resource as another.
func Unique(root *stack.Root, entries []*stack.Entry) {
	type identity struct{ resourceType, text string }
	first := map[identity]*stack.Entry{}
	for _, e := range entries {
		name, _ := e.Identity()
		if name == nil || name.Find(value.Opaque) != nil {
			continue
		}
		key := identity{resourceType: e.Type, text: root.WithInlined(name).String()}
		earlier := first[key]
		if earlier == nil {
			first[key] = e
			continue
		}
		root.Diagnostics.Add(diag.Error, diag.SameResource, e.Owner.At(""),
			"its %s has the same %s as that of %s, and a stack cannot make one resource twice. Remove or rename one",
			e.Type, strings.Join(name.Keys, ", "), earlier.Owner.Address)
	}
}
