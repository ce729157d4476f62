package apply

import (
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

// addReadParts makes the entries of Resources with OnRead that an export refers to. An export
// that needs a custom resource which was not asked for becomes an error that names the flag.
func (c *conversion) addReadParts(unit *graph.Unit) {
	for _, name := range sortedKeys(c.variant.Resources) {
		extra := c.variant.Resources[name]
		if !extra.OnRead {
			continue
		}
		readers := exportsOf(unit, graph.PartName(c.Resource.Address, name))
		switch {
		case readers == nil:
		case c.leavesOut(extra.Helper):
			for _, attribute := range readers {
				c.exportWithout(unit, attribute)
			}
		default:
			first := len(unit.Parts)
			unit.Parts = c.appendExtra(unit.Parts, name)
			for i := first; i < len(unit.Parts); i++ {
				unit.Parts[i].After = madeBy(unit.Parts, unit.Parts[i].After)
			}
		}
	}
}

// exportsOf lists the exported attributes that refer to a part.
func exportsOf(unit *graph.Unit, part string) []string {
	var names []string
	for name, v := range unit.Exports.All() {
		refers := func(leaf *value.Value) bool { return leaf.Kind == value.Native && leaf.Text == part }
		if slices.ContainsFunc(slices.Collect(v.Leaves()), refers) {
			names = append(names, name)
		}
	}
	return names
}

// exportWithout replaces the export of an attribute that only a custom resource could read.
func (c *conversion) exportWithout(unit *graph.Unit, attribute string) {
	v := value.NewOpaque("its type does not give it; convert with --helpers, which has a custom resource read it")
	if live := c.Resource.Live.Get(attribute); live != nil && c.isGuess(attribute, v) {
		v = live
	}
	unit.Exports = unit.Exports.Set(attribute, v)
}
