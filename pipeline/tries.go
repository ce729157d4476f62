package pipeline

import (
	"context"
	"errors"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
)

// tries is what is known of the attempts at a task that has no record. A task
// that ends on its first delivery never stores it.
//
// The server's count of deliveries will not do: it also rises for the tasks that
// were only waiting in a process when another task killed it.
type tries struct {
	// Count is the number of the latest attempt.
	Count int `json:"count"`
	// Alone is set if that attempt had its process to itself.
	Alone bool `json:"alone,omitempty"`
	// Returned is set if that attempt ended in an error, and so killed nobody.
	Returned bool `json:"returned,omitempty"`
}

func (t ticket) triesKey() string { return strings.Replace(t.recordKey(), ".record.", ".tries.", 1) }

// admit waits until the task may run, and returns its attempt. Unless there is
// an error, the caller must call leave when the attempt is over.
//
// A task whose last attempt vanished may be what killed its worker, so it runs
// alone in the process. If it kills that one too, no other task is charged.
// fatal is set once it has done so and has no attempt left; it must not run then.
func (p *Pipeline) admit(ctx context.Context, t ticket, delivery int) (attempt tries, fatal bool, leave func(), err error) {
	if delivery == 1 {
		p.gate.RLock()
		return tries{Count: 1}, false, p.gate.RUnlock, nil
	}
	last, _, err := readLatest[tries](ctx, p, t.triesKey())
	if errors.Is(err, jetstream.ErrKeyNotFound) {
		last = tries{Count: 1}
	} else if err != nil {
		return tries{}, false, nil, err
	}
	if last.Alone && !last.Returned && last.Count >= p.cfg.MaxAttempts {
		return last, true, func() {}, nil
	}
	attempt = tries{Count: last.Count + 1, Alone: !last.Returned}
	if attempt.Alone {
		p.gate.Lock()
		leave = p.gate.Unlock
	} else {
		p.gate.RLock()
		leave = p.gate.RUnlock
	}
	if _, err := p.kv.Put(ctx, t.triesKey(), encode(attempt)); err != nil {
		leave()
		return tries{}, false, nil, err
	}
	return attempt, false, leave, nil
}

// acquit notes that an attempt ended in an error. If the note is lost, the next
// attempt runs alone, which costs only time.
func (p *Pipeline) acquit(ctx context.Context, t ticket, attempt tries) {
	attempt.Returned = true
	_, _ = p.kv.Put(ctx, t.triesKey(), encode(attempt))
}
