package pipeline

import (
	"context"
	"fmt"
	"strings"
)

// A batch is a job whose Fetch returned Members. Each member passes all five
// stages as a job would, and keeps its state under the batch's id. The job's own
// Publish follows the last of theirs.

// lane is the queue of one stage for one kind of work. Every lane has its own
// consumer and its own slots, so a backlog in one does not delay another.
type lane string

const bulkPrefix = "bulk-"

// lanes returns the stage's lane for single jobs, then its lane for members.
func (s Stage) lanes() []lane { return []lane{lane(s), bulkPrefix + lane(s)} }

func (l lane) subject() string { return subjectPrefix + string(l) }

func (l lane) stage() Stage { return Stage(strings.TrimPrefix(string(l), bulkPrefix)) }

// lane treats a batch of one as the single job that it amounts to.
func (t ticket) lane() lane {
	if t.Member.Of > 1 {
		return bulkPrefix + lane(t.Stage)
	}
	return lane(t.Stage)
}

func (t ticket) inBatch() bool { return t.Member.Of > 0 }

// scoped sets a member's part of a state key apart from the job's and the other members'.
func (t ticket) scoped(name string) string {
	if !t.inBatch() {
		return name
	}
	return fmt.Sprintf("m%d.%s", t.Member.Index, name)
}

// sibling returns the key of another task's record in the same job or member.
func (t ticket) sibling(stage Stage, root, shard int) string {
	return recordKey(t.Job, Stage(t.scoped(string(stage))), root, shard)
}

// memberOutcomes returns what Publish made of each of a batch's n members.
func (p *Pipeline) memberOutcomes(ctx context.Context, job string, n int) ([]Outcome, error) {
	return gather(ctx, n, func(ctx context.Context, i int) (record, error) {
		r, err := p.record(ctx, ticket{Job: job, Stage: Publish, Member: place{Index: i, Of: n}}.recordKey())
		r.Name = r.Member
		return r, err
	})
}
