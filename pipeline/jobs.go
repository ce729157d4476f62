package pipeline

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// presencePrefix starts the subjects on which workers say that they serve a stage.
const presencePrefix = "stackferry.v1.present."

// ErrTooLate is wrapped by Cancel's error for a job that has reached Publish.
var ErrTooLate = errors.New("the job has ended or is being published")

// Job is an accepted job.
type Job struct {
	ID, RequestKey string
	Submitted      time.Time
}

// Jobs returns every job whose state is still kept, the newest first.
func (p *Pipeline) Jobs(ctx context.Context) ([]Job, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	watcher, err := p.kv.Watch(ctx, "*"+requestRecordKey(""), jetstream.IgnoreDeletes())
	if err != nil {
		return nil, fmt.Errorf("list jobs: %w", err)
	}
	var jobs []Job
	for entry := range watcher.Updates() {
		if entry == nil {
			slices.Reverse(jobs)
			return jobs, nil
		}
		encoded, _, _ := strings.Cut(entry.Key(), ".")
		id, idErr := base64.RawURLEncoding.DecodeString(encoded)
		if r, err := decode[record](entry.Value()); err == nil && idErr == nil {
			jobs = append(jobs, Job{ID: string(id), RequestKey: r.Key, Submitted: entry.Created()})
		}
	}
	return nil, fmt.Errorf("list jobs: %w", cmp.Or(ctx.Err(), nats.ErrConnectionClosed))
}

// Cancel ends a job without a result. Its running tasks finish, the rest are
// dropped, and its own Publish never runs. Cancelling it again changes nothing.
// The error may wrap ErrUnknownJob or ErrTooLate.
func (p *Pipeline) Cancel(ctx context.Context, job string) error {
	if job == "" || len(job) > maxJobLength {
		return fmt.Errorf("%w %.40q", ErrUnknownJob, job)
	}
	if err := p.confirm(ctx, job); err != nil {
		return err
	}
	r, err := p.settle(ctx, fateKey(job), record{Cancelled: true})
	if err == nil && !r.Cancelled {
		err = ErrTooLate
	}
	if err != nil {
		return fmt.Errorf("cancel job %s: %w", job, err)
	}
	return nil
}

// fateKey is written once, by Cancel or before the job's Publish, so that a job
// cannot be both cancelled and published.
func fateKey(job string) string { return jobKey(job, "record.fate") }

// cancelled reports whether the ticket is to be dropped.
func (p *Pipeline) cancelled(ctx context.Context, t ticket) (bool, error) {
	if t.Stage == Publish && !t.inBatch() {
		r, err := p.settle(ctx, fateKey(t.Job), record{})
		return r.Cancelled, err
	}
	r, _, err := readAny[record](ctx, p, fateKey(t.Job))
	if errors.Is(err, jetstream.ErrKeyNotFound) {
		return false, nil
	}
	return r.Cancelled, err
}

// Unserved returns the stages for which no worker is connected. A worker that is
// busy counts as connected.
func (p *Pipeline) Unserved(ctx context.Context) ([]Stage, error) {
	var stages []Stage
	for _, stage := range Stages() {
		_, err := p.js.Conn().RequestWithContext(ctx, presencePrefix+string(stage), nil)
		if errors.Is(err, nats.ErrNoResponders) {
			stages = append(stages, stage)
		} else if err != nil {
			return nil, fmt.Errorf("look for %s workers: %w", stage, err)
		}
	}
	return stages, nil
}

// announce answers Unserved for a stage until the returned function is called.
func (p *Pipeline) announce(stage Stage) (stop func(), err error) {
	sub, err := p.js.Conn().QueueSubscribe(presencePrefix+string(stage), "workers", func(msg *nats.Msg) { _ = msg.Respond(nil) })
	if err != nil {
		return nil, fmt.Errorf("announce the %s worker: %w", stage, err)
	}
	return func() { _ = sub.Unsubscribe() }, nil
}
