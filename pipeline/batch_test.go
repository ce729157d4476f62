package pipeline

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// batch makes the request "q" a batch of n members, which h handles.
func batch(n int, h Handler) Handler {
	return except(h, Fetch, "q", func(context.Context, Task) (Result, error) {
		return Result{Key: "B", Parts: parts("m", "q", n), Batch: true}, nil
	})
}

func TestAMemberFailsAlone(t *testing.T) {
	p := open(t, Config{})
	withoutDuplicateWindow(p)
	h := except(batch(3, tree{1, 1}), Fetch, "q1", func(_ context.Context, task Task) (Result, error) {
		return Result{}, Permanent(errors.New(" lost " + task.Member))
	})
	const root = " r0=[M(r0) s0=T(r0s0)]]"
	wantKey(t, run(t, p, h), "[B m0=[F(q0)"+root+" m1=[q1 lost m1] m2=[F(q2)"+root+"]")
}

func TestAnEmptyBatchIsPublished(t *testing.T) {
	wantKey(t, run(t, open(t, Config{}), batch(0, tree{})), "[B]")
}

// stall holds every member in a stage until release is closed, and counts them.
func stall(stage Stage, entered chan<- struct{}, release <-chan struct{}, count *atomic.Int32) Handler {
	return batch(50, except(tree{1, 1}, stage, "", func(ctx context.Context, task Task) (Result, error) {
		if task.Member != "" {
			if count.Add(1) == 1 {
				close(entered)
			}
			<-release
		}
		return tree{1, 1}.Handle(ctx, task)
	}))
}

func TestABatchDoesNotStarveOtherJobs(t *testing.T) {
	for _, stage := range Stages() {
		t.Run(string(stage), func(t *testing.T) {
			p, entered, release := open(t, Config{}), make(chan struct{}), make(chan struct{})
			work(t, p, stall(stage, entered, release, new(atomic.Int32)), WorkOptions{Slots: 1})
			defer close(release)
			check(t, p.Submit(t.Context(), "bulk", "q"))
			<-entered
			check(t, p.Submit(t.Context(), "push", "p"))
			wantKey(t, wait(t, p, "push"), "[F(p) r0=[M(r0) s0=T(r0s0)]]")
		})
	}
}

func TestCancelDropsWhatHasNotStarted(t *testing.T) {
	p, entered, release := open(t, Config{}), make(chan struct{}), make(chan struct{})
	var started atomic.Int32
	arrivals := make(chan struct{}, 100)
	p.reached = func(at point, t ticket) {
		if at == received && t.inBatch() && t.Stage == Fetch {
			arrivals <- struct{}{}
		}
	}
	stop := work(t, p, stall(Fetch, entered, release, &started), WorkOptions{Slots: 1})
	check(t, p.Submit(t.Context(), "job", "q"))
	<-entered
	check(t, errors.Join(p.Cancel(t.Context(), "job"), p.Cancel(t.Context(), "job")))
	close(release)
	for range 50 {
		<-arrivals
	}
	stop()
	if s := wait(t, p, "job"); s.State != Cancelled || started.Load() != 1 || s.Stages[Fetch] != (Progress{1, 50}) {
		t.Errorf("%d members started; status %+v", started.Load(), s)
	}
}

func TestCancelRefusesEndedAndUnknownJobs(t *testing.T) {
	p := open(t, Config{})
	run(t, p, tree{2, 2})
	for job, want := range map[string]error{"job": ErrTooLate, "other": ErrUnknownJob, "": ErrUnknownJob} {
		if err := p.Cancel(t.Context(), job); !errors.Is(err, want) {
			t.Errorf("Cancel(%q) = %v, want %v", job, err, want)
		}
	}
	wantKey(t, wait(t, p, "job"), wholeTree)
}

func TestJobsListsTheNewestFirst(t *testing.T) {
	p := open(t, Config{})
	check(t, errors.Join(p.Submit(t.Context(), "b.1", "x"), p.Submit(t.Context(), "a/2", "y")))
	jobs, err := p.Jobs(t.Context())
	check(t, err)
	if len(jobs) != 2 || jobs[0].ID != "a/2" || jobs[1].RequestKey != "x" || jobs[1].Submitted.IsZero() {
		t.Errorf("got %+v", jobs)
	}
}

func TestUnservedCountsABusyWorker(t *testing.T) {
	p, entered, release := open(t, Config{}), make(chan struct{}), make(chan struct{})
	work(t, p, stall(Fetch, entered, release, new(atomic.Int32)), WorkOptions{Stages: []Stage{Fetch}, Slots: 1})
	defer close(release)
	check(t, p.Submit(t.Context(), "job", "q"))
	<-entered
	got, err := p.Unserved(t.Context())
	if want := Stages()[1:]; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

// BenchmarkBatch measures the queue alone: its handler does nothing, and has the
// slots of 100 workers with two each.
func BenchmarkBatch(b *testing.B) {
	const members = 1000
	for _, always := range []bool{false, true} {
		b.Run(fmt.Sprint("fsync=", always), func(b *testing.B) {
			srv, err := server.NewServer(&server.Options{DontListen: true, JetStream: true, StoreDir: b.TempDir(), SyncAlways: always, NoLog: true, NoSigs: true})
			check(b, err)
			srv.Start()
			b.Cleanup(srv.Shutdown)
			if !srv.ReadyForConnections(time.Minute) {
				b.Fatal("the server did not start")
			}
			conn, err := nats.Connect("", nats.InProcessServer(srv))
			check(b, err)
			b.Cleanup(conn.Close)
			p, err := Open(b.Context(), conn, Config{})
			check(b, err)
			work(b, p, batch(members, tree{1, 1}), WorkOptions{Slots: 200})
			for i := 0; b.Loop(); i++ {
				check(b, p.Submit(b.Context(), fmt.Sprint(i), "q"))
				wait(b, p, fmt.Sprint(i))
			}
			b.ReportMetric(float64(b.N*members)/b.Elapsed().Seconds(), "members/s")
		})
	}
}
