package stages

import (
	"context"
	"net/url"

	"golang.org/x/sync/errgroup"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/report/page"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/storage"
)

// Manifest lists what a job published. It is stored last: if it exists, so does
// all that it names.
type Manifest struct {
	// Files gives the key of each file by its path, report.json among them.
	Files map[string]string
	// Roots counts the root modules, and Cached those whose result was reused.
	Roots, Cached int
	// Invalid, if set, is why the request did not fit the repository. There are no Files then.
	Invalid string
	// Branch is set for a push, and Latest if its result became that branch's latest.
	Branch string
	Latest bool
}

func jobFolder(job string) string { return "jobs/" + url.PathEscape(job) }

// ReadManifest returns what a job published. The error wraps storage.ErrNotFound
// if it has published nothing, or not yet.
func ReadManifest(ctx context.Context, store storage.Store, job string) (*Manifest, error) {
	m := &Manifest{}
	if _, err := load(ctx, store, jobFolder(job)+"/manifest", m); err != nil {
		return nil, err
	}
	return m, nil
}

func (h *Handler) publish(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	// If Fetch failed, the key is the request's, which starts with the same origin.
	var in fetched
	if _, err := load(ctx, h.store, task.Key, &in); err != nil {
		return pipeline.Result{}, err
	}
	if task.Failure != "" {
		in.Problem = convert.Problem(diag.Fetch, task.Failure)
	}
	task.Inputs = in.withReused(task.Inputs)
	manifest := Manifest{Files: map[string]string{}, Roots: len(task.Inputs), Cached: countCached(task.Inputs), Invalid: in.Invalid}
	if in.Invalid == "" {
		files, err := h.finish(ctx, task, in, &manifest)
		if err != nil {
			return pipeline.Result{}, err
		}
		group, ctx := transferGroup(ctx)
		for name, data := range files {
			key := fileKey(task.Job, name)
			manifest.Files[name] = key
			group.Go(func() error { return h.store.Put(ctx, key, data) })
		}
		if err := group.Wait(); err != nil {
			return pipeline.Result{}, err
		}
	}
	key := jobFolder(task.Job) + "/manifest"
	return pipeline.Result{Key: key}, h.store.Put(ctx, key, encode(manifest, nil))
}

// countCached counts the roots whose result was reused.
func countCached(roots []pipeline.Outcome) (n int) {
	for _, outcome := range roots {
		if isCacheEntry(outcome.Key) {
			n++
		}
	}
	return n
}

// gather returns the files of every root, and the report on them.
func (h *Handler) gather(ctx context.Context, in fetched, roots []pipeline.Outcome) (map[string][]byte, error) {
	all, files, err := h.collect(ctx, in, roots)
	if err != nil {
		return nil, err
	}
	return files, addReports(files, all)
}

// collect returns the stacks and the files of every root.
func (h *Handler) collect(ctx context.Context, in fetched, roots []pipeline.Outcome) (report.Report, map[string][]byte, error) {
	results := make([]convert.Result, len(roots))
	err := inParallel(ctx, roots, func(ctx context.Context, i int, outcome pipeline.Outcome) (err error) {
		results[i], err = h.result(ctx, outcome)
		return err
	})
	if err != nil {
		return report.Report{}, nil, err
	}
	var all report.Report
	if in.Problem != nil {
		all.Stacks = convert.Failed(".", in.Problem).Stacks
	}
	joined := convert.Join(results)
	all.Stacks = append(all.Stacks, joined.Stacks...)
	for i := range all.Stacks {
		all.Stacks[i].Repo, all.Stacks[i].Commit = in.Repo, in.Commit
	}
	return all, joined.Files, nil
}

// addReports puts the report, in both its forms, among files.
func addReports(files map[string][]byte, all report.Report) error {
	var html, encoded []byte
	var group errgroup.Group
	group.Go(func() (err error) {
		html, err = page.Render(all)
		return err
	})
	group.Go(func() (err error) {
		encoded, err = all.Encode()
		return err
	})
	err := group.Wait()
	files[report.PageName], files[report.FileName] = html, encoded
	return err
}

func (h *Handler) result(ctx context.Context, outcome pipeline.Outcome) (convert.Result, error) {
	if outcome.Failure != "" {
		return convert.Failed(outcome.Name, convert.Problem(diag.Worker, outcome.Failure)), nil
	}
	entry := cacheEntry{Result: outcome.Key}
	if isCacheEntry(outcome.Key) {
		if _, err := load(ctx, h.store, outcome.Key, &entry); err != nil {
			return convert.Result{}, err
		}
	}
	body, err := load(ctx, h.store, entry.Result, &struct{}{})
	if err != nil {
		return convert.Result{}, err
	}
	result, err := convert.DecodeResult(body)
	if err != nil {
		return convert.Result{}, unreadable(entry.Result)
	}
	return result, nil
}
