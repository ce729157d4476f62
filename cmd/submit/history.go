package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/stackferry/stackferry/internal/job/published"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/storage"
)

// A published result never changes, so each retry is a run with an id of its own:
// the job's, then retryMark and a number. A job's id stands for its latest run.
const retryMark = ".retry"

// runID returns the id of a job's run after some retries.
func runID(job string, retries int) string {
	if retries == 0 {
		return job
	}
	return fmt.Sprint(job, retryMark, retries)
}

// jobOf returns the id by which users know a run.
func jobOf(run string) string {
	job, _, _ := strings.Cut(run, retryMark)
	return job
}

// history is what the store and the queue remember of runs.
type history struct {
	store storage.Store
	queue *pipeline.Pipeline
	// embedded is set if the queue knows only the runs of this command.
	embedded bool
}

func (c *client) history() history {
	return history{store: c.Store, queue: c.Pipeline, embedded: c.settings.Embedded()}
}

// retries returns how often a job has been retried.
func (h history) retries(ctx context.Context, job string) (int, error) {
	count := 0
	for {
		more, err := h.store.Has(ctx, published.SubmissionKey(runID(job, count+1)))
		if err != nil || !more {
			return count, err
		}
		count++
	}
}

// submission returns nil for a run that a push started, or that is unknown.
func (h history) submission(ctx context.Context, run string) (*published.Submission, error) {
	submission, err := published.ReadSubmission(ctx, h.store, run)
	if errors.Is(err, published.ErrBadSubmission) {
		return nil, fmt.Errorf("the record of job %s is damaged or of another format; use the version of submit that started it", jobOf(run))
	}
	return submission, err
}

// renew writes the records of a job's retries again, which restarts their retention.
// retries counts through them, so none may expire before a later one.
func (h history) renew(ctx context.Context, job string, retries int) error {
	for retry := 1; retry <= retries; retry++ {
		key := published.SubmissionKey(runID(job, retry))
		data, err := h.store.Get(ctx, key)
		if err != nil {
			return err
		}
		if err := h.store.Put(ctx, key, data); err != nil {
			return err
		}
	}
	return nil
}

// runs lists the runs that are remembered, the newest first.
func (h history) runs(ctx context.Context) ([]pipeline.Job, error) {
	if h.embedded {
		return published.Submitted(ctx, h.store)
	}
	return h.queue.Jobs(ctx)
}

// origin returns what a run was given, whoever started it.
func (h history) origin(ctx context.Context, run string) (*published.Submission, error) {
	submission, err := h.submission(ctx, run)
	if submission != nil || err != nil {
		return submission, err
	}
	jobs, err := h.queue.Jobs(ctx)
	if err != nil {
		return nil, err
	}
	for _, job := range jobs {
		if job.ID == run {
			return &published.Submission{RequestKey: job.RequestKey}, nil
		}
	}
	return nil, noSuchJob(jobOf(run))
}
