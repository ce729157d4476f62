package stages

import (
	"cmp"
	"context"
	"slices"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/job/artifact"
	"github.com/stackferry/stackferry/internal/job/placement"
	"github.com/stackferry/stackferry/internal/job/request"
	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/pipeline"
)

// A root that fills no more than one shard gives a second worker nothing to do, and
// handing it on would cost more than converting it. So the task that mounts it also
// transforms and merges it, and stores only the result.

// mayFinish reports whether this process may take a root from Mount to its result in one task.
// Whoever sets a size of shards asks for them, whatever the size of the root.
func (h *Handler) mayFinish(root request.Root) bool {
	for _, stage := range []pipeline.Stage{pipeline.Mount, pipeline.Transform, pipeline.Merge} {
		if !slices.Contains(h.cfg.Stages, stage) {
			return false
		}
	}
	return root.Options.ShardSize == 0 && h.cfg.ShardSize == 0
}

// finishSmall ends a Mount task with the root's result. If the root has a Problem, g is nil.
func (h *Handler) finishSmall(ctx context.Context, in mounted, g *graph.Graph) (pipeline.Result, error) {
	out, err := h.finishHere(ctx, in, g)
	if err != nil {
		return pipeline.Result{}, err
	}
	result, err := h.save(ctx, "results", nil, out.Encode())
	if err != nil {
		return pipeline.Result{}, err
	}
	result.Final = true
	return result, h.remember(ctx, in, out, result.Key, placement.Settled(out.Stacks))
}

// finishHere does the work of Transform and Merge. All passes through its encoding
// as if it were stored, so that the result does not depend on which way a root took.
func (h *Handler) finishHere(ctx context.Context, in mounted, g *graph.Graph) (convert.Result, error) {
	if in.Problem != nil {
		in.Problem = artifact.AsStored(in.Problem)
		return h.failedRoot(ctx, in)
	}
	shards := in.Root.Input().Policies.ToConvert(g, 0)
	fragments, failure := h.transformHere(ctx, in.Root, shards)
	stored, err := graph.DecodeGraph(g.Encode())
	if err != nil {
		return convert.Result{}, pipeline.Permanent(err)
	}
	return h.linkRoot(ctx, in.Root, stored, fragments, failure)
}

// transformHere returns the fragment of each shard, or the error of the first that has none.
func (h *Handler) transformHere(ctx context.Context, root request.Root, shards [][]*graph.Resource) ([]*graph.Fragment, error) {
	fragments := make([]*graph.Fragment, len(shards))
	failures := make([]error, len(shards))
	parallel.Each(len(shards), func(i int) { fragments[i], failures[i] = h.transformShard(ctx, root, shards[i]) })
	return fragments, cmp.Or(failures...)
}

func (h *Handler) transformShard(ctx context.Context, root request.Root, shard []*graph.Resource) (*graph.Fragment, error) {
	resources, err := graph.DecodeShard(graph.EncodeShard(shard))
	if err != nil {
		return nil, pipeline.Permanent(err)
	}
	body, err := h.fragmentOf(ctx, resources, root.Options.Rules)
	if err != nil {
		return nil, err
	}
	fragment, err := graph.DecodeFragment(body)
	return fragment, pipeline.Permanent(err)
}
