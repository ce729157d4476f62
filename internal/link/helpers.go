package link

import (
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// addHelperFunction gives a stack that has custom resources the function that serves them.
func addHelperFunction(root *stack.Root, s *stack.Stack) {
	var served []spec.Served
	var owners []*stack.Node
	for _, e := range s.Sorted() {
		if e.Helper != nil {
			served = append(served, spec.Served{Resource: &e.Resource, Kind: e.Helper.Kind, Allow: e.Helper.Allow})
			owners = append(owners, e.Owner)
		}
	}
	if served == nil {
		return
	}
	helpers := s.Target.Linking.Helpers
	usable := true
	for i, one := range served {
		if helpers == nil || !slices.Contains(helpers.Kinds(), one.Kind) {
			var why diag.List
			why.Add(diag.Error, diag.UnsupportedResource, owners[i].At(""),
				"left out, as its rule names a Helper of the kind %q, which %s does not have; see docs/helpers.md", one.Kind, s.Target.Name())
			root.Drop(owners[i], why...)
			usable = false
		}
	}
	if !usable {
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
