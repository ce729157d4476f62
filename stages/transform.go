package stages

import (
	"context"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/pipeline"
)

// shard is followed by its resources. Rules is a key, or empty.
type shard struct{ Rules string }

// transformed is followed by the fragment, unless there is a Problem.
type transformed struct{ Problem diag.List }

func (h *Handler) transform(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	body, err := h.applyRules(ctx, task.Key)
	var out transformed
	if out.Problem, err = triage(err); err != nil {
		return pipeline.Result{}, err
	}
	key, err := save(ctx, h.store, h.fragments(), out, body)
	return pipeline.Result{Key: key}, err
}

// fragments is the folder of the fragments that this build makes under its limits.
func (h *Handler) fragments() string { return h.folder("fragments/" + digestOf(h.cfg.Limits)[:16]) }

func (h *Handler) applyRules(ctx context.Context, key string) ([]byte, error) {
	var in shard
	body, err := load(ctx, h.store, key, &in)
	if err != nil {
		return nil, err
	}
	resources, err := graph.DecodeShard(body)
	if err != nil {
		return nil, unreadable(key)
	}
	set, err := h.ruleSet(ctx, in.Rules)
	if err != nil {
		return nil, err
	}
	fragment, err := convert.Transform(resources, set, h.cfg.Limits)
	if err != nil {
		return nil, err
	}
	return fragment.Encode(), nil
}
