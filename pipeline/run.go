package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/rs/zerolog"
)

const (
	// maxText bounds a key, a name or a failure, in bytes.
	maxText = 4096

	firstDelay   = 250 * time.Millisecond
	longestDelay = 30 * time.Second
	// longestHeartbeat keeps tasks alive when another worker has set a shorter AckWait.
	longestHeartbeat = time.Second
)

// point names a gap between two steps, where a process may die.
type point string

const (
	submitted point = "submitted" // Fetch is queued; the request is not recorded.
	received  point = "received"  // The handler has not run.
	handled   point = "handled"   // The handler has run; nothing is stored.
	listed    point = "listed"    // The parts are stored; the record is not.
	recorded  point = "recorded"  // The record is stored; nothing follows it yet.
	marked    point = "marked"    // One level of the fan-in is updated.
	advanced  point = "advanced"  // What follows is queued; the message is not acked.
)

// deliver owns a message from its arrival to its ack. A failed ack or nak is
// ignored, since silence has the server deliver the message again.
func (p *Pipeline) deliver(ctx context.Context, h Handler, msg jetstream.Msg) {
	t, err := decode[ticket](msg.Data())
	meta, metaErr := msg.Metadata()
	if err = errors.Join(err, metaErr); err != nil {
		p.cfg.Log.Error().Err(err).Str("subject", msg.Subject()).Msg("dropped a message that is not a task")
		_ = msg.Term()
		return
	}
	delivery := int(meta.NumDelivered)
	log := p.cfg.Log.With().Str("job", t.Job).Str("root", t.Root.Name).Str("stage", string(t.Stage)).Int("delivery", delivery).Logger()
	if t.inBatch() {
		log = log.With().Str("member", t.Member.Name).Logger()
	}

	if delivery > 1 {
		p.cfg.Observer.Retried(t.Stage)
	}

	// The heartbeat must end first: one sent after a nak would replace its delay.
	err = p.withHeartbeat(msg, func() error { return p.process(ctx, h, t, delivery, log) })
	if err != nil {
		delay := p.delay(delivery)
		log.Warn().Err(err).Dur("delay", delay).Msg("task will be retried")
		_ = msg.NakWithDelay(delay)
		return
	}
	_ = msg.Ack()
}

func (p *Pipeline) withHeartbeat(msg jetstream.Msg, work func() error) error {
	stop := make(chan struct{})
	defer func() { stop <- struct{}{} }()
	go func() {
		ticker := time.NewTicker(min(p.cfg.AckWait/4, longestHeartbeat))
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				_ = msg.InProgress()
			case <-stop:
				return
			}
		}
	}()
	return work()
}

// process records how the task ended, unless an earlier delivery did, and
// queues what follows. An error means that the ticket must come again.
func (p *Pipeline) process(ctx context.Context, h Handler, t ticket, delivery int, log zerolog.Logger) error {
	p.reached(received, t)
	if cancelled, err := p.cancelled(ctx, t); cancelled || err != nil {
		return err
	}
	r, _, err := readAny[record](ctx, p, t.recordKey())
	if errors.Is(err, jetstream.ErrKeyNotFound) {
		r, err = p.execute(ctx, h, t, delivery, log)
	}
	if err != nil {
		return err
	}
	p.reached(recorded, t)
	if err := p.advance(ctx, t, r); err != nil {
		return err
	}
	p.reached(advanced, t)
	return nil
}

