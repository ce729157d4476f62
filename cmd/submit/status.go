package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/pipeline"
)

const (
	// recentJobs is how many jobs a list shows.
	recentJobs = 20
	// columnGap is the space between the columns of that list.
	columnGap = 2
)

func statusCommand() *cobra.Command {
	cmd := jobCommand(&cobra.Command{Use: "status [JOB]", Short: "Say how far a job has come, or list the recent jobs"}, showStatus)
	cmd.Args = arguments(cobra.MaximumNArgs(1))
	return cmd
}

func showStatus(cmd *cobra.Command, c *client, job string) error {
	if job == "" {
		return listJobs(cmd, c.history())
	}
	view, err := c.history().describe(cmd.Context(), job)
	if err != nil {
		return err
	}
	if view.State == pipeline.Running {
		view.Unserved = unserved(cmd.Context(), c.Pipeline)
	}
	if err := view.print(cmd); err != nil {
		return err
	}
	if view.State == pipeline.Running || view.State == pipeline.Done {
		return nil
	}
	return exitStatus(exitFailed)
}

func listJobs(cmd *cobra.Command, h history) error {
	views, err := h.recent(cmd.Context())
	if err != nil {
		return err
	}
	if wantsJSON(cmd) {
		return printJSON(cmd, map[string]any{"format": jsonFormat, "jobs": views})
	}
	if len(views) == 0 {
		_, err := fmt.Fprintln(cmd.OutOrStdout(), "There are no jobs.")
		return err
	}
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, columnGap, ' ', 0)
	fmt.Fprintln(table, "JOB\tSTATE\tSUBMITTED\tSOURCE\tDETAIL")
	for _, view := range views {
		submitted := view.Submitted.Format(time.RFC3339)
		detail, _, _ := strings.Cut(view.Detail, "\n")
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", view.Job, view.State, submitted, cmp.Or(view.Source, "-"), detail)
	}
	return table.Flush()
}

// recent describes the newest jobs, each once however often it was retried.
func (h history) recent(ctx context.Context) ([]jobView, error) {
	runs, err := h.runs(ctx)
	if err != nil {
		return nil, err
	}
	views := []jobView{} // JSON shows an empty list, not null
	listed := map[string]bool{}
	for _, run := range runs {
		if len(views) == recentJobs {
			break
		}
		job := jobOf(run.ID)
		if listed[job] {
			continue
		}
		listed[job] = true
		view, err := h.describe(ctx, job)
		if err != nil { // One job that cannot be read does not hide the others.
			view = jobView{Job: job, State: unknown, Detail: err.Error()}
		}
		view.Submitted = run.Submitted.UTC().Truncate(time.Second)
		view.Failed = nil
		views = append(views, view)
	}
	return views, nil
}
