package latest

import (
	"context"
	"errors"

	"github.com/stackferry/stackferry/internal/job/artifact"
	"github.com/stackferry/stackferry/internal/job/request"
	"github.com/stackferry/stackferry/internal/source/repoconfig"
	"github.com/stackferry/stackferry/storage"
)

// Host answers for a repository's git host. A fetch.Client is one.
type Host interface {
	// Tip returns the commit that a branch is at, or "" if the branch is gone.
	Tip(ctx context.Context, repo, branch string) (string, error)
	// Config returns the stackferry.yaml of a commit.
	Config(ctx context.Context, repo, commit string) (repoconfig.Config, error)
}

// Claim is a push's place in the order of its branch. It is stored.
type Claim struct {
	request.Push
	// Sequence is higher for a newer push, and 0 for one that was out of date when it was fetched.
	Sequence int
	// Roots holds the key of each root, in the order of the job's parts.
	Roots []string
}

// Watches reports whether a push's branch is the default one, or is listed in that
// one's stackferry.yaml. The list of each commit is stored, to spare a clone.
func Watches(ctx context.Context, store storage.Store, host Host, push request.Push) (bool, error) {
	if push.Branch == push.DefaultBranch {
		return true, nil
	}
	tip, err := host.Tip(ctx, push.Repo, push.DefaultBranch)
	if err != nil || tip == "" {
		return false, err
	}
	key := "inputs/watched/" + artifact.DigestOf(push.Repo, tip)
	var config repoconfig.Config
	_, err = artifact.Load(ctx, store, key, &config.Branches)
	if !errors.Is(err, storage.ErrNotFound) {
		return config.Watches(push.Branch), err
	}
	config, err = host.Config(ctx, push.Repo, tip)
	if err != nil {
		return false, err
	}
	err = store.Put(ctx, key, artifact.Encode(config.Branches, nil))
	return config.Watches(push.Branch), err
}

// Claim numbers a push if its commit is the branch's tip. Arrival, dates and
// ancestry all mislead after a late delivery or a force push; the host does not.
// It is asked between the read and the swap, so a higher number always saw a later tip.
// A branch's first push has nothing to displace, and is numbered in any case.
func (b Branch) Claim(ctx context.Context, host Host, push request.Push) (*Claim, error) {
	for {
		current, err := b.state(ctx)
		if err != nil {
			return nil, err
		}
		if current.Claimed > 0 {
			tip, err := host.Tip(ctx, push.Repo, push.Branch)
			if err != nil {
				return nil, err
			}
			if tip != push.Commit {
				return &Claim{Push: push}, nil
			}
		}
		current.Claimed++
		swapped, err := b.swap(ctx, current)
		if err != nil {
			return nil, err
		}
		if swapped {
			return &Claim{Push: push, Sequence: current.Claimed}, nil
		}
	}
}