// execute runs the task and returns the record that stands, which is another
// delivery's if that one was quicker.
func (p *Pipeline) execute(ctx context.Context, h Handler, t ticket, delivery int, log zerolog.Logger) (record, error) {
	attempt, fatal, leave, err := p.admit(ctx, t, delivery)
	if err != nil {
		return record{}, fmt.Errorf("count the task's attempts: %w", err)
	}
	defer leave()
	if attempt.Alone && !fatal {
		log.Warn().Int("attempt", attempt.Count).Msg("the last attempt vanished; running the task alone")
	}
	start := time.Now()
	var result Result
	task, err := p.prepare(ctx, t)
	if fatal {
		err = errors.New("its worker died or lost the queue, perhaps for lack of memory")
	} else if err == nil {
		result, err = p.try(p.withLender(ctx, h, t, attempt, log), h, task, log)
	}
	if err != nil && attempt.Count >= p.cfg.MaxAttempts && !errors.As(err, new(permanentError)) {
		err = Permanent(fmt.Errorf("%s gave up after %d attempts: %w", t.Stage, attempt.Count, err))
	}
	p.reached(handled, t)

	r := record{Stage: t.Stage, Name: t.Root.Name, Member: t.Member.Name}
	if t.Stage == Transform {
		r.Name = t.Shard.Name
	}
	switch {
	case errors.As(err, new(permanentError)):
		r.Failure = clip(cmp.Or(err.Error(), "failed without a reason"))
		if t.Stage == Fetch && t.inBatch() {
			r.Key = t.Key // for the member's Publish
		}
	case err != nil:
		p.acquit(ctx, t, attempt)
		return record{}, err
	default:
		r.Key, r.Final, r.Parts = result.Key, result.Final, len(result.Parts)
		r.Batch = result.Batch && t.Stage == Fetch && !t.inBatch()
		if r.List, err = p.saveParts(ctx, t.Job, result.Parts); err != nil {
			return record{}, err
		}
	}
	p.reached(listed, t)
	if r, err = p.settle(ctx, t.recordKey(), r); err != nil {
		return record{}, err
	}
	took := time.Since(start)
	p.cfg.Observer.Finished(t.Stage, took, r.Failure != "")
	line := log.Info().Int("attempt", attempt.Count).Dur("duration", took)
	if r.Failure != "" {
		line = line.Str("failure", r.Failure)
	}
	line.Msg("task finished")
	return r, nil
}

// try calls the handler, unless the task has failed already. A panic or an
// unusable result comes back as a permanent error.
func (p *Pipeline) try(ctx context.Context, h Handler, task Task, log zerolog.Logger) (result Result, err error) {
	if task.Stage == Merge {
		if i := slices.IndexFunc(task.Inputs, func(o Outcome) bool { return o.Failure != "" }); i >= 0 {
			return Result{}, Permanent(errors.New(task.Inputs[i].Failure))
		}
	}
	p.handling.Add(1)
	defer p.handling.Add(-1)
	defer func() {
		if value := recover(); value != nil {
			log.Error().Bytes("stack", stackOf(value)).Msgf("handler panicked: %v", value)
			err = Permanent(fmt.Errorf("%s panicked: %v", task.Stage, value))
		}
	}()
	if result, err = h.Handle(ctx, task); err != nil {
		return Result{}, err
	}
	return checkResult(task.Stage, result)
}

// stackOf returns where a panic arose. One that was carried over from another goroutine may know that itself.
func stackOf(panicked any) []byte {
	if carried, ok := panicked.(interface{ Stack() []byte }); ok {
		return carried.Stack()
	}
	return debug.Stack()
}

// checkResult drops what means nothing in the stage, and refuses what could not be stored as it is.
func checkResult(stage Stage, r Result) (Result, error) {
	r.Final = r.Final && stage == Mount
	if r.Final || (stage != Fetch && stage != Mount) {
		r.Parts = nil
	}
	err := checkKey(r.Key)
	if r.Batch && slices.ContainsFunc(r.Parts, func(p Part) bool { return p.Name == "" }) {
		err = errors.New("a member has no name")
	}
	for _, part := range r.Parts {
		if err = cmp.Or(err, checkKey(part.Key)); err == nil && len(part.Name) > maxText {
			err = fmt.Errorf("the name %.40q… is longer than %d bytes", part.Name, maxText)
		}
	}
	if err != nil {
		return Result{}, Permanent(fmt.Errorf("%s returned an unusable result: %w", stage, err))
	}
	return r, nil
}

func checkKey(key string) error {
	if len(key) > maxText || !utf8.ValidString(key) {
		return fmt.Errorf("a key must be UTF-8 of at most %d bytes", maxText)
	}
	return nil
}

func clip(text string) string {
	const more = "…"
	if len(text) <= maxText {
		return text
	}
	return strings.ToValidUTF8(text[:maxText-len(more)], "") + more
}

// retryDelay doubles with each failed attempt. Up to a quarter is added at
// random, so that tasks which failed together do not return together.
func retryDelay(attempt int) time.Duration {
	delay := min(firstDelay<<min(attempt-1, 16), longestDelay)
	return delay + rand.N(delay/4)
}
