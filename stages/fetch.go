package stages

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/internal/terraform/engine"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/storage"
)

// fetched is what Fetch tells Publish.
type fetched struct {
	origin
	// Reused holds the roots whose results Fetch found in the cache.
	Reused []pipeline.Outcome
	// Problem is why there are no roots, and Invalid why the request does not fit them.
	Problem diag.List
	Invalid string
	// Claim is set for a push.
	Claim *claim
}

// withReused returns the outcomes of all roots, in order.
func (f fetched) withReused(converted []pipeline.Outcome) []pipeline.Outcome {
	return slices.SortedFunc(slices.Values(slices.Concat(converted, f.Reused)), func(a, b pipeline.Outcome) int { return strings.Compare(a.Name, b.Name) })
}

// root is all that Mount needs of one root module.
type root struct {
	// Snapshot is empty for a plan alone.
	Snapshot, Dir string
	Options       options
	// Problem is why the root failed in Fetch.
	Problem diag.List
}

func (h *Handler) fetch(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	var req request
	if _, err := load(ctx, h.store, task.Key, &req); err != nil {
		return pipeline.Result{}, err
	}
	var out fetched
	var dirs []string
	var project *project
	err := h.beginPush(ctx, &req, &out)
	if err == nil && out.Invalid == "" {
		dirs, project, err = h.findRoots(ctx, &req)
	}
	out.origin = req.origin
	if out.Problem, err = triage(err); err != nil {
		return pipeline.Result{}, err
	}
	if (req.Options.Plan != "" || req.Options.Import || !req.Options.Edits.empty()) && len(dirs) > 1 {
		out.Invalid = fmt.Sprintf("each of --plan, --with, --scale, --constraints and --import needs exactly one root, and the repository has %d; name it with --dir, such as --dir %s", len(dirs), dirs[0])
		dirs = nil
	}
	result := pipeline.Result{Parts: make([]pipeline.Part, len(dirs))}
	modules, reused := h.newResolver(ctx, req), make([]pipeline.Outcome, len(dirs))
	group, groupCtx := transferGroup(ctx)
	if req.Engine != "" {
		group.SetLimit(1) // each run starts providers, which take much memory
	}
	for i, dir := range dirs {
		group.Go(func() (err error) {
			r := root{Snapshot: req.Snapshot, Dir: dir, Options: req.Options}
			if err = project.configure(groupCtx, &r, req.Engine); err == nil {
				err = h.supply(groupCtx, req, modules, &r)
			}
			if r.Problem, err = triage(err); err != nil {
				return err
			}
			r.Options.Format = cmp.Or(r.Options.Format, "yaml")
			// Among many roots, those that have not changed are not worth a trip through
			// the queue. A push still needs each root's input, in case it is overtaken.
			if len(dirs) > 1 && out.Claim == nil {
				if reused[i].Key, err = h.recall(groupCtx, h.cacheFolder(r), r.Options.Previous, modules.tree); reused[i].Key != "" || err != nil {
					reused[i].Name = dir
					return err
				}
			}
			result.Parts[i].Name = dir
			result.Parts[i].Key, err = save(groupCtx, h.store, "inputs/roots", r, nil)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return pipeline.Result{}, err
	}
	result.Parts = slices.DeleteFunc(result.Parts, func(part pipeline.Part) bool { return part.Key == "" })
	out.Reused = slices.DeleteFunc(reused, func(o pipeline.Outcome) bool { return o.Key == "" })
	if out.Claim != nil {
		for _, part := range result.Parts {
			out.Claim.Roots = append(out.Claim.Roots, part.Key)
		}
	}
	result.Key, err = save(ctx, h.store, "inputs/fetched", out, nil)
	return result, err
}

// findRoots clones the repository if need be, noting that in req, and lists its root modules.
// The project is nil for a plan alone.
func (h *Handler) findRoots(ctx context.Context, req *request) ([]string, *project, error) {
	if req.Problem != nil {
		return nil, nil, &convert.Refusal{Diagnostics: req.Problem}
	}
	if req.Engine != "" && !slices.Contains(h.cfg.AllowEngines, req.Engine) {
		return nil, nil, convert.Refuse(diag.Engine, fmt.Errorf("the workers may not run %s, which runs the repository's code; name it in their STACKFERRY_ALLOW_ENGINES, or make the plan yourself and give it with --plan", req.Engine))
	}
	if req.Clone {
		remote, err := git.Parse(req.Repo)
		if err != nil {
			return nil, nil, convert.Refuse(diag.Fetch, err)
		}
		if req.Snapshot, req.Commit, err = clone(ctx, h.store, h.cfg, remote, req.Ref); err != nil {
			return nil, nil, err
		}
	}
	if req.Snapshot == "" {
		return []string{"."}, nil, nil
	}
	p, err := h.openProject(ctx, req.Snapshot, req.Options.Skip)
	switch {
	case err != nil:
		return nil, nil, err
	case len(req.Dirs) > 0:
		return req.Dirs, p, nil
	case len(p.Roots) > 0:
		return p.Dirs(), p, nil
	}
	dirs, err := convert.Roots(p.files, h.cfg.Limits)
	if p.tree.Err() != nil {
		return nil, nil, p.tree.Err()
	}
	return dirs, p, err
}

// supply gets a root what the repository does not hold. It is the last step that
// may use the network. What it notes in r.Options is part of the root's cache key.
func (h *Handler) supply(ctx context.Context, req request, modules *resolver, r *root) (err error) {
	if r.Options.Previous, err = previousOf(ctx, h.store, req.Previous, r.Dir); err != nil || r.Snapshot == "" {
		return err
	}
	if r.Options.Modules, err = modules.resolve(ctx, r.Dir); err != nil || req.Engine == "" {
		return err
	}
	return h.makePlan(ctx, req.Engine, r)
}

func (h *Handler) makePlan(ctx context.Context, program string, r *root) error {
	temp, err := os.MkdirTemp("", "stackferry-plan-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp)
	// The folder has the repository's name, which path.cwd shows.
	top := filepath.Join(temp, filepath.Base(filepath.Join("/", r.Options.Name)))
	if err := snapshot.Open(ctx, h.store, r.Snapshot).Extract(top); err != nil {
		return err
	}
	if err := removeAll(top, r.Options.Skip); err != nil {
		return err
	}
	data, err := engine.Make(ctx, program, filepath.Join(top, filepath.FromSlash(r.Dir)), r.Options.Variables, r.Options.Workspace, h.cfg.Limits)
	if ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		return convert.Refuse(diag.Engine, withoutPath(err, top))
	}
	r.Options.PlanName = "the plan from " + program
	r.Options.Plan, err = savePlan(ctx, h.store, data)
	return err
}

func removeAll(top string, names []string) error {
	dir, err := os.OpenRoot(top)
	if err != nil {
		return err
	}
	defer dir.Close()
	for _, name := range names {
		if err := dir.RemoveAll(name); err != nil {
			return err
		}
	}
	return nil
}

// clone stores the files of a ref, if the policy admits the repository.
func clone(ctx context.Context, store storage.Store, cfg Config, remote git.Remote, ref string) (id, commit string, err error) {
	if err := cfg.policy().Check(remote); err != nil {
		return "", "", convert.Refuse(diag.Fetch, err)
	}
	dir, err := os.MkdirTemp("", "stackferry-clone-")
	if err != nil {
		return "", "", err
	}
	defer os.RemoveAll(dir)
	if commit, err = git.Checkout(ctx, remote, ref, dir, cfg.gitOptions()); err != nil {
		return "", "", gitFault(err, dir)
	}
	id, err = upload(ctx, store, cfg, dir)
	return id, commit, err
}

// gitFault marks the error of a checkout into dir as bad input, unless a retry may cure it.
func gitFault(err error, dir string) error {
	if errors.Is(err, git.ErrTransient) {
		return withoutPath(err, dir)
	}
	return convert.Refuse(diag.Fetch, withoutPath(err, dir))
}

func upload(ctx context.Context, store storage.Store, cfg Config, dir string) (string, error) {
	id, err := snapshot.Save(ctx, store, dir, snapshot.Limits{MaxFileBytes: int64(cfg.Limits.FileBytes), MaxTotalBytes: int64(cfg.Limits.CloneBytes)})
	if errors.Is(err, snapshot.ErrTooLarge) {
		return "", convert.Refuse(diag.Limit, fmt.Errorf("the repository's files are over the limit STACKFERRY_MAX_CLONE_BYTES=%d; choose a smaller folder, or raise that setting", cfg.Limits.CloneBytes))
	}
	return id, err
}

// withoutPath keeps a temporary folder's name out of a message that may be published.
func withoutPath(err error, dir string) error {
	return errors.New(strings.ReplaceAll(err.Error(), dir, "."))
}
