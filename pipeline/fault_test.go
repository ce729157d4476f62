package pipeline

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// To the server, a goroutine that exits is a dead worker: no ack, no heartbeat.
var die = runtime.Goexit

const shortAckWait = 100 * time.Millisecond

func TestFailures(t *testing.T) {
	faults := map[string]struct {
		fault   func() (Result, error)
		calls   int32
		failure string
	}{
		"permanent": {func() (Result, error) { return Result{}, fmt.Errorf("STAGE: %w", Permanent(errors.New("bad"))) }, 1, "STAGE: bad"},
		"wordless":  {func() (Result, error) { return Result{}, Permanent(errors.New("")) }, 1, "failed without a reason"},
		"panic":     {func() (Result, error) { panic("boom") }, 1, "{} panicked: boom"},
		"exhausted": {func() (Result, error) { return Result{}, errors.New("down") }, 3, "{} gave up after 3 attempts: down"},
		"huge key": {func() (Result, error) { return Result{Key: strings.Repeat("k", 2<<20)}, nil }, 1,
			"{} returned an unusable result: a key must be UTF-8 of at most 4096 bytes"},
		"poison": {func() (Result, error) { die(); return Result{}, nil }, 3,
			"{} gave up after 3 attempts: its worker died or lost the queue, perhaps for lack of memory"},
	}
	for name, c := range faults {
		for stage, key := range map[Stage]string{Fetch: "q", Mount: "r0", Transform: "r0s1", Merge: "M(r0)", Publish: "F(q)"} {
			t.Run(name+"/"+string(stage), func(t *testing.T) {
				t.Parallel()
				cfg := Config{MaxAttempts: 3}
				if name == "poison" {
					cfg.AckWait = 3 * shortAckWait
				}
				var calls atomic.Int32
				s := run(t, open(t, cfg), except(tree{2, 2}, stage, key, func(context.Context, Task) (Result, error) {
					calls.Add(1)
					return c.fault()
				}))
				failure := strings.ReplaceAll(c.failure, "{}", string(stage))
				switch stage {
				case Fetch:
					wantKey(t, s, "[q"+failure+"]")
				case Publish:
					if s.State != Failed || s.Failure != failure {
						t.Errorf("got %+v, want %q", s, failure)
					}
				default:
					wantKey(t, s, "[F(q) r0!"+failure+" "+root1+"]")
				}
				if calls.Load() != c.calls {
					t.Errorf("called %d times, want %d", calls.Load(), c.calls)
				}
			})
		}
	}
}

func TestHugeFailureIsClipped(t *testing.T) {
	s := run(t, open(t, Config{}), except(tree{}, Publish, "", func(context.Context, Task) (Result, error) {
		return Result{}, Permanent(errors.New(strings.Repeat("é", 1<<20)))
	}))
	if s.State != Failed || len(s.Failure) > maxText || !strings.HasSuffix(s.Failure, "é…") {
		t.Errorf("%s with %d bytes", s.State, len(s.Failure))
	}
}

func TestRetrySucceedsOnTheLastAttempt(t *testing.T) {
	var calls atomic.Int32
	wantKey(t, run(t, open(t, Config{}), except(tree{2, 2}, Transform, "r1s0", func(ctx context.Context, task Task) (Result, error) {
		if calls.Add(1) < defaultMaxAttempts {
			return Result{}, errors.New("down")
		}
		return tree{}.Handle(ctx, task)
	})), wholeTree)
}

func TestDefaultRetriesOutlastAnOutage(t *testing.T) {
	var total time.Duration
	for attempt := 1; attempt < defaultMaxAttempts; attempt++ {
		total += retryDelay(attempt)
	}
	if late := retryDelay(1000); total < 90*time.Second || late < longestDelay || late > 2*longestDelay {
		t.Errorf("retries span %v; a late delay is %v", total, late)
	}
}

// Every task of the job dies once at the point.
func TestCrashBetweenSteps(t *testing.T) {
	for _, at := range []point{received, handled, listed, recorded, marked, advanced} {
		t.Run(string(at), func(t *testing.T) {
			t.Parallel()
			p := open(t, Config{AckWait: shortAckWait})
			withoutDuplicateWindow(p)
			var crashed sync.Map
			var crashes atomic.Int32
			p.reached = func(here point, task ticket) {
				if here != at {
					return
				}
				if _, before := crashed.LoadOrStore(task, true); !before {
					crashes.Add(1)
					die()
				}
			}
			wantKey(t, run(t, p, tree{2, 2}), wholeTree)
			if crashes.Load() < 6 {
				t.Errorf("only %d crashes", crashes.Load())
			}
		})
	}
}

func TestCrashWhileSubmitting(t *testing.T) {
	p := open(t, Config{})
	fetched := make(chan struct{})
	p.reached = func(here point, task ticket) {
		if here == submitted {
			die()
		}
		if here == recorded && task.Stage == Fetch {
			close(fetched)
		}
	}
	go func() { t.Errorf("Submit returned: %v", p.Submit(t.Context(), "job", "q")) }()
	work(t, p, tree{2, 2}, WorkOptions{})
	<-fetched
	wantKey(t, wait(t, p, "job"), wholeTree)
}

