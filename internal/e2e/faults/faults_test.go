package faults

import (
	"bytes"
	"flag"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/storage"
)

var (
	full = flag.Bool("full", false, "run 200 roots and 20 kills instead of 40 and 5")
	seed = flag.Uint64("seed", 1, "decides at which writes the faults fall, and which messages are doubled")
)

// writes gives each stage a part of the keys that only it writes, at least once for each root.
var writes = map[pipeline.Stage]string{
	pipeline.Fetch: "/roots/", pipeline.Mount: "/graphs/", pipeline.Transform: "/fragments/", pipeline.Merge: "/results/", pipeline.Publish: "jobs/",
}

// step is a stage's nth write, counted over all workers.
type step struct {
	stage pipeline.Stage
	n     int
}

// schedule holds the faults that are yet to happen.
type schedule struct {
	mu     sync.Mutex
	counts map[pipeline.Stage]int
	faults map[step]func() verdict
}

// add puts a fault at a free step among the stage's first writes.
func (s *schedule) add(random *rand.Rand, stage pipeline.Stage, within int, fault func() verdict) {
	at := step{stage, random.IntN(within)}
	for s.faults[at] != nil {
		at.n = random.IntN(within)
	}
	s.faults[at] = fault
}

func (s *schedule) reach(key string) verdict {
	s.mu.Lock()
	defer s.mu.Unlock()
	for stage, part := range writes {
		if strings.Contains(key, part) {
			at := step{stage, s.counts[stage]}
			s.counts[stage]++
			if fault := s.faults[at]; fault != nil {
				delete(s.faults, at)
				return fault()
			}
		}
	}
	return spare
}

func (d *deployment) testFaults(t *testing.T) {
	jobs, rootsEach, killsEach := 4, 10, 1
	if *full {
		jobs, rootsEach, killsEach = 10, 20, 4
	}
	c, roots, random := d.cluster(t, "faults"), jobs*rootsEach, rand.New(rand.NewPCG(*seed, 0))
	want := map[string]map[string]string{}
	for i := range jobs {
		repo := fmt.Sprint("repo", i)
		writeRepository(t, c.submit.dir, repo, rootsEach)
		want[c.submit.run(t, 0, "--repo", repo, "--no-wait")] = undisturbed(t, c.submit, repo)
	}
	if t.Failed() {
		return
	}
	conn := c.connect(t)
	doubled := doubleMessages(t, conn)

	// Faults that take time are left to this goroutine, so that work goes on meanwhile.
	slow := make(chan func(), 2)
	later := func(fault func()) func() verdict {
		return func() verdict {
			slow <- fault
			return spare
		}
	}
	plan := schedule{counts: map[pipeline.Stage]int{}, faults: map[step]func() verdict{}}
	for _, stage := range pipeline.Stages() {
		for range killsEach {
			v := killBefore + verdict(random.IntN(2))
			plan.add(random, stage, roots, func() verdict { return v })
		}
	}
	plan.add(random, pipeline.Mount, roots/2, later(func() { c.restartLeader(t, conn) }))
	plan.add(random, pipeline.Merge, roots/2, later(c.freezeStore))

	whole := c.wholeResults(t, "faults", func(job string) map[string]string { return want[job] })
	start := time.Now()
	stop := c.serve(t, 3, func(key string, data []byte) verdict {
		whole(key, data)
		return plan.reach(key)
	})
	defer stop()
	var downloads sync.WaitGroup
	t.Cleanup(downloads.Wait)
	for job := range want {
		downloads.Go(func() { c.submit.run(t, 0, "download", job, "--out", job) })
	}
	go func() {
		downloads.Wait()
		stop()
		close(slow)
	}()
	for fault := range slow {
		fault()
	}

	for job, files := range want {
		if diff := cmp.Diff(files, readFiles(t, c.submit.dir, job)); diff != "" {
			t.Errorf("job %s differs from the undisturbed run:\n%s", job, diff)
		}
	}
	if len(plan.faults) > 0 || doubled.Load() == 0 {
		t.Errorf("%d messages were doubled, and these faults never happened: %v", doubled.Load(), plan.faults)
	}
	t.Logf("seed %d: %d roots in %v, with %d kills, %d doubled messages, %d worker starts and %d tasks run alone", *seed, roots,
		time.Since(start).Round(time.Second), killsEach*len(writes), doubled.Load(),
		strings.Count(c.log.String(), `"started"`), strings.Count(c.log.String(), "alone"))
}

