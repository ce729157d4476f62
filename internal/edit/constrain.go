package edit

import (
	"slices"

	"github.com/stackferry/stackferry/internal/edit/constraints"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/stack"
)

// constrainer applies constraints. A constraint that cannot hold is an error in the
// report, and costs nothing else.
type constrainer struct {
	*workspace
	all        []constraints.Constraint
	targetType func(resourceType string) string
	// waiting holds the constraints on the application that chooseInstances could not
	// apply, as they may be about what an overlay or scaling adds.
	waiting []constraints.Constraint
}

// inScope returns, in the files' order, the constraints of a scope that have one of the operators, or any.
func (k *constrainer) inScope(scope string, operators ...string) []constraints.Constraint {
	var found []constraints.Constraint
	for _, c := range k.all {
		if c.Scope == scope && (operators == nil || slices.Contains(operators, c.Operator)) {
			found = append(found, c)
		}
	}
	return found
}

func (k *constrainer) refuse(c constraints.Constraint, code diag.Code, format string, args ...any) {
	k.root.Diagnostics.Add(diag.Error, code, diag.Place{Address: c.Node, Pos: c.Pos}, format, args...)
}

// match is find for a constraint, to which finding nothing is an error.
func (k *constrainer) match(c constraints.Constraint, name string) []*stack.Node {
	found := k.find(name)
	address, _ := constraints.Address(name)
	if found == nil && !k.isDropped(address) {
		k.refuse(c, diag.NoMatch, "the constraint matches nothing: there is no %s%s. Correct or remove it", address, k.nearName(address))
	}
	return found
}

// apply applies what chooseInstances left, scope by scope.
func (k *constrainer) apply() {
	if len(k.all) == 0 {
		return
	}
	k.chooseAdded()
	for _, c := range k.inScope(constraints.Resource, constraints.Equals) {
		k.setProperty(c)
	}
	for _, c := range k.inScope(constraints.Resource, constraints.Add, constraints.Remove) {
		k.setProperty(c)
	}
	k.constrainEdges()
	for _, c := range k.inScope(constraints.Output) {
		k.addOutput(c)
	}
	k.imports().replaceReferences()
}

func (k *constrainer) imports() Imports {
	return Imports{workspace: k.workspace, constraints: len(k.all)}
}
