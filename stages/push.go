package stages

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/source/repoconfig"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/storage"
)

// Unwatched is why a push to a branch that is not watched is ignored.
const Unwatched = "the branch is not watched; list it under branches in the default branch's " + repoconfig.FileName

// Push says that a branch has moved to a commit.
type Push struct {
	// Repo is a git URL without credentials, and Commit a full id.
	Repo, Branch, Commit string
	DefaultBranch        string
}

// claim is a push's place in the order of its branch.
type claim struct {
	Push
	// Sequence is higher for a newer push, and 0 for one that was out of date when it was fetched.
	Sequence int
	// Roots holds the key of each root, in the order of the job's parts.
	Roots []string
}

// PreparePush stores the request to convert a push, and returns the key that
// starts its job. Unless a newer push is known by then, the job's result also
// becomes the branch's latest.
func (h *Handler) PreparePush(ctx context.Context, p Push) (key string, err error) {
	remote, err := git.Parse(p.Repo)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	p.Repo = remote.String()
	stored := request{origin: origin{Repo: p.Repo}, Clone: true, Ref: p.Commit, Push: &p, Options: options{Name: folderName(p.Repo)}}
	return save(ctx, h.store, "inputs/requests", stored, nil)
}

// Watches reports whether a push is to be converted: whether its branch is the
// default one, or is listed in that one's stackferry.yaml. So a branch cannot opt itself in.
func (h *Handler) Watches(ctx context.Context, p Push) (bool, error) {
	if p.Branch == p.DefaultBranch {
		return true, nil
	}
	tip, err := h.tip(ctx, p.Repo, p.DefaultBranch)
	if tip == "" {
		return false, err
	}
	var config repoconfig.Config
	key := "inputs/watched/" + digestOf(p.Repo, tip)
	if _, err = load(ctx, h.store, key, &config.Branches); errors.Is(err, storage.ErrNotFound) {
		if config, err = h.configAt(ctx, p.Repo, tip); err == nil {
			err = h.store.Put(ctx, key, encode(config.Branches, nil))
		}
	}
	return config.Watches(p.Branch), err
}

// configAt reads a commit's stackferry.yaml, and stores none of its files.
func (h *Handler) configAt(ctx context.Context, repo, commit string) (config repoconfig.Config, err error) {
	remote, err := h.admit(repo)
	if err != nil {
		return config, err
	}
	dir, err := os.MkdirTemp("", "stackferry-clone-")
	if err != nil {
		return config, err
	}
	defer os.RemoveAll(dir)
	if _, err := git.Checkout(ctx, remote, commit, dir, h.cfg.gitOptions()); err != nil {
		return config, gitFault(err, dir)
	}
	top, err := os.OpenRoot(dir)
	if err != nil {
		return config, err
	}
	defer top.Close()
	if info, err := top.Stat(repoconfig.FileName); err == nil && info.Size() > int64(h.cfg.Limits.FileBytes) {
		return config, &convert.Refusal{Diagnostics: repoconfig.Problem(0, "the file is over the limit STACKFERRY_MAX_FILE_BYTES; make it smaller")}
	}
	config, problems := repoconfig.Load(top.FS(), h.cfg.Limits)
	if problems != nil {
		return config, &convert.Refusal{Diagnostics: problems}
	}
	return config, nil
}

func (h *Handler) admit(repo string) (git.Remote, error) {
	remote, err := git.Parse(repo)
	if err == nil {
		err = h.cfg.policy().Check(remote)
	}
	if err != nil {
		return remote, convert.Refuse(diag.Fetch, err)
	}
	return remote, nil
}

// tip asks the git host where a branch is now, and returns "" if it is gone.
func (h *Handler) tip(ctx context.Context, repo, branch string) (string, error) {
	remote, err := h.admit(repo)
	if err != nil {
		return "", err
	}
	commit, err := git.Tip(ctx, remote, branch, h.cfg.gitOptions())
	if err != nil && !errors.Is(err, git.ErrTransient) {
		err = convert.Refuse(diag.Fetch, err)
	}
	return commit, err
}

// beginPush does nothing for other requests. For a push it notes in out that it
// is ignored, or else its claim, and gives req the branch's placement.
func (h *Handler) beginPush(ctx context.Context, req *request, out *fetched) error {
	if req.Push == nil {
		return nil
	}
	if watched, err := h.Watches(ctx, *req.Push); err != nil {
		return err
	} else if !watched {
		out.Invalid = Unwatched
		return nil
	}
	b, err := h.branch(*req.Push)
	if err != nil {
		return err
	}
	sequence, err := h.takePlace(ctx, b, *req.Push)
	if err != nil {
		return err
	}
	out.Claim = &claim{Push: *req.Push, Sequence: sequence}
	state, err := b.state(ctx)
	if err == nil {
		req.Previous, err = b.placement(ctx, state)
	}
	return err
}

func (h *Handler) branch(p Push) (branch, error) {
	if h.cfg.Branches == nil {
		return branch{}, pipeline.Permanent(errors.New("this worker has nowhere to keep the order of pushes"))
	}
	b, err := openBranch(h.store, h.cfg.Branches, p.Repo, p.Branch)
	return b, pipeline.Permanent(err)
}

// takePlace numbers a push if its commit is the branch's tip. Arrival, dates and
// ancestry all mislead after a late delivery or a force push; the host does not.
// It is asked between the read and the swap, so a higher number always saw a later tip.
// A branch's first push has nothing to displace, and is numbered in any case.
func (h *Handler) takePlace(ctx context.Context, b branch, p Push) (sequence int, err error) {
	for {
		state, err := b.state(ctx)
		if err != nil {
			return 0, err
		}
		if state.Claimed > 0 {
			if tip, err := h.tip(ctx, p.Repo, p.Branch); tip != p.Commit {
				return 0, err
			}
		}
		state.Claimed++
		if swapped, err := b.swap(ctx, state); swapped || err != nil {
			return state.Claimed, err
		}
	}
}
