package stages

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/storage"
)

const (
	batchFolder = "inputs/batches"
	// uploads is how many repositories a submitter reads at once.
	uploads = 8
)

// Member is one repository of a bulk job.
type Member struct {
	// Folder receives its files. It is one path segment without a dot, which no
	// other member has in any case.
	Folder string
	// Name is what the report calls the repository. It must hold no credentials.
	Name string
	// Complete adds the member's own settings to a copy of the job's Request. It
	// must not change the slices and maps that it finds there. Its error fails this
	// member alone, and is published.
	Complete func(*Request) error
}

// batch is the request of a bulk job, or of a retry.
type batch struct {
	Members []member
	// Base, in a retry, is the job whose result stands for all that the members leave out.
	Base string
}

type member struct {
	// Folder is empty in the retry of a single repository.
	Folder, Repo string
	// Request is a key. Only, if set, lists the roots to which a retry narrowed it.
	Request string
	Only    []string
}

func isBatch(key string) bool { return strings.HasPrefix(key, batchFolder+"/") }

// PrepareBulk is Prepare for many repositories, which share what the Request says.
// It names no Repo or Plan itself. The job has one report, and whatever is wrong
// with a member fails that member alone. If prepared is not nil, it is called,
// from any goroutine, as each is stored.
func PrepareBulk(ctx context.Context, store storage.Store, cfg Config, shared Request, members []Member, prepared func()) (key string, err error) {
	b := batch{Members: make([]member, len(members))}
	taken := map[string]bool{}
	for i, m := range members {
		folder := strings.ToLower(m.Folder)
		if folder == "" || strings.ContainsAny(folder, `./\`) || taken[folder] {
			return "", fmt.Errorf("%w: the folder %q is not a name of its own", ErrInvalid, m.Folder)
		}
		taken[folder], b.Members[i] = true, member{Folder: m.Folder, Repo: m.Name}
	}
	common, err := shareInputs(ctx, store, &shared)
	if err != nil {
		return "", err
	}
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(uploads)
	for i, m := range members {
		group.Go(func() (err error) {
			if err := groupCtx.Err(); err != nil {
				return err
			}
			r := m.request(groupCtx, store, cfg, shared, common)
			b.Members[i].Request, err = save(groupCtx, store, "inputs/requests", r, nil)
			if prepared != nil {
				prepared()
			}
			return cmp.Or(groupCtx.Err(), err)
		})
	}
	if err := group.Wait(); err != nil {
		return "", err
	}
	return save(ctx, store, batchFolder, b, nil)
}

// commonInputs is what is read once for all members.
type commonInputs struct {
	rules string
	// previous holds the earlier placements by folder.
	previous map[string][]report.Stack
}

// shareInputs checks a bulk job's Request, and takes its common inputs out of it.
func shareInputs(ctx context.Context, store storage.Store, r *Request) (common commonInputs, err error) {
	probe := *r
	probe.Repo = "."
	if err := probe.Validate(); err != nil {
		return common, err
	}
	if r.Previous != nil {
		old, err := report.Decode(r.Previous)
		if err != nil {
			return common, fmt.Errorf("%w: --previous: %w", ErrInvalid, err)
		}
		common.previous = map[string][]report.Stack{}
		for _, s := range old.Stacks {
			homes := s.Homes()
			for id, name := range homes {
				homes[id] = strings.TrimPrefix(name, s.Folder+"/")
			}
			common.previous[s.Folder] = append(common.previous[s.Folder], report.Stack{Root: s.Root, Target: s.Target, Alias: s.Alias, Placement: homes})
		}
	}
	if len(r.Rules) > 0 {
		common.rules, err = save(ctx, store, "inputs/rules", r.Rules, nil)
	}
	r.Rules, r.Previous = nil, nil
	return common, err
}

// request returns what the workers need of a member, or why there is nothing to do.
func (m Member) request(ctx context.Context, store storage.Store, cfg Config, r Request, common commonInputs) request {
	if r.Nesting.URLPrefix != "" {
		r.Nesting.URLPrefix = strings.TrimSuffix(r.Nesting.URLPrefix, "/") + "/" + m.Folder
	}
	var stored request
	err := m.Complete(&r)
	if err == nil {
		stored, err = r.stored(ctx, store, cfg)
	}
	if err != nil {
		why := strings.TrimPrefix(err.Error(), ErrInvalid.Error()+": ")
		return request{origin: origin{Repo: m.Name}, Problem: convert.Problem(diag.Manifest, why+"; then submit the manifest again")}
	}
	stored.Options.Rules, stored.Previous = common.rules, common.previous[m.Folder]
	return stored
}

// handleBatch runs the tasks that differ for a batch: its own two, and its members' Publish.
func (h *Handler) handleBatch(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	if task.Member != "" {
		return h.publishMember(ctx, task)
	}
	if task.Failure != "" {
		return pipeline.Result{}, pipeline.Permanent(errors.New(task.Failure))
	}
	var b batch
	if _, err := load(ctx, h.store, task.Key, &b); err != nil {
		return pipeline.Result{}, err
	}
	if task.Stage == pipeline.Publish {
		return h.publishBatch(ctx, task, b)
	}
	result := pipeline.Result{Key: task.Key, Batch: true}
	for _, m := range b.Members {
		result.Parts = append(result.Parts, pipeline.Part{Name: cmp.Or(m.Folder, "."), Key: m.Request})
	}
	return result, nil
}

// redoes reports whether the member's result replaces a stack of the same folder.
func (m member) redoes(s report.Stack) bool {
	return m.Only == nil || slices.Contains(m.Only, s.Root)
}