// doubleMessages queues a quarter of the tasks again, without the id that would have the copy dropped.
func doubleMessages(t *testing.T, conn *nats.Conn) *atomic.Int32 {
	var doubled atomic.Int32
	_, err := conn.Subscribe("stackferry.v1.task.>", func(msg *nats.Msg) {
		id := msg.Header.Get(jetstream.MsgIDHeader)
		_, task, _ := strings.Cut(id, ".") // The job's part differs in each run.
		sum := fnv.New64()
		_, _ = sum.Write([]byte(task))
		if id != "" && rand.NewPCG(*seed, sum.Sum64()).Uint64()%4 == 0 && conn.Publish(msg.Subject, msg.Data) == nil {
			doubled.Add(1)
		}
	})
	check(t, err)
	check(t, conn.Flush())
	return &doubled
}

// restartLeader kills the node that leads the queue, and starts it again after its tasks have timed out.
func (c *cluster) restartLeader(t *testing.T, conn *nats.Conn) {
	js, err := jetstream.New(conn)
	check(t, err)
	stream, err := js.Stream(t.Context(), "STACKFERRY_TASKS_V1")
	check(t, err)
	info := stream.CachedInfo()
	leader, err := strconv.Atoi(info.Cluster.Leader)
	check(t, err)
	if info.Config.Replicas != len(c.nodes) {
		t.Errorf("the queue has %d replicas", info.Config.Replicas)
	}
	n := &c.nodes[leader]
	n.running.stop(syscall.SIGKILL)
	time.Sleep(ackWait)
	n.boot(t)
}

// freezeStore has the store answer nothing until the tasks that wait for it would have timed out, but for their heartbeats.
func (c *cluster) freezeStore() {
	c.store.signal(syscall.SIGSTOP)
	time.Sleep(2 * ackWait)
	c.store.signal(syscall.SIGCONT)
}

// wholeResults returns a check of every write to a job's folder: a file must have
// its final bytes, and a manifest must find all of them in the store. So no reader
// could see half a result, at whatever moment it looked.
func (c *cluster) wholeResults(t *testing.T, bucket string, want func(job string) map[string]string) func(key string, data []byte) {
	env := c.services["worker"].Environment
	server := testenv.S3Server{AccessKey: env["AWS_ACCESS_KEY_ID"], SecretKey: env["AWS_SECRET_ACCESS_KEY"]}
	for _, pair := range server.Env() {
		name, value, _ := strings.Cut(pair, "=")
		t.Setenv(name, value)
	}
	store, err := storage.NewS3(t.Context(), storage.S3Config{Endpoint: "http://" + loopback + ":" + c.s3Port, Bucket: bucket, PathStyle: true})
	check(t, err)
	return func(key string, data []byte) {
		rest, published := strings.CutPrefix(key, "jobs/")
		job, name, _ := strings.Cut(rest, "/")
		if file, ok := strings.CutPrefix(name, "files/"); published && ok && string(data) != want(job)[file] {
			t.Errorf("%s was written with other bytes than in the undisturbed run", key)
		}
		if !published || name != "manifest" {
			return
		}
		for file, text := range want(job) {
			if got, err := store.Get(t.Context(), "jobs/"+job+"/files/"+file); string(got) != text {
				t.Errorf("job %s was published without %s: %v", job, file, err)
			}
		}
	}
}

// With one worker, the healthy roots share a process with the killer each time.
func (d *deployment) testPoison(t *testing.T) {
	const attempts, roots = 3, 8
	c := d.cluster(t, "poison")
	c.worker = c.worker.with(fmt.Sprint("STACKFERRY_MAX_ATTEMPTS=", attempts), fmt.Sprint("STACKFERRY_SLOTS=", roots))
	writeRepository(t, c.submit.dir, "estate", roots)
	want := undisturbed(t, c.submit, "estate")
	var deaths atomic.Int32
	defer c.serve(t, 1, func(key string, data []byte) verdict {
		if strings.Contains(key, writes[pipeline.Mount]) && bytes.Contains(data, []byte(`"Dir":"root0"`)) {
			deaths.Add(1)
			return killBefore
		}
		return spare
	})()
	said := c.submit.run(t, 1, "--repo", "estate", "--out", "got")

	data, err := os.ReadFile(filepath.Join(c.submit.dir, "got", report.FileName))
	if err != nil {
		t.Fatalf("%v; submit said:\n%s", err, said)
	}
	r, err := report.Decode(data)
	check(t, err)
	if len(r.Stacks) != roots || deaths.Load() > attempts {
		t.Errorf("%d stacks after %d deaths, want %d after at most %d", len(r.Stacks), deaths.Load(), roots, attempts)
	}
	got := readFiles(t, c.submit.dir, "got")
	for _, stack := range r.Stacks {
		if stack.Root != "root0" && (got[stack.Template] == "" || got[stack.Template] != want[stack.Template]) {
			t.Errorf("%s is %s: %v", stack.Root, stack.Status, stack.Diagnostics)
		}
		if stack.Root == "root0" && (stack.Status != report.Failed || !strings.Contains(stack.Diagnostics[0].Message, "after 3 attempts: its worker died")) {
			t.Errorf("the killer is %s: %v", stack.Status, stack.Diagnostics)
		}
	}
}
