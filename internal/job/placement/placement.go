// Package placement remembers which template holds each resource, so that a later
// job can leave it there. A service replaces a resource that moves to another stack.
//
// A placement is a list of report.Stack in which only Root, Target, Alias and
// Placement are set.
package placement

import (
	"context"
	"slices"

	"github.com/stackferry/stackferry/internal/job/artifact"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/storage"
)

const folder = "inputs/placements"

// Of keeps, of the stacks that have resources, only where each one is.
func Of(stacks []report.Stack) []report.Stack {
	var placed []report.Stack
	for _, stack := range stacks {
		if homes := stack.Homes(); len(homes) > 0 {
			placed = append(placed, With(stack, homes))
		}
	}
	return placed
}

// With returns a stack's entry in a placement, with the given template for each logical id.
func With(stack report.Stack, homes map[string]string) report.Stack {
	return report.Stack{Root: stack.Root, Target: stack.Target, Alias: stack.Alias, Placement: homes}
}

// Save stores the part of a placement that is about one root. It returns its key,
// or "" if the root has none.
func Save(ctx context.Context, store storage.Store, all []report.Stack, dir string) (string, error) {
	var own []report.Stack
	for _, stack := range all {
		if stack.Root == dir && len(stack.Placement) > 0 {
			own = append(own, stack)
		}
	}
	if len(own) == 0 {
		return "", nil
	}
	return artifact.Save(ctx, store, folder, own, nil)
}

// Settled returns the key that Save would give the placement of a root's result.
// Converting again after that placement gives the same result, unless it reports
// a resource that moved; the key is then empty.
func Settled(stacks []report.Stack) string {
	placed := Of(stacks)
	if len(placed) == 0 || slices.ContainsFunc(stacks, reportsMove) {
		return ""
	}
	return artifact.Key(folder, artifact.Encode(placed, nil))
}

func reportsMove(stack report.Stack) bool {
	return slices.ContainsFunc(stack.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == diag.Moved })
}

// ByRoot cuts a placement into that of each root.
func ByRoot(all []report.Stack) map[string][]report.Stack {
	roots := map[string][]report.Stack{}
	for _, stack := range all {
		roots[stack.Root] = append(roots[stack.Root], stack)
	}
	return roots
}

// Differ reports whether two placements of a root disagree on a resource that both have.
func Differ(before, after []report.Stack) bool {
	for _, old := range before {
		i := slices.IndexFunc(after, func(s report.Stack) bool { return s.Target == old.Target && s.Alias == old.Alias })
		if i < 0 {
			continue
		}
		for id, oldHome := range old.Placement {
			if home, ok := after[i].Placement[id]; ok && home != oldHome {
				return true
			}
		}
	}
	return false
}
