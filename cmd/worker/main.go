// Command worker runs the stages of stackferry's jobs for a cluster.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/rs/zerolog"
	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/service/commitstatus"
	"github.com/stackferry/stackferry/internal/service/expiry"
	"github.com/stackferry/stackferry/internal/service/pacing"
	"github.com/stackferry/stackferry/internal/service/results"
	"github.com/stackferry/stackferry/internal/service/settings"
	"github.com/stackferry/stackferry/internal/service/version"
	"github.com/stackferry/stackferry/internal/service/webhook"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/stages"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

func main() {
	log := zerolog.New(os.Stderr).With().Timestamp().Logger()
	var stageNames []string
	status := exitUsage // until the flags and settings have been accepted
	cmd := &cobra.Command{
		Use:   "worker",
		Short: "Run the stages of stackferry's jobs",
		Long: "Run the stages of the jobs queued at STACKFERRY_NATS_URL, with their files in STACKFERRY_S3_BUCKET.\n" +
			"On SIGTERM or an interrupt, finish the running tasks and exit. A second signal exits at once.",
		Version:       version.String(),
		Args:          cobra.NoArgs,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			served, err := parseStages(stageNames)
			if err != nil {
				return err
			}
			s, err := settings.Load()
			if err != nil {
				return err
			}
			if s.Embedded() {
				return errors.New("STACKFERRY_NATS_URL is not set; without a cluster, submit needs no worker")
			}
			gitHost, err := statusHost(s)
			if err != nil {
				return err
			}
			status = exitFailed
			return serve(cmd.Context(), s, gitHost, served, log.Level(s.LogLevel))
		},
	}
	cmd.Flags().StringSliceVar(&stageNames, "stages", nil, "the `stages` to serve, of fetch,mount,transform,merge,publish (default all)")
	cmd.Flags().Bool("version", false, "print the version") // cobra's own would take -v too
	if err := cmd.Execute(); err != nil {
		log.Error().Msg(err.Error())
		os.Exit(status)
	}
}

// parseStages returns each stage that --stages names once, or all of them if it names none.
func parseStages(names []string) ([]pipeline.Stage, error) {
	if len(names) == 0 {
		return pipeline.Stages(), nil
	}
	var served []pipeline.Stage
	for _, name := range names {
		stage := pipeline.Stage(strings.TrimSpace(name))
		if !slices.Contains(pipeline.Stages(), stage) {
			return nil, fmt.Errorf("--stages names %q; the stages are %v", name, pipeline.Stages())
		}
		if !slices.Contains(served, stage) {
			served = append(served, stage)
		}
	}
	return served, nil
}

// serve runs tasks and answers HTTP until a signal comes, and then finishes the tasks that it has.
func serve(ctx context.Context, s settings.Settings, gitHost *commitstatus.Host, served []pipeline.Stage, log zerolog.Logger) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	pacing.SetRootBytes(s.Limits.RootBytes)
	go pacing.Follow(context.WithoutCancel(ctx)) // the running tasks outlast a signal
	metrics := newMetrics(served)
	s.Observer = metrics
	services, err := s.Open(ctx, log, false)
	if err != nil {
		return err
	}
	defer services.Close()

	cfg := s.Stages()
	cfg.Branches = services.Branches
	cfg.Log = log
	cfg.Stages = served
	handler, err := stages.New(services.Store, cfg)
	if err != nil {
		return err
	}

	metrics.MustRegister(backlog{services.Pipeline})
	mux := routes(services, metrics)
	hooks := webhook.Config{
		Secret:     s.WebhookSecret,
		AllowRepos: s.AllowRepos,
		PreferSSH:  s.GitSSHKeyFile != "" && s.GitToken == "",
		Log:        log,
	}
	pushes := results.Reader{Jobs: services.Pipeline, Store: services.Store}
	if s.ResultsPassword != "" {
		mux.Handle(results.Route, results.Handler(pushes, s.ResultsPassword, log))
	}
	if gitHost != nil {
		statuses := commitstatus.Config{Host: gitHost, Results: pushes, PublicURL: s.PublicURL, Replicas: s.Replicas, Log: log}
		reporter, err := commitstatus.Open(ctx, services.NATS, statuses)
		if err != nil {
			return err
		}
		hooks.Accepted = reporter.Follow
		// It goes on during a drain, for the jobs that end then.
		stopReporting := reporter.Start(context.WithoutCancel(ctx))
		defer stopReporting()
	}
	mux.Handle("/hooks/", webhook.New(hooks, handler, services.Pipeline))
	stopListening, err := listen(ctx, s.Listen, mux, log)
	if err != nil {
		return err
	}
	defer stopListening()

	stopWatching := context.AfterFunc(ctx, func() {
		stop() // a second signal now ends the process
		log.Info().Msg("draining")
	})
	defer stopWatching()
	log.Info().Interface("stages", served).Msg("started")
	stopExpiry := expiry.Start(ctx, services.Store, services.Pipeline, s.Retention, log)
	defer stopExpiry()
	if err := services.Pipeline.Work(ctx, handler, pipeline.WorkOptions{Stages: served, Slots: s.Slots}); err != nil {
		return err
	}
	log.Info().Msg("stopped")
	return nil
}
