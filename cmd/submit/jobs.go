package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/stages"
)

// downloads is how many files are read from the store at once.
const downloads = 16

// connectToJobs connects to where the settings keep earlier jobs.
func connectToJobs(ctx context.Context) (*client, error) {
	s, err := loadSettings()
	if err != nil {
		return nil, err
	}
	return connect(ctx, s, false)
}

// jobCommand completes a command whose one argument is a job's id.
func jobCommand(cmd *cobra.Command, do func(c *client, job string) error) *cobra.Command {
	cmd.Args = arguments(cobra.ExactArgs(1))
	cmd.Flags().Bool("json", false, "print the outcome as JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		job := ""
		if len(args) > 0 {
			if job = args[0]; job == "" || job == "." || job == ".." {
				return usagef("%q is not a job's id; `submit status` lists them", job)
			}
		}
		c, err := connectToJobs(cmd.Context())
		if err != nil {
			return err
		}
		defer c.close()
		return do(c, job)
	}
	return cmd
}

func downloadCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{Use: "download JOB", Short: "Wait for a job to end, and write its templates and report"}
	cmd.Flags().StringVar(&out, "out", defaultOut, "the `DIR` for the templates and report.json")
	return jobCommand(cmd, func(c *client, job string) error {
		if err := checkOut(out); err != nil {
			return err
		}
		run, _, err := c.latest(cmd.Context(), job)
		if err != nil {
			return err
		}
		return c.deliver(cmd, run, out)
	})
}

func (c *client) report(ctx context.Context, m *stages.Manifest) (*report.Report, error) {
	data, err := c.Store.Get(ctx, m.Files[report.FileName])
	if err != nil {
		return nil, err
	}
	return report.Decode(data)
}

// deliver waits for a job, writes its files into out, and sums them up.
func (c *client) deliver(cmd *cobra.Command, job, out string) error {
	m, err := c.wait(cmd, job)
	if errors.Is(err, errJobFailed) {
		return errors.Join(err, writeOutput(out, nil))
	} else if err != nil {
		return err
	}
	r, err := c.save(cmd.Context(), m, out)
	if err != nil {
		return err
	}
	if wantsJSON(cmd) {
		v, err := c.describe(cmd.Context(), jobOf(job))
		if v.Out = out; err == nil {
			err = v.print(cmd)
		}
		return cmp.Or(err, exitFor(r.Status()))
	}
	fmt.Fprint(cmd.OutOrStdout(), r.Summary(out))
	if m.Cached > 0 {
		fmt.Fprintf(cmd.OutOrStdout(), "Roots reused from the cache: %d of %d.\n", m.Cached, m.Roots)
	}
	if r.Status() == report.Failed && r.Stacks[0].Folder != "" && !c.Temporary {
		fmt.Fprintf(cmd.OutOrStdout(), "To convert what failed again: submit retry %s --out %s\n", jobOf(job), out)
	}
	return exitFor(r.Status())
}

func (c *client) download(ctx context.Context, m *stages.Manifest) (map[string][]byte, error) {
	files := map[string][]byte{}
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(downloads)
	for name, key := range m.Files {
		group.Go(func() error {
			data, err := c.Store.Get(ctx, key)
			mu.Lock()
			defer mu.Unlock()
			files[name] = data
			return err
		})
	}
	return files, group.Wait()
}

// save writes a published result to a folder, and returns its report.
func (c *client) save(ctx context.Context, m *stages.Manifest, out string) (*report.Report, error) {
	files, err := c.download(ctx, m)
	if err != nil {
		return nil, err
	}
	written := make(chan error, 1)
	go func() { written <- writeOutput(out, files) }()
	r, err := report.Decode(files[report.FileName])
	if err := <-written; err != nil {
		return nil, fmt.Errorf("write to %s: %w", out, err)
	}
	if err != nil {
		return nil, fmt.Errorf("the published report: %w", err)
	}
	return r, nil
}
