// Package latest orders the pushes to a branch, and keeps the result of the newest.
//
// A branch's folder, latest/HOST/PATH/@BRANCH, holds:
//
//	latest.json        a copy of the newest result's index
//	RESULT/files/PATH  what a push published
//	RESULT/placement   which nested stack holds each resource
//	RESULT/index.json  the list of the files, written last
//
// RESULT is the push's sequence number and a hash of the files, so what a key holds never changes.
package latest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/stackferry/stackferry/internal/job/artifact"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/storage"
)

const (
	pointerName   = "latest.json"
	indexName     = "index.json"
	placementName = "placement"
	// format is the version of an Index and of a branch's state.
	format = 1
)

// States keeps a small value for each branch, with compare-and-swap. It is stages.Branches.
type States interface {
	Get(ctx context.Context, name string) (value []byte, revision uint64, err error)
	Swap(ctx context.Context, name string, value []byte, revision uint64) (bool, error)
}

// Index is stages.Latest as it is stored.
type Index struct {
	Format   int               `json:"format"`
	Repo     string            `json:"repo"`
	Branch   string            `json:"branch"`
	Commit   string            `json:"commit"`
	Job      string            `json:"job"`
	Sequence int               `json:"sequence"`
	Result   string            `json:"result"`
	Files    map[string]string `json:"files"`
}

// Branch is the results of one branch of a repository.
type Branch struct {
	store  storage.Store
	states States
	folder string
}

// state is what States keeps for a branch.
type state struct {
	Format int
	// Claimed is the highest sequence number given out, and Published that of Result.
	Claimed   int
	Published int
	// Result names the folder of the latest result, or is empty.
	Result string

	revision uint64
}

// Open returns a branch of the repository at a URL. With nil for states, it can only be read.
func Open(store storage.Store, states States, repo, name string) (Branch, error) {
	remote, err := git.Parse(repo)
	if err != nil {
		return Branch{}, err
	}
	return Branch{store: store, states: states, folder: "latest/" + remote.Path() + "/@" + url.QueryEscape(name)}, nil
}

// Latest returns the index of the newest result. The error wraps storage.ErrNotFound if there is none.
func (b Branch) Latest(ctx context.Context) (*Index, error) {
	current, err := b.state(ctx)
	if err != nil {
		return nil, err
	}
	if current.Result == "" {
		return nil, fmt.Errorf("%s: %w", b.folder, storage.ErrNotFound)
	}
	return b.index(ctx, b.key(current.Result, indexName))
}

// Placement returns where the newest result has each resource.
func (b Branch) Placement(ctx context.Context) ([]report.Stack, error) {
	current, err := b.state(ctx)
	if err != nil {
		return nil, err
	}
	return b.placementOf(ctx, current.Result)
}

// placementOf returns none for a result that was pruned or deleted. Promote heeds
// the result that has replaced it.
func (b Branch) placementOf(ctx context.Context, result string) ([]report.Stack, error) {
	if result == "" {
		return nil, nil
	}
	var stacks []report.Stack
	_, err := artifact.Load(ctx, b.store, b.key(result, placementName), &stacks)
	if errors.Is(err, storage.ErrNotFound) {
		return nil, nil
	}
	return stacks, err
}

func (b Branch) key(parts ...string) string {
	return b.folder + "/" + strings.Join(parts, "/")
}

func (b Branch) index(ctx context.Context, key string) (*Index, error) {
	data, err := b.store.Get(ctx, key)
	if err != nil {
		return nil, err
	}
	index := &Index{}
	err = json.Unmarshal(data, index)
	if err != nil || index.Format != format {
		return nil, artifact.Unreadable(key)
	}
	return index, nil
}

// state goes on from the store if States is new, or has lost what it held.
func (b Branch) state(ctx context.Context) (state, error) {
	if b.states == nil {
		return b.storedState(ctx)
	}
	value, revision, err := b.states.Get(ctx, b.folder)
	if err != nil {
		return state{}, err
	}
	if revision == 0 {
		return b.storedState(ctx)
	}
	current := state{revision: revision}
	err = json.Unmarshal(value, &current)
	if err != nil || current.Format != format {
		return state{}, artifact.Unreadable("with the state of " + b.folder)
	}
	return current, nil
}

// storedState returns the state that latest.json implies.
func (b Branch) storedState(ctx context.Context) (state, error) {
	index, err := b.index(ctx, b.key(pointerName))
	if errors.Is(err, storage.ErrNotFound) {
		return state{}, nil
	}
	if err != nil {
		return state{}, err
	}
	return state{Claimed: index.Sequence, Published: index.Sequence, Result: index.Result}, nil
}

// swap stores a state, unless another was stored since it was read.
func (b Branch) swap(ctx context.Context, next state) (bool, error) {
	next.Format = format
	value, err := json.Marshal(next)
	if err != nil {
		return false, err
	}
	return b.states.Swap(ctx, b.folder, value, next.revision)
}
