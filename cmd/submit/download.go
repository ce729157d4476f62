package main

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/job/artifact"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/storage"
)

func downloadCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{Use: "download JOB", Short: "Wait for a job to end, and write its templates and report"}
	cmd.Flags().StringVar(&out, "out", defaultOut, "the `DIR` for the templates and report.json")
	return jobCommand(cmd, func(cmd *cobra.Command, c *client, job string) error {
		if err := checkOut(out); err != nil {
			return err
		}
		retries, err := c.history().retries(cmd.Context(), job)
		if err != nil {
			return err
		}
		return deliver(cmd, c, runID(job, retries), out)
	})
}

// deliver waits for a run, writes its files into out, and sums them up.
func deliver(cmd *cobra.Command, c *client, run, out string) error {
	manifest, err := c.wait(cmd, run)
	if errors.Is(err, errJobFailed) {
		// An earlier run's files must not pass for this one's.
		return errors.Join(err, writeOutput(out, nil))
	}
	if err != nil {
		return err
	}
	result, err := saveFiles(cmd.Context(), c.Store, manifest.Files, out)
	if err != nil {
		return err
	}
	if wantsJSON(cmd) {
		view, err := c.history().describe(cmd.Context(), jobOf(run))
		if err != nil {
			return err
		}
		view.Out = out
		if err := view.print(cmd); err != nil {
			return err
		}
		return exitFor(result.Status())
	}
	fmt.Fprint(cmd.OutOrStdout(), result.Summary(out))
	if manifest.Cached > 0 {
		fmt.Fprintf(cmd.OutOrStdout(), "Roots reused from the cache: %d of %d.\n", manifest.Cached, manifest.Roots)
	}
	bulkFailed := result.Status() == report.Failed && result.Stacks[0].Folder != ""
	if bulkFailed && !c.Temporary {
		fmt.Fprintf(cmd.OutOrStdout(), "To convert what failed again: submit retry %s --out %s\n", jobOf(run), out)
	}
	return exitFor(result.Status())
}

// saveFiles writes a published result to a folder, and returns its report. keys gives
// the key of each file by its path.
func saveFiles(ctx context.Context, store storage.Store, keys map[string]string, out string) (*report.Report, error) {
	files, err := loadFiles(ctx, store, keys)
	if err != nil {
		return nil, err
	}
	// A large report takes a while to decode, so that is done during the writing.
	written := make(chan error, 1)
	go func() { written <- writeOutput(out, files) }()
	result, decodeErr := report.Decode(files[report.FileName])
	if err := <-written; err != nil {
		return nil, fmt.Errorf("write to %s: %w", out, err)
	}
	if decodeErr != nil {
		return nil, fmt.Errorf("the published report: %w", decodeErr)
	}
	return result, nil
}

func loadFiles(ctx context.Context, store storage.Store, keys map[string]string) (map[string][]byte, error) {
	files := map[string][]byte{}
	var mu sync.Mutex
	group, ctx := artifact.Transfers(ctx)
	for name, key := range keys {
		group.Go(func() error {
			data, err := store.Get(ctx, key)
			mu.Lock()
			defer mu.Unlock()
			files[name] = data
			return err
		})
	}
	return files, group.Wait()
}
