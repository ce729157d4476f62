package main

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/job/artifact"
	"github.com/stackferry/stackferry/internal/job/published"
	"github.com/stackferry/stackferry/internal/model/shelf"
	"github.com/stackferry/stackferry/internal/outfolder"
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
	if errors.Is(err, errJobFailed) && outfolder.Files(out) != nil {
		return fmt.Errorf("%w; %s", err, keepsEarlier(out))
	}
	if err != nil {
		return err
	}
	result, err := saveFiles(cmd, c.Store, manifest.Files, out)
	if err != nil {
		return err
	}
	if wantsJSON(cmd) {
		view, err := c.history().describe(cmd.Context(), jobOf(run))
		if err != nil {
			return err
		}
		view.Out = result.out
		if err := view.print(cmd); err != nil {
			return err
		}
		return exitFor(result.Outcome())
	}
	fmt.Fprint(cmd.OutOrStdout(), result.summary(jobOf(run)))
	if manifest.Cached > 0 {
		fmt.Fprintf(cmd.OutOrStdout(), "Roots reused from the cache: %d of %d.\n", manifest.Cached, manifest.Roots)
	}
	bulkFailed := result.Status() == report.Failed && result.Stacks[0].Folder != ""
	if bulkFailed && !c.Temporary {
		fmt.Fprintf(cmd.OutOrStdout(), "To convert what failed again: %s\n", submitLine("retry", jobOf(run), "--out", out))
	}
	fmt.Fprint(cmd.OutOrStdout(), nextStep(cmd, result))
	return exitFor(result.Outcome())
}

// saved is a published result, after the attempt to write it. The lists that its stacks set aside are gone.
type saved struct {
	*report.Report
	// out is the folder that holds it, or "" if that keeps an earlier result.
	out string
}

// summary sums up the result of a job.
func (s saved) summary(job string) string {
	if s.out != "" {
		return s.Summary(s.out)
	}
	return s.Errors(fmt.Sprintf("`submit download %s` with another --out", job)) + s.Totals() + ".\n"
}

// saveFiles writes a published result to a folder. keys gives the key of each file by its path.
func saveFiles(cmd *cobra.Command, store storage.Store, keys map[string]string, out string) (saved, error) {
	on := shelf.New(shelf.Room)
	defer on.Close()
	files, err := loadFiles(cmd.Context(), store, keys, on)
	if err != nil {
		return saved{}, err
	}
	result, err := report.Outline(files[report.FileName])
	if err != nil {
		return saved{}, fmt.Errorf("the published report: %w", err)
	}
	notify := func(notice string) { fmt.Fprintln(cmd.ErrOrStderr(), "submit:", notice) }
	err = outfolder.Write(cmd.Context(), out, outfolder.Result{Report: result, Shelved: files}, notify)
	if errors.Is(err, outfolder.ErrLeftAlone) {
		notify("nothing could be read, so " + keepsEarlier(out))
		return saved{Report: result}, nil
	}
	if err != nil {
		return saved{}, fmt.Errorf("write to %s: %w", out, err)
	}
	return saved{Report: result, out: out}, nil
}

// keepsEarlier warns that an earlier run's files must not pass for this one's.
func keepsEarlier(out string) string {
	return out + " still holds the templates and report of an earlier run"
}

// loadFiles copies a result's files to a shelf.
func loadFiles(ctx context.Context, store storage.Store, keys map[string]string, on *shelf.Shelf) (map[string]shelf.Item, error) {
	files := map[string]shelf.Item{}
	var mu sync.Mutex
	group, ctx := artifact.Transfers(ctx)
	for name, key := range keys {
		group.Go(func() error {
			item, err := loadFile(ctx, store, name, key, on)
			mu.Lock()
			defer mu.Unlock()
			files[name] = item
			return err
		})
	}
	return files, group.Wait()
}

// loadFile streams the files that grow with the job. The others come whole, so that several can at once.
func loadFile(ctx context.Context, store storage.Store, name, key string, on *shelf.Shelf) (shelf.Item, error) {
	if name == report.FileName || name == report.PageName {
		return published.Shelve(ctx, store, key, on)
	}
	data, err := store.Get(ctx, key)
	if err != nil {
		return shelf.Item{}, err
	}
	return on.Put(data)
}
