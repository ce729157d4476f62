package pipeline

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// turnKey cannot be a job's, as no encoded id is one character long.
const turnKey = "_.turn"

// TakeTurn reports whether the caller is the first to ask for a turn, or for any
// later one. Workers number turns by the clock, to pick one of them for a chore.
func (p *Pipeline) TakeTurn(ctx context.Context, turn uint64) (bool, error) {
	taken, revision, err := readAny[uint64](ctx, p, turnKey)
	if err != nil && !errors.Is(err, jetstream.ErrKeyNotFound) {
		return false, err
	}
	if err == nil && taken >= turn {
		return false, nil
	}
	if _, err = p.kv.Update(ctx, turnKey, encode(turn), revision); errors.Is(err, jetstream.ErrKeyRevisionMismatch) {
		return false, nil
	}
	return err == nil, err
}

// Expired is what a call of Expire did and found.
type Expired struct {
	// Jobs counts the jobs that were forgotten.
	Jobs int
	// Running is the oldest job that has not ended, if there is one, and Since
	// is when it was accepted.
	Running string
	Since   time.Time
}

// span is when a job's state was first and last written. State that was not
// accepted is what a late duplicate wrote after its job had expired.
type span struct {
	first, last time.Time
	accepted    bool
}

// Expire forgets the jobs that ended before a time: their ids become unknown,
// and may be submitted again. A job that has not ended is kept, however old.
func (p *Pipeline) Expire(ctx context.Context, before time.Time) (Expired, error) {
	stream, err := p.js.Stream(ctx, bucketStream)
	if err != nil {
		return Expired{}, fmt.Errorf("expire jobs: %w", err)
	}
	spans, err := p.spans(ctx)
	if err != nil {
		return Expired{}, fmt.Errorf("expire jobs: %w", err)
	}
	var expired Expired
	for _, job := range slices.SortedFunc(maps.Keys(spans), func(a, b string) int { return spans[a].first.Compare(spans[b].first) }) {
		old := spans[job].last.Before(before)
		if !old && expired.Running != "" {
			continue
		}
		status, err := p.Status(ctx, job)
		switch {
		case err != nil && !errors.Is(err, ErrUnknownJob):
			return Expired{}, err
		case status.State == Running && spans[job].accepted:
			if expired.Running == "" {
				expired.Running, expired.Since = job, spans[job].first
			}
		case old:
			if err := stream.Purge(ctx, jetstream.WithPurgeSubject(bucketSubjects+jobKey(job, ">"))); err != nil {
				return Expired{}, fmt.Errorf("expire job %s: %w", job, err)
			}
			expired.Jobs++
		}
	}
	return expired, nil
}

// spans reads the keys of the whole bucket, without their values.
func (p *Pipeline) spans(ctx context.Context) (map[string]span, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	watcher, err := p.kv.WatchAll(ctx, jetstream.MetaOnly(), jetstream.IncludeHistory())
	if err != nil {
		return nil, err
	}
	spans, complete := map[string]span{}, false
	// The channel closes after cancel, but only if it is read to its end.
	for entry := range watcher.Updates() {
		if entry == nil {
			complete = true
			cancel()
			continue
		}
		encoded, _, _ := strings.Cut(entry.Key(), ".")
		if job, err := base64.RawURLEncoding.DecodeString(encoded); err == nil {
			s := spans[string(job)]
			spans[string(job)] = span{cmp.Or(s.first, entry.Created()), entry.Created(), s.accepted || entry.Key() == requestRecordKey(string(job))}
		}
	}
	if !complete {
		return nil, cmp.Or(ctx.Err(), nats.ErrConnectionClosed)
	}
	return spans, nil
}
