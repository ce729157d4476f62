package stages

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/plan"
	"github.com/stackferry/stackferry/internal/snapshot"
	"github.com/stackferry/stackferry/internal/terraform"
	"github.com/stackferry/stackferry/pipeline"
)

// mounted is what Mount tells Merge. The graph follows it, unless there is a Problem.
type mounted struct {
	Root root
	// Cache is the folder of the root's cache entries, and Reads what it asked of its snapshot.
	Cache   string
	Reads   []snapshot.Read
	Problem graph.Diagnostics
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
		g, err = h.evaluate(ctx, r, repository{files, r.Options.Skip})
		out.Reads, err = recorder.Reads(), cmp.Or(recorder.Err(), files.err(), err)
	}
	if out.Problem, err = triage(err); err != nil {
		return pipeline.Result{}, err
	}
	var result pipeline.Result
	var body []byte
	if out.Problem == nil {
		if result.Parts, err = h.saveShards(ctx, g.Shards(cmp.Or(r.Options.ShardSize, shardSize(len(g.Resources)))), r.Options.Rules); err != nil {
			return pipeline.Result{}, err
		}
		body = g.Encode()
	}
	result.Key, err = save(ctx, h.store, h.folder("graphs"), out, body)
	return result, err
}

// shardSize gives a large root larger shards: each costs a task, and 32 keep many workers busy.
func shardSize(resources int) int { return min(max(resources/32, 250), 1000) }

// evaluate returns a root's finished graph. For a plan alone, files is nil.
func (h *Handler) evaluate(ctx context.Context, r root, files fs.FS) (*graph.Graph, error) {
	if r.Problem != nil {
		return nil, &refusal{r.Problem}
	}
	set, err := h.ruleSet(ctx, r.Options.Rules)
	if err != nil {
		return nil, err
	}
	req := terraform.Request{
		Files: files, Root: r.Dir, Name: r.Options.Name, Workspace: r.Options.Workspace, Assignments: r.Options.Variables,
		Data: map[string]*graph.Value{}, Remote: remoteIn(r.Options), Hints: set.Hints, Limits: h.cfg.Limits,
	}
	for address, text := range r.Options.Data {
		if req.Data[address], err = answer(address, text); err != nil {
			return nil, refuse("bad-data", err)
		}
	}
	var witness *plan.Plan
	if r.Options.Plan != "" {
		if witness, err = h.readPlan(ctx, r.Options); err != nil {
			return nil, err
		}
		req.PlanVariables, req.PlanData = witness.Variables, witness.Data
		req.Workspace = cmp.Or(req.Workspace, witness.Workspace)
		if files == nil && witness.Source != nil {
			req.Files, req.Root = witness.Source, witness.Root
		}
	}
	if r.Options.Import {
		if witness == nil {
			return nil, refuse("bad-plan", errNeedsPlan)
		}
		if req.Pinned, err = witness.State(); err != nil {
			return nil, refuse("bad-plan", err)
		}
	}
	var g *graph.Graph
	if req.Files == nil {
		if g, err = witness.Graph(set.Hints); err != nil {
			return nil, refuse("bad-plan", err)
		}
	} else {
		if g, err = terraform.Evaluate(req); err != nil {
			return nil, refuse("unreadable", err)
		}
		if witness != nil {
			witness.Witness(g)
		}
	}
	if r.Options.Import {
		witness.Adopt(g, req.Pinned)
	}
	g.Finish(set.Hints)
	return g, nil
}

func (h *Handler) readPlan(ctx context.Context, o options) (*plan.Plan, error) {
	data, err := h.store.Get(ctx, o.Plan)
	if err != nil {
		return nil, err
	}
	p, err := plan.Read(data, cmp.Or(o.PlanName, "the plan"), h.cfg.Limits)
	if err != nil {
		return nil, refuse("bad-plan", err)
	}
	return p, nil
}

// answer reads the user's answer for a data source. Its errors do not quote the answer.
func answer(address string, text json.RawMessage) (*graph.Value, error) {
	if !strings.HasPrefix(address, "data.") && !strings.Contains(address, ".data.") {
		return nil, fmt.Errorf("--data %s: that is not a data source's address; write it as data.TYPE.NAME", address)
	}
	var value ctyjson.SimpleJSONValue
	if err := json.Unmarshal(text, &value); err != nil || value.IsNull() || !value.Type().IsObjectType() {
		return nil, fmt.Errorf(`--data %s: the answer must be a JSON object of attributes, such as {"ids": ["a"]}`, address)
	}
	return graph.FromCty(value.Value), nil
}

func (h *Handler) saveShards(ctx context.Context, shards [][]*graph.Resource, rulesKey string) ([]pipeline.Part, error) {
	parts := make([]pipeline.Part, len(shards))
	return parts, inParallel(ctx, shards, func(ctx context.Context, i int, resources []*graph.Resource) (err error) {
		parts[i].Name = strconv.Itoa(i)
		parts[i].Key, err = save(ctx, h.store, h.folder("shards"), shard{Rules: rulesKey}, graph.EncodeShard(resources))
		return err
	})
}
