package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/storage"
)

// A published result never changes, so each retry runs under an id of its own:
// the job's, then retryMark and a number. A job's id stands for its latest run.
const retryMark = ".retry"

const (
	submissionFormat = 1
	submissionName   = "/submission"
)

// submission is what the store remembers of a run that submit started. The
// embedded queue ends with its command, and a cluster's knows no sources.
type submission struct {
	Format     int    `json:"format"`
	Source     string `json:"source"`
	RequestKey string `json:"request"`
}

func submissionKey(run string) string { return "jobs/" + url.PathEscape(run) + submissionName }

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

// latest returns the id of a job's latest run, and how many retries came to that.
func (c *client) latest(ctx context.Context, job string) (run string, retries int, err error) {
	for ; ; retries++ {
		if more, err := c.Store.Has(ctx, submissionKey(runID(job, retries+1))); !more || err != nil {
			return runID(job, retries), retries, err
		}
	}
}

// submission returns nil for a run that a push started, or that is unknown.
func (c *client) submission(ctx context.Context, run string) (*submission, error) {
	data, err := c.Store.Get(ctx, submissionKey(run))
	if errors.Is(err, storage.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	s := &submission{}
	if json.Unmarshal(data, s) != nil || s.Format != submissionFormat {
		return nil, fmt.Errorf("the record of job %s is damaged or of another format; use the version of submit that started it", jobOf(run))
	}
	return s, nil
}

func (c *client) remember(ctx context.Context, run, source, key string) error {
	data, err := json.Marshal(submission{Format: submissionFormat, Source: source, RequestKey: key})
	if err != nil {
		return err
	}
	return c.Store.Put(ctx, submissionKey(run), data)
}

// renew writes a run's record again, which restarts its retention.
func (c *client) renew(ctx context.Context, run string) error {
	data, err := c.Store.Get(ctx, submissionKey(run))
	if err != nil {
		return err
	}
	return c.Store.Put(ctx, submissionKey(run), data)
}

// runs lists the runs that are remembered, the newest first.
func (c *client) runs(ctx context.Context) ([]pipeline.Job, error) {
	if !c.settings.Embedded() {
		return c.Pipeline.Jobs(ctx)
	}
	objects, err := c.Store.List(ctx, "jobs/")
	var runs []pipeline.Job
	for _, o := range objects {
		if id, ok := strings.CutSuffix(strings.TrimPrefix(o.Key, "jobs/"), submissionName); ok && !strings.Contains(id, "/") {
			runs = append(runs, pipeline.Job{ID: id, Submitted: o.Modified})
		}
	}
	slices.SortStableFunc(runs, func(a, b pipeline.Job) int { return b.Submitted.Compare(a.Submitted) })
	return runs, err
}

// origin returns what a run was given, whoever started it.
func (c *client) origin(ctx context.Context, run string) (*submission, error) {
	if s, err := c.submission(ctx, run); s != nil || err != nil {
		return s, err
	}
	jobs, err := c.Pipeline.Jobs(ctx)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(jobs, func(j pipeline.Job) bool { return j.ID == run }); i >= 0 {
		return &submission{RequestKey: jobs[i].RequestKey}, nil
	}
	return nil, explain(pipeline.ErrUnknownJob, jobOf(run))
}
