package pipeline

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/rs/zerolog"
)

// The names carry the version of the stored formats, so that programs which
// disagree on them can share a server and never see each other's jobs.
const (
	streamName    = "STACKFERRY_TASKS_V1"
	bucketName    = "STACKFERRY_JOBS_V1"
	subjectPrefix = "stackferry.v1.task."
	// bucketStream and bucketSubjects are how the server keeps the bucket.
	bucketStream   = "KV_" + bucketName
	bucketSubjects = "$KV." + bucketName + "."
)

const (
	defaultAckWait     = 30 * time.Second
	minAckWait         = 10 * time.Millisecond
	defaultMaxAttempts = 10
	maxReplicas        = 5
	maxJobLength       = 256
	// requiredMaxBytes is the size of the queue, and of the job state, in an account that demands one.
	requiredMaxBytes = 256 << 20
	// codeMaxBytesRequired is how such an account refuses a stream without a size.
	codeMaxBytesRequired jetstream.ErrorCode = 10113
)

// Config holds the settings of a Pipeline. The zero value is usable.
type Config struct {
	// AckWait is how long a worker may be silent before its tasks go to
	// another; 30 seconds by default. It does not limit how long a task may
	// run. The value of the worker that started last applies to all.
	AckWait time.Duration
	// MaxAttempts is how often a task is tried before it fails. An attempt
	// during which the worker died counts, and the next then runs alone in its
	// process. The delay between attempts doubles from 250 ms to 30 s, so the
	// default of 10 outlasts a 90-second outage.
	MaxAttempts int
	// Replicas is the number of servers that keep the queue and the job
	// state; 1 by default. It applies only when they are created.
	Replicas int
	// Memory keeps the queue and the job state in the server's memory instead
	// of its files. It applies only when they are created.
	Memory bool
	// MaxBytes bounds the queue, and also the job state. A full one refuses
	// new entries and drops none. By default there is no bound, or one of
	// 256 MiB if the account demands one. It applies only when they are created.
	MaxBytes int64
	// Log receives one line at info level for each finished task. The zero
	// value discards it.
	Log zerolog.Logger
	// Observer, if not nil, is told of the tasks that this process runs.
	Observer Observer
}

func (c Config) check() error {
	switch {
	case c.AckWait != 0 && c.AckWait < minAckWait:
		return fmt.Errorf("AckWait is %v; it must be at least %v", c.AckWait, minAckWait)
	case c.MaxAttempts < 0:
		return fmt.Errorf("MaxAttempts is %d; it must be at least 1", c.MaxAttempts)
	case c.MaxBytes < 0:
		return fmt.Errorf("MaxBytes is %d; it must not be negative", c.MaxBytes)
	case c.Replicas < 0 || c.Replicas > maxReplicas:
		return fmt.Errorf("the number of Replicas is %d; it must be from 1 to %d", c.Replicas, maxReplicas)
	}
	return nil
}

// Pipeline submits, runs and watches jobs. It is safe for concurrent use, and
// holds nothing that needs closing.
type Pipeline struct {
	cfg Config
	js  jetstream.JetStream
	kv  jetstream.KeyValue
	// gate is shared by running tasks, and held whole by one that must run alone.
	gate sync.RWMutex
	// id tells this process's offers from those of others.
	id string
	// handling counts the tasks whose handler is running.
	handling atomic.Int32

	// Tests replace these, to stop a worker between two steps, to do without
	// the duplicate window, and to retry at once.
	reached   func(point, ticket)
	messageID func(ticket) string
	delay     func(attempt int) time.Duration
}

