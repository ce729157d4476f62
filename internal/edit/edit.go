// Package edit changes a root's templates as the user asks: with overlays, scaling
// and constraints. docs/reshaping.md describes them.
//
// An edit that changes what others refer to must come before references are resolved,
// and the rest after. So the linker calls an Editor at several points of a pass.
package edit

import (
	"github.com/stackferry/stackferry/internal/edit/constraints"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/template/merge"
)

// Edits is all that the user asks for one root. The zero value changes nothing.
type Edits struct {
	Overlays    []Overlay
	Scalings    []merge.Scaling
	Constraints []constraints.Constraint
	// Limits bound scaling.
	Limits limits.Limits
	// TargetType gives the type that a Terraform type becomes, or "". Only constraints need it.
	TargetType func(resourceType string) string
}

// Overlay is a hand-written template that is laid over a converted one.
type Overlay struct {
	Name string
	Doc  *value.Value
}

func (e Edits) empty() bool { return len(e.Overlays)+len(e.Scalings)+len(e.Constraints) == 0 }

// Editor applies the edits in one pass over a root.
type Editor struct {
	*workspace
	edits       Edits
	overlayer   *overlayer
	constrainer *constrainer
}

// Begin makes the edits that must come first of all: it imports, removes and renames
// Terraform instances. An error means that an overlay fits no stack.
func Begin(root *stack.Root, edits Edits) (*Editor, error) {
	w := newWorkspace(root)
	e := &Editor{
		workspace:   w,
		edits:       edits,
		overlayer:   &overlayer{workspace: w, lastOverlay: map[*stack.Entry]string{}},
		constrainer: &constrainer{workspace: w, all: edits.Constraints, targetType: edits.TargetType},
	}
	e.constrainer.chooseInstances()
	return e, e.overlayer.read(edits.Overlays)
}

// FillGaps makes a resource of each overlay entry that stands for an instance that no
// rule converted. It comes before references are resolved, so that they can lead there.
func (e *Editor) FillGaps() { e.overlayer.fillGaps() }

// Imports returns what constraints say of the resources that exist already.
func (e *Editor) Imports() Imports { return e.constrainer.imports() }

// Apply makes the other edits, once references are resolved. An error means that an
// overlay conflicts with the template, or that scaling fails.
func (e *Editor) Apply() error {
	if err := e.overlayer.merge(); err != nil {
		return err
	}
	for _, scaling := range e.edits.Scalings {
		if err := e.scale(scaling, e.edits.Limits); err != nil {
			return err
		}
	}
	e.constrainer.apply()
	if len(e.edits.Scalings) > 0 && len(e.edits.Overlays) > 0 {
		e.markAllByHand()
	}
	return nil
}

// markAllByHand allows for scaling having copied what an overlay wrote.
func (e *Editor) markAllByHand() {
	for _, s := range e.root.Stacks {
		for _, entry := range s.Entries() {
			entry.ByHand = true
		}
	}
}
