package pipeline

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
)

func TestFlow(t *testing.T) {
	final := func(context.Context, Task) (Result, error) {
		return Result{Key: "cached", Final: true, Parts: parts("ignored", "x", 1)}, nil
	}
	for name, c := range map[string]struct {
		handler Handler
		want    string
	}{
		"two by two": {tree{2, 2}, wholeTree},
		"one by one": {tree{1, 1}, "[F(q) r0=[M(r0) s0=T(r0s0)]]"},
		"no roots":   {tree{}, "[F(q)]"},
		"no shards":  {tree{2, 0}, "[F(q) r0=[M(r0)] r1=[M(r1)]]"},
		"final":      {except(tree{2, 2}, Mount, "r0", final), "[F(q) r0=cached " + root1 + "]"},
	} {
		t.Run(name, func(t *testing.T) { wantKey(t, run(t, open(t, Config{}), c.handler), c.want) })
	}
}

// The lists of parts and of outcomes are each larger than a message may be.
func TestWideFanOutKeepsOrder(t *testing.T) {
	list := parts(strings.Repeat("<", 4000), "k", 300)
	for fan, join := range map[Stage]Stage{Fetch: Publish, Mount: Merge} {
		h := except(tree{1, 0}, fan, "", func(context.Context, Task) (Result, error) { return Result{Parts: list}, nil })
		h = except(h, join, "", func(_ context.Context, task Task) (Result, error) {
			for i, in := range task.Inputs {
				if in.Name != list[i].Name || !strings.Contains(in.Key, "("+list[i].Key+")") {
					t.Errorf("%s: input %d has key %s", join, i, in.Key)
				}
			}
			return Result{Key: fmt.Sprint(len(task.Inputs))}, nil
		})
		if s := run(t, open(t, Config{}), h); !strings.Contains(s.Key, "300") {
			t.Errorf("%s: %+v", join, s)
		}
	}
}

