package pipeline

import (
	"context"
	"fmt"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
)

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
		backlog[stage] = 0
		for subject, count := range info.State.Subjects {
			if strings.Contains(subject, string(stage)) {
				backlog[stage] += int(count)
			}
		}
	}
	return backlog, nil
}
