package jobs

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/job/published"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/stages"
	"github.com/stackferry/stackferry/storage"
)

// firstBuild is where the first release keeps its artifacts.
const firstBuild = "builds/0dc966213d58863dd7f045d6/"

// midwayJobs gives the path of the template of each job in testdata/midway.
var midwayJobs = map[string]string{
	"20261229-203658-krs6eq5ypv": "cloudformation/template.yaml",
	"20261229-203658-mq2gqlf7cb": "shop-931477fb/cloudformation/template.yaml",
}

// mixed is a cluster in which workers of the first release serve some stages. They
// answer with what that release stored, and refuse this build's encoding as it does.
type mixed struct {
	current pipeline.Handler
	store   storage.Store
	old     []pipeline.Stage
	// cached has the old Mount find the root in its cache.
	cached bool
}

func (m mixed) Handle(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	if !slices.Contains(m.old, task.Stage) || strings.HasPrefix(task.Key, "inputs/batches/") {
		return m.current.Handle(ctx, task)
	}
	for _, input := range append(slices.Clone(task.Inputs), pipeline.Outcome{Key: task.Key}) {
		if strings.HasPrefix(input.Key, "builds/") && !strings.HasPrefix(input.Key, firstBuild) {
			return pipeline.Result{}, pipeline.Permanent(fmt.Errorf("the artifact %s is damaged or of another format; run one version of submit and the workers, or delete it", input.Key))
		}
	}
	only := func(folder string) string { return must(m.store.List(ctx, folder))[0].Key }
	switch {
	case task.Stage == pipeline.Fetch:
		return pipeline.Result{Key: only("inputs/fetched/"), Parts: []pipeline.Part{{Name: ".", Key: only("inputs/roots/")}}}, nil
	case task.Stage == pipeline.Mount && m.cached:
		return pipeline.Result{Key: only(firstBuild + "cache/"), Final: true}, nil
	case task.Stage == pipeline.Mount:
		return pipeline.Result{Key: only(firstBuild + "graphs/"), Parts: []pipeline.Part{{Name: "0", Key: only(firstBuild + "shards/")}}}, nil
	case task.Stage == pipeline.Transform:
		return pipeline.Result{Key: only(firstBuild + "fragments/")}, nil
	}
	return pipeline.Result{Key: only(firstBuild + "results/")}, nil
}

// run takes a job of testdata/midway through the cluster, in a store of its own.
func (m mixed) run(t *testing.T, job string, prepare func(dir string)) (storage.Store, report.Stack) {
	t.Helper()
	dir := copyOf(t, "midway")
	if prepare != nil {
		prepare(dir)
	}
	m.store = must(storage.NewDir(dir))
	m.current = must(stages.New(m.store, stages.Config{}))
	key := must(published.ReadSubmission(t.Context(), m.store, job)).RequestKey
	return m.store, runJob(t, m.store, m, job, key).Stacks[0]
}

// TestUpgradeUnderAJob gives each of the first four stages to either release.
func TestUpgradeUnderAJob(t *testing.T) {
	want := string(must(os.ReadFile(filepath.Join("testdata", "ended", "jobs", completeJob, "files", "cloudformation", "template.yaml"))))
	clusters := []mixed{{old: []pipeline.Stage{pipeline.Fetch, pipeline.Mount}, cached: true}}
	before := []pipeline.Stage{pipeline.Fetch, pipeline.Mount, pipeline.Transform, pipeline.Merge}
	for choice := range 1 << len(before) {
		var cluster mixed
		for i, stage := range before {
			if choice>>i&1 == 1 {
				cluster.old = append(cluster.old, stage)
			}
		}
		clusters = append(clusters, cluster)
	}
	for _, cluster := range clusters {
		t.Run(fmt.Sprintf("old %v cached %t", cluster.old, cluster.cached), func(t *testing.T) {
			t.Parallel()
			for job, template := range midwayJobs {
				store, stack := cluster.run(t, job, nil)
				if stack.Status != report.Complete || stack.Template != template {
					t.Fatalf("job %s gave %+v", job, stack)
				}
				got := string(must(store.Get(t.Context(), published.FileKey(job, template))))
				if got != want {
					t.Errorf("job %s gave\n%s\nwant\n%s", job, got, want)
				}
			}
		})
	}
}

func TestDamageIsNotTakenForAnUpgrade(t *testing.T) {
	cluster := mixed{old: []pipeline.Stage{pipeline.Fetch, pipeline.Mount}}
	for job := range midwayJobs {
		_, stack := cluster.run(t, job, func(dir string) {
			shard := must(filepath.Glob(filepath.Join(dir, firstBuild, "shards", "*")))[0]
			if err := os.Truncate(shard, 40); err != nil {
				t.Fatal(err)
			}
		})
		if stack.Status != report.Failed || stack.Diagnostics[0].Code != diag.Worker || !strings.Contains(stack.Diagnostics[0].Message, "is damaged") {
			t.Errorf("job %s gave %+v, want a root that failed for its damaged shard", job, stack)
		}
	}
}
