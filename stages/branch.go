package stages

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/storage"
)

// A branch's folder, latest/HOST/PATH/@BRANCH, holds:
//
//	latest.json        a copy of the newest result's index
//	RESULT/files/PATH  what a push published
//	RESULT/placement   which nested stack holds each resource
//	RESULT/index.json  the list of the files, written last
//
// RESULT is the push's sequence number and a hash of the files, so what a key holds never changes.
const (
	pointerName   = "latest.json"
	indexName     = "index.json"
	placementName = "placement"
	latestFormat  = 1
)

// Branches keeps a small value for each branch, with compare-and-swap, which not
// every object store has. Both methods must be linearizable.
type Branches interface {
	// Get returns a value and its revision, which is 0 if there is none.
	Get(ctx context.Context, name string) (value []byte, revision uint64, err error)
	// Swap stores a value if the name is still at revision, and reports whether it did.
	Swap(ctx context.Context, name string, value []byte, revision uint64) (bool, error)
}

// Latest is the index of a branch's result.
type Latest struct {
	Format int    `json:"format"`
	Repo   string `json:"repo"`
	Branch string `json:"branch"`
	Commit string `json:"commit"`
	Job    string `json:"job"`
	// Sequence is higher for a newer push.
	Sequence int `json:"sequence"`
	// Result is the name of the result's folder.
	Result string `json:"result"`
	// Files gives the key of each file by its path, report.json among them.
	Files map[string]string `json:"files"`
}

// ReadLatest returns the index of a branch's newest result. The error wraps
// storage.ErrNotFound if there is none. With nil for branches, the store alone is asked.
func ReadLatest(ctx context.Context, store storage.Store, branches Branches, repo, name string) (*Latest, error) {
	b, err := openBranch(store, branches, repo, name)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	state, err := b.state(ctx)
	if err != nil {
		return nil, err
	} else if state.Result == "" {
		return nil, fmt.Errorf("%s: %w", b.folder, storage.ErrNotFound)
	}
	return b.index(ctx, b.key(state.Result, indexName))
}

type branch struct {
	store    storage.Store
	branches Branches
	folder   string
}

// branchState is what Branches keeps.
type branchState struct {
	Format int
	// Claimed is the highest sequence number given out, and Published that of Result.
	Claimed, Published int
	Result             string

	revision uint64
}

func openBranch(store storage.Store, branches Branches, repo, name string) (branch, error) {
	remote, err := git.Parse(repo)
	return branch{store, branches, "latest/" + remote.Path() + "/@" + url.QueryEscape(name)}, err
}

func (b branch) key(parts ...string) string { return b.folder + "/" + strings.Join(parts, "/") }

func (b branch) index(ctx context.Context, key string) (*Latest, error) {
	data, err := b.store.Get(ctx, key)
	if err != nil {
		return nil, err
	}
	index := &Latest{}
	if json.Unmarshal(data, index) != nil || index.Format != latestFormat {
		return nil, unreadable(key)
	}
	return index, nil
}

// state goes on from the store if Branches is new, or has lost what it held.
func (b branch) state(ctx context.Context) (state branchState, err error) {
	var value []byte
	if b.branches != nil {
		if value, state.revision, err = b.branches.Get(ctx, b.folder); err != nil {
			return state, err
		}
	}
	if state.revision != 0 {
		if json.Unmarshal(value, &state) != nil || state.Format != latestFormat {
			return state, unreadable("with the state of " + b.folder)
		}
		return state, nil
	}
	index, err := b.index(ctx, b.key(pointerName))
	if errors.Is(err, storage.ErrNotFound) {
		return state, nil
	} else if err != nil {
		return state, err
	}
	return branchState{Claimed: index.Sequence, Published: index.Sequence, Result: index.Result}, nil
}

// swap stores a state, unless another was stored since it was read.
func (b branch) swap(ctx context.Context, state branchState) (bool, error) {
	state.Format = latestFormat
	value, err := json.Marshal(state)
	if err != nil {
		return false, err
	}
	return b.branches.Swap(ctx, b.folder, value, state.revision)
}

// placement returns where a state's result has each resource. If that was pruned
// or deleted there is none; a result that has replaced it is heeded in Publish.
func (b branch) placement(ctx context.Context, state branchState) (stacks []report.Stack, err error) {
	if state.Result == "" {
		return nil, nil
	}
	if _, err = load(ctx, b.store, b.key(state.Result, placementName), &stacks); errors.Is(err, storage.ErrNotFound) {
		return nil, nil
	}
	return stacks, err
}

// write stores a whole result, at which nothing points yet, and returns its name.
func (b branch) write(ctx context.Context, job string, c *claim, files map[string][]byte, placement []report.Stack) (string, error) {
	digests := map[string]string{}
	for name, data := range files {
		digests[name] = digest(data)
	}
	index := Latest{
		Format: latestFormat, Repo: c.Repo, Branch: c.Branch, Commit: c.Commit, Job: job, Sequence: c.Sequence,
		Result: fmt.Sprintf("%08d-%.12s", c.Sequence, digestOf(digests, placement)), Files: map[string]string{},
	}
	group, groupCtx := transferGroup(ctx)
	for name, data := range files {
		key := b.key(index.Result, "files", name)
		index.Files[name] = key
		group.Go(func() error { return b.store.Put(groupCtx, key, data) })
	}
	group.Go(func() error { return b.store.Put(groupCtx, b.key(index.Result, placementName), encode(placement, nil)) })
	text, err := json.MarshalIndent(index, "", "  ")
	if err := errors.Join(err, group.Wait()); err != nil {
		return "", err
	}
	return index.Result, b.store.Put(ctx, b.key(index.Result, indexName), append(text, '\n'))
}

// point makes latest.json follow the state. The write cannot be conditional, so
// the state is read again after it, and a write that was overtaken is put right.
func (b branch) point(ctx context.Context) error {
	for written := ""; ; {
		state, err := b.state(ctx)
		if err != nil || state.Result == written {
			return err
		}
		index, err := b.store.Get(ctx, b.key(state.Result, indexName))
		if err == nil {
			err = b.store.Put(ctx, b.key(pointerName), index)
		}
		if err != nil && !errors.Is(err, storage.ErrNotFound) {
			return err
		}
		written = state.Result
	}
}

// prune deletes the results whose sequence number is below keep, each index first.
func (b branch) prune(ctx context.Context, keep int) error {
	objects, err := b.store.List(ctx, b.folder+"/")
	if err != nil {
		return err
	}
	for _, indexes := range []bool{true, false} {
		group, ctx := transferGroup(ctx)
		for _, object := range objects {
			result, rest, _ := strings.Cut(strings.TrimPrefix(object.Key, b.folder+"/"), "/")
			number, _, _ := strings.Cut(result, "-")
			if sequence, err := strconv.Atoi(number); err == nil && sequence < keep && indexes == (rest == indexName) {
				group.Go(func() error { return b.store.Delete(ctx, object.Key) })
			}
		}
		if err := group.Wait(); err != nil {
			return err
		}
	}
	return nil
}
