package pipeline

import (
	"context"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// Observer is told of tasks, for metrics. It is called concurrently, and must not block.
type Observer interface {
	// Retried is called when a task arrives again, after an error or a worker's death.
	Retried(Stage)
	// Finished is called when a task's end is recorded, with the time that its last attempt took.
	Finished(stage Stage, took time.Duration, failed bool)
}

type unobserved struct{}

func (unobserved) Retried(Stage)                       {}
func (unobserved) Finished(Stage, time.Duration, bool) {}

// Backlog counts the tasks of each stage that are waiting or running, in all jobs.
func (p *Pipeline) Backlog(ctx context.Context) (map[Stage]int, error) {
	stream, err := p.js.Stream(ctx, streamName)
	if err != nil {
		return nil, fmt.Errorf("count the queued tasks: %w", err)
	}
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(">"))
	if err != nil {
		return nil, fmt.Errorf("count the queued tasks: %w", err)
	}
	backlog := map[Stage]int{}
	for _, stage := range Stages() {
		for _, l := range stage.lanes() {
			backlog[stage] += int(info.State.Subjects[l.subject()])
		}
	}
	return backlog, nil
}
