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

	"github.com/stackferry/stackferry/internal/service/settings"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/stages"
	"github.com/stackferry/stackferry/storage"
)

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
	return s, nil
}

func connect(ctx context.Context, s settings.Settings, temporary bool) (*client, error) {
	services, err := s.Open(ctx, zerolog.Nop(), temporary)
	if err != nil {
		return nil, err
	}
	c := &client{Services: services, settings: s}
	c.working, c.stop = context.WithCancelCause(ctx)
	return c, nil
}

func (c *client) close() {
	c.stop(nil)
	c.worker.Wait()
	c.Close()
}

// launch connects and starts a job, whose request prepare stores. source is what
// lists call the job, and repos what it reads. The caller closes the client.
func launch(cmd *cobra.Command, s settings.Settings, source string, repos []string, prepare func(*client) (string, error)) (*client, string, error) {
	storeInside := slices.ContainsFunc(repos, func(repo string) bool {
		_, inside := within(repo, s.StoreDir())
		return inside
	})
	if storeInside && s.Embedded() {
		fmt.Fprintln(cmd.ErrOrStderr(), "submit: the cache folder lies inside the repository, so it is not used; set STACKFERRY_CACHE_DIR to one outside")
	}
	c, err := connect(cmd.Context(), s, storeInside)
	if err != nil {
		return nil, "", err
	}
	job := time.Now().UTC().Format("20060102-150405-") + strings.ToLower(rand.Text()[:10])
	key, err := prepare(c)
	if err == nil {
		err = c.start(cmd.Context(), job, source, key)
	}
	if err != nil {
		c.close()
		if cmd.Context().Err() != nil {
			err = errors.New("interrupted")
		}
		return nil, "", err
	}
	return c, job, nil
}

// start submits a stored request as a run of a job.
func (c *client) start(ctx context.Context, run, source, key string) error {
	if c.settings.Embedded() {
		handler, err := stages.New(c.Store, c.settings.Stages())
		if err != nil {
			return err
		}
		c.worker.Go(func() {
			c.stop(c.Pipeline.Work(c.working, interruptible{c.working, handler}, pipeline.WorkOptions{Slots: c.settings.Slots}))
		})
	}
	if err := c.remember(ctx, run, source, key); err != nil {
		return err
	}
	return c.Pipeline.Submit(ctx, run, key)
}

// interruptible ends tasks with the command, where a worker would finish them.
type interruptible struct {
	command context.Context
	handler pipeline.Handler
}

func (h interruptible) Handle(ctx context.Context, task pipeline.Task) (pipeline.Result, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(h.command, cancel)()
	return h.handler.Handle(ctx, task)
}

// manifest returns what a job published, or nil if it has not.
func (c *client) manifest(ctx context.Context, job string) (*stages.Manifest, error) {
	m, err := stages.ReadManifest(ctx, c.Store, job)
	if errors.Is(err, storage.ErrNotFound) {
		return nil, nil
	}
	return m, err
}

// wait returns what a job published, once it has ended. The store is asked first,
// as it remembers jobs that the queue does not.
func (c *client) wait(cmd *cobra.Command, job string) (*stages.Manifest, error) {
	m, err := c.manifest(cmd.Context(), job)
	if m == nil && err == nil {
		if err = c.follow(cmd, job); err == nil {
			m, err = stages.ReadManifest(cmd.Context(), c.Store, job)
		}
	}
	if err == nil && m.Invalid != "" {
		return nil, usageError{errors.New(m.Invalid)}
	}
	return m, err
}

func (c *client) follow(cmd *cobra.Command, run string) error {
	job, meter := jobOf(run), newMeter(cmd.ErrOrStderr())
	defer meter.close()
	if !c.settings.Embedded() {
		defer c.watchWorkers(c.working, meter, job)()
	}
	status, err := c.Pipeline.Wait(c.working, run, func(s pipeline.Status) { meter.set(progressLine(s)) })
	switch {
	case cmd.Context().Err() != nil && c.settings.Embedded():
		return errors.New("interrupted; the same command resumes from the cache")
	case cmd.Context().Err() != nil:
		return fmt.Errorf("interrupted; the job goes on, and `submit download %s` gets its result", job)
	case c.working.Err() != nil:
		return context.Cause(c.working)
	case err != nil:
		if s, _ := c.submission(cmd.Context(), run); s != nil && errors.Is(err, pipeline.ErrUnknownJob) {
			return fmt.Errorf("job %s is unfinished; `submit retry %s` resumes it", job, job)
		}
		return explain(err, job)
	case status.State == pipeline.Cancelled:
		return fmt.Errorf("job %s was cancelled; `submit retry %s` resumes it", job, job)
	case status.State == pipeline.Failed:
		return fmt.Errorf("%w: %s", errJobFailed, status.Failure)
	}
	return nil
}

func explain(err error, job string) error {
	if errors.Is(err, pipeline.ErrUnknownJob) {
		return fmt.Errorf("there is no job %s; check the id, and that STACKFERRY_NATS_URL and STACKFERRY_CACHE_DIR are as they were when it was submitted", job)
	}
	return err
}
