package stages

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/stackferry/stackferry/internal/git"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/plan"
	"github.com/stackferry/stackferry/internal/snapshot"
	"github.com/stackferry/stackferry/internal/terraform"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/storage"
)

// fetched is what Fetch tells Publish.
type fetched struct {
	origin
	// Problem is why there are no roots, and Invalid why the request does not fit them.
	Problem graph.Diagnostics
	Invalid string
}

// root is all that Mount needs of one root module.
type root struct {
	// Snapshot is empty for a plan alone.
	Snapshot, Dir string
	Options       options
	// Problem is why the root failed in Fetch.
	Problem graph.Diagnostics
}

func (h *Handler) fetch(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	var req request
	if _, err := load(ctx, h.store, task.Key, &req); err != nil {
		return pipeline.Result{}, err
	}
	dirs, err := h.findRoots(ctx, &req)
	out := fetched{origin: req.origin}
	if out.Problem, err = triage(err); err != nil {
		return pipeline.Result{}, err
	}
	if (req.Options.Plan != "" || !req.Options.Edits.empty()) && len(dirs) > 1 {
		out.Invalid = fmt.Sprintf("each of --plan, --with, --scale and --constraints needs exactly one root, and the repository has %d; name it with --dir, such as --dir %s", len(dirs), dirs[0])
		dirs = nil
	}
	result := pipeline.Result{Parts: make([]pipeline.Part, len(dirs))}
	modules := h.newResolver(ctx, req)
	group, groupCtx := errgroup.WithContext(ctx)
	if group.SetLimit(transfers); req.Engine != "" {
		group.SetLimit(1) // each run starts providers, which take much memory
	}
	for i, dir := range dirs {
		group.Go(func() (err error) {
			r := root{Snapshot: req.Snapshot, Dir: dir, Options: req.Options}
			if r.Problem, err = triage(h.supply(groupCtx, req, modules, &r)); err != nil {
				return err
			}
			result.Parts[i].Name = dir
			result.Parts[i].Key, err = save(groupCtx, h.store, "inputs/roots", r, nil)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return pipeline.Result{}, err
	}
	result.Key, err = save(ctx, h.store, "inputs/fetched", out, nil)
	return result, err
}

// findRoots clones the repository if need be, noting that in req, and lists its root modules.
func (h *Handler) findRoots(ctx context.Context, req *request) ([]string, error) {
	if req.Problem != nil {
		return nil, &refusal{req.Problem}
	}
	if req.Engine != "" && !slices.Contains(h.cfg.AllowEngines, req.Engine) {
		return nil, refuse("engine", fmt.Errorf("the workers may not run %s, which runs the repository's code; name it in their STACKFERRY_ALLOW_ENGINES, or make the plan yourself and give it with --plan", req.Engine))
	}
	if req.Clone {
		remote, err := git.Parse(req.Repo)
		if err != nil {
			return nil, refuse("fetch", err)
		}
		if req.Snapshot, req.Commit, err = clone(ctx, h.store, h.cfg, remote, req.Ref); err != nil {
			return nil, err
		}
	}
	if req.Snapshot == "" {
		return []string{"."}, nil
	}
	if len(req.Dirs) > 0 {
		return req.Dirs, nil
	}
	tree := snapshot.Open(ctx, h.store, req.Snapshot)
	dirs, err := terraform.Roots(repository{tree, req.Options.Skip}, h.cfg.Limits)
	if tree.Err() != nil {
		return nil, tree.Err()
	} else if err != nil {
		return nil, refuse("unreadable", err)
	}
	return dirs, nil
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

func (h *Handler) makePlan(ctx context.Context, engine string, r *root) error {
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
	data, err := plan.Make(ctx, engine, filepath.Join(top, filepath.FromSlash(r.Dir)), r.Options.Variables, r.Options.Workspace, h.cfg.Limits)
	if ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		return refuse("engine", withoutPath(err, top))
	}
	r.Options.PlanName = "the plan from " + engine
	r.Options.Plan, err = save(ctx, h.store, "inputs/plans", nil, data)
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
		return "", "", refuse("fetch", err)
	}
	dir, err := os.MkdirTemp("", "stackferry-clone-")
	if err != nil {
		return "", "", err
	}
	defer os.RemoveAll(dir)
	commit, err = git.Checkout(ctx, remote, ref, dir, git.Options{
		Timeout: cfg.Limits.CloneTime, MaxBytes: int64(cfg.Limits.CloneBytes),
		Token: cfg.GitToken, TokenPrefix: cfg.GitTokenPrefix, TokenUser: cfg.GitTokenUser, SSHKeyFile: cfg.GitSSHKeyFile,
	})
	if errors.Is(err, git.ErrTransient) {
		return "", "", withoutPath(err, dir)
	} else if err != nil {
		return "", "", refuse("fetch", withoutPath(err, dir))
	}
	id, err = upload(ctx, store, cfg, dir)
	return id, commit, err
}

func upload(ctx context.Context, store storage.Store, cfg Config, dir string) (string, error) {
	id, err := snapshot.Save(ctx, store, dir, snapshot.Limits{MaxFileBytes: int64(cfg.Limits.FileBytes), MaxTotalBytes: int64(cfg.Limits.CloneBytes)})
	if errors.Is(err, snapshot.ErrTooLarge) {
		return "", refuse("limit", fmt.Errorf("the repository's files are over the limit STACKFERRY_MAX_CLONE_BYTES=%d; choose a smaller folder, or raise that setting", cfg.Limits.CloneBytes))
	}
	return id, err
}

// withoutPath keeps a temporary folder's name out of a message that may be published.
func withoutPath(err error, dir string) error {
	return errors.New(strings.ReplaceAll(err.Error(), dir, "."))
}
