package stages

import (
	"context"
	"slices"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/pipeline"
)

// finish returns a job's files. Those of a push also become its branch's latest
// result, unless a newer push is known or the repository could not be read.
func (h *Handler) finish(ctx context.Context, task pipeline.Task, in fetched, m *Manifest) (files map[string][]byte, err error) {
	if in.Claim != nil {
		m.Branch = in.Claim.Branch
		if in.Claim.Sequence > 0 && in.Problem == nil {
			files, m.Latest, err = h.promote(ctx, task, in)
		}
	}
	if err == nil && files == nil {
		files, err = h.gather(ctx, in, task.Inputs)
	}
	if err != nil {
		return nil, err
	}
	line := h.cfg.Log.Info().Str("job", task.Job).Str("stage", string(task.Stage)).Int("converted", m.Roots-m.Cached).Int("reused", m.Cached)
	if in.Claim != nil {
		line = line.Str("repo", in.Repo).Str("branch", m.Branch).Str("commit", in.Claim.Commit).Bool("latest", m.Latest)
	}
	line.Msg("roots gathered")
	return files, nil
}

// promote switches a branch to a push's result. It returns no files if a newer result is there.
func (h *Handler) promote(ctx context.Context, task pipeline.Task, in fetched) (files map[string][]byte, latest bool, err error) {
	b, err := h.branch(in.Claim.Push)
	if err != nil {
		return nil, false, err
	}
	// written is the result in the store, and base the one whose placement it keeps.
	var written, base string
	for {
		state, err := b.state(ctx)
		if err != nil {
			return nil, false, err
		}
		if state.Published > in.Claim.Sequence {
			// An earlier attempt may have died with its own index in latest.json.
			return nil, false, b.point(ctx)
		}
		if written == "" || base != state.Result {
			old, err := b.placement(ctx, state)
			if err != nil {
				return nil, false, err
			}
			var placement []report.Stack
			if files, placement, err = h.gatherKeeping(ctx, in, task.Inputs, old); err != nil {
				return nil, false, err
			}
			if state.Published == in.Claim.Sequence { // an earlier attempt has swapped
				return files, true, b.point(ctx)
			}
			if written, err = b.write(ctx, task.Job, in.Claim, files, placement); err != nil {
				return nil, false, err
			}
			base = state.Result
		}
		replaced := state.Published
		state.Published, state.Result, state.Claimed = in.Claim.Sequence, written, max(state.Claimed, in.Claim.Sequence)
		if swapped, err := b.swap(ctx, state); err != nil {
			return nil, false, err
		} else if !swapped {
			continue
		}
		if err := b.point(ctx); err != nil {
			return nil, false, err
		}
		// The result that was replaced stays, for whoever is reading it.
		return files, true, b.prune(ctx, replaced)
	}
}

// gatherKeeping returns a push's files and the placement for the next push. If
// another push has published since this one's Fetch, the two may have put a new
// resource in different stacks; such a root is converted again, after old.
func (h *Handler) gatherKeeping(ctx context.Context, in fetched, roots []pipeline.Outcome, old []report.Stack) (map[string][]byte, []report.Stack, error) {
	roots, before := slices.Clone(roots), byRoot(old)
	placements := make([][]report.Stack, len(roots))
	err := inParallel(ctx, roots, func(ctx context.Context, i int, outcome pipeline.Outcome) error {
		was := before[outcome.Name]
		result, err := h.result(ctx, outcome)
		if err == nil && differ(was, homesOf(result.Stacks)) {
			if roots[i].Key, err = h.convertAfter(ctx, in.Claim.Roots[i], was); err == nil {
				result, err = h.result(ctx, roots[i])
			}
		}
		placements[i] = carried(was, homesOf(result.Stacks))
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	files, err := h.gather(ctx, in, roots)
	return files, slices.Concat(placements...), err
}

// convertAfter takes a root through its stages here, with another placement, and returns its result's key.
func (h *Handler) convertAfter(ctx context.Context, key string, placement []report.Stack) (string, error) {
	var r root
	_, err := load(ctx, h.store, key, &r)
	if err != nil {
		return "", err
	}
	if r.Options.Previous, err = previousOf(ctx, h.store, placement, r.Dir); err != nil {
		return "", err
	}
	if key, err = save(ctx, h.store, "inputs/roots", r, nil); err != nil {
		return "", err
	}
	mounted, err := h.mount(ctx, pipeline.Task{Key: key})
	if err != nil || mounted.Final {
		return mounted.Key, err
	}
	merge := pipeline.Task{Key: mounted.Key}
	for _, part := range mounted.Parts {
		fragment, err := h.transform(ctx, pipeline.Task{Key: part.Key})
		if err != nil {
			return "", err
		}
		merge.Inputs = append(merge.Inputs, pipeline.Outcome{Name: part.Name, Key: fragment.Key})
	}
	merged, err := h.merge(ctx, merge)
	return merged.Key, err
}

func byRoot(stacks []report.Stack) map[string][]report.Stack {
	roots := map[string][]report.Stack{}
	for _, s := range stacks {
		roots[s.Root] = append(roots[s.Root], s)
	}
	return roots
}

// homesOf keeps, of the stacks that have resources, only where each one is.
func homesOf(stacks []report.Stack) (homes []report.Stack) {
	for _, s := range stacks {
		if placement := s.Homes(); len(placement) > 0 {
			homes = append(homes, report.Stack{Root: s.Root, Target: s.Target, Alias: s.Alias, Placement: placement})
		}
	}
	return homes
}

func sameStack(a report.Stack) func(report.Stack) bool {
	return func(b report.Stack) bool { return a.Target == b.Target && a.Alias == b.Alias }
}

// differ reports whether two placements of a root disagree on a resource that both have.
func differ(was, is []report.Stack) bool {
	for _, a := range was {
		if i := slices.IndexFunc(is, sameStack(a)); i >= 0 {
			for id, file := range a.Placement {
				if now, ok := is[i].Placement[id]; ok && now != file {
					return true
				}
			}
		}
	}
	return false
}

// carried is a root's placement for the next push. A root that failed keeps its earlier one.
func carried(was, is []report.Stack) []report.Stack {
	if len(is) == 0 {
		return was
	}
	return is
}

// settled returns the key that a result's own placement has as options.Previous.
// Converting again after that placement gives the same result, unless it reports
// a resource that moved; the key is then empty.
func settled(stacks []report.Stack) string {
	homes := homesOf(stacks)
	moved := func(d diag.Diagnostic) bool { return d.Code == diag.Moved }
	if len(homes) == 0 || slices.ContainsFunc(stacks, func(s report.Stack) bool { return slices.ContainsFunc(s.Diagnostics, moved) }) {
		return ""
	}
	return placementsFolder + "/" + digest(encode(homes, nil))
}