// Open returns the pipeline on the server behind conn, creating its stream and
// bucket if they are missing. It changes nothing that exists, and many processes
// may call it at once. The connection stays the caller's to close.
func Open(ctx context.Context, conn *nats.Conn, cfg Config) (*Pipeline, error) {
	if conn == nil {
		return nil, errors.New("open the pipeline: no NATS connection")
	}
	if err := cfg.check(); err != nil {
		return nil, fmt.Errorf("open the pipeline: %w", err)
	}
	cfg.AckWait = cmp.Or(cfg.AckWait, defaultAckWait)
	cfg.MaxAttempts = cmp.Or(cfg.MaxAttempts, defaultMaxAttempts)
	cfg.Replicas = cmp.Or(cfg.Replicas, 1)
	if cfg.Observer == nil {
		cfg.Observer = unobserved{}
	}
	medium := jetstream.FileStorage
	if cfg.Memory {
		medium = jetstream.MemoryStorage
	}
	js, err := jetstream.New(conn)
	if err != nil {
		return nil, fmt.Errorf("open the pipeline: %w", err)
	}

	stream, err := sized(cfg.MaxBytes, func(maxBytes int64) (jetstream.Stream, error) {
		queue := jetstream.StreamConfig{
			Name: streamName, Subjects: []string{subjectPrefix + ">"},
			Retention: jetstream.WorkQueuePolicy, Storage: medium, Replicas: cfg.Replicas,
		}
		if maxBytes > 0 {
			queue.MaxBytes = maxBytes
			queue.Discard = jetstream.DiscardNew // the default would drop accepted tasks
		}
		return js.CreateStream(ctx, queue)
	})
	stream, err = orExisting(ctx, stream, err, js.Stream, streamName)
	if errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrJetStreamNotEnabled) {
		return nil, fmt.Errorf("the NATS server does not offer JetStream; start it with --jetstream: %w", err)
	}
	if err != nil {
		return nil, fmt.Errorf("create stream %s: %w", streamName, err)
	}
	if has := stream.CachedInfo().Config; has.Replicas < cfg.Replicas || (has.Storage != medium && !cfg.Memory) {
		cfg.Log.Warn().Str("stream", streamName).Int("replicas", has.Replicas).Stringer("storage", has.Storage).
			Msg("the existing stream is less durable than configured, and is used as it is")
	}

	kv, err := sized(cfg.MaxBytes, func(maxBytes int64) (jetstream.KeyValue, error) {
		return js.CreateKeyValue(ctx, jetstream.KeyValueConfig{Bucket: bucketName, Storage: medium, Replicas: cfg.Replicas, MaxBytes: maxBytes})
	})
	if kv, err = orExisting(ctx, kv, err, js.KeyValue, bucketName); err != nil {
		return nil, fmt.Errorf("create bucket %s: %w", bucketName, err)
	}
	return &Pipeline{cfg: cfg, js: js, kv: kv, id: rand.Text(), reached: func(point, ticket) {}, messageID: ticket.recordKey, delay: retryDelay}, nil
}

// sized creates a stream or a bucket, and does so again with a size if the account demands one.
func sized[T any](maxBytes int64, create func(maxBytes int64) (T, error)) (T, error) {
	created, err := create(maxBytes)
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok && refusal.ErrorCode == codeMaxBytesRequired {
		return create(requiredMaxBytes)
	}
	return created, err
}

// orExisting settles a failed creation by looking the name up: it may exist
// with other settings, or another process may have won the race.
func orExisting[T any](ctx context.Context, created T, err error, find func(context.Context, string) (T, error), name string) (T, error) {
	if err != nil {
		if found, findErr := find(ctx, name); findErr == nil {
			return found, nil
		}
	}
	return created, err
}

// Submit starts a job, whose id is any text of 1 to 256 bytes. When it returns
// nil the server has stored the job. Submitting an id again changes nothing,
// even with another key: the first request stands. After an error the job may
// or may not have started, and it is safe to call Submit again.
func (p *Pipeline) Submit(ctx context.Context, job, requestKey string) error {
	if job == "" || len(job) > maxJobLength || checkKey(job) != nil {
		return fmt.Errorf("submit: the job id must be 1 to %d bytes of UTF-8", maxJobLength)
	}
	if err := checkKey(requestKey); err != nil {
		return fmt.Errorf("submit job %s: %w", job, err)
	}
	// The task goes first, and its worker records the request too. The other
	// order could leave a job that is known but that nobody will ever run.
	t := ticket{Job: job, Stage: Fetch, Key: requestKey}
	err := p.enqueue(ctx, t)
	if err == nil {
		p.reached(submitted, t)
		_, err = p.accept(ctx, t)
	}
	if err != nil {
		return fmt.Errorf("submit job %s: %w", job, err)
	}
	return nil
}
