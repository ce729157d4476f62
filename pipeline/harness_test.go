package pipeline

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/stackferry/stackferry/internal/service/broker"
)

type handlerFunc func(context.Context, Task) (Result, error)

func (f handlerFunc) Handle(ctx context.Context, t Task) (Result, error) { return f(ctx, t) }

// tree is a handler whose job has the given number of roots, each with the same
// number of shards. Its keys spell out how they were made.
type tree struct{ roots, shards int }

func (s tree) Handle(_ context.Context, t Task) (Result, error) {
	switch t.Stage {
	case Fetch:
		return Result{Key: "F(" + t.Key + ")", Parts: parts("r", "r", s.roots)}, nil
	case Mount:
		return Result{Key: "M(" + t.Key + ")", Parts: parts("s", t.Key+"s", s.shards)}, nil
	case Transform:
		return Result{Key: "T(" + t.Key + ")"}, nil
	}
	words := []string{t.Key + t.Failure}
	for _, in := range t.Inputs {
		if in.Failure != "" {
			words = append(words, in.Name+"!"+in.Failure)
		} else {
			words = append(words, in.Name+"="+in.Key)
		}
	}
	return Result{Key: clip("[" + strings.Join(words, " ") + "]")}, nil
}

// The results of tree{2, 2} for the request "q".
const (
	root0     = "r0=[M(r0) s0=T(r0s0) s1=T(r0s1)]"
	root1     = "r1=[M(r1) s0=T(r1s0) s1=T(r1s1)]"
	wholeTree = "[F(q) " + root0 + " " + root1 + "]"
)

func parts(name, key string, n int) []Part {
	list := make([]Part, n)
	for i := range list {
		list[i] = Part{fmt.Sprint(name, i), fmt.Sprint(key, i)}
	}
	return list
}

// except is h, but for the tasks of a stage whose key is the given one, or any if that is empty.
func except(h Handler, stage Stage, key string, other handlerFunc) Handler {
	return handlerFunc(func(ctx context.Context, t Task) (Result, error) {
		if t.Stage == stage && (key == "" || t.Key == key) {
			return other(ctx, t)
		}
		return h.Handle(ctx, t)
	})
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func embedded(tb testing.TB) *nats.Conn {
	tb.Helper()
	conn, stop, err := broker.Start()
	check(tb, err)
	tb.Cleanup(stop)
	return conn
}

// open returns a pipeline on a new embedded server that retries at once.
func open(tb testing.TB, cfg Config) *Pipeline {
	tb.Helper()
	cfg.Memory = true
	p, err := Open(tb.Context(), embedded(tb), cfg)
	check(tb, err)
	p.delay = func(int) time.Duration { return time.Millisecond }
	return p
}

func withoutDuplicateWindow(p *Pipeline) { p.messageID = func(ticket) string { return "" } }

// work starts a worker, and returns a function that stops it and waits for it.
func work(tb testing.TB, p *Pipeline, h Handler, opts WorkOptions) (stop func()) {
	ctx, cancel := context.WithCancel(tb.Context())
	done := make(chan error)
	go func() { done <- p.Work(ctx, h, opts) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			tb.Errorf("Work: %v", err)
		}
	})
	tb.Cleanup(stop)
	return stop
}

func wait(tb testing.TB, p *Pipeline, job string) Status {
	tb.Helper()
	ctx, cancel := context.WithTimeout(tb.Context(), 2*time.Minute)
	defer cancel()
	status, err := p.Wait(ctx, job, nil)
	if err != nil {
		tb.Fatalf("%v; status %+v", err, status)
	}
	return status
}

// run takes the job "job" with the request "q" to its end.
func run(tb testing.TB, p *Pipeline, h Handler) Status {
	tb.Helper()
	defer work(tb, p, h, WorkOptions{Slots: 4})()
	check(tb, p.Submit(tb.Context(), "job", "q"))
	return wait(tb, p, "job")
}

func wantKey(tb testing.TB, s Status, key string) {
	tb.Helper()
	if s.State != Done || s.Key != key {
		tb.Errorf("got  %s %s%s\nwant done %s", s.State, s.Key, s.Failure, key)
	}
	for stage, p := range s.Stages {
		if p.Done != p.Total {
			tb.Errorf("%s ended at %d of %d", stage, p.Done, p.Total)
		}
	}
}
