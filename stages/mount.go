package stages

import (
	"cmp"
	"context"
	"io/fs"
	"strconv"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/pipeline"
)

// mounted is what Mount tells Merge. The graph follows it, unless there is a Problem.
type mounted struct {
	Root root
	// Cache is the folder of the root's cache entries, and Reads what it asked of its snapshot.
	Cache   string
	Reads   []snapshot.Read
	Problem diag.List
}

func (h *Handler) mount(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	var r root
	if _, err := load(ctx, h.store, task.Key, &r); err != nil {
		return pipeline.Result{}, err
	}
	r.Options.ShardSize = cmp.Or(r.Options.ShardSize, h.cfg.ShardSize)
	out := mounted{Root: r, Cache: h.cacheFolder(r)}
	var tree *snapshot.Tree
	if r.Snapshot != "" {
		tree = snapshot.Open(ctx, h.store, r.Snapshot)
	}
	if key, err := h.recall(ctx, out.Cache, r.Options.Previous, tree); key != "" || err != nil {
		return pipeline.Result{Key: key, Final: true}, err
	}

	var g *graph.Graph
	var err error
	if tree == nil {
		g, err = h.evaluate(ctx, r, nil)
	} else {
		recorder := tree.Record()
		files := h.withPackages(ctx, recorder).allowing(r.Options)
		g, err = h.evaluate(ctx, r, files)
		out.Reads, err = recorder.Reads(), cmp.Or(recorder.Err(), files.err(), err)
	}
	if out.Problem, err = triage(err); err != nil {
		return pipeline.Result{}, err
	}
	var result pipeline.Result
	var body []byte
	if out.Problem == nil {
		if result.Parts, err = h.saveShards(ctx, convert.Shards(g, r.Options.ShardSize), r.Options.Rules); err != nil {
			return pipeline.Result{}, err
		}
		body = g.Encode()
	}
	result.Key, err = save(ctx, h.store, h.folder("graphs"), out, body)
	return result, err
}

// evaluate returns a root's finished graph. For a plan alone, files is nil.
func (h *Handler) evaluate(ctx context.Context, r root, files fs.FS) (*graph.Graph, error) {
	if r.Problem != nil {
		return nil, &convert.Refusal{Diagnostics: r.Problem}
	}
	in, err := h.input(ctx, r)
	if err != nil {
		return nil, err
	}
	in.Files = files
	in.Plan, err = h.loadPlan(ctx, r.Options)
	if err != nil {
		return nil, err
	}
	return convert.Mount(in)
}

// input returns a root as the conversion takes it, less what only some stages need:
// its files, its plan and its earlier placement.
func (h *Handler) input(ctx context.Context, r root) (convert.Root, error) {
	set, err := h.ruleSet(ctx, r.Options.Rules)
	return convert.Root{
		Dir:       r.Dir,
		Name:      r.Options.Name,
		Skip:      r.Options.Skip,
		Remote:    remoteIn(r.Options),
		Workspace: r.Options.Workspace,
		Variables: r.Options.Variables,
		Data:      r.Options.Data,
		Import:    r.Options.Import,
		Edits:     r.Options.Edits.plain(),
		Nesting:   convert.Nesting(r.Options.Nesting),
		Format:    formats[r.Options.Format],
		Rules:     set,
		Limits:    h.cfg.Limits,
	}, err
}

// loadPlan returns nil if the root has no plan.
func (h *Handler) loadPlan(ctx context.Context, o options) (*convert.File, error) {
	if o.Plan == "" {
		return nil, nil
	}
	data, err := h.store.Get(ctx, o.Plan)
	return &convert.File{Name: o.PlanName, Data: data}, err
}

func (h *Handler) saveShards(ctx context.Context, shards [][]*graph.Resource, rulesKey string) ([]pipeline.Part, error) {
	parts := make([]pipeline.Part, len(shards))
	return parts, inParallel(ctx, shards, func(ctx context.Context, i int, resources []*graph.Resource) (err error) {
		parts[i].Name = strconv.Itoa(i)
		parts[i].Key, err = save(ctx, h.store, h.folder("shards"), shard{Rules: rulesKey}, graph.EncodeShard(resources))
		return err
	})
}
