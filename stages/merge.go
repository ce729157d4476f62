package stages

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/link"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/snapshot"
	"github.com/stackferry/stackferry/pipeline"
)

// converted is a root's result. Its stacks name no repository or commit, so that
// it serves every job that has the same files.
type converted struct {
	Stacks []report.Stack
	Files  map[string][]byte
}

func (r *converted) fields(c *graph.Codec) {
	graph.Each(c, &r.Stacks, func(s *report.Stack) { s.Fields(c) })
	graph.Entries(c, &r.Files, c.Bytes)
}

func failedRoot(dir string, why graph.Diagnostics) converted {
	return converted{Stacks: []report.Stack{{Root: dir, Status: report.Failed, Diagnostics: why}}}
}

func (h *Handler) merge(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	var in mounted
	body, err := load(ctx, h.store, task.Key, &in)
	if err != nil {
		return pipeline.Result{}, err
	}
	out := failedRoot(in.Root.Dir, in.Problem)
	var g *graph.Graph
	if in.Problem == nil {
		if g, err = graph.DecodeGraph(body); err != nil {
			return pipeline.Result{}, unreadable(task.Key)
		}
		out, err = h.link(ctx, in.Root, g, task.Inputs)
		if why, err := triage(err); err != nil {
			return pipeline.Result{}, err
		} else if why != nil {
			out = failedRoot(in.Root.Dir, why)
		}
	}
	if err := h.addExcerpts(ctx, in, g, out.Stacks); err != nil {
		return pipeline.Result{}, err
	}
	key, err := save(ctx, h.store, h.folder("results"), nil, graph.Encode(out.fields))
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

func (h *Handler) link(ctx context.Context, r root, g *graph.Graph, shards []pipeline.Outcome) (converted, error) {
	fragments, headers := make([]*graph.Fragment, len(shards)), make([]transformed, len(shards))
	in, err := h.linkInput(ctx, r)
	if err != nil {
		return converted{}, err
	}
	in.Graph, in.Fragments = g, fragments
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
		return converted{}, err
	}
	for _, header := range headers {
		if header.Problem != nil {
			return converted{}, &refusal{header.Problem}
		}
	}
	result, err := link.Link(in)
	if err != nil {
		return converted{}, refuse("link", err)
	}
	for _, name := range slices.Sorted(maps.Keys(result.Files)) {
		if !fs.ValidPath(name) || strings.ContainsFunc(name, func(r rune) bool { return r == '\\' || unicode.IsControl(r) }) {
			return converted{}, refuse("bad-path", fmt.Errorf("%q cannot be published; rename it without backslashes or control characters", name))
		}
	}
	return converted{Stacks: result.Stacks, Files: result.Files}, nil
}

// addExcerpts quotes the source in each diagnostic. If the root failed before its
// secrets were settled, g is nil.
func (h *Handler) addExcerpts(ctx context.Context, in mounted, g *graph.Graph, stacks []report.Stack) error {
	placed := func(d graph.Diagnostic) bool { return d.File != "" }
	if !slices.ContainsFunc(stacks, func(s report.Stack) bool { return slices.ContainsFunc(s.Diagnostics, placed) }) {
		return nil
	}
	if in.Root.Snapshot != "" {
		tree := snapshot.Open(ctx, h.store, in.Root.Snapshot)
		files := h.withPackages(ctx, tree).allowing(in.Root.Options)
		newQuoter(files, in.Root.Options.Variables, g).fill(stacks)
		return cmp.Or(tree.Err(), files.err())
	}
	p, err := h.readPlan(ctx, in.Root.Options)
	if err == nil && p.Source != nil {
		newQuoter(p.Source, nil, g).fill(stacks)
	}
	_, err = triage(err)
	return err
}
