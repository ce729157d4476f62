package handover

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
)

// soleKey is the key of a rule's identifier for a service that takes only an id.
const soleKey = ""

// identify returns the keys that name a resource's live one. Its error is a clause
// that says why there are none.
func identify(root *stack.Root, e *stack.Entry) (map[string]string, error) {
	n := e.Owner
	i := slices.IndexFunc(n.Unit.Parts, func(part graph.Part) bool { return part.Name == e.Part })
	if i < 0 {
		return nil, errors.New("no rule made it, so its identity is not known")
	}
	if n.Live == nil {
		return nil, errors.New("it does not exist yet")
	}
	keys := identifierKeys(e)
	if len(keys) == 0 {
		return nil, errors.New("the service cannot import " + e.Type)
	}
	identifier := map[string]string{}
	for _, key := range keys {
		v := withLiveValues(root, cmp.Or(n.Unit.Parts[i].Identifier.Get(key), value.Nil))
		if !v.Scalar() {
			//nolint:staticcheck // The capital is that of a name.
			return nil, fmt.Errorf("Terraform's state does not hold the %s of this %s", cmp.Or(key, "id"), e.Type)
		}
		identifier[key] = v.Text
	}
	return identifier, nil
}

// identifierKeys lists what the service asks for to find a live resource, or nothing if it cannot take one.
func identifierKeys(e *stack.Entry) []string {
	t := e.Schema()
	switch {
	case t == nil || t.NotImportable:
		return nil
	case !e.Owner.Stack.Target.Handover.Imports():
		return []string{soleKey}
	}
	return t.Identifier
}

func withLiveValues(root *stack.Root, v *value.Value) *value.Value {
	return v.Substitute(func(leaf *value.Value) *value.Value {
		return cmp.Or(root.LiveValue(leaf), leaf.Default(), leaf)
	})
}

// ReferToLive makes each resource of a service that cannot import refer to its live
// one, which the stack then neither creates nor deletes.
func ReferToLive(root *stack.Root, s *stack.Stack) {
	if s.Target.Handover.Imports() {
		return
	}
	for _, n := range root.Instances {
		if n.Stack == s && n.Entries != nil && n.Live != nil {
			referToLive(root, n)
		}
	}
}

func referToLive(root *stack.Root, n *stack.Node) {
	if _, err := identify(root, n.Entries[0]); err != nil {
		var why diag.List
		why.Add(diag.Warning, diag.NotImportable, n.At(""), "it is left out, as the template would make it a second time: %v. It stays in Terraform", err)
		root.Drop(n, why...)
		return
	}
	for _, e := range n.Entries {
		identifier, err := identify(root, e)
		if err != nil {
			root.Diagnostics.Add(diag.Error, diag.NotImportable, n.At(""),
				"the template would make its %s a second time: %v. Remove %s from the template", e.Type, err, e.ID)
			continue
		}
		e.Attributes = e.Attributes.Set(n.Stack.Target.Handover.ExternalKey, value.Str(identifier[soleKey]))
		e.DependsOn = nil // the service refuses it on a resource that it does not manage
	}
}

// Guard refuses an edit by hand of a property whose change replaces a live resource.
type Guard struct {
	root *stack.Root
	// before holds the properties of each live resource as they were converted.
	before map[*stack.Entry]*value.Value
}

// GuardLiveResources notes the live resources' properties, before any edit changes them.
func GuardLiveResources(root *stack.Root) Guard {
	g := Guard{root: root, before: map[*stack.Entry]*value.Value{}}
	for _, n := range root.Instances {
		if n.Live == nil {
			continue
		}
		for _, e := range n.Entries {
			g.before[e] = e.Properties
		}
	}
	return g
}

// Check reports each such edit that was made since.
func (g Guard) Check() {
	for e, before := range g.before {
		for name, now := range e.Properties.All() {
			node := e.Schema().Property(name)
			if node != nil && node.CreateOnly && changed(before.Get(name), now) {
				g.root.Diagnostics.Add(diag.Error, diag.WouldReplace, e.Owner.At(""),
					"an overlay or a constraint changes %s, which would replace the live resource; take it over first, and change it then", name)
			}
		}
	}
}

// changed reports whether a property is certain to have another value than it had. was may be nil.
func changed(was, now *value.Value) bool {
	switch {
	case !now.Known():
		return false
	case was == nil:
		return true
	case !was.Inlinable(): // the edit fills in what was not known
		return false
	}
	was = was.Defaults()
	sameText := now.Scalar() && was.Text == now.Text // 80 and "80"
	return !sameText && was.String() != now.String()
}
