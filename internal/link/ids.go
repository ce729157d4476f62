package link

import (
	"cmp"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/link/shortid"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/template"
)

// idsToKeep returns the earlier result's ids, by compact id. It returns none if the compact
// ids keep themselves. A name from a user's file that no service would take is not followed.
func (l *linker) idsToKeep() map[string]string {
	if l.Style != template.Readable && !report.ListsIDs(l.Previous) {
		return nil
	}
	earlier := report.IDsOf(l.Previous)
	maps.DeleteFunc(earlier, func(compact, id string) bool { return id != compact && !stack.UsableName(id) })
	return earlier
}

// assignIDs returns the logical id of each resource by its compact one, where the two may differ.
func (l *linker) assignIDs() map[string]string {
	if l.Style != template.Readable {
		return l.earlierIDs
	}
	return shortid.Assign(shortid.Request{
		Resources: l.namedResources(),
		Earlier:   l.earlierIDs,
		Reserved:  l.parameterNames(),
		KeepsZero: len(l.Scalings) > 0, // --scale finds what to copy by that 0
	})
}

// namedResources lists all that may get a logical id from an address.
func (l *linker) namedResources() []shortid.Resource {
	var all []shortid.Resource
	for _, r := range l.Graph.All() {
		var unit graph.Unit
		if made := l.units[r.Address]; made != nil {
			unit = *made
		}
		if len(unit.Parts) == 0 { // an overlay may stand for it
			all = append(all, shortid.Resource{Address: r.NameSource(), Spare: true})
		}
		for _, part := range unit.Parts {
			all = append(all, shortid.Resource{Address: r.NameSource(), Part: part.Name, Type: unit.Parts[0].Type, Spare: unit.OnDemand})
		}
	}
	for _, input := range l.Graph.Inputs {
		if switchedTarget(input) != nil {
			all = append(all, shortid.Resource{Address: input.Address, Spare: true})
		}
	}
	return all
}

// parameterNames lists the names that parameters will ask for. One Ref serves for parameters
// and resources alike, and a parameter has the same name in either style.
func (l *linker) parameterNames() []string {
	var names []string
	for _, input := range l.Graph.Inputs {
		if _, isVariable := addr.CutVariable(input.Address); isVariable {
			names = append(names, stack.PlainName(input.Address))
		}
	}
	for _, old := range l.Previous {
		for _, p := range old.Parameters {
			names = append(names, p.Name)
		}
	}
	return names
}

// reportIDs notes, for the next conversion, the ids that the templates have, and have had.
func (l *linker) reportIDs(root *stack.Root, r *report.Stack) {
	if l.ids == nil {
		return
	}
	r.IDs = map[string]string{}
	maps.Copy(r.IDs, l.earlierIDs)
	compactOf := make(map[string]string, len(l.ids))
	for compact, id := range l.ids {
		compactOf[id] = compact
	}
	for _, n := range root.All() {
		for _, e := range n.Entries {
			compact := cmp.Or(compactOf[e.ID], n.CompactID(e.Part))
			assigned := cmp.Or(l.ids[compact], compact)
			if e.ID == assigned {
				r.IDs[compact] = e.ID
			}
		}
	}
	l.reportLongIDs(root, r)
}

// reportLongIDs says why a readable template has compact ids.
func (l *linker) reportLongIDs(root *stack.Root, r *report.Stack) {
	keptLong := func(n *stack.Node) bool {
		compact := n.CompactID("")
		return n.Entries != nil && l.earlierIDs[compact] == compact
	}
	if l.Style == template.Readable && slices.ContainsFunc(root.Instances, keptLong) {
		r.Diagnostics.Add(diag.Info, diag.KeptIDs, diag.Place{},
			"resources keep the long logical ids of the earlier result, as a changed id replaces a resource; if nothing is deployed yet, convert without that result")
	}
}
