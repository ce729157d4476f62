package pipeline

import (
	"context"
	"fmt"
	"strconv"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"
)

// inFlight is how many requests a fan-out or fan-in has open at once.
const inFlight = 16

// prepare gathers what the handler needs for a ticket.
func (p *Pipeline) prepare(ctx context.Context, t ticket) (task Task, err error) {
	task = Task{Job: t.Job, Member: t.Member.Name, Stage: t.Stage, Root: t.Root.Name, Key: t.Key}
	switch t.Stage {
	case Fetch:
		if !t.inBatch() {
			task.Key, err = p.accept(ctx, t)
		}
	case Merge:
		mount, err := p.record(ctx, t.sibling(Mount, t.Root.Index, 0))
		if err != nil {
			return task, err
		}
		task.Key = mount.Key
		task.Inputs, err = gather(ctx, mount.Parts, func(ctx context.Context, shard int) (record, error) {
			return p.record(ctx, t.sibling(Transform, t.Root.Index, shard))
		})
		return task, err
	case Publish:
		fetch, err := p.record(ctx, t.sibling(Fetch, 0, 0))
		if err != nil {
			return task, err
		}
		if fetch.Failure != "" && t.inBatch() {
			task.Key, task.Failure = fetch.Key, fetch.Failure
			return task, nil
		} else if fetch.Failure != "" {
			request, err := p.record(ctx, requestRecordKey(t.Job))
			task.Key, task.Failure = request.Key, fetch.Failure
			return task, err
		}
		task.Key = fetch.Key
		if fetch.Batch {
			task.Inputs, err = p.memberOutcomes(ctx, t.Job, fetch.Parts)
			return task, err
		}
		task.Inputs, err = gather(ctx, fetch.Parts, func(ctx context.Context, root int) (record, error) {
			mount, err := p.record(ctx, t.sibling(Mount, root, 0))
			if err != nil || mount.endsRoot() {
				return mount, err
			}
			return p.record(ctx, t.sibling(Merge, root, 0))
		})
		return task, err
	}
	return task, err
}

// advance queues whatever follows a recorded task. It depends on the record
// alone, so any delivery of the ticket can repeat or finish it.
func (p *Pipeline) advance(ctx context.Context, t ticket, r record) error {
	merge := ticket{Job: t.Job, Member: t.Member, Stage: Merge, Root: t.Root}
	publish := ticket{Job: t.Job, Member: t.Member, Stage: Publish}
	switch {
	case r.Batch:
		return p.fanOut(ctx, t, r, publish, func(at place, key string) ticket {
			return ticket{Job: t.Job, Member: at, Stage: Fetch, Key: key}
		})
	case t.Stage == Publish && t.inBatch():
		return p.fanIn(ctx, t, "members", t.Member, ticket{Job: t.Job, Stage: Publish})
	case t.Stage == Fetch:
		return p.fanOut(ctx, t, r, publish, func(at place, key string) ticket {
			return ticket{Job: t.Job, Member: t.Member, Stage: Mount, Root: at, Key: key}
		})
	case r.endsRoot():
		return p.fanIn(ctx, t, t.scoped("roots"), t.Root, publish)
	case t.Stage == Mount:
		return p.fanOut(ctx, t, r, merge, func(at place, key string) ticket {
			return ticket{Job: t.Job, Member: t.Member, Stage: Transform, Root: t.Root, Shard: at, Key: key}
		})
	case t.Stage == Transform:
		return p.fanIn(ctx, t, t.scoped(strconv.Itoa(t.Root.Index)), t.Shard, merge)
	}
	return nil
}

// fanOut queues a task for each part of r, or join if there is none to wait for.
func (p *Pipeline) fanOut(ctx context.Context, t ticket, r record, join ticket, child func(at place, key string) ticket) error {
	if r.Parts == 0 {
		return p.enqueue(ctx, join)
	}
	parts, err := p.loadParts(ctx, t.Job, r)
	if err != nil {
		return err
	}
	return each(ctx, len(parts), func(ctx context.Context, i int) error {
		return p.enqueue(ctx, child(place{Name: parts[i].Name, Index: i, Of: len(parts)}, parts[i].Key))
	})
}

// fanIn queues join once every part of the group has ended.
func (p *Pipeline) fanIn(ctx context.Context, t ticket, group string, at place, join ticket) error {
	if all, err := p.markDone(ctx, t, group, at); !all {
		return err
	}
	return p.enqueue(ctx, join)
}

// enqueue returns once the server has stored the ticket. The message id only
// saves work: a duplicate that gets past it finds the task's record.
func (p *Pipeline) enqueue(ctx context.Context, t ticket) error {
	if _, err := p.js.Publish(ctx, t.lane().subject(), encode(t), jetstream.WithMsgID(p.messageID(t))); err != nil {
		return fmt.Errorf("queue a %s task: %w", t.Stage, err)
	}
	return nil
}

func gather(ctx context.Context, n int, read func(context.Context, int) (record, error)) ([]Outcome, error) {
	if n == 0 {
		return nil, nil
	}
	outcomes := make([]Outcome, n)
	return outcomes, each(ctx, n, func(ctx context.Context, i int) error {
		r, err := read(ctx, i)
		outcomes[i] = Outcome{Name: r.Name, Key: r.Key, Failure: r.Failure}
		return err
	})
}

// each calls do for 0 to n-1, several at a time, until one fails.
func each(ctx context.Context, n int, do func(context.Context, int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(inFlight)
	for i := 0; i < n && running.Err() == nil; i++ {
		group.Go(func() error { return do(running, i) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
