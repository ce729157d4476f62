package link

import (
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// addHelperFunction gives a stack that has custom resources the function that serves them.
func addHelperFunction(root *stack.Root, s *stack.Stack) {
	custom := customResources(s)
	if custom == nil {
		return
	}
	helpers := s.Target.Linking.Helpers
	var kinds []string
	if helpers != nil {
		kinds = helpers.Kinds()
	}
	var served []spec.Served
	for _, e := range custom {
		if slices.Contains(kinds, e.Helper.Kind) {
			served = append(served, spec.Served{Resource: &e.Resource, Kind: e.Helper.Kind, Allow: e.Helper.Allow})
			continue
		}
		var why diag.List
		why.Add(diag.Error, diag.UnsupportedResource, e.Owner.At(""),
			"left out, as its rule names a Helper of the kind %q, which %s does not have; see docs/helpers.md", e.Helper.Kind, s.Target.Name())
		root.Drop(e.Owner, why...)
	}
	if len(served) < len(custom) {
		return // the pass is repeated without those
	}
	added, findings := helpers.Serve(served, s.Template)
	root.Diagnostics = append(root.Diagnostics, findings...)
	for _, id := range slices.Sorted(maps.Keys(added)) {
		e := root.AddResource(s, id, added[id].Type, diag.Pos{})
		e.Resource = *added[id]
		e.ServesHelpers = true
	}
}

// customResources lists the entries that the function serves, in the order of their logical ids.
func customResources(s *stack.Stack) []*stack.Entry {
	var custom []*stack.Entry
	for _, e := range s.Entries() {
		if e.Helper != nil {
			custom = append(custom, e)
		}
	}
	slices.SortFunc(custom, func(a, b *stack.Entry) int { return strings.Compare(a.ID, b.ID) })
	return custom
}
