package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/stages"
)

func cancelCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "cancel JOB", Short: "Stop a job on a cluster, so that it publishes nothing"}
	return jobCommand(cmd, func(c *client, job string) error {
		v, err := c.describe(cmd.Context(), job)
		switch {
		case err != nil:
			return err
		case v.State == unfinished:
			return fmt.Errorf("no cluster has job %s; if a command is still running it, interrupt that command", job)
		case v.State == pipeline.Done || v.State == pipeline.Failed:
			return fmt.Errorf("job %s has already ended, as %s", job, v.State)
		}
		if err := c.Pipeline.Cancel(cmd.Context(), runID(job, v.Retries)); err != nil {
			return err
		}
		v.State = pipeline.Cancelled
		return v.print(cmd)
	})
}

func retryCommand() *cobra.Command {
	var out string
	var noWait bool
	cmd := &cobra.Command{
		Use: "retry JOB", Short: "Convert a job's failed roots and repositories again, and keep the rest",
		Long: "Convert a job's failed roots and repositories again, and keep the rest. The job keeps its id.\n" +
			"A job that was cancelled or interrupted starts over, and takes from the cache what it had finished.",
	}
	cmd.Flags().StringVar(&out, "out", "", "also write the templates and the report to `DIR`")
	cmd.Flags().BoolVar(&noWait, "no-wait", false, "return once a cluster has the job")
	return jobCommand(cmd, func(c *client, job string) error {
		if noWait && out != "" {
			return usagef("--no-wait writes no files; give --out to `submit download JOB`")
		} else if err := checkOut(out); out != "" && err != nil {
			return err
		}
		run, err := c.retry(cmd, job)
		if err != nil {
			return err
		}
		if out != "" {
			return c.deliver(cmd, run, out)
		}
		if !noWait || c.settings.Embedded() {
			if _, err := c.wait(cmd, run); err != nil && !errors.Is(err, errJobFailed) {
				return err
			}
		}
		v, err := c.describe(cmd.Context(), job)
		if err == nil {
			err = v.print(cmd)
		}
		if err != nil || noWait {
			return err
		}
		return exitFor(v.Result)
	})
}

// retry starts a job's next run, and returns its id. If nothing failed, it returns the latest run's.
func (c *client) retry(cmd *cobra.Command, job string) (string, error) {
	ctx := cmd.Context()
	v, err := c.describe(ctx, job)
	if err != nil {
		return "", err
	} else if v.State == pipeline.Running {
		return "", fmt.Errorf("job %s is still running; wait for it with `submit download`, or cancel it first", job)
	}
	run := runID(job, v.Retries)
	s, err := c.origin(ctx, run)
	if err != nil {
		return "", err
	}
	key, err := stages.PrepareRetry(ctx, c.Store, c.settings.Stages(), run, s.RequestKey)
	if err != nil {
		return "", err
	} else if key == "" {
		fmt.Fprintln(cmd.ErrOrStderr(), "submit: no root failed, so there is nothing to retry")
		return run, nil
	}
	// latest walks the records of the earlier retries, so they must not expire before this one's.
	for n := 1; n <= v.Retries; n++ {
		if err := c.renew(ctx, runID(job, n)); err != nil {
			return "", err
		}
	}
	run = runID(job, v.Retries+1)
	return run, c.start(ctx, run, s.Source, key)
}
