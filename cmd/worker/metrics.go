package main

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"github.com/stackferry/stackferry/pipeline"
)

var (
	// durationBuckets reach from 5 ms to over 20 minutes.
	durationBuckets = prometheus.ExponentialBuckets(0.005, 4, 10)

	byStage     = []string{"stage"}
	backlogDesc = prometheus.NewDesc("stackferry_backlog_tasks", "Tasks that are waiting or running, in the whole cluster.", byStage, nil)
)

// metrics is the pipeline.Observer that counts this worker's tasks.
type metrics struct {
	*prometheus.Registry
	duration *prometheus.HistogramVec
	retries  *prometheus.CounterVec
	failures *prometheus.CounterVec
}

func newMetrics(served []pipeline.Stage) *metrics {
	m := &metrics{
		Registry: prometheus.NewRegistry(),
		duration: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "stackferry_task_duration_seconds",
			Help:    "How long the last attempt at each finished task took.",
			Buckets: durationBuckets,
		}, byStage),
		retries: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "stackferry_task_retries_total",
			Help: "Tasks that arrived again, after an error or a worker's death.",
		}, byStage),
		failures: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "stackferry_task_failures_total",
			Help: "Tasks that were given up.",
		}, byStage),
	}
	m.MustRegister(m.duration, m.retries, m.failures)
	m.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	// A series must start at zero, or a rate misses its first rise.
	for _, stage := range served {
		m.duration.WithLabelValues(string(stage))
		m.retries.WithLabelValues(string(stage))
		m.failures.WithLabelValues(string(stage))
	}
	return m
}

func (m *metrics) Retried(stage pipeline.Stage) { m.retries.WithLabelValues(string(stage)).Inc() }

func (m *metrics) Finished(stage pipeline.Stage, took time.Duration, failed bool) {
	m.duration.WithLabelValues(string(stage)).Observe(took.Seconds())
	if failed {
		m.failures.WithLabelValues(string(stage)).Inc()
	}
}

// backlog asks the queue at each scrape. While that does not answer, the series is absent.
type backlog struct{ queue *pipeline.Pipeline }

func (backlog) Describe(descs chan<- *prometheus.Desc) { descs <- backlogDesc }

func (b backlog) Collect(samples chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), checkTimeout)
	defer cancel()
	counts, err := b.queue.Backlog(ctx)
	if err != nil {
		samples <- prometheus.NewInvalidMetric(backlogDesc, err)
	}
	for stage, count := range counts {
		samples <- prometheus.MustNewConstMetric(backlogDesc, prometheus.GaugeValue, float64(count), string(stage))
	}
}
