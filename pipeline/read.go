package pipeline

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// In a cluster any replica of the bucket may answer a read, also one that is
// behind. That is the cheaper way, and will do where an old answer only repeats
// work. Each reader here returns an entry and its revision, or jetstream.ErrKeyNotFound.

// readAny may miss the latest writes.
func readAny[T any](ctx context.Context, p *Pipeline, key string) (body T, revision uint64, err error) {
	entry, err := p.kv.Get(ctx, key)
	if err == nil {
		body, err = decode[T](entry.Value())
	}
	if err != nil {
		return body, 0, fmt.Errorf("read job state %s: %w", key, err)
	}
	return body, entry.Revision(), nil
}

// readLatest sees every write that was acknowledged.
func readLatest[T any](ctx context.Context, p *Pipeline, key string) (body T, revision uint64, err error) {
	msg, err := p.askLeader(ctx, key)
	if err == nil {
		body, err = decode[T](msg.Data)
	}
	if err != nil {
		return body, 0, fmt.Errorf("read job state %s: %w", key, err)
	}
	return body, msg.Sequence, nil
}

// readWritten is for an entry that should exist and never changes: any copy of it is right.
func readWritten[T any](ctx context.Context, p *Pipeline, key string) (body T, revision uint64, err error) {
	body, revision, err = readAny[T](ctx, p, key)
	if errors.Is(err, jetstream.ErrKeyNotFound) {
		return readLatest[T](ctx, p, key)
	}
	return body, revision, err
}

// askLeader uses the client's older API, as the newer one always lets a replica answer.
func (p *Pipeline) askLeader(ctx context.Context, key string) (*nats.RawStreamMsg, error) {
	js, err := p.js.Conn().JetStream()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, p.js.Options().DefaultTimeout)
	defer cancel()
	msg, err := js.GetLastMsg(bucketStream, bucketSubjects+key, nats.Context(ctx))
	if errors.Is(err, nats.ErrMsgNotFound) {
		return nil, jetstream.ErrKeyNotFound
	}
	return msg, err
}
