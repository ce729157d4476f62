package jobs

import (
	"context"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/service/broker"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/stages"
	"github.com/stackferry/stackferry/storage"
)

const network = `resource "alicloud_vpc" "a" { cidr_block = "10.0.0.0/16" }`

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// repository writes files, given by their paths, to a new folder.
func repository(t *testing.T, files map[string]string) string {
	t.Helper()
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	return dir
}

// runJob takes a stored request through a real pipeline, and returns the report that it published.
func runJob(t *testing.T, store storage.Store, h pipeline.Handler, job, key string) *report.Report {
	t.Helper()
	conn, stopBroker, err := broker.Start()
	if err != nil {
		t.Fatal(err)
	}
	defer stopBroker()
	queue := must(pipeline.Open(t.Context(), conn, pipeline.Config{Memory: true, MaxAttempts: 1}))
	ctx, stopWork := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- queue.Work(ctx, h, pipeline.WorkOptions{Slots: 1}) }()
	defer func() {
		stopWork()
		<-ended
	}()
	if err := queue.Submit(ctx, job, key); err != nil {
		t.Fatal(err)
	}
	if status := must(queue.Wait(ctx, job, nil)); status.State != pipeline.Done {
		t.Fatalf("the job ended as %+v", status)
	}
	manifest := must(stages.ReadManifest(ctx, store, job))
	return must(report.Decode(must(store.Get(ctx, manifest.Files[report.FileName]))))
}
