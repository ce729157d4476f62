// Package stages does the work of the pipeline's five stages: artifacts in,
// artifacts out. It knows no NATS.
//
// Prepare stores a Request, whose key starts a job. A Handler runs the job's
// tasks, and ReadManifest gives what the job published.
//
// Bad input is a result, not an error: it travels in artifacts, as diagnostics,
// and so stays out of logs and queue messages. The errors that a Handler returns
// are faults of the store, the network or the disk.
package stages

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/rs/zerolog"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/rules"
	"github.com/stackferry/stackferry/storage"
)

const (
	// transfers is how many objects a task moves at once, to hide a remote store's latency.
	transfers = 16
	// maxRuleSets bounds the loaded rule sets that a Handler keeps.
	maxRuleSets = 16
)

// Config says what a process may do with a job. The zero value is usable.
type Config struct {
	// Limits bound what one input may cost. The zero value means the defaults.
	Limits limits.Limits
	// ShardSize is about how many resources go into a shard, unless the request
	// says. Zero chooses by the size of the root. It has no effect on what is published.
	ShardSize int
	// AllowRepos lists the URL prefixes that may be cloned. With none, any https
	// or ssh URL may. AllowFile admits every file:// URL too.
	AllowRepos []string
	AllowFile  bool
	// AllowEngines lists which of "terraform" and "tofu" may run. Both run the
	// repository's code.
	AllowEngines []string
	// GitToken is the HTTP password, of GitTokenUser, for repositories under GitTokenPrefix.
	GitToken, GitTokenPrefix, GitTokenUser string
	// GitSSHKeyFile, if set, is the only key offered to ssh servers.
	GitSSHKeyFile string
	// Branches keeps the order of pushes. Without it, the job of a push fails.
	Branches Branches
	// Log is told how many roots each job converted and reused. The zero value discards that.
	Log zerolog.Logger
}

func (c Config) withDefaults() Config {
	c.Limits = cmp.Or(c.Limits, limits.Default())
	return c
}

func (c Config) policy() git.Policy {
	return git.Policy{Prefixes: c.AllowRepos, AllowFile: c.AllowFile}
}

func (c Config) gitOptions() git.Options {
	return git.Options{
		Timeout: c.Limits.CloneTime, MaxBytes: int64(c.Limits.CloneBytes),
		Token: c.GitToken, TokenPrefix: c.GitTokenPrefix, TokenUser: c.GitTokenUser, SSHKeyFile: c.GitSSHKeyFile,
	}
}

// Handler is the pipeline.Handler of every stage. It is safe for concurrent use.
type Handler struct {
	store storage.Store
	cfg   Config
	build string

	mu       sync.Mutex
	ruleSets map[string]*rules.Set
}

// New returns a Handler that keeps its artifacts in store.
func New(store storage.Store, cfg Config) (*Handler, error) {
	build, err := buildID()
	if err != nil {
		return nil, fmt.Errorf("identify this program's build: %w", err)
	}
	return &Handler{store: store, cfg: cfg.withDefaults(), build: build, ruleSets: map[string]*rules.Set{}}, nil
}

// Handle runs one task. It is safe to repeat.
func (h *Handler) Handle(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	if isBatch(task.Key) || task.Member != "" && task.Stage == pipeline.Publish {
		return h.handleBatch(ctx, task)
	}
	switch task.Stage {
	case pipeline.Fetch:
		return h.fetch(ctx, task)
	case pipeline.Mount:
		return h.mount(ctx, task)
	case pipeline.Transform:
		return h.transform(ctx, task)
	case pipeline.Merge:
		return h.merge(ctx, task)
	case pipeline.Publish:
		return h.publish(ctx, task)
	}
	return pipeline.Result{}, pipeline.Permanent(fmt.Errorf("unknown stage %q", task.Stage))
}

// ruleSet returns the built-in rules under those stored at key, which may be empty.
func (h *Handler) ruleSet(ctx context.Context, key string) (*rules.Set, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if set := h.ruleSets[key]; set != nil {
		return set, nil
	}
	var files []rules.File
	if key != "" {
		if _, err := load(ctx, h.store, key, &files); err != nil {
			return nil, err
		}
	}
	set, err := rules.Load(files)
	if err != nil {
		return nil, convert.Refuse(diag.BadRules, err)
	}
	if len(h.ruleSets) >= maxRuleSets {
		clear(h.ruleSets)
	}
	h.ruleSets[key] = set
	return set, nil
}

// triage parts bad input from a fault that a retry may cure.
func triage(err error) (diag.List, error) {
	if why := convert.Reasons(err); why != nil {
		return why, nil
	}
	return nil, err
}
