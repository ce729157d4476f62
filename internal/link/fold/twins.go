package fold

import (
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
)

// foldTwins folds each instance into an earlier one that makes the very same cloud resource.
// Terraform writes such a resource twice and succeeds, where a stack fails on the second.
func (f *folder) foldTwins() {
	first := map[identity]*stack.Node{}
	for _, n := range f.root.Instances {
		if len(n.Entries) != 1 || n.ChosenID != "" || n.ChosenAddress != "" {
			continue
		}
		e := n.Entries[0]
		name, repeatable := e.Identity()
		if !repeatable {
			continue
		}
		key, ok := f.identityOf(n.Stack, e.Type, name)
		if !ok {
			continue
		}
		if earlier := first[key]; earlier == nil {
			first[key] = n
		} else if f.alike(earlier.Entries[0], e) {
			f.foldTwin(n, earlier)
		}
	}
}

// alike reports whether two resources of one type say the same.
func (f *folder) alike(a, b *stack.Entry) bool {
	if a.Properties.Find(value.Opaque) != nil || !value.Same(a.Attributes, b.Attributes) {
		return false
	}
	return f.root.WithInlined(a.Properties).String() == f.root.WithInlined(b.Properties).String()
}

func (f *folder) foldTwin(twin, first *stack.Node) {
	nothing := graph.Host{Type: first.Type, Address: first.Address, Properties: value.NewMap(nil)}
	if err := f.apply(twin, graph.Patch{Hosts: []graph.Host{nothing}}, false); err != nil {
		return // both stay, and validation reports them
	}
	twin.Stack.Remove(twin.Entries[0].ID)
	twin.Entries = nil
	f.root.Diagnostics.Add(diag.Info, diag.SameResource, twin.At(""),
		"it makes the same resource as %s, with the same settings, so the template holds that once", first.Address)
}
