package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/stages"
)

const (
	// jsonFormat is the version of what --json prints. Fields may be added within it.
	jsonFormat = 1
	recentJobs = 20

	// unfinished is a run that the store remembers and the queue does not.
	unfinished pipeline.State = "unfinished"
)

// jobView is a job as the commands show it.
type jobView struct {
	Format    int            `json:"format,omitempty"`
	Job       string         `json:"job"`
	State     pipeline.State `json:"state"`
	Source    string         `json:"source,omitempty"`
	Submitted time.Time      `json:"submitted,omitzero"`
	Retries   int            `json:"retries"`
	// Detail is the progress, the totals or the reason, in words.
	Detail   string                     `json:"detail"`
	Stages   map[pipeline.Stage]tasks   `json:"stages,omitempty"`
	Unserved []pipeline.Stage           `json:"unserved,omitempty"`
	Result   report.StackStatus         `json:"result,omitempty"`
	Stacks   map[report.StackStatus]int `json:"stacks,omitempty"`
	Failed   []failedRoot               `json:"failed,omitempty"`
	Work     *work                      `json:"work,omitempty"`
	Out      string                     `json:"out,omitempty"`
}

type tasks struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

type failedRoot struct {
	Repo   string `json:"repo"`
	Folder string `json:"folder,omitempty"`
	Root   string `json:"root"`
}

func wantsJSON(cmd *cobra.Command) bool {
	set, _ := cmd.Flags().GetBool("json") // false for a command without the flag
	return set
}

func printJSON(cmd *cobra.Command, value any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func (v jobView) print(cmd *cobra.Command) error {
	if v.Format = jsonFormat; wantsJSON(cmd) {
		return printJSON(cmd, v)
	}
	if v.Work != nil {
		v.Detail += "\n" + v.Work.String()
	}
	if notice := noWorkerNotice(v.Unserved); notice != "" {
		v.Detail += "\n" + notice
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", v.State, v.Detail)
	return err
}

func statusCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "status [JOB]", Short: "Say how far a job has come, or list the recent jobs"}
	jobCommand(cmd, func(c *client, job string) error {
		if job == "" {
			return c.list(cmd)
		}
		v, err := c.describe(cmd.Context(), job)
		if err != nil {
			return err
		}
		if v.State == pipeline.Running {
			v.Unserved = c.unserved(cmd.Context())
		}
		if err := v.print(cmd); err != nil || v.State == pipeline.Running || v.State == pipeline.Done {
			return err
		}
		return exitStatus(exitFailed)
	})
	cmd.Args = arguments(cobra.MaximumNArgs(1))
	return cmd
}

// describe returns the state of a job's latest run.
func (c *client) describe(ctx context.Context, job string) (v jobView, err error) {
	run, retries, err := c.latest(ctx, job)
	if err != nil {
		return v, err
	}
	s, err := c.submission(ctx, run)
	if err != nil {
		return v, err
	}
	// The queue is asked first: once it says done, the store has the result.
	status, statusErr := c.Pipeline.Status(ctx, run)
	v = jobView{Job: job, State: status.State, Retries: retries, Stages: map[pipeline.Stage]tasks{}}
	for stage, p := range status.Stages {
		v.Stages[stage] = tasks(p)
	}
	if s != nil {
		v.Source = s.Source
	}
	m, err := c.manifest(ctx, run)
	switch {
	case err != nil:
	case m != nil:
		err = c.sumUp(ctx, &v, m)
	case s != nil && errors.Is(statusErr, pipeline.ErrUnknownJob):
		v.State, v.Detail = unfinished, "it was interrupted, or another command is still running it; `submit retry` resumes it"
	case statusErr != nil:
		err = explain(statusErr, job)
	case v.State == pipeline.Failed:
		v.Detail = status.Failure
	case v.State == pipeline.Done:
		v.State, v.Detail = pipeline.Failed, "the job is done, but this store lacks its result; check STACKFERRY_S3_BUCKET"
	default:
		v.Detail = progressLine(status)
	}
	return v, err
}

// sumUp fills in what a job published.
func (c *client) sumUp(ctx context.Context, v *jobView, m *stages.Manifest) error {
	if m.Invalid != "" {
		v.State, v.Detail = pipeline.Failed, m.Invalid
		return nil
	}
	r, err := c.report(ctx, m)
	if err != nil {
		return err
	}
	v.State, v.Detail, v.Result, v.Stacks = pipeline.Done, r.Totals(), r.Status(), map[report.StackStatus]int{}
	v.Work = &work{Converted: m.Roots - m.Cached, Reused: m.Cached, Branch: m.Branch, Latest: m.Latest}
	for _, s := range r.Stacks {
		v.Source = cmp.Or(v.Source, s.Repo)
		if v.Stacks[s.Status]++; s.Status == report.Failed {
			v.Failed = append(v.Failed, failedRoot{s.Repo, s.Folder, s.Root})
		}
	}
	return nil
}

func (c *client) list(cmd *cobra.Command) error {
	runs, err := c.runs(cmd.Context())
	if err != nil {
		return err
	}
	views := []jobView{}
	for _, run := range runs {
		job := jobOf(run.ID)
		if len(views) == recentJobs {
			break
		} else if slices.ContainsFunc(views, func(v jobView) bool { return v.Job == job }) {
			continue
		}
		v, err := c.describe(cmd.Context(), job)
		if err != nil { // One job that cannot be read does not hide the others.
			v = jobView{Job: job, State: "unknown", Detail: err.Error()}
		}
		v.Submitted, v.Failed = run.Submitted.UTC().Truncate(time.Second), nil
		views = append(views, v)
	}
	if wantsJSON(cmd) {
		return printJSON(cmd, map[string]any{"format": jsonFormat, "jobs": views})
	}
	if len(views) == 0 {
		_, err := fmt.Fprintln(cmd.OutOrStdout(), "There are no jobs.")
		return err
	}
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "JOB\tSTATE\tSUBMITTED\tSOURCE\tDETAIL")
	for _, v := range views {
		detail, _, _ := strings.Cut(v.Detail, "\n")
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", v.Job, v.State, v.Submitted.Format(time.RFC3339), cmp.Or(v.Source, "-"), detail)
	}
	return table.Flush()
}
