package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/stages"
)

// jobAction is what a command does with the job that it was given.
type jobAction func(cmd *cobra.Command, c *client, job string) error

// jobCommand completes a command whose one argument is a job's id. If the caller
// then makes that argument optional, do is given "" for none.
func jobCommand(cmd *cobra.Command, do jobAction) *cobra.Command {
	cmd.Args = arguments(cobra.ExactArgs(1))
	cmd.Flags().Bool("json", false, "print the outcome as JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		job := ""
		if len(args) > 0 {
			job = args[0]
			if job == "" || job == "." || job == ".." {
				return usagef("%q is not a job's id; `submit status` lists them", job)
			}
		}
		c, err := connectToJobs(cmd.Context())
		if err != nil {
			return err
		}
		defer c.close()
		return do(cmd, c, job)
	}
	return cmd
}

func cancelCommand() *cobra.Command {
	return jobCommand(&cobra.Command{Use: "cancel JOB", Short: "Stop a job on a cluster, so that it publishes nothing"}, cancelJob)
}

func cancelJob(cmd *cobra.Command, c *client, job string) error {
	view, err := c.history().describe(cmd.Context(), job)
	if err != nil {
		return err
	}
	switch view.State {
	case unfinished:
		return fmt.Errorf("no cluster has job %s; if a command is still running it, interrupt that command", job)
	case pipeline.Done, pipeline.Failed:
		return fmt.Errorf("job %s has already ended, as %s", job, view.State)
	}
	if err := c.Pipeline.Cancel(cmd.Context(), runID(job, view.Retries)); err != nil {
		return err
	}
	view.State = pipeline.Cancelled
	return view.print(cmd)
}

// retryFlags are those of submit retry.
type retryFlags struct {
	out    string
	noWait bool
}

func retryCommand() *cobra.Command {
	var flags retryFlags
	cmd := &cobra.Command{
		Use:   "retry JOB",
		Short: "Convert a job's failed roots and repositories again, and keep the rest",
		Long: "Convert a job's failed roots and repositories again, and keep the rest. The job keeps its id.\n" +
			"A job that was cancelled or interrupted starts over, and takes from the cache what it had finished.",
	}
	cmd.Flags().StringVar(&flags.out, "out", "", "also write the templates and the report to `DIR`")
	cmd.Flags().BoolVar(&flags.noWait, "no-wait", false, "return once a cluster has the job")
	return jobCommand(cmd, flags.run)
}

func (f *retryFlags) run(cmd *cobra.Command, c *client, job string) error {
	if f.out != "" {
		if f.noWait {
			return errOutWithoutWait
		}
		if err := checkOut(f.out); err != nil {
			return err
		}
	}
	run, err := startRetry(cmd, c, job)
	if err != nil {
		return err
	}
	if f.out != "" {
		return deliver(cmd, c, run, f.out)
	}
	// An embedded job would end with this process.
	if !f.noWait || c.settings.Embedded() {
		if _, err := c.wait(cmd, run); err != nil && !errors.Is(err, errJobFailed) {
			return err
		}
	}
	view, err := c.history().describe(cmd.Context(), job)
	if err != nil {
		return err
	}
	if err := view.print(cmd); err != nil || f.noWait {
		return err
	}
	return exitFor(view.Result)
}

// startRetry starts a job's next run, and returns its id. If nothing failed, it returns the latest run's.
func startRetry(cmd *cobra.Command, c *client, job string) (string, error) {
	ctx := cmd.Context()
	view, err := c.history().describe(ctx, job)
	if err != nil {
		return "", err
	}
	if view.State == pipeline.Running {
		return "", fmt.Errorf("job %s is still running; wait for it with `submit download`, or cancel it first", job)
	}
	ended := runID(job, view.Retries)
	origin, err := c.history().origin(ctx, ended)
	if err != nil {
		return "", err
	}
	key, err := stages.PrepareRetry(ctx, c.Store, c.settings.SubmitStages(), ended, origin.RequestKey)
	if err != nil {
		return "", err
	}
	if key == "" {
		fmt.Fprintln(cmd.ErrOrStderr(), "submit: no root failed, so there is nothing to retry")
		return ended, nil
	}
	if err := c.history().renew(ctx, job, view.Retries); err != nil {
		return "", err
	}
	next := runID(job, view.Retries+1)
	return next, c.start(ctx, next, origin.Source, key)
}
