package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/rs/zerolog"
	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/job/published"
	"github.com/stackferry/stackferry/internal/service/pacing"
	"github.com/stackferry/stackferry/internal/service/settings"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/stages"
	"github.com/stackferry/stackferry/storage"
)

// jobIDLetters is how many random letters end a job's id.
const jobIDLetters = 10

var errJobFailed = errors.New("the job published nothing")

// client starts and follows jobs. In embedded mode it is also their worker.
type client struct {
	*settings.Services
	settings settings.Settings
	// working ends, with the reason, when the embedded worker does.
	working context.Context
	stop    context.CancelCauseFunc
	worker  sync.WaitGroup
}

func loadSettings() (settings.Settings, error) {
	s, err := settings.Load()
	if err != nil {
		return s, usageError{err}
	}
	pacing.SetRootBytes(s.Limits.RootBytes)
	return s, nil
}

// connect opens the store and the queue. In embedded mode, temporary asks for a store that ends with the client.
func connect(ctx context.Context, s settings.Settings, temporary bool) (*client, error) {
	services, err := s.Open(ctx, zerolog.Nop(), temporary)
	if err != nil {
		return nil, err
	}
	c := &client{Services: services, settings: s}
	c.working, c.stop = context.WithCancelCause(ctx)
	return c, nil
}

// connectToJobs connects to where the settings keep earlier jobs.
func connectToJobs(ctx context.Context) (*client, error) {
	s, err := loadSettings()
	if err != nil {
		return nil, err
	}
	return connect(ctx, s, false)
}

func (c *client) close() {
	c.stop(nil)
	c.worker.Wait()
	c.Close()
}

// preparer stores a job's request, and returns its key.
type preparer func(*client) (key string, err error)

// launch connects and starts a job, whose request prepare stores. source is what
// lists call the job, and repos what it reads. The caller closes the client.
func launch(cmd *cobra.Command, s settings.Settings, source string, repos []string, prepare preparer) (*client, string, error) {
	ctx := cmd.Context()
	storeInside := slices.ContainsFunc(repos, func(repo string) bool {
		_, inside := within(repo, s.StoreDir())
		return inside
	})
	if storeInside && s.Embedded() {
		fmt.Fprintln(cmd.ErrOrStderr(), "submit: the cache folder lies inside the repository, so it is not used; set STACKFERRY_CACHE_DIR to one outside")
	}
	c, err := connect(ctx, s, storeInside)
	if err != nil {
		return nil, "", err
	}
	job := newJobID()
	key, err := prepare(c)
	if err == nil {
		err = c.start(ctx, job, source, key)
	}
	if err == nil {
		return c, job, nil
	}
	c.close()
	if ctx.Err() != nil {
		return nil, "", errors.New("interrupted")
	}
	return nil, "", err
}

// newJobID returns an id that sorts by time, such as 20260102-150405-k3vq7w2xab.
func newJobID() string {
	return time.Now().UTC().Format("20060102-150405-") + strings.ToLower(rand.Text()[:jobIDLetters])
}

// start submits a stored request as a run of a job.
func (c *client) start(ctx context.Context, run, source, key string) error {
	if c.settings.Embedded() {
		if err := c.startWorker(); err != nil {
			return err
		}
	}
	if err := published.SaveSubmission(ctx, c.Store, run, source, key); err != nil {
		return err
	}
	return c.Pipeline.Submit(ctx, run, key)
}

func (c *client) startWorker() error {
	handler, err := stages.New(c.Store, c.settings.SubmitStages())
	if err != nil {
		return err
	}
	c.worker.Go(func() {
		tasks := interruptible{command: c.working, handler: handler}
		err := c.Pipeline.Work(c.working, tasks, pipeline.WorkOptions{Slots: c.settings.Slots})
		c.stop(err)
	})
	return nil
}

// interruptible ends tasks with the command, where a worker would finish them.
type interruptible struct {
	command context.Context
	handler pipeline.Handler
}

func (h interruptible) Handle(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stopWatching := context.AfterFunc(h.command, cancel)
	defer stopWatching()
	return h.handler.Handle(ctx, task)
}

// wait returns what a run published, once it has ended. The store is asked first,
// as it remembers runs that the queue does not.
func (c *client) wait(cmd *cobra.Command, run string) (*stages.Manifest, error) {
	manifest, err := stages.ReadManifest(cmd.Context(), c.Store, run)
	if errors.Is(err, storage.ErrNotFound) {
		if err := c.follow(cmd, run); err != nil {
			return nil, err
		}
		manifest, err = stages.ReadManifest(cmd.Context(), c.Store, run)
	}
	if err != nil {
		return nil, err
	}
	if manifest.Invalid != "" {
		return nil, usageError{errors.New(manifest.Invalid)}
	}
	return manifest, nil
}

// follow shows a run's progress until it ends. Its error says why the run is not done.
func (c *client) follow(cmd *cobra.Command, run string) error {
	job := jobOf(run)
	meter := newMeter(cmd.ErrOrStderr())
	defer meter.close()
	if !c.settings.Embedded() {
		stopWatching := watchWorkers(c.working, c.Pipeline, meter, job)
		defer stopWatching()
	}
	status, err := c.Pipeline.Wait(c.working, run, func(s pipeline.Status) { meter.set(progressLine(s)) })
	interrupted := cmd.Context().Err() != nil
	switch {
	case interrupted && c.settings.Embedded():
		return errors.New("interrupted; the same command resumes from the cache")
	case interrupted:
		return fmt.Errorf("interrupted; the job goes on, and `submit download %s` gets its result", job)
	case c.working.Err() != nil:
		return context.Cause(c.working)
	case errors.Is(err, pipeline.ErrUnknownJob):
		if submission, _ := c.history().submission(cmd.Context(), run); submission != nil {
			return fmt.Errorf("job %s is unfinished; `submit retry %s` resumes it", job, job)
		}
		return noSuchJob(job)
	case err != nil:
		return err
	case status.State == pipeline.Cancelled:
		return fmt.Errorf("job %s was cancelled; `submit retry %s` resumes it", job, job)
	case status.State == pipeline.Failed:
		return fmt.Errorf("%w: %s", errJobFailed, status.Failure)
	}
	return nil
}

func noSuchJob(job string) error {
	return fmt.Errorf("there is no job %s; check the id, and that STACKFERRY_NATS_URL and STACKFERRY_CACHE_DIR are as they were when it was submitted", job)
}
