package stages

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/job/artifact"
	"github.com/stackferry/stackferry/internal/job/cache"
	"github.com/stackferry/stackferry/internal/job/placement"
	"github.com/stackferry/stackferry/internal/job/request"
	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/pipeline"
)

// largeGraph is the size of an encoded graph of some 25,000 resources.
const largeGraph = 2 << 20

// merge links a root's fragments, stores its result, and has the cache remember that.
func (h *Handler) merge(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	var in mounted
	body, err := artifact.Load(ctx, h.store, task.Key, &in)
	if err != nil {
		return pipeline.Result{}, err
	}
	isLarge := len(body) >= largeGraph
	out, err := h.finishRoot(ctx, task, in, body)
	if h.ofAnotherFormat(ctx, err) && !h.madeAlone(task) {
		key, err := h.convertHere(ctx, in.Root)
		return pipeline.Result{Key: key}, err
	}
	if err != nil {
		return pipeline.Result{}, err
	}
	if isLarge {
		// Most of the heap has just become garbage. Unless that goes first, the result's large buffers raise the peak.
		runtime.GC()
	}
	var result pipeline.Result
	var settled string
	parallel.Do(
		func() { result, err = h.save(ctx, "results", nil, out.Encode()) },
		func() { settled = placement.Settled(out.Stacks) },
	)
	// During an upgrade, workers of two builds may share a root. What they make
	// together is published, but is neither's to reuse.
	if err != nil || !h.madeAlone(task) {
		return result, err
	}
	return result, h.remember(ctx, in, out, result.Key, settled)
}

// remember has the cache lead to a root's result, which is stored at key, unless another try may give another.
// settled is the result's placement.Settled.
func (h *Handler) remember(ctx context.Context, in mounted, out convert.Result, key, settled string) error {
	transient := func(stack report.Stack) bool { return stack.Diagnostics.Transient() }
	if slices.ContainsFunc(out.Stacks, transient) {
		return nil
	}
	return h.cache.Remember(ctx, in.Cache, cache.Entry{
		Reads:    in.Reads,
		Result:   key,
		Previous: in.Root.Options.Previous,
		Settled:  settled,
	})
}

// madeAlone reports whether this build made a Merge task's graph, and all its fragments under these limits.
func (h *Handler) madeAlone(task pipeline.Task) bool {
	folder := h.build.Folder(h.fragments())
	for _, fragment := range task.Inputs {
		if !strings.HasPrefix(fragment.Key, folder) {
			return false
		}
	}
	return h.build.Made(task.Key)
}

// finishRoot returns what is published for a root. Bad input gives a failed stack.
func (h *Handler) finishRoot(ctx context.Context, task pipeline.Task, in mounted, body []byte) (convert.Result, error) {
	if in.Problem != nil {
		return h.failedRoot(ctx, in)
	}
	var g *graph.Graph
	var fragments []*graph.Fragment
	var err, failure error
	parallel.Do(
		func() { g, err = graph.DecodeGraph(body) },
		func() { fragments, failure = h.loadFragments(ctx, task.Inputs) },
	)
	if err != nil {
		return convert.Result{}, artifact.Unreadable(task.Key)
	}
	return h.linkRoot(ctx, in.Root, g, fragments, failure)
}

// failedRoot returns what is published for a root that has a Problem.
func (h *Handler) failedRoot(ctx context.Context, in mounted) (convert.Result, error) {
	out := convert.FailedRoot(in.Root.ID(), in.Problem)
	return out, h.quote(ctx, in.Root, nil, out.Stacks)
}

// linkRoot returns what is published for a graph. failure, if not nil, is why there are no fragments.
func (h *Handler) linkRoot(ctx context.Context, root request.Root, g *graph.Graph, fragments []*graph.Fragment, failure error) (convert.Result, error) {
	var out convert.Result
	in, err := h.input(ctx, root)
	err = cmp.Or(err, failure)
	if err == nil {
		out, err = convert.Link(in, g, fragments)
	}
	problem, err := request.Triage(err)
	if err != nil {
		return convert.Result{}, err
	}
	if problem != nil {
		out = convert.FailedRoot(root.ID(), problem)
	}
	return out, h.quote(ctx, root, g, out.Stacks)
}

// loadFragments returns the fragment of each shard, or the refusal of the first that has none.
func (h *Handler) loadFragments(ctx context.Context, shards []pipeline.Outcome) ([]*graph.Fragment, error) {
	fragments := make([]*graph.Fragment, len(shards))
	headers := make([]transformed, len(shards))
	err := artifact.Each(ctx, shards, func(ctx context.Context, i int, outcome pipeline.Outcome) error {
		body, err := artifact.Load(ctx, h.store, outcome.Key, &headers[i])
		if err != nil || headers[i].Problem != nil {
			return err
		}
		fragments[i], err = graph.DecodeFragment(body)
		if err != nil {
			return artifact.Unreadable(outcome.Key)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, header := range headers {
		if header.Problem != nil {
			return nil, &convert.Refusal{Diagnostics: header.Problem}
		}
	}
	return fragments, nil
}

// quote gives each diagnostic its source line. If the root failed before its
// secrets were settled, g is nil.
func (h *Handler) quote(ctx context.Context, root request.Root, g *graph.Graph, stacks []report.Stack) (err error) {
	if !convert.Quotable(stacks) {
		return nil
	}
	in := root.Input()
	in.Limits = h.cfg.Limits
	if root.Snapshot == "" {
		in.Plan, err = root.LoadPlan(ctx, h.store)
		if err != nil {
			return err
		}
		convert.Quote(in, g, stacks)
		return nil
	}
	tree := snapshot.Open(ctx, h.store, root.Snapshot)
	files := root.Files(ctx, h.store, tree)
	in.Files = files
	convert.Quote(in, g, stacks)
	if errors.Is(tree.Err(), snapshot.ErrUnsent) { // a file that the root did not read has no line to quote
		return files.Err()
	}
	return cmp.Or(tree.Err(), files.Err())
}
