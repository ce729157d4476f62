package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// ErrUnknownJob is wrapped by the error for an id that was never submitted.
var ErrUnknownJob = errors.New("unknown job")

// State says whether and how a job has ended.
type State string

// A job is Done when Publish has returned a result, even if Fetch or some roots
// failed: that result is what tells of them. It is Failed only when Publish failed.
const (
	Running State = "running"
	Done    State = "done"
	Failed  State = "failed"
	// Cancelled is the end of a job that Cancel reached before Publish did.
	Cancelled State = "cancelled"
)

// Status describes a job at one moment.
type Status struct {
	State State
	// Key is the job's result, once it is Done.
	Key string
	// Failure is the reason, once it has Failed.
	Failure string
	// Stages has an entry for every stage. A root that skips Merge counts as
	// done there, so that entry says how many roots have ended.
	Stages map[Stage]Progress
}

// Progress counts the tasks of a stage. Done includes those that failed. Total
// grows as the earlier stages find roots and shards.
type Progress struct{ Done, Total int }

// Status returns the state of a job, or ErrUnknownJob. It reads a record for
// each finished task; to follow a job, use Wait rather than repeated calls.
func (p *Pipeline) Status(ctx context.Context, job string) (Status, error) {
	return p.watch(ctx, job, func(Status) bool { return false })
}

// Wait returns the status of a job as soon as it has ended; a Failed job is not
// an error. An id that was never submitted gives ErrUnknownJob. If ctx ends
// first, Wait returns its error and the latest status, and the job goes on.
//
// If progress is not nil, it is called on the caller's goroutine with the
// current status and then after changes, several of which may share a call. The
// last call has the final status.
func (p *Pipeline) Wait(ctx context.Context, job string, progress func(Status)) (Status, error) {
	return p.watch(ctx, job, func(s Status) bool {
		if progress != nil {
			s.Stages = maps.Clone(s.Stages)
			progress(s)
		}
		return s.State == Running
	})
}

// watch adds up a job's records in the order of their writing. It calls more
// whenever it has caught up, and returns when that is false.
func (p *Pipeline) watch(ctx context.Context, job string, more func(Status) bool) (Status, error) {
	if job == "" || len(job) > maxJobLength {
		return Status{}, fmt.Errorf("%w %.40q", ErrUnknownJob, job)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// Records are written once, so their history is their set, and is cheaper to ask for.
	watcher, err := p.kv.Watch(ctx, jobKey(job, "record.>"), jetstream.IncludeHistory(), jetstream.IgnoreDeletes())
	if err != nil {
		return Status{}, fmt.Errorf("watch job %s: %w", job, err)
	}
	updates := watcher.Updates()
	defer func() {
		// The watcher stops with ctx, but not while it is blocked on a full channel.
		go func() {
			for range updates {
			}
		}()
	}()

	status := Status{State: Running, Stages: map[Stage]Progress{Fetch: {Total: 1}, Mount: {}, Transform: {}, Merge: {}, Publish: {Total: 1}}}
	known, current := false, false
	for {
		var entry jetstream.KeyValueEntry
		var open bool
		select {
		case entry, open = <-updates:
		case <-ctx.Done():
		}
		switch {
		case !open:
			return status, fmt.Errorf("watch job %s: %w", job, cmp.Or(ctx.Err(), nats.ErrConnectionClosed))
		case entry == nil:
			current = true
			if !known {
				if err := p.confirm(ctx, job); err != nil {
					return Status{}, err
				}
			}
		default:
			r, err := decode[record](entry.Value())
			if err != nil {
				return status, fmt.Errorf("read job state %s: %w", entry.Key(), err)
			}
			known = true
			status.add(r)
		}
		if current && (entry == nil || len(updates) == 0) && !more(status) {
			return status, nil
		}
	}
}

// confirm asks the bucket's leader whether a job exists, since a watcher may
// read from a replica that has not yet heard of a Submit that has returned.
func (p *Pipeline) confirm(ctx context.Context, job string) error {
	stream, err := p.js.Stream(ctx, bucketStream)
	if err != nil {
		return fmt.Errorf("look for job %s: %w", job, err)
	}
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(bucketSubjects+requestRecordKey(job)))
	if err != nil {
		return fmt.Errorf("look for job %s: %w", job, err)
	}
	if len(info.State.Subjects) == 0 {
		return fmt.Errorf("%w %q", ErrUnknownJob, job)
	}
	return nil
}

func (s *Status) add(r record) {
	count := func(stage Stage, done, total int) {
		s.Stages[stage] = Progress{s.Stages[stage].Done + done, s.Stages[stage].Total + total}
	}
	switch {
	case r.Cancelled:
		s.State = Cancelled
		return
	case r.Batch: // The members' fetches stand in for the job's own.
		count(Fetch, 0, r.Parts-1)
		count(Publish, 0, r.Parts)
		return
	case r.Stage == Publish && r.Member != "":
		count(Publish, 1, 0)
		return
	}
	switch r.Stage {
	case Fetch:
		count(Fetch, 1, 0)
		count(Mount, 0, r.Parts)
		count(Merge, 0, r.Parts)
	case Mount:
		count(Mount, 1, 0)
		count(Transform, 0, r.Parts)
	case Transform:
		count(Transform, 1, 0)
	case Publish:
		count(Publish, 1, 0)
		s.State, s.Key, s.Failure = Done, r.Key, r.Failure
		if r.Failure != "" {
			s.State = Failed
		}
	}
	if r.endsRoot() {
		count(Merge, 1, 0)
	}
}
