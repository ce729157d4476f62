package pipeline

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// behind is the bucket as a replica shows it that has heard of no write.
type behind struct{ jetstream.KeyValue }

func (behind) Get(context.Context, string) (jetstream.KeyValueEntry, error) {
	return nil, jetstream.ErrKeyNotFound
}

// contested refuses the first creation of each key, as a cluster does while it is
// still replicating another's write to that key. Here that write never arrives.
type contested struct {
	jetstream.KeyValue
	refused sync.Map
}

func (c *contested) Create(ctx context.Context, key string, value []byte, opts ...jetstream.KVCreateOpt) (uint64, error) {
	if _, before := c.refused.LoadOrStore(key, true); !before {
		return 0, jetstream.ErrKeyExists
	}
	return c.KeyValue.Create(ctx, key, value, opts...)
}

// The worker may record the request before Submit does, as a first Submit has here.
func TestSubmitOutlastsAReplicaThatIsBehind(t *testing.T) {
	p := open(t, Config{})
	p.kv = behind{p.kv}
	check(t, p.Submit(t.Context(), "job", "q"))
	check(t, p.Submit(t.Context(), "job", "other"))
	wantKey(t, run(t, p, tree{2, 2}), wholeTree)
}

func TestAReplicaThatIsBehindCostsNoAttempt(t *testing.T) {
	p := open(t, Config{MaxAttempts: 1})
	p.kv = behind{p.kv}
	wantKey(t, run(t, p, tree{2, 2}), wholeTree)
}

func TestAReplicaThatIsBehindHidesNoAttempt(t *testing.T) {
	p := open(t, Config{MaxAttempts: 3})
	p.kv = behind{p.kv}
	s := run(t, p, except(tree{1, 1}, Mount, "", func(context.Context, Task) (Result, error) {
		return Result{}, errors.New("no")
	}))
	wantKey(t, s, "[F(q) r0!mount gave up after 3 attempts: no]")
}

func TestAWriteUnderWayIsNoError(t *testing.T) {
	p := open(t, Config{MaxAttempts: 1})
	p.kv = &contested{KeyValue: p.kv}
	p.delay = func(int) time.Duration {
		t.Error("a task was retried")
		return time.Millisecond
	}
	wantKey(t, run(t, p, tree{2, 2}), wholeTree)
}

func TestCancelOutlastsAReplicaThatIsBehind(t *testing.T) {
	p := open(t, Config{})
	wantKey(t, run(t, p, tree{2, 2}), wholeTree)
	p.kv = behind{p.kv}
	if err := p.Cancel(t.Context(), "job"); !errors.Is(err, ErrTooLate) {
		t.Errorf("got %v, want %v", err, ErrTooLate)
	}
}
