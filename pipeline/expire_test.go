package pipeline

import (
	"errors"
	"testing"
	"time"
)

func TestExpireForgetsOnlyOldJobsThatEnded(t *testing.T) {
	p, ctx := open(t, Config{}), t.Context()
	start := time.Now()
	wantKey(t, run(t, p, tree{2, 2}), wholeTree)
	check(t, p.Submit(ctx, "waiting", "q"))
	_, err := p.settle(ctx, recordKey("stray", Mount, 0, 0), record{Stage: Mount})
	check(t, err)
	_, err = p.TakeTurn(ctx, 1)
	check(t, err)
	for i, c := range []struct {
		before time.Time
		jobs   int
	}{{start, 0}, {start.Add(time.Hour), 2}, {start.Add(time.Hour), 0}} {
		if got, err := p.Expire(ctx, c.before); err != nil || got.Jobs != c.jobs || got.Running != "waiting" || got.Since.Before(start) {
			t.Errorf("call %d: got %+v, %v", i, got, err)
		}
	}
	if _, err := p.Status(ctx, "job"); !errors.Is(err, ErrUnknownJob) {
		t.Errorf("got %v", err)
	}
}

func TestATurnIsTakenOnce(t *testing.T) {
	p := open(t, Config{})
	for _, c := range []struct {
		turn uint64
		want bool
	}{{5, true}, {5, false}, {4, false}, {6, true}} {
		if got, err := p.TakeTurn(t.Context(), c.turn); got != c.want || err != nil {
			t.Errorf("turn %d: got %v, %v", c.turn, got, err)
		}
	}
}
