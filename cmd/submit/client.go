package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/rs/zerolog"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/stackferry/stackferry/internal/settings"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/stages"
	"github.com/stackferry/stackferry/storage"
)

// patience is how long a cluster may take before the user is told the job's id.
const patience = 10 * time.Second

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

// start submits a request, and returns its job's id.
func (c *client) start(ctx context.Context, req stages.Request) (string, error) {
	if c.settings.Embedded() {
		handler, err := stages.New(c.Store, c.settings.Stages())
		if err != nil {
			return "", err
		}
		c.worker.Go(func() {
			c.stop(c.Pipeline.Work(c.working, interruptible{c.working, handler}, pipeline.WorkOptions{Slots: c.settings.Slots}))
		})
	}
	key, err := stages.Prepare(ctx, c.Store, c.settings.Stages(), req)
	if err != nil {
		return "", err
	}
	job := time.Now().UTC().Format("20060102-150405-") + strings.ToLower(rand.Text()[:10])
	return job, c.Pipeline.Submit(ctx, job, key)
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

func (c *client) follow(cmd *cobra.Command, job string) error {
	if !c.settings.Embedded() {
		defer time.AfterFunc(patience, func() {
			fmt.Fprintf(cmd.ErrOrStderr(), "\rsubmit: waiting for the workers; see `submit status %s`\n", job)
		}).Stop()
	}
	var progress func(pipeline.Status)
	if term.IsTerminal(int(os.Stderr.Fd())) {
		const clearLine = "\r\x1b[K"
		progress = func(s pipeline.Status) { fmt.Fprint(os.Stderr, clearLine+progressLine(s)) }
		defer fmt.Fprint(os.Stderr, clearLine)
	}
	status, err := c.Pipeline.Wait(c.working, job, progress)
	switch {
	case cmd.Context().Err() != nil && c.settings.Embedded():
		return errors.New("interrupted")
	case cmd.Context().Err() != nil:
		return fmt.Errorf("interrupted; the job goes on, and `submit download %s` gets its result", job)
	case c.working.Err() != nil:
		return context.Cause(c.working)
	case err != nil:
		return explain(err, job)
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

func progressLine(s pipeline.Status) string {
	var parts []string
	for _, stage := range pipeline.Stages() {
		parts = append(parts, fmt.Sprintf("%s %d/%d", stage, s.Stages[stage].Done, s.Stages[stage].Total))
	}
	return strings.Join(parts, ", ")
}
