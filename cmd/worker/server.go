package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/rs/zerolog"

	"github.com/stackferry/stackferry/internal/service/settings"
)

const (
	checkTimeout    = 3 * time.Second
	requestTimeout  = 30 * time.Second
	shutdownTimeout = 10 * time.Second
)

// routes returns what a worker answers over HTTP.
func routes(services *settings.Services, metrics prometheus.Gatherer) *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("GET /healthz", health(services))
	mux.Handle("GET /metrics", promhttp.HandlerFor(metrics, promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError}))
	return mux
}

// health answers 200 while the queue and the store both answer. Anyone who can
// send a push can read it, so it names the part at fault and not the error.
func health(services *settings.Services) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), checkTimeout)
		defer cancel()
		if _, err := services.Pipeline.Backlog(ctx); err != nil {
			http.Error(w, "the queue does not answer", http.StatusServiceUnavailable)
			return
		}
		if _, err := services.Store.Has(ctx, "health"); err != nil {
			http.Error(w, "the store does not answer", http.StatusServiceUnavailable)
			return
		}
		_, _ = fmt.Fprintln(w, "ok")
	}
}

// listen serves handler at address, unless that is empty. Its stop function lets
// open requests finish.
func listen(ctx context.Context, address string, handler http.Handler, log zerolog.Logger) (stop func(), err error) {
	if address == "" {
		return func() {}, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("STACKFERRY_LISTEN cannot be used: %w", err)
	}
	server := &http.Server{Handler: handler, ReadTimeout: requestTimeout}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error().Err(err).Msg("no longer listening")
		}
	}()
	log.Info().Stringer("address", listener.Addr()).Msg("listening")
	return func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
		defer cancel()
		_ = server.Shutdown(ctx)
	}, nil
}
