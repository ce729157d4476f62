package stages

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/pipeline"
)

func (h *Handler) merge(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	var in mounted
	body, err := load(ctx, h.store, task.Key, &in)
	if err != nil {
		return pipeline.Result{}, err
	}
	out := convert.Failed(in.Root.Dir, in.Problem)
	var g *graph.Graph
	if in.Problem == nil {
		if g, err = graph.DecodeGraph(body); err != nil {
			return pipeline.Result{}, unreadable(task.Key)
		}
		out, err = h.link(ctx, in.Root, g, task.Inputs)
		if why, err := triage(err); err != nil {
			return pipeline.Result{}, err
		} else if why != nil {
			out = convert.Failed(in.Root.Dir, why)
		}
	}
	if err := h.addExcerpts(ctx, in, g, out.Stacks); err != nil {
		return pipeline.Result{}, err
	}
	key, err := save(ctx, h.store, h.folder("results"), nil, out.Encode())
	if err != nil {
		return pipeline.Result{}, err
	}
	// During an upgrade, workers of two builds may share a root. What they make
	// together is published, but is neither's to reuse.
	foreign := func(o pipeline.Outcome) bool { return !strings.HasPrefix(o.Key, h.fragments()) }
	if h.made(task.Key) && !slices.ContainsFunc(task.Inputs, foreign) {
		_, err = save(ctx, h.store, in.Cache, cacheEntry{Reads: in.Reads, Result: key, Previous: in.Root.Options.Previous, Settled: settled(out.Stacks)}, nil)
	}
	return pipeline.Result{Key: key}, err
}

func (h *Handler) link(ctx context.Context, r root, g *graph.Graph, shards []pipeline.Outcome) (convert.Result, error) {
	fragments, headers := make([]*graph.Fragment, len(shards)), make([]transformed, len(shards))
	in, err := h.input(ctx, r)
	if err != nil {
		return convert.Result{}, err
	}
	if r.Options.Previous != "" {
		if _, err := load(ctx, h.store, r.Options.Previous, &in.Previous); err != nil {
			return convert.Result{}, err
		}
	}
	err = inParallel(ctx, shards, func(ctx context.Context, i int, outcome pipeline.Outcome) error {
		body, err := load(ctx, h.store, outcome.Key, &headers[i])
		if err != nil || headers[i].Problem != nil {
			return err
		}
		if fragments[i], err = graph.DecodeFragment(body); err != nil {
			return unreadable(outcome.Key)
		}
		return nil
	})
	if err != nil {
		return convert.Result{}, err
	}
	for _, header := range headers {
		if header.Problem != nil {
			return convert.Result{}, &convert.Refusal{Diagnostics: header.Problem}
		}
	}
	return convert.Link(in, g, fragments)
}

// addExcerpts quotes the source in each diagnostic. If the root failed before its
// secrets were settled, g is nil.
func (h *Handler) addExcerpts(ctx context.Context, in mounted, g *graph.Graph, stacks []report.Stack) error {
	if !convert.Quotable(stacks) {
		return nil
	}
	source := convert.Root{Variables: in.Root.Options.Variables, Limits: h.cfg.Limits}
	if in.Root.Snapshot != "" {
		tree := snapshot.Open(ctx, h.store, in.Root.Snapshot)
		files := h.withPackages(ctx, tree).allowing(in.Root.Options)
		source.Files = files
		convert.Quote(source, g, stacks)
		return cmp.Or(tree.Err(), files.err())
	}
	var err error
	source.Plan, err = h.loadPlan(ctx, in.Root.Options)
	if err != nil {
		return err
	}
	convert.Quote(source, g, stacks)
	return nil
}
