package stages

import (
	"cmp"
	"context"
	"path"
	"slices"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/pipeline"
)

// memberResult is what a member's Publish tells the job's. The files that its
// stacks name are in place; their paths are relative to the member's folder.
type memberResult struct {
	Stacks        []report.Stack
	Roots, Cached int
	// Problem is why there are no stacks.
	Problem diag.List
}

func fileKey(job, name string) string { return jobFolder(job) + "/files/" + name }

// filesOf lists, in order, the files that some stacks name.
func filesOf(stacks ...report.Stack) []string {
	return slices.DeleteFunc(report.Report{Stacks: stacks}.Files(), func(name string) bool { return name == report.PageName })
}

// publishMember writes one repository's files, so that all workers share the
// writing. Nobody is shown them before the job's manifest is stored.
func (h *Handler) publishMember(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	var in fetched
	if _, err := load(ctx, h.store, task.Key, &in); err != nil {
		return pipeline.Result{}, err
	}
	task.Inputs = in.withReused(task.Inputs)
	out := memberResult{Roots: len(task.Inputs), Cached: countCached(task.Inputs), Problem: in.Problem}
	if task.Failure != "" {
		out.Problem = convert.Problem(diag.Fetch, task.Failure)
	} else if in.Invalid != "" {
		out.Problem = convert.Problem(diag.Manifest, in.Invalid)
	}
	if out.Problem == nil {
		all, files, err := h.collect(ctx, in, task.Inputs)
		if err != nil {
			return pipeline.Result{}, err
		}
		out.Stacks = all.Stacks
		err = inParallel(ctx, filesOf(all.Stacks...), func(ctx context.Context, _ int, name string) error {
			return h.store.Put(ctx, fileKey(task.Job, path.Join(task.Member, name)), files[name])
		})
		if err != nil {
			return pipeline.Result{}, err
		}
	}
	key, err := save(ctx, h.store, h.folder("members"), out, nil)
	return pipeline.Result{Key: key}, err
}

// publishBatch joins the members' reports, and commits the job.
func (h *Handler) publishBatch(ctx context.Context, task pipeline.Task, b batch) (pipeline.Result, error) {
	results := make([]memberResult, len(task.Inputs))
	err := inParallel(ctx, task.Inputs, func(ctx context.Context, i int, outcome pipeline.Outcome) (err error) {
		if outcome.Failure != "" {
			results[i].Problem = convert.Problem(diag.Worker, outcome.Failure)
		} else {
			_, err = load(ctx, h.store, outcome.Key, &results[i])
		}
		return err
	})
	if err != nil {
		return pipeline.Result{}, err
	}
	all, err := h.carryOver(ctx, task.Job, b)
	if err != nil {
		return pipeline.Result{}, err
	}
	manifest, carried := Manifest{Files: map[string]string{}}, filesOf(all.Stacks...)
	for i, m := range b.Members {
		manifest.Roots, manifest.Cached = manifest.Roots+results[i].Roots, manifest.Cached+results[i].Cached
		all.Stacks = append(all.Stacks, m.stacks(results[i], carried)...)
	}
	slices.SortStableFunc(all.Stacks, func(a, b report.Stack) int {
		return cmp.Or(cmp.Compare(a.Folder, b.Folder), cmp.Compare(a.Root, b.Root))
	})
	for _, name := range filesOf(all.Stacks...) {
		manifest.Files[name] = fileKey(task.Job, name)
	}
	reports := map[string][]byte{}
	if err := addReports(reports, all); err != nil {
		return pipeline.Result{}, err
	}
	for name, data := range reports {
		manifest.Files[name] = fileKey(task.Job, name)
		if err := h.store.Put(ctx, manifest.Files[name], data); err != nil {
			return pipeline.Result{}, err
		}
	}
	key := jobFolder(task.Job) + "/manifest"
	return pipeline.Result{Key: key}, h.store.Put(ctx, key, encode(manifest, nil))
}

// stacks returns a member's part of the job's report. The sorted names in taken are other roots' files.
func (m member) stacks(result memberResult, taken []string) []report.Stack {
	if result.Problem != nil {
		dirs := m.Only
		if dirs == nil {
			dirs = []string{"."}
		}
		for _, dir := range dirs {
			result.Stacks = append(result.Stacks, convert.Failed(dir, result.Problem).Stacks...)
		}
	}
	var stacks []report.Stack
	for _, s := range result.Stacks {
		for _, name := range filesOf(s) {
			if _, clash := slices.BinarySearch(taken, path.Join(m.Folder, name)); clash {
				s = convert.Clash(s.Root, name).Stacks[0]
				break
			}
		}
		s.Repo = m.Repo
		stacks = append(stacks, s.Under(m.Folder))
	}
	return stacks
}
