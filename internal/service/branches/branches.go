// Package branches keeps the state of watched branches in a NATS key-value
// bucket, whose compare-and-swap orders their pushes. Nothing in it expires.
package branches

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	bucketName  = "STACKFERRY_BRANCHES_V1"
	readTimeout = 2 * nats.DefaultTimeout
	// requiredMaxBytes is the bucket's size in an account that demands one.
	requiredMaxBytes = 32 << 20
	// codeMaxBytesRequired is how such an account refuses a bucket without a size.
	codeMaxBytesRequired jetstream.ErrorCode = 10113
)

// Bucket implements stages.Branches. It is safe for concurrent use.
type Bucket struct {
	conn     *nats.Conn
	replicas int
}

// New returns the bucket on the server behind conn. The first Swap creates it.
func New(conn *nats.Conn, replicas int) *Bucket {
	return &Bucket{conn: conn, replicas: replicas}
}

// key hashes a name, as the bucket allows few characters in a key.
func key(name string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(name))) }

// Get returns a branch's value and its revision, which is 0 if it has none. It
// asks the bucket's leader, as KeyValue.Get may be answered by a replica that is behind.
func (b *Bucket) Get(ctx context.Context, name string) (value []byte, revision uint64, err error) {
	js, err := b.conn.JetStream()
	if err != nil {
		return nil, 0, err
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	msg, err := js.GetLastMsg("KV_"+bucketName, "$KV."+bucketName+"."+key(name), nats.Context(ctx))
	if errors.Is(err, nats.ErrMsgNotFound) || errors.Is(err, nats.ErrStreamNotFound) {
		return nil, 0, nil
	}
	if err != nil {
		return nil, 0, fmt.Errorf("read the state of %s: %w", name, err)
	}
	return msg.Data, msg.Sequence, nil
}

// Swap stores a value if the branch is still at revision, and reports whether it did.
func (b *Bucket) Swap(ctx context.Context, name string, value []byte, revision uint64) (bool, error) {
	kv, err := b.open(ctx)
	if err != nil {
		return false, fmt.Errorf("open bucket %s: %w", bucketName, err)
	}
	_, err = kv.Update(ctx, key(name), value, revision)
	if errors.Is(err, jetstream.ErrKeyRevisionMismatch) {
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("write the state of %s: %w", name, err)
	}
	return true, nil
}

func (b *Bucket) open(ctx context.Context) (jetstream.KeyValue, error) {
	js, err := jetstream.New(b.conn)
	if err != nil {
		return nil, err
	}
	kv, err := js.KeyValue(ctx, bucketName)
	if !errors.Is(err, jetstream.ErrBucketNotFound) {
		return kv, err
	}
	config := jetstream.KeyValueConfig{Bucket: bucketName, Replicas: b.replicas}
	kv, err = js.CreateKeyValue(ctx, config)
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok && refusal.ErrorCode == codeMaxBytesRequired {
		config.MaxBytes = requiredMaxBytes
		return js.CreateKeyValue(ctx, config)
	}
	return kv, err
}