// Two deliveries of Fetch run at once and disagree. The job must follow one of them throughout.
func TestRacingDuplicatesAgree(t *testing.T) {
	p := open(t, Config{})
	withoutDuplicateWindow(p)
	check(t, p.Submit(t.Context(), "job", "first"))
	var begun sync.WaitGroup
	begun.Add(2)
	var calls atomic.Int32
	s := run(t, p, except(tree{}, Fetch, "", func(_ context.Context, task Task) (Result, error) {
		n := int(calls.Add(1))
		begun.Done()
		begun.Wait()
		return Result{Key: fmt.Sprint(task.Key, n), Parts: parts("r", fmt.Sprint("v", n, "r"), n)}, nil
	}))
	if s.Key != "[first1 r0=[M(v1r0)]]" {
		wantKey(t, s, "[first2 r0=[M(v2r0)] r1=[M(v2r1)]]")
	}
}

func TestLateDuplicatesRunNothing(t *testing.T) {
	p := open(t, Config{})
	withoutDuplicateWindow(p)
	replayed := make(chan struct{}, 1)
	var late atomic.Bool
	p.reached = func(here point, task ticket) {
		if here == advanced && task.Stage == Publish && late.CompareAndSwap(true, false) {
			replayed <- struct{}{}
		}
	}
	wantKey(t, run(t, p, tree{1, 1}), "[F(q) r0=[M(r0) s0=T(r0s0)]]")
	late.Store(true)
	work(t, p, handlerFunc(func(_ context.Context, task Task) (Result, error) {
		t.Errorf("ran %+v again", task)
		return Result{}, nil
	}), WorkOptions{})
	check(t, p.Submit(t.Context(), "job", "other"))
	<-replayed
	wantKey(t, wait(t, p, "job"), "[F(q) r0=[M(r0) s0=T(r0s0)]]")
}

func TestFanInCountsEachPartOnce(t *testing.T) {
	p := open(t, Config{})
	for _, n := range []int{1, 2, 63, 64, 65, 129, 4097} {
		order := rand.New(rand.NewPCG(1, uint64(n))).Perm(n)
		mark := func(i int, want bool) {
			all, err := p.markDone(t.Context(), ticket{Job: "job"}, fmt.Sprint(n), place{Index: order[i], Of: n})
			if err != nil || all != want {
				t.Fatalf("part %d of %d: %v, %v", i+1, n, all, err)
			}
		}
		for i := range n - 1 {
			mark(i, false)
			mark(i/2, false)
		}
		mark(n-1, true)
		mark(n-1, true)
	}
}

func TestRunningTaskSendsHeartbeats(t *testing.T) {
	p := open(t, Config{AckWait: shortAckWait})
	acks, err := p.js.Conn().SubscribeSync("$JS.ACK.>")
	check(t, err)
	wantKey(t, run(t, p, except(tree{}, Fetch, "", func(context.Context, Task) (Result, error) {
		ack, err := acks.NextMsg(time.Minute)
		if err != nil {
			return Result{}, Permanent(err)
		}
		return Result{Key: string(ack.Data)}, nil
	})), "[+WPI]")
}

func TestForeignMessagesAreDropped(t *testing.T) {
	p := open(t, Config{})
	dropped, err := p.js.Conn().SubscribeSync("$JS.EVENT.ADVISORY.CONSUMER.MSG_TERMINATED.>")
	check(t, err)
	work(t, p, tree{}, WorkOptions{})
	for _, body := range []string{"not JSON", `{"format":2,"body":{"job":"j","stage":"fetch"}}`} {
		_, err := p.js.Publish(t.Context(), subjectPrefix+string(Fetch), []byte(body))
		check(t, err)
		_, err = dropped.NextMsg(time.Minute)
		check(t, err)
	}
}

func TestWorkEndsWhenTheQueueIsGone(t *testing.T) {
	for name, c := range map[string]struct {
		remove func(*Pipeline) error
		want   []error
	}{
		"closed": {func(p *Pipeline) error { p.js.Conn().Close(); return nil }, []error{nats.ErrConnectionClosed}},
		"deleted": {func(p *Pipeline) error { return p.js.DeleteStream(t.Context(), streamName) },
			[]error{jetstream.ErrConsumerDeleted, jetstream.ErrStreamNotFound}},
	} {
		p := open(t, Config{})
		check(t, p.Submit(t.Context(), "job", "q"))
		err := p.Work(t.Context(), handlerFunc(func(context.Context, Task) (Result, error) {
			return Result{}, errors.Join(c.remove(p), errors.New("gone"))
		}), WorkOptions{Stages: []Stage{Fetch}, Slots: 1})
		if !errors.Is(err, c.want[0]) && !errors.Is(err, c.want[len(c.want)-1]) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestLostStateFailsTheRoot(t *testing.T) {
	p := open(t, Config{MaxAttempts: 2})
	p.reached = func(here point, task ticket) {
		if here == received && task.Stage == Merge && task.Root.Index == 0 {
			if err := p.kv.Delete(t.Context(), recordKey("job", Transform, 0, 1)); err != nil {
				t.Error(err)
			}
		}
	}
	if s := run(t, p, tree{2, 2}); !strings.Contains(s.Key, "r0!merge gave up after 2 attempts: read job state") || !strings.Contains(s.Key, root1) {
		t.Errorf("got %+v", s)
	}
}