func TestStatusAndWait(t *testing.T) {
	p := open(t, Config{})
	const job = "any id: *.>/é"
	for _, id := range []string{job, ""} {
		_, statusErr := p.Status(t.Context(), id)
		_, waitErr := p.Wait(t.Context(), id, nil)
		if !errors.Is(statusErr, ErrUnknownJob) || !errors.Is(waitErr, ErrUnknownJob) {
			t.Errorf("job %q: %v; %v", id, statusErr, waitErr)
		}
	}
	check(t, p.Submit(t.Context(), job, "q"))
	check(t, p.confirm(t.Context(), job))
	work(t, p, tree{2, 2}, WorkOptions{Stages: []Stage{Fetch, Mount}})

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := p.Wait(ctx, job, func(s Status) {
		if s.Stages[Mount].Done == 2 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("Wait: %v", err)
	}
	s, err := p.Status(t.Context(), job)
	check(t, err)
	want := map[Stage]Progress{Fetch: {1, 1}, Mount: {2, 2}, Transform: {0, 4}, Merge: {0, 2}, Publish: {0, 1}}
	if s.State != Running || !maps.Equal(s.Stages, want) {
		t.Errorf("halfway: %+v", s)
	}

	work(t, p, tree{2, 2}, WorkOptions{Stages: []Stage{Transform, Merge, Publish}})
	var last Status
	_, err = p.Wait(t.Context(), job, func(s Status) { last = s })
	check(t, err)
	wantKey(t, last, wholeTree)
	s, err = p.Status(t.Context(), job)
	check(t, err)
	wantKey(t, s, wholeTree)
}

func TestLogsEachTaskOnce(t *testing.T) {
	var out bytes.Buffer
	run(t, open(t, Config{Log: zerolog.New(zerolog.SyncWriter(&out))}), tree{1, 2})
	got := map[string]int{}
	for text := range bytes.Lines(out.Bytes()) {
		var line struct {
			Level, Job, Root, Stage string
			Duration                *float64
		}
		check(t, json.Unmarshal(text, &line))
		if line.Level != "info" || line.Job != "job" || line.Duration == nil {
			t.Errorf("line %s", text)
		}
		got[line.Stage+" "+line.Root]++
	}
	if want := map[string]int{"fetch ": 1, "mount r0": 1, "transform r0": 2, "merge r0": 1, "publish ": 1}; !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

// Each worker has one slot and no shard ends until both have begun, so the job
// ends only if neither worker takes more than it can start.
func TestTwoWorkersShareARoot(t *testing.T) {
	url := testenv.NATS(t)
	var begun sync.WaitGroup
	begun.Add(2)
	h := except(tree{1, 2}, Transform, "", func(ctx context.Context, task Task) (Result, error) {
		begun.Done()
		begun.Wait()
		return tree{}.Handle(ctx, task)
	})
	pipelines := make([]*Pipeline, 8)
	var group errgroup.Group
	for i := range pipelines {
		conn, err := nats.Connect(url)
		check(t, err)
		t.Cleanup(conn.Close)
		group.Go(func() (err error) {
			pipelines[i], err = Open(t.Context(), conn, Config{Memory: i%2 == 0})
			return err
		})
	}
	check(t, group.Wait())
	work(t, pipelines[0], h, WorkOptions{Slots: 1})
	work(t, pipelines[1], h, WorkOptions{Slots: 1})
	check(t, pipelines[2].Submit(t.Context(), "job", "q"))
	wantKey(t, wait(t, pipelines[3], "job"), "[F(q) "+root0+"]")
}

func TestShutdownFinishesRunningTasks(t *testing.T) {
	p := open(t, Config{})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	check(t, p.Submit(ctx, "job", "q"))
	check(t, p.Work(ctx, except(tree{}, Fetch, "", func(ctx context.Context, task Task) (Result, error) {
		cancel()
		result, _ := tree{2, 2}.Handle(ctx, task)
		return result, ctx.Err()
	}), WorkOptions{Stages: []Stage{Fetch}}))

	s, err := p.Status(t.Context(), "job")
	check(t, err)
	if s.Stages[Mount] != (Progress{0, 2}) {
		t.Errorf("after shutdown: %+v", s)
	}
	work(t, p, tree{2, 2}, WorkOptions{Stages: Stages()[1:]})
	wantKey(t, wait(t, p, "job"), wholeTree)
}

func TestBadArguments(t *testing.T) {
	p, ctx := open(t, Config{}), t.Context()
	opening := func(cfg Config) error {
		_, err := Open(ctx, p.js.Conn(), cfg)
		return err
	}
	for want, err := range map[string]error{
		"AckWait":        opening(Config{AckWait: 30}),
		"MaxAttempts":    opening(Config{MaxAttempts: -1}),
		"Replicas":       opening(Config{Replicas: 6}),
		"job id":         p.Submit(ctx, "", "q"),
		"a key must":     p.Submit(ctx, "job", "\xff"),
		"no handler":     p.Work(ctx, nil, WorkOptions{}),
		"Slots":          p.Work(ctx, tree{}, WorkOptions{Slots: -1}),
		`no stage "mou"`: p.Work(ctx, tree{}, WorkOptions{Stages: []Stage{"mou"}}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkJob(b *testing.B) {
	for _, shape := range []tree{{1, 1}, {1000, 1}, {10_000, 1}, {1, 1000}, {1, 10_000}} {
		b.Run(fmt.Sprintf("roots=%d/shards=%d", shape.roots, shape.shards), func(b *testing.B) {
			p := open(b, Config{})
			work(b, p, shape, WorkOptions{})
			for i := 0; b.Loop(); i++ {
				job := fmt.Sprint(i)
				check(b, p.Submit(b.Context(), job, "q"))
				if s := wait(b, p, job); s.State != Done {
					b.Fatalf("%+v", s)
				}
			}
		})
	}
}
